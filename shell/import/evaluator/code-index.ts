// What can be read off the IR without evaluating it: which code can lead to the engine, who calls
// whom, and where each variable is assigned.
import { type Func, type TypeDecl, type Variable, walk } from "../syntax/ir.js";
import { CallGraph } from "./call-graph.js";
import { type Framework, isAboutFields } from "./conventions.js";
import { type Assignment, indexOf, type Passing, type Routine } from "./file-index.js";
import type { SourceUnit } from "./scope.js";

/** What an assignment does to a variable. Those changes that are no calls also count as `sets`. */
export type Effect = NonNullable<Assignment["inside"]> | "replaces" | "sets";

export function append<K, V>(
  map: { get(key: K): V[] | undefined; set(key: K, list: V[]): unknown },
  key: K,
  value: V,
): void {
  const list = map.get(key);
  if (list) list.push(value);
  else map.set(key, [value]);
}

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
  private readonly fieldWords = new Set<string>();
  private readonly fieldLines = new Map<Func, number>();
  private readonly reassigned = new Set<Variable | undefined>();
  private readonly words = new Set<string>();
  private readonly entered = new Map<string, Routine[]>();
  private graph: CallGraph | undefined;
  private readonly handedOn = new Set<string>();
  private readonly aliased = new Set<string>();
  private readonly passed = new Map<string, Passing[]>();
  private readonly functions = new Map<unknown, Routine>();
  private readonly ranks = new Map<unknown, number>();

  constructor(private readonly framework: Framework) {}

  add(unit: SourceUnit): void {
    const { routines, assignments, reassigned, handedOn, aliased, passed } = indexOf(
      unit,
      this.framework,
    );
    for (const routine of routines) {
      this.routines.push(routine);
      this.functions.set(routine.code, routine);
      for (const word of routine.entrances) append(this.entered, word, routine);
      for (const word of routine.words) append(this.mentions, word, routine);
    }
    for (const variable of reassigned) this.reassigned.add(variable);
    for (const name of handedOn) this.handedOn.add(name);
    for (const name of aliased) this.aliased.add(name);
    for (const passing of passed) append(this.passed, passing.name, passing);
    for (const assignment of assignments) {
      const { name, home, expr, inside = "replaces" } = assignment;
      append(this.assignments, name, assignment);
      const names = this.sorted.get(home) ?? new Map();
      const effects = names.get(name) ?? {};
      const isSet = inside === "changes" && expr.kind !== "call";
      for (const effect of isSet ? [inside, "sets"] : [inside]) {
        effects[effect] ??= [];
        effects[effect].push(assignment);
      }
      this.sorted.set(home, names.set(name, effects));
    }
  }

  /** Spreads from the engine's own words to all code that can reach them. */
  finish(isEngineWord: (word: string) => boolean): void {
    for (const word of this.mentions.keys()) if (isEngineWord(word)) this.words.add(word);
    for (const word of this.words) if (isAboutFields(word)) this.fieldWords.add(word);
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

  /** Where a function itself last holds one of the engine's words for a body's fields, or 0. */
  lastLineWithFields(func: Func): number {
    if (!this.fieldLines.has(func)) {
      let last = 0;
      walk(func.body, (node) => {
        if ((node.kind === "name" || node.kind === "member") && this.fieldWords.has(node.name))
          last = Math.max(last, node.line);
        return node.kind !== "function" && node.kind !== "func";
      });
      this.fieldLines.set(func, last);
    }
    return this.fieldLines.get(func) ?? 0;
  }

  /** Whether the function that declares a variable also assigns to it. */
  isReassigned(variable: Variable): boolean {
    return this.reassigned.has(variable);
  }

  /** Whether a reference or a macro may write a variable, with no assignment that names it. */
  mayBeWrittenByAlias(name: string): boolean {
    const isByReference = ({ callee, index }: Passing) =>
      this.codeNamed(callee).some((code) => {
        const param = "params" in code ? code.params[index] : undefined;
        return param?.reference && !param.constant;
      });
    if (this.passed.get(name)?.some(isByReference)) this.aliased.add(name);
    this.passed.delete(name);
    return this.aliased.has(name);
  }

  assignmentsTo(
    name: string,
    home: Func | undefined,
    effect: Effect = "replaces",
  ): Assignment[] | undefined {
    return this.sorted.get(home)?.get(name)?.[effect];
  }

  isRelevantWord(word: string): boolean {
    return this.words.has(word);
  }

  /** Whether running what this word names can lead to `routine`. */
  leadsTo(word: string, routine: Routine): boolean {
    this.graph ??= new CallGraph(this.routines, this.entered);
    return this.graph.leadsTo(word, routine);
  }

  /** Whether what has this name is ever used as a whole, and so may get another name. */
  isHandedOn(name: string): boolean {
    return this.handedOn.has(name);
  }

  /** The name that a function has, or is stored under. */
  nameOf(func: Func): string {
    return this.functions.get(func)?.storedAs ?? func.name;
  }

  /** The word that leads to this function alone. */
  handleOf(func: Func): string {
    return this.functions.get(func)?.handle ?? "*";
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
      const callers =
        typeof node === "string"
          ? (this.mentions.get(node) ?? [])
          : [...node.names, ...node.pickedBy];
      for (const caller of callers.toReversed()) stack.push([caller, false]);
    }
  }
}
