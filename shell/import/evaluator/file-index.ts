// The functions of one file, the words that each holds, and its assignments.
import { stemOf } from "../../text/path.js";
import {
  type Expr,
  type Func,
  type Node,
  pathOf,
  type TypeDecl,
  type Variable,
  walk,
} from "../syntax/ir.js";
import type { Place } from "../types.js";
import {
  changesCollection,
  type Framework,
  fillsArguments,
  growsList,
  isLifecycle,
} from "./conventions.js";
import type { SourceUnit } from "./scope.js";

/** A function, the fields of a class, or the top level of a file. */
export interface Routine {
  code: Func | TypeDecl | SourceUnit;
  unit: SourceUnit;
  /** The words by which other code reaches it. */
  names: string[];
  /** The word of a call that picks it from its table at run time, if it is written in one. */
  pickedBy: string[];
  className: string | undefined;
  locals: Map<string, Variable | undefined>;
  /** While it is scanned: the locals that are in scope, and those of blocks that have ended. */
  declared: string[];
  ended: Set<string>;
  isStartup: boolean;
  isFunction: boolean;
  /** The code that it is written in. */
  outer?: Routine | undefined;
  /** The words that it holds. */
  words: Set<string>;
  /** Those of `names` by which it is called: a class's name leads only to its constructors. */
  entrances: string[];
  /** The word that leads to this function alone, and the name that it has or is stored under. */
  handle?: string;
  storedAs?: string;
}

/** Code that may write a variable: an assignment, a call that changes it, or the taking of its address. */
export interface Assignment {
  name: string;
  expr: Expr;
  /** It changes what a collection holds, and not which collection the variable holds. */
  inside: "grows" | "changes" | undefined;
  /** The function that declares the variable, if a closure writes to one of its locals. */
  home: Routine["code"] | undefined;
  at: Place;
  /** The names before the assigned one: none for `x` and `self.x`, `a` and `b` for `a.b.x`. */
  owners: string[];
  onSelf: boolean;
  routine: Routine;
}

export interface Passing {
  name: string;
  callee: string;
  index: number;
}

/** The word by which `levels[name]()` leads to each function that is written in `levels`. */
const anyOf = (table: string) => `${table}[]`;

const BLOCKS = new Set(["block", "if", "each", "loop", "switch", "try"]);

let handles = 0;
const indices = new WeakMap<SourceUnit, FileIndex>();

/** A file that is imported again unchanged, as when a patch is proven, is not scanned again. */
export function indexOf(unit: SourceUnit, framework: Framework): FileIndex {
  const known = indices.get(unit);
  const index = known?.framework === framework ? known : new FileIndex(unit, framework);
  indices.set(unit, index);
  return index;
}

class FileIndex {
  readonly routines: Routine[] = [];
  readonly assignments: Assignment[] = [];
  /** The variables that their own function, or a closure in it, assigns to. */
  readonly reassigned = new Set<Variable | undefined>();
  /** The names that are used as a whole, and not only for a member. */
  readonly handedOn = new Set<string>();
  /** The names that a reference is bound to, or that a macro may assign. */
  readonly aliased = new Set<string>();
  /** The names that are given to calls, which may take them by reference. */
  readonly passed: Passing[] = [];
  private readonly tableNames = new Map<Node, string>();

  constructor(
    unit: SourceUnit,
    readonly framework: Framework,
  ) {
    this.scan(unit.body, this.open(unit, unit, [], undefined, true));
  }

  private open(
    code: Routine["code"],
    unit: SourceUnit,
    names: (string | undefined)[],
    className: string | undefined,
    isStartup: boolean,
  ): Routine {
    const known = names.filter((name): name is string => !!name);
    const routine = {
      code,
      unit,
      names: known,
      pickedBy: [],
      className,
      locals: new Map(),
      declared: [],
      ended: new Set<string>(),
      isStartup,
      isFunction: "params" in code,
      words: new Set<string>(),
      entrances: known.filter((name) => name !== className || isStartup),
    };
    this.routines.push(routine);
    return routine;
  }

  private scanFunction(func: Func, outer: Routine, name = func.name, table?: string): void {
    const isStartup = func.role === "constructor" || isLifecycle(name, this.framework);
    const className = table ?? outer.className;
    // A closure is reached through the function that holds it, and that may call it at once.
    // Its word must differ from the names of a lowering's temporary variables, such as `%1`.
    const handle = `%function${handles++}`;
    const ownName = isStartup && className ? undefined : name.replace(/^[gs]et /, "");
    const routine = this.open(func, outer.unit, [ownName, className, handle], className, isStartup);
    routine.outer = outer;
    routine.handle = handle;
    routine.storedAs = name;
    if (outer.isFunction || !name) outer.words.add(handle);
    for (const param of func.params) this.declare(param.name, undefined, routine);
    this.scan([func.params, func.body], routine);
  }

