// Which global or field an object may be found in. A write to a body that cannot be told can then
// mean only those that were kept where it was read from.
import { seenItems } from "./lists.js";
import { hasForm, type Obj, optionsOf, type Value } from "./values.js";

/** Stands for the source of a value that could have come from anywhere. */
export const ANYWHERE = "*";

export class Whereabouts {
  /** The names that each object has been kept under, itself or in a list. */
  private readonly names = new WeakMap<Obj, Set<string>>();
  /** For each name, those that unknown values were moved to it from. */
  private readonly sources = new Map<string, Set<string>>();

  /** `movesUnknown` is for code that would have known which object it is, had it been followed. */
  noteKept(name: string, value: Value, movesUnknown: boolean): void {
    const items = hasForm(value, "list") && value.readFrom !== name ? seenItems(value) : [];
    for (const each of [value, ...items]) {
      for (const object of optionsOf(each)) {
        if (hasForm(object, "foreign", "instance"))
          this.names.set(object, (this.names.get(object) ?? new Set()).add(name));
        else if (
          hasForm(object, "unknown") &&
          (object.isDeferredResult || (movesUnknown && !isFromLibrary(object)))
        )
          this.sources.set(
            name,
            (this.sources.get(name) ?? new Set()).add(object.readFrom ?? ANYWHERE),
          );
      }
    }
  }

  /** Gives a test of whether an object may be what was read from one of these names. */
  testFor(read: Iterable<string>): (object: Obj) => boolean {
    const all = new Set(read);
    for (const name of all) for (const source of this.sources.get(name) ?? []) all.add(source);
    return (object) =>
      all.has(ANYWHERE) || [...(this.names.get(object) ?? [])].some((name) => all.has(name));
  }
}

/** Whether an unknown value comes from a name that the project does not declare. */
export const isFromLibrary = (value: Obj): boolean =>
  value.parent ? isFromLibrary(value.parent) : value.reason?.code === "undeclared";
