// Which pairs of a game behave differently than before, and on which line.
import type { Explanation, Field, PairChange } from "../api/index.js";
import { listOf } from "../import/files/sources.js";
import type { ImportOptions, Place, SourceFile } from "../import/types.js";
import { say } from "../text/language.js";
import { counterpartsOf, renamed } from "./counterparts.js";
import { inWords, type Obstacle } from "./examine.js";
import { openSubject } from "./open.js";
import { awake } from "./states.js";
import { type Asked, entriesOf, excerptAt, mapEntries, only, type Subject } from "./subject.js";
import type { Excerpt, PlacedChange, SourceDiff } from "./types.js";

/** Wiring is asked about pair by pair. */
const MOST_PAIRS_WIRED = 20_000;

/** @internal */
export class Comparison {
  /** What each kind is called after the change. */
  readonly names: Map<string, string>;
  readonly #earlier: Map<string, string>;
  readonly old;
  readonly now;

  constructor(
    private readonly before: Subject,
    private readonly after: Subject,
  ) {
    this.names = counterpartsOf(before, after);
    this.#earlier = new Map([...this.names].map(([old, now]) => [now, old]));
    this.old = before.lab.parse(renamed(awake(before), this.names));
    this.now = after.lab.parse(renamed(awake(after), new Map()));
  }

