import { stemOf } from "../../../text/path.js";
import { bitsOf } from "../../../text/values.js";
import { hasForm, NIL, type Value } from "../../evaluator/values.js";
import {
  besideCreation,
  commonCause,
  noListener,
  shapeless,
  wantsToHear,
} from "../../physics/checks.js";
import { type ContactSwitch, exclusionCauses, switchOffCauses } from "../../physics/exclusions.js";
import {
  causesFrom,
  type FieldChange,
  type Game,
  type Question,
  type Spelling,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { assignmentsTo, worldOf } from "./world.js";

const cause = causesFrom({
  "no-callback": [
    "prevents",
    "setCallbacks is given no function that reports {a} and {b}. A name that is misspelt, or defined further down, is nil here.",
    "setCallbacks 没有收到能报告 {a} 和 {b} 的函数。拼错的名字或在后面才定义的函数，此时是 nil。",
  ],
  "callback-unknown": [
    "may-prevent",
    "No file that was read defines this callback as a global, so it may be nil.",
    "已读取的文件都没有把这个回调定义为全局变量，所以它可能是 nil。",
  ],
  "called-on-body": [
    "explains",
    "{0} belongs to a fixture. A body has no such method, so this raises an error.",
    "{0} 是夹具的方法。刚体没有这个方法，所以这里会报错。",
  ],
  "step-unknown": [
    "may-prevent",
    "It cannot be told whether any call of update is the world's. Without one, nothing moves or meets.",
    "无法确定是否有哪个 update 调用属于物理世界。如果没有，什么都不会移动或相遇。",
  ],
  "never-stepped": [
    "prevents",
    "The world is never updated, so nothing moves or meets.",
    "物理世界从未更新，所以什么都不会移动或相遇。",
  ],
});

/** Whether a value was read from a global that no file assigns. */
const isUnassigned = (value: Value, { physics: { machine } }: Game) =>
  hasForm(value, "unknown") &&
  machine.program.undeclared.get(value.path)?.value === value &&
  assignmentsTo(value.path, machine).length === 0;

/** Whether the source is a fragment, or may get globals in a way that is not followed. */
function mayHaveOtherGlobals({ physics, text }: Game): boolean {
  const files = [...physics.machine.program.files.keys()];
  const modules = new Set(files.flatMap((path) => [stemOf(path), path.split("/").at(-2)]));
  return (
    !text.has(/\blove\.(load|update|draw)\b/) ||
    text.has(/\b(_G|_ENV|setfenv|dofile|loadfile|filesystem\.load)\b/) ||
    text
      .search(/^[ \t]*require\b[\s("']*([\w./-]*)/m)
      .some(({ groups }) => !modules.has(groups[1]?.split(/[./]/).at(-1)))
  );
}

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
  const given = callbacks
    .flatMap(({ given }) => given.slice(0, count))
    .filter(({ kind }) => kind !== "nil");
  if (given.some((value) => !isUnassigned(value, game))) return [];
  const isOpen = given.length > 0 && mayHaveOtherGlobals(game);
  return [cause(isOpen ? "callback-unknown" : "no-callback", last.at)];
}

const SET_ENABLED: ContactSwitch = {
  member: "setEnabled",
  contactOf: ({ params }) => params[2]?.name,
};

/** Box2D switches a contact on again at each step, so only preSolve can keep it off. */
function preSolveCauses(game: Game): WiringCause[] {
  const { callbacks } = worldOf(game.physics);
  const all = callbacks.flatMap(({ given }) => given);
  const found = callbacks.map(({ given: [, , callback = NIL], at }) =>
    isUnassigned(callback, game) ? [] : switchOffCauses({ callback, at }, all, SET_ENABLED, game),
  );
  const [first] = found.flat();
  if (!first) return [];
  const isSure = found.every(([each]) => each?.effect === "prevents");
  return [isSure ? first : commonCause("handler-may-refuse", first.at)];
}

/** Code that only updates things is not followed, so this goes by the names before `:update`. */
function stepCauses({ physics, text }: Game): WiringCause[] {
  const { madeAt } = worldOf(physics);
  if (!madeAt || !text.has(/\blove\.(update|draw)\b/)) return [];
  const captured = (pattern: RegExp) => text.search(pattern).map(({ groups }) => groups[1] ?? "");
  const worlds = new Set(["newWorld"]);
  for (const name of worlds)
    for (const alias of captured(new RegExp(`\\b(\\w+)\\s*=\\s*[\\w.]*\\b${name}\\b(?![:.])`)))
      worlds.add(alias);
  const isWorld = (name: string) => worlds.has(name) || /world|phys|^w$/i.test(name);
  const updated = captured(/(?<!\bfunction\s+[\w.]*)\b(\w+)(?:\(\)|\[[^\]]*\]+)?\s*:\s*update\b/);
  if ([...updated, ...captured(/\b(\w+)\.update\s*[(,]\s*[\w.]*\1\b/)].some(isWorld)) return [];
  if (text.has(/\.update\s*\(\s*[\w.]*[wW]orld/)) return [];
  const others = [/\bfunction\s+[\w.]*?(\w+)[:.]update\b/, /\b(\w+)\s*=\s*require\b/]
    .flatMap(captured)
    .map((name) => name.toLowerCase());
  const isSure = updated.every((name) => name === "self" || others.includes(name.toLowerCase()));
  return [cause(isSure ? "never-stepped" : "step-unknown", madeAt)];
}

function misplacedCauses({ a, b, wanted }: Question, { physics, text }: Game): WiringCause[] {
  return worldOf(physics).misplaced.flatMap(({ body, name, at, isCertain }) => {
    const party = [a, b].find(({ collider }) => collider.whole === body);
    if (!party) return [];
    const { variable } = party.collider.handle;
    return cause("called-on-body", at, {
      words: [name],
      edits: variable ? text.replace(at, new RegExp(`\\w+(?=:${name}\\b)`), variable) : [],
      ...(wanted && isCertain && { effect: "prevents" }),
    });
  });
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
    const { about, wanted } = question;
    const { contactFilterAt } = worldOf(game.physics);
    if (about === "hits") return [];
    return [
      ...misplacedCauses(question, game),
      ...(wanted ? stepCauses(game) : []),
      ...exclusionCauses(question),
      ...(about === "collide" ? preSolveCauses(game) : []),
      ...(wantsToHear(question) ? listenerCauses(question, game) : []),
      ...(contactFilterAt ? [commonCause("custom-filter", contactFilterAt)] : []),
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
