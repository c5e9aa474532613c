// Arguments that are passed by name, with `*args` and `**kwargs`.
import { entriesOf, listOf } from "../../evaluator/lists.js";
import type { Arguments } from "../../evaluator/machine.js";
import {
  hasForm,
  Obj,
  reasonOf,
  type UnknownReason,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Expr, Param } from "../../syntax/ir.js";

interface Passed {
  value: Value;
  source: Expr | undefined;
}

interface Sorted {
  positional: Passed[];
  named: Map<string, Passed>;
  /** Set if a `**` may pass any keyword. */
  open: UnknownReason | undefined;
}

function sorted({ args, labels, sources, scope, line }: Arguments): Sorted {
  const result: Sorted = { positional: [], named: new Map(), open: undefined };
  args.forEach((value, i) => {
    const [label, source] = [labels[i], sources?.[i]];
    if (!label) result.positional.push({ value, source });
    else if (label !== "**") result.named.set(label, { value, source });
    else if (hasForm(value, "table") && !value.reason)
      for (const [key, item] of entriesOf(value, scope))
        result.named.set(key, { value: item, source });
    else result.open = reasonOf(value) ?? scope.reason("expression", "**", { line });
  });
  return result;
}

/** One argument for each parameter, or a hole. A parameter's label is `*`, `**`, or `=` for keyword-only. */
export function arrange(params: Pick<Param, "name" | "label">[], given: Arguments): Arguments {
  if (given.argumentsUnknown) return given;
  const { positional, named, open } = sorted(given);
  const passed = params.map(({ name, label }): Passed | undefined => {
    if (label === "*") {
      const rest = positional.splice(0);
      const list = listOf(
        rest.map(({ value }) => value),
        given.scope,
      );
      // A spread of unknown length was padded with unknown values.
      const last = rest.at(-1);
      const isPadded = last?.source?.kind === "unary" && rest.length >= 8;
      return {
        value: Object.assign(list, { reason: isPadded ? reasonOf(last.value) : undefined }),
        source: undefined,
      };
    }
    if (label === "**") {
      const table = Object.assign(new Obj("table"), { reason: open });
      for (const [key, { value }] of named) table.slot(key).value = value;
      return { value: table, source: undefined };
    }
    const next = label ? undefined : positional.shift();
    const keyword = named.get(name);
    named.delete(name);
    return keyword ?? next ?? (open && { value: unknown(open), source: undefined });
  });
  return {
    ...given,
    args: passed.map((each) => each?.value) as Value[],
    labels: [],
    sources: passed.map((each) => each?.source) as Expr[],
  };
}

/** What a call into a library passes for each of these parameters. */
export const argumentsNamed = (given: Arguments, ...names: string[]): (Value | undefined)[] =>
  given.argumentsUnknown
    ? names.map((name) => given.scope.unknown("parameter", name, given))
    : arrange(
        names.map((name) => ({ name })),
        given,
      ).args;
