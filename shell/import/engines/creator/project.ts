// A Cocos Creator project's settings, scenes and prefabs.
import { integer, type Obj, string, type Value } from "../../evaluator/values.js";
import { LayerMatrix } from "../../physics/layer-matrix.js";
import type { Source } from "../../physics/reader.js";
import type { Place } from "../../types.js";
import { type Component, GameNode } from "../components/objects.js";
import { type Built, ComponentProject, literalOf, notice } from "../components/project.js";
import type { SavedComponent, SavedTree, SavedValue } from "../components/saved.js";
import { type Entry, entriesIn, listIn, treeFrom } from "./json.js";

/** In the order of their numbers. An animated body is kinematic. */
export const BODY_TYPES = ["static", "kinematic", "dynamic", "kinematic"];

const FIELDS = {
  _group: ["category", "1"],
  _sensor: ["sensor", "false"],
  _enabled: ["enabled", "true"],
  _active: ["enabled", "true"],
  enabledContactListener: ["events", "false"],
} as const;

/** A script's class is saved as its uuid: five hex digits, and the rest in base 64. */
function compressed(uuid: string): string {
  const digits = uuid.replaceAll("-", "");
  const bytes = `${digits.slice(5)}0`.match(/../g)?.map((pair) => Number.parseInt(pair, 16)) ?? [];
  return digits.slice(0, 5) + btoa(String.fromCharCode(...bytes)).slice(0, 18);
}

export class CreatorProject extends ComponentProject {
  readonly matrix = new LayerMatrix(this.physics, (layer) => (layer === 0 ? 1 : 0));
  protected readonly startUp = ["onLoad", "onEnable", "start"];
  settings: Entry | undefined;
  /** Such as 30803 for 3.8.3. */
  version: number | undefined;
  backEnd: { name: string; at: Place } | undefined;
  private readonly paths = new Map<string | undefined, string>();

  add(source: Source): Source[] {
    const { path } = source;
    if (/\.(scene|prefab)$/i.test(path)) {
      this.files.set(path, source);
      return [];
    }
    const [entry] = entriesIn(source) ?? [];
    const uuid = path.endsWith(".meta") && entry?.values.get("uuid")?.text;
    for (const id of uuid ? [uuid, compressed(uuid)] : []) this.paths.set(id, path.slice(0, -5));
    if (path.endsWith("project.json") && entry) this.settings ??= entry;
    else if (path.endsWith("project.json"))
      this.physics.notices.push(notice("not-parsed", { at: { path, line: 1 } }));
    const [major, minor = 0, patch = 0] =
      entry?.values
        .get("creator.version")
        ?.text.split(".")
        .map((part) => Number.parseInt(part, 10)) ?? [];
    if (major) this.version ??= major * 10000 + minor * 100 + patch;
    const option = [...(entry?.values ?? [])].find(([key]) =>
      key.endsWith("physics-2d._option"),
    )?.[1];
    if (option) this.backEnd ??= { name: option.text.replace("physics-2d-", ""), at: option.at };
    return [];
  }

  layerNames(): Map<number, string> {
    const list = (key: string) =>
      this.settings ? listIn(this.settings, "physics.collisionGroups", key) : [];
    return new Map([
      [0, "DEFAULT"],
      ...list(".index").map((index, i) => [Number(index), list(".name")[i] ?? ""] as const),
    ]);
  }

  rowOf(layer: number): SavedValue | undefined {
    return this.settings?.values.get(`physics.collisionMatrix.${layer}`);
  }

  protected applySettings(): void {
    for (let layer = 0; layer < 32; layer++) {
      const row = this.rowOf(layer);
      if (row) this.matrix.setRow(integer(layer), literalOf(row), this.siteOf(row.at));
    }
  }

  protected matters = ({ type }: { type: string }): boolean =>
    /Collider(2D)?$|^RigidBody/.test(type);

  protected read(source: Source): SavedTree {
    const entries = entriesIn(source);
    if (!entries)
      this.physics.notices.push(notice("not-parsed", { at: { path: source.path, line: 1 } }));
    return treeFrom(entries ?? [], {
      pathOf: (uuid) => this.paths.get(uuid),
      treeOf: (path, from) => this.treeOf(path, from),
    });
  }

  protected fill(script: Obj, { values, links, at }: SavedComponent, built: Built): void {
    const keys = [...values.keys(), ...links.keys()];
    for (const [name, slot] of script.fields) {
      if (!slot.declaration) continue;
      const [plain, link] = [values.get(name), links.get(name)];
      let value: Value | undefined = plain && literalOf(plain);
      if (link && "item" in link) value ??= built.get(link.item);
      if (link && "file" in link) value ??= this.handleOf(link.file);
      if (link || keys.some((key) => key.startsWith(`${name}.`)))
        value ??= this.siteOf(at).scope.unknown("editor", name, at);
      if (value) this.physics.machine.write(slot, value);
    }
  }

  protected restore(target: GameNode | Component): void {
    const { state, saved } = target;
    if (!state) return;
    const write = (field: string, value: Value, at: Place) =>
      this.physics.write(state, field, value, at);
    for (const [key, [field, usual]] of Object.entries(FIELDS)) {
      const value = saved?.values.get(key);
      if (value && value.text !== usual) write(field, literalOf(value), value.at);
    }
    if (target instanceof GameNode || target.type !== "RigidBody2D") return;
    const type = saved?.values.get("_type");
    write("type", string(BODY_TYPES[Number(type?.text ?? 2)] ?? "dynamic"), type?.at ?? target.at);
  }
}
