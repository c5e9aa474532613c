import type { Call } from "../../evaluator/machine.js";
import { hasForm, NIL, type Obj, optionsOf, string, type Value } from "../../evaluator/values.js";
import { isJavaScript } from "../../languages/javascript/index.js";
import type { Collider } from "../../physics/collider.js";
import { configure, labelOf } from "../../physics/definitions.js";
import type { Physics } from "../../physics/physics.js";
import { type EngineReader, type FieldAccess, usualStartUp } from "../../physics/reader.js";
import { enableIfWoken } from "../../physics/switches.js";
import { cocos } from "../cocos/index.js";
import { SCENE_START_UP, spritekit } from "../spritekit/index.js";
import { defaultStruct, FILTER, filterLayout, fixturesFromFilters, structOf } from "./structs.js";

export type Calls = NonNullable<EngineReader["calls"]>;

export const bodyType = (name: string) =>
  /^(?:b2_(static|kinematic|dynamic)Body|(Static|Kinematic|Dynamic)Body|(STATIC|KINEMATIC|DYNAMIC))$/
    .exec(name)
    ?.slice(1)
    .join("")
    .toLowerCase();

export function makeBody(
  call: Call,
  definition: Value | undefined,
  physics: Physics,
  type?: string,
): Value {
  const body = Object.assign(physics.make(call), { madeWithoutShapes: true });
  const isPosition =
    hasForm(definition, "unknown") && /pos|vec/i.test(definition.path) && isJavaScript(call.scope);
  if (type) physics.write(body, "type", string(type), body.at);
  else if (!isPosition) configure(body, definition, { type: "type" }, call, physics);
  // Each version and port has a name of its own for this.
  const enabled = ["enabled", "isEnabled", "active"].find(
    (name) => definition?.kind === "object" && definition.find(name),
  );
  if (enabled) configure(body, definition, { [enabled]: "enabled" }, call, physics);
  body.handle.label = labelOf(definition, "userData", "name");
  if (definition?.kind === "object") body.relatives.push(definition);
  return body.handle;
}

export function makeFixture(
  call: Call,
  owner: Value | undefined,
  definition: Value | undefined,
  fields: Record<string, FieldAccess>,
  physics: Physics,
): Value | undefined {
  const bodies = optionsOf(owner ?? NIL).flatMap((option) => physics.target(option, call) ?? []);
  const fixtures = bodies.map((body) => {
    const fixture = physics.make(call);
    physics.addPart(body, fixture);
    configure(fixture, definition, fields, call, physics);
    fixture.handle.label = labelOf(definition, "userData");
    const shape = definition?.kind === "object" ? definition.fields.get("shape")?.value : undefined;
    fixture.relatives = [definition, shape, ...call.args].filter(
      (value): value is Obj => value?.kind === "object" && value !== owner,
    );
    return fixture.handle;
  });
  const [only] = fixtures;
  return owner?.kind === "either" && fixtures.length > 1 ? { ...owner, options: fixtures } : only;
}

export function getFilter(
  call: Call,
  fixture: Collider | undefined,
  physics: Physics,
): Value | undefined {
  if (!fixture) return undefined;
  const filter = defaultStruct("b2Filter", filterLayout(physics.reader.defaults), call, physics);
  for (const [name, field] of Object.entries(FILTER))
    filter.slot(name).value = physics.read(fixture, field, false);
  return filter;
}

export function setFilter(
  call: Call,
  object: Value | undefined,
  filter: Value | undefined,
  physics: Physics,
): Value | undefined {
  const fixture = physics.target(object, call);
  const layouts = { b2Filter: filterLayout(physics.reader.defaults) };
  const struct = hasForm(filter, "list")
    ? structOf({ ...call, name: "b2Filter", args: [filter] }, layouts, "C++", physics)
    : filter;
  if (fixture) configure(fixture, struct, FILTER, call, physics);
  return fixture && NIL;
}

export const eitherVersion = {
  ownCode: {
    paths:
      /(^|\/)((b2_\w+\.(h|cpp)|b2(Body|Fixture|World\w*|Contact\w*|\w+Joint|\w+Shape|Math|Settings|Collision)\.(h|cpp)|box2d\.h|(planck|box2d)([-.](js|min|web|esm|with-testbed|v?[\d.]+))*\.min\.js)$|(include\/box2d|Box2D\/(Collision|Common|Dynamics|Rope))\/)/i,
    text: /\b(struct|class)\s+(B2_API\s+|CC_DLL\s+|AX_DLL\s+)?(b2Filter|b2FixtureDef|b2ShapeDef|b2Body)\s*\{|\b(b2Body|b2Fixture|b2World)::\w+\([^;]*\)\s*(const\s*)?\{|\bpackage\s+(com\.badlogic\.gdx|org\.jbox2d)\.|\bm_filterCategoryBits\s*=\s*def\./,
  },
  // Box2D is a library, which games use from inside other engines.
  macros: cocos.macros,
  framework: {
    ...spritekit.framework,
    startUp: [...usualStartUp(...SCENE_START_UP), "onEnterTransitionDidFinish"],
    setUp: /^_?testbed/i,
    mainLoop: /^b2World_(step|draw)/i,
    packages: /planck|phaser/i,
    genericPrefix: /^(box2d|b2(d(?!ef$))?)/i,
  },
  shared: ["type", "enabled"],
  derive: enableIfWoken,
  finish: fixturesFromFilters,
} satisfies Partial<EngineReader>;
