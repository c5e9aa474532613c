import type { Frame, Scope } from "../evaluator/scope.js";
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

/** A write to a body that was not seen being made, kept until it is known which one is meant. */
export interface Write extends Omit<Change, "value"> {
  update(old: Value): Value;
  /** The declared types at that time: of the object, of what it was reached through, and so on. */
  types: string[][];
}

/** A node in an editor's file. Unchanged instances of a prefab are one collider, declared many times. */
export interface Declaration {
  name: string;
  /** What may stand before the name, the best first: `Player` in `Player/HitBox`. */
  owners: string[];
  at: Place;
  /** Nodes with the same `place`, equal values and names that differ by a counter are one kind. */
  place: string;
  /** Where the node is first defined, which all its instances share. */
  template: string;
  /** 0 for the root of a file, 1 for another node that the file names, and more inside instances. */
  depth: number;
}

/** What the engine filters: a body, one fixture or shape of a body, or a query. */
export class Collider {
  readonly createdAt = tick();
  /** When the entry point that made it was entered. */
  readonly enteredAt: number;
  readonly slots = new Map<string, Slot>();
  /** Where each field was last written. */
  readonly places = new Map<string, Place>();
  changes: Change[] = [];
  /** The body that this is a part of, and this body's own parts. */
  whole: Collider | undefined;
  readonly parts: Collider[] = [];
  /** A body that is nothing without parts, unless masks are written to it. */
  madeWithoutShapes = false;
  /** The sprite or node that carries it. */
  node: Obj | undefined;
  /** Objects whose variables may name it if its own does not, such as its definition. */
  relatives: Obj[] = [];
  isQuery = false;
  /** What keeps it apart from bodies whose fields are equal. */
  variant = "";
  /** Only written to: it was made somewhere that cannot be seen. */
  isMadeElsewhere = false;
  readonly writes: Write[] = [];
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
    readonly scope: Scope,
  ) {
    this.enteredAt = scope.machine.enteredAt;
  }

  get isLive(): boolean {
    return !this.isDropped && !this.whole?.isDropped;
  }

  /** A part of a body, other than the first. */
  get isFurtherPart(): boolean {
    return !!this.whole && this.whole.parts.find(({ isDropped }) => !isDropped) !== this;
  }

  slot(field: string): Slot {
    const slot = this.slots.get(field) ?? new Slot(undefined, this.createdAt);
    this.slots.set(field, slot);
    return slot;
  }
}

/** The objects by which the game's code holds a body. */
export const carriersOf = ({ handle, node }: Collider): Obj[] => (node ? [handle, node] : [handle]);
