// From every shape in a world to one row a kind.

import type { Body } from "../api/types.js";
import { textOf } from "./names.js";
import type { LiveShape } from "./reading.js";

const MOST_BODIES = 20_000;
const COUNTER = /(?<=[^\d\s_#:.-])[\s_#:.-]*\d+$/;

interface Member extends LiveShape {
  name: string;
  /** The name without its counter. */
  stem: string;
}

type Kind = [Member, ...Member[]];

export function toKinds(
  shapes: LiveShape[],
  categories: (string | null)[],
  nameOf?: (source: object) => unknown,
): Body[] {
  const byKey = new Map<string, Kind>();
  for (const shape of shapes) {
    const chosen = textOf(nameOf?.(shape.source));
    const name = chosen ?? shape.name ?? shape.bodyName ?? describe(shape, categories);
    const owner = chosen === undefined && shape.name ? shape.bodyName : undefined;
    const stem = chosen ?? name.replace(COUNTER, "");
    const member = { ...shape, name, stem, bodyName: owner?.replace(COUNTER, "") };
    const key = JSON.stringify([stem, member.bodyName, shape.fields]);
    if (!byKey.get(key)?.push(member)) byKey.set(key, [member]);
  }

  const kinds = [...byKey.values()];
  const names = uniqueNames(kinds);
  const counts = kinds.map((kind) => new Set(kind.map(({ body }) => body)).size);
  const fits = counts.reduce((sum, count) => sum + count, 0) <= MOST_BODIES;
  const most = fits ? MOST_BODIES : Math.floor(MOST_BODIES / kinds.length);
  return kinds.map(([{ fields }], index) => {
    const count = Math.min(counts[index] ?? 1, most);
    return { name: names[index] ?? "", ...fields, ...(count > 1 && { count }) };
  });
}

/** For a shape that the game does not name. */
function describe({ fields }: LiveShape, categories: (string | null)[]): string {
  const category = categories.find((name, bit) => name && fields.category === 2 ** bit);
  return category ?? (fields.sensor ? "sensor" : `${fields.type} body`);
}

/** The short name where no other kind has it, else with its owner, else with a number. */
function uniqueNames(kinds: Kind[]): string[] {
  const short = kinds.map((kind) => {
    const [{ name, stem }] = kind;
    // `bat#2` is how a scene names the second copy of `bat`.
    return (kind.every((member) => member.name === name) ? name : stem).replace(/#(?=\d+$)/, "_");
  });
  const uses = new Map<string, number>();
  for (const name of short) uses.set(name, (uses.get(name) ?? 0) + 1);
  const hasSolid = new Set(short.filter((_, index) => !kinds[index]?.[0].fields.sensor));

  const long = kinds.map(([{ bodyName, fields }], index) => {
    const name = short[index] ?? "";
    if (uses.get(name) === 1) return name;
    if (bodyName && bodyName !== name) return `${bodyName}/${name}`;
    return fields.sensor && hasSolid.has(name) ? `${name}/sensor` : name;
  });

  const taken = new Set(long);
  const lastNumber = new Map<string, number>();
  return long.map((name) => {
    let number = lastNumber.get(name) ?? 0;
    do number++;
    while (number > 1 && taken.has(`${name}_${number}`));
    lastNumber.set(name, number);
    return number === 1 ? name : `${name}_${number}`;
  });
}
