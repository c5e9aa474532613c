// Godot's own text format: scenes (.tscn), resources (.tres) and project.godot.

import type { FileFormat } from "../../languages/definition.js";
import type { Span } from "../../syntax/ir.js";
import type { MappedText } from "../../syntax/mapped-text.js";

export const sceneFormat: FileFormat = {
  id: "godot",
  paths: /\.(tscn|tres)$|(^|\/)project\.godot$/i,
  marks: [[95, /^\s*\[(gd_scene|node |ext_resource)|^config_version=/m]],
  comments: /^;.*/gm,
};

export interface Property {
  name: string;
  /** As written, such as `33` or `ExtResource("2_ab")`. */
  text: string;
  /** Where that text stands. */
  span: Span;
  code: MappedText;
  line: number;
}

/** `[node name="Gate" parent="."]`, and the properties under it. */
export interface Section {
  tag: string;
  line: number;
  attributes: Map<string, string>;
  properties: Property[];
}

const ATTRIBUTE = /(\w+)\s*=\s*("(?:[^"\\]|\\.)*"|\w+\([^)]*\)|\[[^\]]*\]|[^\s\]]+)/g;

export const unquoted = (text = ""): string =>
  text.replace(/^[&^]?"(.*)"$/s, (_, inner: string) => inner.replace(/\\(.)/gs, "$1"));

/** The end of the value that starts at `from`: the first line break outside quotes and brackets. */
function endOfValue(text: string, from: number): number {
  const marks = /\\.|["()[\]{}\n;]/gs;
  marks.lastIndex = from;
  let [depth, isQuoted] = [0, false];
  for (let found = marks.exec(text); found; found = marks.exec(text)) {
    const [mark] = found;
    if (mark === '"') isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if ("([{".includes(mark)) depth++;
    else if (")]}".includes(mark)) depth--;
    else if (depth <= 0 && mark.length === 1) return found.index;
  }
  return text.length;
}

/** Properties before the first header are in a section whose tag is empty. */
export function readSections(code: MappedText): Section[] {
  const { text } = code;
  const sections: Section[] = [{ tag: "", line: 1, attributes: new Map(), properties: [] }];
  for (let at = 0, line = 1; at < text.length; line++) {
    const lineEnd = (from: number) => (text.indexOf("\n", from) + 1 || text.length + 1) - 1;
    let end = lineEnd(at);
    const content = text.slice(at, end);
    const tag = /^\s*\[(\w+)/.exec(content)?.[1];
    const key = /^\s*("[^"]*"|[^\s=;[]+)\s*=/.exec(content);
    if (tag || key) end = endOfValue(text, at + (key && !tag ? key[0].length : 0));
    const whole = text.slice(at, end);
    if (tag) {
      const attributes = new Map(
        [...whole.matchAll(ATTRIBUTE)].map(([, name = "", value]) => [name, unquoted(value)]),
      );
      sections.push({ tag, line, attributes, properties: [] });
    } else if (key) {
      const value = code.slice(at + key[0].length, end).trimmed();
      sections.at(-1)?.properties.push({
        name: unquoted(key[1]),
        text: value.text,
        span: value.spanOf(0, value.text.length),
        code: value,
        line,
      });
    }
    line += whole.split("\n").length - 1;
    at = lineEnd(end) + 1;
  }
  return sections;
}
