// From the evaluator's values to a scene's.
import type { BodyType, Field, FieldValue, QueryField } from "../../api/types.js";
import { ENGINES } from "../../generated/engines.js";
import { truncated } from "../evaluator/numbers.js";
import { isPrimitive, type UnknownReason, type Value } from "../evaluator/values.js";
import type { Collider } from "../physics/collider.js";
import type { EngineReader } from "../physics/reader.js";
import type { Place } from "../types.js";

const QUERY_FIELDS = ["category", "collision", "group", "types", "sensors", "solids"] as Field[];

/** The fields that a scene has for this body or query. */
export const fieldsOf = ({ isQuery }: Collider, { id }: EngineReader): readonly Field[] =>
  isQuery ? QUERY_FIELDS : (ENGINES[id].fields as readonly Field[]);

export const isMask = (field: string): boolean =>
  /^(category|collision|contact|solverCategory|solverMask|include|exclude)$/.test(field);
const isNumber = (field: string) => field === "group" || field === "priority";

export const isAtDefault = (value: Value | undefined): boolean =>
  !!value && isPrimitive(value) && !!value.isDefault;

const TYPES: BodyType[] = ["static", "kinematic", "dynamic", "character"];

export type Reading =
  { value: FieldValue | BodyType[]; isTruncated?: boolean } | { reason: UnknownReason };

function mask(bits: bigint, field: Field, reader: EngineReader, at: Place): Reading {
  const width = reader.bits;
  const kept = Math.min(width, 32);
  const value = Number(BigInt.asUintN(kept, bits));
  const high = BigInt.asUintN(Math.max(width, 32), bits) >> BigInt(kept);
  const isPlain = high === 0n || BigInt.asIntN(width === 16 ? 16 : 32, high) === -1n;
  if (isPlain || width === 32) return { value };
  // Where the engine keeps the higher bits, they are lost only here.
  const isReal = width === 64 || reader.keepsHighBits?.(at);
  if (!isReal) return { value, isTruncated: true };
  return field === "category" ? { reason: { code: "wide", subject: String(kept), at } } : { value };
}

export function reading(value: Value, field: Field, reader: EngineReader, at: Place): Reading {
  const missing: Reading = { reason: { code: "missing", subject: field, at } };
  if (!isPrimitive(value)) return value.reason ? { reason: value.reason } : missing;
  if ((field as QueryField) === "types")
    return { value: TYPES.filter((type) => String(value.value).split("|").includes(type)) };
  if (field === "type") {
    const type =
      value.kind === "number"
        ? TYPES.slice(0, 3)[Number(value.value)]
        : TYPES.find((name) => name === value.value);
    return type
      ? { value: type }
      : value.kind === "nil"
        ? { value: reader.defaults.type as BodyType }
        : missing;
  }
  if (!isMask(field) && !isNumber(field)) return { value: !!value.value };
  const bits =
    value.kind === "number"
      ? truncated(value)
      : value.kind === "boolean"
        ? BigInt(value.value)
        : undefined;
  if (bits === undefined) return missing;
  return isNumber(field)
    ? { value: Number(BigInt.asIntN(reader.bits === 16 ? 16 : 32, bits)) }
    : mask(bits, field, reader, at);
}
