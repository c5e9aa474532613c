// The structs and option objects that bodies are made from.
import { entriesOf, itemsOf } from "../evaluator/lists.js";
import type { Call } from "../evaluator/machine.js";
import { getMember } from "../evaluator/members.js";
import { hasForm, isPrimitive, merge, Obj, placed, type Value } from "../evaluator/values.js";
import type { Collider } from "./collider.js";
import { originOf, type Physics, type Site } from "./physics.js";
import { type Access, type Layout, presetOf, toValue } from "./table.js";

/** With `braces`, C's `{ … }`, in which a field that is left out is zero. */
function filled(
  name: string,
  layout: Layout,
  braces: Value | undefined,
  site: Site,
  physics: Physics,
): Obj {
  const struct = new Obj("struct", name);
  const given = new Map(hasForm(braces, "list", "table") ? entriesOf(braces, site.scope) : []);
  Object.entries(layout).forEach(([field, plain], i) => {
    const slot = struct.slot(field);
    const value =
      given.get(field) ??
      (itemsOf(braces) && !("filter" in layout) ? given.get(String(i)) : undefined);
    slot.episode = physics.machine.episode;
    if (typeof plain === "object") {
      const inner = hasForm(value, "struct", "unknown")
        ? value
        : filled("b2Filter", plain, value ?? (braces && new Obj("table")), site, physics);
      slot.value = Object.assign(inner, { holder: struct, variable: field });
    } else if (value) slot.value = value;
    else
      slot.value =
        braces && typeof plain === "number"
          ? placed(toValue(0), site.scope.place(site))
          : presetOf(plain);
  });
  return struct;
}

export function structOf(name: string, layout: Layout, call: Call, physics: Physics): Obj {
  const [arg] = call.args;
  const isBraces =
    hasForm(arg, "list", "table") &&
    (physics.table.id === "box2d3" || (itemsOf(arg)?.length ?? 1) > 0);
  const struct = filled(name, layout, isBraces ? arg : undefined, call, physics);
  physics.structs.push({ struct, site: call });
  return struct;
}

const wasWritten = (object: Obj): boolean =>
  [...object.fields.values()].some(
    (slot) =>
      slot.episode ||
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
      definition.doubt,
    );
  }
  if (isPrimitive(definition)) return undefined;
  const isAbsent = !definition.find(name);
  // A snippet may fill in a definition that it does not declare.
  const origin = originOf(definition);
  const isPartial =
    definition.form === "unknown" && origin.doubt?.code === "undeclared" && wasWritten(origin);
  if (
    isAbsent &&
    (isPartial || hasForm(definition, "instance", "struct", "foreign")) &&
    !(definition.form === "struct" && definition.doubt)
  )
    return undefined;
  const value = getMember(definition, name, site.scope, site.line);
  return isAbsent && value.kind === "nil" ? undefined : lookUp(value, rest, fallback, site);
}

/** Copies a definition's fields, given by their dotted paths, to a collider. */
export function configure(
  collider: Collider,
  definition: Value | undefined,
  fields: Record<string, Access>,
  site: Site,
  physics: Physics,
): void {
  for (const [path, access] of Object.entries(fields)) {
    const fallback =
      typeof access === "string" ? presetOf(physics.table.defaults[access] ?? 0) : presetOf(false);
    const value = lookUp(definition, path.split("."), fallback, site);
    if (value) physics.apply(collider, access, value, site);
  }
}

export const labelOf = (definition: Value | undefined, ...names: string[]): string | undefined =>
  names
    .map((name) => (definition?.kind === "object" ? definition.fields.get(name)?.value : undefined))
    .flatMap((value) => (value?.kind === "string" ? value.value : []))[0];
