// The page's language, and small things that every part of it needs.
import { findLanguage, type Language, type Phrase, say } from "../text/language.js";

const asked = new URLSearchParams(location.search).get("lang");

export const language: Language =
  [asked ?? "", ...navigator.languages].map(findLanguage).find(Boolean) ?? "en";

export const tr = (phrase: Phrase): string => say(language, phrase);

export function byId<Type extends HTMLElement = HTMLElement>(id: string): Type {
  return document.getElementById(id) as Type;
}

/** The markup is in English, and carries its Chinese in `data-zh`. */
export function translatePage(): void {
  document.documentElement.lang = language;
  if (language !== "zh-CN") return;
  for (const element of document.querySelectorAll<HTMLElement>("[data-zh]")) {
    element.textContent = element.dataset.zh ?? "";
  }
}

export function showProblem(message: string): void {
  byId("problem").textContent = message;
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Asks for files, and calls back unless the visitor cancels. */
export function chooseFiles(
  settings: { accept?: string; multiple?: boolean; webkitdirectory?: boolean },
  chosen: (files: File[]) => void,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file" }, settings);
  input.addEventListener("change", () => chosen([...(input.files ?? [])]));
  input.click();
}
