// A `goto` is lowered as a `break` with a label. This arranges statements so that it means that.
import * as ir from "./build.js";
import { type Stmt, walk } from "./ir.js";

/** The place that a `goto` leads to. */
export const gotoLabel = (label: string): Stmt => ({ kind: "labeled", label, body: [] });

function jumpsTo(label: string, statements: Stmt[]): boolean {
  let found = false;
  walk(statements, (node) => {
    found ||= node.kind === "break" && node.label === label;
    return !found;
  });
  return found;
}

/** A jump forward leaves all that precedes its label. A jump back repeats all that follows. */
export function withGotos(statements: Stmt[]): Stmt[] {
  const at = statements.findLastIndex((stmt) => stmt.kind === "labeled" && stmt.body.length === 0);
  const mark = statements[at];
  if (mark?.kind !== "labeled") return statements;
  const { label } = mark;
  const before = statements.slice(0, at);
  let after = statements.slice(at + 1);
  if (jumpsTo(label, after)) {
    const done = `%${label}`;
    const pass: Stmt = { ...mark, body: [...after, { kind: "break", line: 0, label: done }] };
    const repeat = { ...ir.loop(ir.bool({ line: 1 }, true), [pass], []), hidden: true };
    after = [{ kind: "labeled", label: done, body: [repeat] }];
  }
  return jumpsTo(label, before)
    ? [{ ...mark, body: withGotos(before) }, ...after]
    : withGotos([...before, ...after]);
}
