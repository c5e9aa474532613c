// Unity's Physics 2D, from its scenes, prefabs, settings and C#.
import type { Call } from "../../evaluator/machine.js";
import { soleBit } from "../../evaluator/numbers.js";
import { binary, unary } from "../../evaluator/operators.js";
import { boolean, hasForm, integer, NIL, string, type Value } from "../../evaluator/values.js";
import { csharp } from "../../languages/csharp/index.js";
import type { Collider } from "../../physics/collider.js";
import { notice } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import { byWords, type EngineReader, entryOf } from "../../physics/reader.js";
import { isAtDefault } from "../../report/fields.js";
import { factsOf } from "../facts.js";
import { bodyOf } from "./bodies.js";
import { childCount, setParent } from "./children.js";
import { LOOKUP_WORDS, lookUp } from "./lookups.js";
import { OVERWRITE_WORDS } from "./overwrites.js";
import { BODY_TYPES, UnityProject } from "./project.js";
import { askContacts, callOnMasks, cast, isOnPhysics2D, QUERY_WORDS } from "./queries.js";
import { wiring } from "./wiring.js";
import { assetFormat, unityFormat } from "./yaml.js";

const projectOf = (physics: Physics) => physics.project as UnityProject;

const CONSTANTS: Record<string, number> = {
  AllLayers: -1,
  DefaultRaycastLayers: -5,
  IgnoreRaycastLayer: 4,
};

const PROPERTIES = {
  isTrigger: "sensor",
  enabled: "enabled",
  simulated: "enabled",
  bodyType: "type",
  isKinematic: ["type", "kinematic", "dynamic"],
  useFullKinematicContacts: "allTypes",
  includeLayers: "include",
  excludeLayers: "exclude",
  layerOverridePriority: "priority",
} as const;

function callOnPhysics(
  { name, args: [first = NIL, second = NIL, third = boolean(true)], ...site }: Call,
  physics: Physics,
): Value | undefined {
  const { matrix, ignoredPairs } = projectOf(physics);
  if (name === "IgnoreCollision") {
    ignoredPairs.push({ at: site.scope.place(site), pair: [first, second] });
    return NIL;
  }
  if (name === "GetLayerCollisionMask") return matrix.rowOf(first, site);
  if (name === "IgnoreLayerCollision")
    matrix.setCell(first, second, unary("!", third, site.scope, site.line), site);
  else if (name !== "SetLayerCollisionMask") return undefined;
  // Unity keeps the matrix symmetric.
  else
    for (let layer = 0; layer < 32; layer++)
      matrix.setCell(
        first,
        integer(layer),
        second.kind === "number"
          ? boolean(((BigInt(second.value) >> BigInt(layer)) & 1n) > 0)
          : second,
        site,
      );
  return NIL;
}

/** Whether a component's method is the game's own, or the one extension method of that name. */
function isOwnMethod(receiver: Value | undefined, name: string, project: UnityProject): boolean {
  const component = project.componentOf(receiver);
  if (!component) return false;
  const [owner, ...others] = new Set(project.physics.machine.program.typesWith.get(name));
  const method = others.length === 0 ? owner?.fields.get(name)?.value : undefined;
  const isExtension = hasForm(method, "function") && method.closures?.[0]?.func.params[0]?.receiver;
  return !!component.klass?.find(name) || (name === "SetActive" && !!isExtension);
}

function call(given: Call, physics: Physics): Value | undefined {
  const { name, receiver, args } = given;
  const project = projectOf(physics);
  const node = project.nodeOf(receiver);
  const [first = NIL] = args;
  const { activity } = project;
  if (isOwnMethod(receiver, name, project)) return undefined;
  if (name === "SetActive" || name === "SetActiveRecursively") {
    project.untoldCalls.note(given);
    return activity.whenStarted(() => activity.setActive(given));
  }
  if (name === "SetParent" && node) {
    setParent(node, project.nodeOf(first), project);
    return NIL;
  }
  return (
    lookUp(given, physics) ??
    (isOnPhysics2D(given)
      ? activity.whenStarted(() => callOnPhysics(given, physics))
      : undefined) ??
    cast(given, physics) ??
    askContacts(given, physics) ??
    callOnMasks(given, physics) ??
    project.overwrites.call(given) ??
    project.untoldCalls.note(given)
  );
}

/** Joins a collider's own fields with those of its object and its Rigidbody2D. */
function derive(collider: Collider, physics: Physics): void {
  const project = projectOf(physics);
  const component = project.componentOf(collider.handle);
  if (!component) return;
  const { node } = component;
  const body = bodyOf(node)?.state;
  project.inherit(collider, "category", node.state);
  if (body) for (const field of ["type", "allTypes"]) project.inherit(collider, field, body);
  for (const field of ["include", "exclude"]) {
    const [own, bodys] = [physics.initial(collider, field), body && physics.initial(body, field)];
    if (body && isAtDefault(own)) project.inherit(collider, field, body);
    else if (bodys && !isAtDefault(bodys))
      collider.slot(field).value = binary("|", own, bodys, collider.scope, collider.at.line);
  }
  project.activity.derive(collider, component);
  project.deriveRow(collider);
}

const USES_2D = /\bPhysics2D\.\w|\b(Rigidbody|Collider)2D\b|\wCollider2D\b/;
const isUnitys = ({ format, code }: { format: unknown; code: { text: string } }) =>
  format === csharp
    ? !/\busing Godot\b/.test(code.text)
    : format === unityFormat && /^--- !u!/m.test(code.text);

