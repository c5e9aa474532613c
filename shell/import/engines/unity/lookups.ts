// The calls by which a script finds, makes and removes objects and components.
import { locate } from "../../evaluator/assignments.js";
import { forgetLength, listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import {
  boolean,
  declaredAs,
  merge,
  NIL,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { resolve } from "../../evaluator/variables.js";
import type { Physics } from "../../physics/physics.js";
import { findComponents, type GameNode, typeAskedFor } from "../components/objects.js";
import type { UnityProject } from "./project.js";

export const LOOKUP_WORDS = "AddComponent|Instantiate|Destroy";

const IS_PHYSICAL = /Collider2D$|^Rigidbody2D$/;

/** `GameObject.Find` and its kin, while it is known which scene runs. */
function findInScene({ name, args: [first] }: Call, { starting }: UnityProject): Value | undefined {
  const found = starting
    ?.flatMap((root) => root.descendants)
    .filter((node) => {
      const own = name === "Find" ? node.name : node.saved?.values.get("m_TagString")?.text;
      return own !== undefined && own === textOf(first);
    });
  return found?.length === 1 ? found[0]?.object : undefined;
}

/** In the editor's order. One without a collider or a script is made only now that code asks for it. */
function childrenOf(node: GameNode, project: UnityProject): GameNode[] {
  const saved = node.saved?.children ?? [];
  const built = new Map(node.children.map((child) => [child.saved, child]));
  return saved.map(
    (child) =>
      built.get(child) ?? project.newNode(child.name, node, project.siteOf(child.at), child),
  );
}

/** Once the game runs, it may have moved its children about, so an index may mean any. */
function childByIndex(node: GameNode, call: Call, project: UnityProject): Value | undefined {
  const children = childrenOf(node, project).map(({ object }) => object);
  const [index] = call.args;
  const isCertain = node.saved?.isOrdered && project.physics.machine.entryPoint.kind === "setup";
  if (isCertain && index?.kind === "number") return children[Number(index.value)];
  return children.length > 0
    ? merge(children, call.scope.reason("call", call.name, call))
    : undefined;
}

/** What `foreach` finds in a Transform. The game may have added more. */
function childList(node: GameNode, call: Call, project: UnityProject): Value {
  const { scope } = call;
  const list = listOf(
    childrenOf(node, project).map(({ object }) => object),
    scope,
  );
  if (!node.saved?.isOrdered || !project.starting)
    forgetLength(list, scope.reason("loop", "", call), scope);
  return list;
}

function childAt(node: GameNode, path: Value, project: UnityProject): GameNode | undefined {
  return textOf(path)
    ?.split("/")
    .reduce<GameNode | undefined>(
      (at, step) => at && childrenOf(at, project).find(({ name }) => name === step),
      node,
    );
}

/** Adds each component that an argument names with `typeof`. */
function addByType(node: GameNode, call: Call, project: UnityProject): Value | undefined {
  const types = (call.sources ?? [])
    .flatMap((source) => ("text" in source ? source.text.match(/\w+(?=\s*\)$)/) : null) ?? [])
    .filter((word) => IS_PHYSICAL.test(word));
  return types.map((type) => project.addComponent(node, type, undefined, call).object)[0];
}

function tryToGet(node: GameNode, call: Call): Value | undefined {
  const [argument] = call.sources ?? [];
  if (argument?.kind !== "unary" || argument.operand.kind !== "name") return undefined;
  const binding = resolve(argument.operand.name, call.scope);
  const declared = binding && "slots" in binding ? binding.slots[0]?.declaration?.type : undefined;
  const typeArgument = call.typeArgument ?? declared;
  const found = findComponents({ ...call, name: "GetComponent", typeArgument, args: [] }, node);
  if (found) locate(argument.operand, call.scope).set(found);
  return found && boolean(true);
}

function onUnknownObject(call: Call, physics: Physics): Value | undefined {
  const { name, receiver, scope } = call;
  const project = physics.project as UnityProject;
  if (!/^(Get|Add)Component(In\w+)?$/.test(name)) return undefined;
  const type = typeAskedFor(call);
  if (!IS_PHYSICAL.test(type)) return undefined;
  const reason = scope.reason("elsewhere", "", call);
  if (name !== "AddComponent") return declaredAs(unknown(reason, call.path), type);
  // A script that is on no object adds it to its own, which is plain for all that is known.
  const isOwn = !receiver || receiver === scope.self || /^gameObject\./.test(call.path);
  const node = project.newNode("", undefined, call);
  if (receiver?.kind === "object" && receiver.variable) node.object.variable = receiver.variable;
  if (!isOwn) physics.apply(node.state, "category", unknown(reason), call);
  return project.addComponent(node, type, undefined, call).object;
}

export function lookUp(call: Call, physics: Physics): Value | undefined {
  const { name, path, receiver, args } = call;
  const project = physics.project as UnityProject;
  const [first = NIL] = args;
  if (name === "GameObject" && !receiver) {
    const made = project.newNode(textOf(first) ?? "", undefined, call);
    made.object.label = textOf(first);
    addByType(made, call, project);
    return made.object;
  }
  const removed = name === "Destroy" && args.length === 1 ? project.componentOf(first) : undefined;
  if (removed?.state && removed.type.endsWith("Collider2D")) {
    physics.apply(removed.state, "enabled", boolean(false), call);
    return NIL;
  }
  if (/\bResources\.Load(All)?$/.test(path)) return project.assets.load(call);
  if (/\bGameObject\.Find((GameObject)?WithTag)?$/.test(path)) return findInScene(call, project);
  const parent = name === "%items" && !project.componentOf(first) && project.nodeOf(first);
  if (parent) return childList(parent, call, project);
  const node = project.nodeOf(receiver);
  if (!node) return onUnknownObject(call, physics);
  if (name === "Find") return childAt(node, first, project)?.object;
  if (name === "GetChild") return childByIndex(node, call, project);
  if (name === "TryGetComponent") return tryToGet(node, call);
  return name === "AddComponent" && !call.typeArgument ? addByType(node, call, project) : undefined;
}
