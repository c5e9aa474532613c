// From a symptom to the line. The command line, the playground and `diagnose` all come here.
import { MaskLabError } from "../api/error.js";
import type { AnyWish, ByCategory } from "../api/index.js";
import { listOf } from "../import/files/sources.js";
import type { Lowered } from "../import/read-game.js";
import type { SourceFile } from "../import/types.js";
import { type Phrase, say } from "../text/language.js";
import { Comparison } from "./diff.js";
import { type Aim, type Examination, examine, inWords } from "./examine.js";
import { type Lead, leadsOf } from "./leads.js";
import { meaningOf } from "./names.js";
import { openSubject } from "./open.js";
import { differenceOf } from "./patch.js";
import { Prover, type Version } from "./proof.js";
import { forPair } from "./states.js";
import { entriesOf, excerptAt, isQuery, type Subject } from "./subject.js";
import type { Cause, DiagnoseOptions, Diagnosis } from "./types.js";
import { decidingValues } from "./values.js";

/** Later causes are still listed, but get no patch. */
const MOST_PATCHES = 2;

type AnyOf = Omit<Aim, "a" | "b"> &
  Partial<Record<"a" | "b" | "query" | "body", string | ByCategory>>;

const KEYS = ["a", "b", "query", "body", "collide", "notify", "hits"];

function checked(subject: Subject, wish: unknown): AnyOf {
  const stray =
    wish && typeof wish === "object" ? Object.keys(wish).find((key) => !KEYS.includes(key)) : "";
  if (stray === undefined) return wish as AnyOf;
  const reason: Phrase = [
    "A wish has a and b, with collide or notify; or query, body and hits.",
    "期望应含 a、b 以及 collide 或 notify；或含 query、body 和 hits。",
  ];
  throw new MaskLabError(say(subject.language, reason), { path: stray ? `wish.${stray}` : "wish" });
}

/** The wish for one pair, with a query first, and with the scene's names for "only this one". */
function aimFor(subject: Subject, wish: AnyOf, first: string, second: string): Aim {
  const [a, b] = isQuery(subject.scene, second) ? [second, first] : [first, second];
  const refuse = (reason: Phrase) =>
    new MaskLabError(say(subject.language, reason), { path: "wish" });
  if (isQuery(subject.scene, b))
    throw refuse([`${a} and ${b} are both queries.`, `${a} 和 ${b} 都是查询。`]);
  const { collide, notify, hits } = wish;
  if (isQuery(subject.scene, a) && (collide ?? notify) !== undefined)
    throw refuse([
      `${a} is a query, which can only hit or miss.`,
      `${a} 是查询，只有命中或未命中。`,
    ]);
  if (!isQuery(subject.scene, a) && hits !== undefined)
    throw refuse([
      `Only a query hits or misses, and ${a} and ${b} are bodies.`,
      `只有查询才有命中或未命中，而 ${a} 和 ${b} 都是刚体。`,
    ]);
  const named = (value: Aim["collide"], key: string) => {
    if (typeof value !== "string") return value;
    const meaning = meaningOf(subject, value, `wish.${key}`);
    return (Array.isArray(meaning) && meaning.find((name) => name === a || name === b)) || value;
  };
  return { a, b, collide: named(collide, "collide"), notify: named(notify, "notify"), hits };
}

function summaryOf(
  { language }: Subject,
  { met, byMasks, aim, left, explanation }: Examination,
): string {
  const { a, b } = aim;
  const isSettledByWiring = (["collide", "notify", "hits"] as const).some(
    (about) => aim[about] !== left[about],
  );
  if (met && isSettledByWiring)
    return say(language, [
      `The game never lets that happen to ${a} and ${b}, whatever their masks say.`,
      `无论掩码如何，游戏都不会让 ${a} 和 ${b} 发生这种情况。`,
    ]);
  if (met === byMasks || !byMasks) return explanation.summary;
  return say(
    language,
    met === false
      ? [
          `The masks of ${a} and ${b} are not the cause. Something else is in the way.`,
          `原因不在 ${a} 和 ${b} 的掩码，而是别的东西挡住了。`,
        ]
      : [`By the masks alone: ${explanation.summary}`, `只看掩码：${explanation.summary}`],
  );
}

