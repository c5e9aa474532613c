// Builds each scene and prefab as the engine would: its nodes, its components, and its scripts' start-up.
import { stemOf } from "../../../text/path.js";
import { link } from "../../evaluator/declarations.js";
import { runEntryPoint } from "../../evaluator/entry-points.js";
import type { Call } from "../../evaluator/machine.js";
import { makeInstanceOf, start } from "../../evaluator/objects.js";
import { Scope } from "../../evaluator/scope.js";
import {
  boolean,
  hasForm,
  integer,
  merge,
  Obj,
  string,
  unknown,
  type Value,
} from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { LayerMatrix } from "../../physics/layer-matrix.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics, Site } from "../../physics/physics.js";
import type { Project, Source } from "../../physics/reader.js";
import type { Place } from "../../types.js";
import { classNamedAfter } from "../scripts.js";
import { type Component, findComponents, GameNode, typeAskedFor } from "./objects.js";
import {
  nodesOf,
  type SavedComponent,
  type SavedItem,
  type SavedNode,
  type SavedTree,
  type SavedValue,
} from "./saved.js";

export const notice = noticesFrom({
  "not-read": [
    "The prefab of this instance was not found, so its bodies are missing.",
    "没有找到这个实例的预制体，因此缺少它的刚体。",
  ],
  "too-long": [
    "This holds too many nested instances to follow, so bodies may be missing.",
    "这里嵌套的实例太多，无法全部跟踪，可能因此漏掉刚体。",
  ],
  "not-parsed": [
    "This file could not be parsed, so its bodies are missing.",
    "这个文件无法解析，因此缺少它的刚体。",
  ],
});

/** The object that was made of each saved item. */
export type Built = Map<SavedItem, Obj>;

/** In all files together. */
const MOST_ITEMS = 500_000;
/** Of one prefab, in one entry point. */
const MOST_COPIES = 8;

export function literalOf({ text, at, span }: SavedValue): Value {
  const value = /^-?\d+$/.test(text)
    ? integer(BigInt(text))
    : /^(true|false)$/.test(text)
      ? boolean(text === "true")
      : string(text);
  return { ...value, at, origin: { span } };
}

export const switchOf = (saved: SavedValue): Value =>
  ({ ...literalOf(saved), ...boolean(saved.text !== "0") }) as Value;

const isDisabled = ({ saved }: Component) =>
  ["m_Enabled", "_enabled"].some((key) => /^(0|false)$/.test(saved?.values.get(key)?.text ?? ""));

export abstract class ComponentProject implements Project {
  abstract readonly matrix: LayerMatrix;
  /** The methods that the engine calls on a new script, in order. */
  protected abstract readonly startUp: string[];
  /** The scenes and prefabs. */
  protected readonly files = new Map<string, Source>();
  readonly colliders: Component[] = [];
  readonly nodes: GameNode[] = [];
  starting: GameNode[] | undefined;
  /** A copy of an object of the scene is not built. This has the object that each is a copy of. */
  readonly templates = new WeakMap<Obj, GameNode>();
  private readonly owners = new WeakMap<Obj, Component | GameNode>();
  private readonly prefabs = new WeakMap<Obj, { path: string; id: string | undefined }>();
  private readonly trees = new Map<string, SavedTree | undefined>();
  private readonly classes = new Map<string, Obj | undefined>();
  private readonly scopes = new Map<string, Scope>();
  /** What a script has a reference to, and so may give a collider or switch on. */
  private readonly linked = new WeakSet<SavedItem>();
  private readonly copies = new WeakMap<Obj, { since: number; count: number }>();
  private readonly building = new Set<string>();
  private itemsLeft = MOST_ITEMS;

  constructor(readonly physics: Physics) {}

  abstract add(source: Source): Source[];
  abstract layerNames(): Map<number, string>;
  /** Reads one file, with the prefabs that it holds instances of. */
  protected abstract read(source: Source): SavedTree;
  protected abstract applySettings(): void;
  /** Gives a node or a component the fields that were saved for it. */
  protected abstract restore(target: GameNode | Component): void;
  /** Whether a node matters even if it has no collider or script. */
  protected abstract matters(component: SavedComponent): boolean;
  /** Gives a script's fields what the editor saved for them. */
  protected abstract fill(script: Obj, saved: SavedComponent, built: Built): void;
  /** What the engine itself calls: before any scene, and before one of `startUp` in a file. */
  protected beforeScenes(): void {}
  protected beforeStep(_name: string, _path: string): void {}
  /** Whether the engine has yet to start a script, because its object is off. */
  protected isWaiting(_script: Component): boolean {
    return false;
  }

