// Settles which colliders are the project's bodies, and what each field of theirs holds.

import type { Field } from "../../api/types.js";
import { append } from "../evaluator/code-index.js";
import type { Frame } from "../evaluator/scope.js";
import { isPrimitive, type UnknownReason, unknown, type Value } from "../evaluator/values.js";
import { limits } from "../limits.js";
import type { Collider } from "../physics/collider.js";
import { notice } from "../physics/notices.js";
import { originOf, type Physics } from "../physics/physics.js";
import type { Place } from "../types.js";
import { FIELDS, isMask, type Reading, reading } from "./fields.js";
import { namesOf } from "./names.js";

export interface Finding {
  field: Field;
  source: Value;
  reading: Reading;
  at: Place;
}

export interface FoundBody {
  collider: Collider;
  findings: Finding[];
}

/** Beyond this many bodies, exact copies only get in the way. */
const FEW_BODIES = 60;

const isAtDefault = (value: Value | undefined) =>
  !!value && isPrimitive(value) && !!value.isDefault;
const isLive = (collider: Collider) => !collider.isDropped && !collider.whole?.isDropped;
const writtenFields = ({ places }: Collider) => [...places.keys()];

/**
 * Code wrote to an object that was not seen being made. That is a body if nothing else can be
 * meant, a change to the body of that name if there is one, and otherwise a loose end.
 */
function settleMadeElsewhere(physics: Physics): void {
  const { framework } = physics.reader;
  const live = physics.colliders.filter(isLive);
  const made = live.filter(
    ({ isMadeElsewhere, whole }) => !isMadeElsewhere && !whole?.isMadeElsewhere,
  );
  const byName = new Map<string, Collider[]>();
  for (const collider of made) {
    const { own, suggested } = namesOf(collider, framework);
    for (const name of new Set([...own, ...suggested.slice(0, 1)].map((n) => n.toLowerCase())))
      append(byName, name, collider);
  }
  for (const orphan of live.filter(
    ({ isMadeElsewhere, parts }) => isMadeElsewhere && parts.length === 0,
  )) {
    const [name = ""] = namesOf(orphan, framework).own;
    const namesakes = (byName.get(name.toLowerCase()) ?? []).filter(
      ({ whole, parts }) => whole || parts.length === 0,
    );
    const fields = writtenFields(orphan).filter(
      (field) => !isAtDefault(orphan.slots.get(field)?.value),
    );
    const isLate =
      orphan.entryPoint.kind === "handler" ||
      /contact|\b(body|fixture|shape|node)[AB]\b/i.test(orphan.handle.path);
    const isBody =
      made.length === 0
        ? fields.some(isMask) && !/contact/i.test(orphan.handle.path)
        : !isLate && fields.includes("category");
    orphan.isDropped = namesakes.length > 0 || !isBody;
    for (const field of orphan.isDropped ? fields : []) {
      const change = {
        field,
        value: orphan.slots.get(field)?.value as Value,
        at: orphan.places.get(field) as Place,
        entryPoint: orphan.entryPoint,
      };
      for (const body of namesakes) {
        body.changes.push(change);
        // Set-up code may well have meant this body, in which case its default does not hold.
        if (orphan.entryPoint.kind === "setup" && isAtDefault(physics.initial(body, field))) {
          body.slot(field).value = unknown({ code: "changes", subject: field, at: change.at });
        }
      }
      if (namesakes.length === 0 && isMask(field))
        physics.notices.push(notice("unattributed", { at: change.at }));
    }
    if (!orphan.isDropped && made.length === 0 && name) append(byName, name.toLowerCase(), orphan);
  }
}

/** Why the fields that the source leaves alone may not be at their defaults. */
function madeElsewhere(holder: Collider, isSnippet: boolean): UnknownReason | undefined {
  if (!holder.isMadeElsewhere) return undefined;
  const code = originOf(holder.handle).reason?.code ?? "unset";
  const isLookedUp = !/^(undeclared|unset|parameter)$/.test(code);
  return isLookedUp || !isSnippet ? { code: "elsewhere", subject: "", at: holder.at } : undefined;
}

function findingsOf(collider: Collider, physics: Physics, isSnippet: boolean): Finding[] {
  const { reader } = physics;
  reader.derive?.(collider, physics);
  const frames = new Set<Frame | undefined>();
  for (let frame = collider.frame; frame && physics.unparsed.length > 0; frame = frame.caller)
    frames.add(frame);
  return FIELDS.filter((field) => field in reader.defaults).flatMap((field): Finding[] => {
    const holder = reader.shared.includes(field) ? (collider.whole ?? collider) : collider;
    let source = physics.initial(collider, field);
    const unparsed = physics.unparsed.find(
      ({ frame, fields }) => frames.has(frame) && fields.includes(field),
    );
    const isOpen =
      isAtDefault(source) &&
      field !== "group" &&
      field !== "events" &&
      !reader.setOnlyInCode?.includes(field);
    const reason =
      collider.reason ??
      holder.reason ??
      unparsed?.reason ??
      (isOpen ? madeElsewhere(holder, isSnippet) : undefined);
    if (reason) source = unknown(reason);
    const at =
      (isPrimitive(source) && source.at) ||
      unparsed?.reason.at ||
      holder.places.get(field) ||
      holder.at;
    const isImplied =
      field === "type" && reader.defaults.type !== "dynamic" && !holder.isMadeElsewhere;
    return isAtDefault(source) && !isImplied
      ? []
      : [{ field, source, reading: reading(source, field, reader, at), at }];
  });
}

