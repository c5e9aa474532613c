// Tells which instances of a scene could come out differently from the scene itself. Only those are
// built, so that a scene is evaluated once however often it is instanced.
import type { Scope } from "../../evaluator/scope.js";
import type { Physics } from "../../physics/physics.js";
import { walk } from "../../syntax/ir.js";
import { type Document, type Documents, propertyOf, type Resource } from "./documents.js";
import { CAST, SHAPE } from "./nodes.js";
import type { Section } from "./scene-format.js";

const LOOKS_UP = /^(get_?parent|find_?parent|owner|get_?owner|\.\.)$/i;
const LOOKS_DOWN = /^(get_?child(ren)?|find_?children)$/i;
const ENGINE_PROPERTY = /^(script|tile_set|use_collision|enabled)$/;

export class Instances {
  /** The node names in every path that a script or a scene holds, and the scripts' variables. */
  private readonly named = new Set<string>();
  private readonly variables = new Set<string>();
  private readonly words = new Map<Scope, string[]>();
  private readonly summaries = new Map<Document, { words: string[]; parents: Set<string> }>();

  constructor(
    private readonly documents: Documents,
    private readonly physics: Physics,
  ) {
    for (const file of physics.machine.program.files.values()) this.scan(file);
    for (const { properties } of [...documents.all.values()].flatMap(({ sections }) => sections)) {
      for (const { text } of properties) {
        for (const [, path = "", property] of text.matchAll(/NodePath\("([^":]*)(?::(\w+))?/g))
          if (!property || physics.isEngineWord(property)) this.addPath(path);
      }
    }
  }

  /** Whether a script or a further node could change this instance, or it could change them. */
  isInvolved({ section, document }: Resource, scene: Document): boolean {
    const [name = "", parent = "."] = ["name", "parent"].map((key) => section.attributes.get(key));
    const { words, parents } = this.summaryOf(document);
    return (
      this.named.has(name) ||
      parents.has(parent === "." ? name : `${parent}/${name}`) ||
      words.some((word) => LOOKS_DOWN.test(word)) ||
      this.summaryOf(scene).words.some((word) => LOOKS_UP.test(word)) ||
      [SHAPE, CAST].some((kind) => kind.test(scene.nodes[0]?.attributes.get("type") ?? ""))
    );
  }

  /** The properties of an instance that could matter, as text. */
  overridesOf({ properties }: Section): string {
    return properties
      .filter(
        ({ name }) =>
          ENGINE_PROPERTY.test(name) || this.variables.has(name) || this.physics.isEngineWord(name),
      )
      .map(({ name, text }) => `${name}=${text}`)
      .join();
  }

  private addPath(path: string): void {
    for (const step of path.split("/")) this.named.add(step.replace(/^%/, ""));
  }

  private scan(file: Scope): void {
    const words = new Set<string>();
    walk(file.unit.body, (node) => {
      if (node.kind === "let") this.variables.add(node.name);
      if (node.kind === "name" || node.kind === "member") words.add(node.name);
      if (node.kind === "string") this.addPath(node.value);
      if (node.kind === "string" && node.value.startsWith("..")) words.add("..");
      return true;
    });
    this.words.set(
      file,
      [...words].filter((word) => LOOKS_UP.test(word) || LOOKS_DOWN.test(word)),
    );
  }

  private summaryOf(document: Document): { words: string[]; parents: Set<string> } {
    let summary = this.summaries.get(document);
    if (summary) return summary;
    const { nodes } = document;
    const steps = nodes.map(({ attributes }) => attributes.get("parent")?.split("/") ?? []);
    summary = {
      words: nodes.flatMap((section) => {
        const script = this.documents.script(document, propertyOf(section, "script")?.text);
        return (script && this.words.get(script)) ?? [];
      }),
      parents: new Set(steps.flatMap((path) => path.map((_, i) => path.slice(0, i + 1).join("/")))),
    };
    this.summaries.set(document, summary);
    const base = nodes[0] && this.documents.sceneOf({ section: nodes[0], document });
    if (base) summary.words.push(...this.summaryOf(base).words);
    return summary;
  }
}
