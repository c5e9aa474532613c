// Builds the node tree of each scene as Godot would: instances, overrides, scripts and `_ready`.

import { runEntryPoint } from "../../evaluator/entry-points.js";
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
import { PathIndex } from "../../evaluator/program.js";
import { Scope } from "../../evaluator/scope.js";
import {
  boolean,
  hasForm,
  integer,
  NIL,
  Obj,
  string,
  textOf,
  type Value,
} from "../../evaluator/values.js";
import { gdscript } from "../../languages/gdscript/index.js";
import { noticesFrom } from "../../physics/notices.js";
import type { Physics } from "../../physics/physics.js";
import type { Project, Source } from "../../physics/reader.js";
import { makeBodyOfClass, nodeClasses, READY } from "./nodes.js";
import { type Property, readSections, type Section, unquoted } from "./scene-format.js";

interface Document {
  scope: Scope;
  sections: Section[];
  /** Each `ExtResource` and `SubResource` by its kind and id. */
  resources: Map<string, Section>;
}

interface Family {
  parent: Obj | undefined;
  children: Map<string, Obj>;
  /** The root of the scene that declares it. */
  owner: Obj | undefined;
}

const notice = noticesFrom({
  "script-not-read": [
    "The script {0} was not read, and may change this body's masks.",
    "没有读取脚本 {0}，它可能修改这个刚体的掩码。",
  ],
});

const referenceIn = (text = "") =>
  /^(Ext|Sub)Resource\(\s*"?([^")\s]+)/.exec(text)?.slice(1).join(":").toLowerCase();

export class GodotScenes implements Project {
  /** The names of the physics layers, by bit. */
  private readonly layers = { "2d": new Map<number, string>(), "3d": new Map<number, string>() };
  private readonly documents = new Map<string, Document>();
  private readonly paths = new PathIndex();
  private readonly autoloads = new Map<string, { reference: string; scope: Scope; node?: Value }>();
  private readonly families = new WeakMap<Obj, Family>();
  private readonly packed = new WeakMap<Obj, Document>();
  private readonly opening = new Set<Document>();

  constructor(private readonly physics: Physics) {}

  add({ path, code }: Source): void {
    const scope = new Scope(this.physics.machine, {
      path,
      language: gdscript,
      body: [],
      includes: [],
      usings: [],
    });
    const sections = readSections(code);
    const resources = new Map(
      sections
        .filter(({ tag }) => tag.endsWith("_resource"))
        .map((s) => [`${s.tag.slice(0, 3)}:${s.attributes.get("id")}`.toLowerCase(), s]),
    );
    this.documents.set(path, { scope, sections, resources });
    this.paths.add(path);
    for (const { tag, properties } of sections) {
      for (const { name, text: value } of tag === "autoload" || tag === "layer_names"
        ? properties
        : []) {
        const [, space, number] = /^([23]d)_physics\/layer_(\d+)$/.exec(name) ?? [];
        if (space === "2d" || space === "3d")
          this.layers[space].set(Number(number) - 1, unquoted(value));
        if (tag === "autoload")
          this.autoloads.set(name, { reference: unquoted(value).replace(/^\*/, ""), scope });
      }
    }
  }

  layerNames(sources: Source[]): Map<number, string> {
    const uses = (words: RegExp) => sources.some(({ code }) => words.test(code.text));
    const is3d = uses(/Body3D|Area3D|"(Kinematic|Static|Rigid)Body"/) && !uses(/(Body|Area)2D/);
    return this.layers[is3d ? "3d" : "2d"];
  }

  *run(): Generator<void> {
    for (const document of this.documents.values()) {
      if (!document.sections.some(({ tag }) => tag === "node")) continue;
      runEntryPoint({ kind: "setup", name: "" }, document.scope, 1, () =>
        this.ready(this.instantiate(document)),
      );
      yield;
    }
  }

  resource(reference: string, from: Scope): Value | undefined {
    const document = this.documents.get(this.paths.resolve(reference, from.unit.path) ?? "");
    if (!document?.sections.some(({ tag }) => tag === "node")) return undefined;
    const scene = new Obj("foreign", "PackedScene");
    this.packed.set(scene, document);
    return scene;
  }

