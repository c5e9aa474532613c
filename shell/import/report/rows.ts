// Settles which colliders are the project's bodies and queries, and what each field of theirs holds.

import type { Field } from "../../api/types.js";
import { append } from "../evaluator/code-index.js";
import type { Frame } from "../evaluator/scope.js";
import { isPrimitive, type UnknownReason, unknown, type Value } from "../evaluator/values.js";
import type { Collider, Declaration } from "../physics/collider.js";
import { originOf, type Physics } from "../physics/physics.js";
import type { Place } from "../types.js";
import { type Clues, cluesOf } from "./clues.js";
import { fieldsOf, isAtDefault, isMask, type Reading, reading } from "./fields.js";
import { settleMadeElsewhere } from "./made-elsewhere.js";

export interface Finding {
  field: Field;
  source: Value;
  reading: Reading;
  at: Place;
}

/** One body or query, as one call of a factory or one instance of a prefab gives it. */
export interface Row {
  collider: Collider;
  declaration?: Declaration;
  at: Place;
  clues: Clues;
  /** The fields that the source sets. */
  findings: Finding[];
  /** The same body on other passes of a loop, or on other branches. */
  repeats: Collider[];
}

/** What a body that is made elsewhere may have been given there. */
const EDITOR_FIELDS: readonly Field[] = ["category", "collision", "contact", "sensor", "type"];

/** Why the fields that the source leaves alone may not be at their defaults. */
function madeElsewhere(holder: Collider, isSnippet: boolean): UnknownReason | undefined {
  if (!holder.isMadeElsewhere) return undefined;
  const code = originOf(holder.handle).reason?.code ?? "unset";
  const isLookedUp = !/^(undeclared|unset|parameter)$/.test(code);
  return isLookedUp || !isSnippet ? { code: "elsewhere", subject: "", at: holder.at } : undefined;
}

function findingsOf(collider: Collider, physics: Physics, isSnippet: boolean): Finding[] {
  const { reader } = physics;
  if (!collider.isQuery) reader.derive?.(collider, physics);
  const frames = new Set<Frame | undefined>();
  for (let frame = collider.frame; frame && physics.unparsed.length > 0; frame = frame.caller)
    frames.add(frame);
  return fieldsOf(collider, reader).flatMap((field): Finding[] => {
    const holder = reader.shared.includes(field) ? (collider.whole ?? collider) : collider;
    let source = physics.initial(collider, field);
    const unparsed = physics.unparsed.find(
      ({ frame, fields }) => frames.has(frame) && fields.includes(field),
    );
    const isOpen =
      isAtDefault(source) &&
      EDITOR_FIELDS.includes(field) &&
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

/** Switching on a body that is on makes it no other kind. */
export const setsApart = ({ field, reading: r }: Finding): boolean =>
  !(field === "enabled" && "value" in r && r.value === true);

export const valuesOf = ({ findings }: Pick<Row, "findings">): string =>
  findings
    .filter(setsApart)
    .map(({ field, reading: r }) => `${field}=${"value" in r ? r.value : "?"}`)
    .join();

const stateOf = (row: Row) => `${valuesOf(row)} ${row.collider.isQuery} ${row.collider.variant}`;

export const keyOfPlace = ({ path, line }: Place): string => `${path}:${line}`;

function routeOf({ at, collider }: Row): string {
  const places = [at];
  for (let frame = collider.frame; frame?.caller; frame = frame.caller) places.push(frame.at);
  return places.map(keyOfPlace).join();
}

/** Keeps the first row of each key, and notes the others as its repeats. */
function distinct(rows: Row[], keyOf: (row: Row) => string | undefined): Row[] {
  const kept = new Map<string, Row>();
  return rows.filter((row) => {
    const key = keyOf(row);
    const first = key === undefined ? undefined : kept.get(key);
    if (key !== undefined && !first) kept.set(key, row);
    first?.repeats.push(row.collider, ...row.repeats);
    return !first;
  });
}

/** Code may have been tried without a caller before one was found. Then only that call counts. */
function withoutCallerlessRuns(rows: Row[]): Row[] {
  const called = new Map<string, Row[]>();
  for (const row of rows) {
    const route = routeOf(row);
    for (const { index } of route.matchAll(/(?<=:\d+),/g))
      append(called, route.slice(0, index), row);
  }
  const lacksArgument = ({ reading }: Finding) =>
    "reason" in reading && reading.reason.code === "parameter";
  // A shared run stands for real calls, whose arguments are not among the others.
  const isTrial = ({ collider, findings }: Row) =>
    !collider.entryPoint.isShared && findings.some(lacksArgument);
  return rows.filter(
    (row) =>
      !called.get(routeOf(row))?.some((other) => stateOf(other) === stateOf(row) || isTrial(row)),
  );
}

function startOf({ collider, at }: Row): string {
  let outermost = collider.frame;
  while (outermost?.caller) outermost = outermost.caller;
  return (outermost?.at ?? at).path;
}

const byFile = (a: Row, b: Row) =>
  Number(startOf(a) > startOf(b)) - Number(startOf(a) < startOf(b));

/** A prefab that code instantiates is listed again only if the code changes it. */
function withoutPlainCopies(rows: Row[]): Row[] {
  const keyOf = (row: Row) => `${keyOfPlace(row.at)} ${stateOf(row)}`;
  const originals = new Map(
    rows
      .filter(({ collider }) => !collider.isCopy)
      .reverse()
      .map((row) => [keyOf(row), row]),
  );
  return rows.filter((row) => {
    const original = row.collider.isCopy && originals.get(keyOf(row));
    if (original) original.repeats.push(row.collider);
    return !original;
  });
}

export function findRows(physics: Physics): Row[] {
  const { framework } = physics.reader;
  settleMadeElsewhere(physics);
  const leaves = physics.colliders.filter(
    (c) =>
      c.isLive &&
      c.parts.length === 0 &&
      (!c.madeWithoutShapes || [...c.places.keys()].some(isMask)),
  );
  const isSnippet =
    physics.machine.program.files.size <= 1 ||
    physics.colliders.every(({ isMadeElsewhere, isQuery }) => isMadeElsewhere || isQuery);
  const found = new Map(leaves.map((leaf) => [leaf, findingsOf(leaf, physics, isSnippet)]));
  const rowOf = (collider: Collider, declaration?: Declaration): Row => ({
    collider,
    ...(declaration && { declaration }),
    at: declaration?.at ?? collider.at,
    clues: cluesOf(collider, framework, declaration),
    findings: found.get(collider) ?? [],
    repeats: [],
  });
  const declared = physics.declarations.filter(({ collider }) => found.has(collider));
  const isDeclared = new Set(declared.map(({ collider }) => collider));
  let rows = withoutPlainCopies([
    ...declared.map((declaration) => rowOf(declaration.collider, declaration)),
    ...leaves.filter((leaf) => !isDeclared.has(leaf)).map((leaf) => rowOf(leaf)),
  ]);
  // The passes of a loop, and the branches that give one node this shape or that.
  rows = distinct(
    rows,
    (row) => `${routeOf(row)} ${row.clues.own} ${row.collider.frame?.word} ${stateOf(row)}`,
  );
  rows = distinct(rows, (row) =>
    row.collider.node && !row.collider.whole && !row.declaration
      ? `${row.collider.node.createdAt} ${stateOf(row)}`
      : undefined,
  );
  // Bodies from an editor's files are already in the order of those files.
  return physics.project ? rows : withoutCallerlessRuns(rows).sort(byFile);
}
