// Code may write to an object that was not seen being made. That is a change to a known body if its
// type or its name says which, a body of its own if nothing else can be meant, or else a loose end.
import { append } from "../evaluator/code-index.js";
import { isPrimitive, type Obj, optionsOf, unknown, type Value } from "../evaluator/values.js";
import type { Collider, Write } from "../physics/collider.js";
import { notice } from "../physics/notices.js";
import type { Physics } from "../physics/physics.js";
import { lastName } from "../syntax/ir.js";
import { cluesOf } from "./clues.js";
import { isAtDefault, isMask } from "./fields.js";

const leavesOf = (collider: Collider) =>
  collider.parts.length > 0 ? collider.parts.filter(({ isLive }) => isLive) : [collider];

/** The objects of the class that a value was last said to have, or of a subclass named just before. */
function instancesFor(types: string[], { machine }: Physics): Obj[] {
  let classes: Obj[] = [];
  for (const type of types) {
    const named = (machine.program.types.get(lastName(type)) ?? []).map(({ item }) => item);
    const isNarrower = named.some((klass) =>
      classes.some((base) => klass.lineage().includes(base)),
    );
    if (classes.length === 0 || isNarrower) classes = named;
  }
  return classes.flatMap((klass) => machine.instances.get(klass) ?? []);
}

/** What `owl->body` may be, given the objects of `owl`'s class. */
function objectsFor(object: Obj, [own = [], ...outer]: string[][], physics: Physics): Obj[] {
  const { parent } = object;
  const key = [...(parent?.fields ?? [])].find(([, { value }]) => value === object)?.[0] ?? "";
  const members = (parent?.form === "unknown" ? objectsFor(parent, outer, physics) : []).flatMap(
    (owner) => {
      const member = owner.find(key)?.value;
      if (member)
        return optionsOf(member).filter(
          (one): one is Obj => one.kind === "object" && one.form !== "unknown",
        );
      // A call that picks a part of a body.
      const body = key.startsWith("%") ? physics.colliderOf(owner) : undefined;
      const parts = body ? leavesOf(body) : [];
      return (/first/i.test(key) ? parts.slice(0, 1) : parts).map(({ handle }) => handle);
    },
  );
  return members.length > 0 ? members : instancesFor(own, physics);
}

function preferring(bodies: Collider[], test: (body: Collider) => boolean): Collider[] {
  return bodies.some(test) ? bodies.filter(test) : bodies;
}

/** Of the bodies with one name, those in the file of the write. A handler elsewhere could mean any. */
function likeliest(namesakes: Collider[], { at, entryPoint }: Write): Collider[] {
  const stem = (path: string) => path.slice(0, path.lastIndexOf(".") >>> 0);
  const own = stem(at.path);
  const near = preferring(
    namesakes,
    (body) => body.at.path === at.path || stem(body.at.path) === own,
  );
  const isOneFile = near.every((body) => body.at.path === near[0]?.at.path);
  return isOneFile || entryPoint.kind === "setup" ? near : [];
}

function change(writes: Write[], body: Collider, physics: Physics): void {
  const latest = new Map<string, Value>();
  for (const { field, update, at, entryPoint } of writes) {
    const initial = physics.initial(body, field);
    const key = `${entryPoint.name} ${field}`;
    const value = update(latest.get(key) ?? initial);
    latest.set(key, value);
    body.changes.push({
      field,
      value: isPrimitive(value) ? { ...value, at } : value,
      at,
      entryPoint,
    });
    // Set-up code may well have meant this body, in which case its default does not hold.
    if (entryPoint.kind === "setup" && isAtDefault(initial))
      body.slot(field).value = unknown({ code: "changes", subject: field, at });
  }
}

export function settleMadeElsewhere(physics: Physics): void {
  const { framework } = physics.reader;
  const live = physics.colliders.filter(({ isLive }) => isLive);
  const made = new Set(
    live.filter(({ isMadeElsewhere, whole }) => !isMadeElsewhere && !whole?.isMadeElsewhere),
  );
  const hasBodies = [...made].some(({ isQuery }) => !isQuery);
  const byName = new Map<string, Collider[]>();
  const spelling = (name = "") => name.toLowerCase().replaceAll("_", "");
  for (const collider of made) {
    const { own, suggested } = cluesOf(collider, framework);
    for (const name of new Set([...own, ...suggested.slice(0, 1)].map(spelling)))
      if (name && collider.parts.length === 0) append(byName, name, collider);
  }
  for (const { name, collider } of physics.declarations) append(byName, spelling(name), collider);

  for (const orphan of live.filter(
    ({ isMadeElsewhere, parts }) => isMadeElsewhere && parts.length === 0,
  )) {
    const name = spelling(cluesOf(orphan, framework).own[0]);
    const fields = [...orphan.places.keys()].filter(
      (field) => !isAtDefault(orphan.slots.get(field)?.value),
    );
    const meant = new Map<Collider, Write[]>();
    for (const write of orphan.writes.filter(({ field }) => fields.includes(field))) {
      const typed = objectsFor(orphan.handle, write.types, physics)
        .flatMap((object) => physics.colliderOf(object) ?? [])
        .filter((collider) => made.has(collider))
        .flatMap(leavesOf);
      const namesakes = (name && byName.get(name)) || [];
      const bodies =
        typed.length > 0
          ? preferring(typed, (body) => namesakes.includes(body))
          : likeliest(namesakes, write);
      for (const body of new Set(bodies)) append(meant, body, write);
    }
    const isLate =
      orphan.entryPoint.kind === "handler" ||
      /contact|\b(body|fixture|shape|node)[AB]\b/i.test(orphan.handle.path);
    const isBody = hasBodies
      ? !isLate && fields.includes("category")
      : fields.some(isMask) && !/contact/i.test(orphan.handle.path);
    orphan.isDropped = meant.size > 0 || byName.has(name) || !isBody;
    for (const [body, writes] of meant) change(writes, body, physics);
    for (const [field, at] of orphan.isDropped && meant.size === 0 ? orphan.places : [])
      if ((isMask(field) || field === "group") && fields.includes(field))
        physics.notices.push(notice("unattributed", { at }));
    if (!orphan.isDropped && !hasBodies && name) append(byName, name, orphan);
  }
}
