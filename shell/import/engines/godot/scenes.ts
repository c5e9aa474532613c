// Builds the node tree of each scene as Godot would: instances, overrides, scripts and `_ready`.

import { runEntryPoint } from "../../evaluator/entry-points.js";
import { listOf } from "../../evaluator/lists.js";
import type { Call } from "../../evaluator/machine.js";
import { setMember } from "../../evaluator/members.js";
import { runFile } from "../../evaluator/modules.js";
import {
  build,
  makeInstanceOf,
  runConstructor,
  start,
  unknownArguments,
} from "../../evaluator/objects.js";
import type { Scope } from "../../evaluator/scope.js";
import {
  boolean,
  hasForm,
  merge,
  NIL,
  Obj,
  string,
  textOf,
  type Value,
} from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import type { Project, Source } from "../../physics/reader.js";
import { withoutCounter } from "../../report/names.js";
import { classNamedAfter } from "../scripts.js";
import { isCSharp } from "./csharp.js";
import {
  builtInScripts,
  type Document,
  Documents,
  literalOf,
  propertyOf,
  type Resource,
} from "./documents.js";
import { Instances } from "./instances.js";
import { CAST, makeOfClass, nodeClasses, noteChild, READY, SHAPE } from "./nodes.js";
import { addAnimations, addTileLayers } from "./resources.js";
import { type Property, type Section, unquoted } from "./scene-format.js";
import { SETTING } from "./settings.js";
import { funcsIn, isSignal, listenersOf } from "./signals.js";
import { declareTrees, descendants, find, type SceneNode } from "./tree.js";

const notice = noticesFrom({
  "script-not-read": [
    "The script {0} was not read, and may change this body's masks.",
    "没有读取脚本 {0}，它可能修改这个刚体的掩码。",
  ],
  "cast-disabled": [
    "This cast is not enabled in the scene file. It hits nothing until code enables or forces it.",
    "场景文件里没有启用这个投射。在代码启用或强制更新它之前，它不会命中任何东西。",
  ],
});

/** A GDScript file is a class, and a C# file has one of its name. */
const classIn = (file: Scope) =>
  isCSharp(file) ? classNamedAfter(file.unit.path, file.machine) : runFile(file);

const nodePathIn = (text: string) => /^NodePath\("(.*)"\)$/.exec(text)?.[1];

const placeOf = ({ section: { attributes, properties }, document }: Resource) =>
  [
    document.path,
    attributes.get("parent")?.split("/").map(withoutCounter),
    attributes.get("type") ?? attributes.get("instance"),
    properties.find(({ name }) => name === "script")?.text,
  ].join();

function nodeFor(
  section: Section,
  document: Document,
  parent?: SceneNode,
  owner?: SceneNode,
): SceneNode {
  const name = section.attributes.get("name") ?? "";
  const place = placeOf({ section, document });
  const node: SceneNode = {
    name,
    section,
    document,
    parent,
    owner,
    children: new Map(),
    place,
    template: "",
  };
  parent?.children.set(name, node);
  return node;
}

export class GodotScenes implements Project {
  /** The names of the physics layers, by bit. */
  private readonly layers = { "2d": new Map<number, string>(), "3d": new Map<number, string>() };
  private readonly documents: Documents;
  private instances: Instances | undefined;
  private readonly autoloads = new Map<string, { reference: string; scope: Scope; node?: Value }>();
  private readonly nodes = new WeakMap<Obj, SceneNode>();
  /** The parents that code gives to nodes. */
  private readonly adopted = new WeakMap<Obj, Obj>();
  private readonly packed = new WeakMap<Obj, Document>();
  private readonly scripted = new Map<Section, Obj>();
  private readonly opening = new Set<Document>();
  /** Each scene by itself, the scenes that code instantiates, and the first instance with each set of overrides. */
  private readonly roots = new Map<Document, SceneNode>();
  private readonly copies: SceneNode[] = [];
  private readonly overridden = new Map<string, SceneNode>();

  constructor(private readonly physics: Physics) {
    this.documents = new Documents(physics.machine);
  }

