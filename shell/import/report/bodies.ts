// Settles which colliders are the project's bodies, and what each field of theirs holds.
import type { Field } from "../../api/types.js";
import type { Collider } from "../engines/collider.js";
import { originOf, type Physics } from "../engines/physics.js";
import type { Frame } from "../evaluator/scope.js";
import { append } from "../evaluator/survey.js";
import { type Doubt, isPrimitive, unknown, type Value } from "../evaluator/values.js";
import { limits } from "../files/limits.js";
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
const FEW = 60;

const isPreset = (value: Value | undefined) => !!value && isPrimitive(value) && !!value.preset;
const isLive = (collider: Collider) => !collider.isDropped && !collider.whole?.isDropped;
const writtenFields = ({ places }: Collider) => [...places.keys()];

/**
 * Code wrote to an object that was not seen being made. That is a body if nothing else can be
 * meant, a change to the body of that name if there is one, and otherwise a loose end.
 */
function settleAdopted(physics: Physics): void {
  const live = physics.colliders.filter(isLive);
  const made = live.filter(({ isAdopted, whole }) => !isAdopted && !whole?.isAdopted);
  const byName = new Map<string, Collider[]>();
  for (const collider of made) {
    const { own, suggested } = namesOf(collider);
    for (const name of new Set([...own, ...suggested.slice(0, 1)].map((n) => n.toLowerCase())))
      append(byName, name, collider);
  }
  for (const stray of live.filter(({ isAdopted, parts }) => isAdopted && parts.length === 0)) {
    const [name = ""] = namesOf(stray).own;
    const namesakes = (byName.get(name.toLowerCase()) ?? []).filter(
      ({ whole, parts }) => whole || parts.length === 0,
    );
    const fields = writtenFields(stray).filter((field) => !isPreset(stray.slots.get(field)?.value));
    const isLate =
      stray.episode.kind === "handler" ||
      /contact|\b(body|fixture|shape|node)[AB]\b/i.test(stray.handle.path);
    const isBody =
      made.length === 0
        ? fields.some(isMask) && !/contact/i.test(stray.handle.path)
        : !isLate && fields.includes("category");
    stray.isDropped = namesakes.length > 0 || !isBody;
    for (const field of stray.isDropped ? fields : []) {
      const change = {
        field,
        value: stray.slots.get(field)?.value as Value,
        at: stray.places.get(field) as Place,
        episode: stray.episode,
      };
      for (const body of namesakes) {
        body.changes.push(change);
        // Set-up code may well have meant this body, in which case its default does not hold.
        if (stray.episode.kind === "setup" && isPreset(physics.initial(body, field))) {
          body.slot(field).value = unknown({ code: "changes", subject: field, at: change.at });
        }
      }
      if (namesakes.length === 0 && isMask(field))
        physics.notices.push({ code: "unattributed", at: change.at });
    }
    if (!stray.isDropped && made.length === 0 && name) append(byName, name.toLowerCase(), stray);
  }
}

/** Why the fields that the source leaves alone may not be at their defaults. */
function madeElsewhere(holder: Collider, isSnippet: boolean): Doubt | undefined {
  if (!holder.isAdopted) return undefined;
  const code = originOf(holder.handle).doubt?.code ?? "unset";
  const isLookedUp = !/^(undeclared|unset|parameter)$/.test(code);
  return isLookedUp || !isSnippet ? { code: "elsewhere", subject: "", at: holder.at } : undefined;
}

