// The MonoBehaviours that are on no object, and so never run.
import { link } from "../../evaluator/declarations.js";
import type { Obj } from "../../evaluator/values.js";
import { noticesFrom } from "../../physics/notices.js";
import { lastName, wordsIn } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import { addedByCode } from "./added-scripts.js";
import { baseNamesOf } from "./bases.js";
import type { UnityProject } from "./project.js";

const notice = noticesFrom({
  "script-unused": [
    "{0} is on no object of any scene or prefab, and no code adds it, so it never runs.",
    "{0} 没有挂在任何场景或预制体的对象上，也没有代码添加它，所以不会运行。",
  ],
});

const PHYSICS_WORD = /^(Physics2D|IsTouchingLayers|isTrigger|layer)$/;

const placeOfClass = ({ parts: [part] = [] }: Obj): Place =>
  part ? part.scope.place(part.type) : { path: "", line: 1 };

/** Finds them, and keeps the evaluator from trying an object of any. */
export function retireUnusedScripts(project: UnityProject): Obj[] {
  const { machine, notices } = project.physics;
  const unplaced = project.inventory.unplacedScripts();
  // A file that was not read may hold any script, or add it.
  if (unplaced.size === 0 || notices.some(({ code }) => code === "not-read")) return [];
  const classes = [...machine.program.types.values()].flat().map(({ item }) => item);
  for (const klass of classes)
    machine.enter({ kind: "setup", name: "" }, placeOfClass(klass), () => link(klass));
  const used = addedByCode(machine);
  if (!used) return [];
  // Going by last names, a base or a part that was not found still counts.
  for (const { path, parts = [] } of classes)
    if (parts.some(({ scope }) => !unplaced.has(scope.unit.path))) used.add(path);
  for (const name of used)
    for (const { item } of machine.program.types.get(name) ?? [])
      for (const base of baseNamesOf(item)) used.add(base);
  const unused = classes.filter(
    (klass) =>
      !used.has(klass.path) &&
      klass.lineage().some(({ path }) => lastName(path) === "MonoBehaviour"),
  );
  for (const klass of unused) {
    if (!machine.instances.has(klass)) machine.instances.set(klass, []);
    const members = klass.parts
      ?.flatMap(({ type }) => type.members)
      .filter((member) => member.kind !== "func" || !member.func.static);
    if (wordsIn(members).some((word) => PHYSICS_WORD.test(word)))
      notices.push(notice("script-unused", { at: placeOfClass(klass), subject: klass.path }));
  }
  return unused;
}
