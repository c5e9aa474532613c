import type { Parser } from "web-tree-sitter";
import type { SourceUnit } from "../evaluator/scope.js";
import { type Adapter, Lowering } from "../syntax/adapter.js";
import { parse, type Syntax } from "../syntax/tree.js";
import type { SourceLanguage } from "../types.js";
import { cpp } from "./c.js";
import { gdscript } from "./gdscript.js";
import { java } from "./java.js";
import { javascript } from "./javascript.js";
import { lua } from "./lua.js";
import { objc } from "./objc.js";
import { swift } from "./swift.js";

const ADAPTERS: Record<SourceLanguage, Adapter> = {
  cpp,
  gdscript,
  java,
  javascript,
  lua,
  objc,
  swift,
  tsx: javascript,
  typescript: javascript,
};

/** A file as IR, and the parts of it that did not parse. */
export function lower(
  path: string,
  text: string,
  language: SourceLanguage,
  parser: Parser,
): [SourceUnit, errors: Syntax[]] {
  const adapter = ADAPTERS[language];
  const source = adapter.prepare?.(text) ?? text;
  const lowering = new Lowering(adapter, path, source, (part, line) => parse(parser, part, line));
  const body = lowering.file(parse(parser, `${source}\n`));
  const { includes, usings, errors } = lowering;
  return [{ path, language, body, includes, usings }, errors];
}
