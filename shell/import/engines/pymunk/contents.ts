// What a game puts into its space: bodies, shapes and joints.
import { forgetLength, listOf, seenItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { boolean, hasForm, NIL, Obj, optionsOf, type Value } from "../../evaluator/values.js";
import { argumentsNamed } from "../../languages/common/arguments.js";
import { exclude, runsOnce } from "../../physics/exclusions.js";
import type { Physics, Site } from "../../physics/physics.js";
import { spaceOf } from "./handlers.js";

export const JOINTS =
  "((Pin|Slide|Pivot|Groove|RotaryLimit|Ratchet|Gear)Joint|Damped(Rotary)?Spring|SimpleMotor)";

const isSpace = (value: Value | undefined): value is Obj =>
  value?.kind === "object" &&
  !hasForm(value, "list", "table") &&
  /space/i.test(`${value.variable} ${value.lineage().map(({ path }) => path)}`);

/** `space.add` and `space.remove`. Lists have methods of those names too. */
export const membership =
  (isAdded: boolean) =>
  (call: Call, physics: Physics): Value | undefined => {
    const { receiver, args, scope } = call;
    const space = spaceOf(physics);
    const items = args
      .flatMap((arg) => (hasForm(arg, "list") ? seenItems(arg) : [arg]))
      .flatMap(optionsOf);
    if (!isSpace(receiver)) {
      // A space may go by any name where it is not known what a variable holds.
      for (const item of isAdded && (!receiver || hasForm(receiver, "unknown")) ? items : []) {
        const shape = physics.colliderOf(item);
        if (shape) space.added.add(shape);
      }
      return undefined;
    }
    const { entryPoint, journal, loops } = physics.machine;
    // Clearing up after a step, or of some shapes such as those that have fallen, is no part of the start.
    const isLater = !isAdded && (space.isStepped || (loops > 0 && journal.conditions.length > 0));
    const contents = space.contents.get(receiver) ?? new Set();
    space.contents.set(receiver, contents);
    for (const item of items) {
      const shape = physics.colliderOf(item);
      if (isAdded) contents.add(item);
      else if (!isLater && runsOnce(call)) contents.delete(item);
      if (isAdded && !space.joints.has(item)) space.added.add(shape);
      if (!shape || shape.madeWithoutShapes || (isAdded && !shape.places.has("enabled"))) continue;
      const value = boolean(isAdded);
      if (isLater)
        shape.changes.push({ field: "enabled", value, at: scope.place(call), entryPoint });
      else physics.apply(shape, "enabled", value, call);
    }
    return NIL;
  };

/** `space.shapes` and `space.bodies`. */
export function contentsOf(object: Obj, name: string, site: Site, physics: Physics) {
  if ((name !== "shapes" && name !== "bodies") || !isSpace(object)) return undefined;
  const { scope } = site;
  const { contents, joints } = spaceOf(physics);
  const isMade = (space: Obj) => space.lineage().some(({ path }) => /\bSpace$/.test(path));
  // `space.static_body`, or an object of the game's such as `spaceship`, has shapes of its own.
  if (!contents.has(object) && !isMade(object) && !/space$/i.test(object.variable ?? ""))
    return undefined;
  const held = [...(contents.get(object) ?? [])].filter((item) => !joints.has(item));
  const isOpen = !isMade(object) || held.some((item) => !physics.colliderOf(item));
  const members = (isOpen ? physics.colliders : held.flatMap((v) => physics.colliderOf(v) ?? []))
    .filter(({ isLive, isQuery, isMadeElsewhere }) => isLive && !isQuery && !isMadeElsewhere)
    .filter(({ madeWithoutShapes }) => madeWithoutShapes === (name === "bodies"));
  const list = listOf(
    members.map(({ handle }) => handle),
    scope,
  );
  const reason = scope.reason("elsewhere", name, site);
  if (isOpen) list.reason = reason;
  else if (members.length === 0 || !runsOnce(site)) forgetLength(list, reason, scope);
  return list;
}

export function newJoint(call: Call, physics: Physics): Value {
  const handle = call.extended ?? new Obj("foreign", "Constraint");
  const bodies = argumentsNamed(call, "a", "b").map((body) => body ?? NIL);
  const { entryPoint } = physics.machine;
  const isLater =
    entryPoint.kind !== "setup" &&
    !bodies.some((body) => physics.colliderOf(body)?.entryPoint === entryPoint);
  handle.slot("collide_bodies").value = boolean(true);
  spaceOf(physics).joints.set(handle, {
    bodies: isLater ? [] : bodies,
    at: call.scope.place(call),
    isCertain: runsOnce(call),
  });
  return handle;
}

/** Call it once all the code has been followed. A joint counts only while it is in a space. */
export function excludeJoined(physics: Physics): void {
  const { joints, contents, added, hasLooseJoint } = spaceOf(physics);
  for (const [handle, { bodies, at, isCertain }] of joints) {
    const [one, other] = bodies;
    const slot = (handle as Obj).slot("collide_bodies");
    const collides =
      slot.value?.kind === "boolean" && !hasLooseJoint ? slot.value.value : undefined;
    const isIn = [...contents.values()].some((held) => held.has(handle));
    if (!one || !other || collides || !(isIn || added.has(undefined))) continue;
    const isSet = collides === false && slot.entryPoint?.kind === "setup";
    exclude(one, other, { at, isCertain: isCertain && isIn && isSet });
  }
}