  add(source: Source): Source[] {
    const document = this.documents.add(source);
    for (const { tag, properties } of document.sections) {
      for (const { name, text } of tag === "autoload" || tag === "layer_names" ? properties : []) {
        const [, space, number] = /^([23]d)_physics\/layer_(\d+)$/.exec(name) ?? [];
        if (space === "2d" || space === "3d")
          this.layers[space].set(Number(number) - 1, unquoted(text));
        if (tag === "autoload")
          this.autoloads.set(name, {
            reference: unquoted(text).replace(/^\*/, ""),
            scope: document.scope,
          });
      }
    }
    return builtInScripts(document);
  }

  layerNames(sources: Source[]): Map<number, string> {
    const uses = (words: RegExp) => sources.some(({ code }) => words.test(code.text));
    const is3d = uses(/Body3D|Area3D|"(Kinematic|Static|Rigid)Body"/) && !uses(/(Body|Area)2D/);
    return this.layers[is3d ? "3d" : "2d"];
  }

  *run(): Generator<void> {
    // `Rules` means the autoload, and not the class that is named after rules.gd.
    const { globals, types } = this.physics.machine.program;
    for (const name of this.autoloads.keys())
      for (const names of [globals, types]) names.delete(name);
    for (const [name, { scope }] of this.autoloads) {
      runEntryPoint({ kind: "setup", name: "" }, scope, 1, () => this.global(name));
      yield;
    }
    for (const document of this.documents.all.values()) {
      if (document.nodes.length === 0) continue;
      runEntryPoint({ kind: "setup", name: "" }, document.scope, 1, () => this.rootOf(document));
      yield;
    }
  }

  /** Tells the report what each body is called. */
  declare(): void {
    const scenes = [...this.documents.all.values()].flatMap(
      (document) => this.roots.get(document) ?? [],
    );
    declareTrees(scenes, this.copies, this.physics);
  }

  resource(reference: string, from: Scope): Value | undefined {
    const document = this.documents.at(reference, from.unit.path);
    const section = document?.sections.find(({ tag }) => tag === "resource");
    if (document && section) return this.scriptedResource({ section, document });
    if (!document?.nodes[0]) return undefined;
    const scene = new Obj("foreign", "PackedScene");
    this.packed.set(scene, document);
    return scene;
  }

  global(name: string): Value | undefined {
    const autoload = this.autoloads.get(name);
    if (!autoload || autoload.node) return autoload?.node;
    const { reference, scope } = autoload;
    const { machine } = scope;
    const scene = this.documents.at(reference, scope.unit.path);
    if (scene?.nodes[0]) return machine.inIsolation(() => this.rootOf(scene).object);
    autoload.node = scope.unknown("undeclared", name, { line: 1 });
    const script = machine.program.fileAt(reference, scope.unit.path);
    const klass = script && classIn(script);
    if (hasForm(klass, "class")) {
      machine.inIsolation(() => {
        autoload.node =
          machine.instances.get(klass)?.[0] ?? build(klass, unknownArguments(scope, 1));
        if (autoload.node.kind === "object") start(autoload.node, machine, READY);
      });
    }
    return autoload.node;
  }

  call({ name, receiver, args: [first], scope }: Call): Value | undefined {
    if (receiver?.kind !== "object") return undefined;
    const document = this.packed.get(receiver);
    if (document && /^instan(ce|tiate)$/.test(name)) return this.copyOf(document);
    if (name === "add_child" && first?.kind === "object") {
      this.adopted.set(first, receiver);
      noteChild(receiver, first, this.physics);
      this.ready(first);
      return NIL;
    }
    const node = this.nodes.get(receiver);
    if (name === "get_parent") return this.parentOf(receiver);
    if (!node) return undefined;
    if (/^get_child(ren)?$/.test(name)) {
      const children = [...node.children.values()];
      const objects = children.flatMap(({ object }) => object ?? []);
      // A node without children in its file gets them from code.
      if (objects.length < children.length || objects.length === 0) return undefined;
      if (name === "get_children") return listOf(objects, scope);
      const isReordered = children.some(({ section }) => section.attributes.has("index"));
      return first?.kind === "number" && !isReordered ? objects[Number(first.value)] : undefined;
    }
    const path = textOf(first);
    return path && /^(get_node(_or_null)?|find_(child|node))$/.test(name)
      ? find(node, name.startsWith("find") ? `%${path}` : path)?.object
      : undefined;
  }

