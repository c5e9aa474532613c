// Cocos Creator 3's 2D physics, from its scenes, prefabs, settings and TypeScript.
import type { Call } from "../../evaluator/machine.js";
import { soleBit } from "../../evaluator/numbers.js";
import {
  boolean,
  integer,
  isPrimitive,
  NIL,
  Obj,
  placed,
  string,
  textOf,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import { JAVASCRIPT_FAMILY } from "../../languages/javascript/index.js";
import type { Collider } from "../../physics/collider.js";
import { notice as commonNotice, noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader } from "../../physics/reader.js";
import { isAtDefault } from "../../report/fields.js";
import { childAt } from "../components/objects.js";
import { factsOf } from "../facts.js";
import { creatorFormat } from "./json.js";
import { BODY_TYPES, CreatorProject } from "./project.js";
import { bodyOf, momentAt, noteWrite } from "./timing.js";
import { listenersOf, wiring } from "./wiring.js";

const notice = noticesFrom({
  "back-end": [
    "The project uses the back end {0}, whose rules differ from Box2D's or are not established. The scene is only an approximation.",
    "项目使用的后端是 {0}，它的规则与 Box2D 不同或尚未证实。场景只是近似。",
  ],
});

const projectOf = (physics: Physics) => physics.project as CreatorProject;

const VERSION_2 =
  /"cc\.(Physics\w+Collider|RigidBody|BoxCollider|CircleCollider)"[\s\S]*"_N\$|\bcc\.director\.get(Physics|Collision)Manager\b|"engine":\s*"cocos-creator-js"/;

/** `PhysicsSystem2D.instance.collisionMatrix`, whose keys are the groups' values. */
const matrices = new WeakSet<Obj>();
/** Projects in which some code may switch on a node that cannot be told. */
const wakesUnknown = new WeakSet<Physics>();

function call(given: Call, physics: Physics): Value | undefined {
  const { name, path, receiver, args, scope } = given;
  const project = projectOf(physics);
  const node = project.nodeOf(receiver);
  const [first = NIL] = args;
  if (/^(cc\.)?Node$/.test(path))
    return Object.assign(project.newNode(textOf(first) ?? "", undefined, given).object, {
      label: textOf(first),
    });
  if (node && /^getChildBy(Name|Path)$/.test(name)) return childAt(node, first)?.object;
  if (
    /^(on|once)$/.test(name) &&
    /contact|solve/i.test(textOf(first) ?? (first.kind === "object" ? first.path : ""))
  ) {
    const isGlobal = /PhysicsSystem2D/.test(path);
    listenersOf(physics).push({
      collider: physics.colliderOf(receiver),
      isGlobal,
      ...momentAt(scope.place(given), physics),
    });
    if (args[1]?.kind === "object") (args[1].parent ?? args[1]).asset ??= "handle";
    return NIL;
  }
  if (!/\bPhysicsSystem2D\.instance\.(raycast|testPoint|testAABB)$/.test(path)) return undefined;
  const query = physics.cast(given);
  if (name === "raycast" && args[3]) physics.apply(query, "collision", args[3], given);
  return query.handle;
}

/** Joins a collider's own fields with those of its node and its RigidBody2D. */
function derive(collider: Collider, physics: Physics): void {
  const project = projectOf(physics);
  const node = project.nodeOf(collider.handle);
  if (!node) return;
  const body = bodyOf(node)?.state;
  const own = physics.initial(collider, "category");
  const isDefault = own.kind === "number" && Number(own.value) === 1;
  for (const field of body
    ? [
        "type",
        "events",
        ...(isDefault && !isAtDefault(physics.initial(body, "category")) ? ["category"] : []),
      ]
    : [])
    project.inherit(collider, field, body as Collider);

  const { backEnd, version = Infinity } = project;
  if (backEnd?.name === "builtin") {
    // It never responds, and every collider hears.
    for (const [field, value] of Object.entries({
      sensor: boolean(true),
      events: boolean(true),
      type: string("dynamic"),
    }))
      collider.slot(field).value = placed(value, backEnd.at);
  } else if (!body && version <= 30701)
    collider.slot("enabled").value = placed(boolean(false), collider.at);

  const isOff = ({ state }: { state: Collider }) => {
    const value = physics.initial(state, "enabled");
    return !isPrimitive(value) || !value.value;
  };
  const off = wakesUnknown.has(physics) ? undefined : node.ancestors.find(isOff);
  if (off) project.inherit(collider, "enabled", off.state);
  project.matrix.derive(collider);
  // Without the project's settings, no group but DEFAULT has a known row.
  if (!project.settings && node.saved && !isAtDefault(physics.initial(collider, "category")))
    collider.slot("collision").value = unknown({
      code: "editor",
      subject: "collisionMatrix",
      at: collider.at,
    });
}

export const creator: EngineReader = {
  ...factsOf("creator3", { type: "static" }),
  languages: JAVASCRIPT_FAMILY,
  detect: byWords(
    /"cc\.(RigidBody|\w+Collider)2D"|\b(PhysicsSystem2D|Contact2DType|ERigidBody2DType)\b/,
  ),
  refusal(sources) {
    const old = sources.find(
      ({ path, code }) =>
        path.endsWith(".fire") || (code.text.includes("cc.") && VERSION_2.test(code.text)),
    );
    return old && !byWords(/"cc\.\w+Collider2D"/)(sources)
      ? [
          `This is a Cocos Creator 2.x project (${old.path}). masklab reads Creator 3.`,
          `这是 Cocos Creator 2.x 的项目（${old.path}）。masklab 读取的是 Creator 3。`,
        ]
      : undefined;
  },
  project: { formats: [creatorFormat], open: (physics) => new CreatorProject(physics) },
  ownCode: { paths: /(^|\/)temp\/(?=(programming|declarations|builder|asset-db)\/)/ },
  framework: {
    startUp: ["onLoad", "onEnable", "start"],
    handlers: /^lateUpdate$/,
    packages: /^cc$/,
  },
  shared: [],
  words:
    /^(PhysicsSystem2D|Contact2DType|addComponent|instantiate|active|(RigidBody|\w*Collider)2D)$/,
  setters: {},
  properties: { group: "category", sensor: "sensor", enabledContactListener: "events" },
  mayBeBody: () => false,
  call,
  get(object, name, physics) {
    const project = projectOf(physics);
    const node = project.nodeOf(object);
    if (node && name === "node") return node.object;
    if (node?.parent && name === "parent") return node.parent.object;
    if (node && name === "body") return bodyOf(node)?.object;
    if (object.path.endsWith("ERigidBody2DType"))
      return string(name === "Animated" ? "kinematic" : name.toLowerCase());
    const [layer] = /PhysicsGroup(2D)?$/.test(object.path)
      ? ([...project.layerNames()].find(([, each]) => each === name) ?? [])
      : [];
    if (layer !== undefined) return integer(2 ** layer);
    if (name !== "collisionMatrix" || !object.path.includes("PhysicsSystem2D")) return undefined;
    const matrix = new Obj("foreign", name);
    matrices.add(matrix);
    return matrix;
  },
  set(object, name, value, physics, scope, line) {
    const site = { scope, line };
    const project = projectOf(physics);
    if (matrices.has(object)) {
      const layer = /^-?\d+$/.test(name) ? soleBit(integer(Number(name) >>> 0)) : undefined;
      project.matrix.setRow(
        layer === undefined ? scope.unknown("expression", name, site) : integer(layer),
        value,
        site,
      );
      return true;
    }
    noteWrite(object, name, value, scope.place(site), physics);
    const state = physics.colliderOf(object);
    if (state && (name === "active" || name === "enabled"))
      physics.apply(state, "enabled", value, site);
    else if (state && name === "type")
      physics.apply(
        state,
        "type",
        value.kind === "number" ? string(BODY_TYPES[Number(value.value)] ?? "") : value,
        site,
      );
    else {
      if (name === "active" && (!isPrimitive(value) || value.value)) wakesUnknown.add(physics);
      if (object.form === "unknown" && /^(group|sensor|enabledContactListener)$/.test(name))
        physics.notices.push(commonNotice("unattributed", { at: scope.place(site) }));
      return false;
    }
    return true;
  },
  finish(physics) {
    const { backEnd } = projectOf(physics);
    if (backEnd && backEnd.name !== "box2d")
      physics.notices.push(notice("back-end", { at: backEnd.at, subject: backEnd.name }));
  },
  derive,
  wiring,
};
