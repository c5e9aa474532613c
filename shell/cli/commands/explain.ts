import type { Explanation, Operands } from "../../api/index.js";
import { type Command, type Context, Exit } from "../command.js";
import { blaming } from "../errors.js";
import { sceneAt } from "../game-files.js";
import { ENGINE, JSON_OUTPUT, TIME_LIMIT } from "../options.js";
import { type Cell, type Span, styled } from "../terminal.js";

/** What turns the operands of an AND into rows that a person can read. */
interface Legend {
  names: { a: string; b: string };
  categories: (string | null)[];
  bytes: number;
}

export const explain: Command = {
  name: "explain",
  operands: ["PATH", "A", "B"],
  options: [ENGINE, TIME_LIMIT, JSON_OUTPUT],
  summary: [
    "Work out one pair, or a query and a body, bit by bit",
    "逐位解释一对刚体，或一个查询与一个刚体",
  ],
  examples: ["explain scene.json box2 box3", "explain scene.json box2 box3 --engine spritekit"],

  async run(context, path, first, second) {
    const { name, scene, text, nameOf } = await sceneAt(context, path);
    const [a, b] = [nameOf(first), nameOf(second)];
    const explanation = blaming(name, () => context.lab.explain(text, a, b), { showPath: false });
    if (context.flags.has(JSON_OUTPUT)) {
      context.out.json(explanation);
    } else {
      const bytes = bytesToShow(explanation);
      // In the reasons for a query, it is always the first.
      const names = scene.queries?.some((query) => query.name === b) ? { a: b, b: a } : { a, b };
      show(context, explanation, { names, categories: scene.categories ?? [], bytes });
    }
    return Exit.fine;
  },
};

function show({ out }: Context, { summary, reasons, caveat }: Explanation, legend: Legend): void {
  out.line(styled("bold", summary));
  for (const { open, text, operands } of reasons) {
    out.line();
    out.line(open ? styled("green", "✓") : styled("red", "✗"), " ", text);
    const rows = operands.flatMap((each) => [[], ...rowsOf(each, legend)]);
    out.table(rows.slice(1), "    ");
  }
  if (caveat) {
    out.line();
    out.line(styled("dim", caveat));
  }
}

function rowsOf(operands: Operands, { names, categories, bytes }: Legend): Cell[][] {
  const { maskOf, maskField, mask, categoryOf, categoryField, category, result } = operands;
  const row = (label: string, value: number): Cell[] => [
    label,
    binary(value, result, bytes),
    `0x${digitsOf(value, 16, 2 * bytes)}`,
    styled("dim", categories.filter((name, bit) => name && (value >>> bit) & 1).join(", ")),
  ];
  return [
    row(`  ${names[maskOf]} ${maskField}`, mask),
    row(`& ${names[categoryOf]} ${categoryField}`, category),
    row("=", result),
  ];
}

/** In groups of eight, with the bits that survive the AND picked out. */
function binary(value: number, survivors: number, bytes: number): Span[] {
  return [...digitsOf(value, 2, 8 * bytes)].flatMap((digit, i, { length }) => {
    const survives = (survivors >>> (length - 1 - i)) & 1;
    const span = digit === "0" ? styled("dim", digit) : styled(survives ? "green" : "bold", digit);
    return i > 0 && i % 8 === 0 ? [" ", span] : [span];
  });
}

function digitsOf(value: number, radix: number, count: number): string {
  return value.toString(radix).toUpperCase().padStart(count, "0");
}

/** As few as show every set bit, and the same in all rows. */
function bytesToShow({ reasons }: Explanation): number {
  const operands = reasons.flatMap((reason) => reason.operands);
  const used = operands.reduce((bits, { mask, category }) => bits | mask | category, 1);
  return 4 - Math.floor(Math.clz32(used) / 8);
}