  /** The fields that differ, and of those the ones that turn the verdict round if they alone change. */
  #suspects({ a, b }: PairChange): [name: string, field: Field][] {
    const [old, now] = [only(this.old, a, b), only(this.now, a, b)];
    const differing = entriesOf(now).flatMap((entry) => {
      const was = entriesOf(old).find(({ name }) => name === entry.name) ?? entry;
      const fields = new Set([
        ...Object.keys(entry),
        ...Object.keys(was),
        ...(entry.unknown ?? []),
        ...(was.unknown ?? []),
      ]);
      const state = (each: typeof entry, field: string) =>
        String(each.unknown?.includes(field) ? "?" : each[field]);
      return [...fields].flatMap((field) =>
        field !== "unknown" && state(entry, field) !== state(was, field)
          ? [[entry.name, field as Field, was[field]] as const]
          : [],
      );
    });
    const { lab } = this.after;
    const turning = differing.filter(([name, field, value]) => {
      const undone = mapEntries(now, ({ [field]: current, ...rest }) => {
        const kept = rest.name === name ? value : current;
        return { ...rest, ...(kept !== undefined && { [field]: kept }) } as typeof rest & {
          name: string;
        };
      });
      return !lab.diff(undone, now).changed.every((change) => change.a !== a || change.b !== b);
    });
    // After a renumbering every mask differs, and the one that matters has gained or lost a match.
    const matches = (scene: typeof old) =>
      lab.explain<Explanation>(scene, a, b).reasons.flatMap(({ operands }) => operands);
    const earlier = matches(old);
    const flipped = matches(now).flatMap(({ maskOf, maskField, result }) =>
      earlier.some(
        (other) =>
          other.maskOf === maskOf && other.maskField === maskField && !other.result !== !result,
      )
        ? [[{ a, b }[maskOf], maskField] as const]
        : [],
    );
    const isFlipped = ([name, field]: (typeof differing)[number]) =>
      flipped.some((each) => each[0] === name && each[1] === field);
    return [...differing.filter(isFlipped), ...turning, ...differing].map(([name, field]) => [
      name,
      field,
    ]);
  }

  /** The first line on a value's way that the earlier version does not have on its. */
  #newLine(name: string, field: Field): Excerpt | undefined {
    const linesOf = (subject: Subject, own: string) => {
      const { at, spans } = subject.trailOf(own, field);
      return [
        ...spans.map((span) => excerptAt(subject, subject.text.placeOf(span), span)),
        excerptAt(subject, at),
      ];
    };
    const old = linesOf(this.before, this.#earlier.get(name) ?? name).map(({ source }) =>
      source.trim(),
    );
    return linesOf(this.after, name).find(({ source }) => !old.includes(source.trim()));
  }

  placed(change: PairChange): PlacedChange {
    const suspects = this.#suspects(change);
    const [name, field] = suspects[0] ?? [change.a, "category"];
    let excerpt: Excerpt | undefined;
    for (const suspect of suspects) excerpt ??= this.#newLine(...suspect);
    return { ...change, ...(excerpt ?? excerptAt(this.after, this.after.trailOf(name, field).at)) };
  }

  /** Pairs whose masks allow the same in both, but whose wiring was made or broken. */
  rewired(changed: PairChange[], isAsked = (_a: string, _b: string) => true): PlacedChange[] {
    const { before, after } = this;
    const known = new Set(changed.map(({ a, b }) => JSON.stringify([a, b])));
    const rows = after.lab
      .matrix(this.now)
      .filter(
        ({ a, b }) =>
          isAsked(a, b) &&
          this.#earlier.has(a) &&
          this.#earlier.has(b) &&
          !known.has(JSON.stringify([a, b])),
      );
    const stopper = (
      subject: Subject,
      asked: Asked,
      name: (now: string) => string,
    ): Obstacle | undefined => {
      const cause = subject
        .obstacles({
          ...asked,
          a: name(asked.a),
          b: name(asked.b),
          hearers: asked.hearers.map(name),
        })
        .find(({ effect }) => effect === "prevents");
      return cause && inWords(subject, cause, asked);
    };
    return rows.slice(0, MOST_PAIRS_WIRED).flatMap(({ a, b, unknown: _, ...verdict }) => {
      const hearers = [...(verdict.aHears ? [a] : []), ...(verdict.bHears ? [b] : [])];
      const allowed = [
        ...(verdict.aAffected || verdict.bAffected ? (["collide"] as const) : []),
        ...(verdict.notifies ? (["notify"] as const) : []),
      ];
      return allowed.flatMap((about): PlacedChange[] => {
        const asked = { about, a, b, hearers, wanted: true };
        const [was, is] = [
          stopper(before, asked, (name) => this.#earlier.get(name) ?? name),
          stopper(after, asked, String),
        ];
        if (!was === !is) return [];
        const stopped = {
          ...verdict,
          ...(about === "collide"
            ? { aAffected: false, bAffected: false }
            : { notifies: false, aHears: false, bHears: false }),
        };
        const [english, chinese] = about === "collide" ? ["collide", "碰撞"] : ["notify", "通知"];
        const message = say(
          after.language,
          is
            ? [
                `${a} and ${b} no longer ${english}. ${is.message}`,
                `${a} 和 ${b} 不再${chinese}。${is.message}`,
              ]
            : [`${a} and ${b} now ${english}.`, `${a} 和 ${b} 现在会${chinese}。`],
        );
        const at: Place = is?.at ?? after.trailOf(a, "category").at;
        return [
          {
            a,
            b,
            before: is ? verdict : stopped,
            after: is ? stopped : verdict,
            message,
            ...excerptAt(after, at, is?.span),
          },
        ];
      });
    });
  }
}

/** Compares two versions of a game by what their pairs and queries do. Each may also be one scene. */
export async function diffSources(
  oldFiles: Iterable<SourceFile>,
  newFiles: Iterable<SourceFile>,
  options: ImportOptions & { oldSkipped?: ImportOptions["skipped"] } = {},
): Promise<SourceDiff> {
  const before = await openSubject(listOf(oldFiles), { ...options, skipped: options.oldSkipped });
  const after = await openSubject(listOf(newFiles), options);
  const comparison = new Comparison(before, after);
  const { added, removed, changed: byMasks } = after.lab.diff(comparison.old, comparison.now);
  const changed = [
    ...byMasks.map((change) => comparison.placed(change)),
    ...comparison.rewired(byMasks),
  ];
  const complete = before.result.complete && after.result.complete;
  return { same: complete && changed.length === 0, complete, added, removed, changed };
}
