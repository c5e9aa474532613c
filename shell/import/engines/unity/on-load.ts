// The static methods that `[RuntimeInitializeOnLoadMethod]` has Unity call as the game starts.
import { invoke } from "../../evaluator/calls.js";
import { runEntryPoint } from "../../evaluator/entry-points.js";
import type { Machine } from "../../evaluator/machine.js";
import { unknownArguments } from "../../evaluator/objects.js";
import { hasForm } from "../../evaluator/values.js";

/** The load types that come before the first scene's `Awake`, in Unity's order. */
export const BEFORE_AWAKE = [
  "SubsystemRegistration",
  "AfterAssembliesLoaded",
  "BeforeSplashScreen",
  "BeforeSceneLoad",
];
/** It comes after `Awake` and `OnEnable`, and is the default. */
export const AFTER_AWAKE = "AfterSceneLoad";

const ATTRIBUTE = /\bRuntimeInitializeOnLoadMethod(?:Attribute)?\b(?:.*?(\w+)\s*\))?/s;

/** Gives a function that runs the methods of one load type. */
export function methodsOnLoad({ program }: Machine): (loadType: string) => void {
  const methods = [...program.types.values()].flat().flatMap(({ item: klass }) =>
    [...klass.fields.values()]
      .flatMap(({ value }) => (hasForm(value, "function") ? (value.closures ?? []) : []))
      .flatMap((closure) => {
        const { attributes = [], static: isStatic } = closure.func;
        const found = attributes.map((each) => ATTRIBUTE.exec(each)).find(Boolean);
        return found && isStatic ? { klass, closure, type: found[1] ?? AFTER_AWAKE } : [];
      }),
  );
  return (loadType) => {
    for (const { klass, closure } of methods.filter(({ type }) => type === loadType)) {
      const { func, scope } = closure;
      runEntryPoint({ kind: "setup", name: func.name }, scope, func.line, () =>
        invoke(closure, klass, unknownArguments(scope, func.line)),
      );
    }
  };
}
