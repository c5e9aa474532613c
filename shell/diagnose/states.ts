// Values that are not simply in the source: those that the user supplies, and those that the game
// switches later.
import { MaskLabError } from "../api/error.js";
import type { SceneObject } from "../api/types.js";
import { meaningsOf, resolveName } from "../import/report/resolve.js";
import type { LaterChange } from "../import/types.js";
import { type Entry, entriesOf, mapEntries, type Subject } from "./subject.js";
import type { Supplied } from "./types.js";

/** What games leave off until it is needed, as a hurtbox's monitoring. */
const SWITCHES = ["enabled", "events", "sensorEvents", "monitorable"];

const keyOf = (name: string, field: string) => JSON.stringify([name, field]);

/** Fills in unknown fields, and holds a field that the game switches in the state that is given. */
export function supply(subject: Subject, { bodies = [], queries = [] }: Supplied): Subject {
  if (bodies.length + queries.length === 0) return subject;
  const { lab, result, language } = subject;
  const { engine, categories = [] } = result.scene;
  const open = new Set([
    ...entriesOf(subject.scene).flatMap(({ name, unknown }) => (unknown ? name : [])),
    ...result.changes.map(({ body }) => body),
  ]);
  const given = entriesOf(lab.parse({ engine, categories, bodies, queries })).flatMap(
    (entry, i) => {
      // An ambiguous name matters only if it could be meant to supply something.
      if (!meaningsOf(result, entry.name).some((name) => open.has(name))) return [];
      try {
        return { ...entry, name: resolveName(result, entry.name, language) } as Entry;
      } catch (error) {
        const path = i < bodies.length ? `bodies[${i}].name` : `queries[${i - bodies.length}].name`;
        throw error instanceof MaskLabError ? new MaskLabError(error.reason, { path }) : error;
      }
    },
  );
  const defaults: Record<string, unknown> =
    lab.engines.find(({ id }) => id === engine)?.defaults ?? {};
  const initials = new Map(entriesOf(result.scene).map((entry) => [entry.name, entry]));
  const pinned = new Set(subject.pinned);

  const scene = mapEntries(subject.scene, ({ unknown = [], ...known }) => {
    const { name } = known;
    const agreed = (field: string) => {
      const [value, ...others] = given.flatMap((entry) =>
        entry.name !== name || entry[field] === undefined || entry.unknown?.includes(field)
          ? []
          : [entry[field]],
      );
      return others.every((other) => String(other) === String(value)) ? value : undefined;
    };
    for (const { field, value } of result.changes.filter(({ body }) => body === name)) {
      const chosen = agreed(field);
      const isAState = [value ?? chosen, initials.get(name)?.[field] ?? defaults[field]].includes(
        chosen,
      );
      if (chosen === undefined || !isAState) continue;
      known[field] = chosen;
      pinned.add(keyOf(name, field));
    }
    for (const field of unknown) if (agreed(field) !== undefined) known[field] = agreed(field);
    const left = unknown.filter((field) => agreed(field) === undefined);
    return { ...known, ...(left.length > 0 && { unknown: left }) };
  });
  return { ...subject, scene, pinned };
}

export const changesOf = ({ result, pinned }: Subject): LaterChange[] =>
  result.changes.filter(({ body, field }) => !pinned.has(keyOf(body, field)));

export const switchesOn = ({ field, value }: LaterChange): boolean =>
  SWITCHES.includes(field) && value !== false;

/** The scene once a change has been made. */
export const inState = (
  scene: SceneObject,
  { body, field, value }: Pick<LaterChange, "body" | "field" | "value">,
): SceneObject =>
  mapEntries(scene, (entry) => {
    if (entry.name !== body) return entry;
    const { unknown = [], [field]: _, ...rest } = entry;
    const left = [
      ...unknown.filter((other) => other !== field),
      ...(value === undefined ? [field] : []),
    ];
    return {
      ...rest,
      ...(value !== undefined && { [field]: value }),
      ...(left.length > 0 && { unknown: left }),
    } as Entry;
  });

/** Fills in what is unknown only because it differs from pair to pair. */
export function forPair(subject: Subject, a: string, b: string): Subject {
  const open = subject.result.unknown.filter(
    ({ code, body }) => code === "perPair" && (body === a || body === b),
  );
  const scene = open.reduce(
    (scene, { body, field }) =>
      inState(scene, { body, field, value: subject.perPair(a, b)[field] }),
    subject.scene,
  );
  return { ...subject, scene };
}

/** The scene with everything on that the game switches on at some time. That is when masks count. */
export function awake(subject: Subject, scene = subject.scene): SceneObject {
  const woken = new Map<string, Record<string, boolean>>();
  for (const { body, field } of changesOf(subject).filter(switchesOn))
    woken.set(body, { ...woken.get(body), [field]: true });
  return mapEntries(scene, (entry) => {
    const switches = Object.entries(woken.get(entry.name) ?? {}).filter(
      ([field]) => !entry.unknown?.includes(field),
    );
    return { ...entry, ...Object.fromEntries(switches) };
  });
}
