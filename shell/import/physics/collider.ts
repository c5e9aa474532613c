import type { Frame } from "../evaluator/scope.js";
import {
  type EntryPoint,
  type Obj,
  Slot,
  tick,
  type UnknownReason,
  type Value,
} from "../evaluator/values.js";
import type { Place } from "../types.js";

export interface Change {
  field: string;
  value: Value;
  at: Place;
  entryPoint: EntryPoint;
}

/** What the engine filters: a body, or one fixture or shape of a body. */
export class Collider {
  readonly createdAt = tick();
  readonly slots = new Map<string, Slot>();
  /** Where each field was last written. */
  readonly places = new Map<string, Place>();
  readonly changes: Change[] = [];
  /** The body that this is a part of, and this body's own parts. */
  whole: Collider | undefined;
  readonly parts: Collider[] = [];
  /** A body that is nothing without parts, unless masks are written to it. */
  madeWithoutShapes = false;
  /** The sprite or node that carries it. */
  node: Obj | undefined;
  /** Objects whose variables may name it if its own does not, such as its definition. */
  relatives: Obj[] = [];
  /** Names that the engine gives it, the best first, as a scene file does. */
  names: string[] = [];
  /** Only written to: it was made somewhere that cannot be seen. */
  isMadeElsewhere = false;
  /** Replaced, or left over from a trial pass of a loop. */
  isDropped = false;
  /** Makes every field unknown. */
  reason: UnknownReason | undefined;
  /** Part of a scene that a script instantiates, which is listed only if it differs from the file. */
  isCopy = false;

  constructor(
    readonly handle: Obj,
    public at: Place,
    readonly entryPoint: EntryPoint,
    readonly frame: Frame | undefined,
  ) {}

  slot(field: string): Slot {
    const slot = this.slots.get(field) ?? new Slot(undefined, this.createdAt);
    this.slots.set(field, slot);
    return slot;
  }
}
