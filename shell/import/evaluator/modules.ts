// Running a file's top level, and importing it.
import { Join } from "./journal.js";
import { getMember } from "./members.js";
import type { Scope } from "./scope.js";
import { execute } from "./statements.js";
import { hasForm, NIL, Obj, Slot, unknown, type Value } from "./values.js";
import { force, read } from "./variables.js";

/** Runs a file once, and gives what importing it gives. */
export function runFile(scope: Scope): Value {
  const { machine, unit, variables } = scope;
  const known = machine.program.exports.get(scope);
  if (known) return known;
  const namespace = new Obj("module", unit.path);
  namespace.scope = scope;
  machine.program.exports.set(scope, namespace);

  const [module, exports] = [new Obj("table"), new Obj("table")];
  module.slot("exports").value = exports;
  if (scope.dialect.numbers === "script") {
    if (!variables.has("module")) variables.set("module", new Slot(module));
    if (!variables.has("exports")) variables.set("exports", new Slot(exports));
  }

  // A file is run once, wherever it is first needed, and nothing that it does is undone.
  const returned = machine.apart(() => {
    const exit = new Join(machine.journal);
    const func = { name: "", line: 1, params: [], body: unit.body };
    scope.frame = {
      func,
      self: undefined,
      caller: undefined,
      at: scope.place(func),
      word: undefined,
      exit,
    };
    machine.frame = scope.frame;
    if (execute(unit.body, scope)) exit.arrive();
    return exit.close() ?? NIL;
  });

  const assigned = module.fields.get("exports")?.value ?? exports;
  const script = unit.language === "gdscript" ? variables.get("default") : undefined;
  let result: Value = namespace;
  if (unit.language === "lua") result = returned;
  else if (script) result = force(script, scope);
  else if (assigned !== exports || exports.fields.size > 0) result = assigned;
  machine.program.exports.set(scope, result);
  return result;
}

export function importFile(reference: string, scope: Scope, line: number): Value {
  const { program, host } = scope.machine;
  const isPackage = scope.dialect.numbers === "script" && /^[\w-]+$/.test(reference);
  const file =
    isPackage && /matter|planck|phaser/i.test(reference)
      ? undefined
      : program.fileAt(reference, scope.unit.path);
  if (file) return runFile(file);
  return (
    host.resource(reference, scope) ??
    unknown(scope.doubt("undeclared", reference, { line }), reference.replace(/^.*\//, ""))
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
