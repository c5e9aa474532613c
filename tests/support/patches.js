import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";
import { folderWith } from "./command-line.js";

/** Every file under a folder, as the importer takes them. */
export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => ({ path: path.replaceAll(sep, "/"), bytes: readFileSync(join(folder, path)) }));

/** The files after `git apply`. */
export function patched(files, patch) {
  const folder = folderWith(
    Object.fromEntries(files.map(({ path, text, bytes }) => [path, text ?? bytes])),
  );
  execFileSync("git", ["-c", "core.autocrlf=false", "apply", "--whitespace=nowarn"], {
    cwd: folder,
    input: patch,
  });
  return filesIn(folder);
}
