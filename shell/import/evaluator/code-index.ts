// What can be read off the IR without evaluating it: which code can lead to the engine, who calls
// whom, and where each variable is assigned.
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
import { type Framework, isLifecycle } from "./conventions.js";
import type { SourceUnit } from "./scope.js";

/** A function, the fields of a class, or the top level of a file. */
interface Routine {
  code: Func | TypeDecl | SourceUnit;
  unit: SourceUnit;
  /** The words by which other code reaches it. */
  names: string[];
  className: string | undefined;
  locals: Map<string, Variable | undefined>;
  isStartup: boolean;
}

export interface Assignment {
  expr: Expr & { kind: "assign" };
  at: Place;
  /** The names before the assigned one: none for `x` and `self.x`, `a` and `b` for `a.b.x`. */
  owners: string[];
  onSelf: boolean;
  routine: Routine;
}

export function append<K, V>(map: Map<K, V[]>, key: K, value: V): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

export class CodeIndex {
  readonly assignments = new Map<string, Assignment[]>();
  private readonly routines: Routine[] = [];
  private readonly mentions = new Map<string, Routine[]>();
  private readonly relevant = new Set<unknown>();
  private readonly reassigned = new Set<Variable | undefined>();
  private readonly words = new Set<string>();
  private readonly ranks = new Map<unknown, number>();

  constructor(private readonly framework: Framework) {}

  add(unit: SourceUnit): void {
    this.scan(unit.body, this.open(unit, unit, [], undefined, true));
  }

  /** Spreads from the engine's own words to all code that can reach them. */
  finish(isEngineWord: (word: string) => boolean): void {
    for (const word of this.mentions.keys()) if (isEngineWord(word)) this.words.add(word);
    for (const word of this.words) {
      for (const routine of this.mentions.get(word) ?? []) {
        this.relevant.add(routine.code);
        for (const name of routine.names) this.words.add(name);
      }
    }
    this.rankCallersFirst();
  }

  isRelevant(code: Func | TypeDecl | SourceUnit): boolean {
    return this.relevant.has(code);
  }

  /** Whether the function that declares a variable also assigns to it. */
  isReassigned(variable: Variable): boolean {
    return this.reassigned.has(variable);
  }

  isRelevantWord(word: string): boolean {
    return this.words.has(word);
  }

  /** Code that calls other code has the lower rank, cycles aside. */
  rank(code: Func | TypeDecl): number {
    return this.ranks.get(code) ?? 0;
  }

  private rankCallersFirst(): void {
    const seen = new Set<Routine | string>();
    const stack: [Routine | string, done: boolean][] = this.routines.map((r) => [r, false]);
    stack.reverse();
    for (let top = stack.pop(); top; top = stack.pop()) {
      const [node, done] = top;
      if (done && typeof node !== "string") this.ranks.set(node.code, this.ranks.size);
      if (seen.has(node) || (typeof node !== "string" && !this.relevant.has(node.code))) continue;
      seen.add(node);
      stack.push([node, true]);
      const callers = typeof node === "string" ? (this.mentions.get(node) ?? []) : node.names;
      for (const caller of callers.toReversed()) stack.push([caller, false]);
    }
  }

  private open(
    code: Routine["code"],
    unit: SourceUnit,
    names: (string | undefined)[],
    className: string | undefined,
    isStartup: boolean,
  ): Routine {
    const known = names.filter((name): name is string => !!name);
    const routine = { code, unit, names: known, className, locals: new Map(), isStartup };
    this.routines.push(routine);
    return routine;
  }

  private mention(word: string, routine: Routine): void {
    if (this.mentions.get(word)?.at(-1) !== routine) append(this.mentions, word, routine);
  }

  private scanFunction(func: Func, outer: Routine, name = func.name, table?: string): void {
    const isStartup = func.role === "constructor" || isLifecycle(name, this.framework);
    const className = table ?? outer.className;
    // A closure is reached through the function that holds it, and that may call it at once.
    const handle = `%${this.routines.length}`;
    const ownName = isStartup && className ? undefined : name.replace(/^set /, "");
    const routine = this.open(func, outer.unit, [ownName, className, handle], className, isStartup);
    if ("params" in outer.code || !name) this.mention(handle, outer);
    for (const param of func.params) routine.locals.set(param.name, undefined);
    this.scan([func.params, func.body], routine);
  }

  private scan(code: unknown, routine: Routine): void {
    const words = (text: string) => {
      for (const word of text.match(/\w+/g) ?? []) this.mention(word, routine);
    };
    walk(code, (node: Node) => {
      switch (node.kind) {
        case "name":
        case "member":
        case "implicit":
          this.mention(node.name, routine);
          return true;
        case "string":
          if (/^\w+$/.test(node.value)) this.mention(node.value, routine);
          return false;
        case "import":
          this.mention(node.from.replace(/^.*\/|\.\w+$/g, ""), routine);
          return false;
        case "broken":
          words(node.text);
          return false;
        case "opaque":
          if (node.broken) words(node.text);
          return true;
        case "macro": {
          const macro = this.open({ ...routine.unit }, routine.unit, [node.name], undefined, true);
          for (const word of node.text.match(/\w+/g) ?? []) this.mention(word, macro);
          return false;
        }
        case "let":
          if ("params" in routine.code) routine.locals.set(node.name, node);
          if (node.type) words(node.type);
          return this.scanNamed(node.value, routine, node.name);
        case "assign":
          return this.scanAssignment(node, routine);
        case "table":
          for (const { key, value } of node.entries) {
            this.scan(key, routine);
            const name = key?.kind === "string" ? key.value : "";
            if (this.scanNamed(value, routine, name)) this.scan(value, routine);
          }
          return false;
        case "func":
        case "function":
          this.scanFunction(node.func, routine);
          return false;
        case "type": {
          const { type } = node;
          const fields = this.open(type, routine.unit, [type.name], type.name, true);
          if ("params" in routine.code) this.mention(type.name, routine);
          this.scan([type.bases, type.members], fields);
          return false;
        }
        default:
          return true;
      }
    });
  }

  /** A function takes the name that it is stored under. True if `value` is not one. */
  private scanNamed(value: Expr | undefined, routine: Routine, name: string, table?: string) {
    if (value?.kind !== "function") return true;
    this.scanFunction(value.func, routine, name, table);
    return false;
  }

  private scanAssignment(expr: Assignment["expr"], routine: Routine): boolean {
    const path = pathOf(expr.target).split(".");
    const name = path.pop() ?? "";
    const owners = path.filter((part) => part !== "self" && part !== "prototype");
    const onSelf = expr.target.kind === "member" && owners.length === 0;
    const isLocal = expr.target.kind === "name" && routine.locals.has(name);
    const at = { path: routine.unit.path, line: expr.line };
    if (isLocal) this.reassigned.add(routine.locals.get(name));
    else append(this.assignments, name, { expr, at, owners, onSelf, routine });
    return this.scanNamed(expr.value, routine, name, owners.at(-1));
  }
}
