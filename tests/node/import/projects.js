// Helpers for the importer's tests.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const samples = fileURLToPath(new URL("../../data/import", import.meta.url));

/** Every file under a folder, by its path from there. */
export function filesIn(folder) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => ({ path, bytes: readFileSync(join(folder, path)) }));
}

/** A scene's bodies as expected.json spells them. */
export function asExpected({ bodies }) {
  return bodies.map(({ unknown = [], ...body }) => ({
    ...body,
    ...Object.fromEntries(unknown.map((field) => [field, "unknown"])),
  }));
}
