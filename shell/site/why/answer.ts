// A diagnosis on the page: the verdict, each guilty line, and its patch.
import { shownCauses } from "../../diagnose/shown.js";
import type { Cause, Diagnosis, Excerpt, Hunk } from "../../diagnose/types.js";
import { verdictOf } from "../../diagnose/wants.js";
import { copyText } from "../../element/clipboard.js";
import { html } from "../../element/dom.js";
import type { Place } from "../../import/types.js";
import type { Phrase } from "../../text/language.js";
import { tr } from "../page.js";

const placeOf = ({ path, line }: Place) => html("span", { class: "place" }, `${path}:${line}`);
const code = (...lines: (Node | string)[]) => html("pre", { tabindex: "0" }, ...lines);

function folded(title: Phrase, items: (Node | string)[][], isOpen = false): HTMLElement[] {
  if (items.length === 0) return [];
  const list = html("ul", {}, ...items.map((item) => html("li", {}, ...item)));
  return [html("details", isOpen ? { open: "" } : {}, html("summary", {}, tr(title)), list)];
}

function excerptOf({ source, column, length }: Excerpt): HTMLElement[] {
  if (!source.trim()) return [];
  const [start, end] = [column - 1, column - 1 + length];
  const marked = html("mark", {}, source.slice(start, end));
  return [code(source.slice(0, start).trimStart(), marked, source.slice(end))];
}

function hunkOf(hunk: Hunk, shown: Place): HTMLElement[] {
  const indent = Math.min(...[...hunk.removed, ...hunk.added].map((line) => line.search(/\S|$/)));
  const lines = code(
    ...hunk.removed.map((line) => html("del", {}, `- ${line.slice(indent)}`)),
    ...hunk.added.map((line) => html("ins", {}, `+ ${line.slice(indent)}`)),
  );
  return hunk.path === shown.path && hunk.line === shown.line ? [lines] : [placeOf(hunk), lines];
}

function copyButton(patch: string): HTMLElement {
  const label = tr(["Copy the patch", "复制补丁"]);
  const button = html("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    if (await copyText(patch)) button.replaceChildren(tr(["Copied", "已复制"]));
    else button.replaceWith(code(patch));
  });
  return button;
}

function causeOf(cause: Cause, isAlternative: boolean): HTMLElement {
  const { message, advice, patch, hunks = [], alsoAffects = [], sideEffects = [] } = cause;
  const title = isAlternative ? tr(["Or", "或者"]) : tr(["Cause", "原因"]);
  const shared = alsoAffects.join(", ");
  return html(
    "section",
    { class: "cause" },
    html(
      "div",
      { class: "heading" },
      html("h3", {}, title, " ", placeOf(cause)),
      ...(patch ? [copyButton(patch)] : []),
    ),
    ...(isAlternative && advice ? [] : [html("p", {}, message), ...excerptOf(cause)]),
    ...(advice ? [html("p", { class: "advice" }, advice)] : []),
    ...hunks.flatMap((hunk) => hunkOf(hunk, cause)),
    html(
      "p",
      { class: "warning" },
      shared && tr([`This line is shared with ${shared}.`, `${shared} 也使用这一行。`]),
    ),
    ...folded(
      [
        `Other pairs that this changes: ${sideEffects.length}`,
        `会因此改变的其他配对：${sideEffects.length}`,
      ],
      sideEffects.map((effect) => [effect]),
    ),
  );
}

export function showDiagnosis({ met, summary, causes, states, values }: Diagnosis): HTMLElement[] {
  const tone = met ? "good" : met === null ? "unsure" : "bad";
  const verdict = html("strong", { class: tone }, tr(verdictOf(met)), tr([": ", "："]));
  return [
    html("p", { class: "verdict" }, verdict, summary),
    ...shownCauses(causes).map(({ cause, isAlternative }) => causeOf(cause, isAlternative)),
    ...folded(
      ["Values that the game changes later", "游戏之后会修改的值"],
      states.map((state) => [state.message, " ", placeOf(state)]),
      true,
    ),
    ...folded(
      ["The values that decide", "起决定作用的值"],
      values.map(({ body, field, written, isDefault, ...place }) => [
        html("code", {}, `${body}.${field} = ${written}`),
        isDefault ? tr([" (never set) ", "（从未设置）"]) : " ",
        placeOf(place),
      ]),
      causes.length === 0,
    ),
  ];
}
