// Where an element's markup says that its scene is.
import { MaskLabError } from "../api/error.js";
import { mostBytesFor } from "../text/encoding.js";
import { type Language, say } from "../text/language.js";
import { readAtMost } from "../text/streams.js";

export function inlineSceneOf(element: Element): string | undefined {
  const script = element.querySelector(':scope > script[type="application/json" i]');
  return script?.textContent?.trim() ? script.textContent : undefined;
}

/** The file's bytes, or enough of a huge one for the core to refuse it. */
export async function fetchScene(address: string, sceneBytes: number, language: Language) {
  const refuse = (english: string, chinese: string) =>
    new MaskLabError(say(language, [`Could not load it: ${english}`, `无法加载：${chinese}`]), {
      path: address,
    });
  const unreachable = () => {
    throw refuse(
      "the server did not answer, or does not allow this page to read it (CORS).",
      "服务器没有响应，或不允许本页面读取它（CORS）。",
    );
  };
  const response = await fetch(address).catch(unreachable);
  if (!response.ok) throw refuse(`HTTP ${response.status}.`, `HTTP ${response.status}。`);
  return response.body
    ? readAtMost(response.body, mostBytesFor(sceneBytes) + 1).catch(unreachable)
    : "";
}
