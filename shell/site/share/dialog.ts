import { MaskLabError } from "../../api/error.js";
import { copyText } from "../../element/clipboard.js";
import type { MaskLabElement } from "../../element/index.js";
import type { Phrase } from "../../text/language.js";
import { linkedOf } from "../document.js";
import { byId, download, language, tr } from "../page.js";
import { encodeFragment } from "./link.js";
import {
  elementSnippet,
  elementTag,
  iframeSnippet,
  isLoopback,
  type Look,
  markdownMatrix,
} from "./snippets.js";

const MOST_IN_A_TABLE = 64;

const PURPOSES = {
  link: [
    "Opens this scene in the playground. The scene is inside the link: nothing is uploaded.",
    "在演练场中打开这个场景。场景就在链接里，不会上传任何内容。",
  ],
  element: [
    "A live widget, for a page or Markdown post that allows scripts.",
    "可交互的组件，适用于允许脚本的网页或 Markdown 文章。",
  ],
  iframe: [
    "A live widget, for a site that allows iframes but no scripts.",
    "可交互的组件，适用于允许内嵌框架、但不允许脚本的网站。",
  ],
  markdown: [
    "A table of what every pair does, for an issue or a README.",
    "列出每一对刚体行为的表格，适用于 issue 或 README。",
  ],
} satisfies Record<string, Phrase>;

type Format = keyof typeof PURPOSES;

export function setUpSharing(lab: MaskLabElement): void {
  const dialog = byId<HTMLDialogElement>("share-dialog");
  const snippet = byId<HTMLTextAreaElement>("snippet");
  const copy = byId<HTMLButtonElement>("copy");
  const warning = byId("share-warning");
  const warn = (message: string) => {
    warning.replaceChildren(message);
    warning.scrollIntoView({ block: "nearest" });
  };
  const showCopied = (copied: boolean) =>
    copy.replaceChildren(tr(copied ? ["Copied", "已复制"] : ["Copy", "复制"]));
  function refresh() {
    const format = checkedIn("formats")[0]?.value as Format;
    let [text, caveat] = ["", ""];
    try {
      [text, caveat] = write(lab, format);
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      caveat = error.message;
    }
    byId("purpose").textContent = tr(PURPOSES[format]);
    byId("panels").hidden = format !== "element" && format !== "iframe";
    snippet.value = text;
    snippet.wrap = format === "link" || format === "iframe" ? "soft" : "off";
    copy.disabled = text === "";
    showCopied(false);
    warning.replaceChildren(caveat);
  }

  dialog.addEventListener("change", refresh);
  // No panels at all would mean the default ones.
  byId("panels").addEventListener("click", (event) => {
    if (checkedIn("panels").length === 0) event.preventDefault();
  });
  byId("share").addEventListener("click", () => {
    if (lab.text === undefined) return;
    refresh();
    dialog.showModal();
  });
  copy.addEventListener("click", async () => {
    const copied = await copyText(snippet.value);
    showCopied(copied);
    if (copied) return;
    snippet.focus();
    snippet.select();
    warn(
      tr([
        "The browser refused to copy. The text is selected, so that you can copy it yourself.",
        "浏览器拒绝了复制。文本已选中，请手动复制。",
      ]),
    );
  });
  byId("png").addEventListener("click", () => {
    const picture = lab.snapshot();
    picture?.toBlob((png) => png && download("masklab.png", png));
    if (!picture) warn(tr(["A picture needs WebGL2.", "生成图片需要 WebGL2。"]));
  });
  byId("single-file").addEventListener("click", () =>
    saveSingleFile(lab).then(refresh, () =>
      warn(tr(["Could not load standalone.html.", "无法加载 standalone.html。"])),
    ),
  );
}

function checkedIn(id: string): HTMLInputElement[] {
  return [...byId(id).querySelectorAll<HTMLInputElement>(":checked")];
}

function chosenLook(lab: MaskLabElement): Look {
  const boxes = [...byId("panels").querySelectorAll("input")];
  const names = checkedIn("panels").map(({ value }) => value);
  const areDefault = boxes.every((box) => box.checked === box.defaultChecked);
  const panels = areDefault ? "" : names.join(" ");
  return { language, panels, height: lab.heightFor(panels) };
}

/** The text for a format, and a warning about it. */
function write(lab: MaskLabElement, format: Format): [string, string] {
  if (format === "markdown") {
    const summary = lab.summary(MOST_IN_A_TABLE);
    const cut = tr([
      `Only the first ${MOST_IN_A_TABLE} bodies are in the table.`,
      `表格只包含前 ${MOST_IN_A_TABLE} 个刚体。`,
    ]);
    return [summary ? markdownMatrix(summary) : "", summary?.omitted ? cut : ""];
  }
  const site = location.origin + location.pathname;
  const local = tr([
    `${location.host} is this machine's own address, so this will not work for anyone else. Put the site on a web host first, or save one HTML file.`,
    `${location.host} 是本机地址，别人无法使用。请先把站点部署到网上，或保存为单个 HTML 文件。`,
  ]);
  const warning = isLoopback(site) ? local : "";
  if (format === "element") return [elementSnippet(site, linkedOf(lab), chosenLook(lab)), warning];
  const fragment = encodeFragment(linkedOf(lab), language);
  return [
    format === "iframe" ? iframeSnippet(site, fragment, chosenLook(lab)) : site + fragment,
    warning,
  ];
}

async function saveSingleFile(lab: MaskLabElement): Promise<void> {
  const response = await fetch("standalone.html");
  if (!response.ok) throw new Error(response.statusText);
  const page = (await response.text()).replace("<mask-lab></mask-lab>", () =>
    elementTag(linkedOf(lab), chosenLook(lab)),
  );
  download("masklab.html", new Blob([page], { type: "text/html" }));
}