/** What a patch does besides meeting the wish. */
function consequencesOf({ subject, examination }: Version, mended: Version, { targets }: Lead) {
  const { lab } = subject;
  const comparison = new Comparison(subject, mended.subject);
  const { a, b } = mended.examination.aim;
  const now = new Map(entriesOf(mended.subject.result.scene).map((entry) => [entry.name, entry]));
  const aimed = [examination.aim.a, examination.aim.b, ...targets];
  const alsoAffects = entriesOf(subject.result.scene).flatMap((entry) => {
    const other = now.get(comparison.names.get(entry.name) ?? "");
    return aimed.includes(entry.name) ||
      !other ||
      JSON.stringify({ ...other, name: entry.name }) === JSON.stringify(entry)
      ? []
      : entry.name;
  });
  const { changed } = lab.diff(comparison.old, comparison.now);
  // A callback that is renamed for this pair may have served another.
  const silenced = comparison
    .rewired(changed, (...pair) => pair.includes(a) !== pair.includes(b) && pair[0] !== pair[1])
    .filter(({ before, after }) => before.notifies && !after.notifies);
  const sideEffects = [...changed, ...silenced]
    .filter(
      (change) =>
        !(
          [a, b].includes(change.a) &&
          [a, b].includes(change.b) &&
          (change.a !== change.b || a === b)
        ),
    )
    .map(({ message }) => message);
  return { alsoAffects, sideEffects };
}

async function causesOf(game: Version, prover: Prover, options: DiagnoseOptions): Promise<Cause[]> {
  const { subject, examination, files } = game;
  const locked = (options.lock ?? [])
    .flatMap((name) => [meaningOf(subject, name, "lock")].flat())
    .filter((name) => typeof name === "string");
  const causes: Cause[] = [];
  /** Edits of masks that nothing speaks for, and that were not shown to mend the game. */
  const unproven = new Set<Cause>();
  for (const lead of leadsOf(
    forPair(subject, examination.aim.a, examination.aim.b),
    examination,
    locked,
  )) {
    let [spelling, mended]: [Lead["spellings"][0], Version | undefined] = [
      lead.spellings[0],
      undefined,
    ];
    for (const each of causes.filter(({ patch }) => patch).length < MOST_PATCHES
      ? lead.spellings
      : []) {
      mended = await prover.mend(game, each.edits, lead.needsProof ? 1 : undefined);
      if (mended) spelling = each;
      if (mended) break;
    }
    if (lead.needsProof && !mended) continue;
    const advice = spelling.advice ?? lead.advice;
    const cause: Cause = {
      code: lead.code,
      message: lead.message,
      ...excerptAt(subject, spelling.at, spelling.span ?? spelling.edits[0]?.span),
      ...(advice && { advice }),
      ...(mended && (await differenceOf(files, mended.files, options.patchPath ?? String))),
      ...(mended && consequencesOf(game, mended, lead)),
    };
    if (locked.some((name) => cause.alsoAffects?.includes(name))) continue;
    if (!causes.some(({ patch }) => patch && patch === cause.patch)) causes.push(cause);
    if (!mended && lead.isOdd === false) unproven.add(cause);
  }
  return causes.sort((a, b) => Number(unproven.has(a)) - Number(unproven.has(b)));
}

/**
 * Says whether the game would do what the wish asks, and if not, which lines are to blame. A wish
 * that asks nothing gets what the pair does. The files may also be one scene.
 */
export async function diagnose(
  files: Iterable<SourceFile>,
  wish: AnyWish,
  options: DiagnoseOptions = {},
): Promise<Diagnosis> {
  const deadline = performance.now() + 1000 * (options.timeLimit ?? Infinity);
  const [given, cache] = [listOf(files), new Map() as Lowered];
  const subject = await openSubject(given, options, cache);
  const asked = checked(subject, wish);
  const [first = [], second = []] = (
    ["query" in asked ? "query" : "a", "body" in asked ? "body" : "b"] as const
  ).map((key) => meaningOf(subject, asked[key] as string, `wish.${key}`));

  if (!Array.isArray(first) || !Array.isArray(second)) {
    const [a = "", b = ""] = [asked.query ?? asked.a, asked.body ?? asked.b].map((name) =>
      typeof name === "string" ? name : String(name?.category),
    );
    const { code, message, at, span } = inWords(
      subject,
      [first, second].find((meaning) => !Array.isArray(meaning)) as Exclude<typeof first, string[]>,
      { a, b },
    );
    const met = !asked.collide && !asked.notify && !asked.hits;
    return {
      met,
      summary: say(subject.language, [`${a} and ${b} never meet.`, `${a} 和 ${b} 永远不会相遇。`]),
      causes: met ? [] : [{ code, message, ...excerptAt(subject, at, span) }],
      a,
      b,
      values: [],
      states: [],
    };
  }

  let worst: Examination | undefined;
  for (const [a, b] of first.flatMap((a) => second.map((b) => [a, b] as const))) {
    const examination = examine(subject, aimFor(subject, asked, a, b));
    if (!worst || (worst.met && !examination.met) || examination.met === false) worst = examination;
    if (worst.met === false) break;
  }
  const examination = worst as Examination;
  const { met, aim, states } = examination;
  const prover = new Prover({ ...options, onProgress: undefined }, cache, deadline);
  const causes = await causesOf({ files: given, subject, examination }, prover, options);
  return {
    met,
    summary: summaryOf(subject, examination),
    causes,
    a: aim.a,
    b: aim.b,
    values: decidingValues(forPair(subject, aim.a, aim.b), examination),
    states,
  };
}
