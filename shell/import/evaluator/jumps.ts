// Leaving a statement early: `break`, `continue`, `return` and exceptions.
// Each function here returns whether the path goes on to the next statement.
import { noteUnseen } from "./effects.js";
import { evaluate } from "./expressions.js";
import { Join } from "./journal.js";
import type { Catcher } from "./machine.js";
import type { Cleanup, JumpTarget, Scope } from "./scope.js";
import { execute, forkPaths, type Of } from "./statements.js";
import { isPrimitive, merge, Slot, tick, unknown } from "./values.js";

/** Runs the cleanups on the way out to where `last` is the next. False if one of them leaves. */
function cleanUp({ cleanup: first }: Scope, last?: Cleanup): boolean {
  for (let next = first; next && next !== last; next = next.scope.cleanup)
    if (!execute(next.body, next.scope.child())) return false;
  return true;
}

function targetOf({ kind, label }: Of<"break" | "continue">, scope: Scope): JumpTarget | undefined {
  let loop: JumpTarget | undefined;
  for (let at = scope.target; at; at = at.outside.target) {
    if (at.next) loop = at;
    if (label) {
      if (at.label === label) return kind === "break" ? at : loop;
    } else if (!at.isHidden && (at.next || kind === "break")) return at;
  }
  return undefined;
}

export function jump(stmt: Of<"break" | "continue">, scope: Scope): boolean {
  const target = targetOf(stmt, scope);
  if (target) {
    if (cleanUp(scope, target.outside.cleanup))
      (stmt.kind === "break" ? target.exit : target.next)?.arrive();
  } else if (stmt.label) {
    // A jump into a block is not followed, so nothing that this entry point does is certain.
    const { machine, frame } = scope;
    const reason = scope.reason("unmodelled", stmt.label, stmt);
    if (!frame || machine.codeIndex.isRelevant(frame.home ?? scope.unit)) {
      machine.doubt = reason;
      machine.noteGap(reason);
    }
    noteUnseen(frame?.func.name ?? "*", scope);
    frame?.exit.arrive(unknown(reason));
    return false;
  }
  return !target;
}

export function labeled({ label, body }: Of<"labeled">, scope: Scope): boolean {
  const { target } = scope;
  const exit = new Join(scope.machine.journal);
  scope.target = { exit, label, isHidden: true, outside: scope.child() };
  if (execute(body, scope)) exit.arrive();
  scope.target = target;
  return !!exit.close();
}

export function leave({ value }: Of<"return">, scope: Scope): boolean {
  const { frame, machine } = scope;
  // The object of an initializer that fails is never used, so that path need not be kept.
  const fails = value?.kind === "nil" || (value?.kind === "boolean" && !value.value);
  const isInitializer = /^(init|create|make|spawn|build|setup)/i.test(frame?.func.name ?? "");
  if (fails && isInitializer && machine.journal.conditions.length > (frame?.depth ?? 0))
    return false;
  const result = value && evaluate(value, scope);
  if (cleanUp(scope)) frame?.exit.arrive(result);
  return false;
}

/** A path that throws, with nothing to catch it, is taken not to happen. */
export function raise({ value }: Of<"throw">, scope: Scope): boolean {
  const { catcher } = scope.machine;
  if (value) evaluate(value, scope);
  if (!catcher) return false;
  // The cleanups of the functions in between are not followed.
  if (catcher.scope.frame !== scope.frame) catcher.mayThrow = true;
  if (cleanUp(scope, catcher.scope.cleanup)) catcher.thrown.arrive();
  return false;
}

function caught({ body, handlers, line }: Of<"try">, scope: Scope): boolean {
  const { machine } = scope;
  const { journal, catcher: outer } = machine;
  const reason = scope.reason("branch", "try", { line });
  const catcher: Catcher = { thrown: new Join(journal), scope, mayThrow: false };
  const since = tick();
  let written: [Slot, Slot["value"]][] = [];
  const attempt = () => {
    const { mark } = journal;
    machine.catcher = catcher;
    const goesOn = execute(body, scope.child());
    machine.catcher = outer;
    written = [...journal.originals(mark).keys()].map((slot) => [slot, slot.value]);
    return goesOn;
  };
  const recover = () => {
    if (!catcher.thrown.close(true) && !catcher.mayThrow) return false;
    // Unseen code may have thrown at any point of the attempt.
    for (const [slot, value] of catcher.mayThrow ? written : []) {
      if (slot.createdAt < since)
        journal.write(
          slot,
          value && isPrimitive(value) ? unknown(reason) : merge([slot.value, value], reason, since),
        );
    }
    if (outer) outer.mayThrow = true;
    const paths = handlers.map(({ name, body }) => () => {
      const inner = scope.child();
      if (name) inner.variables.set(name, new Slot(unknown(reason)));
      return execute(body, inner);
    });
    return forkPaths(reason, paths, scope);
  };
  return forkPaths(reason, [attempt, recover], scope);
}

export function guarded(stmt: Of<"try">, outer: Scope): boolean {
  const { body, handlers, cleanup } = stmt;
  const scope = outer.child();
  if (cleanup.length > 0) scope.cleanup = { body: cleanup, scope: outer };
  const goesOn = handlers.length > 0 ? caught(stmt, scope) : execute(body, scope);
  return goesOn && execute(cleanup, outer.child());
}
