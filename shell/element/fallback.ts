// The matrix and the verdicts as plain HTML, for a browser without WebGL2.
import { type Phrase, say } from "../text/language.js";
import { html } from "./dom.js";
import type { Widget } from "./widget.js";

const MOST_BODIES = 32;

export function fallbackFor(widget: Widget): HTMLElement {
  const tr = (phrase: Phrase) => say(widget.settings.language, phrase);
  const { engine, rows, columns, omitted } = widget.summary(MOST_BODIES);
  const title = tr([`Every pair in ${engine}`, `${engine} 中的每一对刚体`]);
  const heads = rows.slice(0, columns).map(({ name }) => html("th", { scope: "col" }, name));
  const lines = rows.map(({ name, cells }) =>
    html(
      "tr",
      {},
      html("th", { scope: "row" }, name),
      ...cells.map(({ brief }) => html("td", {}, brief)),
    ),
  );
  const verdicts = rows.flatMap(({ cells }) =>
    cells.map(({ summary, reasons }) =>
      html(
        "details",
        {},
        html("summary", {}, summary),
        ...reasons.map((text) => html("p", {}, text)),
      ),
    ),
  );

  const apology = tr([
    "The simulation needs WebGL2, which this browser has switched off or lacks. Here is what it would show.",
    "模拟需要 WebGL2，但这个浏览器不支持或已将其关闭。下面是它要显示的内容。",
  ]);
  const rest = tr([`${omitted} more bodies are not shown.`, `另有 ${omitted} 个刚体未显示。`]);
  const table = html(
    "table",
    {},
    html("caption", {}, title),
    html("thead", {}, html("tr", {}, html("td"), ...heads)),
    html("tbody", {}, ...lines),
  );
  return html(
    "div",
    { class: "fallback", tabindex: "0" },
    html("p", {}, omitted > 0 ? `${apology} ${rest}` : apology),
    html("div", { class: "scrolls", tabindex: "0", role: "group", "aria-label": title }, table),
    ...verdicts,
  );
}
