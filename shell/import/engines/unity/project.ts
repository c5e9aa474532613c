// A Unity project's settings, scenes and prefabs.
import { binary } from "../../evaluator/operators.js";
import {
  integer,
  type Obj,
  string,
  type UnknownReason,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { LayerMatrix } from "../../physics/layer-matrix.js";
import { notice as commonNotice, noticesFrom } from "../../physics/notices.js";
import { defaultOf, type Source } from "../../physics/reader.js";
import type { Place } from "../../types.js";
import { type Component, GameNode } from "../components/objects.js";
import {
  type Built,
  ComponentProject,
  literalOf,
  notice,
  switchOf,
} from "../components/project.js";
import type { SavedComponent, SavedTree, SavedValue } from "../components/saved.js";
import { Activity, SWITCHING_EVENT } from "./activity.js";
import { switchesIn } from "./animations.js";
import { Assets } from "./assets.js";
import { linkBases } from "./bases.js";
import { SavedFields } from "./fields.js";
import { Inventory, rootOf } from "./inventory.js";
import { AFTER_AWAKE, BEFORE_AWAKE, methodsOnLoad } from "./on-load.js";
import { Overwrites } from "./overwrites.js";
import { treeFrom } from "./prefabs.js";
import { UntoldCalls } from "./untold-calls.js";
import { retireUnusedScripts } from "./unused-scripts.js";
import { assetFormat, isUnityYaml, objectsIn } from "./yaml.js";

const ownNotice = noticesFrom({
  "several-projects": [
    "These are the settings of a second Unity project. The scene has the first one's layers and matrix, so import one project at a time.",
    "这是第二个 Unity 项目的设置。场景用的是第一个项目的层和矩阵，请一次只导入一个项目。",
  ],
});

/** In the order of their numbers. */
export const BODY_TYPES = ["dynamic", "kinematic", "static"];

const SWITCHES = {
  m_IsActive: "enabled",
  m_Enabled: "enabled",
  m_Simulated: "enabled",
  m_IsTrigger: "sensor",
  m_UseFullKinematicContacts: "allTypes",
};
const NUMBERS = {
  "m_IncludeLayers.m_Bits": "include",
  "m_ExcludeLayers.m_Bits": "exclude",
  m_LayerOverridePriority: "priority",
};
/** These start as all, and no scene can say what they do otherwise. */
const FURTHER_LAYERS = ["ForceSend", "ForceReceive", "ContactCapture", "Callback"].map(
  (name) => `m_${name}Layers.m_Bits`,
);
const MATRIX = "Layer Collision Matrix";
const BUILT_IN_LAYERS = ["Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI"];

/** Four bytes in hex, the lowest first. */
export const rowFrom = (digits: string): number =>
  Number.parseInt(digits.match(/../g)?.reverse().join("") ?? "", 16);

export class UnityProject extends ComponentProject {
  readonly matrix = new LayerMatrix(this.physics, () => 0xffff_ffff);
  protected readonly startUp = ["Awake", "OnEnable", "Start"];
  savedMatrix: SavedValue | undefined;
  queriesHitTriggers: Value = defaultOf(true);
  /** Missing if the project's list was not given. */
  layers: string[] | undefined;
  readonly assets = new Assets(this);
  readonly activity = new Activity(this);
  /** What a scene's start-up writes to objects that cannot be told. */
  readonly lostWrites: { at: Place; roots: GameNode[] }[] = [];
  /** The arguments of each `Physics2D.IgnoreCollision`. */
  readonly ignoredPairs: { at: Place; pair: Value[] }[] = [];
  readonly untoldCalls = new UntoldCalls(this);
  readonly overwrites = new Overwrites(this);
  readonly inventory = new Inventory((path) => this.physics.machine.program.files.has(path));
  unusedScripts: Obj[] = [];
  private readonly layersByRoot = new Map<string, string[]>();
  private readonly untoldMatrices = new Map<string, UnknownReason>();
  private runOnLoad = (_loadType: string): void => {};

  add(source: Source): Source[] {
    const { path } = source;
    const isMeta = /\.meta$/i.test(path);
    if (!isMeta && source.format !== assetFormat && !isUnityYaml(source)) {
      const at = { path, line: 1 };
      this.physics.notices.push(commonNotice("not-read", { at }));
      if (/Physics2DSettings\.asset$/i.test(path))
        this.untoldMatrices.set(rootOf(path), { code: "editor", subject: MATRIX, at });
      return [];
    }
    this.inventory.add(source);
    if (isMeta) return [];
    this.assets.add(source);
    if (source.format === assetFormat) return [];
    if (/\.anim$/i.test(path)) this.activity.clips.push(...switchesIn(source));
    else if (/\.asset$/i.test(path)) this.addSettings(path, objectsIn(source)[0]?.values());
    else this.files.set(path, source);
    return [];
  }

  private addSettings(path: string, values = new Map<string, SavedValue>()): void {
    const triggers = values.get("m_QueriesHitTriggers");
    if (triggers?.text === "0") this.queriesHitTriggers = switchOf(triggers);
    const matrix = values.get("m_LayerCollisionMatrix");
    this.savedMatrix ??= matrix;
    if (matrix && matrix.text !== this.savedMatrix?.text)
      this.untoldMatrices.set(rootOf(path), { code: "ambiguous", subject: MATRIX, at: matrix.at });
    if (matrix && matrix !== this.savedMatrix)
      this.physics.notices.push(ownNotice("several-projects", { at: { path, line: 1 } }));
    if (!values.has("layers.0")) return;
    const layers = Array.from({ length: 32 }, (_, i) => values.get(`layers.${i}`)?.text ?? "");
    this.layers ??= layers;
    this.layersByRoot.set(rootOf(path), layers);
  }

  layerNames = (): Map<number, string> => new Map((this.layers ?? []).entries());

  /** -1 for a name that the project of the file `from` lacks, as in Unity. */
  indexOfLayer(name: string, from: string): number | undefined {
    const layers = this.layersByRoot.get(rootOf(from)) ?? this.layers;
    const index = name ? (layers ?? BUILT_IN_LAYERS).indexOf(name) : -1;
    return index < 0 && !layers ? undefined : index;
  }

  /** A scene has one matrix, which says nothing of a project whose own differs or was not read. */
  deriveRow(collider: Collider): void {
    this.matrix.derive(collider);
    const reason = this.untoldMatrices.get(rootOf(collider.at.path));
    if (!reason) return;
    collider.slot("collision").value = unknown(reason);
    collider.places.set("collision", reason.at);
  }

  protected applySettings(): void {
    const { text = "", at } = this.savedMatrix ?? {};
    const rows = text.match(/[\da-f]{8}/gi) ?? [];
    for (const [layer, digits] of at ? rows.entries() : [])
      if (at && rowFrom(digits) !== 0xffff_ffff)
        this.matrix.setRow(integer(layer), integer(rowFrom(digits)), this.siteOf(at));
    if (at && rows.length !== 32) this.physics.notices.push(notice("not-parsed", { at }));
  }

  protected override beforeScenes(): void {
    linkBases(this.physics.machine);
    this.unusedScripts = retireUnusedScripts(this);
    this.runOnLoad = methodsOnLoad(this.physics.machine);
    const hasScene = this.inventory.firstScenes.length > 0;
    for (const type of [...BEFORE_AWAKE, ...(hasScene ? [] : [AFTER_AWAKE])]) this.runOnLoad(type);
  }

  protected override beforeStep(name: string, path: string): void {
    if (name === "Start" && path.endsWith(".unity") && this.inventory.firstScenes.includes(path))
      this.runOnLoad(AFTER_AWAKE);
  }

  protected override isWaiting({ node }: Component): boolean {
    return this.activity.isWaiting(node);
  }

  protected matters = ({ type }: { type: string }): boolean =>
    /Collider(2D)?$|^Rigidbody/.test(type);

  read(source: Source): SavedTree {
    const tree = treeFrom(objectsIn(source), {
      pathOf: (guid) => this.inventory.pathOf(guid, source.path),
      treeOf: (path, from) => this.treeOf(path, from),
      isRead: ({ type, text }, script) =>
        source.format === assetFormat
          ? !!this.classOf(script)
          : (type.endsWith("2D") && this.matters({ type })) ||
            this.isRelevant(this.classOf(script)) ||
            SWITCHING_EVENT.test(text),
      damaged: (at) => this.physics.notices.push(notice("not-parsed", { at })),
    });
    this.activity.addEvents(tree);
    return tree;
  }

  protected restore(target: GameNode | Component): void {
    const { state, saved } = target;
    if (!state) return;
    const { physics } = this;
    const write = (field: string, value: Value, { at }: SavedValue) =>
      physics.write(state, field, value, at);
    const values = saved?.values ?? new Map<string, SavedValue>();
    if (!(target instanceof GameNode) && target.type === "Rigidbody2D") {
      const type = values.get("m_BodyType");
      const older = values.get("m_IsKinematic")?.text;
      physics.write(
        state,
        "type",
        string(BODY_TYPES[Number(type?.text ?? older ?? 0)] ?? "dynamic"),
        type?.at ?? target.at,
      );
    }
    for (const [key, field] of Object.entries(SWITCHES)) {
      const value = values.get(key);
      if (value && (value.text !== "0") !== (field === "enabled"))
        write(field, switchOf(value), value);
    }
    for (const [key, field] of Object.entries(NUMBERS)) {
      const value = values.get(key);
      if (value && value.text !== "0") write(field, literalOf(value), value);
    }
    const layer = values.get("m_Layer");
    if (layer && layer.text !== "0") {
      const { scope, line } = this.siteOf(layer.at);
      write("category", binary("<<", integer(1), literalOf(layer), scope, line), layer);
    }
    const changed = FURTHER_LAYERS.find(
      (key) => !/^(4294967295|-1)$/.test(values.get(key)?.text ?? "-1"),
    );
    if (changed)
      state.reason = {
        code: "unmodelled",
        subject: changed.split(".")[0] ?? "",
        at: values.get(changed)?.at ?? state.at,
      };
  }

  protected fill(script: Obj, saved: SavedComponent, built: Built): void {
    new SavedFields(this, saved, built).fill(script);
  }
}
