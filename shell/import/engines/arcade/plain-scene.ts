// Phaser makes a scene out of a plain object such as `{ create, update }`. Matter's reader uses this too.
import { placeholder } from "../../evaluator/members.js";
import { hasForm, type Obj, type Value } from "../../evaluator/values.js";
import type { Site } from "../../physics/physics.js";

const PLUGINS = /^(physics|matter|add|make|events|input|time|tweens)$/;

/** `this.physics` and the like in such an object's functions, where the object alone has none. */
export function scenePlugin(object: Obj, name: string, site: Site): Value | undefined {
  if (object.form !== "table" || !PLUGINS.test(name) || object.find(name)) return undefined;
  return object === site.scope.self && hasForm(object.find("create")?.value, "function")
    ? placeholder(object, name, site.scope.reason("unset", name, site))
    : undefined;
}
