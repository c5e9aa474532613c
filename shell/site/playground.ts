// index.html: one <mask-lab> with everything switched on, and the ways in and out of it.
import "../element/index.js";
import { historyCommandOf, isTyping } from "../element/history-keys.js";
import type { MaskLabElement } from "../element/index.js";
import { sceneInPaste } from "../text/pasted-scene.js";
import { newOrigin, type Origin } from "./document.js";
import { ImportDialog } from "./import/dialog.js";
import { SourcesPanel } from "./import/sources-panel.js";
import { byId, chooseFiles, language, showProblem, translatePage } from "./page.js";
import { readSceneFile, saveSceneFile } from "./scene-files.js";
import { setUpSharing } from "./share/dialog.js";
import { decodeFragment } from "./share/link.js";
import { TabHistory } from "./tab-history.js";
import { TextDialog } from "./text-dialog.js";
import { WhyDialog } from "./why/dialog.js";

translatePage();
const pageTitle = document.title;
const lab = byId<MaskLabElement>("lab");
const languageLink = byId<HTMLAnchorElement>("other-language");
const sources = new SourcesPanel(byId("sources"));
const tab = new TabHistory(lab, showOrigin);
const textDialog = new TextDialog(lab, (edited) => tab.open(edited));
const why = new WhyDialog(lab);
const importer = new ImportDialog((imported, files) => {
  const origin = newOrigin({ imported });
  why.remember(origin.id, files);
  void tab.open({ scene: JSON.stringify(imported.result.scene), origin });
}, receiveText);

const openDialog = () => document.querySelector<HTMLDialogElement>("dialog[open]");

function showOrigin({ fileName, imported }: Origin): void {
  document.title = fileName ? `${fileName} · masklab` : pageTitle;
  languageLink.hash = location.hash;
  sources.show(imported, lab.scene);
}

/** Runs a task of the visitor's. If it fails, the page says why, and nothing has changed. */
async function attempt(task: () => Promise<void>, fileName?: string): Promise<void> {
  showProblem("");
  try {
    await task();
  } catch (error) {
    showProblem([fileName, (error as Error).message].filter(Boolean).join(": "));
  }
}

function openFile(file: Blob, name?: string): void {
  openDialog()?.close();
  void attempt(async () => tab.open(await readSceneFile(file, name)), name);
}

function openLink(fragment: string): void {
  openDialog()?.close();
  void attempt(async () => {
    const linked = await decodeFragment(fragment, language);
    if (linked) await tab.open({ ...linked, origin: newOrigin() });
  });
}

function setUpLinks(): void {
  const other = language === "en" ? "zh-CN" : "en";
  Object.assign(languageLink, {
    lang: other,
    textContent: other === "en" ? "English" : "中文",
    search: `lang=${other}`,
  });
  // Following the link would bring the scene, but leave the rest of the document behind.
  languageLink.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    history.replaceState(history.state, "", languageLink.href);
    location.reload();
  });
  if (language === "zh-CN") byId<HTMLAnchorElement>("tutorial").href = "docs/tutorial.zh-CN.html";
}

function receiveFiles(transfer: DataTransfer): void {
  const [first, second] = transfer.files;
  if (first && !second && /\.json[c5]?$/i.test(first.name)) openFile(first, first.name);
  else importer.importDropped(transfer);
}

function receiveText(text: string): void {
  const fragment = /^\S*(#(v\d+\.|preset=)\S*)$/.exec(text.trim())?.[1];
  const scene = sceneInPaste(text);
  if (fragment) openLink(fragment);
  else if (scene) openFile(new Blob([scene]));
  else if (text.trim() || importer.isOpen) importer.importPasted(text);
}

function receive(event: Event, transfer: DataTransfer | null): void {
  if (!transfer || (transfer.files.length === 0 && isTyping(event))) return;
  event.preventDefault();
  // The other dialogs are about the present scene, which must not change behind them.
  if (openDialog() && !importer.isOpen) return;
  if (transfer.files.length > 0) receiveFiles(transfer);
  else receiveText(transfer.getData("text/plain"));
}

setUpLinks();
setUpSharing(lab);
byId("open").addEventListener("click", () =>
  chooseFiles({ accept: ".json,.jsonc,.txt" }, ([file]) => file && openFile(file, file.name)),
);
byId("save").addEventListener("click", () => attempt(() => saveSceneFile(lab)));
byId("edit-text").addEventListener("click", () => attempt(() => textDialog.open()));
addEventListener("popstate", () => openDialog()?.close());
addEventListener("keydown", (event) => {
  const command = historyCommandOf(event);
  if (!command || openDialog()) return;
  event.preventDefault();
  lab[command]();
});
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.toggle("dropping", !openDialog());
});
for (const type of ["dragleave", "drop"]) {
  addEventListener(type, () => document.body.classList.remove("dropping"));
}
addEventListener("drop", (event) => receive(event, event.dataTransfer));
void tab.restore();
