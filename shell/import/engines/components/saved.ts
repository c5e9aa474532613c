// A scene or a prefab of an engine whose objects are made of components, as its editor saved it.
import type { Span } from "../../syntax/ir.js";
import type { Place } from "../../types.js";

/** A number, a switch or a string. */
export interface SavedValue {
  text: string;
  at: Place;
  span: Span;
}

/** An object of the same file, one of another file such as a prefab, or a field that was left empty. */
export type SavedLink = { item: SavedItem } | { file: string; id?: string } | { isEmpty: true };

interface Item {
  at: Place;
  /** By their dotted paths. Overrides have been applied. */
  values: Map<string, SavedValue>;
  links: Map<string, SavedLink>;
}

export interface SavedComponent extends Item {
  type: string;
  /** The path of its script, if it is one that was found. */
  script?: string | undefined;
}

export interface SavedNode extends Item {
  name: string;
  components: SavedComponent[];
  children: SavedNode[];
  /** Its place among its parent's children, if the file says. */
  siblingIndex?: number;
  /** Where it is first defined, which all its instances share. */
  origin: Place;
  /** The same for the root of an instance. Siblings share theirs. */
  place: string;
}

export type SavedItem = SavedNode | SavedComponent;

export interface SavedTree {
  roots: SavedNode[];
  /** By the ids through which another file refers to them. */
  items: Map<string, SavedItem>;
}

export const isNode = (item: SavedItem | undefined): item is SavedNode =>
  !!item && "children" in item;

/** A copy to apply an instance's overrides to. */
export function copyOfTree({ roots, items }: SavedTree): SavedTree {
  const copies = new Map<SavedItem, SavedItem>();
  const copy = <T extends SavedItem>(item: T): T => {
    const made = { ...item, values: new Map(item.values), links: new Map(item.links) };
    copies.set(item, made);
    if (isNode(item))
      Object.assign(made, {
        components: item.components.map(copy),
        children: item.children.map(copy),
      });
    return made;
  };
  const copied = roots.map(copy);
  for (const { links } of copies.values())
    for (const [key, link] of links)
      if ("item" in link) links.set(key, { item: copies.get(link.item) ?? link.item });
  return {
    roots: copied,
    items: new Map([...items].map(([id, item]) => [id, copies.get(item) ?? item])),
  };
}

export const nodesOf = (node: SavedNode): SavedNode[] => [node, ...node.children.flatMap(nodesOf)];

export function removeFrom({ roots }: SavedTree, item: SavedItem | undefined): void {
  for (const node of roots.flatMap(nodesOf)) {
    node.components = node.components.filter((each) => each !== item);
    node.children = node.children.filter((each) => each !== item);
  }
}
