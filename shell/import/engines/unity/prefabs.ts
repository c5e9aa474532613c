// From a file's objects to its tree, with each prefab instance filled in and overridden.
import { withoutCounter } from "../../report/names.js";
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
import { lengthKey, type UnityObject } from "./yaml.js";

export interface Library {
  pathOf(guid: string | undefined): string | undefined;
  treeOf(path: string | undefined, from: Place): SavedTree | undefined;
  /** Whether a component's fields are needed. */
  isRead(object: UnityObject, script: string | undefined): boolean;
  damaged(at: Place): void;
}

type Values = Map<string, SavedValue>;

/** A reference on one line. Most objects are needed for no more than these, and are many. */
const referenceIn = ({ text }: UnityObject, name: string) =>
  new RegExp(`^ +${name}: \\{fileID: (-?\\d+)(?:,\\s+guid: (\\w+))?`, "m").exec(text) ?? [];

const CHILDREN = /^ {2}m_Children:\n( {2}- .*\n)+/m;

/** How an outer file refers to an object inside a nested instance. */
const nestedId = (instance: string, id: string) =>
  String(BigInt.asUintN(63, BigInt(instance) ^ BigInt(id)));

/** An override names an item of a list in a way of its own. */
const keyOf = (propertyPath: string) =>
  propertyPath.replace(/\.Array\.data\[(\d+)\]/g, ".$1").replace(/\.Array\.size$/, lengthKey(""));

function entriesOf(values: Values, list: string): ((key: string) => SavedValue | undefined)[] {
  const indices = new Set(
    [...values.keys()].flatMap((key) =>
      key.startsWith(`${list}.`) ? key.slice(list.length + 1).split(".", 1) : [],
    ),
  );
  return [...indices].map((index) => (key) => values.get(`${list}.${index}.${key}`));
}

export function treeFrom(objects: UnityObject[], library: Library): SavedTree {
  const items = new Map<string, SavedItem>();
  const parents = new Map<SavedNode, string | undefined>();
  const siblingIndices = new Map<string, number>();
  /** Links are made last, since they may point forwards. */
  const links: (() => void)[] = [];
  const valuesOf = (object: UnityObject): Values => {
    const values = object.values();
    if (!values) library.damaged(object.at);
    return values ?? new Map();
  };
  const link = (item: SavedItem, key: string, id = "0", guid?: string) =>
    links.push(() => {
      const [target, file] = [guid ? undefined : items.get(id), library.pathOf(guid)];
      if (file) item.links.set(key, { file, id });
      else if (target) item.links.set(key, { item: target });
      else if (id === "0") item.links.set(key, { isEmpty: true });
      else item.links.delete(key);
    });

  function addInstance(object: UnityObject): void {
    const values = valuesOf(object);
    const guid = (values.get("m_SourcePrefab.guid") ?? values.get("m_ParentPrefab.guid"))?.text;
    const source = guid && library.treeOf(library.pathOf(guid), object.at);
    const tree = source && copyOfTree(source);
    const [root] = tree ? tree.roots : [];
    if (!tree || !root) return;
    for (const entry of entriesOf(values, "m_Modification.m_Modifications")) {
      const [target, key, value] = [
        tree.items.get(entry("target.fileID")?.text ?? ""),
        keyOf(entry("propertyPath")?.text ?? ""),
        entry("value"),
      ];
      if (!target || !value) continue;
      if (key === "m_Name" && isNode(target)) target.name = value.text;
      if (value.text) target.values.set(key, value);
      else
        link(
          target,
          key,
          entry("objectReference.fileID")?.text,
          entry("objectReference.guid")?.text,
        );
    }
    for (const list of ["m_RemovedComponents", "m_RemovedGameObjects"])
      for (const entry of entriesOf(values, `m_Modification.${list}`))
        removeFrom(tree, tree.items.get(entry("fileID")?.text ?? ""));
    for (const [id, item] of tree.items) items.set(nestedId(object.id, id), item);
    for (const stub of stubs.get(object.id) ?? []) {
      const item = tree.items.get(
        referenceIn(stub, "m_(?:CorrespondingSourceObject|PrefabParentObject)")[1] ?? "",
      );
      if (item) items.set(stub.id, item);
    }
    root.at = object.at;
    parents.set(root, values.get("m_Modification.m_TransformParent.fileID")?.text);
  }

  const stubs = new Map<string | undefined, UnityObject[]>();
  for (const stub of objects.filter(({ isStripped }) => isStripped)) {
    const [, instance] = referenceIn(stub, "m_Prefab(?:Instance|Internal)");
    if (!stubs.get(instance)?.push(stub)) stubs.set(instance, [stub]);
  }
  const whole = objects.filter(({ isStripped }) => !isStripped);
  for (const object of whole) {
    const { id, type, at } = object;
    if (type === "PrefabInstance" || type === "Prefab") addInstance(object);
    if (type !== "GameObject") continue;
    const values = valuesOf(object);
    const node: SavedNode = {
      name: values.get("m_Name")?.text ?? "",
      at,
      origin: at,
      place: "",
      values,
      links: new Map(),
      components: [],
      children: [],
    };
    items.set(id, node);
    parents.set(node, undefined);
  }
  for (const object of whole) {
    const { id, type, at } = object;
    const node = items.get(referenceIn(object, "m_GameObject")[1] ?? "");
    // A ScriptableObject is on no GameObject.
    if (!isNode(node) && type !== "MonoBehaviour") continue;
    if (isNode(node) && type.endsWith("Transform")) {
      items.set(id, node);
      parents.set(node, referenceIn(object, "m_Father")[1]);
      const children = CHILDREN.exec(object.text)?.[0].match(/-?\d+/g) ?? [];
      for (const [index, child] of children.entries()) siblingIndices.set(child, index);
      continue;
    }
    const script = library.pathOf(referenceIn(object, "m_Script")[2]);
    const component: SavedComponent = {
      type,
      at,
      script,
      values: library.isRead(object, script) ? valuesOf(object) : new Map(),
      links: new Map(),
    };
    for (const [key, { text }] of component.values)
      if (key.endsWith(".fileID") && !key.startsWith("m_Script"))
        link(
          component,
          key.slice(0, -7),
          text,
          component.values.get(key.replace(/fileID$/, "guid"))?.text,
        );
    items.set(id, component);
    if (isNode(node)) node.components.push(component);
  }
  for (const make of links) make();

  const roots: SavedNode[] = [];
  for (const [node, id] of parents) {
    const parent = items.get(id ?? "");
    (isNode(parent) && parent !== node ? parent.children : roots).push(node);
    // Siblings that were made by hand are one kind, if their names and values agree.
    node.place ||= `${node.at.path} ${isNode(parent) ? withoutCounter(parent.name) : ""}`;
  }
  for (const [id, index] of siblingIndices) {
    const node = items.get(id);
    if (isNode(node)) node.siblingIndex = index;
  }
  return { roots, items };
}
