// The ways in which a script reaches the children of a Transform.
import { append } from "../../evaluator/code-index.js";
import { forgetLength, listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { integer, merge, textOf, type Value } from "../../evaluator/values.js";
import type { GameNode } from "../components/objects.js";
import type { UnityProject } from "./project.js";

/** The objects that code has put under each, in that order. */
const adopted = new WeakMap<GameNode, GameNode[]>();

/** `SetParent`, a write to `parent`, and the parent that `Instantiate` is given. */
export function setParent(
  node: GameNode,
  parent: GameNode | undefined,
  project: UnityProject,
): void {
  const { entryPoint } = project.physics.machine;
  // The scene has each object where it starts, and not where play moves it.
  if (entryPoint.kind !== "setup" && entryPoint !== node.state.entryPoint) return;
  if (parent === node.parent || parent?.ancestors.includes(node)) return;
  node.parent = parent;
  if (parent) append(adopted, parent, node);
}

/** In the editor's order. One without a collider or a script is made only now that code asks for it. */
function childrenOf(node: GameNode, project: UnityProject): GameNode[] {
  const built = new Map(node.children.map((child) => [child.saved, child]));
  const saved = (node.saved?.children ?? [])
    .toSorted((a, b) => (a.siblingIndex ?? 0) - (b.siblingIndex ?? 0))
    .map(
      (child) =>
        built.get(child) ?? project.newNode(child.name, node, project.siteOf(child.at), child),
    );
  return [...new Set([...saved, ...(adopted.get(node) ?? [])])];
}

/** Whether the children are still those of the file, and it gives their order. Play may change both. */
function isAsSaved(node: GameNode, { physics }: UnityProject): boolean {
  const { saved, children } = node;
  const isMoved = adopted.has(node) || children.some(({ parent }) => parent !== node);
  if (!saved || isMoved || physics.machine.entryPoint.kind !== "setup") return false;
  const indices = new Set(saved.children.map(({ siblingIndex }) => siblingIndex));
  return saved.children.length === 1 || saved.children.every((_, index) => indices.has(index));
}

export const childCount = (node: GameNode, project: UnityProject): Value | undefined =>
  isAsSaved(node, project) ? integer(node.saved?.children.length ?? 0) : undefined;

/** An index that cannot be trusted may mean any child. */
export function childByIndex(node: GameNode, call: Call, project: UnityProject): Value | undefined {
  const children = childrenOf(node, project).map(({ object }) => object);
  const [index] = call.args;
  if (isAsSaved(node, project) && index?.kind === "number") return children[Number(index.value)];
  return children.length > 0
    ? merge(children, call.scope.reason("call", call.name, call))
    : undefined;
}

/** What `foreach` finds in a Transform. */
export function childList(node: GameNode, call: Call, project: UnityProject): Value {
  const { scope } = call;
  const list = listOf(
    childrenOf(node, project).map(({ object }) => object),
    scope,
  );
  if (!isAsSaved(node, project)) forgetLength(list, scope.reason("loop", "", call), scope);
  return list;
}

export function childAt(node: GameNode, path: Value, project: UnityProject): GameNode | undefined {
  return textOf(path)
    ?.split("/")
    .reduce<GameNode | undefined>(
      (at, step) => at && childrenOf(at, project).find(({ name }) => name === step),
      node,
    );
}
