// The objects of a running game: nodes, their components, and what code can ask of them.

import { listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { Obj, textOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics, Site } from "../../physics/physics.js";
import { lastName } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import type { SavedComponent, SavedNode } from "./saved.js";

export interface Component {
  type: string;
  object: Obj;
  node: GameNode;
  at: Place;
  /** Of one of the game's own classes. */
  klass?: Obj | undefined;
  saved?: SavedComponent | undefined;
  /** Holds the fields of a collider or a rigid body. */
  state?: Collider | undefined;
}

export class GameNode {
  readonly object = new Obj("foreign", "node");
  readonly components: Component[] = [];
  readonly children: GameNode[] = [];
  /** Holds its own fields, such as its layer. It is no body of the scene. */
  readonly state: Collider;
  /** Part of a prefab that code instantiates. */
  isCopy = false;

  constructor(
    readonly name: string,
    public parent: GameNode | undefined,
    site: Site,
    physics: Physics,
    readonly saved?: SavedNode,
  ) {
    this.state = Object.assign(physics.make(site, this.object), { isDropped: true });
    parent?.children.push(this);
  }

  /** Itself first. */
  get ancestors(): GameNode[] {
    return [this, ...(this.parent?.ancestors ?? [])];
  }

  get descendants(): GameNode[] {
    return [this, ...this.children.flatMap((child) => child.descendants)];
  }
}

export const isOfType = ({ type, klass }: Component, wanted: string): boolean =>
  type === wanted ||
  (wanted === "Collider2D" && type.endsWith(wanted)) ||
  !!klass?.lineage().some(({ path }) => lastName(path) === wanted);

/** The class that a call names: `<T>`, a class, or a string. */
export function typeAskedFor({ typeArgument, args: [first] }: Call): string {
  return lastName(typeArgument ?? textOf(first) ?? (first?.kind === "object" ? first.path : ""));
}

/** `getComponent` and its kin, in either case. No value if the call is none of them, or cannot be told. */
export function findComponents(call: Call, node: GameNode): Value | undefined {
  const [found, isPlural, where] =
    /^[gG]etComponent(s)?(?:In(Children|Parent))?$/.exec(call.name) ?? [];
  if (!found) return undefined;
  const nodes = where === "Children" ? node.descendants : where ? node.ancestors : [node];
  const objects = nodes
    .flatMap(({ components }) => components.filter((each) => isOfType(each, typeAskedFor(call))))
    .map(({ object }) => object);
  if (isPlural) return objects.length > 0 ? listOf(objects, call.scope) : undefined;
  // Other code may add what is not there yet, so its absence is no certain nil.
  return objects[0];
}

export function childAt(node: GameNode, path: Value | undefined): GameNode | undefined {
  return textOf(path)
    ?.split("/")
    .reduce<GameNode | undefined>(
      (at, step) => at?.children.find(({ name }) => name === step),
      node,
    );
}