  parentOf(object: Obj): Obj | undefined {
    return this.adopted.get(object) ?? this.nodes.get(object)?.parent?.object;
  }

  /** What `owner` gives in a node's script. */
  ownerOf(object: Obj): Obj | undefined {
    return this.nodes.get(object)?.owner?.object;
  }

  private rootOf(document: Document): SceneNode {
    let root = this.roots.get(document);
    if (!root) {
      root = nodeFor(document.nodes[0] as Section, document);
      this.roots.set(document, root);
      this.fill(root, document);
      this.ready(root.object as Obj);
    }
    return root;
  }

  private copyOf(document: Document): Value | undefined {
    if (this.opening.has(document)) return undefined;
    const { colliders } = this.physics;
    const before = colliders.length;
    const root = nodeFor(document.nodes[0] as Section, document);
    this.copies.push(root);
    this.fill(root, document);
    for (const collider of colliders.slice(before)) collider.isCopy = true;
    return root.object;
  }

  private ready(object: Obj): void {
    const node = this.nodes.get(object);
    for (const each of [...(node ? descendants(node) : []).map((child) => child.object), object])
      if (each) start(each, this.physics.machine, READY);
  }

  /** Makes `root` what the scene in `document` says. */
  private fill(root: SceneNode, document: Document): void {
    const [first, ...others] = document.nodes;
    this.opening.add(document);
    try {
      this.make(root, { section: first as Section, document });
      const added = others.flatMap((section) => this.addNode(root, section, document) ?? []);
      for (const section of document.nodes) this.linkNodes(root, { section, document });
      for (const section of document.sections) this.connect(root, { section, document });
      for (const node of added)
        if (node.section.attributes.get("type") === "AnimationPlayer")
          addAnimations(node, this.documents, this.physics);
    } finally {
      this.opening.delete(document);
    }
  }

  private connect(
    root: SceneNode,
    { section: { tag, attributes, line }, document }: Resource,
  ): void {
    const signal = attributes.get("signal") ?? "";
    if (tag !== "connection" || !isSignal(signal)) return;
    // An instance that was not built has a twin, but only once all scenes have been.
    const built = (node: SceneNode | undefined) => (node?.object ? node : node?.twin?.());
    const steps = (attributes.get("from") ?? ".").split("/");
    listenersOf(this.physics).push({
      node: () =>
        this.physics.colliderOf(
          steps.reduce<SceneNode | undefined>((node, step) => built(node && find(node, step)), root)
            ?.object,
        ),
      signal,
      at: { path: document.path, line },
      method: attributes.get("method"),
      extraArguments: attributes.has("binds") ? undefined : -Number(attributes.get("unbinds") ?? 0),
      handlers: () => {
        const target = find(root, attributes.get("to") ?? ".")?.object;
        return funcsIn(target?.find(attributes.get("method") ?? "")?.value);
      },
    });
  }

  nodeOf({ handle }: Pick<Collider, "handle">): SceneNode | undefined {
    return this.nodes.get(handle);
  }

