// Casts from code, through the direct space state.
import type { Call } from "../../evaluator/machine.js";
import { isPrimitive, NIL, Obj, type Value } from "../../evaluator/values.js";
import type { Physics } from "../../physics/physics.js";
import { noteExcluded } from "./exceptions.js";
import { makeOfClass, QUERY_PARAMETERS } from "./nodes.js";

export const CAST_CALLS = [
  "intersect_ray",
  "intersect_point",
  "intersect_point_on_canvas",
  "intersect_shape",
  "collide_shape",
  "cast_motion",
  "get_rest_info",
];

const FIELDS = ["collision", "solids", "sensors"];
/** Where those three start among the arguments, in Godot 3. */
const FIRST_FILTER_ARGUMENT: Record<string, number> = {
  intersect_ray: 3,
  intersect_point: 3,
  intersect_point_on_canvas: 4,
};

/** `PhysicsRayQueryParameters2D.create(from, to, mask, exclude)`. */
export function createParameters(call: Call, physics: Physics): Value | undefined {
  const className = /(\w+)\.create$/.exec(call.path)?.[1] ?? "";
  if (!QUERY_PARAMETERS.test(className)) return undefined;
  const parameters = makeOfClass(new Obj("foreign", call.path), className, call, physics);
  const [, , mask, exclude] = call.args;
  if (parameters && mask) physics.apply(parameters, "collision", mask, call);
  if (parameters && exclude) physics.apply(parameters, "exclude", exclude, call);
  return parameters?.handle;
}

/** A cast takes what its parameters hold at that moment, since they may be used again. */
export function cast(call: Call, physics: Physics): Value {
  const query = physics.cast(call);
  const first = physics.reader.id === "godot3" ? FIRST_FILTER_ARGUMENT[call.name] : undefined;
  const [given] = call.args;
  const parameters = physics.colliderOf(given);
  if (first !== undefined) {
    FIELDS.forEach((field, i) => {
      const value = call.args[first + i];
      if (value) physics.apply(query, field, value, call);
    });
    noteExcluded(query, call.args[first - 1] ?? NIL, physics);
  } else if (parameters?.isQuery) {
    parameters.isDropped = true;
    query.relatives = [parameters.handle];
    query.at = parameters.at;
    noteExcluded(query, physics.read(parameters, "exclude"), physics);
    for (const field of FIELDS)
      physics.write(
        query,
        field,
        physics.read(parameters, field),
        parameters.places.get(field) ?? query.at,
      );
  } else if (given && !isPrimitive(given)) {
    if (given.kind === "object") query.relatives = [given];
    const reason = given.reason ?? call.scope.reason("elsewhere", "", call);
    for (const field of FIELDS)
      physics.apply(query, field, call.scope.unknown(reason.code, reason.subject, call), call);
  }
  return query.handle;
}
