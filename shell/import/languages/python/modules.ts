// Python's imports.
import { getMember } from "../../evaluator/members.js";
import { runFile } from "../../evaluator/modules.js";
import type { Scope } from "../../evaluator/scope.js";
import type { BuiltIn } from "../../evaluator/semantics.js";
import {
  hasForm,
  NIL,
  reasonOf,
  Slot,
  string,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";

function fileOf(path: string, { machine: { program, framework }, unit }: Scope): Scope | undefined {
  if (framework.packages?.test(path)) return undefined;
  const inside = `${path.replace(/\/$/, "")}/__init__`;
  const isExact = (file: Scope | undefined, ending: string) =>
    file?.unit.path.replace(/\.\w+$/, "").endsWith(ending.replace(/^.*\//, "")) ? file : undefined;
  return (
    isExact(program.fileAt(inside, unit.path), inside) ??
    (path.endsWith("/") ? undefined : isExact(program.fileAt(path, unit.path), path))
  );
}

export const importModule: BuiltIn = (call) => {
  const path = textOf(call.args[0]) ?? "";
  const file = fileOf(path, call.scope);
  const name = path.replace(/^[./]+/, "").replaceAll("/", ".");
  return file ? runFile(file) : unknown(call.scope.reason("undeclared", name, call), name);
};

/** `from module import name`, where the name may be a module too. */
export const importName: BuiltIn = ({ args: [module = NIL, name, path], scope, line }) => {
  const member = getMember(module, textOf(name) ?? "", scope, line);
  const file = hasForm(member, "unknown") ? fileOf(textOf(path) ?? "", scope) : undefined;
  return file ? runFile(file) : member;
};

export const importAll: BuiltIn = ({ args: [module], scope, line }) => {
  if (module?.kind !== "object") return NIL;
  const { variables } = scope.file;
  for (const name of module.scope?.variables.keys() ?? []) {
    const value = /^[_%]/.test(name) ? undefined : getMember(module, name, scope, line);
    if (!value || reasonOf(value)?.code === "unset") continue;
    const slot = variables.get(name) ?? new Slot(undefined);
    variables.set(name, slot);
    scope.machine.write(slot, value);
  }
  return NIL;
};

/** `__name__`: a file that no other imports is the one that is run. */
export function moduleName({ machine: { program }, unit }: Scope): Value {
  const isImported = [...program.files.keys()].some(
    (other) => other !== unit.path && program.includedBy(other).has(unit.path),
  );
  return string(isImported ? unit.path : "__main__");
}
