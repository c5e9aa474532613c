// Results for machines: GitHub's annotations, and SARIF.
import { isAbsolute, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Context } from "./command.js";
import { UsageError } from "./errors.js";
import { FORMAT, JSON_OUTPUT } from "./options.js";

/** scripts/build/cli.js fills this in. */
declare const VERSION: string;

export interface FilePlace {
  path: string;
  line?: number;
  column?: number;
}

export interface Annotation extends FilePlace {
  level: "error" | "warning" | "note";
  code: string;
  message: string;
}

/** `file:line:column`, which editors and CI logs turn into a link. */
export const linkTo = ({ path, line, column }: FilePlace): string =>
  [path, line, column].filter((part) => part !== undefined).join(":");

/** CI runs in the repository's root, and wants paths from there. */
const fromHere = (path: string) =>
  (relative(".", path).startsWith("..") ? path : relative(".", path)).replaceAll(sep, "/");

function workflowCommand({ level, path, line, column, code, message }: Annotation): string {
  const escaped = (text: string, special: RegExp) => text.replace(special, encodeURIComponent);
  const properties = Object.entries({
    file: fromHere(path),
    line,
    col: column,
    title: `masklab ${code}`,
  })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${escaped(String(value), /[%\r\n:,]/g)}`);
  return `::${level === "note" ? "notice" : level} ${properties.join(",")}::${escaped(message, /[%\r\n]/g)}`;
}

function sarifOf(annotations: Annotation[]): unknown {
  const uriOf = (path: string) =>
    isAbsolute(path) ? pathToFileURL(path).href : path.split("/").map(encodeURIComponent).join("/");
  const rules = [...new Set(annotations.map(({ code }) => code))].map((id) => ({ id }));
  const results = annotations.map(({ level, code, message, path, line = 1, column }) => ({
    ruleId: code,
    level,
    // In SARIF, a brace starts a placeholder.
    message: { text: message.replace(/[{}]/g, "$&$&") },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: uriOf(fromHere(path)) },
          region: { startLine: line, startColumn: column },
        },
      },
    ],
  }));
  return {
    version: "2.1.0",
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    runs: [{ tool: { driver: { name: "masklab", version: VERSION, rules } }, results }],
  };
}

export function checkFormat({ flags }: Context): void {
  const format = flags.value(FORMAT) ?? "text";
  if (!["text", "github", "sarif"].includes(format))
    throw new UsageError([
      `--format takes text, github or sarif, not "${format}".`,
      `--format 只能是 text、github 或 sarif，不能是“${format}”。`,
    ]);
  if (format !== "text" && flags.has(JSON_OUTPUT))
    throw new UsageError(["Choose either --json or --format.", "--json 和 --format 只能选一个。"]);
}

/** Prints a result in the form that was asked for. */
export function printAs(
  { flags, out }: Context,
  forms: { json: unknown; annotations(): Annotation[]; text(): void },
): void {
  const format = flags.value(FORMAT);
  if (flags.has(JSON_OUTPUT)) out.json(forms.json);
  else if (format === "sarif") out.json(sarifOf(forms.annotations()));
  else if (format === "github")
    for (const annotation of forms.annotations()) out.line(workflowCommand(annotation));
  else forms.text();
}
