// Creator's scenes and prefabs: JSON arrays whose objects refer to each other by index.
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import type { FileFormat } from "../../languages/definition.js";
import type { Source } from "../../physics/reader.js";
import { withoutCounter } from "../../report/names.js";
import { countLeading } from "../../syntax/mapped-text.js";
import type { Place } from "../../types.js";
import {
  copyOfTree,
  isNode,
  removeFrom,
  type SavedComponent,
  type SavedItem,
  type SavedNode,
  type SavedTree,
  type SavedValue,
} from "../components/saved.js";

export const creatorFormat: FileFormat = {
  id: "creator",
  paths:
    /\.(scene|fire)$|\.[tj]s\.meta$|(^|[/\\])(package|settings[/\\]v2[/\\]packages[/\\](project|engine))\.json$/i,
  // Unity's prefabs have the same extension.
  claims: (named, text) => named.id === "unity" && /^\s*[[{]/.test(text),
  marks: [[95, /"__type__":\s*"cc\.(Prefab|SceneAsset)"/]],
  comments: /(?!)/g,
  isCommon: true,
};

/** One object of a file: its scalars by their dotted paths. */
export interface Entry {
  at: Place;
  values: Map<string, SavedValue>;
}

/** The objects of an array, or the one that the file is. Nothing, if it is no valid JSON. */
export function entriesIn({ path, code }: Source): Entry[] | undefined {
  const errors: ParseError[] = [];
  const root = parseTree(code.text, errors);
  if (!root || errors.length > 0) return undefined;
  const starts = [0, ...Array.from(code.text.matchAll(/\n/g), ({ index }) => index + 1)];
  const placeOf = ({ offset }: Node) => ({
    path,
    line: countLeading(starts, (start) => start <= offset),
  });
  return (root.type === "array" ? (root.children ?? []) : [root]).map((object) => {
    const values = new Map<string, SavedValue>();
    const visit = (node: Node, key: string): void => {
      for (const [i, child] of (node.children ?? []).entries()) {
        const [name, value = child] = node.type === "object" ? (child.children ?? []) : [];
        visit(value, `${key}${key && "."}${name?.value ?? i}`);
      }
      if (!node.children && node.type !== "null")
        values.set(key, {
          text: String(node.value),
          at: placeOf(node),
          span: code.spanOf(node.offset, node.offset + node.length),
        });
    };
    visit(object, "");
    return { at: values.get("__type__")?.at ?? placeOf(object), values };
  });
}

/** The texts of a list's items, or of one key of each. */
export function listIn({ values }: Entry, list: string, key = ""): string[] {
  const texts: string[] = [];
  for (
    let value = values.get(`${list}.0${key}`);
    value;
    value = values.get(`${list}.${texts.length}${key}`)
  )
    texts.push(value.text);
  return texts;
}

export interface Library {
  pathOf(uuid: string | undefined): string | undefined;
  treeOf(path: string | undefined, from: Place): SavedTree | undefined;
}

export function treeFrom(entries: Entry[], library: Library): SavedTree {
  const items = new Map<string, SavedItem>();
  const made = new Map<Entry | undefined, SavedItem>();
  const follow = (entry: Entry | undefined, key: string) =>
    entries[Number(entry?.values.get(`${key}.__id__`)?.text)];
  const followAll = (entry: Entry | undefined, list: string) =>
    (entry ? listIn(entry, list, ".__id__") : []).flatMap((id) => entries[Number(id)] ?? []);
  const textOf = (entry: Entry | undefined, key: string) => entry?.values.get(key)?.text;

  function componentOf(entry: Entry): SavedComponent {
    const type = textOf(entry, "__type__") ?? "";
    const isBuiltIn = type.includes(".");
    const component = {
      ...entry,
      type: isBuiltIn ? type.replace(/^cc\./, "") : "script",
      script: isBuiltIn ? undefined : library.pathOf(type),
      links: new Map(),
    };
    made.set(entry, component);
    items.set(textOf(follow(entry, "__prefab"), "fileId") ?? "", component);
    return component;
  }

  function instanceOf(entry: Entry, instance: Entry, uuid: string | undefined): SavedNode[] {
    const source = library.treeOf(library.pathOf(uuid), entry.at);
    const tree = source && copyOfTree(source);
    const [root] = tree?.roots ?? [];
    if (!tree || !root) return [];
    const targetOf = (info: Entry | undefined) =>
      info && tree.items.get(listIn(info, "localID").join());
    for (const override of followAll(instance, "propertyOverrides")) {
      const [target, key, value] = [
        targetOf(follow(override, "targetInfo")),
        listIn(override, "propertyPath").join("."),
        override.values.get("value"),
      ];
      if (value) target?.values.set(key, value);
      if (value && key === "_name" && isNode(target)) target.name = value.text;
      // What is no plain value is not followed, and must not leave the prefab's in place.
      if (!value && target?.links.delete(key))
        target.values.set(`${key}.other`, override.values.get("__type__") as SavedValue);
    }
    for (const info of followAll(instance, "removedComponents")) removeFrom(tree, targetOf(info));
    for (const mount of [
      ...followAll(instance, "mountedComponents"),
      ...followAll(instance, "mountedChildren"),
    ]) {
      const target = targetOf(follow(mount, "targetInfo"));
      if (!isNode(target)) continue;
      target.components.push(...followAll(mount, "components").map(componentOf));
      target.children.push(
        ...followAll(mount, "nodes").flatMap((child) => nodeOf(child, target.name)),
      );
    }
    for (const [id, item] of tree.items) items.set(`${textOf(instance, "fileId")},${id}`, item);
    made.set(entry, Object.assign(root, { at: entry.at }));
    return [root];
  }

  function nodeOf(entry: Entry, parentName: string): SavedNode[] {
    if (made.has(entry)) return [];
    const info = follow(entry, "_prefab");
    const instance = follow(info, "instance");
    if (instance && textOf(info, "asset.__uuid__"))
      return instanceOf(entry, instance, textOf(info, "asset.__uuid__"));
    const name = textOf(entry, "_name") ?? "";
    const node: SavedNode = {
      ...entry,
      name,
      origin: entry.at,
      place: `${entry.at.path} ${withoutCounter(parentName)}`,
      links: new Map(),
      components: [],
      children: [],
    };
    made.set(entry, node);
    items.set(textOf(info, "fileId") ?? "", node);
    node.components = followAll(entry, "_components").map(componentOf);
    node.children = followAll(entry, "_children").flatMap((child) => nodeOf(child, name));
    return [node];
  }

  const [asset] = entries;
  const tops = follow(asset, "scene")
    ? followAll(follow(asset, "scene"), "_children")
    : [follow(asset, "data")];
  const roots = tops.flatMap((top) => (top ? nodeOf(top, "") : []));
  for (const [entry, item] of made) {
    for (const [key, { text }] of isNode(item) ? [] : (entry?.values ?? [])) {
      const [, name = "", kind] = /^(\w+)\.__(id|uuid)__$/.exec(key) ?? [];
      const [target, prefab] = [
        kind === "id" && made.get(entries[Number(text)]),
        kind === "uuid" && library.pathOf(text),
      ];
      if (target || prefab)
        item.links.set(name, target ? { item: target } : { file: prefab as string });
    }
  }
  items.delete("");
  return { roots, items };
}
