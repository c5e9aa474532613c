// The one small language that every language is lowered to, and that the evaluator runs.

/** A range of bytes in a file as it was given. A file given as text counts as UTF-8. */
export interface Span {
  path: string;
  start: number;
  end: number;
}

/**
 * What the source spells out has a span, and what lowering adds has none. In a macro's expansion,
 * `line` is where the macro is used, and `span` is where the text stands, perhaps in another file.
 */
export interface Spanned {
  span?: Span | undefined;
}

export interface Argument {
  value: Expr;
  /** Swift's and Objective-C's argument label. */
  label?: string | undefined;
}

/** One entry of an array, object, table or initializer list. */
export interface Entry {
  key?: Expr | undefined;
  value: Expr;
  spread?: boolean;
}

export type Expr = Spanned & { line: number } & (
    | { kind: "number"; value: bigint | number; type?: string | undefined }
    | { kind: "string"; value: string }
    | { kind: "boolean"; value: boolean }
    /** `isNull` tells `null` from `undefined`, in a language that has both. */
    | { kind: "nil"; isNull?: boolean }
    | { kind: "self" | "super" }
    | { kind: "name"; name: string }
    /** Swift's `.member`, whose type is inferred. */
    | { kind: "implicit"; name: string }
    | { kind: "member"; object: Expr; name: string }
    | { kind: "index"; object: Expr; index: Expr }
    | {
        kind: "call";
        callee: Expr;
        args: Argument[];
        form?: "new" | "method" | undefined;
        /** Of a function that returns several values, all are wanted and not just the first. */
        keepsAll?: boolean;
        /** The `T` of `make<T>()`. */
        typeArgument?: string | undefined;
      }
    /** Evaluates its parts in order, and gives the last. */
    | { kind: "sequence"; parts: Expr[] }
    | { kind: "unary"; op: string; operand: Expr }
    | { kind: "binary"; op: string; left: Expr; right: Expr }
    | { kind: "group"; inner: Expr }
    | { kind: "cast"; type: string; operand: Expr }
    | { kind: "choice"; test: Expr; yes: Expr; no: Expr }
    | { kind: "assign"; target: Expr; op?: string | undefined; value: Expr; yieldsOld?: boolean }
    | { kind: "table"; entries: Entry[]; list: boolean }
    | { kind: "function"; func: Func }
    | { kind: "type"; type: TypeDecl }
    | { kind: "import"; from: string }
    /** A case of an enum whose cases are objects, as in Java and Swift. */
    | { kind: "case"; name: string; ordinal: number; args: Argument[]; raw?: Expr | undefined }
    /** Known to write nothing itself, though its value is not modelled. Its parts are run once. */
    | { kind: "opaque"; text: string; parts: Expr[]; broken?: boolean }
    /** Syntax without a rule. It may run its parts any number of times, and write to what they name. */
    | { kind: "unmodelled"; text: string; parts: Stmt[] }
  );

export interface Variable extends Spanned {
  kind: "let";
  line: number;
  name: string;
  value?: Expr | undefined;
  type?: string | undefined;
  constant?: boolean;
  static?: boolean;
  /** Another name for the place that it is given or, if `pointer`, a variable that shares a struct. */
  reference?: boolean;
  pointer?: boolean;
  /** Reading it calls the method `get NAME`. */
  computed?: boolean;
  /** Evaluated at its first use, not when its object is made. */
  lazy?: boolean;
  /** Invisible to other files. */
  local?: boolean;
  /** JavaScript's `var`, which belongs to the whole function. */
  hoisted?: boolean;
  /** An editor may give it another value. */
  exported?: boolean;
  /** The type of an array's or a list's items. */
  itemType?: string | undefined;
}

export interface Case {
  /** None: the default case. */
  tests: Expr[];
  /** A further condition. */
  guard?: Expr | undefined;
  body: Stmt[];
}

/** A `catch`, and the variable that takes what was thrown. */
export interface Handler {
  name?: string | undefined;
  body: Stmt[];
}

export interface Macro extends Spanned {
  kind: "macro";
  name: string;
  params?: string[] | undefined;
  text: string;
  /** Parses the replacement text, which few macros ever need. `words` are the arguments to paste. */
  parse(words?: ReadonlyMap<string, string>): Stmt[];
  /** It stands in an `#if` that may not hold. */
  isConditional?: boolean;
  /** An `#undef`. */
  removes?: boolean;
  line: number;
}

export type Stmt = Spanned &
  (
    | Variable
    | Macro
    | { kind: "expr"; expr: Expr }
    | { kind: "block"; body: Stmt[] }
    /** `directive` marks an `#if`, whose branches open no scope. */
    | { kind: "if"; test: Expr; yes: Stmt[]; no: Stmt[]; directive?: boolean }
    | { kind: "switch"; subject: Expr; cases: Case[]; fallsThrough: boolean }
    /** `counted` marks a `for`, as opposed to a `while`, which may be the game's main loop. */
    | {
        kind: "loop";
        line: number;
        test: Expr;
        step: Stmt[];
        body: Stmt[];
        counted: boolean;
        /** Variables of which each pass has its own copy, for closures to keep. */
        rebinds?: string[];
        /** Made from a `goto`, so that a plain `break` or `continue` does not mean it. */
        hidden?: boolean;
      }
    | {
        kind: "each";
        key?: string | undefined;
        item: string;
        /** `item` is another name for the element, and not a copy. */
        reference?: boolean;
        source: Expr;
        body: Stmt[];
      }
    | { kind: "return"; line: number; value?: Expr | undefined }
    | { kind: "break" | "continue"; line: number; label?: string | undefined }
    /** What a `break` or `continue` with this label means. It opens no scope. */
    | { kind: "labeled"; label: string; body: Stmt[] }
    /** `cleanup` runs however the rest is left: a `finally` or a `defer`. */
    | { kind: "try"; line: number; body: Stmt[]; handlers: Handler[]; cleanup: Stmt[] }
    | { kind: "throw"; line: number; value?: Expr | undefined }
    | { kind: "func"; func: Func }
    | { kind: "type"; type: TypeDecl }
    /** Text that did not parse. */
    | { kind: "broken"; line: number; text: string }
  );

