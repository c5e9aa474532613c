// Box2D's definitions and filters, which are structs.
import { entriesOf, itemsOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { hasForm, Obj, placed, type Value } from "../../evaluator/values.js";
import { configure } from "../../physics/definitions.js";
import type { Physics, Site } from "../../physics/physics.js";
import {
  defaultOf,
  type EngineReader,
  entryOf,
  type Literal,
  toValue,
} from "../../physics/reader.js";

/** A struct's fields in order, with their defaults. */
export interface StructLayout {
  [field: string]: Literal | StructLayout;
}

export const FILTER = { categoryBits: "category", maskBits: "collision", groupIndex: "group" };
export const FIXTURE = {
  "filter.categoryBits": "category",
  "filter.maskBits": "collision",
  "filter.groupIndex": "group",
  isSensor: "sensor",
};

export const filterLayout = ({
  category,
  collision,
  group,
}: EngineReader["defaults"]): StructLayout =>
  ({ categoryBits: category, maskBits: collision, groupIndex: group }) as StructLayout;

/** With `braces`, C's `{ … }`, in which a field that is left out is zero. */
function filled(
  name: string,
  layout: StructLayout,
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
    slot.entryPoint = physics.machine.entryPoint;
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
          : defaultOf(plain);
  });
  return struct;
}

export const defaultStruct = (
  name: string,
  layout: StructLayout,
  site: Site,
  physics: Physics,
): Obj => filled(name, layout, undefined, site, physics);

/** Every struct that the code made, in case no body is made from any. */
const made = new WeakMap<Physics, { struct: Obj; site: Site }[]>();

/** The struct that a call makes, if it makes one. In C, unlike C++, even `{}` zeroes every field. */
export function structOf(
  call: Call,
  layouts: Record<string, StructLayout>,
  language: "C" | "C++",
  physics: Physics,
): Obj | undefined {
  const {
    name,
    args: [arg],
  } = call;
  const layout = entryOf(layouts, name);
  if (!layout) return undefined;
  const isBraces =
    hasForm(arg, "list", "table") && (language === "C" || (itemsOf(arg)?.length ?? 1) > 0);
  const struct = filled(name, layout, isBraces ? arg : undefined, call, physics);
  const all = made.get(physics) ?? [];
  all.push({ struct, site: call });
  made.set(physics, all);
  return struct;
}

/** A snippet may fill in filters and stop there. Each is then taken as a fixture. */
export function fixturesFromFilters(physics: Physics): void {
  if (physics.colliders.some(({ isQuery }) => !isQuery)) return;
  const { machine } = physics;
  const loose = [...machine.program.undeclared.values()].flatMap(({ value }) =>
    hasForm(value, "unknown") ? [value as Obj] : [],
  );
  const [scope] = machine.program.files.values();
  const all = [
    ...(made.get(physics) ?? []),
    ...loose.map((struct) => ({ struct, site: { scope, line: struct.reason?.at.line ?? 1 } })),
  ];
  for (const { struct, site } of scope ? all : []) {
    const filter = struct.fields.get("filter")?.value ?? struct;
    const isSet =
      filter.kind === "object" &&
      Object.keys(FILTER).some((name) => {
        const value = filter.fields.get(name)?.value;
        return value && !("isDefault" in value && value.isDefault);
      });
    if (!isSet || !site.scope || struct.path.endsWith("QueryFilter")) continue;
    const here = { scope: site.scope, line: site.line };
    const fixture = physics.make(here, struct, { type: "dynamic" });
    configure(fixture, struct, filter === struct ? FILTER : FIXTURE, here, physics);
  }
}
