// A project's scene and resource files, and the references between them.
import type { Machine } from "../../evaluator/machine.js";
import { PathIndex } from "../../evaluator/program.js";
import { Scope } from "../../evaluator/scope.js";
import { boolean, integer, isPrimitive, string, type Value } from "../../evaluator/values.js";
import { gdscript } from "../../languages/gdscript/index.js";
import type { Source } from "../../physics/reader.js";
import { type Property, readSections, type Section, unquoted } from "./scene-format.js";

export interface Document {
  path: string;
  scope: Scope;
  sections: Section[];
  nodes: Section[];
  /** Each `ExtResource` and `SubResource` by its kind and id. */
  resources: Map<string, Section>;
}

/** A section, and the file that its references are relative to. */
export interface Resource {
  section: Section;
  document: Document;
}

export const REFERENCE = /(Ext|Sub)Resource\(\s*"?([^")\s]+)/g;

const keyOf = (text = "") =>
  [...text.matchAll(REFERENCE)][0]?.slice(1).join(":").toLowerCase() ?? "";

export const propertyOf = (section: Section | undefined, name: string): Property | undefined =>
  section?.properties.find((property) => property.name === name);

export function literalOf({ text, span }: Pick<Property, "text" | "span">): Value | undefined {
  const value = /^-?\d+$/.test(text)
    ? integer(BigInt(text))
    : /^(true|false)$/.test(text)
      ? boolean(text === "true")
      : /^&?"/.test(text) && string(unquoted(text));
  return value && isPrimitive(value) ? { ...value, origin: { span } } : undefined;
}

export class Documents {
  readonly all = new Map<string, Document>();
  private readonly paths = new PathIndex();

  constructor(private readonly machine: Machine) {}

  add({ path, code }: Source): Document {
    const scope = new Scope(this.machine, {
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
    const document = {
      path,
      scope,
      sections,
      resources,
      nodes: sections.filter(({ tag }) => tag === "node"),
    };
    this.all.set(path, document);
    this.paths.add(path);
    return document;
  }

  at(reference: string | undefined, from: string): Document | undefined {
    return reference ? this.all.get(this.paths.resolve(reference, from) ?? "") : undefined;
  }

  /** The path that `ExtResource("1")` stands for. */
  external(document: Document, text: string | undefined): string | undefined {
    return document.resources.get(keyOf(text))?.attributes.get("path");
  }

  /** The scene that a node is an instance of. */
  sceneOf({ section, document }: Resource): Document | undefined {
    const scene = this.at(
      this.external(document, section.attributes.get("instance")),
      document.path,
    );
    return scene?.nodes[0] && scene;
  }

  /** What a reference stands for, in this file or in one of its own. */
  resource(document: Document, text: string | undefined): Resource | undefined {
    const own = document.resources.get(keyOf(text));
    if (own?.tag === "sub_resource") return { section: own, document };
    const file = this.at(own?.attributes.get("path"), document.path);
    const section = file?.sections.find(({ tag }) => tag === "resource");
    return file && section && { section, document: file };
  }

  /** The script that a reference stands for, if it was read. */
  script(document: Document, text: string | undefined): Scope | undefined {
    const { program } = this.machine;
    const reference = this.external(document, text);
    if (reference) return program.fileAt(reference, document.path);
    const builtIn = program.files.get(`${document.path}::${keyOf(text)}`);
    // Its lines are those of the scene file.
    if (builtIn) builtIn.unit.path = document.path;
    return builtIn;
  }
}

/** The scripts that are saved inside a scene, each on the lines that it has there. */
export function builtInScripts({ path, resources }: Document): Source[] {
  return [...resources].flatMap(([key, section]) => {
    const source =
      section.attributes.get("type") === "GDScript" && propertyOf(section, "script/source");
    if (!source) return [];
    const code = source.code
      .slice(1, source.text.length - 1)
      .replaced(/\\(["\\])/g, ([, character = ""]) => character)
      .wrapped("\n".repeat(source.line - 1), "");
    return { path: `${path}::${key}`, format: gdscript, code };
  });
}
