// What keeps two particular things apart: collision exceptions, and the bodies that a query leaves out.

import { itemsOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, isPrimitive, NIL, optionsOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics } from "../../physics/physics.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type WiringCause,
} from "../../physics/wiring.js";
import type { Place } from "../../types.js";
import { nodeClasses } from "./nodes.js";
import type { GodotScenes } from "./scenes.js";
import { certainty, settingsOf } from "./settings.js";

const cause = causesFrom({
  exception: [
    "prevents",
    "This makes an exception of {a} and {b}, whatever their masks say.",
    "这里把 {a} 和 {b} 设为例外，与它们的掩码无关。",
  ],
  "parent-excluded": [
    "prevents",
    "{b} is the parent of {a}, which leaves it out unless exclude_parent is off.",
    "{b} 是 {a} 的父节点，除非关闭 exclude_parent，否则它会被排除。",
  ],
  "possible-exception": [
    "may-prevent",
    "This keeps two particular nodes apart. Whether that holds for {a} and {b} is only known at run time.",
    "这里让两个特定的节点互不相遇。它是否适用于 {a} 和 {b}，只有运行时才知道。",
  ],
});

interface Exception {
  owner: Value;
  other: Value;
  at: Place;
  kind: "exception" | "parent-excluded" | "removal";
  isCertain(): boolean;
}

const exceptionsOf = perGame((): Exception[] => []);

export const EXCEPTION_CALLS = [
  "add_collision_exception_with",
  "remove_collision_exception_with",
  "add_exception",
  "add_exception_rid",
  "remove_exception",
  "remove_exception_rid",
  "clear_exceptions",
];

export function noteException(call: Call, physics: Physics): Value {
  const { name, receiver = NIL, args, scope } = call;
  exceptionsOf(physics).push({
    owner: receiver,
    other: args[0] ?? scope.unknown("call", name, call),
    at: scope.place(call),
    kind: name.startsWith("add") ? "exception" : "removal",
    isCertain: certainty(physics.machine),
  });
  return NIL;
}

/** `list` is what a cast from code has for `exclude`. */
export function noteExcluded({ handle, at }: Collider, list: Value, physics: Physics): void {
  const options = optionsOf(list);
  for (const option of options)
    for (const other of (hasForm(option, "list") && itemsOf(option)) || [option])
      exceptionsOf(physics).push({
        owner: handle,
        other,
        at,
        kind: "exception",
        isCertain: () => options.length === 1,
      });
}

function parentExceptions({ colliders }: Party, physics: Physics): Exception[] {
  return colliders.flatMap(({ handle, at }) => {
    const parent = (physics.project as GodotScenes).parentOf(handle);
    if (!parent || !/(Ray|Shape)Cast/.test(nodeClasses.get(handle) ?? handle.path)) return [];
    const last = settingsOf(physics).findLast(
      ({ name, object }) => name === "exclude_parent" && object === handle,
    );
    if (last?.isCertain() && isPrimitive(last.value) && !last.value.value) return [];
    const other = physics.colliderOf(parent)?.handle ?? NIL;
    return { owner: handle, other, at, kind: "parent-excluded", isCertain: () => !last };
  });
}

/** Whether a kind is a single node: no scene has two, and no code makes more. */
function isSole({ colliders }: Party, { declarations, project }: Physics): boolean {
  const scenes = project as GodotScenes;
  const templates = colliders.map((collider) => scenes.nodeOf(collider)?.template);
  const isCopied = declarations.some(
    ({ collider, template }) => collider.isCopy && templates.includes(template),
  );
  const tops = declarations
    .filter(({ collider, depth }) => depth > 0 && colliders.includes(collider))
    .map(({ owners }) => owners.at(-1)?.split("/")[0]);
  return !isCopied && tops.length > 0 && new Set(tops).size === tops.length;
}

/** The node that `get_rid()` was called on stands for its RID. */
const nodeIn = (value: Value): Value =>
  hasForm(value, "unknown") && /get_?rid$/i.test(value.path) ? (value.parent ?? value) : value;

export function exceptionCauses(
  { a, b, about, wanted }: Question,
  { physics }: Game,
): WiringCause[] {
  if (about !== "hits" && (a.isSensor || b.isSensor)) return [];
  const templateOf = (collider: Pick<Collider, "handle">) =>
    (physics.project as GodotScenes).nodeOf(collider)?.template ?? collider.handle;
  const is = (value: Value, { colliders }: Party) =>
    value.kind === "object" && colliders.some(({ handle }) => handle === value);
  /** An unknown node, such as a bullet's shooter, casts doubt on a meeting only if it is named like the kind. */
  const mayBe = (value: Value, party: Party) =>
    optionsOf(value).some((option) => {
      if (option.kind !== "object") return false;
      if (party.colliders.some((each) => templateOf(each) === templateOf({ handle: option })))
        return true;
      const names = [option.variable, option.label, option.declaredTypes].join().toLowerCase();
      const name = party.name.replace(/.*\//, "").toLowerCase();
      return option.form === "unknown" && (!wanted || names.includes(name));
    });
  const joins = (test: typeof is) => (each: Exception) => {
    const other = nodeIn(each.other);
    return (test(each.owner, a) && test(other, b)) || (test(each.owner, b) && test(other, a));
  };

  const all = [...exceptionsOf(physics), ...(about === "hits" ? parentExceptions(a, physics) : [])];
  const possible = all.filter(({ kind }) => kind !== "removal").filter(joins(mayBe));
  const isRemoved = all.some(
    ({ kind, owner }) => kind === "removal" && possible.some((each) => each.owner === owner),
  );
  const sure = possible.filter((each) => each.isCertain() && !isRemoved).filter(joins(is));
  const coversAll =
    about === "hits"
      ? a.colliders.every(({ handle }) => sure.some(({ owner }) => owner === handle))
      : isSole(a, physics);
  const [first] = sure;
  if (first && first.kind !== "removal" && coversAll && isSole(b, physics))
    return [cause(first.kind, first.at)];
  // An exception that is taken back counts as gone, and a query still hits the others of a kind.
  const stillMeets = isRemoved || (about === "hits" && !isSole(b, physics));
  return possible[0] && !(wanted && stillMeets)
    ? [cause("possible-exception", possible[0].at)]
    : [];
}
