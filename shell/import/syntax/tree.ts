import type { Parser } from "web-tree-sitter";
import { type Cursor, cursorOf } from "./cursor.js";
import type { Span } from "./ir.js";
import type { MappedText } from "./mapped-text.js";

/** All leaves share it. */
const NONE: Syntax[] = [];

/** A syntax node in plain JavaScript: each question put to tree-sitter itself is a call into wasm. */
export class Syntax {
  children = NONE;
  /** Set by the lowering, so that it can tell what its rules have passed over. */
  loweredAs: "statement" | "expression" | undefined;

  constructor(
    readonly type: string,
    readonly named: boolean,
    readonly field: string | null,
    readonly line: number,
    private readonly source: MappedText,
    private readonly start: number,
    private readonly end: number,
  ) {}

  get text(): string {
    return this.source.text.slice(this.start, this.end);
  }

  get span(): Span {
    return this.source.spanOf(this.start, this.end);
  }

  /** Its text, for parsing again. */
  get mappedText(): MappedText {
    return this.source.slice(this.start, this.end);
  }

  /** The children that are not punctuation or keywords. */
  get items(): Syntax[] {
    return this.children.filter((child) => child.named);
  }

  get first(): Syntax | undefined {
    return this.children.find((child) => child.named);
  }

  get last(): Syntax | undefined {
    return this.children.findLast((child) => child.named);
  }

  get(field: string): Syntax | undefined {
    for (const child of this.children) if (child.field === field) return child;
    return undefined;
  }

  all(field: string): Syntax[] {
    return this.children.filter((child) => child.field === field);
  }

  textOf(field: string): string {
    return this.get(field)?.text ?? "";
  }

  find(...types: string[]): Syntax | undefined {
    for (const child of this.children) if (types.includes(child.type)) return child;
    return undefined;
  }

  filter(...types: string[]): Syntax[] {
    return this.children.filter((child) => types.includes(child.type));
  }

  has(type: string): boolean {
    return this.children.some((child) => child.type === type);
  }
}

/** Parses `source`, whose first line is line `firstLine` of its file. Comments are dropped. */
export function parse(parser: Parser, source: MappedText, firstLine = 1): Syntax {
  const tree = parser.parse(source.text);
  if (!tree) throw new Error("the parser has no grammar");
  const cursor = cursorOf(tree);
  try {
    return copy(cursor, source, firstLine, parser);
  } finally {
    cursor.delete();
    tree.delete();
  }
}

interface NodeType {
  name: string;
  named: boolean;
  isDropped: boolean;
}

const nodeTypes = new WeakMap<Parser, Map<number, NodeType>>();

function copy(cursor: Cursor, source: MappedText, firstLine: number, parser: Parser): Syntax {
  const known = nodeTypes.get(parser) ?? new Map<number, NodeType>();
  nodeTypes.set(parser, known);
  const { types = [], fields = [] } = parser.language ?? {};
  const typeHere = () => {
    const id = cursor.typeId();
    let type = known.get(id);
    if (!type) {
      const name = types[id] ?? "ERROR";
      type = {
        name,
        named: !!cursor.isNamed(),
        isDropped: /comment$|^line_continuation$/.test(name),
      };
      known.set(id, type);
    }
    return type;
  };
  let line = firstLine;
  let lineEnd = source.text.indexOf("\n");
  const read = ({ name, named }: NodeType) => {
    const start = cursor.start();
    for (; lineEnd >= 0 && lineEnd < start; line++)
      lineEnd = source.text.indexOf("\n", lineEnd + 1);
    const field = fields[cursor.fieldId()] ?? null;
    return new Syntax(name, named, field, line, source, start, cursor.end());
  };

  const root = read(typeHere());
  // Children wait here until all are read, since an array that grows takes room for 17.
  const waiting: Syntax[] = [];
  const parents: Syntax[] = [];
  const starts: number[] = [];
  for (let node = root; ; ) {
    if (node.named && cursor.gotoFirstChild()) {
      parents.push(node);
      starts.push(waiting.length);
    } else {
      while (!cursor.gotoNextSibling()) {
        if (!cursor.gotoParent()) return root;
        (parents.pop() as Syntax).children = waiting.splice(starts.pop() as number);
      }
    }
    const type = typeHere();
    node = read(type);
    if (!type.isDropped) waiting.push(node);
  }
}
