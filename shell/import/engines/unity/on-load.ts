// The static methods that `[RuntimeInitializeOnLoadMethod]` has Unity call as the game starts.
import { invoke } from "../../evaluator/calls.js";
import { runEntryPoint } from "../../evaluator/entry-points.js";
import type { Machine } from "../../evaluator/machine.js";
import { unknownArguments } from "../../evaluator/objects.js";
import { hasForm, NIL } from "../../evaluator/values.js";
import { lastName, pathOf } from "../../syntax/ir.js";

/** The load types that come before the first scene's `Awake`, in Unity's order. */
export const BEFORE_AWAKE = [
  "SubsystemRegistration",
  "AfterAssembliesLoaded",
  "BeforeSplashScreen",
  "BeforeSceneLoad",
];
/** It comes after `Awake` and `OnEnable`, and is the default. */
export const AFTER_AWAKE = "AfterSceneLoad";

const ATTRIBUTE = /\bRuntimeInitializeOnLoadMethod(?:Attribute)?\b(?:.*?(\w+)[\s)]*\)$)?/s;

/** The load type that a word stands for, through any constants. Nothing, if that cannot be told. */
function loadTypeOf(word: string, { program }: Machine): string | undefined {
  const names = new Set([word]);
  for (const name of names) {
    if (name === AFTER_AWAKE || BEFORE_AWAKE.includes(name)) return name;
    const [owner, ...others] = new Set(program.typesWith.get(name));
    const { value } = owner?.fields.get(name)?.declaration ?? {};
    if (value && others.length === 0) names.add(lastName(pathOf(value)));
  }
  return undefined;
}

/** Gives a function that runs the methods of one load type. */
export function methodsOnLoad(machine: Machine): (loadType: string) => void {
  const methods = [...machine.program.types.values()].flat().flatMap(({ item: klass }) =>
    [...klass.fields.values()]
      .flatMap(({ value }) => (hasForm(value, "function") ? (value.closures ?? []) : []))
      .flatMap((closure) => {
        const { attributes = [], static: isStatic } = closure.func;
        const found = attributes.map((each) => ATTRIBUTE.exec(each)).find(Boolean);
        if (!found || !isStatic) return [];
        return { klass, closure, type: loadTypeOf(found[1] ?? AFTER_AWAKE, machine) };
      }),
  );
  return (loadType) => {
    for (const { klass, closure, type } of methods) {
      // One of an untold type has run by the first Awake, or else runs after it.
      if (loadType !== (type ?? BEFORE_AWAKE[0]) && (type || loadType !== AFTER_AWAKE)) continue;
      const { func, scope } = closure;
      const run = () => invoke(closure, klass, unknownArguments(scope, func.line));
      runEntryPoint({ kind: "setup", name: func.name }, scope, func.line, () =>
        !type && loadType === AFTER_AWAKE
          ? machine.journal.fork(scope.reason("ambiguous", "loadType", func), [run, () => NIL])
          : run(),
      );
    }
  };
}