  global(name: string): Value | undefined {
    const autoload = this.autoloads.get(name);
    if (!autoload || autoload.node) return autoload?.node;
    const { reference, scope } = autoload;
    autoload.node = scope.unknown("undeclared", name, { line: 1 });
    const script = scope.machine.program.fileAt(reference, scope.unit.path);
    const klass = script && runFile(script);
    if (hasForm(klass, "class")) {
      autoload.node =
        scope.machine.instances.get(klass)?.[0] ??
        scope.machine.inIsolation(() => {
          const node = build(klass, unknownArguments(scope, 1));
          if (node.kind === "object") start(node, this.physics.machine, READY);
          return node;
        });
    }
    return autoload.node;
  }

  call({ name, receiver, args: [first] }: Call): Value | undefined {
    if (receiver?.kind !== "object") return undefined;
    const document = this.packed.get(receiver);
    if (document && /^instan(ce|tiate)$/.test(name)) {
      const before = this.physics.colliders.length;
      const root = this.instantiate(document);
      for (const collider of this.physics.colliders.slice(before)) collider.isCopy = true;
      return root;
    }
    if (name === "add_child" && first?.kind === "object") {
      if (this.families.has(first)) this.family(first).parent = receiver;
      this.ready(first);
      return NIL;
    }
    if (name === "get_parent") return this.families.get(receiver)?.parent;
    const path = textOf(first);
    return path && /^(get_node(_or_null)?|find_(child|node))$/.test(name)
      ? this.find(receiver, name.startsWith("find") ? `%${path}` : path)
      : undefined;
  }

  private family(node: Obj): Family {
    const family = this.families.get(node) ?? {
      parent: undefined,
      children: new Map(),
      owner: undefined,
    };
    this.families.set(node, family);
    return family;
  }

  private descendants(node: Obj): Obj[] {
    return [...(this.families.get(node)?.children.values() ?? [])].flatMap((child) => [
      ...this.descendants(child),
      child,
    ]);
  }

  private find(from: Obj, path: string): Obj | undefined {
    return path.split("/").reduce<Obj | undefined>((node, step) => {
      const family = node && this.families.get(node);
      if (step === "." || !node || !family) return step === "." ? node : undefined;
      if (step === "..") return family.parent;
      if (!step.startsWith("%")) return family.children.get(step);
      return [node, family.owner ?? node]
        .flatMap((root) => this.descendants(root))
        .find(({ label }) => label === step.slice(1));
    }, from);
  }

  private ready(root: Obj): void {
    for (const node of [...this.descendants(root), root]) start(node, this.physics.machine, READY);
  }

  private external(document: Document, text: string | undefined): string | undefined {
    return document.resources.get(referenceIn(text) ?? "")?.attributes.get("path");
  }

  private documentAt(document: Document, text: string | undefined): Document | undefined {
    const reference = this.external(document, text);
    return reference
      ? this.documents.get(this.paths.resolve(reference, document.scope.unit.path) ?? "")
      : undefined;
  }

  private instantiate(document: Document): Obj {
    this.opening.add(document);
    let root: Obj | undefined;
    try {
      for (const section of document.sections.filter(({ tag }) => tag === "node")) {
        this.physics.machine.spend();
        const name = section.attributes.get("name") ?? "";
        const parent = root && this.find(root, section.attributes.get("parent") ?? ".");
        const isOverride = !section.attributes.has("type") && !section.attributes.has("instance");
        const node =
          (isOverride && parent && this.families.get(parent)?.children.get(name)) ||
          this.makeNode(document, section);
        node.label = name;
        if (parent) this.family(parent).children.set(name, node);
        Object.assign(this.family(node), { parent }, isOverride ? {} : { owner: root });
        root ??= node;
        for (const property of section.properties) this.setProperty(node, property, document);
        const collider = this.physics.colliderOf(node);
        if (collider && !isOverride) collider.at = document.scope.place(section);
      }
    } finally {
      this.opening.delete(document);
    }
    const top = root as Obj;
    for (const node of [...this.descendants(top), top]) {
      const collider = this.physics.colliderOf(node);
      const { parent, owner } = this.family(node);
      const stem = document.scope.unit.path.replace(/^.*\/|\.\w+$/g, "");
      const prefixes =
        node === top
          ? [stem]
          : [(owner ?? parent)?.label, parent?.label, `${stem}/${(owner ?? parent)?.label}`];
      if (collider)
        collider.names = [node.label ?? "", ...prefixes.map((prefix) => `${prefix}/${node.label}`)];
    }
    return top;
  }

