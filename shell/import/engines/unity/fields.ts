// Gives the fields of a script or a ScriptableObject what Unity saved for them, at any depth.

import { typeNamed } from "../../evaluator/conversions.js";
import { link } from "../../evaluator/declarations.js";
import type { Assignment } from "../../evaluator/file-index.js";
import { listOf } from "../../evaluator/lists.js";
import { build, instanceFields } from "../../evaluator/objects.js";
import { boolean, hasForm, integer, Obj, unknown, type Value } from "../../evaluator/values.js";
import type { Variable } from "../../syntax/ir.js";
import { type Built, literalOf, switchOf } from "../components/project.js";
import type { SavedComponent, SavedLink } from "../components/saved.js";
import type { UnityProject } from "./project.js";
import { lengthKey } from "./yaml.js";

/** A longer list is unknown. */
const MOST_ITEMS = 200;

/** The values of references that the editor left empty, and that no code assigns. */
export const emptyReferences = new WeakSet<Obj>();

export function newFilter(): Obj {
  const filter = new Obj("struct", "ContactFilter2D");
  for (const [key, value] of Object.entries({
    useLayerMask: boolean(false),
    useTriggers: boolean(false),
    layerMask: integer(0),
  }))
    filter.slot(key).value = value;
  return filter;
}

/** Takes an object off the list of those whose `Awake` and `Start` are still to be called. */
export function withoutStartUp(object: Obj, { physics: { machine } }: UnityProject): Obj {
  const index = machine.pendingInit.indexOf(object);
  if (index >= 0) machine.pendingInit.splice(index, 1);
  return object;
}

const asMask = (value: Value) => ({ ...value, enumeration: "LayerMask" }) as Value;

/** A field, or an item of a list. */
type Field = Pick<Variable, "name" | "type" | "itemType">;

export class SavedFields {
  /** Every key, and each path that leads to one. */
  private readonly keys = new Set<string>();

