// Running a file's top level, and importing it.
import { Join } from "./journal.js";
import { getMember } from "./members.js";
import type { Scope } from "./scope.js";
import { executeAll } from "./statements.js";
import { hasForm, NIL, Obj, unknown, type Value } from "./values.js";
import { read } from "./variables.js";

/** Runs a file once, and gives what importing it gives. */
export function runFile(scope: Scope): Value {
  const { machine, unit } = scope;
  const known = machine.program.exports.get(scope);
  if (known) return known;
  const namespace = new Obj("module", unit.path);
  namespace.scope = scope;
  machine.program.exports.set(scope, namespace);

  // A file is run once, wherever it is first needed, and nothing that it does is undone.
  const run = () =>
    machine.inIsolation(() => {
      const exit = new Join(machine.journal);
      const func = { name: "", line: 1, params: [], body: unit.body };
      scope.frame = {
        func,
        self: undefined,
        caller: undefined,
        at: scope.place(func),
        word: undefined,
        exit,
        depth: 0,
      };
      machine.frame = scope.frame;
      if (executeAll(unit.body, scope)) exit.arrive();
      return exit.close() ?? NIL;
    });

  const { module } = scope.builtIns;
  if (!module) run();
  const result = module?.(scope, run) ?? namespace;
  machine.program.exports.set(scope, result);
  return result;
}

export function importFile(reference: string, scope: Scope, line: number): Value {
  const { program, host, framework } = scope.machine;
  const isEngine = /^[\w-]+$/.test(reference) && framework.packages?.test(reference);
  const file = isEngine ? undefined : program.fileAt(reference, scope.unit.path);
  if (file) return runFile(file);
  return (
    host.resource(reference, scope) ??
    unknown(scope.reason("undeclared", reference, { line }), reference.replace(/^.*\//, ""))
  );
}

export function moduleMember(
  module: Obj,
  name: string,
  scope: Scope,
  line: number,
  seen = new Set<Obj>(),
): Value {
  const slot = module.scope?.variables.get(name);
  if (slot) return read(slot, name, undefined, module.scope ?? scope);
  seen.add(module);
  // `export * from` makes the other module a base of this one.
  for (const base of module.protos.filter((other) => !seen.has(other))) {
    const value = base.scope
      ? moduleMember(base, name, scope, line, seen)
      : getMember(base, name, scope, line);
    if (!hasForm(value, "unknown") && value.kind !== "nil") return value;
  }
  return scope.unknown("undeclared", name, { line });
}
