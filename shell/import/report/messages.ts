// The importer's sentences. `{0}` stands for a name from the source.
import { type Language, type Phrase, say } from "../../text/language.js";
import type { UnknownCode, UnknownReason } from "../evaluator/values.js";
import type { Notice } from "../physics/notices.js";
import type { Place } from "../types.js";

const REASONS: Record<UnknownCode, Phrase> = {
  ambiguous: ["`{0}` has several definitions that differ.", "`{0}` 有多个互不相同的定义。"],
  branch: [
    "It depends on a condition that is decided at run time.",
    "它取决于运行时才能确定的条件。",
  ],
  call: [
    "It comes from a call of `{0}`, whose result is known only at run time.",
    "它来自对 `{0}` 的调用，结果要到运行时才知道。",
  ],
  changes: ["`{0}` is changed while the game runs.", "`{0}` 在游戏运行时会被修改。"],
  conflict: ["The two sides of a merge conflict differ on it.", "合并冲突的两边对它的取值不同。"],
  counter: [
    "What `{0}` returns depends on how often it was called before.",
    "`{0}` 的返回值取决于此前调用过多少次。",
  ],
  editor: [
    "`{0}` is set in the editor, and no imported scene gives its value.",
    "`{0}` 在编辑器中设置，而导入的场景都没有给出它的值。",
  ],
  elsewhere: [
    "The body is made somewhere else, such as in an editor's file.",
    "这个刚体是在别处创建的，例如编辑器的文件里。",
  ],
  escapes: [
    "`{0}` may change it, and is not defined in the imported files.",
    "`{0}` 可能修改它，但导入的文件里没有它的定义。",
  ],
  expression: ["The value of `{0}` cannot be worked out here.", "无法在这里算出 `{0}` 的值。"],
  loop: ["It differs from one pass of a loop to the next.", "它在循环的每一轮中可能不同。"],
  missing: ["It uses a value that is missing or undefined.", "它用到了缺失或未定义的值。"],
  parameter: [
    "It comes from the parameter `{0}`, and no imported code is seen to pass one.",
    "它来自参数 `{0}`，而导入的代码里没有看到传入的值。",
  ],
  perPair: [
    "It overlaps some bodies and collides with others, which one flag cannot say. `masklab why` tells each pair.",
    "它与一些刚体重叠检测、与另一些碰撞，一个开关无法表达。`masklab why` 可以逐对说明。",
  ],
  syntax: ["The code that sets it could not be parsed.", "设置它的代码无法解析。"],
  tooLong: ["The code that leads to it is too long to follow.", "通向它的代码太长，无法跟踪。"],
  undeclared: ["`{0}` is not defined in the imported files.", "导入的文件里没有 `{0}` 的定义。"],
  unmodelled: [
    "`{0}` may change it, in a way that masklab does not follow.",
    "`{0}` 可能修改它，而 masklab 不跟踪这种写法。",
  ],
  unset: ["`{0}` gets its value at run time.", "`{0}` 要到运行时才有值。"],
  wide: ["It uses bits beyond the {0} that are modelled.", "它用到了所模拟的 {0} 位之外的位。"],
};

const fill = (lang: Language, phrase: Phrase, ...words: string[]) =>
  say(lang, phrase).replace(/\{(\d)\}/g, (_, i) => words[i] ?? "");

const BITWISE: Record<string, string> = { "!": "~" };

export const noticeText = ({ text, subject = "" }: Notice, lang: Language): string =>
  fill(lang, text, subject, BITWISE[subject] ?? "|");

/** Names the reason's own place, if that is not where the field is set. */
export function reasonText(
  { code, subject, at }: UnknownReason,
  from: Place,
  lang: Language,
): string {
  const text = fill(lang, REASONS[code], subject);
  const isHere = (at.path === from.path && at.line === from.line) || code === "undeclared";
  return isHere ? text : text + fill(lang, [" See {0}.", "见 {0}。"], `${at.path}:${at.line}`);
}
