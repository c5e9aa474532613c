import { getMember } from "../evaluator/members.js";
import { hasForm, isPrimitive, merge, type Obj, type Value } from "../evaluator/values.js";
import type { Collider } from "./collider.js";
import { originOf, type Physics, type Site } from "./physics.js";
import { defaultOf, type FieldAccess } from "./reader.js";

const wasWritten = (object: Obj): boolean =>
  [...object.fields.values()].some(
    (slot) =>
      slot.entryPoint ||
      (hasForm(slot.value, "unknown") && slot.value.parent === object && wasWritten(slot.value)),
  );

/** What a definition says at `path`, or nothing if it leaves that to the default. */
export function lookUp(
  definition: Value | undefined,
  path: string[],
  fallback: Value,
  site: Site,
): Value | undefined {
  const [name, ...rest] = path;
  if (!definition || name === undefined) return definition;
  if (definition.kind === "either") {
    return merge(
      definition.options.map((option) => lookUp(option, path, fallback, site) ?? fallback),
      definition.reason,
    );
  }
  if (isPrimitive(definition)) return undefined;
  const isAbsent = !definition.find(name);
  // A snippet may fill in a definition that it does not declare.
  const origin = originOf(definition);
  const isPartial =
    definition.form === "unknown" && origin.reason?.code === "undeclared" && wasWritten(origin);
  if (
    isAbsent &&
    (isPartial || hasForm(definition, "instance", "struct", "foreign")) &&
    !(definition.form === "struct" && definition.reason)
  )
    return undefined;
  const value = getMember(definition, name, site.scope, site.line);
  return isAbsent && value.kind === "nil" ? undefined : lookUp(value, rest, fallback, site);
}

/** Copies a definition's fields, given by their dotted paths, to a collider. */
export function configure(
  collider: Collider,
  definition: Value | undefined,
  fields: Record<string, FieldAccess>,
  site: Site,
  physics: Physics,
): void {
  for (const [path, access] of Object.entries(fields)) {
    const fallback =
      typeof access === "string"
        ? defaultOf(physics.reader.defaults[access] ?? 0)
        : defaultOf(false);
    const value = lookUp(definition, path.split("."), fallback, site);
    if (value) physics.apply(collider, access, value, site);
  }
}

export const labelOf = (definition: Value | undefined, ...names: string[]): string | undefined =>
  names
    .map((name) => (definition?.kind === "object" ? definition.fields.get(name)?.value : undefined))
    .flatMap((value) => (value?.kind === "string" ? value.value : []))[0];
