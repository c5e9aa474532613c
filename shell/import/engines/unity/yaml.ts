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
    /\.(unity|prefab|anim)$|\.(cs|unity|prefab)\.meta$|(^|[/\\])(Physics2DSettings|TagManager)\.asset$/i,
  marks: [[95, /^%TAG !u! tag:unity3d|^--- !u!\d+ &/m]],
  comments: /(?!)/g,
  isCommon: true,
};

/** ScriptableObjects, among much else. They are parsed only if a script refers to them. */
export const assetFormat: FileFormat = {
  id: "asset",
  paths: /\.asset(\.meta)?$/i,
  marks: [],
  comments: /(?!)/g,
  isCommon: true,
};

/** A Git LFS pointer, for one, stands in a file's place and is not. */
export const isUnityYaml = ({ code }: Source): boolean => /^(%YAML |--- !u!)/m.test(code.text);

/** The key under which a list's length is kept among an object's values. */
export const lengthKey = (list: string): string => `${list}#`;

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
        const keep = (text: string, [from = 0, to = 0]: readonly number[], name = key) =>
          found.set(name, {
            text,
            at: placeOf(start + from),
            span: code.spanOf(start + from, start + to),
          });
        if (isMap(node))
          for (const pair of node.items) visit(pair.value, `${key}${key && "."}${pair.key}`);
        else if (isSeq(node)) {
          keep(String(node.items.length), node.range ?? [], lengthKey(key));
          for (const [n, item] of node.items.entries()) visit(item, `${key}.${n}`);
        } else if (isScalar(node) && node.range) keep(String(node.value), node.range);
      };
      visit(contents, "");
      return errors.length > 0 ? undefined : found;
    };
    return { id, type, at: placeOf(start), isStripped: !!stripped, text, values };
  });
}