  resource = (): undefined => undefined;
  global = (): undefined => undefined;

  siteOf({ path, line }: Place): Site {
    const { machine, reader } = this.physics;
    const scope =
      this.scopes.get(path) ??
      new Scope(machine, {
        path,
        language: reader.languages[0] as Scope["unit"]["language"],
        body: [],
        includes: [],
        usings: [],
      });
    this.scopes.set(path, scope);
    return { scope, line };
  }

  treeOf(path: string | undefined, from?: Place): SavedTree | undefined {
    const source = this.files.get(path ?? "");
    if (!source && from) this.physics.notices.push(notice("not-read", { at: from }));
    if (!source) return undefined;
    if (!this.trees.has(source.path)) {
      // A prefab that holds itself finds nothing.
      this.trees.set(source.path, undefined);
      const tree = this.read(source);
      this.trees.set(source.path, tree);
      for (const { links } of tree.items.values())
        for (const link of links.values()) if ("item" in link) this.linked.add(link.item);
    }
    const tree = this.trees.get(source.path);
    this.itemsLeft -= from ? (tree?.items.size ?? 0) : 0;
    if (this.itemsLeft >= 0 || !from) return tree;
    this.physics.notices.push(notice("too-long", { at: { path: from.path, line: 1 } }));
    return undefined;
  }

  *run(): Generator<void> {
    const { machine } = this.physics;
    machine.enter({ kind: "setup", name: "" }, { path: "", line: 1 }, () => this.applySettings());
    this.beforeScenes();
    for (const path of this.files.keys()) {
      const built = new Map<SavedItem, Obj>();
      const roots: GameNode[] = [];
      // Each root has a budget of its own, and all exist before any starts.
      for (const root of this.treeOf(path)?.roots ?? [])
        machine.enter({ kind: "setup", name: "" }, root.at, () =>
          roots.push(...this.build(root, undefined, built)),
        );
      const scripts = roots
        .flatMap((root) => root.descendants)
        .flatMap(({ components }) => components)
        .filter(({ object }) => object.form === "instance");
      for (const script of scripts)
        machine.enter({ kind: "setup", name: "" }, script.at, () => this.fillScript(script, built));
      // They start here, a method at a time for all of them, and not one by one as they were made.
      machine.pendingInit.length = 0;
      this.starting = roots;
      this.startScripts(scripts, path);
      this.starting = undefined;
      for (const root of roots) this.declare(root, path, false);
      yield;
    }
  }

  private startScripts(scripts: Component[], path: string): void {
    const { scope } = this.siteOf({ path, line: 1 });
    const step = (script: Component, name: string) =>
      runEntryPoint({ kind: "setup", name }, scope, 1, () => this.start(script, name));
    const waiting = new Set(scripts.filter((script) => this.isWaiting(script)));
    for (const name of this.startUp) {
      this.beforeStep(name, path);
      for (const script of scripts) if (!waiting.has(script)) step(script, name);
    }
    // First those that the others have switched on. The rest are tried too, since play may do so.
    while (waiting.size > 0) {
      const woken = [...waiting].filter((script) => !this.isWaiting(script));
      const due = woken.length > 0 ? woken : [...waiting];
      for (const name of this.startUp) for (const script of due) step(script, name);
      for (const script of due) waiting.delete(script);
    }
  }

  /** As an object is switched on, its scripts get all but the last of their start-up at once. */
  wake(node: GameNode): void {
    for (const script of node.descendants.flatMap(({ components }) => components))
      if (script.object.form === "instance" && !this.isWaiting(script))
        for (const name of this.startUp.slice(0, -1)) this.start(script, name);
  }

