// What a question is asked of: a game's source, or a scene file.
import type { Field, FieldValue, MaskLab, Repair, SceneObject } from "../api/index.js";
import type { GameText } from "../import/physics/game-text.js";
import type { Question, Spelling, WiringCause } from "../import/physics/wiring.js";
import type { Span } from "../import/syntax/ir.js";
import type { ImportResult, Place } from "../import/types.js";
import type { Language } from "../text/language.js";
import type { Excerpt } from "./types.js";

/** A `Question`, with names for its parties. */
export interface Asked extends Pick<Question, "about" | "wanted"> {
  a: string;
  b: string;
  hearers: string[];
}

/** Where a value is set, and each place that it passed on its way there, the latest first. */
export interface Trail {
  at: Place;
  spans: Span[];
}

export interface Subject {
  lab: MaskLab;
  language: Language;
  result: ImportResult;
  /** As it is judged: with supplied values, and each mask spelled as its author thinks of it. */
  scene: SceneObject;
  /** The fields that are held in one of their states. */
  pinned: Set<string>;
  text: GameText;
  /** What stands between the two, or between them and the game's code, besides their masks. */
  obstacles(asked: Asked): WiringCause[];
  /** Values that differ from pair to pair, for this pair. */
  perPair(a: string, b: string): Partial<Record<Field, FieldValue>>;
  /** Things that the game has and the scene does not. */
  absent(): { names: string[]; cause: WiringCause }[];
  /** The source only changes this body, and does not show it being made. */
  isMadeElsewhere(name: string): boolean;
  /** For a prefab that no scene holds as it is: the one kind that it is used as, if there is one. */
  soleUseOf(name: string): string | undefined;
  trailOf(name: string, field: Field): Trail;
  /** The ways to write a repair, the best first. */
  spell(repair: Repair): Spelling[];
  /** A value as the game would write it. */
  write(field: string, value: unknown): string;
}

/** A body or a query. */
export type Entry = { name: string; unknown?: readonly string[] } & Record<string, unknown>;

export const entriesOf = ({ bodies = [], queries = [] }: SceneObject): Entry[] =>
  [...bodies, ...queries] as unknown as Entry[];

export const isQuery = ({ queries }: SceneObject, name: string): boolean =>
  !!queries?.some((query) => query.name === name);

export function mapEntries(scene: SceneObject, change: (entry: Entry) => Entry | []): SceneObject {
  const mapped = (list: readonly unknown[]) => (list as Entry[]).flatMap(change);
  return {
    ...scene,
    bodies: mapped(scene.bodies ?? []),
    ...(scene.queries && { queries: mapped(scene.queries) }),
  } as SceneObject;
}

/** The scene with only these entries, so that no message speaks of others. */
export function only(scene: SceneObject, ...names: string[]): SceneObject {
  const { expect: _, ignore: __, ...rest } = scene;
  return mapEntries(rest, (entry) => (names.includes(entry.name) ? entry : []));
}

const LONGEST_EXCERPT = 400;

/** Without a span on that line, all its code is meant. */
export function excerptAt({ text }: Pick<Subject, "text">, at: Place, span?: Span): Excerpt {
  const source = text.line(at).slice(0, LONGEST_EXCERPT);
  const start = span && span.end > span.start ? text.placeOf(span) : undefined;
  const isHere = span && start?.path === at.path && start.line === at.line;
  const column = isHere ? start.column : source.search(/\S|$/) + 1;
  const rest = Math.max(source.trimEnd().length - column + 1, 0);
  const length = isHere ? Math.min(text.textOf(span).length, rest) : rest;
  return { path: at.path, line: at.line, source, column, length };
}
