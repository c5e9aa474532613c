// The calls by which a script finds, makes and removes objects and components.
import { locate } from "../../evaluator/assignments.js";
import type { Call } from "../../evaluator/machine.js";
import {
  boolean,
  declaredAs,
  NIL,
  optionsOf,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { resolve } from "../../evaluator/variables.js";
import type { Physics } from "../../physics/physics.js";
import { findComponents, type GameNode, typeAskedFor } from "../components/objects.js";
import { childAt, childByIndex, childList, setParent } from "./children.js";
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

function instantiate(call: Call, project: UnityProject): Value | undefined {
  const [original, ...rest] = call.args;
  const made = project.instantiate(original, call);
  const parent = rest.map((arg) => project.nodeOf(arg)).find(Boolean);
  for (const option of made && parent ? optionsOf(made) : []) {
    const root = project.nodeOf(option)?.ancestors.at(-1);
    if (root) setParent(root, parent, project);
  }
  return made;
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
    project.activity.switchTo(removed.state, boolean(false), call);
    return NIL;
  }
  if (name === "Instantiate") return instantiate(call, project);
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
