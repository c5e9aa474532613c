// Which of Godot's nodes are bodies.
import type { Obj } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics, Site } from "../../physics/physics.js";
import type { Literal } from "../../physics/reader.js";

/** What Godot calls on a node that enters the tree. */
export const READY = ["_enter_tree", "_ready"];

const CLASSES: [RegExp, Record<string, Literal>][] = [
  [/^Area([23]D)?$/, { sensor: true }],
  [/^(StaticBody([23]D)?|GridMap)$/, { type: "static" }],
  [/^AnimatableBody[23]D$/, { type: "kinematic" }],
  [/^(CharacterBody[23]D|KinematicBody(2D)?)$/, { type: "character" }],
  [
    /^(Rigid(Dynamic)?Body|VehicleBody|PhysicalBone|SoftBody)([23]D)?$/,
    { type: "dynamic", isRigid: true },
  ],
];

/** Makes `node` a body, if the class of that name is one. */
export function makeBodyOfClass(
  node: Obj,
  className: string,
  site: Site,
  physics: Physics,
): Collider | undefined {
  const isTileMap = className === "TileMap" && physics.reader.id === "godot3";
  const fields = isTileMap
    ? { type: "static" }
    : CLASSES.find(([pattern]) => pattern.test(className))?.[1];
  return physics.colliderOf(node) ?? (fields && physics.make(site, node, fields));
}

/** The engine's class of each node that a scene declares. */
export const nodeClasses = new WeakMap<Obj, string>();
