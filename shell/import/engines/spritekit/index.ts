// SpriteKit, in Swift and Objective-C.

import type { Call } from "../../evaluator/machine.js";
import { boolean, Obj, placed, sameValue, string, type Value } from "../../evaluator/values.js";
import { objc } from "../../languages/objc/index.js";
import { swift } from "../../languages/swift/index.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader, usualStartUp } from "../../physics/reader.js";
import { factsOf } from "../facts.js";
import { wiring } from "./wiring.js";

export const SCENE_START_UP = ["sceneDidLoad", "didMove", "didMoveToView", "viewDidLoad"];

const DYNAMIC = ["type", "dynamic", "static"] as const;

const EDGE = { type: "static", isEdge: true };
const SHAPELESS = { enabled: false };
const QUERY = /world\.(enumerateBodies\w*|body(AtPoint|InRect|AlongRayStart)?)$/i;

/** A copy of a node has a copy of its body. */
function copy(call: Call, physics: Physics): Value | undefined {
  const { receiver } = call;
  if (receiver?.kind !== "object") return undefined;
  const original = physics.colliderOf(receiver.fields.get("%body")?.value ?? receiver);
  if (!original || original.isMadeElsewhere) return undefined;
  const body = physics.make(call);
  for (const field of original.slots.keys())
    physics.write(
      body,
      field,
      physics.read(original, field),
      original.places.get(field) ?? body.at,
    );
  if (original.handle === receiver) return body.handle;
  const node = new Obj("foreign", receiver.path);
  physics.attach(node, body.handle, call);
  return node;
}

export const spritekit: EngineReader = {
  ...factsOf("spritekit", { isEdge: false }),
  languages: [swift, objc],
  detect: byWords(
    /\bSKPhysicsBody\b|\.(category|collision|contactTest)BitMask\b|\bset(Category|Collision|ContactTest)BitMask\b/,
  ),
  framework: {
    startUp: usualStartUp(...SCENE_START_UP),
    startUpWithArguments: /^didMove/,
    initializers: new Map([["sceneWithSize", "initWithSize"]]),
  },
  shared: [],
  words: /^(SKPhysicsBody|physicsBody|enumerateBodies\w*|alongRayStart|physicsWorld)$/,
  makers: [
    [/\bSKPhysicsBody\.bodyWithEdge\w+$/, EDGE],
    [/\bSKPhysicsBody\.bodyWith\w+$/, {}],
    [/\bSKPhysicsBody\.(new|alloc)$/, SHAPELESS],
  ],
  setters: {
    setCategoryBitMask: "category",
    setCollisionBitMask: "collision",
    setContactTestBitMask: "contact",
    setDynamic: DYNAMIC,
  },
  properties: {
    categoryBitMask: "category",
    collisionBitMask: "collision",
    contactTestBitMask: "contact",
    isDynamic: DYNAMIC,
    dynamic: DYNAMIC,
  },
  link: { property: "physicsBody", get: /^physicsBody$/, set: /^setPhysicsBody$/ },
  // Lights and force fields have a categoryBitMask too.
  mayBeBody: ({ form, path }) =>
    form === "unknown" && (/body/i.test(path) || !/light|field|camera/i.test(path)),
  call(call, physics) {
    if (QUERY.test(call.path) || call.name.startsWith("enumerateBodies"))
      return physics.cast(call).handle;
    if (call.name === "copy") return copy(call, physics);
    if (!/\bSKPhysicsBody(\.bodyWithBodies)?$/.test(call.path)) return undefined;
    // A compound body takes only the shapes of its parts.
    const [first] = call.args;
    if (first?.kind === "object" && first.form === "list") {
      for (const { value } of first.fields.values())
        Object.assign(physics.colliderOf(value) ?? {}, { isDropped: true });
    }
    const isEdge = call.labels[0]?.startsWith("edge");
    return physics.make(call, undefined, isEdge ? EDGE : first ? {} : SHAPELESS).handle;
  },
  wiring,
  // An edge never moves, whatever `isDynamic` is set to.
  derive(collider, physics) {
    if (!sameValue(physics.initial(collider, "isEdge"), boolean(true))) return;
    collider.slot("type").value = placed(string("static"), collider.at);
    collider.changes = collider.changes.filter(({ field }) => field !== "type");
  },
};