const valuesOf = ({ findings }: FoundBody) =>
  findings.map(({ field, reading: r }) => `${field}=${"value" in r ? r.value : "?"}`).join();

function routeOf(collider: Collider): string {
  const places = [collider.at];
  for (let frame = collider.frame; frame?.caller; frame = frame.caller) places.push(frame.at);
  return places.map(({ path, line }) => `${path}:${line}`).join();
}

/** Keeps the first of each key. The others hand it their later changes. */
function distinct(
  bodies: FoundBody[],
  keyOf: (body: FoundBody) => string | undefined,
): FoundBody[] {
  const kept = new Map<string, FoundBody>();
  return bodies.filter((body) => {
    const key = keyOf(body);
    const first = key === undefined ? undefined : kept.get(key);
    if (key !== undefined && !first) kept.set(key, body);
    first?.collider.changes.push(...body.collider.changes);
    return !first;
  });
}

/** Code may have been tried without a caller before one was found. Then only that call counts. */
function withoutCallerlessRuns(bodies: FoundBody[]): FoundBody[] {
  const called = new Map<string, FoundBody[]>();
  for (const body of bodies) {
    const route = routeOf(body.collider);
    for (const { index } of route.matchAll(/(?<=:\d+),/g))
      append(called, route.slice(0, index), body);
  }
  const lacksArgument = ({ reading }: Finding) =>
    "reason" in reading && reading.reason.code === "parameter";
  return bodies.filter(
    (body) =>
      !called
        .get(routeOf(body.collider))
        ?.some((other) => valuesOf(other) === valuesOf(body) || body.findings.some(lacksArgument)),
  );
}

function withinLimit(bodies: FoundBody[], physics: Physics): FoundBody[] {
  if (bodies.length <= FEW_BODIES) return bodies;
  const { framework } = physics.reader;
  const stemOf = ({ collider }: FoundBody) => {
    const { own, suggested } = namesOf(collider, framework);
    return (own[0] ?? suggested[0] ?? "").replace(/[\d_]+$/, "");
  };
  const isInstanced = !!physics.project;
  const fewer = distinct(bodies, (body) =>
    isInstanced ? `${stemOf(body)} ${valuesOf(body)}` : undefined,
  );
  const at = bodies[0]?.collider.at as Place;
  if (fewer.length < bodies.length)
    physics.notices.push(notice("alike", { at, subject: String(bodies.length - fewer.length) }));
  if (fewer.length <= limits.bodies) return fewer;
  // One of each kind comes before a second of any.
  const seen = new Set<string>();
  const firsts = fewer.filter((body) => !seen.has(valuesOf(body)) && seen.add(valuesOf(body)));
  const chosen = new Set([...new Set([...firsts, ...fewer])].slice(0, limits.bodies));
  const lost = fewer.find((body) => !chosen.has(body))?.collider.at ?? at;
  physics.notices.push(
    notice("too-many-bodies", {
      at: lost,
      subject: String(fewer.length - limits.bodies),
    }),
  );
  return fewer.filter((body) => chosen.has(body));
}

function startOf({ frame, at }: Collider): Place {
  let outermost = frame;
  while (outermost?.caller) outermost = outermost.caller;
  return outermost?.at ?? at;
}

export function findBodies(physics: Physics): FoundBody[] {
  const { framework } = physics.reader;
  settleMadeElsewhere(physics);
  const leaves = physics.colliders.filter(
    (c) =>
      isLive(c) && c.parts.length === 0 && (!c.madeWithoutShapes || writtenFields(c).some(isMask)),
  );
  const isSnippet =
    physics.machine.program.files.size <= 1 ||
    physics.colliders.every(({ isMadeElsewhere }) => isMadeElsewhere);
  let bodies = leaves.map((collider) => ({
    collider,
    findings: findingsOf(collider, physics, isSnippet),
  }));

  const byFile = (a: FoundBody, b: FoundBody) => {
    const [left, right] = [startOf(a.collider).path, startOf(b.collider).path];
    return left < right ? -1 : left > right ? 1 : 0;
  };
  const originals = new Set(
    bodies
      .filter(({ collider }) => !collider.isCopy)
      .map((body) => `${body.collider.at.path}:${body.collider.at.line} ${valuesOf(body)}`),
  );
  bodies = bodies.filter(
    (body) =>
      !body.collider.isCopy ||
      !originals.has(`${body.collider.at.path}:${body.collider.at.line} ${valuesOf(body)}`),
  );
  // The passes of a loop, and the branches that give one node this shape or that.
  const nameOf = ({ collider }: FoundBody) => namesOf(collider, framework).own.join();
  bodies = distinct(
    bodies,
    (body) =>
      `${routeOf(body.collider)} ${nameOf(body)} ${body.collider.frame?.word} ${valuesOf(body)}`,
  );
  bodies = distinct(bodies, (body) =>
    body.collider.node && !body.collider.whole
      ? `${body.collider.node.createdAt} ${valuesOf(body)}`
      : undefined,
  );
  // Bodies from scene files are already in the order of those files.
  return withinLimit(
    physics.project ? bodies : withoutCallerlessRuns(bodies).sort(byFile),
    physics,
  );
}
