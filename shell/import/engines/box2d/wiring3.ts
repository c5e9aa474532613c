// The wiring of Box2D 3, whose events are read after each step.
import {
  besideCreation,
  commonCause,
  lookAlikes,
  noListener,
  shapeless,
  wantsToHear,
} from "../../physics/checks.js";
import type { Match } from "../../physics/game-text.js";
import { functionsOf } from "../../physics/handlers.js";
import {
  causesFrom,
  type Game,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { DEFINITION_FIELDS, FILTER_LOOK_ALIKES, setTooLate } from "./definition-checks.js";

const cause = causesFrom({
  "events-before-step": [
    "prevents",
    "The events are fetched before b2World_Step, which is what makes them. Fetch them after it.",
    "事件在 b2World_Step 之前就被取走了，而事件正是由它产生的。请在它之后再取。",
  ],
  "never-stepped": [
    "prevents",
    "The game reads events, but never calls b2World_Step.",
    "游戏读取了事件，却从未调用 b2World_Step。",
  ],
});

const SENSOR = {
  name: "b2World_GetSensorEvents",
  reads: /\bb2World_GetSensorEvents\b|\bb2Shape_GetSensor(Overlaps|Data)\b/,
};
const SOLID = {
  name: "b2World_GetContactEvents",
  reads: /\bb2World_GetContactEvents\b|\bb2(Shape|Body)_GetContactData\b/,
};
const STEP = /\bb2World_Step\b/;

/** The step that comes between the fetching of events and their use, in one function. */
function stepAfter({ at }: Match, game: Game): Match | undefined {
  const { text } = game;
  const variable = /(\w+)\s*=\s*[\w.]*b2World_Get/.exec(text.codeAt(at))?.[1];
  const starts = functionsOf(game).flatMap(({ path, func: { line } }) =>
    path === at.path && line > at.line ? line : [],
  );
  const within = (line: number) => ({
    path: at.path,
    line,
    lastLine: Math.min(...starts, at.line + 200) - 1,
  });
  const [step] = text.search(STEP, within(at.line + 1));
  const uses =
    step && variable
      ? text.search(new RegExp(`\\b${variable}\\b\\s*(=(?!=))?`), within(at.line + 1))
      : [];
  return step && uses[0] && uses[0].at.line > step.at.line && !uses[0].groups[1] ? step : undefined;
}

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { text } = game;
  const [needed, other] =
    question.a.isSensor || question.b.isSensor ? [SENSOR, SOLID] : [SOLID, SENSOR];
  const reads = text.search(needed.reads);
  const [wrong] = text.search(other.reads);
  if (reads.length === 0) {
    if (!wrong) return [noListener(question, game, needed.name, STEP)];
    return [
      commonCause("wrong-listener", wrong.at, {
        words: [wrong.groups[0], needed.name],
        span: wrong.span(),
      }),
    ];
  }
  const [first] = reads as [Match];
  if (!text.has(STEP) && text.has(/\bmain\s*\(/)) return [cause("never-stepped", first.at)];
  const steps = reads.map((read) => stepAfter(read, game));
  const [step] = steps;
  return step && steps.every(Boolean)
    ? [
        cause("events-before-step", first.at, {
          span: first.span(),
          edits: text.move(step.at, first.at),
        }),
      ]
    : [];
}

export const wiring3: Wiring = {
  check(question, game) {
    const [filter] =
      question.about === "hits" ? [] : game.text.search(/\bb2World_SetCustomFilterCallback\b/);
    return [
      ...(wantsToHear(question) ? listenerCauses(question, game) : []),
      ...(filter ? [commonCause("custom-filter", filter.at)] : []),
      ...lookAlikes(question, game, [
        ...FILTER_LOOK_ALIKES,
        [/\.(enable(?:Contact|Hit)Events)\s*=\s*true/, "enableSensorEvents"],
        [/\.(enable(?:Sensor|Hit)Events)\s*=\s*true/, "enableContactEvents"],
      ]),
      ...setTooLate(question, game),
    ];
  },
  spell(change, game) {
    const name = DEFINITION_FIELDS[change.field];
    return besideCreation(change, game, "before", [
      [
        /b2Create\w+\(\s*[^,]+,\s*&?([\w.]+)/,
        ([definition]) => name && `${definition}.${name} = ${change.written}`,
      ],
    ]);
  },
  absent: shapeless("a shape"),
};