export interface Param {
  /** It makes a static function callable as a method of its first argument. */
  receiver?: boolean;
  name: string;
  label?: string | undefined;
  type?: string | undefined;
  default?: Expr | undefined;
  /** As for a `Variable`. */
  reference?: boolean;
  pointer?: boolean;
  /** What it refers or points to is not written. */
  constant?: boolean;
  rest?: boolean;
}

export interface Func {
  name: string;
  line: number;
  params: Param[];
  body: Stmt[];
  returns?: string | undefined;
  role?: "constructor" | "getter" | "closure" | undefined;
  static?: boolean;
  local?: boolean;
  /** Declared here and defined elsewhere. */
  prototype?: boolean;
  /** Whether a closure takes its own copy of this local variable when it is made. */
  copies?: ((name: string) => boolean) | undefined;
  /** A call does not run it: its body runs bit by bit, later. */
  isGenerator?: boolean;
  /** Declared without `virtual`: a call goes by the type that is written, not by the object. */
  bindsStatically?: boolean;
  /**
   * A method `set NAME` runs in place of a write. One that `observes` does not in a constructor,
   * and one that is `external` only when the write names its object.
   */
  setter?: "observes" | "external" | undefined;
  /** As they are written, for an engine to read. */
  attributes?: string[];
}

export interface TypeDecl {
  name: string;
  line: number;
  /** An extension adds members to a type declared elsewhere; a namespace may be reopened. */
  form: "class" | "struct" | "enum" | "extension" | "namespace";
  bases: Expr[];
  members: Stmt[];
  /** With its namespaces and its number of type parameters, as in `Game.Pool<1>`. */
  fullName?: string;
  /** Its bases in that form, with as many namespaces as are written. */
  baseNames?: string[];
  /** Other declarations with its `fullName` are parts of the same class. */
  isPartial?: boolean;
  /** What may name a type in its code, and the method that is given it. No name, if it is inferred. */
  namedTypes?: { name: string | undefined; method: string | undefined }[];
}

/** One lowered file. */
export interface Unit {
  body: Stmt[];
  /** Paths that it includes or imports, which decide between two declarations of one name. */
  includes: string[];
  /** Namespaces and classes whose members it may name unqualified. */
  usings: Expr[];
}

export type Node = Expr | Stmt;

/** Calls `visit` on every statement and expression inside `node`; `false` prunes the walk. */
export function walk(node: unknown, visit: (node: Node) => boolean | undefined): void {
  if (typeof node !== "object" || node === null) return;
  if (Array.isArray(node)) {
    for (const item of node) walk(item, visit);
    return;
  }
  const known = node as Node;
  if (known.kind !== undefined && visit(known) === false) return;
  // The commonest are spelled out, since listing an object's keys is slow.
  switch (known.kind) {
    case "name":
    case "number":
    case "string":
      break;
    case "member":
      walk(known.object, visit);
      break;
    case "binary":
      walk(known.left, visit);
      walk(known.right, visit);
      break;
    case "call":
      walk(known.callee, visit);
      for (const { value } of known.args) walk(value, visit);
      break;
    case "assign":
      walk(known.target, visit);
      walk(known.value, visit);
      break;
    case "expr":
      walk(known.expr, visit);
      break;
    default:
      for (const key in node) {
        const part = node[key as keyof object];
        if (typeof part === "object" && key !== "span") walk(part, visit);
      }
  }
}

/** `a.b.c` for a chain of names, seen through calls and indexing; "" for anything else. */
export function pathOf(expr: Expr): string {
  switch (expr.kind) {
    case "name":
    case "implicit":
      return expr.name;
    case "member": {
      const owner = pathOf(expr.object);
      return owner ? `${owner}.${expr.name}` : expr.name;
    }
    case "index":
      return pathOf(expr.object);
    case "call":
      return pathOf(expr.callee);
    case "group":
      return pathOf(expr.inner);
    case "unary":
    case "cast":
      return pathOf(expr.operand);
    default:
      return "";
  }
}

export const lastName = (path: string): string => path.slice(path.lastIndexOf(".") + 1);

/** The names of the variables and members that some code holds. */
export function wordsIn(code: unknown): string[] {
  const words: string[] = [];
  walk(
    code,
    (node) => void ((node.kind === "name" || node.kind === "member") && words.push(node.name)),
  );
  return words;
}

export function lineOf(stmt: Stmt): number {
  let line = 0;
  walk(stmt, (node) => {
    if ("line" in node) line ||= node.line;
    return line === 0;
  });
  return line || 1;
}
