// Picks the code out of what people copy from a post or a chat. Every line stays where it is.
import { asTyped, QUOTE_MARKS, TYPOGRAPHY } from "../../../text/typography.js";
import { type Notice, noticesFrom } from "../../physics/notices.js";
import type { MappedText } from "../../syntax/mapped-text.js";
import { cutLineNumbers, cutsAround, dedent, type Line, linesOf } from "./lines.js";
import { hasCodePunctuation, isProse, isSentence, skeletons } from "./prose.js";

const notice = noticesFrom({
  "not-code": [
    "This was taken for prose or output, and not read. If it is code, put it on a line of its own.",
    "这一行被当作说明文字或输出，没有读取。如果它是代码，请让它单独成行。",
  ],
  "removed-line": [
    "The pasted diff removes this line, so it was not read.",
    "粘贴的 diff 删除了这一行，因此没有读取。",
  ],
});

const FENCE = /`{3,}|^ *~{3,}/g;
const NOT_CODE = /^(console|output|log|sh|bash|shell|cmd|powershell|error|xml|toml|ini)$/;
const MARKUP =
  /<\/?(?:pre|code|p|br|span|blockquote)(?: \w+="[^"\n]{0,200}")* ?\/?>|\[\/?(?:code|quote)(?:=[^\]\n]{0,80})?\]|\\(?=[_*|<>~])/gi;
const ELISION_OR_RULE = /^\s*(\.{3,}|\[\.{3}\]|\(\.{3}\)|[-=*_]{3,})\s*$/;
const SPEAKER = /^\s*\[[\d:/., APM-]+\] <?[^:>]{1,40}[:>] /;
const BULLET = /^\s*(?:[-*•]|\d+[.)]) +(?=[`\w])/;
const LOOKS_LIKE_CODE = /[\w\]]\(|\w ?[|&+]?= ?\S|\[\w+ \w+:/;

/** The lines between two fences, or outside any. */
interface Block {
  lines: Line[];
  /** The word after the fence that opens it. */
  tag?: string;
}

export interface Paste {
  code: MappedText;
  /** The languages that its fences name. */
  tags: string[];
  notices: Notice[];
}

export function readPaste(path: string, pasted: MappedText): Paste {
  const text = pasted
    .replaced(TYPOGRAPHY, ([found]) => asTyped(found))
    .replaced(QUOTE_MARKS, () => "")
    .replaced(MARKUP, () => "");
  const notices: Notice[] = [];
  const leaveOut = (line: Line, code: Parameters<typeof notice>[0]) => {
    const isComment = /^\s*#/.test(line.text);
    if (!isComment && LOOKS_LIKE_CODE.test(line.text))
      notices.push(notice(code, { at: { path, line: line.number } }));
    line.clear();
  };

  const blocks = blocksOf(linesOf(text.text));
  for (const { lines, tag } of blocks) {
    for (const line of removedByDiff(lines, tag)) leaveOut(line, "removed-line");
    cutLineNumbers(lines);
    for (const line of lines) if (ELISION_OR_RULE.test(line.text)) line.clear();
    const prose = tag === undefined ? proseAmong(lines) : NOT_CODE.test(tag) ? lines : [];
    for (const line of prose) leaveOut(line, "not-code");
    dedent(lines);
  }

  const kept = blocks.flatMap(({ lines }) => lines);
  const tags = blocks.flatMap(({ tag }) => tag || []);
  return { code: text.edited(cutsAround(kept, text.text)), tags, notices };
}

function blocksOf(lines: Line[]): Block[] {
  const blocks: Block[] = [{ lines: [] }];
  for (const line of lines) {
    const block = blocks.at(-1) as Block;
    line.cut(SPEAKER);
    const [fence, second] = line.text.matchAll(FENCE);
    if (!fence || second) {
      block.lines.push(line);
      continue;
    }
    // A chat lets a fence share its line with code, or with the words before it.
    const after = line.text.slice(fence.index + fence[0].length);
    const tag = /^ *([\w+#-]*)(?:\s*$|\s+(?:title|file|\{))/.exec(after)?.[1]?.toLowerCase();
    const rest = line.splitAt(fence.index, tag === undefined ? fence[0].length : Infinity);
    block.lines.push(line);
    if (block.tag === undefined) blocks.push({ lines: [rest], tag: tag ?? "" });
    else blocks.push({ lines: LOOKS_LIKE_CODE.test(rest.text) ? [rest] : [] });
  }
  // A paste that starts inside a block has one fence too few, so what follows may be prose.
  const last = blocks.at(-1);
  if (last?.tag === "") delete last.tag;
  return blocks;
}

/** Cuts the signs off the lines of a diff, and gives those that it removes. */
function removedByDiff(lines: Line[], tag: string | undefined): Line[] {
  const has = (pattern: RegExp) => lines.some(({ text }) => pattern.test(text));
  const isDiff =
    tag === "diff" ||
    has(/^@@ .*@@/) ||
    (has(/^-(?!-)\s*\w.*[=(]/) && has(/^\+(?!\+)\s*\w.*[=(]/) && !has(/^[-+] ?\(/));
  if (!isDiff) return [];
  return lines.filter((line) => {
    if (/^(@@ |\+\+\+ |--- |diff --|index \w+\.\.)/.test(line.text)) line.clear();
    const isRemoved = line.text.startsWith("-");
    line.cut(/^[-+ ]/);
    return isRemoved;
  });
}

/** Finds the lines of prose outside fences, and narrows those that only lead in to code. */
function proseAmong(lines: Line[]): Line[] {
  const inCode = skeletons(lines);
  let before = "";
  return lines.filter((line, index) => {
    let skeleton = inCode[index] ?? "";
    if (skeleton === "") return false;
    if (narrowToCode(line, skeleton, before)) [skeleton = ""] = skeletons([line]);
    if (isProse(skeleton, before)) return true;
    before = skeleton;
    return false;
  });
}

/** For "- `code`", "Here is my code: code", and the like. */
function narrowToCode(line: Line, skeleton: string, before: string): boolean {
  if (/[{[(,|&+=]$/.test(before) && !/^`.*`$/.test(skeleton)) return false;
  const { start, end } = line;
  const isCode = () => {
    const [rest = ""] = skeletons([line]);
    return LOOKS_LIKE_CODE.test(rest) && hasCodePunctuation(rest) && !isSentence(rest);
  };
  line.cut(BULLET);
  const [leadIn = ""] = /^\s*[\p{Lu}\p{Script=Han}][\p{L}\d ,'+#-]*:(?!:) */u.exec(line.text) ?? [];
  if (
    /\w \w|\p{Script=Han}|^\s*(Code|Edit|EDIT|Update|UPDATE):/u.test(leadIn) ||
    line.text[leadIn.length] === "`"
  )
    line.start += leadIn.length;
  const [, open = "", close = ""] = /^(\s*`+)[^`]+(`+[.,;]?\s*)$/.exec(line.text) ?? [];
  line.start += open.length;
  line.end -= close.length;
  if (line.start > start && (open || isCode())) return true;
  Object.assign(line, { start, end });
  return false;
}
