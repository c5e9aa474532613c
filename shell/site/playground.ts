// index.html: one <mask-lab> with everything switched on, and the ways in and out of it.
import "../element/index.js";
import { historyCommandOf, isTyping } from "../element/history-keys.js";
import type { MaskLabElement } from "../element/index.js";
import { FIRST_LESSON, readAddress, writeAddress } from "./address.js";
import { ImportDialog } from "./import/dialog.js";
import { SourcesPanel } from "./import/sources-panel.js";
import { byId, chooseFiles, language, showProblem, translatePage } from "./page.js";
import { SceneFiles } from "./scene-files.js";
import { setUpSharing } from "./share/dialog.js";

/** An object that starts with a quoted key, perhaps after comments. No source code starts so. */
const LOOKS_LIKE_A_SCENE = /^(\s|\/\/.*\n|\/\*([^*]|\*(?!\/))*\*\/)*\{\s*("|\/[/*]|\})/;

const lab = byId<MaskLabElement>("lab");
const sources = new SourcesPanel(byId("sources"));
const files = new SceneFiles(lab, () => {
  sources.hide();
  sceneChanged();
});
const importer = new ImportDialog((imported) => {
  lab.scene = imported.result.scene;
  files.forget();
  sources.show(imported);
  sceneChanged();
});

function sceneChanged(): void {
  showProblem("");
  if (lab.lesson) sources.hide();
  void writeAddress(lab);
}

function setUpLinks(): void {
  const other = language === "en" ? "zh-CN" : "en";
  const link = byId<HTMLAnchorElement>("other-language");
  Object.assign(link, {
    lang: other,
    textContent: other === "en" ? "English" : "中文",
    search: `lang=${other}`,
  });
  link.addEventListener("click", () => Object.assign(link, { hash: location.hash }));
  if (language === "zh-CN") byId<HTMLAnchorElement>("tutorial").href = "docs/tutorial.zh-CN.html";
}

function receiveFiles(transfer: DataTransfer): void {
  const [first, second] = transfer.files;
  if (first && !second && /\.json[c5]?$/i.test(first.name)) void files.open(first, first.name);
  else importer.importDropped(transfer);
}

function receiveText(text: string): void {
  const fragment = /^\S*(#(v\d+\.|preset=)\S*)$/.exec(text.trim())?.[1];
  if (fragment) location.hash = fragment;
  else if (LOOKS_LIKE_A_SCENE.test(text.slice(0, 10_000))) void files.open(new Blob([text]));
  else if (text.trim()) importer.importPasted(text);
}

function receive(event: Event, transfer: DataTransfer | null): void {
  if (!transfer || (transfer.files.length === 0 && isTyping(event))) return;
  event.preventDefault();
  if (transfer.files.length > 0) receiveFiles(transfer);
  else receiveText(transfer.getData("text/plain"));
}

translatePage();
setUpLinks();
setUpSharing(lab);
byId("open").addEventListener("click", () =>
  chooseFiles({ accept: ".json,.jsonc,.txt" }, ([file]) => file && files.open(file, file.name)),
);
byId("save").addEventListener("click", () => files.save());
lab.addEventListener("change", sceneChanged);
// A link whose scene is refused must not leave the page without a figure.
lab.addEventListener("error", ({ detail }) => {
  if (lab.text !== undefined || lab.preset === FIRST_LESSON.preset) return;
  showProblem(detail.message);
  Object.assign(lab, FIRST_LESSON);
});
addEventListener("hashchange", () => {
  files.forget();
  sources.hide();
  void readAddress(lab);
});
addEventListener("keydown", (event) => {
  const command = historyCommandOf(event);
  if (command) lab[command]();
  if (command) event.preventDefault();
});
addEventListener("paste", (event) => receive(event, event.clipboardData));
addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
for (const type of ["dragleave", "drop"]) {
  addEventListener(type, () => document.body.classList.remove("dropping"));
}
addEventListener("drop", (event) => receive(event, event.dataTransfer));
void readAddress(lab);