  /** A disabled script gets only the first call. What the others do is a change for later. */
  private start(script: Component, name: string): void {
    const { machine } = this.physics;
    const { entryPoint } = machine;
    if (isDisabled(script) && name !== this.startUp[0])
      machine.entryPoint = { kind: "handler", name };
    start(script.object, machine, [name]);
    machine.entryPoint = entryPoint;
  }

  classOf(script: string | undefined): Obj | undefined {
    if (script && !this.classes.has(script))
      this.classes.set(script, classNamedAfter(script, this.physics.machine));
    const klass = this.classes.get(script ?? "");
    return klass && link(klass);
  }

  protected isRelevant(klass: Obj | undefined): klass is Obj {
    const { codeIndex } = this.physics.machine;
    return (
      !!klass?.lineage().some(({ path, parts }) => parts && codeIndex.isRelevantWord(path)) ||
      !!klass
        ?.lineage()
        .some(({ fields }) =>
          [...fields.values()].some(
            ({ value }) =>
              hasForm(value, "function") &&
              value.closures?.some(({ func }) => codeIndex.isRelevant(func)),
          ),
        )
    );
  }

  private build(saved: SavedNode, parent: GameNode | undefined, built: Built): GameNode[] {
    const counts = (component: SavedComponent) =>
      this.linked.has(component) ||
      this.matters(component) ||
      this.isRelevant(this.classOf(component.script));
    const isNeeded = (node: SavedNode) => this.linked.has(node) || node.components.some(counts);
    if (!nodesOf(saved).some(isNeeded)) return [];
    this.physics.machine.steps += 100 * saved.components.length;
    const node = this.newNode(saved.name, parent, this.siteOf(saved.at), saved);
    built.set(saved, node.object);
    for (const component of saved.components)
      built.set(
        component,
        this.addComponent(
          node,
          component.type,
          this.classOf(component.script),
          this.siteOf(component.at),
          component,
        ).object,
      );
    for (const child of saved.children) this.build(child, node, built);
    return [node];
  }

  newNode(name: string, parent: GameNode | undefined, site: Site, saved?: SavedNode): GameNode {
    const node = new GameNode(name, parent, site, this.physics, saved);
    this.owners.set(node.object, node);
    this.nodes.push(node);
    this.restore(node);
    return node;
  }

  addComponent(
    node: GameNode,
    type: string,
    klass: Obj | undefined,
    site: Site,
    saved?: SavedComponent,
  ): Component {
    const { physics } = this;
    const isRun = this.isRelevant(klass);
    const object = new Obj(isRun ? "instance" : "foreign", isRun ? klass.path : type);
    const component: Component = { type, object, node, klass, saved, at: site.scope.place(site) };
    node.components.push(component);
    this.owners.set(object, component);
    if (isRun) makeInstanceOf(object, klass, site.scope);
    if (/^\w+Collider2D$|^rigidbody2d$/i.test(type)) {
      const isCollider = type.endsWith("Collider2D");
      component.state = Object.assign(physics.make(site, object), {
        isDropped: !isCollider,
        node: node.object,
      });
      if (isCollider) this.colliders.push(component);
      this.restore(component);
    }
    return component;
  }

  private fillScript({ object, saved }: Component, built: Built): void {
    if (saved) this.fill(object, saved, built);
  }

  /** What stands for a prefab, or for one of its objects, until it is instantiated. */
  handleOf(path: string, id?: string): Obj {
    const handle = new Obj("foreign", "prefab");
    this.prefabs.set(handle, { path, id });
    return handle;
  }

  /** A spawner's loop makes the same kinds over and over, so it is not unrolled for long. */
  private countCopy(original: Obj): void {
    const { machine } = this.physics;
    const { since, count = 0 } = this.copies.get(original) ?? {};
    const now = { since: machine.enteredAt, count: since === machine.enteredAt ? count + 1 : 1 };
    this.copies.set(original, now);
    if (now.count > MOST_COPIES) machine.unrollsUntil = Infinity;
  }

