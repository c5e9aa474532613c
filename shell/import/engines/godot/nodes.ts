// Which of Godot's nodes are bodies, shapes and queries.
import type { Call } from "../../evaluator/machine.js";
import { boolean, hasForm, type Obj, textOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics, Site } from "../../physics/physics.js";
import type { Literal } from "../../physics/reader.js";

/** What Godot calls on a node that enters the tree. */
export const READY = ["_enter_tree", "_EnterTree", "_ready", "_Ready"];

const BODIES: [RegExp, Record<string, Literal>][] = [
  [/^Area([23]D)?$/, { sensor: true }],
  [/^(StaticBody([23]D)?|GridMap)$/, { type: "static" }],
  [/^AnimatableBody[23]D$/, { type: "kinematic" }],
  [/^(CharacterBody[23]D|KinematicBody(2D)?)$/, { type: "character" }],
  [
    /^(Rigid(Dynamic)?Body|VehicleBody|PhysicalBone|SoftBody)([23]D)?$/,
    { type: "dynamic", isRigid: true },
  ],
];

export const SHAPE = /^Collision(Shape|Polygon)([23]D)?$/;
export const CAST = /^((Ray|Shape)Cast|SpringArm)([23]D)?$/;
export const QUERY_PARAMETERS = /^Physics(2D)?(Ray|Point|Shape)QueryParameters([23]D)?$/;

/** The engine's class of each node that a scene declares. */
export const nodeClasses = new WeakMap<Obj, string>();

const shapes = new WeakSet<Collider>();
const shapesByBody = new WeakMap<Collider, Collider[]>();

/** Gives `node` the state that a node of this class has, if that concerns collisions. */
export function makeOfClass(
  node: Obj,
  className: string,
  site: Site,
  physics: Physics,
): Collider | undefined {
  const known = physics.colliderOf(node);
  if (known) return known;
  if (CAST.test(className)) return physics.makeQuery(site, node, { collision: 1 });
  if (QUERY_PARAMETERS.test(className)) return physics.makeQuery(site, node);
  if (SHAPE.test(className)) {
    const shape = Object.assign(physics.make(site, node), { madeWithoutShapes: true });
    shapes.add(shape);
    return shape;
  }
  const isTileMap = className === "TileMap" && physics.reader.id === "godot3";
  const fields = isTileMap
    ? { type: "static" }
    : BODIES.find(([pattern]) => pattern.test(className))?.[1];
  return fields && physics.make(site, node, fields);
}

/** Classes that no other class of the engine extends. */
const FINAL = /^(Area|CharacterBody|CollisionShape|CollisionPolygon|RayCast|ShapeCast)[23]D$/;

/** `node is Type`, which can be told for a node of a scene. */
export function isOfType({ args: [node, type, written], scope, line }: Call): Value {
  const [own, name = ""] = [node?.kind === "object" && nodeClasses.get(node), textOf(written)];
  if (own && hasForm(type, "class")) return boolean((node as Obj).lineage().includes(type));
  if (own && (own === name || FINAL.test(name))) return boolean(own === name);
  return scope.unknown("expression", `is ${name}`, { line });
}

export const shapesOf = (body: Collider): Collider[] => shapesByBody.get(body) ?? [];

/** A shape belongs to the body that is its parent. */
export function noteChild(parent: Obj | undefined, child: Obj | undefined, physics: Physics): void {
  const [body, shape] = [physics.colliderOf(parent), physics.colliderOf(child)];
  if (body && shape && shapes.has(shape)) shapesByBody.set(body, [...shapesOf(body), shape]);
}
