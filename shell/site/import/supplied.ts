// The values that an import left unknown, and that the visitor has set since.

import type { Scene } from "../../api/types.js";
import { type Entry, entriesOf } from "../../diagnose/subject.js";
import type { Supplied } from "../../diagnose/types.js";
import type { ImportResult, UnknownValue } from "../../import/types.js";

const named = (entries: readonly { name: string }[] | undefined, name: string) =>
  entries?.find((entry) => entry.name === name) as Entry | undefined;

export function suppliedValue(scene: Scene | undefined, { body, field }: UnknownValue): unknown {
  const entry = named(scene?.bodies, body) ?? named(scene?.queries, body);
  return entry?.unknown?.includes(field) ? undefined : entry?.[field];
}

/** Whether the scene differs from the import in more than the values that were supplied. */
export function isEdited(scene: Scene, { scene: read }: ImportResult): boolean {
  const [before, after] = [entriesOf(read), entriesOf(scene)];
  const differs = ({ unknown = [], ...old }: Entry, index: number) => {
    const { unknown: _, ...now } = after[index] as Entry;
    return Object.keys({ ...old, ...now }).some(
      (key) => !unknown.includes(key) && JSON.stringify(old[key]) !== JSON.stringify(now[key]),
    );
  };
  return scene.engine !== read.engine || before.length !== after.length || before.some(differs);
}

export function suppliedIn(scene: Scene | undefined, { unknown }: ImportResult): Supplied {
  const suppliedOf = (entries: readonly { name: string }[] = []) =>
    entries.flatMap(({ name }) => {
      const values = unknown
        .filter(({ body }) => body === name)
        .map((entry) => [entry.field, suppliedValue(scene, entry)])
        .filter(([, value]) => value !== undefined);
      return values.length > 0 ? [{ name, ...Object.fromEntries(values) }] : [];
    });
  return { bodies: suppliedOf(scene?.bodies), queries: suppliedOf(scene?.queries) };
}