  private scan(code: unknown, routine: Routine): void {
    const words = (text: string) => {
      for (const word of text.match(/\w+/g) ?? []) routine.words.add(word);
    };
    // The next node, if what it names is only called, looked into or given a new table.
    let owner: Node | undefined;
    walk(code, (node: Node) => {
      if (node !== code && routine.isFunction && BLOCKS.has(node.kind)) {
        this.scanBlock(node, routine);
        return false;
      }
      switch (node.kind) {
        case "name":
        case "member":
        case "implicit":
          routine.words.add(node.name);
          if (node !== owner) this.handedOn.add(node.name);
          if (node.kind === "member") owner = node.object;
          return true;
        case "string":
          if (/^\w+$/.test(node.value)) routine.words.add(node.value);
          return false;
        case "import":
          routine.words.add(stemOf(node.from));
          return false;
        case "broken":
          words(node.text);
          return false;
        case "opaque":
          if (node.broken) words(node.text);
          return true;
        case "macro": {
          const macro = this.open({ ...routine.unit }, routine.unit, [node.name], undefined, true);
          for (const word of node.text.match(/\w+/g) ?? []) macro.words.add(word);
          if (/[^=!]=[^=]|\+\+|--/.test(node.text))
            for (const word of macro.words) this.aliased.add(word);
          return false;
        }
        case "let":
          this.declare(node.name, node, routine);
          if (node.reference && !node.constant && node.value)
            this.aliased.add(partsOf(node.value).name);
          if (node.type) words(node.type);
          return this.scanNamed(node.value, routine, node.name);
        case "assign":
          if (node.value.kind === "table") owner = node.target;
          return this.scanAssignment(node, routine);
        case "unary":
          if (node.op === "&" || node.op === "delete") this.noteWrite(node.operand, node, routine);
          return true;
        case "call":
          this.scanCall(node, routine);
          owner = node.callee;
          return true;
        case "unmodelled":
          for (const part of node.parts)
            if (part.kind === "expr") this.noteWrite(part.expr, node, routine);
          return true;
        case "each":
          this.declare(node.item, undefined, routine);
          return true;
        case "table":
          for (const { key, value } of node.entries) {
            this.scan(key, routine);
            const name = key?.kind === "string" ? key.value : "";
            const first = this.routines.length;
            if (this.scanNamed(value, routine, name)) this.scan(value, routine);
            else this.routines[first]?.pickedBy.push(anyOf(this.tableNames.get(node) ?? ""));
          }
          return false;
        case "func":
        case "function":
          this.scanFunction(node.func, routine);
          return false;
        case "type": {
          const { type } = node;
          const fields = this.open(type, routine.unit, [type.name], type.name, true);
          fields.outer = routine;
          if (routine.isFunction) routine.words.add(type.name);
          this.scan([type.bases, type.members], fields);
          return false;
        }
        default:
          return true;
      }
    });
  }

  private scanBlock(block: Node, routine: Routine): void {
    const { declared, ended, locals } = routine;
    const count = declared.length;
    this.scan(block, routine);
    for (const name of declared.splice(count))
      if (!locals.get(name)?.hoisted && !declared.includes(name)) ended.add(name);
  }

  private declare(name: string, variable: Variable | undefined, routine: Routine): void {
    if (!routine.isFunction) return;
    routine.locals.set(name, variable);
    routine.declared.push(name);
    routine.ended.delete(name);
  }

  /** A function takes the name that it is stored under. True if `value` is not one. */
  private scanNamed(value: Expr | undefined, routine: Routine, name: string, table?: string) {
    if (value?.kind === "table") this.tableNames.set(value, name);
    if (value?.kind !== "function") return true;
    this.scanFunction(value.func, routine, name, table);
    return false;
  }

  private scanAssignment(expr: Expr & { kind: "assign" }, routine: Routine): boolean {
    this.noteWrite(expr.target, expr, routine);
    const { name, owners } = partsOf(expr.target);
    return this.scanNamed(expr.value, routine, name, owners.at(-1));
  }

  private scanCall(call: Expr & { kind: "call" }, routine: Routine): void {
    const { callee, args } = call;
    const table = callee.kind === "index" && partsOf(callee.object).name;
    if (table) routine.words.add(anyOf(table));
    if (callee.kind !== "member" && callee.kind !== "name") return;
    for (const [index, { value }] of args.entries())
      if (value.kind === "name" || value.kind === "member")
        this.passed.push({ name: value.name, callee: callee.name, index });
    const isChange = changesCollection(callee.name);
    const inside = growsList(callee.name) ? "grows" : "changes";
    if (isChange && callee.kind === "member") this.noteWrite(callee.object, call, routine, inside);
    // As in `table.remove(list, 1)`.
    const isLibrary = callee.kind === "member" && /^(table|_)$/.test(pathOf(callee.object));
    if (args[0] && (fillsArguments(callee.name) || (isChange && isLibrary)))
      this.noteWrite(args[0].value, call, routine, inside);
  }

  private noteWrite(
    target: Expr,
    expr: Expr,
    routine: Routine,
    inside?: Assignment["inside"],
  ): void {
    if (target.kind === "table" && !inside)
      for (const { value } of target.entries) this.noteWrite(value, expr, routine);
    if (!/^(name|member|index|unary|group)$/.test(target.kind)) return;
    if (target.kind === "index" && target.index.kind === "string" && !inside) {
      const { object, line, index } = target;
      this.noteWrite({ kind: "member", line, object, name: index.value }, expr, routine);
      return;
    }
    const { name, owners } = partsOf(target);
    let root = target;
    while (root.kind === "index") root = root.object;
    let home = root.kind === "name" ? routine : undefined;
    while (home && !home.locals.has(name)) home = home.outer;
    if (home && root === target && !inside) this.reassigned.add(home.locals.get(name));
    const site = {
      name,
      expr,
      at: { path: routine.unit.path, line: expr.line },
      owners,
      onSelf: root.kind === "member" && owners.length === 0,
      routine,
      inside: inside ?? (root === target ? undefined : ("changes" as const)),
    };
    // In some languages a block's variable outlives it, and in others the name is a global again.
    if (home?.ended.has(name)) this.assignments.push({ ...site, home: undefined });
    if (home !== routine || home.locals.get(name)?.static)
      this.assignments.push({ ...site, home: home?.code });
  }
}

function partsOf(target: Expr): { name: string; owners: string[] } {
  if (target.kind === "name" && !target.name.includes("."))
    return { name: target.name, owners: [] };
  const path = pathOf(target).split(".");
  const name = path.pop() ?? "";
  return { name, owners: path.filter((part) => part !== "self" && part !== "prototype") };
}
