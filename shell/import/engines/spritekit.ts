// SpriteKit, in Swift and Objective-C.
import { ALL_BITS, type EngineTable } from "./table.js";

const DYNAMIC = ["type", "dynamic", "static"] as const;

export const spritekit: EngineTable = {
  id: "spritekit",
  languages: ["swift", "objc"],
  bits: 32,
  defaults: { category: ALL_BITS, collision: ALL_BITS, contact: 0, type: "dynamic" },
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
  adopts: ({ form, path }) =>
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
