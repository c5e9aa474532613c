// What can be read off the IR without evaluating it: which code can lead to the engine, who calls
// whom, and where each variable is assigned.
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
  isAboutFields,
  isLifecycle,
} from "./conventions.js";
import type { SourceUnit } from "./scope.js";

/** A function, the fields of a class, or the top level of a file. */
interface Routine {
  id: number;
  code: Func | TypeDecl | SourceUnit;
  unit: SourceUnit;
  /** The words by which other code reaches it. */
  names: string[];
  className: string | undefined;
  locals: Map<string, Variable | undefined>;
  isStartup: boolean;
  isFunction: boolean;
  /** The code that it is written in. */
  outer?: Routine | undefined;
  /** The words that it holds. */
  words: string[];
}

/** Code that may write a variable: an assignment, a call that changes it, or the taking of its address. */
export interface Assignment {
  expr: Expr;
  /** It changes what a collection holds, and not which collection the variable holds. */
  inside: "grows" | "changes" | undefined;
  /** The function that declares the variable, if a closure writes to one of its locals. */
  home: Routine["code"] | undefined;
  at: Place;
  /** The names before the assigned one: none for `x` and `self.x`, `a` and `b` for `a.b.x`. */
  owners: string[];
  onSelf: boolean;
  /** It starts from a local variable, which may hold any object. */
  isIndirect: boolean;
  routine: Routine;
}

type Effect = NonNullable<Assignment["inside"]> | "replaces";

export function append<K, V>(
  map: { get(key: K): V[] | undefined; set(key: K, list: V[]): unknown },
  key: K,
  value: V,
): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

const hasBit = (bits: Uint8Array, n: number) => !!((bits[n >> 3] ?? 0) & (1 << (n & 7)));

export class CodeIndex {
  readonly assignments = new Map<string, Assignment[]>();
  /** The same, by whose local each writes, and then by its name and whether it writes inside. */
  private readonly sorted = new Map<
    Assignment["home"],
    Map<string, Partial<Record<Effect, Assignment[]>>>
  >();
  private readonly routines: Routine[] = [];
  private readonly mentions = new Map<string, Routine[]>();
  private readonly relevant = new Set<unknown>();
  private readonly withFields = new Set<unknown>();
  private readonly reassigned = new Set<Variable | undefined>();
  private readonly words = new Set<string>();
  private readonly entered = new Map<string, Routine[]>();
  /** The routines that each word leads to, a bit for each. */
  private readonly reach = new Map<string, Uint8Array>();
  private readonly handedOn = new Set<string>();
  private readonly names = new Map<Func, string>();
  private readonly handles = new Map<Func, string>();
  private readonly ranks = new Map<unknown, number>();

  constructor(private readonly framework: Framework) {}

  add(unit: SourceUnit): void {
    this.scan(unit.body, this.open(unit, unit, [], undefined, true));
  }

  /** Spreads from the engine's own words to all code that can reach them. */
  finish(isEngineWord: (word: string) => boolean): void {
    for (const word of this.mentions.keys()) if (isEngineWord(word)) this.words.add(word);
    for (const word of this.words)
      for (const { code } of isAboutFields(word) ? (this.mentions.get(word) ?? []) : [])
        this.withFields.add(code);
    for (const word of this.words) {
      for (const routine of this.mentions.get(word) ?? []) {
        this.relevant.add(routine.code);
        for (const name of routine.names) this.words.add(name);
      }
    }
    for (const routine of this.routines)
      routine.words = routine.words.filter((word) => this.entered.has(word));
    this.rankCallersFirst();
  }

  isRelevant(code: Func | TypeDecl | SourceUnit): boolean {
    return this.relevant.has(code);
  }

  /** Whether a function itself holds one of the engine's words for a body's fields. */
  namesFields(func: Func): boolean {
    return this.withFields.has(func);
  }

  /** Whether the function that declares a variable also assigns to it. */
  isReassigned(variable: Variable): boolean {
    return this.reassigned.has(variable);
  }

  assignmentsTo(
    name: string,
    home: Func | undefined,
    inside: Assignment["inside"],
  ): Assignment[] | undefined {
    return this.sorted.get(home)?.get(name)?.[inside ?? "replaces"];
  }

  isRelevantWord(word: string): boolean {
    return this.words.has(word);
  }

  /** Whether running what this word names can lead to `routine`. */
  leadsTo(word: string, { id }: Routine): boolean {
    let bits = this.reach.get(word);
    if (!bits) {
      bits = new Uint8Array((this.routines.length >> 3) + 1);
      const words = new Set([word]);
      for (const next of words) {
        for (const routine of this.entered.get(next) ?? []) {
          if (hasBit(bits, routine.id)) continue;
          bits[routine.id >> 3] = (bits[routine.id >> 3] ?? 0) | (1 << (routine.id & 7));
          for (const held of routine.words) words.add(held);
        }
      }
      this.reach.set(word, bits);
    }
    return hasBit(bits, id);
  }

