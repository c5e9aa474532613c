// Finds each kind again in another version of a game, where it may have another name.
import type { SceneObject } from "../api/types.js";
import { entriesOf, mapEntries, type Subject } from "./subject.js";

/** For each name in `before`, the name in `after`. A short name gets its owner when a namesake appears. */
export function counterpartsOf(before: Subject, after: Subject): Map<string, string> {
  const [old, now] = [before.result.sources, after.result.sources];
  const found = new Map<string, string>();
  const taken = new Set<string>();
  const pair = (name: string, other: string | undefined) => {
    if (other === undefined || found.has(name) || taken.has(other)) return;
    found.set(name, other);
    taken.add(other);
  };
  const meaningOf = (form: string) =>
    Object.hasOwn(now, form) ? (now[form]?.kind ?? form) : undefined;
  const forms = Object.entries(old);
  // A name with its owner is the surest. One with a counter may have passed to another kind.
  for (const [form, { kind }] of forms)
    if (form.includes("/") && !/\d$/.test(form)) pair(kind ?? form, meaningOf(form));
  for (const [form, { kind }] of forms) if (!kind) pair(form, meaningOf(form));

  // A kind that is named after its category is still made by the same line.
  const madeBy = ({ result, text }: Subject, name: string) => {
    const source = result.sources[name];
    return source && `${source.path.replace(/^.*[/\\]/, "")} ${text.line(source).trim()}`;
  };
  const free = entriesOf(after.scene).filter(({ name }) => !taken.has(name));
  for (const { name } of entriesOf(before.scene).filter(({ name }) => !found.has(name))) {
    const [only, second] = free.filter(
      (other) => madeBy(after, other.name) === madeBy(before, name),
    );
    if (!second) pair(name, only?.name);
  }
  return found;
}

/** A scene under the later names. A kind that is gone keeps its own, unless another has taken that. */
export function renamed(
  { expect: _, ignore: __, ...scene }: SceneObject,
  names: Map<string, string>,
): SceneObject {
  const taken = new Set(names.values());
  return mapEntries(scene, (entry) => {
    const name = names.get(entry.name) ?? (taken.has(entry.name) ? undefined : entry.name);
    return name === undefined ? [] : { ...entry, name };
  });
}