  constructor(
    private readonly project: UnityProject,
    private readonly saved: SavedComponent,
    private readonly built: Built,
  ) {
    for (const key of [...saved.values.keys(), ...saved.links.keys()])
      for (const { index } of key.matchAll(/[.#]|$/g)) this.keys.add(key.slice(0, index));
  }

  fill(object: Obj, prefix = ""): void {
    for (const [name, slot] of object.fields) {
      const { declaration } = slot;
      if (!declaration) continue;
      // A file may still hold the value of a field that Unity no longer loads.
      const key = [prefix + name, `${prefix}<${name}>k__BackingField`].find(
        (each) => declaration.exported && this.keys.has(each),
      );
      const value = key
        ? this.valueAt(key, declaration, object, slot.value)
        : this.unsaved(declaration, object, prefix);
      if (value)
        this.project.physics.machine.write(slot, this.replaced(value, name, object) ?? value);
    }
    this.project.overwrites.afterLoading(object, this.project.siteOf(this.saved.at).scope);
  }

  private assignmentsTo(name: string): Assignment[] {
    const all = this.project.physics.machine.codeIndex.assignments.get(name) ?? [];
    return all.filter(({ inside }) => !inside);
  }

  /** Settings that the game swaps for others, as for another weapon, are not known. */
  private replaced(value: Value, name: string, owner: Obj): Obj | undefined {
    if (!hasForm(value, "instance") || this.project.nodeOf(value)) return undefined;
    const write = this.assignmentsTo(name).find(
      ({ routine: { isStartup, className }, owners }) =>
        !isStartup && (owners.length > 0 || owner.lineage().some(({ path }) => path === className)),
    );
    return write && unknown({ code: "changes", subject: name, at: write.at }, name);
  }

  private unknown({ name }: Field): Obj {
    const { at } = this.saved;
    return this.project.siteOf(at).scope.unknown("editor", name, at);
  }

  /** What a field starts as if the file lacks it. No value leaves it as its class has it. */
  private unsaved(field: Variable, owner: Obj, prefix: string): Value | undefined {
    const { type, value: initial, exported } = field;
    if (type === "ContactFilter2D" && !initial) return newFilter();
    if (type !== "LayerMask") return undefined;
    // With FormerlySerializedAs, a renamed field takes the value that its old name has.
    const isStray = (key: string) => {
      const [, name] = /^(\w+)\.m_Bits$/.exec(key.slice(prefix.length)) ?? [];
      return key.startsWith(prefix) && !!name && !owner.fields.has(name);
    };
    if (exported && [...this.keys].some(isStray)) return this.unknown(field);
    return initial ? undefined : asMask({ ...integer(0), at: this.saved.at });
  }

  /** `old` is what the field's initializer made. */
  private valueAt(key: string, field: Field, owner: Obj, old?: Value): Value {
    const { values, links } = this.saved;
    const { type, itemType } = field;
    const [plain, bits, target] = [values.get(key), values.get(`${key}.m_Bits`), links.get(key)];
    if (itemType) return this.listAt(key, field, owner) ?? this.unknown(field);
    if (type === "LayerMask" && bits) return asMask(literalOf(bits));
    if (type === "ContactFilter2D") return this.filterAt(key);
    if (target) return this.targetOf(target, field) ?? this.unknown(field);
    if (plain) return type === "bool" ? switchOf(plain) : literalOf(plain);
    return this.nestedAt(key, field, owner, old) ?? this.unknown(field);
  }

  private targetOf(target: SavedLink, field: Field): Value | undefined {
    const { project } = this;
    if ("item" in target) return this.built.get(target.item);
    if ("file" in target)
      return /\.prefab$/i.test(target.file)
        ? project.handleOf(target.file, target.id)
        : project.assets.objectIn(target.file, target.id);
    const empty = this.unknown(field);
    if (this.assignmentsTo(field.name).length === 0) emptyReferences.add(empty);
    return empty;
  }

  private filterAt(key: string): Obj {
    const filter = newFilter();
    for (const [name, slot] of filter.fields) {
      const isMask = name === "layerMask";
      const saved = this.saved.values.get(`${key}.${name}${isMask ? ".m_Bits" : ""}`);
      if (saved) slot.value = isMask ? literalOf(saved) : switchOf(saved);
    }
    return filter;
  }

  /** No value for a list of integers or switches, which is saved as one run of digits. */
  private listAt(key: string, { name, itemType }: Field, owner: Obj): Obj | undefined {
    const length = Number(this.saved.values.get(lengthKey(key))?.text);
    if (!(length <= MOST_ITEMS)) return undefined;
    const item = { name, type: itemType };
    const items = Array.from({ length }, (_, i) =>
      this.keys.has(`${key}.${i}`) ? this.valueAt(`${key}.${i}`, item, owner) : this.unknown(item),
    );
    // A loop over nothing but unknown items is quicker to follow if its length is unknown too.
    const tells = (each: Value) => !hasForm(each, "unknown") || emptyReferences.has(each);
    if (length > 0 && !items.some(tells)) return undefined;
    return listOf(items, this.project.siteOf(this.saved.at).scope);
  }

  /** An object of a `[Serializable]` class or struct, which is saved inside its owner. */
  private nestedAt(key: string, { name, type }: Field, owner: Obj, old?: Value): Obj | undefined {
    const [part] = owner.protos[0]?.parts ?? [];
    const klass = part && type ? typeNamed(type, part.scope, part.type.line) : undefined;
    if (!part || !hasForm(klass, "class")) return undefined;
    // A reference holds none of the class's fields.
    const isSaved = ([field]: [Variable, unknown]) =>
      [field.name, `<${field.name}>k__BackingField`].some((each) =>
        this.keys.has(`${key}.${each}`),
      );
    if (!link(klass).lineage().flatMap(instanceFields).some(isSaved)) return undefined;
    const made =
      hasForm(old, "instance", "struct") && old.protos[0] === klass
        ? old
        : build(klass, { args: [], labels: [], scope: part.scope, line: part.type.line });
    if (made.kind !== "object") return undefined;
    Object.assign(made, { holder: owner, variable: name });
    this.fill(withoutStartUp(made, this.project), `${key}.`);
    return made;
  }
}
