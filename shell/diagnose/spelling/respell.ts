// Edits the expression that gave a field its value, in any language. Each result is only a proposal,
// which counts once the edited text has been imported.
import { trailOf } from "../../import/evaluator/origins.js";
import { isPrimitive, type Origin, type Primitive } from "../../import/evaluator/values.js";
import type { GameText } from "../../import/physics/game-text.js";
import type { FieldChange, Game, Spelling } from "../../import/physics/wiring.js";
import { isMask } from "../../import/report/fields.js";
import type { Span } from "../../import/syntax/ir.js";
import { bitsOf } from "../../text/values.js";
import type { Constants } from "./constants.js";

type Step = Origin & { span: Span };

/** How many lines below its statement's first an argument may stand. */
const LONGEST_STATEMENT = 12;
const LITERAL = /^-?(0x|0b)?([\da-f_]+?)(u?l{0,2})$/i;
const SEPARATOR = /^\s*[|+,]\s*$/;
const OPPOSITES = [
  ["true", "false"],
  ["True", "False"],
  ["YES", "NO"],
  ["1", "0"],
];

const isLiteral = (written: string) => /^-?\d/.test(written) && LITERAL.test(written);

function replacing(text: GameText, span: Span, written: string, blamed = span): Spelling {
  const { path, line } = text.placeOf(blamed);
  return { at: { path, line }, span: blamed, edits: [{ span, text: written }] };
}

/** A number in the notation of the one that it replaces. */
function numberLike(model: string, value: number): string {
  const shift = /^(.*<<\s*)\d+(\s*\)?)$/.exec(model);
  const [bit, second] = bitsOf(value);
  if (shift && bit !== undefined && second === undefined) return `${shift[1]}${bit}${shift[2]}`;
  const [, prefix = "", digits = "", suffix = ""] = (isLiteral(model) && LITERAL.exec(model)) || [];
  if (!prefix) return `${model.startsWith("-") ? value | 0 : value}${suffix}`;
  const written = value
    .toString(/x/i.test(prefix) ? 16 : 2)
    .padStart(digits.replaceAll("_", "").length, "0");
  return prefix + (/[a-f]/.test(digits) ? written : written.toUpperCase()) + suffix;
}

/** The things that were ORed or added, left to right, as far as the source spells them out. */
function termsOf(value: Primitive): { bits: number; span: Span }[] {
  const [step] = trailOf(value);
  if (step?.operands && /^[|+]$/.test(step.op ?? "")) return step.operands.flatMap(termsOf);
  return step?.span
    ? [
        {
          bits: Number(BigInt.asUintN(32, BigInt(Math.trunc(Number(value.value)) || 0))),
          span: step.span,
        },
      ]
    : [];
}

class MaskSpeller {
  readonly #added: number;
  readonly #removed: number;

  constructor(
    private readonly from: number,
    private readonly to: number,
    private readonly text: GameText,
    private readonly constants: Constants,
  ) {
    this.#added = (to & ~from) >>> 0;
    this.#removed = (from & ~to) >>> 0;
  }

