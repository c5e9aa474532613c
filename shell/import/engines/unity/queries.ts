// Physics2D's casts and overlap tests, and the LayerMask and ContactFilter2D that they take.
import { itemsOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { getMember } from "../../evaluator/members.js";
import { binary, truth } from "../../evaluator/operators.js";
import {
  boolean,
  hasForm,
  integer,
  isPrimitive,
  NIL,
  reasonOf,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { entryOf } from "../../physics/reader.js";
import { type Span, wordsIn } from "../../syntax/ir.js";
import { newFilter } from "./fields.js";
import type { UnityProject } from "./project.js";

const notice = noticesFrom({
  "no-such-layer": ['The project has no layer named "{0}".', "项目里没有名为“{0}”的层。"],
  "mask-as-distance": [
    "This mask stands where the call takes its {0}, so no mask applies.",
    "这个掩码写在了 {0} 的位置上，所以没有任何掩码生效。",
  ],
});

/** The index of each call's mask, and the number that comes just before it. */
const MASK_AT: Record<string, [index: number, before?: string]> = {
  Raycast: [3, "distance"],
  Linecast: [2],
  CircleCast: [4, "distance"],
  BoxCast: [5, "distance"],
  CapsuleCast: [6, "distance"],
  GetRayIntersection: [2, "distance"],
  OverlapPoint: [1],
  OverlapCircle: [2],
  OverlapBox: [3, "angle"],
  OverlapArea: [2],
  OverlapCapsule: [4, "angle"],
};

export const QUERY_WORDS = `(${Object.keys(MASK_AT).join("|")})(All|NonAlloc)?|Cast|Overlap(Collider)?|IsTouching(Layers)?|GetContacts`;

export const isOnPhysics2D = ({ path, receiver, scope }: Call): boolean =>
  /\bPhysics2D\.\w+$/.test(path) ||
  ((!receiver || receiver === scope.self) &&
    scope.unit.usings.some((using) => wordsIn(using).includes("Physics2D")));

/** The masks that were passed one place too early. */
export const misplaced = new WeakMap<Collider, { span: Span | undefined; before: string }>();

const isFilter = (value: Value) =>
  value.kind === "object" &&
  (value.path === "ContactFilter2D" || !!value.declaredTypes?.includes("ContactFilter2D"));

function applyFilter(query: Collider, filter: Value, call: Call, physics: Physics): void {
  const [uses, mask, triggers] = ["useLayerMask", "layerMask", "useTriggers"].map((name) =>
    getMember(filter, name, call.scope, call.line),
  ) as [Value, Value, Value];
  const isUsed = truth(uses, call.scope);
  physics.apply(query, "collision", isUsed ? mask : isUsed === false ? integer(-1) : uses, call);
  physics.apply(query, "sensors", triggers, call);
  if (filter.kind === "object") query.relatives = [filter];
}

/** The queries that only look through the contacts of a collider or a Rigidbody2D, each with that. */
export const contactOwners = new WeakMap<Collider, Value | undefined>();

/** `IsTouchingLayers`, and `IsTouching` and `GetContacts` with a filter. */
export function askContacts(call: Call, physics: Physics): Value | undefined {
  const { name, receiver, args, scope } = call;
  if (!/^(IsTouching(Layers)?|GetContacts)$/.test(name)) return undefined;
  const [owner, first] = isOnPhysics2D(call) ? args : [receiver, ...args];
  const byLayers = name === "IsTouchingLayers";
  // A script may have a method of this name too.
  const isOwn = scope.machine.codeIndex.isDefined(name) && !physics.colliderOf(owner);
  if (isOwn || !(byLayers || (first && isFilter(first)))) return undefined;
  const query = physics.cast(call);
  contactOwners.set(query, owner);
  if (byLayers) physics.apply(query, "collision", first ?? integer(-1), call);
  else applyFilter(query, first as Value, call, physics);
  return query.handle;
}

export function cast(call: Call, physics: Physics): Value | undefined {
  const { name, receiver, args, labels, sources = [], scope } = call;
  const [, base = "", suffix] = /^(\w+?)(All|NonAlloc)?$/.exec(name) ?? [];
  const [first, before] = (isOnPhysics2D(call) && entryOf(MASK_AT, base)) || [];
  const filter = args.find(isFilter);
  // Games give Rigidbody2D extension methods of these names.
  const isOwn =
    filter ||
    ((physics.project as UnityProject).componentOf(receiver)?.state &&
      !scope.machine.codeIndex.isDefined(name));
  if (first === undefined && !(isOwn && /^(Cast|Raycast|Overlap(Collider)?)$/.test(name)))
    return undefined;
  const query = physics.cast(call);
  if (filter || first === undefined) {
    // What a collider or a body casts against without a filter is not established.
    applyFilter(query, filter ?? scope.unknown("unmodelled", name, call), call, physics);
    return query.handle;
  }
  const index = first + (suffix === "NonAlloc" ? 1 : 0);
  const mask = args[labels.indexOf("layerMask")] ?? (labels[index] ? undefined : args[index]);
  if (mask) physics.apply(query, "collision", mask, call);
  physics.apply(query, "sensors", (physics.project as UnityProject).queriesHitTriggers, call);

  const [last, source] = [args[index - 1], sources[index - 1]];
  const isMask =
    (last?.kind === "number" && last.enumeration === "LayerMask") ||
    /([mM]ask|MASK|(\b|_)layers?|Layers?|(\b|_)LAYERS?)$/.test(wordsIn(source)[0] ?? "");
  if (!mask && before && isMask && !labels[index - 1] && suffix !== "NonAlloc") {
    misplaced.set(query, { span: source?.span, before });
    physics.notices.push(
      notice("mask-as-distance", {
        at: scope.place(source ?? call),
        subject: before,
        collider: query,
      }),
    );
  }
  return query.handle;
}

function indexOf(name: Value, call: Call, physics: Physics): Value {
  const text = textOf(name);
  const index =
    text === undefined
      ? undefined
      : (physics.project as UnityProject).indexOfLayer(text, call.scope.unit.path);
  if (index === -1)
    physics.notices.push(
      notice("no-such-layer", { at: call.scope.place(call), subject: text ?? "" }),
    );
  return index === undefined
    ? unknown(reasonOf(name) ?? call.scope.reason("editor", text ?? call.name, call))
    : integer(index);
}

/** `LayerMask`'s functions, and `ContactFilter2D`'s. */
export function callOnMasks(call: Call, physics: Physics): Value | undefined {
  const { name, path, receiver, args, scope, line } = call;
  const [first = NIL] = args;
  if (path.endsWith("LayerMask.NameToLayer")) return indexOf(first, call, physics);
  if (path.endsWith("LayerMask.GetMask")) {
    const mask = (itemsOf(first) ?? args).reduce((all, each) => {
      const index = indexOf(each, call, physics);
      return index.kind === "number" && index.value < 0
        ? all
        : binary("|", all, binary("<<", integer(1), index, scope, line), scope, line);
    }, integer(0) as Value);
    return mask.kind === "number" ? { ...integer(mask.value), enumeration: "LayerMask" } : mask;
  }
  if (name === "ContactFilter2D") return newFilter();
  if (name === "LayerMask" && args.length === 0) return integer(0);
  if (!hasForm(receiver, "struct", "unknown") || !isFilter(receiver)) return undefined;
  const settings: Record<string, Record<string, Value>> = {
    SetLayerMask: {
      useLayerMask: boolean(true),
      layerMask: isPrimitive(first) ? { ...first, at: first.at ?? scope.place(call) } : first,
    },
    ClearLayerMask: { useLayerMask: boolean(false) },
    NoFilter: { useLayerMask: boolean(false), useTriggers: boolean(true) },
  };
  for (const [key, value] of Object.entries(entryOf(settings, name) ?? {}))
    physics.machine.write(receiver.slot(key), value);
  return receiver;
}
