// Calls of a script's method on an object that cannot be told, such as `other.GetComponent<Door>().Open()`.
import { callMethodOf } from "../../evaluator/calls.js";
import { runEntryPoint } from "../../evaluator/entry-points.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, isPrimitive, type Obj, type Value } from "../../evaluator/values.js";
import { wordsIn } from "../../syntax/ir.js";
import type { UnityProject } from "./project.js";

const SWITCH = /^(SetActive(Recursively)?|active|enabled|simulated)$/;
const MOST_SCRIPTS = 200;
/** Of one method. */
const MOST_CALLS = 8;

const bodiesOf = (klass: Obj, name: string) =>
  [name, `set ${name}`].flatMap((each) => {
    const method = klass.fields.get(each)?.value;
    return hasForm(method, "function") ? (method.closures ?? []).map(({ func }) => func.body) : [];
  });

export class UntoldCalls {
  /** By the method's name. Calls that differ in their arguments may switch on different things. */
  private readonly calls = new Map<string, Map<string, Call>>();

  constructor(private readonly project: UnityProject) {}

  /** The evaluator goes by the method's name, which must not bring to life a script that is on no object. */
  note(call: Call): Value | undefined {
    const { name, receiver, scope } = call;
    const owners = hasForm(receiver, "unknown") && scope.machine.program.typesWith.get(name);
    if (!owners) return undefined;
    const calls = this.calls.get(name) ?? new Map<string, Call>();
    const key = call.args.map((arg) => (isPrimitive(arg) ? arg.value : "?")).join();
    if (!calls.has(key) && calls.size < MOST_CALLS) this.calls.set(name, calls.set(key, call));
    const isUnused = owners.every((each) => this.project.unusedScripts.includes(each));
    return isUnused ? scope.unknown("call", name, call) : undefined;
  }

  /** Whether a method, or any that it may call, switches something. */
  private switches(klass: Obj, name: string): boolean {
    const { typesWith } = this.project.physics.machine.program;
    const words = new Set(wordsIn(bodiesOf(klass, name)));
    for (const word of words) {
      if (SWITCH.test(word)) return true;
      for (const owner of new Set(typesWith.get(word)))
        for (const next of wordsIn(bodiesOf(owner, word))) words.add(next);
    }
    return false;
  }

  /** It tries at most one object, but what the others would switch on may be on too. */
  runOnOthers(): void {
    const { instances, program, codeIndex } = this.project.physics.machine;
    for (const [name, calls] of this.calls) {
      if (!codeIndex.isRelevantWord(name)) continue;
      const owners = [...new Set(program.typesWith.get(name))];
      const tried = owners.length === 1 && name !== "SetActive" ? 1 : 0;
      const scripts = owners
        .filter((klass) => this.switches(klass, name))
        .flatMap((klass) => instances.get(klass)?.slice(tried, MOST_SCRIPTS) ?? []);
      for (const script of new Set(scripts))
        for (const call of [...calls.values()])
          runEntryPoint({ kind: "handler", name }, call.scope, call.line, () =>
            callMethodOf(script.lineage(), name, script, call),
          );
    }
  }
}
