import { asTyped, QUOTE_MARKS, TYPOGRAPHY } from "./typography.js";

/** An object that starts a line, and whose first key, perhaps after comments, is a scene's. */
const START =
  /\{(?<=(?:^|[:`])[ \t]{0,20}\{)(?:\s|\/\/.*\n|\/\*.*\*\/){0,200}"(?:\$schema|version|engine|categories|gravity|arena|latch|bodies|queries|expect)"\s*:/m;

/** An object that starts with a quoted key, perhaps after comments. No source code starts so. */
const BARE = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*\{\s*("|\/[/*]|\})/;

/** Code before the object, which is then a value in a program. */
const CODE_BEFORE = /[=({[,]\s*$/;

/** The text of the scene in a paste, without the prose or the fence around it. Lines stay in place. */
export function sceneInPaste(pasted: string): string | undefined {
  const text = pasted.replace(TYPOGRAPHY, asTyped).replace(QUOTE_MARKS, "");
  const start = text.search(START);
  // Even a broken one, so that the scene's reader can say what is wrong with it.
  if (BARE.test(text.slice(0, 10_000))) return text.replace(/(?<=^\}.*\n)[^{}]*$(?![\s\S])/m, "");
  if (start < 0 || !/"bodies"\s*:/.test(text)) return undefined;
  const before = text.slice(0, start);
  if (CODE_BEFORE.test(before.slice(-100).replace(/\/\/.*/g, ""))) return undefined;
  const fence = text.indexOf("```", start);
  const end = text.lastIndexOf("}", fence < 0 ? text.length : fence);
  return before.replace(/.+/g, "") + text.slice(start, end < start ? undefined : end + 1);
}
