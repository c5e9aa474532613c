// The node tree of a scene, and the names that it gives to bodies.
import { stemOf } from "../../../text/path.js";
import type { Obj } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import type { Resource } from "./documents.js";

export interface SceneNode extends Resource {
  name: string;
  parent: SceneNode | undefined;
  children: Map<string, SceneNode>;
  /** The root of the scene that declares it. */
  owner: SceneNode | undefined;
  /** Missing on an instance that was not built, because `twin` gives one that is the same. */
  object?: Obj;
  twin?: () => SceneNode | undefined;
  /** A tile map's physics layers. */
  layers?: Map<string, Collider>;
  /** As in a `Declaration`. */
  place: string;
  template: string;
}

/** Names inside instances only add ways to write a kind's name, so there is a limit on them. */
const MOST_NESTED_NAMES = 20_000;

/** Children before their parents, as `_ready` is called. */
export const descendants = (node: SceneNode): SceneNode[] =>
  [...node.children.values()].flatMap((child) => [...descendants(child), child]);

/** Follows a node path. `enter` is told of each node whose children are looked at. */
export function find(
  from: SceneNode,
  path: string,
  enter?: (node: SceneNode) => void,
): SceneNode | undefined {
  return path.split("/").reduce<SceneNode | undefined>((node, step) => {
    if (!node || step === ".") return node;
    if (step === "..") return node.parent;
    enter?.(node);
    if (!step.startsWith("%")) return node.children.get(step);
    return [node, node.owner ?? node]
      .flatMap(descendants)
      .find(({ name }) => name === step.slice(1));
  }, from);
}

/** Declares every body and query of these trees. A copy is a scene that code instantiates. */
export function declareTrees(scenes: SceneNode[], copies: SceneNode[], physics: Physics): void {
  let namesLeft = MOST_NESTED_NAMES;
  /** The name of the instance that each twin is standing in for. */
  const standIns = new Map<SceneNode | undefined, string>();
  const nameOf = (node: SceneNode | undefined) => standIns.get(node) ?? node?.name;

  function visit(node: SceneNode, top: SceneNode, isCopy: boolean): void {
    const isNested = node.document !== top.document || standIns.size > 0;
    const built = node.object || isCopy ? node : node.twin?.();
    if (!built || standIns.has(built) || (standIns.size > 0 && namesLeft-- <= 0)) return;
    const [owner, stem] = [nameOf(node.owner), stemOf(top.document.path)];
    const declaration = {
      owners: node === top ? [stem] : [`${owner}`, `${nameOf(node.parent)}`, `${stem}/${owner}`],
      at: node.document.scope.place(node.section),
      place: node.place,
      template: built.template,
      depth: (node === top ? 0 : isNested ? 2 : 1) + (isCopy ? 3 : 0),
    };
    const own = physics.colliderOf(built.object);
    if (own) physics.declare(own, { ...declaration, name: node.name });
    for (const [index, layer] of built.layers ?? [])
      if (layer !== own)
        physics.declare(layer, {
          ...declaration,
          name: `${node.name}/${index}`,
          place: `${node.place} ${index}`,
        });
    if (built !== node) standIns.set(built, node.name);
    for (const child of built.children.values()) visit(child, top, isCopy);
    standIns.delete(built);
  }
  for (const top of scenes) visit(top, top, false);
  for (const top of copies) visit(top, top, true);
}
