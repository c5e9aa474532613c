// SpriteKit, in Swift and Objective-C.

import { objc } from "../languages/objc/index.js";
import { swift } from "../languages/swift/index.js";
import { byWords, type EngineReader, usualStartUp } from "../physics/reader.js";
import { factsOf } from "./facts.js";

export const SCENE_START_UP = ["sceneDidLoad", "didMove", "didMoveToView", "viewDidLoad"];

const DYNAMIC = ["type", "dynamic", "static"] as const;

export const spritekit: EngineReader = {
  ...factsOf("spritekit"),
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
  words: /^(SKPhysicsBody|physicsBody)$/,
  makers: [
    [/\bSKPhysicsBody\.bodyWithEdge\w+$/, { type: "static" }],
    [/\bSKPhysicsBody(\.bodyWith\w+|\.new|\.alloc)?$/, {}],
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
    if (!/\bSKPhysicsBody(\.bodyWithBodies)?$/.test(call.path)) return undefined;
    // A compound body takes only the shapes of its parts.
    const [first] = call.args;
    if (first?.kind === "object" && first.form === "list") {
      for (const { value } of first.fields.values())
        Object.assign(physics.colliderOf(value) ?? {}, { isDropped: true });
    }
    const isEdge = call.labels[0]?.startsWith("edge");
    return physics.make(call, undefined, isEdge ? { type: "static" } : {}).handle;
  },
};
