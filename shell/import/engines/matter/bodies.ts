// The calls that make a body, in Matter and in Phaser.
import { callValue } from "../../evaluator/calls.js";
import { listOf, seenItems } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { truth } from "../../evaluator/operators.js";
import { hasForm, NIL, Obj, sameValue, textOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { configure, labelOf, lookUp } from "../../physics/definitions.js";
import { excludeOwnShapes } from "../../physics/exclusions.js";
import { type Notice, noticesFrom } from "../../physics/notices.js";
import type { Physics, Site } from "../../physics/physics.js";
import { entryOf } from "../../physics/reader.js";
import type { Place } from "../../types.js";

const notice = noticesFrom({
  "part-filter": [
    "Matter ignores the filter of a part. Only that of the whole body counts.",
    "Matter 会忽略部件自己的过滤器，只有整个刚体的过滤器才起作用。",
  ],
});

export const STATIC = ["type", "static", "dynamic"] as const;
const OPTIONS = {
  "collisionFilter.category": "category",
  "collisionFilter.mask": "collision",
  "collisionFilter.group": "group",
  isSensor: "sensor",
  isStatic: STATIC,
};

/** Which argument holds the options. */
const SHAPES = {
  rectangle: 4,
  circle: 3,
  polygon: 4,
  trapezoid: 5,
  fromVertices: 3,
  fromJSON: 3,
  fromPhysicsEditor: 3,
  fromSVG: 4,
};
const GAME_OBJECTS = { image: 4, sprite: 4, Image: 5, Sprite: 5 };
const TILES = { tileBody: 1, TileBody: 2, convertTilemapLayer: 1, convertTiles: 1 };
/** These make many bodies alike, and give a composite. */
const COMPOSITES = { imageStack: 8, softBody: 8, newtonsCradle: -1, car: -1 };
/** These replace a game object's body, and so reset its filter. */
const RESHAPERS = { setRectangle: 2, setCircle: 1, setPolygon: 2, setTrapezoid: 3, setBody: 1 };

export const ignoredOnPart = (part: Collider, at: Place): Notice =>
  notice("part-filter", { at, collider: part });

export function addPart(whole: Collider, part: Collider, physics: Physics): void {
  const differs = (field: string) =>
    !sameValue(physics.initial(part, field), whole.slot(field).value ?? NIL);
  const [, at] =
    [...part.places].find(([field]) => /category|collision|group/.test(field) && differs(field)) ??
    [];
  if (at) physics.notices.push(ignoredOnPart(part, at));
  physics.addPart(whole, part);
}

function makeBody(
  site: Site,
  options: Value | undefined,
  physics: Physics,
  isStatic = false,
): Collider {
  const body = physics.make(site, undefined, isStatic ? { type: "static" } : {});
  excludeOwnShapes(body, site);
  configure(body, options, OPTIONS, site, physics);
  body.handle.label = labelOf(options, "label");
  if (options?.kind === "object") body.relatives.push(options);
  const parts = options?.kind === "object" ? options.fields.get("parts")?.value : undefined;
  for (const part of hasForm(parts, "list") ? seenItems(parts) : []) {
    const collider = physics.colliderOf(part);
    if (collider) addPart(body, collider, physics);
  }
  return body;
}

function attachBody(node: Obj, body: Collider, site: Site, physics: Physics): Value {
  physics.attach(node, body.handle, site);
  physics.bind(node, body);
  return node;
}

/** Shapes from a physics editor's file bring their own filters. */
function markShapeUnknown(config: Value | undefined, body: Collider): void {
  const shape =
    config?.kind === "object" && config.form === "table"
      ? config.fields.get("shape")?.value
      : undefined;
  if (hasForm(shape, "unknown")) body.reason = shape.reason;
}

/** The body that stands for the tiles of each layer. */
const tileBodies = new WeakMap<Obj, Collider>();

/** The four walls of `setBounds`, as one body. */
function makeBounds(site: Site, physics: Physics): Collider {
  const walls = makeBody(site, undefined, physics, true);
  walls.handle.label = "bounds";
  return walls;
}

/** Bodies that Phaser makes for the game, which gets no variable for each. */
function makeInBulk(call: Call, physics: Physics): Value | undefined {
  const { name, path, args, receiver, scope, line } = call;
  const [first] = args;
  if (name === "Game" && hasForm(first, "table")) {
    const setting = lookUp(first, ["physics", "matter", "setBounds"], NIL, call);
    if (setting && truth(setting, scope)) makeBounds(call, physics);
  }
  if (/\bmatter\.world\.setBounds$/.test(path) && receiver?.kind === "object") {
    const walls = new Obj("table");
    const { handle } = makeBounds({ scope, line }, physics);
    for (const side of ["left", "right", "top", "bottom"]) walls.slot(side).value = handle;
    receiver.slot("walls").value = walls;
    return receiver;
  }
  const converted = receiver?.kind === "object" && tileBodies.get(receiver);
  if (name === "forEachTile" && converted && first) {
    const tile = scope.unknown("call", name, call);
    const [state, wrapper] = [new Obj("table"), new Obj("foreign")];
    physics.bind(wrapper, converted);
    state.slot("matterBody").value = wrapper;
    tile.slot("physics").value = state;
    callValue(first, args[1], { args: [tile], labels: [], scope, line });
    return receiver;
  }
  const tiles = entryOf(TILES, name);
  if (tiles !== undefined && /matter|world/i.test(path)) {
    const body = makeBody(call, args[tiles], physics, true);
    if (!name.startsWith("convert")) return body.handle;
    body.handle.label ??= (first?.kind === "object" && (first.variable ?? first.asset)) || "tiles";
    if (first?.kind === "object") tileBodies.set(first, body);
    return receiver;
  }
  const options = entryOf(COMPOSITES, name);
  if (options === undefined || !/\b(matter\.add|[cC]omposites)\.\w+$/.test(path)) return undefined;
  const body = makeBody(call, args[options], physics);
  const composite = new Obj("foreign", path);
  if (name === "car")
    physics.apply(body, "group", scope.unknown("counter", "nextGroup", call), call);
  composite.slot("bodies").value = listOf([body.handle], scope);
  body.handle.holder = composite;
  return composite;
}

/** Any call that makes a body. */
export function make(call: Call, physics: Physics): Value | undefined {
  const { name, path, args, receiver, extended } = call;
  const shape = entryOf(SHAPES, name);
  if (shape !== undefined && /\b([bB]odies|matter\.add)\.\w+$/.test(path)) {
    const body = makeBody(call, args[shape], physics);
    if (name === "fromPhysicsEditor") body.reason = call.scope.reason("elsewhere", "", call);
    return body.handle;
  }
  if (/\b([bB]ody\.create|Matter\.Body\.create)$/.test(path))
    return makeBody(call, args[0], physics).handle;
  const options = entryOf(GAME_OBJECTS, name);
  if (options !== undefined && /\b(matter\.add|Matter)\.\w+$/.test(path)) {
    const node =
      extended ??
      Object.assign(new Obj("foreign", path), { asset: args.map(textOf).find(Boolean) });
    const body = makeBody(call, args[options], physics);
    markShapeUnknown(args[options], body);
    return attachBody(node, body, call, physics);
  }
  const [object, config] = args;
  if (/\bmatter\.add\.gameObject$/.test(path) && object?.kind === "object") {
    const body = physics.colliderOf(config) ?? makeBody(call, config, physics);
    markShapeUnknown(config, body);
    return attachBody(object, body, call, physics);
  }
  if (receiver?.kind !== "object" || !physics.colliderOf(receiver))
    return makeInBulk(call, physics);
  const type =
    textOf(object) ??
    textOf(hasForm(object, "table") ? object.fields.get("type")?.value : undefined);
  // New vertices go into the body that is there.
  if (name === "setBody" && /^fromVert/.test(type ?? "")) return receiver;
  const reshaped = entryOf(RESHAPERS, name);
  if (reshaped !== undefined) {
    const body = makeBody(call, args[reshaped], physics);
    if (name === "setBody" && hasForm(object, "unknown")) body.reason = object.reason;
    if (type === "fromPhysicsEditor") body.reason = call.scope.reason("elsewhere", "", call);
    return attachBody(receiver, body, call, physics);
  }
  const existing = name === "setExistingBody" ? physics.target(object, call) : undefined;
  return existing && attachBody(receiver, existing, call, physics);
}
