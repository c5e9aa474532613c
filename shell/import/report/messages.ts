// The importer's sentences. `{0}` stands for a name from the source.
import { type Language, type Phrase, say } from "../../text/language.js";
import type { Collider } from "../engines/collider.js";
import type { Doubt, DoubtCode } from "../evaluator/values.js";
import type { Place } from "../types.js";

const DOUBTS: Record<DoubtCode, Phrase> = {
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
  syntax: ["The code that sets it could not be parsed.", "设置它的代码无法解析。"],
  tooLong: ["The code that leads to it is too long to follow.", "通向它的代码太长，无法跟踪。"],
  undeclared: ["`{0}` is not defined in the imported files.", "导入的文件里没有 `{0}` 的定义。"],
  unset: ["`{0}` gets its value at run time.", "`{0}` 要到运行时才有值。"],
  wide: ["It uses bits beyond the {0} that are modelled.", "它用到了所模拟的 {0} 位之外的位。"],
};

const NOTICES = {
  "logical-operator": [
    "`{0}` is a logical operator, and does not combine bits. Did you mean `{1}`?",
    "`{0}` 是逻辑运算符，不会按位运算。是想写 `{1}` 吗？",
  ],
  "empty-and": [
    "`&` of two different categories is 0. Did you mean `|`?",
    "两个不同类别的 `&` 是 0。是想写 `|` 吗？",
  ],
  carry: [
    "`+` carries into another bit, since both sides share one. Did you mean `|`?",
    "两边有相同的位，`+` 会进位到别的位。是想写 `|` 吗？",
  ],
  truncated: [
    "This engine keeps 16 bits, so the higher ones are lost.",
    "这个引擎只保留 16 位，更高的位会丢失。",
  ],
  "too-early": [
    "This is set before the node has the body that it ends up with, so it has no effect.",
    "设置时节点还没有最终的刚体，所以不起作用。",
  ],
  "no-shape": [
    "This is set before the body has a shape, so it has no effect.",
    "设置时刚体还没有形状，所以不起作用。",
  ],
  "partial-filter": [
    "This replaces the whole filter and leaves out `{0}`, which then acts as 0.",
    "这会替换整个过滤器却漏了 `{0}`，于是它相当于 0。",
  ],
  "filter-without-group": [
    "This replaces the whole filter and leaves out `group`. Two such bodies never collide, which the scene cannot show: add `group: 0`.",
    "这会替换整个过滤器却漏了 `group`。两个这样的刚体永不碰撞，场景无法表示这一点：请加上 `group: 0`。",
  ],
  "one-switch": [
    "Only one of contact and sensor events is enabled. The scene has one switch for both, and shows it as on.",
    "接触事件和传感器事件只启用了一种。场景里两者共用一个开关，这里显示为开。",
  ],
  "no-contacts": [
    "contact_monitor has no effect while the limit of reported contacts is 0.",
    "报告接触数的上限为 0 时，contact_monitor 不起作用。",
  ],
  "not-monitorable": [
    "This area is not monitorable, which the scene cannot show: no other area hears it.",
    "这个区域的 monitorable 已关闭，场景无法表示这一点：其他区域都检测不到它。",
  ],
  "no-such-layer": [
    "Godot has no layer of this number, and ignores the call.",
    "Godot 没有这个编号的层，会忽略这次调用。",
  ],
  "script-not-read": [
    "The script {0} was not read, and may change this body's masks.",
    "没有读取脚本 {0}，它可能修改这个刚体的掩码。",
  ],
  "version-guessed": [
    "Nothing shows which version of Godot this is, so 4 is assumed. Include project.godot, or choose the engine.",
    "看不出这是哪个版本的 Godot，暂按 4 处理。请加入 project.godot，或指定引擎。",
  ],
  unattributed: [
    "This changes a body, but it cannot be told which. The scene does not include it.",
    "这里修改了某个刚体，但无法确定是哪一个。场景不包含这次修改。",
  ],
  "not-parsed": [
    "This could not be parsed, so a body or a value may be missing.",
    "这里无法解析，可能因此漏掉刚体或数值。",
  ],
  "too-long": [
    "This code is too long to follow to its end, so bodies may be missing.",
    "这段代码太长，无法跟踪到底，可能因此漏掉刚体。",
  ],
  alike: [
    "{0} more bodies are exact copies of listed ones, and are left out.",
    "另有 {0} 个刚体与已列出的完全相同，已省略。",
  ],
  "too-many-bodies": [
    "A scene holds at most 1,000 bodies, so {0} are left out. Import a smaller folder to see them.",
    "场景最多容纳 1,000 个刚体，因此省略了 {0} 个。要查看它们，请导入更小的文件夹。",
  ],
} satisfies Record<string, Phrase>;

/** A hint, before it has words and its body has a name. */
export interface Notice {
  code: keyof typeof NOTICES;
  at: Place;
  subject?: string;
  collider?: Collider;
  field?: string;
}

const fill = (lang: Language, phrase: Phrase, ...words: string[]) =>
  say(lang, phrase).replace(/\{(\d)\}/g, (_, i) => words[i] ?? "");

const BITWISE: Record<string, string> = { "!": "~" };

export const noticeText = ({ code, subject = "" }: Notice, lang: Language): string =>
  fill(lang, NOTICES[code], subject, BITWISE[subject] ?? "|");

/** Names the doubt's own place, if that is not where the field is set. */
export function doubtText({ code, subject, at }: Doubt, from: Place, lang: Language): string {
  const text = fill(lang, DOUBTS[code], subject);
  const isHere = (at.path === from.path && at.line === from.line) || code === "undeclared";
  return isHere ? text : text + fill(lang, [" See {0}.", "见 {0}。"], `${at.path}:${at.line}`);
}
