import type { Parser } from "web-tree-sitter";
import type { SourceUnit } from "../evaluator/scope.js";
import { withoutBulkData } from "../syntax/bulk-data.js";
import { Lowering } from "../syntax/lowering.js";
import type { MappedText, Rewrite } from "../syntax/mapped-text.js";
import { parse, type Syntax } from "../syntax/tree.js";
import type { LanguageDefinition } from "./definition.js";

/** A file as IR, and the parts of it that did not parse. `macros` are those of the engine. */
export function lower(
  { path, code }: { path: string; code: MappedText },
  language: LanguageDefinition,
  parser: Parser,
  macros: readonly Rewrite[] = [],
): [SourceUnit, errors: Syntax[]] {
  const lean = withoutBulkData(code, language.comments);
  const source = language.lowering.prepare?.(lean, macros) ?? lean;
  const lowering = new Lowering(language.lowering, path, (part, line) => parse(parser, part, line));
  const body = lowering.file(parse(parser, source.wrapped("", "\n")));
  const { includes, usings, errors } = lowering;
  return [{ path, language, body, includes, usings }, errors];
}
