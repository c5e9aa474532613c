import type { Body, Field, Scene } from "../../api/types.js";
import type { Language } from "../../text/language.js";
import { plainName } from "../evaluator/conventions.js";
import { isPrimitive } from "../evaluator/values.js";
import { type Notice, notice } from "../physics/notices.js";
import type { Physics } from "../physics/physics.js";
import type { Hint, ImportResult, LaterChange, Skipped } from "../types.js";
import { type FoundBody, findBodies } from "./bodies.js";
import { FIELDS, isMask, reading } from "./fields.js";
import { noticeText, reasonText } from "./messages.js";
import { uniqueNames } from "./names.js";

/** These would be read as masks, and not as names. */
const isReserved = (name: string) => /^(all|none)$|^-?\d/.test(name) || !name;

/** The name of each bit: the editor's, or else the constant that most often stands for it. */
function categoriesOf(
  bodies: FoundBody[],
  layers: Map<number, string>,
  width: number,
): (string | null)[] {
  const votes = new Map<string, { bit: number; name: string; count: number }>();
  for (const { field, source } of bodies.flatMap(({ findings }) => findings)) {
    for (const [bit, name] of isMask(field) && source.kind === "number"
      ? (source.names ?? [])
      : []) {
      const vote = votes.get(`${bit} ${name}`) ?? { bit, name: plainName(name), count: 0 };
      vote.count += field === "category" ? 3 : 1;
      votes.set(`${bit} ${name}`, vote);
    }
  }
  const names: (string | null)[] = Array(Math.min(width, 32)).fill(null);
  const ranked = [...votes.values()]
    .sort((a, b) => b.count - a.count)
    .map(({ bit, name }) => [bit, name] as const);
  for (const [bit, given] of [...layers, ...ranked]) {
    const trimmed = given.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    const name = isReserved(trimmed) ? `_${trimmed}` : trimmed;
    if (trimmed && names[bit] === null && !names.includes(name)) names[bit] = name;
  }
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}

const operatorCode = (op: string) =>
  op === "&" ? "empty-and" : op === "+" ? "carry" : "logical-operator";

function noticesOf({ collider, findings }: FoundBody): Notice[] {
  return findings.flatMap(({ field, source, reading: read, at }): Notice[] => {
    const suspectOperators =
      isMask(field) && isPrimitive(source) ? (source.suspectOperators ?? []) : [];
    const notices = suspectOperators.map(({ op, at }) =>
      notice(operatorCode(op), { at, subject: op, collider, field }),
    );
    return "value" in read && read.isTruncated
      ? [...notices, notice("truncated", { at, collider, field })]
      : notices;
  });
}

const withoutRepeats = <T>(items: T[]): T[] => [
  ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];

export function resultOf(
  physics: Physics,
  layers: Map<number, string>,
  skipped: Skipped[],
  lang: Language,
): ImportResult {
  const { reader } = physics;
  const found = findBodies(physics);
  const names = uniqueNames(
    found.map(({ collider }) => collider),
    reader.framework,
  );
  const categories = categoriesOf(found, layers, reader.bits);
  const scene: Scene = {
    version: 1,
    engine: reader.id,
    ...(categories.length > 0 && { categories }),
    bodies: [],
  };
  const result: ImportResult = { scene, sources: {}, unknown: [], changes: [], hints: [], skipped };

  found.forEach(({ collider, findings }, i) => {
    const name = names[i] as string;
    const body: Body = { name };
    const fields = Object.fromEntries(findings.map(({ field, at }) => [field, { ...at }]));
    // A body may be called `__proto__`.
    Object.defineProperty(result.sources, name, {
      value: { ...collider.at, fields },
      enumerable: true,
      writable: true,
      configurable: true,
    });
    const open: Field[] = [];
    for (const { field, reading: read, at } of findings) {
      if ("value" in read) Object.assign(body, { [field]: read.value });
      else {
        open.push(field);
        result.unknown.push({
          body: name,
          field,
          ...at,
          code: read.reason.code,
          reason: reasonText(read.reason, at, lang),
        });
      }
    }
    scene.bodies.push(open.length > 0 ? { ...body, unknown: open } : body);

    const changes = [...collider.changes, ...(collider.whole?.changes ?? [])].flatMap(
      ({ field: written, value, at }): LaterChange[] => {
        const field = FIELDS.find((known) => known === (reader.reportedAs?.[written] ?? written));
        const read = field && reading(value, field, reader, at);
        const initial = field && reading(physics.initial(collider, field), field, reader, at);
        if (!read || !initial) return [];
        // Replacing a whole filter writes its untouched fields too.
        const isSame = "value" in read && "value" in initial && read.value === initial.value;
        const isIncidental =
          isSame &&
          (value === physics.initial(collider, field) || (isPrimitive(value) && value.isDefault));
        return isIncidental
          ? []
          : [{ body: name, field, ...("value" in read && { value: read.value }), ...at }];
      },
    );
    result.changes.push(...withoutRepeats(changes));
  });

  const nameOf = new Map(found.map(({ collider }, i) => [collider, names[i] as string]));
  const hints = [...found.flatMap(noticesOf), ...physics.notices].flatMap((each): Hint[] => {
    const { code, at, collider, field } = each;
    const body = collider && nameOf.get(collider.parts[0] ?? collider);
    if (collider && !body) return [];
    return [
      {
        code,
        ...at,
        message: noticeText(each, lang),
        ...(body && { body }),
        ...(field && { field: field as Field }),
      },
    ];
  });
  return { ...result, hints: withoutRepeats(hints) };
}
