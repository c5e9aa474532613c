// cocos2d-x 3 and 4, and its fork Axmol, in C++ and Lua.

import { listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import type { Value } from "../../evaluator/values.js";
import { cpp } from "../../languages/c/index.js";
import { javascript } from "../../languages/javascript/index.js";
import { lua } from "../../languages/lua/index.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader, usualStartUp } from "../../physics/reader.js";
import { enableIfWoken } from "../../physics/switches.js";
import { factsOf } from "../facts.js";
import { wiring } from "./wiring.js";

const notice = noticesFrom({
  "no-shape": [
    "This is set before the body has a shape, so it has no effect.",
    "设置时刚体还没有形状，所以不起作用。",
  ],
  "other-physics": [
    "Rigidbody2D and Collider2D are Axmol's newer physics, which follows Box2D 3's rules and is not read.",
    "Rigidbody2D 和 Collider2D 属于 Axmol 较新的物理模块，它遵循 Box2D 3 的规则，导入器不读取。",
  ],
});

/** A body's setters reach the shapes that it has, and so none that is added later. */
function addShape({ receiver, args: [shape], ...site }: Call, physics: Physics): Value | undefined {
  const [body, part] = [physics.target(receiver, site), physics.target(shape, site)];
  if (!body || !part) return undefined;
  if (body.parts.length === 0 && !body.madeWithoutShapes) {
    const first = physics.make({ ...site, line: body.at.line });
    for (const [field, slot] of body.slots) first.slots.set(field, slot);
    for (const [field, at] of body.places) first.places.set(field, at);
    physics.addPart(body, first);
  }
  const lost =
    body.madeWithoutShapes &&
    body.parts.length === 0 &&
    [...body.places].find(([field]) => field !== "type");
  if (lost) physics.notices.push(notice("no-shape", { at: lost[1] }));
  physics.addPart(body, part);
  return shape;
}

function shapesOf(call: Call, physics: Physics): Value[] | undefined {
  const body = physics.colliderOf(call.receiver);
  return body && (body.parts.length > 0 ? body.parts : [body]).map(({ handle }) => handle);
}

export const cocos: EngineReader = {
  ...factsOf("cocos2d-x"),
  languages: [cpp, lua, javascript],
  detect: byWords(
    /\bset(Category|Collision|ContactTest)Bitmask\b|\bPhysicsBody(::|[:.])create|\bRigidbody2D(::|:)create/,
  ),
  ownCode: {
    folders: /^(libcocos2d|cocos2d|cocos2d-x|axmol)$/i,
    paths:
      /(^|\/)(CCPhysics\w+\.(h|cpp)$|cocos\/(2d|3d|base|physics|physics3d|renderer|platform|scripting|cocos2d|framework|ui|editor-support)\/)/i,
    text: /\bclass\s+(CC|AX)_DLL\b/,
  },
  macros: [
    // As in a release build. The checks that it guards jump about, and set no masks.
    [/(?<=#\s*if\s+)COCOS2D_DEBUG\b/g, "0"],
    [/\b(USING_NS_(CC|AX)\w*|NS_(CC|AX)_\w*(BEGIN|END)|(CC|AX)_DLL)\b/g, ""],
    [/\b(CREATE_FUNC|SCENE_FUNC|LAYER_NODE_FUNC)\s*\(\s*\w+\s*\)|\bCC_CONSTRUCTOR_ACCESS\s*:/g, ""],
    [
      /\b(?:CC|AX)_SYNTHESIZE\w*\s*\(([^,()]+),\s*(\w+)\s*,\s*(\w+)\s*\)/g,
      "$1 $2; $1 get$3() { return $2; } void set$3($1 value) { $2 = value; }",
    ],
    [/\bCC_BREAK_IF\s*\(/g, "(void)("],
  ],
  framework: {
    startUp: [...usualStartUp(), "onEnterTransitionDidFinish"],
    globalObjects: /^cc\.exports$/,
  },
  setOnlyInCode: ["sensor"],
  shared: ["type", "enabled"],
  words:
    /^(Physics(Body|Shape\w*|Collider\w*)|setPhysicsBody|Rigidbody2D|\w*Collider2D|getPhysicsBody|getPhysicsWorld|rayCast|queryRect|queryPoint)$/,
  makers: [
    [/\bPhysicsBody\.createEdge\w+$/, { type: "static" }],
    [/\bPhysicsBody\.create\w+$/, {}],
    [/\bPhysics(Shape|Collider)\w+\.create$/, {}],
  ],
  setters: {
    setCategoryBitmask: "category",
    setCollisionBitmask: "collision",
    setContactTestBitmask: "contact",
    setGroup: "group",
    setSensor: "sensor",
    setDynamic: ["type", "dynamic", "static"],
  },
  getters: {
    getCategoryBitmask: "category",
    getCollisionBitmask: "collision",
    getContactTestBitmask: "contact",
    getGroup: "group",
    isDynamic: ["type", "dynamic", "static"],
  },
  link: { get: /^getPhysicsBody$/, set: /^(setPhysicsBody|addComponent)$/ },
  calls: {
    addShape,
    getFirstShape: (call, physics) => shapesOf(call, physics)?.[0],
    getShape: (call, physics) => {
      const shapes = shapesOf(call, physics);
      return shapes?.length === 1 ? shapes[0] : undefined;
    },
    getShapes: (call, physics) => {
      const shapes = shapesOf(call, physics);
      return shapes && listOf(shapes, call.scope);
    },
  },
  call(call, physics) {
    const { name, path, receiver, args } = call;
    if (/\bPhysicsBody\.create$/.test(path))
      return Object.assign(physics.make(call), { madeWithoutShapes: true }).handle;
    if (/world\.(rayCast|queryRect|queryPoint|getShapes?)$/i.test(path))
      return physics.cast(call).handle;
    if (/\b(Rigidbody2D|\w*Collider2D)\.create\w*$/.test(path)) {
      const body = physics.make(call);
      body.reason = call.scope.reason("call", path, call);
      physics.notices.push(notice("other-physics", { at: body.at, collider: body }));
      return body.handle;
    }
    // Buttons and listeners have this method too, so it is not in the table of setters.
    const body =
      name === "setEnabled" &&
      (physics.colliderOf(receiver) ??
        (/body\.\w+$/i.test(path) && physics.target(receiver, call)));
    if (body && args[0]) physics.apply(body, "enabled", args[0], call);
    return body ? receiver : undefined;
  },
  derive: enableIfWoken,
  wiring,
};
