import type { Body, Field, Query, Scene } from "../../api/types.js";
import type { Language } from "../../text/language.js";
import { append } from "../evaluator/code-index.js";
import { isPrimitive } from "../evaluator/values.js";
import type { Collider } from "../physics/collider.js";
import { type Notice, notice } from "../physics/notices.js";
import type { Physics } from "../physics/physics.js";
import type {
  BodySource,
  Hint,
  ImportResult,
  LaterChange,
  Skipped,
  UnknownValue,
} from "../types.js";
import { fieldsOf, isMask, reading } from "./fields.js";
import type { Kind, Kinds } from "./kinds.js";
import { noticeText, reasonText } from "./messages.js";
import type { Row } from "./rows.js";

const operatorCode = (op: string) =>
  op === "&" ? "empty-and" : op === "+" ? "carry" : "logical-operator";

function noticesOf({ collider, findings }: Row): Notice[] {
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

export const collidersOf = ({ rows }: Kind) => [
  ...new Set(rows.flatMap(({ collider, repeats }) => [collider, ...repeats])),
];

function entryOf({ name, rows: [{ findings }] }: Kind): Body & Query {
  const known = findings.flatMap(({ field, reading: read }) =>
    "value" in read ? [[field, read.value]] : [],
  );
  const unknown = findings.flatMap(({ field, reading: read }) => ("value" in read ? [] : field));
  return { name, ...Object.fromEntries(known), ...(unknown.length > 0 && { unknown }) };
}

function sourcesOf({ name, rows: [first], aliases }: Kind): [string, BodySource][] {
  const sourceOf = ({ at, findings }: Row): BodySource => ({
    ...at,
    fields: Object.fromEntries(findings.map(({ field, at }) => [field, { ...at }])),
  });
  return [
    [name, sourceOf(first)],
    ...[...aliases].map(([alias, row]): [string, BodySource] => [
      alias,
      { ...sourceOf(row), kind: name },
    ]),
  ];
}

const unknownOf = ({ name, rows }: Kind, lang: Language): UnknownValue[] =>
  withoutRepeats(
    rows[0].findings.flatMap(({ field, reading: read, at }) =>
      "value" in read
        ? []
        : {
            body: name,
            field,
            ...at,
            code: read.reason.code,
            reason: reasonText(read.reason, at, lang),
          },
    ),
  );

function changesOf(kind: Kind, physics: Physics): LaterChange[] {
  const { reader } = physics;
  const changes = collidersOf(kind).flatMap((collider) =>
    [...collider.changes, ...(collider.whole?.changes ?? [])].flatMap(
      ({ field: written, value, at }): LaterChange[] => {
        const field = fieldsOf(collider, reader).find(
          (known) => known === (reader.reportedAs?.[written] ?? written),
        );
        if (!field) return [];
        const before = physics.initial(collider, field);
        const [read, initial] = [
          reading(value, field, reader, at),
          reading(before, field, reader, at),
        ];
        // Replacing a whole filter writes its untouched fields too.
        const isSame = "value" in read && "value" in initial && read.value === initial.value;
        if (isSame && (value === before || (isPrimitive(value) && value.isDefault))) return [];
        return [
          {
            body: kind.name,
            field,
            ...("value" in read && { value: read.value }),
            ...at,
          } as LaterChange,
        ];
      },
    ),
  );
  return withoutRepeats(changes);
}

export function resultOf(
  physics: Physics,
  { kinds, categories }: Kinds,
  skipped: Skipped[],
  lang: Language,
): ImportResult {
  const names = new Map<Collider, string[]>();
  for (const kind of kinds)
    for (const collider of collidersOf(kind)) append(names, collider, kind.name);
  const namesOf = (collider: Collider) => [
    ...new Set([collider, ...collider.parts].flatMap((part) => names.get(part) ?? [])),
  ];
  const queries = kinds.filter(({ isQuery }) => isQuery).map(entryOf) as Query[];
  const scene: Scene = {
    version: 1,
    engine: physics.reader.id,
    ...(categories.length > 0 && { categories }),
    bodies: kinds.filter(({ isQuery }) => !isQuery).map(entryOf),
    ...(queries.length > 0 && { queries }),
  };
  physics.reader.extendScene?.(scene, namesOf, physics);

  const notices = [...kinds.flatMap(({ rows }) => rows.flatMap(noticesOf)), ...physics.notices];
  const hints = notices.flatMap((each): Hint[] => {
    const { code, at, collider, field } = each;
    const [body] = collider ? namesOf(collider) : [];
    if (collider && !body) return [];
    const message = noticeText(each, lang);
    return [
      { code, ...at, message, ...(body && { body }), ...(field && { field: field as Field }) },
    ];
  });
  return {
    scene,
    complete: true,
    sources: Object.fromEntries(kinds.flatMap(sourcesOf)),
    unknown: kinds.flatMap((kind) => unknownOf(kind, lang)),
    changes: kinds.flatMap((kind) => changesOf(kind, physics)),
    hints: withoutRepeats(hints),
    skipped,
  };
}
