import { bitsOf } from "../../../text/values.js";
import {
  besideCreation,
  commonCause,
  noListener,
  shapeless,
  wantsToHear,
} from "../../physics/checks.js";
import {
  causesFrom,
  type FieldChange,
  type Game,
  type Question,
  type Spelling,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { worldOf } from "./world.js";

const cause = causesFrom({
  "no-callback": [
    "prevents",
    "setCallbacks is given no function that reports {a} and {b}. One that is defined further down is still nil here.",
    "setCallbacks 没有收到能报告 {a} 和 {b} 的函数。在后面才定义的函数，此时还是 nil。",
  ],
  "never-stepped": [
    "prevents",
    "The world is never updated, so nothing moves or meets.",
    "物理世界从未更新，所以什么都不会移动或相遇。",
  ],
});

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { callbacks } = worldOf(game.physics);
  const [last] = callbacks.slice(-1);
  if (game.text.has(/:(getContacts|getContactList|isTouching)\b/)) return [];
  if (!last)
    return game.text.has(/\bsetCallbacks\b/)
      ? []
      : [noListener(question, game, "world:setCallbacks", /\bnewWorld\b/)];
  // A sensor's contacts are never solved, which the last two callbacks are for.
  const count = question.a.isSensor || question.b.isSensor ? 2 : 4;
  return callbacks.some(({ given }) => given.slice(0, count).some(({ kind }) => kind !== "nil"))
    ? []
    : [cause("no-callback", last.at)];
}

/** The numbers of the categories that a mask ignores, or that a category has. */
const numbersIn = (field: string, value: unknown) =>
  bitsOf(field === "collision" ? ~Number(value) & 0xffff : Number(value)).map((bit) => bit + 1);

function respellList(
  { party, field, from, to }: FieldChange,
  { text, physics }: Game,
  setter: string,
): Spelling[] {
  const at = party.collider.places.get(field);
  const [call] = at
    ? text.search(new RegExp(`[:.]${setter}\\(([^()]*)\\)`), text.statementAt(at))
    : [];
  if (!at || !call) return [];
  const [old, now] = [numbersIn(field, from), numbersIn(field, to)];
  const written = (call.groups[1] ?? "")
    .replace(/[{}]/g, "")
    .split(",")
    .map((each) => each.trim())
    .filter(Boolean);
  // Each argument keeps its spelling, if it can be told which number it is.
  const value = physics.initial(party.collider, field);
  const names = new Map(
    value.kind === "number" ? (value.names ?? []).map(([bit, name]) => [name, bit + 1]) : [],
  );
  const numberOf = (argument: string) =>
    Number(argument) ||
    names.get(argument.replace(/^.*\./, "")) ||
    (written.length === 1 && old.length === 1 ? old[0] : undefined);
  const spelled = now.map(
    (number) => written.find((argument) => numberOf(argument) === number) ?? String(number),
  );
  return [
    {
      at,
      edits: [{ span: call.span(1), text: spelled.join(", ") }],
      advice: `${party.name}: ${setter}(${spelled.join(", ")})`,
    },
  ];
}

const SETTERS: Record<string, string | undefined> = {
  category: "setCategory",
  collision: "setMask",
  group: "setGroupIndex",
  sensor: "setSensor",
};

export const wiring: Wiring = {
  check(question, game) {
    const { madeAt, contactFilterAt } = worldOf(game.physics);
    const isIdle =
      madeAt &&
      question.wanted &&
      question.about !== "hits" &&
      game.text.has(/\blove\.(update|draw)\b/) &&
      !game.text.has(/:update\s*\(|\.update\s*\(\s*\w*[wW]orld/);
    return [
      ...(isIdle ? [cause("never-stepped", madeAt)] : []),
      ...(wantsToHear(question) ? listenerCauses(question, game) : []),
      ...(contactFilterAt && question.about !== "hits"
        ? [commonCause("custom-filter", contactFilterAt)]
        : []),
    ];
  },
  spell(change, game) {
    const { field, to, written, party } = change;
    const setter = SETTERS[field];
    const isList = field === "category" || field === "collision";
    const body = party.collider.whole;
    if (field === "type" && body && !body.places.has("type"))
      return [
        {
          at: body.at,
          edits: game.text.replace(
            body.at,
            /(?<=newBody\((?:[^(),]|\([^()]*\))*(?:,(?:[^(),]|\([^()]*\))*){2})(?=\))/,
            `, "${to}"`,
          ),
        },
      ];
    if (!setter) return [];
    if (isList && party.collider.places.has(field)) return respellList(change, game, setter);
    return besideCreation(change, game, "after", [
      [
        /^(?:local\s+)?([\w.[\]]+)\s*=.*new\w*(?:Fixture|Shape)\(/,
        ([fixture]) =>
          `${fixture}:${setter}(${isList ? numbersIn(field, to).join(", ") : written})`,
      ],
    ]);
  },
  absent: shapeless("love.physics.newFixture"),
};
