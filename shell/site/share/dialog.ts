import { MaskLabError } from "../../api/error.js";
import { copyText } from "../../element/clipboard.js";
import type { MaskLabElement } from "../../element/index.js";
import { linkedOf } from "../address.js";
import { byId, download, language, tr } from "../page.js";
import { encodeFragment } from "./link.js";
import {
  elementSnippet,
  elementTag,
  iframeSnippet,
  isLoopback,
  markdownMatrix,
} from "./snippets.js";

const MOST_IN_A_TABLE = 64;

export function setUpSharing(lab: MaskLabElement): void {
  const snippet = byId<HTMLTextAreaElement>("snippet");
  const copy = byId<HTMLButtonElement>("copy");
  const warn = (warning: string) => byId("share-warning").replaceChildren(warning);
  const chosenFormat = () => byId("formats").querySelector<HTMLInputElement>(":checked")?.value;

  async function refresh() {
    const format = chosenFormat();
    const [text, warning] = await write(lab, format).catch((error) => {
      if (!(error instanceof MaskLabError)) throw error;
      return ["", error.message] as const;
    });
    if (format !== chosenFormat()) return;
    snippet.value = text;
    copy.disabled = text === "";
    copy.textContent = tr(["Copy", "复制"]);
    warn(warning);
  }

  byId("formats").addEventListener("change", refresh);
  byId("share").addEventListener("click", async () => {
    await refresh();
    byId<HTMLDialogElement>("share-dialog").showModal();
  });
  copy.addEventListener("click", async () => {
    if (await copyText(snippet.value)) copy.textContent = tr(["Copied", "已复制"]);
    else snippet.select();
  });
  byId("png").addEventListener("click", () => {
    const picture = lab.snapshot();
    picture?.toBlob((png) => png && download("masklab.png", png));
    if (!picture) warn(tr(["A picture needs WebGL2.", "生成图片需要 WebGL2。"]));
  });
  byId("single-file").addEventListener("click", () =>
    saveSingleFile(lab).catch(() =>
      warn(tr(["Could not load standalone.html.", "无法加载 standalone.html。"])),
    ),
  );
}

/** The text for a format, and a warning about it. */
async function write(lab: MaskLabElement, format: string | undefined): Promise<[string, string]> {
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
  if (format === "element") return [elementSnippet(site, linkedOf(lab), language), warning];
  const fragment = await encodeFragment(linkedOf(lab), language);
  return [format === "iframe" ? iframeSnippet(site, fragment, language) : site + fragment, warning];
}

async function saveSingleFile(lab: MaskLabElement): Promise<void> {
  const response = await fetch("standalone.html");
  if (!response.ok) throw new Error(response.statusText);
  const page = (await response.text()).replace("<mask-lab></mask-lab>", () =>
    elementTag(linkedOf(lab), language),
  );
  download("masklab.html", new Blob([page], { type: "text/html" }));
}
