// From an examination to the lines that may be to blame, the likeliest first.
import type { Explanation, Field, Reason, Repair } from "../api/index.js";
import type { Spelling } from "../import/physics/wiring.js";
import { say } from "../text/language.js";
import { bitsOf } from "../text/values.js";
import { type Examination, type Obstacle, wishOf } from "./examine.js";
import { awake } from "./states.js";
import { entriesOf, only, type Subject } from "./subject.js";

export interface Lead {
  code: string;
  message: string;
  /** The ways to mend it, the best first. The first says where it is, even if it has no edits. */
  spellings: [Spelling, ...Spelling[]];
  advice?: string | undefined;
  /** The kinds that it sets out to change. */
  targets: string[];
  isOdd?: boolean;
  /** It is only a guess, unless its edits meet the wish. */
  needsProof?: boolean;
}

/** The importer's hints that say why a value is not what its author meant, and how to mend some. */
const SLIPS: Record<string, RegExp | undefined> = {
  "logical-operator": /\|\||&&|\b(or|and)\b/,
  "empty-and": /(?<![&(,=]\s*)&(?![&=]|\s*~)/,
  carry: /\+(?![+=])/,
  "part-filter": undefined,
  "partial-filter": undefined,
  "no-shape": undefined,
  "no-such-layer": undefined,
  "category-range": undefined,
  truncated: undefined,
};

const fromObstacle = ({ code, message, at, span, edits = [], effect }: Obstacle): Lead => ({
  code,
  message,
  spellings: [{ at, span: span ?? edits[0]?.span, edits }],
  targets: [],
  needsProof: effect === "may-explain",
});

function slipsOf({ result, text }: Subject, { aim: { a, b } }: Examination): Lead[] {
  const isNear = (path: string) => [a, b].some((name) => result.sources[name]?.path === path);
  return result.hints.flatMap(({ code, message, path, line, body }): Lead[] => {
    const at = { path, line };
    if (code === "too-early" && isNear(path)) {
      // The statement belongs below the one that makes the body.
      const spellings = [a, b].flatMap((name) => {
        const made = result.sources[name];
        return made?.path === path && made.line > line
          ? { at, edits: [...text.insertAfter(made, text.line(at).trim()), ...text.removeLine(at)] }
          : [];
      });
      const [first, ...rest] = spellings;
      return first
        ? [{ code, message, spellings: [first, ...rest], targets: [a, b], needsProof: true }]
        : [];
    }
    if (!Object.hasOwn(SLIPS, code) || (body !== a && body !== b)) return [];
    const operator = SLIPS[code];
    const edits = operator
      ? text.search(operator, text.statementAt(at)).map(({ span }) => ({ span: span(), text: "|" }))
      : [];
    return [
      {
        code,
        message,
        spellings: [{ at, span: edits[0]?.span, edits }],
        targets: [a, b],
        needsProof: !!operator,
      },
    ];
  });
}

/** The checks that go against the wish, and of those the ones that read the edited field if any do. */
function reasonsAgainst({ explanation, left }: Examination, field: string): Reason[] {
  const { aAffected, bAffected, notifies } = explanation as Explanation;
  const fails = (wished: boolean | string | undefined, does: boolean) =>
    wished !== undefined && wished !== does;
  const parts = [
    ["response", left.collide, fails(left.collide, aAffected || bAffected)],
    ["notification", left.notify, fails(left.notify, notifies)],
    ["any", left.hits, left.hits !== undefined],
  ] as const;
  const against = explanation.reasons.filter(({ aspect, open }) =>
    parts.some(
      ([part, wished, isFailing]) =>
        isFailing && open === !wished && (part === "any" || aspect === part || aspect === "both"),
    ),
  );
  const reading = against.filter(({ operands }) =>
    operands.some(({ maskField, categoryField }) => maskField === field || categoryField === field),
  );
  return reading.length > 0 ? reading : against;
}

function oddness(
  subject: Subject,
  { edits: [edit], mendsOddValue }: Repair,
): { code: string; message: string } | undefined {
  if (!edit || !mendsOddValue || typeof edit.from !== "number") return undefined;
  const { body, field, from } = edit;
  const [to, sayIt] = [
    Number(edit.to),
    (english: string, chinese: string) => say(subject.language, [english, chinese]),
  ];
  if (field === "category" && bitsOf(from).length > 1 && from < 256) {
    const parts = bitsOf(from)
      .map((bit) => 2 ** bit)
      .join(" + ");
    return {
      code: "counting-number",
      message: sayIt(
        `${body}'s category ${from} is not a single bit: it is ${parts}.`,
        `${body} 的类别 ${from} 不是单独的一位：它是 ${parts}。`,
      ),
    };
  }
  if (field === "category" || from === 0 || from > 32 || (from & to) !== 0) return undefined;
  return {
    code: "layer-number",
    message: sayIt(
      `${from} is the number of a layer, but a mask takes its value, ${to}.`,
      `${from} 是层的编号，而掩码需要的是它的值 ${to}。`,
    ),
  };
}

const MOST_TERMS = 3;

function adviceFor(subject: Subject, { edits, steps }: Repair): string {
  const { lab, scene } = subject;
  const engine = lab.engines.find(({ id }) => id === scene.engine);
  return steps
    .map(({ message, edits: [first = 0] }) => {
      const { body, query, field, from, to } = edits[first] as Repair["edits"][number];
      const name = (query ? engine?.query.fieldNames : engine?.fieldNames)?.[field as "category"];
      // A row of a matrix and a list of what to ignore are not written as a value, and nor is a type.
      const isValue =
        name &&
        /^[\w.]+$/.test(name) &&
        typeof to === "number" &&
        (query || !(engine?.layered || engine?.maskListsIgnored));
      if (!isValue) return message;
      const whole = subject.write(field, to);
      // In a long list of constants, the one that is new would be lost.
      const isAddition = whole.split("|").length > MOST_TERMS && (Number(from) & ~to) === 0;
      return isAddition
        ? `${body}: ${name} |= ${subject.write(field, (to & ~Number(from)) >>> 0)}`
        : `${body}: ${name} = ${whole}`;
    })
    .join("; ");
}

/** It makes a body pass for a second kind, which spares other pairs but muddles the game's categories. */
const borrowsCategory = ({ edits, mendsOddValue }: Repair) =>
  !mendsOddValue &&
  edits.some(
    ({ field, from, to }) =>
      field === "category" && from !== 0 && (Number(from) & ~Number(to)) === 0,
  );

function repairsOf(subject: Subject, examination: Examination, locked: readonly string[]): Lead[] {
  const { lab, scene } = subject;
  const { a, b } = examination.aim;
  // A cell of a layer matrix shows in the masks of every body on its two layers.
  const others = lab.engines.find(({ id }) => id === scene.engine)?.layered
    ? []
    : entriesOf(scene).flatMap(({ name }) => (name === a || name === b ? [] : name));
  const expect = [wishOf(examination.left)];
  const best = lab.fix({ ...awake(subject), expect }, { lock: [...others, ...locked] });
  if (!best.ok) {
    const { at } = subject.trailOf(a, "category");
    return [
      {
        code: best.reason,
        message: `${best.message} ${best.workaround}`,
        spellings: [{ at, edits: [] }],
        targets: [],
      },
    ];
  }
  const editsAsMuch = ({ edits }: Repair) =>
    best.edits.every(({ body, field }) => edits.some((e) => e.body === body && e.field === field));
  const nextBest = best.alternatives.filter((repair) => !editsAsMuch(repair));
  // With no other pair to spare, the core edits the masks, as the game's author would.
  const lock = locked.filter((name) => name === a || name === b);
  const plain = borrowsCategory(best)
    ? lab.fix({ ...only(awake(subject), a, b), expect }, { lock })
    : undefined;
  const repairs = [best, ...nextBest];
  if (plain?.ok && !borrowsCategory(plain)) repairs.unshift(plain);
  const sound = repairs.filter((repair) => !borrowsCategory(repair));
  return (sound.length > 0 ? sound : repairs).flatMap((repair): Lead[] => {
    const [edit] = repair.edits;
    if (!edit) return [];
    const { at, spans } = subject.trailOf(edit.body, edit.field);
    const [first = { at, span: spans[0], edits: [] }, ...rest] = subject.spell(repair);
    const reasons = reasonsAgainst(examination, edit.field);
    const odd = oddness(subject, repair);
    const sentences = [
      odd?.message,
      ...reasons.map(({ text }) => text),
      ...repair.changes.map(({ message }) => message),
    ];
    return [
      {
        code: odd?.code ?? reasons[0]?.code ?? "masks",
        message:
          sentences.filter(Boolean).join(subject.language === "en" ? " " : "") ||
          examination.explanation.summary,
        spellings: [first, ...rest],
        advice: adviceFor(subject, repair),
        targets: repair.edits.map(({ body }) => body),
        isOdd: repair.mendsOddValue,
      },
    ];
  });
}

function unknownsOf(subject: Subject, { aim: { a, b } }: Examination): Lead[] {
  return entriesOf(subject.scene)
    .filter(({ name }) => name === a || name === b)
    .flatMap(({ name, unknown = [] }) =>
      unknown.map((field): Lead => {
        const known = subject.result.unknown.find(
          (each) => each.body === name && each.field === field,
        );
        const lead = say(subject.language, [
          `${name}.${field} is not known. `,
          `${name}.${field} 未知。`,
        ]);
        const at = known ?? subject.trailOf(name, field as Field).at;
        return {
          code: "unknown-field",
          message: (lead + (known?.reason ?? "")).trim(),
          spellings: [{ at, edits: [] }],
          targets: [],
        };
      }),
    );
}

export function leadsOf(
  subject: Subject,
  examination: Examination,
  locked: readonly string[] = [],
): Lead[] {
  const { met, byMasks, obstacles } = examination;
  if (met) return [];
  const having = (...effects: Obstacle["effect"][]) =>
    obstacles.filter(({ effect }) => effects.includes(effect)).map(fromObstacle);
  return [
    ...having("prevents"),
    ...(byMasks
      ? []
      : [...having("explains"), ...slipsOf(subject, examination), ...having("may-explain")]),
    ...(byMasks === false ? repairsOf(subject, examination, locked) : []),
    ...(byMasks === null ? unknownsOf(subject, examination) : []),
    ...(met === null ? having("may-prevent", "unseen") : []),
  ];
}