export const unity: EngineReader = {
  ...factsOf("unity2d", { type: "static" }),
  queryDefaults: { collision: -5 },
  languages: [csharp],
  detect: (sources) => byWords(USES_2D)(sources.filter(isUnitys)),
  refusal(sources, skipped) {
    const binary = skipped.find(
      ({ path, code }) => code === "binary" && /\.(unity|prefab)$/i.test(path),
    );
    const own = sources.filter(isUnitys);
    if (binary && !own.some(({ path }) => /\.(unity|prefab)$/i.test(path)))
      return [
        `${binary.path} is saved in Unity's binary format. Set Project Settings > Editor > Asset Serialization to Force Text.`,
        `${binary.path} 以 Unity 的二进制格式保存。请把 Project Settings > Editor > Asset Serialization 设为 Force Text。`,
      ];
    const only3d =
      !byWords(USES_2D)(own) &&
      byWords(
        /\b(Rigidbody|(Box|Sphere|Capsule|Mesh)Collider|CharacterController|Physics\.Raycast)\b/,
      )(own);
    return only3d
      ? [
          `This Unity project uses only 3D physics (${only3d.path}). masklab reads Physics 2D.`,
          `这个 Unity 项目只用了 3D 物理（${only3d.path}）。masklab 读取的是 Physics 2D。`,
        ]
      : undefined;
  },
  project: { formats: [unityFormat, assetFormat], open: (physics) => new UnityProject(physics) },
  ownCode: {
    // Other engines' games may have folders of these names, but not with these inside.
    paths:
      /(?<!Assets(\/.*)?)(^|\/)(Library|Temp)\/(?=.*\.(cs|unity|prefab|meta|asset)$|(PackageCache|Artifacts|Bee|ScriptAssemblies|ShaderCache|BurstCache)\/)/,
  },
  framework: {
    startUp: ["Awake", "OnEnable", "Start"],
    handlers: /^LateUpdate$/,
    packages: /^UnityEngine/,
  },
  shared: [],
  words: new RegExp(
    `^(Physics2D|Ignore(Layer)?Collision|layer|LayerMask|SetActive(Recursively)?|active|ContactFilter2D|${OVERWRITE_WORDS}|${LOOKUP_WORDS}|${QUERY_WORDS})$`,
  ),
  setters: {},
  properties: PROPERTIES,
  // Every component has `enabled`, so only a known collider's counts.
  mayBeBody: () => false,
  call,
  get(object, name, physics, scope, line) {
    const node = projectOf(physics).nodeOf(object);
    if (name === "SetActive" && !isOwnMethod(object, name, projectOf(physics)))
      projectOf(physics).activity.handOver(object, { scope, line });
    if (node && (name === "gameObject" || name === "transform")) return node.object;
    if (node?.parent && name === "parent") return node.parent.object;
    if (node && name === "childCount") return childCount(node, projectOf(physics));
    if (node && name === "attachedRigidbody") return bodyOf(node)?.object;
    if (node && name === "layer") {
      const category = physics.read(node.state, "category");
      return category.kind === "number" ? integer(soleBit(category) ?? 0) : category;
    }
    if (object.path.endsWith("RigidbodyType2D") && BODY_TYPES.includes(name.toLowerCase()))
      return string(name.toLowerCase());
    const constant = object.path.endsWith("Physics2D") ? entryOf(CONSTANTS, name) : undefined;
    return constant === undefined ? undefined : integer(constant);
  },
  set(object, name, value, physics, scope, line) {
    const project = projectOf(physics);
    const node = project.nodeOf(object);
    const at = scope.place({ line });
    if (node && name === "parent") setParent(node, project.nodeOf(value), project);
    // The older spelling of SetActive.
    const isGameObject = node
      ? node.object === object
      : object.variable === "gameObject" || object.declaredTypes?.[0] === "GameObject";
    if (name === "active" && isGameObject)
      call(
        { name: "SetActive", path: name, receiver: object, args: [value], labels: [], scope, line },
        physics,
      );
    const state = project.componentOf(object)?.state;
    if (state && entryOf(PROPERTIES, name) === "enabled") {
      project.activity.switchTo(state, value, { scope, line });
      return true;
    }
    if (name === "queriesHitTriggers")
      project.queriesHitTriggers =
        physics.machine.entryPoint.kind === "setup" ? value : scope.unknown("changes", name, at);
    const isLayer =
      name === "layer" && (node ? node.object === object : hasForm(object, "unknown", "foreign"));
    if (isLayer && node)
      physics.apply(node.state, "category", binary("<<", integer(1), value, scope, line), {
        scope,
        line,
      });
    const mayBeCollider = name !== "enabled" || /Collider2D$/.test(object.declaredTypes?.[0] ?? "");
    const isLost = hasForm(object, "unknown", "foreign") && !node;
    if (isLost && (isLayer || (mayBeCollider && entryOf(PROPERTIES, name)))) {
      physics.notices.push(notice("unattributed", { at }));
      const template = project.templates.get(object);
      if (project.starting && physics.machine.entryPoint.kind === "setup")
        project.lostWrites.push({ at, roots: template ? [template] : project.starting });
    }
    return isLayer;
  },
  finish(physics) {
    projectOf(physics).untoldCalls.runOnOthers();
    // A collider that a composite uses is only an outline for that one.
    for (const { saved, state, node } of projectOf(physics).colliders) {
      const isUsed = ["m_UsedByComposite", "m_CompositeOperation"].some(
        (key) => Number(saved?.values.get(key)?.text) > 0,
      );
      const hasComposite = node.ancestors.some(({ components }) =>
        components.some(({ type }) => type === "CompositeCollider2D"),
      );
      if (state && isUsed && hasComposite) state.isDropped = true;
    }
  },
  derive,
  wiring,
};