  /** A copy of a prefab, which is listed only if the code changes it. */
  instantiate(given: Value | undefined, site: Site): Value | undefined {
    if (given?.kind === "object") this.countCopy(given);
    if (given?.kind === "either") {
      const copies = given.options.map(
        (option) => this.instantiate(option, site) ?? unknown(given.reason),
      );
      return merge(copies, given.reason, 0);
    }
    const template = this.nodeOf(given);
    if (template) {
      const copy = site.scope.unknown("call", "Instantiate", site);
      this.templates.set(copy, template);
      return copy;
    }
    const prefab = given?.kind === "object" ? this.prefabs.get(given) : undefined;
    const tree = prefab && !this.building.has(prefab.path) && this.treeOf(prefab.path);
    const [saved] = tree ? tree.roots : [];
    if (!prefab || !tree || !saved) return undefined;
    const { colliders } = this.physics;
    const [before, built] = [colliders.length, new Map<SavedItem, Obj>()];
    this.building.add(prefab.path);
    try {
      const [root] = this.build(saved, undefined, built);
      const scripts = (root?.descendants ?? [])
        .flatMap(({ components }) => components)
        .filter(({ object }) => object.form === "instance");
      for (const script of scripts) this.fillScript(script, built);
      // The rest of the start-up comes after the caller has set its fields.
      for (const script of scripts)
        for (const name of isDisabled(script) ? this.startUp : this.startUp.slice(0, -1))
          this.start(script, name);
      for (const collider of colliders.slice(before)) collider.isCopy = true;
      for (const node of root?.descendants ?? []) node.isCopy = true;
      if (root) this.declare(root, prefab.path, true);
      return built.get(tree.items.get(prefab.id ?? "") ?? saved);
    } finally {
      this.building.delete(prefab.path);
    }
  }

  private declare(root: GameNode, path: string, isCopy: boolean): void {
    const stem = stemOf(path);
    const isPrefab = /\.prefab$/i.test(path);
    for (const node of root.descendants) {
      const { name, saved, parent, components } = node;
      const shapes = components.filter(({ type, state }) => state && type.endsWith("Collider2D"));
      const isSensor = ({ state }: Component) =>
        !!(this.physics.initial(state as Collider, "sensor") as { value?: unknown }).value;
      const isOwn = saved?.origin.path === path;
      for (const shape of saved ? shapes : []) {
        const isExtra = isSensor(shape) && !shapes.every(isSensor);
        const isRoot = isPrefab && node === root;
        this.physics.declare(shape.state as Collider, {
          name: (isRoot ? stem : name) + (isExtra ? "/trigger" : ""),
          owners: isRoot
            ? [path.split(/[/\\]/).at(-2) ?? stem]
            : [
                ...(parent ? [parent.name, ...(parent === root ? [] : [root.name])] : []),
                stem,
                `${stem}/${parent?.name ?? ""}`.replace(/\/$/, ""),
              ],
          at: isOwn ? shape.at : (saved?.at ?? shape.at),
          place: `${saved?.place}`,
          template: `${saved?.origin.path}:${saved?.origin.line}`,
          depth: (isRoot ? 0 : isOwn ? 1 : 2) + (isCopy ? 3 : 0),
        });
      }
    }
  }

  componentOf(value: Value | undefined): Component | undefined {
    const owner = value?.kind === "object" ? this.owners.get(value) : undefined;
    return owner instanceof GameNode ? undefined : owner;
  }

  /** The node that a value is, or is a component of. */
  nodeOf(value: Value | undefined): GameNode | undefined {
    const owner = value?.kind === "object" ? this.owners.get(value) : undefined;
    return owner instanceof GameNode ? owner : owner?.node;
  }

  call(call: Call): Value | undefined {
    const node = this.nodeOf(call.receiver);
    if (call.name === "instantiate") return this.instantiate(call.args[0], call);
    if (!node || !/^[aA]ddComponent$/.test(call.name)) return node && findComponents(call, node);
    const type = typeAskedFor(call);
    return this.addComponent(
      node,
      type,
      this.physics.machine.program.types.get(type)?.[0]?.item,
      call,
    ).object;
  }

  /** Makes a field of a collider follow the one that another holder has. */
  inherit(collider: Collider, field: string, holder: Collider, from = field): void {
    collider.slot(field).value = this.physics.initial(holder, from);
    collider.places.set(field, holder.places.get(from) ?? holder.at);
    collider.changes.push(
      ...holder.changes
        .filter((change) => change.field === from)
        .map((change) => ({ ...change, field })),
    );
  }
}
