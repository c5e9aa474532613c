import type { Body } from "../api/types.js";

/** One thing in a running world that has a filter. */
export interface LiveShape {
  /** The engine's own object, for `nameOf`. */
  source: object;
  /** The body that it belongs to. Equal shapes of one body count once. */
  body: object;
  /** What the game calls this shape of the body, if anything. */
  name?: string | undefined;
  bodyName: string | undefined;
  fields: Omit<Body, "name"> & { enabled?: boolean };
}

export interface Reading {
  engine: string;
  shapes: LiveShape[];
}

/** Tells an engine's object by members that it has in every version. */
export function hasAll<T extends object>(value: unknown, ...keys: (keyof T)[]): value is T {
  return typeof value === "object" && value !== null && keys.every((key) => key in value);
}