  /** Whether what has this name is ever used as a whole, and so may get another name. */
  isHandedOn(name: string): boolean {
    return this.handedOn.has(name);
  }

  /** The name that a function has, or is stored under. */
  nameOf(func: Func): string {
    return this.names.get(func) ?? func.name;
  }

  /** The word that leads to this function alone. */
  handleOf(func: Func): string {
    return this.handles.get(func) ?? "*";
  }

  get size(): number {
    return this.routines.length;
  }

  /** The functions, classes and macros that this word may run. */
  codeNamed(word: string): Routine["code"][] {
    return this.entered.get(word)?.map(({ code }) => code) ?? [];
  }

  isDefined(word: string): boolean {
    return this.entered.has(word);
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
    // A class's name leads only to its constructors.
    const entrances = known.filter((name) => name !== className || isStartup);
    const routine = {
      id: this.routines.length,
      code,
      unit,
      names: known,
      className,
      locals: new Map(),
      isStartup,
      isFunction: "params" in code,
      words: [],
    };
    this.routines.push(routine);
    for (const name of entrances) append(this.entered, name, routine);
    return routine;
  }

  private mention(word: string, routine: Routine): void {
    if (this.mentions.get(word)?.at(-1) === routine) return;
    append(this.mentions, word, routine);
    routine.words.push(word);
  }

  private scanFunction(func: Func, outer: Routine, name = func.name, table?: string): void {
    const isStartup = func.role === "constructor" || isLifecycle(name, this.framework);
    const className = table ?? outer.className;
    // A closure is reached through the function that holds it, and that may call it at once.
    const handle = `%${this.routines.length}`;
    const ownName = isStartup && className ? undefined : name.replace(/^[gs]et /, "");
    const routine = this.open(func, outer.unit, [ownName, className, handle], className, isStartup);
    routine.outer = outer;
    this.handles.set(func, handle);
    if (name !== func.name) this.names.set(func, name);
    if ("params" in outer.code || !name) this.mention(handle, outer);
    for (const param of func.params) routine.locals.set(param.name, undefined);
    this.scan([func.params, func.body], routine);
  }

  private scan(code: unknown, routine: Routine): void {
    const words = (text: string) => {
      for (const word of text.match(/\w+/g) ?? []) this.mention(word, routine);
    };
    let owner: Node | undefined;
    walk(code, (node: Node) => {
      switch (node.kind) {
        case "name":
        case "member":
        case "implicit":
          this.mention(node.name, routine);
          if (node !== owner) this.handedOn.add(node.name);
          if (node.kind === "member") owner = node.object;
          return true;
        case "string":
          if (/^\w+$/.test(node.value)) this.mention(node.value, routine);
          return false;
        case "import":
          this.mention(stemOf(node.from), routine);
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
        case "unary":
          if (node.op === "&" || node.op === "delete") this.noteWrite(node.operand, node, routine);
          return true;
        case "call":
          this.scanCall(node, routine);
          return true;
        case "unmodelled":
          for (const part of node.parts)
            if (part.kind === "expr") this.noteWrite(part.expr, node, routine);
          return true;
        case "each":
          if ("params" in routine.code) routine.locals.set(node.item, undefined);
          return true;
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
          fields.outer = routine;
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

  private scanAssignment(expr: Expr & { kind: "assign" }, routine: Routine): boolean {
    this.noteWrite(expr.target, expr, routine);
    const { name, owners } = partsOf(expr.target);
    return this.scanNamed(expr.value, routine, name, owners.at(-1));
  }

  private scanCall(call: Expr & { kind: "call" }, routine: Routine): void {
    const { callee, args } = call;
    if (callee.kind !== "member" && callee.kind !== "name") return;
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
    if (home === routine && !home.locals.get(name)?.static) return;
    let holder: Routine | undefined = routine;
    while (holder && !holder.locals.has(owners[0] ?? "")) holder = holder.outer;
    const assignment: Assignment = {
      isIndirect: !!holder,
      expr,
      at: { path: routine.unit.path, line: expr.line },
      owners,
      onSelf: root.kind === "member" && owners.length === 0,
      routine,
      home: home?.code,
      inside: inside ?? (root === target ? undefined : "changes"),
    };
    append(this.assignments, name, assignment);
    const names = this.sorted.get(assignment.home) ?? new Map();
    const effects = names.get(name) ?? {};
    const effect = assignment.inside ?? "replaces";
    effects[effect] ??= [];
    effects[effect].push(assignment);
    this.sorted.set(assignment.home, names.set(name, effects));
  }
}

function partsOf(target: Expr): { name: string; owners: string[] } {
  const path = pathOf(target).split(".");
  const name = path.pop() ?? "";
  return { name, owners: path.filter((part) => part !== "self" && part !== "prototype") };
}
