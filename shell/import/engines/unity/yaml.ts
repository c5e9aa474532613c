// Unity's text serialization: a series of YAML documents, each one object.
import { isMap, isScalar, isSeq, parseDocument } from "yaml";
import type { FileFormat } from "../../languages/definition.js";
import type { Source } from "../../physics/reader.js";
import { countLeading } from "../../syntax/mapped-text.js";
import type { Place } from "../../types.js";
import type { SavedValue } from "../components/saved.js";

export const unityFormat: FileFormat = {
  id: "unity",
  paths:
    /\.(unity|prefab|anim)$|\.(cs|prefab)\.meta$|(^|[/\\])(Physics2DSettings|TagManager)\.asset$/i,
  marks: [[95, /^%TAG !u! tag:unity3d|^--- !u!\d+ &/m]],
  comments: /(?!)/g,
  isCommon: true,
};

export interface UnityObject {
  id: string;
  type: string;
  at: Place;
  /** It only stands for an object of a prefab. */
  isStripped: boolean;
  text: string;
  /** Its scalars by their dotted paths, such as `m_IncludeLayers.m_Bits`. Nothing, if it is no valid YAML. */
  values(): Map<string, SavedValue> | undefined;
}

const HEADER = /^--- !u!\d+ &(-?\d+)( stripped)?[ \t]*\n(\w+):/gm;

/** Outlines and tiles can take megabytes, and say nothing of collisions. */
const BULK =
  /^ {2}(m_Points|m_Paths|m_ColliderPaths|m_CompositePaths|m_Shapes|m_Children|m_Component):.*\n( {2}[ -].*\n)+/gm;

export function objectsIn({ path, code }: Source): UnityObject[] {
  const starts = [0, ...Array.from(code.text.matchAll(/\n/g), ({ index }) => index + 1)];
  const placeOf = (index: number) => ({
    path,
    line: countLeading(starts, (start) => start <= index),
  });
  const headers = [...code.text.matchAll(HEADER)];
  return headers.map(({ 0: header, 1: id = "", 2: stripped, 3: type = "", index }, i) => {
    const start = index + header.length;
    const text = code.text.slice(start, headers[i + 1]?.index);
    const values = () => {
      const kept = text.replace(BULK, (block) => `${"#".padEnd(block.length - 1)}\n`);
      // With this schema every scalar is a string, so that 64-bit ids and the matrix keep their digits.
      const { contents, errors } = parseDocument(kept, {
        schema: "failsafe",
        uniqueKeys: false,
        prettyErrors: false,
      });
      const found = new Map<string, SavedValue>();
      const visit = (node: unknown, key: string): void => {
        if (isMap(node))
          for (const pair of node.items) visit(pair.value, `${key}${key && "."}${pair.key}`);
        else if (isSeq(node))
          for (const [n, item] of node.items.entries()) visit(item, `${key}.${n}`);
        else if (isScalar(node) && node.range) {
          const [from, to] = [start + node.range[0], start + node.range[1]];
          found.set(key, {
            text: String(node.value),
            at: placeOf(from),
            span: code.spanOf(from, to),
          });
        }
      };
      visit(contents, "");
      return errors.length > 0 ? undefined : found;
    };
    return { id, type, at: placeOf(start), isStripped: !!stripped, text, values };
  });
}
