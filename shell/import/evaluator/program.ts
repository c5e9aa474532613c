// The project's files, and the names that they offer each other.

import { stemOf } from "../../text/path.js";
import { append } from "./code-index.js";
import type { Machine } from "./machine.js";
import { Scope, type SourceUnit } from "./scope.js";
import type { Obj, Slot, Value } from "./values.js";

export interface Declared<T> {
  item: T;
  path: string;
}

const EXTENSION = /\.\w+$/;
const withoutExtension = (path: string) => path.replace(EXTENSION, "");

function joinPath(from: string, relative: string): string {
  const parts = from.split("/").slice(0, -1);
  for (const part of relative.split("/")) {
    if (part === ".." && parts.length > 0 && parts.at(-1) !== "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts.join("/");
}

function sharedFolders(a: string, b: string): number {
  const [left, right] = [a.split("/").slice(0, -1), b.split("/").slice(0, -1)];
  const differs = left.findIndex((part, i) => part !== right[i]);
  return differs < 0 ? left.length + (left.length === right.length ? 0.5 : 0) : differs;
}

function best<T>(items: T[], score: (item: T) => number): T[] {
  const scores = items.map(score);
  const top = scores.reduce((a, b) => Math.max(a, b), -Infinity);
  return items.filter((_, i) => scores[i] === top);
}

/** Finds files by the way that other files refer to them. */
export class PathIndex {
  private readonly paths = new Set<string>();
  private readonly byStem = new Map<string, string[]>();

  add(path: string): void {
    this.paths.add(path);
    append(this.byStem, stemOf(path), path);
    if (/\/(index|init)\.\w+$/.test(path)) append(this.byStem, path.split("/").at(-2), path);
  }

  /** Takes `./a`, `root://b/a.x`, `@/b/a` and `b/a`; the last three by how a path ends. */
  resolve(reference: string, from: string, looseExtension?: RegExp): string | undefined {
    const isRooted = /^\w+:\/\//.test(reference);
    const beside = joinPath(from, reference);
    if (this.paths.has(beside) && !isRooted) return beside;
    const isRelative = /^\.\.?(\/|$)/.test(reference);
    const tail = isRelative ? beside : reference.replace(/^(\w+:\/\/|[@~#]\/?|\/)/, "");
    const wanted = looseExtension ? tail.replace(looseExtension, "") : tail;
    const named = [stemOf(wanted), stemOf(`${wanted}.x`)].flatMap((s) => this.byStem.get(s) ?? []);
    const fits = (path: string) =>
      path !== from &&
      [path, withoutExtension(path), path.replace(/\/(index|init)\.\w+$/, "")].some(
        (form) => form === wanted || (!isRelative && form.endsWith(`/${wanted}`)),
      );
    let found = [...new Set(named)].filter(fits);
    // The project's root may lie above the folder that was given.
    if (found.length === 0 && reference.includes("/") && !reference.startsWith("@")) {
      const ending = withoutExtension(reference.replace(/^\w+:\/\/|^(\.\.?\/)+/, ""));
      const sameKind = (path: string) =>
        !isRooted || path.endsWith(EXTENSION.exec(reference)?.[0] ?? "");
      found = named.filter(
        (path) =>
          path !== from && sameKind(path) && `/${ending}`.endsWith(`/${withoutExtension(path)}`),
      );
    }
    const nearest = best(found, (path) => sharedFolders(path, from));
    return best(nearest, (path) => -path.split("/").length)[0];
  }
}

export class Program {
  readonly files = new Map<string, Scope>();
  readonly paths = new PathIndex();
  readonly globals = new Map<string, Declared<Slot>[]>();
  /** Every class, enum and namespace by its last name, and by the names of its members. */
  readonly types = new Map<string, Declared<Obj>[]>();
  readonly typesWith = new Map<string, Obj[]>();
  /** Names that no file declares. */
  readonly undeclared = new Map<string, Slot>();
  /** What each file that has been run gives to those that import it. */
  readonly exports = new Map<Scope, Value>();
  private readonly reach = new Map<string, Set<string>>();

  constructor(private readonly machine: Machine) {}

  add(unit: SourceUnit): void {
    this.machine.codeIndex.add(unit);
    this.files.set(unit.path, new Scope(this.machine, unit));
    this.paths.add(unit.path);
  }

  private pathOf(reference: string, from: string): string | undefined {
    return this.paths.resolve(reference, from, this.files.get(from)?.traits.looseExtension);
  }

  fileAt(reference: string, from: string): Scope | undefined {
    return this.files.get(this.pathOf(reference, from) ?? "");
  }

  /** The paths that a file includes, directly or not, and its own. */
  includedBy(path: string): Set<string> {
    let found = this.reach.get(path);
    if (found) return found;
    found = new Set([path]);
    for (const next of found) {
      for (const reference of this.files.get(next)?.unit.includes ?? []) {
        found.add(this.pathOf(reference, next) ?? path);
      }
    }
    this.reach.set(path, found);
    return found;
  }

  /** Of several declarations of one name, those that the file at `from` most likely means. */
  nearest<T>(declared: Declared<T>[], from: string): T[] {
    if (declared.length < 2) return declared.map(({ item }) => item);
    const included = this.includedBy(from);
    const own = declared.filter(({ path }) => path === from);
    const visible = own.length > 0 ? own : declared.filter(({ path }) => included.has(path));
    const chosen =
      visible.length > 0 ? visible : best(declared, ({ path }) => sharedFolders(path, from));
    return chosen.map(({ item }) => item);
  }
}
