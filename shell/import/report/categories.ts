// The names of the bits: the editor's, or else the game's own constants.
import { plainName } from "../evaluator/conventions.js";
import { expandName } from "../evaluator/macros.js";
import { soleBit } from "../evaluator/numbers.js";
import type { Scope } from "../evaluator/scope.js";
import { hasForm, type Obj, type Slot, type Value } from "../evaluator/values.js";
import { force } from "../evaluator/variables.js";
import type { Physics } from "../physics/physics.js";
import { isMask } from "./fields.js";
import type { Row } from "./rows.js";

type NamedBit = readonly [bit: number, name: string];

/** These would be read as masks, and not as names. */
const isReserved = (name: string) => /^(all|none)$|^-?\d/.test(name) || !name;

/** The constants that masks are made of, those that most often stand for their bit first. */
function usedConstants(rows: Row[]): NamedBit[] {
  const votes = new Map<string, { named: NamedBit; count: number }>();
  const vote = (field: string, value: Value, weight: number) => {
    for (const named of isMask(field) && value.kind === "number" ? (value.names ?? []) : []) {
      const count = (votes.get(named.join())?.count ?? 0) + weight * (field === "category" ? 3 : 1);
      votes.set(named.join(), { named, count });
    }
  };
  for (const { findings, collider } of rows) {
    for (const { field, source } of findings) vote(field, source, 1);
    for (const { field, value } of collider.changes) vote(field, value, 0);
  }
  return [...votes.values()].sort((a, b) => b.count - a.count).map(({ named }) => named);
}

/** Each set of names that are declared together: an enum, a class, a table, a block or a file. */
function* families(
  rows: Row[],
  { machine: { program } }: Physics,
): Generator<[Map<string, Slot>, Obj?]> {
  const scopes = new Set<Scope>(program.files.values());
  for (const { collider } of rows)
    for (let at: Scope | undefined = collider.scope; at; at = at.parent) scopes.add(at);
  const macros = [...program.globals].flatMap(([name, [first]]) =>
    first?.item.macro ? [[name, first.item] as const] : [],
  );
  const objects = new Set<Value | undefined>([
    ...[...program.types.values()].flat().map(({ item }) => item),
    ...program.exports.values(),
  ]);
  for (const slots of [
    ...[...scopes].map(({ variables }) => variables),
    program.undeclared,
    new Map(macros),
  ]) {
    yield [slots];
    for (const { value } of slots.values()) objects.add(value);
  }
  for (const object of objects) {
    if (!hasForm(object, "class", "table")) continue;
    yield [object.fields, object];
    for (const { value } of object.fields.values()) objects.add(value);
  }
}

function bitIn(slot: Slot, name: string, scope: Scope): number | undefined {
  const { machine } = scope;
  let value: Value | undefined;
  machine.enter({ kind: "setup", name }, scope.place({ line: 1 }), () => {
    value = slot.macro ? expandName(slot.macro, scope, 1) : force(slot, scope);
    if (value.kind === "object") value = value.fields.get("rawValue")?.value;
  });
  return value?.kind === "number" ? soleBit(value) : undefined;
}

const affixesOf = (name: string) => {
  const words = name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+/g) ?? [];
  return words.length > 1 ? [`^${words[0]}`, `${words.at(-1)}$`] : [];
};

/** Constants that no mask uses, but that are declared with those that are, and in the same way. */
function unusedConstants(used: NamedBit[], rows: Row[], physics: Physics): NamedBit[] {
  const scope =
    rows.find(({ collider }) => collider.scope.unit.body.length > 0)?.collider.scope.file ??
    [...physics.machine.program.files.values()][0];
  if (!scope) return [];
  return [...families(rows, physics)].flatMap(([slots, holder]) => {
    const known = used.filter(([bit, name]) => {
      const slot = slots.get(name);
      return slot && bitIn(slot, name, scope) === bit;
    });
    if (known.length === 0) return [];
    const isShift = (name: string) => {
      const { declaration, macro } = slots.get(name) ?? {};
      return macro
        ? macro.text.includes("<<")
        : declaration?.value?.kind === "binary" && declaration.value.op === "<<";
    };
    const isOnlyForBits =
      holder?.parts?.[0]?.type.form === "enum" ||
      /categor|layer|mask|bits|colli|contact|filter|physics/i.test(
        holder?.variable ?? holder?.path ?? "",
      );
    const affixes = affixesOf(known[0]?.[1] ?? "").filter(
      (affix) => affix !== "^k" && known.every(([, name]) => affixesOf(name).includes(affix)),
    );
    const areShifts = known.every(([, name]) => isShift(name));
    return [...slots].flatMap(([name, slot]): NamedBit[] => {
      const isAlike =
        affixes.length > 0
          ? affixesOf(name).some((affix) => affixes.includes(affix))
          : isOnlyForBits || (areShifts && isShift(name));
      const bit = isAlike && !name.startsWith("%") ? bitIn(slot, name, scope) : undefined;
      return bit === undefined ? [] : [[bit, name]];
    });
  });
}

export function categoriesOf(
  rows: Row[],
  layers: Map<number, string>,
  physics: Physics,
): (string | null)[] {
  const used = usedConstants(rows);
  const constants = [...used, ...unusedConstants(used, rows, physics)].map(
    ([bit, name]) => [bit, plainName(name)] as const,
  );
  const names: (string | null)[] = Array(Math.min(physics.reader.bits, 32)).fill(null);
  for (const [bit, given] of [...layers, ...constants]) {
    const trimmed = given.replace(/[\p{Cc}\p{Cs}]/gu, " ").trim();
    const name = isReserved(trimmed) ? `_${trimmed}` : trimmed;
    if (trimmed && names[bit] === null && !names.includes(name)) names[bit] = name;
  }
  return names.slice(0, names.findLastIndex(Boolean) + 1);
}
