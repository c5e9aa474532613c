// The only list of languages. The build reads it too, to fetch their grammars.
import { cpp } from "./c/index.js";
import { csharp } from "./csharp/index.js";
import type { LanguageDefinition } from "./definition.js";
import { gdscript } from "./gdscript/index.js";
import { java } from "./java/index.js";
import { JAVASCRIPT_FAMILY } from "./javascript/index.js";
import { lua } from "./lua/index.js";
import { objc } from "./objc/index.js";
import { python } from "./python/index.js";
import { swift } from "./swift/index.js";

export const LANGUAGES: readonly LanguageDefinition[] = [
  cpp,
  csharp,
  gdscript,
  java,
  ...JAVASCRIPT_FAMILY,
  lua,
  objc,
  python,
  swift,
];
