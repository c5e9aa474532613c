// Godot's API as C# spells it: `CollisionMask` for `collision_mask`.
import type { Call } from "../../evaluator/machine.js";
import type { Scope } from "../../evaluator/scope.js";
import { Obj, string, textOf, type Value } from "../../evaluator/values.js";
import { csharp } from "../../languages/csharp/index.js";
import type { Physics } from "../../physics/physics.js";
import { makeOfClass } from "./nodes.js";
import { PROCESS_MODE_DISABLED } from "./processing.js";

export const isCSharp = (scope: Scope): boolean => scope.unit.language === csharp;

/** The names of classes stay as they are. */
export function usualName(name: string, scope?: Scope): string {
  if ((scope && !isCSharp(scope)) || !/^[A-Z][a-z]/.test(name) || /[23]D$|^Get\w*[23]D/.test(name))
    return name;
  return name.replace(/(?<=.)[A-Z]/g, "_$&").toLowerCase();
}

/** Whether a string spells one of the engine's names as C# does, which the engine does not know. */
export const isMisspelt = (name: string, physics: Physics): boolean =>
  usualName(name) !== name && physics.isEngineWord(usualName(name));

export const pascalCase = (name: string): string =>
  name.replace(/(?:^|_)(.)/g, (_, letter: string) => letter.toUpperCase());

/** `new Area2D()`, and `GD.Load<PackedScene>("res://…")`. */
export function callFromCSharp(call: Call, physics: Physics): Value | undefined {
  const { name, path, receiver, args, scope } = call;
  if (!isCSharp(scope)) return undefined;
  const reference = textOf(args[0]);
  if (reference && /^(GD|ResourceLoader)\.load$/.test(path))
    return physics.resource(reference, scope);
  return receiver ? undefined : makeOfClass(new Obj("foreign", path), name, call, physics)?.handle;
}

const ENUMS: Record<string, number | undefined> = {
  "FreezeModeEnum.static": 0,
  "FreezeModeEnum.kinematic": 1,
  "ProcessModeEnum.disabled": PROCESS_MODE_DISABLED,
  "DisableModeEnum.remove": 0,
  "DisableModeEnum.keep_active": 2,
};

/** `PropertyName.Disabled` and `SignalName.BodyEntered` are the names as strings. */
export function constantOfCSharp({ path }: Obj, name: string): Value | undefined {
  const owner = path.replace(/^.*\./, "");
  if (/^(Property|Signal|Method)Name$/.test(owner)) return string(name);
  const value = ENUMS[`${owner}.${name}`];
  return value === undefined ? undefined : { kind: "number", value: BigInt(value) };
}