  private makeNode(document: Document, section: Section): Obj {
    const site = { scope: document.scope, line: section.line };
    const inner = this.documentAt(document, section.attributes.get("instance"));
    if (inner && !this.opening.has(inner) && inner.sections.some(({ tag }) => tag === "node"))
      return this.instantiate(inner);
    const node = new Obj("instance", "");
    const className = section.attributes.get("type");
    if (className) {
      nodeClasses.set(node, className);
      makeBodyOfClass(node, className, site, this.physics);
    } else if (section.properties.some(({ name }) => /^collision_(layer|mask)$/.test(name))) {
      // An instance of a scene that was not given: only its overrides are known.
      const body = this.physics.make(site, node);
      const missing =
        this.external(document, section.attributes.get("instance")) ??
        section.attributes.get("name") ??
        "";
      for (const field of ["category", "collision", "type", "sensor"])
        this.physics.write(body, field, site.scope.unknown("undeclared", missing, site), body.at);
    }
    return node;
  }

  private setProperty(node: Obj, property: Property, document: Document): void {
    const { name, text, line } = property;
    const { scope } = document;
    const className = nodeClasses.get(node) ?? "";
    if (name === "script") {
      this.attachScript(node, property, document);
      return;
    }
    if (name === "tile_set") {
      this.addTileLayers(node, text, document);
      return;
    }
    if (className.startsWith("CSG") && name === "use_collision" && text === "true")
      this.physics.make({ scope, line }, node, { type: "static" });
    if (!node.find(name)?.declaration && !this.physics.colliderOf(node)) return;
    const value = this.toValue(property, document);
    setMember(node, name, () => value, scope, { kind: "nil", line });
  }

  private toValue({ name, text, line }: Property, document: Document): Value {
    if (/^-?\d+$/.test(text)) return integer(BigInt(text));
    if (text === "true" || text === "false") return boolean(text === "true");
    if (/^&?"/.test(text)) return string(unquoted(text));
    const reference = this.external(document, text);
    return (
      (reference && this.resource(reference, document.scope)) ||
      document.scope.unknown("editor", name, { line })
    );
  }

  private attachScript(node: Obj, { text, line }: Property, document: Document): void {
    const { scope } = document;
    const reference = this.external(document, text);
    const file = reference && scope.machine.program.fileAt(reference, scope.unit.path);
    const klass = file ? runFile(file) : undefined;
    const collider = this.physics.colliderOf(node);
    if (!hasForm(klass, "class")) {
      node.protos = [];
      if (collider && text !== "null")
        this.physics.notices.push(
          notice("script-not-read", {
            at: scope.place({ line }),
            subject: reference ?? text,
            collider,
          }),
        );
      return;
    }
    makeInstanceOf(node, klass, scope);
    runConstructor(node, klass.lineage(), { args: [], labels: [], scope, line });
  }

  /** In Godot 4 a tile map collides by the physics layers of its tile set. */
  private addTileLayers(node: Obj, text: string, document: Document): void {
    const file = this.documentAt(document, text);
    const tileSet =
      file?.sections.find(({ tag }) => tag === "resource") ??
      document.resources.get(referenceIn(text) ?? "");
    const home = file ?? document;
    const layers = new Map<string, Obj>();
    for (const property of tileSet?.properties ?? []) {
      const [, index, name] =
        /^physics_layer_(\d+)\/(collision_(?:layer|mask))$/.exec(property.name) ?? [];
      if (!index || !name) continue;
      const site = { scope: home.scope, line: property.line };
      const layer =
        layers.get(index) ??
        (layers.size === 0
          ? node
          : Object.assign(new Obj("foreign"), { label: `${node.label}/${index}` }));
      if (!layers.has(index)) this.physics.make(site, layer, { type: "static" });
      layers.set(index, layer);
      this.physics.set(layer, name, this.toValue(property, home), site.scope, site.line);
    }
  }
}
