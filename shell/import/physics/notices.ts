// Things in the source that deserve a look. An engine's own are in its reader.
import type { Phrase } from "../../text/language.js";
import type { Place } from "../types.js";
import type { Collider } from "./collider.js";

/** A hint, before it is in the user's language and its body has a name. */
export interface Notice {
  code: string;
  /** `{0}` stands for `subject`, and `{1}` for the bit operator that it resembles. */
  text: Phrase;
  at: Place;
  subject?: string;
  collider?: Collider;
  field?: string;
}

/** Gives a function that makes a notice with one of these codes. */
export const noticesFrom =
  <Code extends string>(texts: Record<Code, Phrase>) =>
  (code: Code, details: Omit<Notice, "code" | "text">): Notice => ({
    code,
    text: texts[code],
    ...details,
  });

export const notice = noticesFrom({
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
  unattributed: [
    "This changes a body, but it cannot be told which. The scene does not include it.",
    "这里修改了某个刚体，但无法确定是哪一个。场景不包含这次修改。",
  ],
  "not-parsed": [
    "This could not be parsed, so a body or a value may be missing.",
    "这里无法解析，可能因此漏掉刚体或数值。",
  ],
  conflict: [
    "This merge conflict is not resolved. A value on which its two sides differ is unknown.",
    "这个合并冲突尚未解决。两边取值不同的字段为未知。",
  ],
  "not-followed": [
    "masklab does not follow this jump, so a body or a value may be missing.",
    "masklab 不跟踪这个跳转，可能因此漏掉刚体或数值。",
  ],
  "not-read": [
    "This file was not read, and may make or change bodies.",
    "没有读取这个文件，它可能创建或修改刚体。",
  ],
  "time-limit": [
    "The time limit was reached here, with {0} files or functions still to read.",
    "读到这里时达到了时间上限，还有 {0} 个文件或函数未读。",
  ],
  "too-long": [
    "This code is too long to follow to its end, so bodies may be missing.",
    "这段代码太长，无法跟踪到底，可能因此漏掉刚体。",
  ],
  "too-many-queries": [
    "A scene holds at most 200 queries, so {0} are left out. Import a smaller folder to see them.",
    "场景最多容纳 200 个查询，因此省略了 {0} 个。要查看它们，请导入更小的文件夹。",
  ],
  "queries-joined": [
    "A scene holds at most 200 queries, so {0} that take no mask share one entry, from this one on.",
    "场景最多容纳 200 个查询，因此从这里起，{0} 个不带掩码的查询共用一个条目。",
  ],
  "too-many-bodies": [
    "A scene holds at most 1,000 bodies, so {0} are left out. Import a smaller folder to see them.",
    "场景最多容纳 1,000 个刚体，因此省略了 {0} 个。要查看它们，请导入更小的文件夹。",
  ],
});
