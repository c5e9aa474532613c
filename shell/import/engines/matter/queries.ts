// A query of Matter's tests only the bodies that it is given.
import { itemsOf, seenItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, NIL, optionsOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import { entryOf } from "../../physics/reader.js";
import { causesFrom, type Game, type Question, type WiringCause } from "../../physics/wiring.js";

const cause = causesFrom({
  "not-listed": [
    "prevents",
    "{a} tests only the bodies that it is given, and {b} is not among them.",
    "{a} 只检测传给它的刚体，而 {b} 不在其中。",
  ],
  "list-unknown": [
    "may-prevent",
    "{a} tests only the bodies that it is given, and it cannot be told whether {b} is among them.",
    "{a} 只检测传给它的刚体，无法确定 {b} 是否在其中。",
  ],
});

const QUERY = /\b([qQ]uery\.(ray|point|region|collides)|matter\.intersect(Ray|Point|Rect|Body))$/;
/** Which argument holds the bodies, if not the first. Without it, Phaser's calls take all. */
const BODIES_AT = {
  collides: 1,
  intersectRay: 5,
  intersectPoint: 2,
  intersectRect: 5,
  intersectBody: 1,
};

/** What a value is or, if it is an array, holds. An array that may hold more stands for the rest. */
const contentsOf = (given: Value): Value[] =>
  optionsOf(given)
    .flatMap((option) =>
      hasForm(option, "list") ? (itemsOf(option) ?? [...seenItems(option), option]) : [option],
    )
    .flatMap(optionsOf);

const candidates = new WeakMap<Collider, () => Value[]>();

export function query(call: Call, physics: Physics): Value | undefined {
  if (!QUERY.test(call.path)) return undefined;
  const cast = physics.cast(call);
  const given = call.args[entryOf(BODIES_AT, call.name) ?? 0] ?? NIL;
  const now = contentsOf(given);
  // A function may run again, when the array has grown.
  const mayRepeat = physics.machine.repeats || !!call.scope.frame?.home;
  if (given.kind !== "nil")
    candidates.set(cast, () => (mayRepeat ? [...now, ...contentsOf(given)] : now));
  return cast.handle;
}

const isEveryBody = (value: Value) =>
  hasForm(value, "unknown") && /(allBodies|world\.bodies)(\[\])?$/i.test(value.path);

export function listCauses({ a, b }: Question, { physics }: Game): WiringCause[] {
  if (!a.colliders.every((cast) => candidates.has(cast))) return [];
  const items = a.colliders.flatMap((cast) => candidates.get(cast)?.() ?? []);
  const bodies = items.filter(({ kind }) => kind !== "nil").map((item) => physics.colliderOf(item));
  const isListed = (body: Collider) => bodies.includes(body) || bodies.includes(body.whole ?? body);
  if (items.some(isEveryBody) || b.colliders.some(isListed)) return [];
  const isKnown = [...bodies, ...b.colliders].every((body) => body && !body.isMadeElsewhere);
  return [cause(isKnown ? "not-listed" : "list-unknown", a.at)];
}