function findingsOf(collider: Collider, physics: Physics, isSnippet: boolean): Finding[] {
  const { table } = physics;
  table.derive?.(collider, physics);
  const frames = new Set<Frame | undefined>();
  for (let frame = collider.frame; frame && physics.damage.length > 0; frame = frame.caller)
    frames.add(frame);
  return FIELDS.filter((field) => field in table.defaults).flatMap((field): Finding[] => {
    const holder = table.shared.includes(field) ? (collider.whole ?? collider) : collider;
    let source = physics.initial(collider, field);
    const damage = physics.damage.find(
      ({ frame, fields }) => frames.has(frame) && fields.includes(field),
    );
    const isOpen =
      isPreset(source) &&
      field !== "group" &&
      field !== "events" &&
      (field !== "sensor" || table.id !== "cocos2d-x");
    const doubt =
      collider.doubt ??
      holder.doubt ??
      damage?.doubt ??
      (isOpen ? madeElsewhere(holder, isSnippet) : undefined);
    if (doubt) source = unknown(doubt);
    const at =
      (isPrimitive(source) && source.at) ||
      damage?.doubt.at ||
      holder.places.get(field) ||
      holder.at;
    const isImplied = field === "type" && table.defaults.type !== "dynamic" && !holder.isAdopted;
    return isPreset(source) && !isImplied
      ? []
      : [{ field, source, reading: reading(source, field, table, at), at }];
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
function withoutBlindTries(bodies: FoundBody[]): FoundBody[] {
  const called = new Map<string, FoundBody[]>();
  for (const body of bodies) {
    const route = routeOf(body.collider);
    for (const { index } of route.matchAll(/(?<=:\d+),/g))
      append(called, route.slice(0, index), body);
  }
  const isBlind = ({ reading }: Finding) =>
    "doubt" in reading && reading.doubt.code === "parameter";
  return bodies.filter(
    (body) =>
      !called
        .get(routeOf(body.collider))
        ?.some((other) => valuesOf(other) === valuesOf(body) || body.findings.some(isBlind)),
  );
}

function withinLimit(bodies: FoundBody[], physics: Physics): FoundBody[] {
  if (bodies.length <= FEW) return bodies;
  const stemOf = ({ collider }: FoundBody) => {
    const { own, suggested } = namesOf(collider);
    return (own[0] ?? suggested[0] ?? "").replace(/[\d_]+$/, "");
  };
  const isInstanced = physics.table.id.startsWith("godot");
  const fewer = distinct(bodies, (body) =>
    isInstanced ? `${stemOf(body)} ${valuesOf(body)}` : undefined,
  );
  const at = bodies[0]?.collider.at as Place;
  if (fewer.length < bodies.length)
    physics.notices.push({ code: "alike", at, subject: String(bodies.length - fewer.length) });
  if (fewer.length <= limits.bodies) return fewer;
  // One of each kind comes before a second of any.
  const seen = new Set<string>();
  const firsts = fewer.filter((body) => !seen.has(valuesOf(body)) && seen.add(valuesOf(body)));
  const chosen = new Set([...new Set([...firsts, ...fewer])].slice(0, limits.bodies));
  const lost = fewer.find((body) => !chosen.has(body))?.collider.at ?? at;
  physics.notices.push({
    code: "too-many-bodies",
    at: lost,
    subject: String(fewer.length - limits.bodies),
  });
  return fewer.filter((body) => chosen.has(body));
}

function startOf({ frame, at }: Collider): Place {
  let outermost = frame;
  while (outermost?.caller) outermost = outermost.caller;
  return outermost?.at ?? at;
}

export function findBodies(physics: Physics): FoundBody[] {
  settleAdopted(physics);
  const leaves = physics.colliders.filter(
    (c) => isLive(c) && c.parts.length === 0 && (!c.isHollow || writtenFields(c).some(isMask)),
  );
  const isSnippet =
    physics.machine.program.files.size <= 1 ||
    physics.colliders.every(({ isAdopted }) => isAdopted);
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
  const nameOf = ({ collider }: FoundBody) => namesOf(collider).own.join();
  bodies = distinct(
    bodies,
    (body) =>
      `${routeOf(body.collider)} ${nameOf(body)} ${body.collider.frame?.word} ${valuesOf(body)}`,
  );
  bodies = distinct(bodies, (body) =>
    body.collider.node && !body.collider.whole
      ? `${body.collider.node.born} ${valuesOf(body)}`
      : undefined,
  );
  const hasScenes = physics.table.id.startsWith("godot");
  return withinLimit(hasScenes ? bodies : withoutBlindTries(bodies).sort(byFile), physics);
}
