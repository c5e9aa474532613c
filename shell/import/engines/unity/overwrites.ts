// `JsonUtility.FromJsonOverwrite` and its like, which replace an object's saved values with a file's.
import { append } from "../../evaluator/code-index.js";
import { forgetFields } from "../../evaluator/effects.js";
import type { Call } from "../../evaluator/machine.js";
import type { Scope } from "../../evaluator/scope.js";
import {
  hasForm,
  isPrimitive,
  NIL,
  type Obj,
  optionsOf,
  type UnknownReason,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { lastName, pathOf, type TypeDecl, walk } from "../../syntax/ir.js";
import type { UnityProject } from "./project.js";

export const OVERWRITE_WORDS = "FromJsonOverwrite|PopulateObject";
const OVERWRITE = new RegExp(`^(${OVERWRITE_WORDS})$`);

/** What is taken to be overwritten where the class cannot be told. */
const USUAL_TARGET = "ScriptableObject";

/** The types that a class declares each name with. */
function declaredTypesIn({ members }: TypeDecl): Map<string, string[]> {
  const types = new Map<string, string[]>();
  walk(members, (node) => {
    const declared = node.kind === "let" ? [node] : "func" in node ? node.func.params : [];
    for (const each of declared)
      append(types, each.name, lastName(("itemType" in each && each.itemType) || each.type || ""));
    return true;
  });
  return types;
}

export class Overwrites {
  private classes: Map<string, UnknownReason> | undefined;

  constructor(private readonly project: UnityProject) {}

  call(call: Call): Value | undefined {
    if (!OVERWRITE.test(call.name)) return undefined;
    const reason = call.scope.reason("escapes", call.name, call);
    for (const target of optionsOf(call.args[1] ?? NIL))
      if (target.kind === "object") this.forget(target, reason, call.scope);
    return NIL;
  }

  /** A handler may overwrite an object before any other reads it, so its saved values never count. */
  afterLoading(object: Obj, scope: Scope): void {
    this.classes ??= this.overwrittenClasses();
    for (const { path } of this.classes.size > 0 ? object.lineage() : []) {
      const reason = this.classes.get(lastName(path));
      if (reason) this.forget(object, reason, scope);
    }
  }

  private overwrittenClasses(): Map<string, UnknownReason> {
    const { program, codeIndex } = this.project.physics.machine;
    const found = new Map<string, UnknownReason>();
    if (!OVERWRITE_WORDS.split("|").some((word) => codeIndex.isRelevantWord(word))) return found;
    const parts = [...program.types.values()].flat().flatMap(({ item }) => item.parts ?? []);
    for (const { type, scope } of parts)
      walk(type.members, (node) => {
        if (node.kind !== "call") return node.kind !== "type";
        const [name, target] = [lastName(pathOf(node.callee)), node.args[1]?.value];
        if (!target || !OVERWRITE.test(name)) return true;
        const types =
          target.kind === "self"
            ? [type.name]
            : declaredTypesIn(type).get(lastName(pathOf(target)));
        for (const each of types ?? [""])
          found.set(
            program.types.has(each) ? each : USUAL_TARGET,
            scope.reason("escapes", name, node),
          );
        return true;
      });
    return found;
  }

  /** The scene's objects that it refers to keep their values. */
  private forget(object: Obj, reason: UnknownReason, scope: Scope, seen = new Set<Obj>()): void {
    if (seen.has(object)) return;
    seen.add(object);
    const isData = hasForm(object as Value, "list", "struct");
    if (isData) forgetFields(object, reason, scope);
    for (const slot of object.fields.values()) {
      const { value, declaration } = slot;
      if (!value || !(isData || declaration?.exported)) continue;
      if (isPrimitive(value)) scope.machine.write(slot, unknown(reason));
      else if (hasForm(value, "list", "struct", "instance") && !this.project.nodeOf(value))
        this.forget(value, reason, scope, seen);
    }
  }
}
