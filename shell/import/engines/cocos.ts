// cocos2d-x 3 and 4, and its fork Axmol, in C++ and Lua.
import { listOf } from "../evaluator/lists.js";
import type { Call } from "../evaluator/machine.js";
import type { Value } from "../evaluator/values.js";
import type { Physics } from "./physics.js";
import { ALL_BITS, type EngineTable } from "./table.js";

/** A body's setters reach the shapes that it has, and so none that is added later. */
function addShape({ receiver, args: [shape], ...site }: Call, physics: Physics): Value | undefined {
  const [body, part] = [physics.target(receiver, site), physics.target(shape, site)];
  if (!body || !part) return undefined;
  if (body.parts.length === 0 && !body.isHollow) {
    const first = physics.make({ ...site, line: body.at.line });
    for (const [field, slot] of body.slots) first.slots.set(field, slot);
    for (const [field, at] of body.places) first.places.set(field, at);
    physics.addPart(body, first);
  }
  const lost =
    body.isHollow &&
    body.parts.length === 0 &&
    [...body.places].find(([field]) => field !== "type");
  if (lost) physics.notices.push({ code: "no-shape", at: lost[1] });
  physics.addPart(body, part);
  return shape;
}

function shapesOf(call: Call, physics: Physics): Value[] | undefined {
  const body = physics.colliderOf(call.receiver);
  return body && (body.parts.length > 0 ? body.parts : [body]).map(({ handle }) => handle);
}

export const cocos: EngineTable = {
  id: "cocos2d-x",
  languages: ["cpp", "lua", "javascript"],
  bits: 32,
  defaults: {
    category: ALL_BITS,
    collision: ALL_BITS,
    contact: 0,
    group: 0,
    sensor: false,
    type: "dynamic",
  },
  shared: ["type"],
  words: /^(Physics(Body|Shape\w*|Collider\w*)|setPhysicsBody)$/,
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
  call: (call, physics) =>
    /\bPhysicsBody\.create$/.test(call.path)
      ? Object.assign(physics.make(call), { isHollow: true }).handle
      : undefined,
};
