import type { Func, Stmt, Unit } from "../syntax/ir.js";
import type { Place } from "../types.js";
import type { Join } from "./journal.js";
import type { Machine } from "./machine.js";
import type { BuiltIns, NumberRules, Semantics, Traits } from "./semantics.js";
import {
  type Obj,
  type Slot,
  type UnknownCode,
  type UnknownReason,
  unknown,
  type Value,
} from "./values.js";

export interface SourceUnit extends Unit {
  path: string;
  language: Semantics;
}

/** One call of a function. */
export interface Frame {
  func: Func;
  /** `func`, unless this is the top level of a file. */
  home?: Func;
  self: Value | undefined;
  caller: Frame | undefined;
  /** Where it was called, and the first string that it was given. */
  at: Place;
  word: string | undefined;
  exit: Join;
  /** Stores a new `self`, for a method that changes a value type. */
  mutate?: ((value: Value) => unknown) | undefined;
  /** How many unknown conditions it was called under, and the journal's mark at its first `await`. */
  depth?: number;
  pausedAt?: number;
  /** When it was called. */
  since?: number;
}

/** A frame and its callers, the innermost first. */
export function callStack(innermost: Frame | undefined): Frame[] {
  const frames: Frame[] = [];
  for (let frame = innermost; frame; frame = frame.caller) frames.push(frame);
  return frames;
}

/** A `finally` or `defer` that is still to run. */
export interface Cleanup {
  body: Stmt[];
  scope: Scope;
}

/** Where a `break` or `continue` may lead. Only a loop has a `next`. */
export interface JumpTarget {
  exit: Join;
  next?: Join | undefined;
  label?: string;
  /** A jump without a label passes it by. */
  isHidden?: boolean | undefined;
  /** The scope around it. */
  outside: Scope;
}

/** The variables of a file, class, function or block. */
export class Scope {
  #variables: Map<string, Slot> | undefined;

  self: Value | undefined;
  /** The class whose code this is. */
  owner: Obj | undefined;
  /** Set on the one scope that stands for the members of a class or namespace. */
  members: Obj | undefined;
  frame: Frame | undefined;
  target: JumpTarget | undefined;
  cleanup: Cleanup | undefined;
  /** On a closure's scope: the locals outside that were declared after this time are not seen. */
  horizon: number | undefined;

  constructor(
    readonly machine: Machine,
    readonly unit: SourceUnit,
    readonly parent?: Scope,
  ) {
    this.self = parent?.self;
    this.owner = parent?.owner;
    this.frame = parent?.frame;
    this.target = parent?.target;
    this.cleanup = parent?.cleanup;
  }

  /** Made on demand: most blocks declare nothing. */
  get variables(): Map<string, Slot> {
    this.#variables ??= new Map();
    return this.#variables;
  }

  variable(name: string): Slot | undefined {
    return this.#variables?.get(name);
  }

  get traits(): Traits {
    return this.unit.language.traits;
  }

  get numbers(): NumberRules {
    return this.unit.language.numbers;
  }

  get builtIns(): BuiltIns {
    return this.unit.language.builtIns;
  }

  get file(): Scope {
    return this.parent?.file ?? this;
  }

  child(): Scope {
    return new Scope(this.machine, this.unit, this);
  }

  place({ line }: { line: number }): Place {
    return { path: this.unit.path, line };
  }

  reason(code: UnknownCode, subject: string, at: { line: number }): UnknownReason {
    return { code, subject, at: this.place(at) };
  }

  unknown(code: UnknownCode, subject: string, at: { line: number }): Obj {
    return unknown(this.reason(code, subject, at), subject);
  }
}
