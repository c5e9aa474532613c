// The ways in which a script reaches the children of a Transform.
import { forgetLength, listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { merge, textOf, type Value } from "../../evaluator/values.js";
import type { GameNode } from "../components/objects.js";
import type { UnityProject } from "./project.js";

/** A child that an instance adds or removes leaves the order open. */
function isOrdered({ saved }: GameNode): boolean {
  const indices = new Set(saved?.children.map(({ siblingIndex }) => siblingIndex));
  return indices.size > 0 && !!saved?.children.every((_, index) => indices.has(index));
}

/** In the editor's order. One without a collider or a script is made only now that code asks for it. */
function childrenOf(node: GameNode, project: UnityProject): GameNode[] {
  const saved = (node.saved?.children ?? []).toSorted(
    (a, b) => (a.siblingIndex ?? 0) - (b.siblingIndex ?? 0),
  );
  const built = new Map(node.children.map((child) => [child.saved, child]));
  return saved.map(
    (child) =>
      built.get(child) ?? project.newNode(child.name, node, project.siteOf(child.at), child),
  );
}

/** Once the game runs, it may have moved its children about, so an index may mean any. */
export function childByIndex(node: GameNode, call: Call, project: UnityProject): Value | undefined {
  const children = childrenOf(node, project).map(({ object }) => object);
  const [index] = call.args;
  const isCertain = isOrdered(node) && project.physics.machine.entryPoint.kind === "setup";
  if (isCertain && index?.kind === "number") return children[Number(index.value)];
  return children.length > 0
    ? merge(children, call.scope.reason("call", call.name, call))
    : undefined;
}

/** What `foreach` finds in a Transform. The game may have added more. */
export function childList(node: GameNode, call: Call, project: UnityProject): Value {
  const { scope } = call;
  const list = listOf(
    childrenOf(node, project).map(({ object }) => object),
    scope,
  );
  if (!isOrdered(node) || !project.starting)
    forgetLength(list, scope.reason("loop", "", call), scope);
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