  /** An exported node is saved as its path, and set once the whole scene is there. */
  private linkNodes(
    root: SceneNode,
    { section: { attributes, properties }, document }: Resource,
  ): void {
    const saved = properties.filter(({ text }) => text.includes("NodePath("));
    if (saved.length === 0 || this.physics.reader.id !== "godot4") return;
    const names: string[] = attributes.get("node_paths")?.match(/(?<=")\w+(?=")/g) ?? [];
    const parent = attributes.get("parent");
    const node = parent ? find(root, `${parent}/${attributes.get("name")}`) : root;
    if (!node?.object) return;
    const { scope } = document;
    for (const { name, text, line } of saved) {
      const targets = Array.from(
        text.matchAll(/NodePath\("(.*?)"\)/g),
        ([, path = ""]) => find(node, path)?.object ?? scope.unknown("editor", name, { line }),
      );
      const slot = node.object.find(name);
      const { type } = slot?.declaration ?? {};
      const [target = NIL] = targets;
      let value: Value | undefined;
      if (!names.includes(name)) {
        // The editor lists every exported node. One that it did not list may be left null.
        if (nodePathIn(text) && type && !/^(NodePath|Variant)$/.test(type))
          value = merge([target, NIL], scope.reason("editor", name, { line }));
      } else if (nodePathIn(text)) value = target;
      else if (/^(Array|\[)/.test(text) && !/\bnull\b/.test(text)) value = listOf(targets, scope);
      if (value) setMember(node.object, name, () => value, scope, { kind: "nil", line });
    }
  }

  private addNode(root: SceneNode, section: Section, document: Document): SceneNode | undefined {
    const { attributes } = section;
    const open = (node: SceneNode) => node.object ?? this.make(node, node);
    this.physics.machine.spend();
    const parent = find(root, attributes.get("parent") ?? ".", open);
    if (parent) open(parent);
    const isOverride = !attributes.has("type") && !attributes.has("instance");
    const existing = isOverride && parent?.children.get(attributes.get("name") ?? "");
    if (existing) {
      open(existing);
      this.setProperties(existing, { section, document });
      return undefined;
    }
    // Its parent may be in a scene that was not given.
    const node = nodeFor(section, document, parent, root);
    if (!parent)
      root.children.set(
        `${attributes.get("parent")}/${node.name}`,
        Object.assign(node, { parent: root }),
      );
    const scene = this.documents.sceneOf(node);
    if (scene && !this.isPartOfBody(node))
      node.place = placeOf({ section: scene.nodes[0] as Section, document: scene });
    if (!scene || !this.findTwin(node, scene, this.roots.get(document) === root)) open(node);
    noteChild(parent?.object, node.object, this.physics);
    // An instance that is given its shape here is a thing of this scene's own.
    if (parent?.document === document && SHAPE.test(attributes.get("type") ?? ""))
      parent.place = placeOf(parent);
    return node;
  }

  private isPartOfBody(node: SceneNode): boolean {
    for (let at = node.parent; at && at !== node.owner?.parent; at = at.parent) {
      const isMap = at.object && /Map/.test(nodeClasses.get(at.object) ?? "");
      if (this.physics.colliderOf(at.object) && !isMap) return true;
    }
    return false;
  }

  /** Whether an instance need not be built. `isAtHome` says that its file is being built by itself. */
  private findTwin(node: SceneNode, scene: Document, isAtHome: boolean): boolean {
    this.instances ??= new Instances(this.documents, this.physics);
    if (this.instances.isInvolved(node, scene)) return false;
    const overrides = this.instances.overridesOf(node.section);
    const key = [node.document.path, scene.path, withoutCounter(node.name), overrides].join();
    if (overrides && isAtHome && !this.overridden.has(key)) {
      this.overridden.set(key, node);
      return false;
    }
    node.twin = () => (overrides ? this.overridden.get(key) : this.roots.get(scene));
    return true;
  }

  /** Gives a node its object, as one section describes it. */
  private make(node: SceneNode, described: Resource): void {
    const { section, document } = described;
    const scene = this.documents.sceneOf(described);
    if (scene && !this.opening.has(scene)) this.fill(node, scene);
    else {
      const object = Object.assign(new Obj("instance", ""), { label: node.name });
      Object.assign(node, { object, template: `${document.path}:${section.line}` });
      this.nodes.set(object, node);
      this.giveClass(object, described);
    }
    this.setProperties(node, described);
    const className = section.attributes.get("type") ?? "";
    const collider =
      CAST.test(className) && className.includes("Cast") && this.physics.colliderOf(node.object);
    const startsOn = this.physics.reader.id === "godot4" || className.startsWith("Shape");
    if (collider && (propertyOf(section, "enabled")?.text ?? String(startsOn)) === "false")
      this.physics.notices.push(notice("cast-disabled", { at: collider.at, collider }));
  }

  private giveClass(object: Obj, { section, document }: Resource): void {
    const site = { scope: document.scope, line: section.line };
    const className = section.attributes.get("type");
    if (className) {
      nodeClasses.set(object, className);
      makeOfClass(object, className, site, this.physics);
    } else if (section.properties.some(({ name }) => /^collision_(layer|mask)$/.test(name))) {
      // An instance of a scene that was not given: only its overrides are known.
      const body = this.physics.make(site, object);
      const missing =
        this.documents.external(document, section.attributes.get("instance")) ??
        section.attributes.get("name") ??
        "";
      for (const field of ["category", "collision", "type", "sensor"])
        this.physics.write(body, field, site.scope.unknown("undeclared", missing, site), body.at);
    }
  }

  private setProperties(node: SceneNode, described: Resource): void {
    const { section, document } = described;
    const { physics } = this;
    const object = node.object as Obj;
    const siteOf = ({ line }: Property) => ({ scope: document.scope, line });
    const tileSet = propertyOf(section, "tile_set");
    if (tileSet && physics.reader.id === "godot4")
      addTileLayers(node, object, this.documents.resource(document, tileSet.text), physics);
    for (const property of section.properties) {
      const { name, text } = property;
      if (name === "use_collision" && text === "true" && !physics.colliderOf(object))
        physics.make(siteOf(property), object, { type: "static" });
      if (/^(collision_)?enabled$/.test(name) && node.layers) {
        for (const layer of node.layers.values())
          physics.apply(layer, "enabled", literalOf(property) ?? boolean(true), siteOf(property));
      } else this.setProperty(object, property, document);
    }
  }

  private setProperty(object: Obj, property: Property, document: Document): void {
    const { name, line } = property;
    if (name === "script") this.attachScript(object, property, document);
    else if (
      object.find(name)?.declaration ||
      SETTING.test(name) ||
      (this.physics.colliderOf(object) && name !== "tile_set")
    ) {
      const isPath = object.find(name)?.declaration?.type === "NodePath";
      const value = this.valueOf(property, document, isPath);
      setMember(object, name, () => value, document.scope, { kind: "nil", line });
    }
  }

  private valueOf(property: Property, document: Document, isPath: boolean): Value {
    const { name, text } = property;
    const literal = literalOf(property);
    if (literal) return literal;
    const nodePath = nodePathIn(text);
    if (nodePath && (isPath || this.physics.reader.id === "godot3")) return string(nodePath);
    const isReference = /^(Ext|Sub)Resource/.test(text);
    const resource = isReference && this.documents.resource(document, text);
    const path = isReference && this.documents.external(document, text);
    return (
      (resource ? this.scriptedResource(resource) : path && this.resource(path, document.scope)) ||
      document.scope.unknown("editor", name, property)
    );
  }

  /** A resource of one of the game's own classes, such as a table of settings. */
  private scriptedResource({ section, document }: Resource): Obj | undefined {
    const script = propertyOf(section, "script");
    if (!script || !this.documents.script(document, script.text)) return undefined;
    const known = this.scripted.get(section);
    if (known) return known;
    const object = new Obj("instance", "");
    nodeClasses.set(object, "Resource");
    this.scripted.set(section, object);
    this.physics.machine.inIsolation(() => {
      for (const property of section.properties) this.setProperty(object, property, document);
    });
    return object;
  }

  private attachScript(object: Obj, { text, line }: Property, document: Document): void {
    const { scope } = document;
    const file = this.documents.script(document, text);
    const klass = file && classIn(file);
    if (hasForm(klass, "class")) {
      makeInstanceOf(object, klass, scope);
      runConstructor(object, klass.lineage(), { args: [], labels: [], scope, line });
      return;
    }
    object.protos = [];
    const collider = this.physics.colliderOf(object);
    if (!collider || text === "null") return;
    const subject = this.documents.external(document, text) ?? text;
    this.physics.notices.push(
      notice("script-not-read", { at: scope.place({ line }), subject, collider }),
    );
  }
}
