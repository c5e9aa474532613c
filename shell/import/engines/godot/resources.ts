// The resources that bear on collisions: tile sets and animations.
import type { Call } from "../../evaluator/machine.js";
import { NIL, Obj, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import { entryOf } from "../../physics/reader.js";
import { type Documents, literalOf, propertyOf, REFERENCE, type Resource } from "./documents.js";
import { unquoted } from "./scene-format.js";
import { find, type SceneNode } from "./tree.js";

const tileSets = new WeakMap<Obj, Map<string, Collider>>();

/** In Godot 4 a tile map collides by the physics layers of its tile set. Each is a body. */
export function addTileLayers(
  node: SceneNode,
  object: Obj,
  tileSet: Resource | undefined,
  physics: Physics,
): void {
  for (const old of node.layers?.values() ?? []) old.isDropped = true;
  const layers = new Map<string, Collider>();
  for (const property of tileSet?.section.properties ?? []) {
    const [, index, name] =
      /^physics_layer_(\d+)\/(collision_(?:layer|mask))$/.exec(property.name) ?? [];
    if (!index || !name || !tileSet) continue;
    const { scope } = tileSet.document;
    const site = { scope, line: property.line };
    const layer =
      layers.get(index) ??
      physics.make(site, layers.size === 0 ? object : undefined, { type: "static" });
    layers.set(index, layer);
    physics.set(
      layer.handle,
      name,
      literalOf(property) ?? scope.unknown("editor", name, site),
      scope,
      site.line,
    );
  }
  node.layers = layers;
  const handle = new Obj("foreign", "TileSet");
  tileSets.set(handle, layers);
  object.slot("tile_set").value = handle;
}

/** `set_physics_layer_collision_layer(index, bits)`, and the same for the mask. */
export const setTileLayer =
  (field: string) =>
  (call: Call, physics: Physics): Value => {
    const {
      receiver,
      args: [index = NIL, bits = NIL],
    } = call;
    const layers = receiver?.kind === "object" ? tileSets.get(receiver) : undefined;
    const stranger = layers ? undefined : physics.target(receiver, call);
    if (stranger) physics.apply(stranger, field, bits, call);
    for (const [key, layer] of layers ?? []) {
      if (index.kind !== "number") physics.apply(layer, field, index, call);
      else if (key === String(index.value)) physics.apply(layer, field, bits, call);
    }
    return NIL;
  };

/** Notes each key of an AnimationPlayer's tracks as a later change. */
export function addAnimations(player: SceneNode, documents: Documents, physics: Physics): void {
  const rootPath = /"(.*)"/.exec(propertyOf(player.section, "root_node")?.text ?? "")?.[1] ?? "..";
  const root = find(player, rootPath);
  const resources: Resource[] = [player];
  for (const { section, document } of resources) {
    const isReset = unquoted(propertyOf(section, "resource_name")?.text) === "RESET";
    for (const { name, text } of isReset ? [] : section.properties) {
      const listed = /^(libraries|anims\/(?!RESET)|_data)/.test(name)
        ? text.replace(/"RESET":.*/, "")
        : "";
      for (const [reference] of listed.matchAll(REFERENCE)) {
        const next = documents.resource(document, reference);
        if (next && !resources.some((seen) => seen.section === next.section)) resources.push(next);
      }
      const [, path = "", property = ""] =
        (name.endsWith("/path") && /"(.*):(\w+)"/.exec(text)) || [];
      const field = entryOf(physics.reader.properties, property);
      const collider = root && field && physics.colliderOf(find(root, path || ".")?.object);
      const keys = collider && propertyOf(section, name.replace(/path$/, "keys"));
      if (!collider || !keys || typeof field !== "string") continue;
      const at = document.scope.place(keys);
      for (const key of new Set(/"values":\s*\[([^\]]*)/.exec(keys.text)?.[1]?.match(/[^\s,]+/g))) {
        const value =
          literalOf({ ...keys, text: key }) ?? document.scope.unknown("editor", property, keys);
        collider.changes.push({
          field,
          value,
          at,
          entryPoint: { kind: "other", name: player.name },
        });
      }
    }
  }
}
