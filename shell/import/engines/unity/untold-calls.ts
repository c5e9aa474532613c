// Calls of a script's method on an object that cannot be told, such as `other.GetComponent<Door>().Open()`.
import { invoke } from "../../evaluator/calls.js";
import { runEntryPoint } from "../../evaluator/entry-points.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, type Obj, type Value } from "../../evaluator/values.js";
import { wordsIn } from "../../syntax/ir.js";
import type { UnityProject } from "./project.js";

const SWITCH = /^(SetActive|enabled|simulated)$/;
const MOST_SCRIPTS = 200;

export class UntoldCalls {
  /** The first call of each method. */
  private readonly calls = new Map<string, [klass: Obj, call: Call]>();

  constructor(private readonly project: UnityProject) {}

  /** The evaluator goes by the method's name, which must not bring to life a script that is on no object. */
  note(call: Call): Value | undefined {
    const { name, receiver, scope } = call;
    const owners = hasForm(receiver, "unknown") && scope.machine.program.typesWith.get(name);
    if (!owners) return undefined;
    const [klass, ...others] = new Set(owners);
    if (klass && others.length === 0 && !this.calls.has(name)) this.calls.set(name, [klass, call]);
    const isUnused = owners.every((each) => this.project.unusedScripts.includes(each));
    return isUnused ? scope.unknown("call", name, call) : undefined;
  }

  /** It tries only the class's first object, but what the others would switch on may be on too. */
  runOnOthers(): void {
    const { instances, methodsRun } = this.project.physics.machine;
    for (const [name, [klass, call]] of [...this.calls]) {
      const method = klass.fields.get(name)?.value;
      const [closure] = hasForm(method, "function") ? (method.closures ?? []) : [];
      if (!closure || !wordsIn(closure.func.body).some((word) => SWITCH.test(word))) continue;
      for (const script of instances.get(klass)?.slice(0, MOST_SCRIPTS) ?? [])
        if (!methodsRun.get(script)?.has(closure.func))
          runEntryPoint({ kind: "handler", name }, call.scope, call.line, () =>
            invoke(closure, script, call),
          );
    }
  }
}
