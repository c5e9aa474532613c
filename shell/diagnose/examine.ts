// Whether the game would do what a wish asks of two kinds, and what stands in the way.
import type { AnyWish, Explanation, QueryExplanation, SceneObject } from "../api/index.js";
import type { Effect, WiringCause } from "../import/physics/wiring.js";
import { isGap, isUnopened } from "../import/report/completeness.js";
import type { LaterChange } from "../import/types.js";
import { type Phrase, say } from "../text/language.js";
import { awake, changesOf, forPair, inState, switchesOn } from "./states.js";
import { type Asked, only, type Subject } from "./subject.js";
import type { State } from "./types.js";

/** A wish about two of the scene's names. For a query, `a` is its name. */
export interface Aim {
  a: string;
  b: string;
  collide?: boolean | string | undefined;
  notify?: boolean | string | undefined;
  hits?: boolean | undefined;
}

/** A `WiringCause` in the user's language. */
export interface Obstacle extends Omit<WiringCause, "text" | "words"> {
  message: string;
}

export interface Examination {
  aim: Aim;
  met: boolean | null;
  /** The same by the masks alone, for the parts of the wish that no obstacle settles. */
  byMasks: boolean | null;
  /** The wish without those parts. */
  left: Aim;
  /** What the core says if the masks do not meet it. */
  failure: string | undefined;
  explanation: Explanation | QueryExplanation;
  obstacles: Obstacle[];
  states: State[];
}

const ASPECTS = ["collide", "notify", "hits"] as const;

export function wishOf({ a, b, collide, notify, hits }: Aim): AnyWish {
  if (hits !== undefined) return { query: a, body: b, hits };
  return {
    a,
    b,
    ...(collide !== undefined && { collide }),
    ...(notify !== undefined && { notify }),
  };
}

const asksNothing = (aim: Aim) => ASPECTS.every((about) => aim[about] === undefined);

const failureOf = ({ lab }: Subject, scene: SceneObject, aim: Aim) =>
  asksNothing(aim) ? undefined : lab.check({ ...scene, expect: [wishOf(aim)] }).failures[0];

function judgeMasks(subject: Subject, scene: SceneObject, aim: Aim): boolean | null {
  const failure = failureOf(subject, scene, aim);
  return failure ? (failure.undecided ? null : false) : true;
}

export function inWords(
  { language }: Subject,
  { text, words = [], ...cause }: WiringCause,
  { a, b }: Pick<Aim, "a" | "b">,
): Obstacle {
  const fillings: Record<string, string | undefined> = {
    a,
    b,
    ...Object.fromEntries(words.entries()),
  };
  return {
    ...cause,
    message: say(language, text).replace(/\{([ab\d])\}/g, (_, key) => fillings[key] ?? ""),
  };
}

/** Each part of the wish or, if it asks nothing, each thing that the masks let happen. */
function questionsOf(aim: Aim, explanation: Explanation | QueryExplanation): Asked[] {
  const { a, b, notify } = aim;
  const verdict = "hits" in explanation ? undefined : explanation;
  const allowed = {
    collide: verdict?.aAffected || verdict?.bAffected,
    notify: verdict?.notifies,
    hits: "hits" in explanation && explanation.hits,
  };
  const hearing = [...(verdict?.aHears ? [a] : []), ...(verdict?.bHears ? [b] : [])];
  const hearers = typeof notify === "string" ? [notify] : hearing;
  return ASPECTS.flatMap((about) => {
    const wished = asksNothing(aim) ? allowed[about] || undefined : aim[about];
    return wished === undefined ? [] : { about, a, b, wanted: wished !== false, hearers };
  });
}

function gapsIn({ result, language }: Subject): Obstacle[] {
  const unopened = result.skipped
    .filter(isUnopened)
    .map(({ path, reason }) => ({ path, line: 1, message: reason }));
  const lead = say(language, ["Part of the game was not read. ", "游戏有一部分未被读取。"]);
  return [...result.hints.filter(isGap), ...unopened]
    .slice(0, 3)
    .map(({ path, line, message }) => ({
      code: "incomplete",
      effect: "may-prevent",
      at: { path, line },
      message: lead + message,
    }));
}

function stateOf(
  subject: Subject,
  change: LaterChange,
  met: boolean | null,
  isStart: boolean,
): State {
  const { body, field, value } = change;
  const setting = `${body}.${field} = ${value === undefined ? "?" : subject.write(field, value)}`;
  const [english, chinese]: Phrase =
    met === null
      ? ["it cannot be told", "无法判定"]
      : met
        ? ["the wish is met", "期望得到满足"]
        : ["the wish is not met", "期望得不到满足"];
  const message = say(
    subject.language,
    isStart
      ? [`Until the game sets ${setting}, ${english}.`, `在游戏设置 ${setting} 之前，${chinese}。`]
      : [`Once the game sets ${setting}, ${english}.`, `游戏设置 ${setting} 之后，${chinese}。`],
  );
  return { ...change, met, message };
}

/** The states in which the masks give another answer than in the one that is judged. */
function otherStates(subject: Subject, aim: Aim, judged: boolean | null): State[] {
  const start = only(subject.scene, aim.a, aim.b);
  const scene = awake(subject, start);
  const atStart = judgeMasks(subject, start, aim);
  return changesOf(subject)
    .filter(({ body }) => body === aim.a || body === aim.b)
    .flatMap((change) => {
      const isStart =
        switchesOn(change) &&
        judgeMasks(subject, inState(start, { ...change, value: true }), aim) !== atStart;
      const met = isStart
        ? atStart
        : switchesOn(change)
          ? judged
          : judgeMasks(subject, inState(scene, change), aim);
      return met === judged ? [] : stateOf(subject, change, met, isStart);
    });
}

export function examine(whole: Subject, aim: Aim): Examination {
  const { a, b } = aim;
  const subject = forPair(whole, a, b);
  const scene = awake(subject, only(subject.scene, a, b));
  const explanation = subject.lab.explain<Explanation | QueryExplanation>(scene, a, b);
  const left = { ...aim };
  const obstacles: Obstacle[] = [];
  for (const asked of questionsOf(aim, explanation)) {
    const found = subject.obstacles(asked).map((cause) => inWords(subject, cause, aim));
    const stops = ({ effect }: Obstacle) => effect === "prevents";
    // What must not happen is settled by anything that prevents it.
    if (!asked.wanted && found.some(stops)) left[asked.about] = undefined;
    else obstacles.push(...found);
  }
  obstacles.push(...gapsIn(subject));

  const has = (...effects: Effect[]) => obstacles.some(({ effect }) => effects.includes(effect));
  const byMasks = judgeMasks(subject, scene, left);
  const wantsNone = ASPECTS.every((about) => !left[about]);
  // A doubt about whether something happens leaves open a wish that it should not, too.
  const isOpen =
    byMasks === false
      ? wantsNone &&
        obstacles.some(({ effect, code }) => effect === "may-prevent" && code !== "incomplete")
      : has("may-prevent", "unseen");
  const met = has("prevents")
    ? false
    : isOpen && (byMasks === false || !wantsNone || !subject.result.complete)
      ? null
      : byMasks;
  const states = otherStates(subject, left, byMasks);
  return {
    aim,
    met,
    byMasks,
    left,
    failure: byMasks ? undefined : failureOf(subject, scene, left)?.message,
    explanation,
    obstacles,
    states,
  };
}
