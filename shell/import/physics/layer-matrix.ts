// A project's one symmetric table of which layers meet, for the engines that have no mask on a body.
import { soleBit } from "../evaluator/numbers.js";
import { binary, truth, unary } from "../evaluator/operators.js";
import {
  integer,
  isPrimitive,
  placed,
  reasonOf,
  Slot,
  unknown,
  type Value,
} from "../evaluator/values.js";
import type { Place } from "../types.js";
import type { Change, Collider } from "./collider.js";
import type { Physics, Site } from "./physics.js";
import { defaultOf } from "./reader.js";

const LAYERS = 32;

interface Row {
  slot: Slot;
  at?: Place;
  changes: Change[];
}

export class LayerMatrix {
  private readonly rows: Row[];

  constructor(
    private readonly physics: Physics,
    defaultRow: (layer: number) => number,
  ) {
    this.rows = Array.from({ length: LAYERS }, (_, layer) => ({
      slot: new Slot(defaultOf(defaultRow(layer)), 0),
      changes: [],
    }));
  }

  /** Sets one row alone, as a settings file does. `layer` is an index. */
  setRow(layer: Value, mask: Value, site: Site): void {
    this.update(layer, () => mask, site);
  }

  setCell(a: Value, b: Value, collides: Value, site: Site): void {
    const { scope, line } = site;
    const isOn = truth(collides, scope);
    const withBit = (layer: Value) => (old: Value) => {
      if (isOn === undefined) return collides;
      const bit = binary("<<", integer(1), layer, scope, line);
      return isOn
        ? binary("|", old, bit, scope, line)
        : binary("&", old, unary("~", bit, scope, line), scope, line);
    };
    this.update(a, withBit(b), site);
    this.update(b, withBit(a), site);
  }

  rowOf(layer: Value, site: Site): Value {
    const row = layer.kind === "number" ? this.rows[Number(layer.value)] : undefined;
    const value = row?.changes.length === 0 ? row.slot.value : undefined;
    if (!value) return unknown(reasonOf(layer) ?? site.scope.reason("changes", "layer", site));
    return value.kind === "number" ? integer(value.value) : value;
  }

  /** Gives a body its layer's row as `collision`. */
  derive(collider: Collider): void {
    const category = this.physics.initial(collider, "category");
    const row = this.rows[(category.kind === "number" ? soleBit(category) : undefined) ?? -1];
    const value =
      row?.slot.value ??
      unknown(reasonOf(category) ?? { code: "missing", subject: "category", at: collider.at });
    const isUsual =
      isPrimitive(value) &&
      value.isDefault &&
      Number(value.value) >>> 0 === Number(this.physics.reader.defaults.collision) >>> 0;
    collider.slot("collision").value = isPrimitive(value)
      ? { ...value, isDefault: !!isUsual }
      : value;
    if (row?.at) collider.places.set("collision", row.at);
    collider.changes.push(...(row?.changes ?? []));
  }

  private update(layer: Value, update: (old: Value) => Value, site: Site): void {
    const { machine } = this.physics;
    const { entryPoint } = machine;
    const at = site.scope.place(site);
    const isKnown = layer.kind === "number";
    const anyRow = unknown(reasonOf(layer) ?? site.scope.reason("missing", "layer", site));
    for (const row of this.rows.filter((_, i) => !isKnown || Number(layer.value) === i)) {
      const last = row.changes.at(-1);
      const old = last?.entryPoint === entryPoint ? last.value : (row.slot.value as Value);
      const value = isKnown ? placed(update(old), at) : anyRow;
      if (entryPoint.kind === "setup") {
        machine.write(row.slot, value);
        row.at = at;
      } else row.changes.push({ field: "collision", value, at, entryPoint });
    }
  }
}