  /** Adds a term to a list of them, or takes one out. */
  inTerms({ operands = [], op }: Origin): Spelling[] {
    const { text } = this;
    const terms = /^[|+]$/.test(op ?? "") ? operands.flatMap(termsOf) : [];
    const [previous, last] = [terms.at(-2), terms.at(-1)];
    if (!last || (this.#added && this.#removed)) return [];
    const between = (left: Span | undefined, right: Span | undefined) =>
      left && right?.path === left.path && left.end < right.start
        ? SEPARATOR.exec(text.textOf({ ...left, start: left.end, end: right.start }))?.[0]
        : undefined;
    if (this.#added) {
      const model = text.textOf(last.span);
      const separator =
        between(previous?.span, last.span) ??
        (/\[\s*$/.test(text.before(last.span)) ? ", " : " | ");
      const names = this.constants.referencesTo(this.#added, model) ?? [
        numberLike(model, this.#added),
      ];
      const first = terms.findLast((term, i) => !between(terms[i - 1]?.span, term.span)) ?? last;
      return [
        replacing(text, { ...last.span, start: last.span.end }, separator + names.join(separator), {
          ...last.span,
          start: first.span.start,
        }),
      ];
    }
    const index = terms.findIndex(({ bits }) => bits === this.#removed);
    const [before, span, after] = [-1, 0, 1].map((shift) => terms[index + shift]?.span);
    if (index < 0 || !span) return [];
    if (before && between(before, span))
      return [replacing(text, { ...span, start: before.end }, "", span)];
    return after && between(span, after)
      ? [replacing(text, { ...span, end: after.start }, "", span)]
      : [];
  }

  /** Rewrites one expression as a whole. */
  at({ span, expr }: Step, isCategory: boolean): Spelling[] {
    const { text, constants, from, to } = this;
    const old = text.textOf(span);
    // A statement such as `mask &= ~WALL` cannot be replaced by a value.
    if (expr?.kind === "assign") {
      const { path, line } = text.placeOf(span);
      return [{ at: { path, line }, span, edits: text.removeStatement(span) }];
    }
    // A file that is not code has only numbers.
    const named = (mask: number) =>
      expr ? constants.referencesTo(mask, old)?.join(" | ") : undefined;
    const operand = (mask: number) => named(mask) ?? numberLike("", mask);
    const isCompound = expr?.kind === "choice" || expr?.kind === "binary";
    const ways: (string | undefined)[] = [];
    if (isLiteral(old)) ways.push(from === 0 ? named(to) : undefined, numberLike(old, to));
    else if (isCategory || from === 0 || (from & to) === 0)
      ways.push(named(to), numberLike(old, to));
    else if (!this.#removed) {
      const isLoose = isCompound && !("op" in expr && /^(\||<<)$/.test(expr.op));
      ways.push(`${isLoose ? `(${old})` : old} | ${operand(this.#added)}`, numberLike("", to));
    } else if (!this.#added) {
      const bits = operand(this.#removed);
      ways.push(
        named(to),
        `${isCompound ? `(${old})` : old} & ~${bits.includes(" ") ? `(${bits})` : bits}`,
      );
    } else ways.push(named(to), numberLike("", to));
    return ways.flatMap((written) =>
      written && written !== old ? replacing(text, span, written) : [],
    );
  }
}

function respellMask(
  change: FieldChange,
  value: Primitive,
  { text }: Game,
  constants: Constants,
): Spelling[] {
  const [from, to] = [Number(change.from), Number(change.to)];
  const speller = new MaskSpeller(from, to, text, constants);
  const trail = trailOf(value);
  const steps = trail.filter((step): step is Step => !!step.span);
  const isWhereSet = ({ span }: Step) => {
    const { path, line } = text.placeOf(span);
    return (
      path === value.at?.path && line >= value.at.line && line <= value.at.line + LONGEST_STATEMENT
    );
  };
  const [use, definition] = [steps.findLast(isWhereSet) ?? steps[0], steps.at(-1)];
  const isCategory = change.field === "category";
  // A constant for one bit or for all is right in itself. One for a few is where the value is written.
  const count = bitsOf(from).length;
  const isDefinitionWrong = definition !== use && count > 1 && count < 12;
  const atDefinition = definition && isDefinitionWrong ? speller.at(definition, isCategory) : [];
  return [
    ...(isCategory ? [] : speller.inTerms(trail.at(-1) ?? {})),
    // A constant cannot be defined as itself.
    ...(isCategory ? atDefinition.slice(-1) : atDefinition),
    ...(use ? speller.at(use, isCategory) : []),
  ];
}

/** The other value of a switch, or another type in the same style: `b2_staticBody`, `StaticBody`. */
function otherWord(old: string, { field, to }: FieldChange): string | undefined {
  const opposite = OPPOSITES.find((pair) => pair.includes(old))?.find((word) => word !== old);
  if (field === "group" || field === "priority") return isLiteral(old) ? String(to) : undefined;
  if (opposite || field !== "type") return opposite;
  const type = String(to);
  const written = old.replace(/static|kinematic|dynamic/i, (word) =>
    word === word.toUpperCase()
      ? type.toUpperCase()
      : /^[A-Z]/.test(word)
        ? type.charAt(0).toUpperCase() + type.slice(1)
        : type,
  );
  return written === old ? undefined : written;
}

export function respell(change: FieldChange, game: Game, constants: Constants): Spelling[] {
  const value = game.physics.initial(change.party.collider, change.field);
  if (!isPrimitive(value) || value.isDefault) return [];
  if (isMask(change.field)) return respellMask(change, value, game, constants);
  return trailOf(value).flatMap(({ span, expr }) => {
    const written = span && expr?.kind !== "assign" && otherWord(game.text.textOf(span), change);
    return span && written ? replacing(game.text, span, written) : [];
  });
}
