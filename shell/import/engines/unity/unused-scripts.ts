// The MonoBehaviours that are on no object, and so never run.
import { link } from "../../evaluator/declarations.js";
import type { Machine } from "../../evaluator/machine.js";
import type { Obj } from "../../evaluator/values.js";
import { noticesFrom } from "../../physics/notices.js";
import { lastName, pathOf, walk, wordsIn } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import type { UnityProject } from "./project.js";

const notice = noticesFrom({
  "script-unused": [
    "{0} is on no object of any scene or prefab, and no code adds it, so it never runs.",
    "{0} 没有挂在任何场景或预制体的对象上，也没有代码添加它，所以不会运行。",
  ],
});

/** These name a class without making an object of it. */
const LOOKUP = /^((Try)?GetComponents?(In\w+)?|Find\w*Objects?(Of|By)Type\w*)$/;
const PHYSICS_WORD = /^(Physics2D|IsTouchingLayers|isTrigger|layer)$/;

const placeOfClass = ({ parts: [part] = [] }: Obj): Place =>
  part ? part.scope.place(part.type) : { path: "", line: 1 };

/** The names of the classes that code may add to an object. Nothing, if that could be any. */
function addedByCode({ program }: Machine, classes: Obj[]): Set<string> | undefined {
  const names = new Set(
    classes.flatMap(({ parts = [] }) => parts.flatMap(({ type }) => type.namedTypes ?? [])),
  );
  let [addsByValue, reflects] = [false, false];
  for (const { unit } of program.files.values())
    walk(unit.body, (node) => {
      const named = node.kind === "opaque" && /^typeof\b.*?(\w+)\s*\)$/s.exec(node.text);
      if (named) names.add(named[1] ?? "");
      if (node.kind !== "call") return true;
      const name = lastName(pathOf(node.callee));
      const first = node.args[0]?.value;
      if (node.typeArgument && !LOOKUP.test(name)) names.add(lastName(node.typeArgument));
      if (first?.kind === "string") {
        if (/^(AddComponent|GetType)$/.test(name))
          names.add(lastName(first.value.split(",")[0] ?? ""));
      } else {
        addsByValue ||= name === "AddComponent" && !!first && first.kind !== "opaque";
        reflects ||= name === "GetType" ? !!first : /^Get(Types|Class)$/.test(name);
      }
      return true;
    });
  return addsByValue && reflects ? undefined : names;
}

/** Finds them, and keeps the evaluator from trying an object of any. */
export function retireUnusedScripts(project: UnityProject): Obj[] {
  const { machine, notices } = project.physics;
  const unplaced = project.inventory.unplacedScripts();
  if (unplaced.size === 0) return [];
  const classes = [...machine.program.types.values()].flat().map(({ item }) => item);
  for (const klass of classes)
    machine.enter({ kind: "setup", name: "" }, placeOfClass(klass), () => link(klass));
  const added = addedByCode(machine, classes);
  if (!added) return [];
  const mayBeOnObject = ({ path, parts = [] }: Obj) =>
    added.has(path) || parts.some(({ scope }) => !unplaced.has(scope.unit.path));
  const used = new Set(classes.filter(mayBeOnObject).flatMap((klass) => klass.lineage()));
  const unused = classes.filter(
    (klass) =>
      !used.has(klass) && klass.lineage().some(({ path }) => lastName(path) === "MonoBehaviour"),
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
