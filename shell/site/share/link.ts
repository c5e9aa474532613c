// A scene in a link's fragment: "#v1." and then its UTF-8 text, deflated with zlib's checksum, in
// base64url. An unedited preset is "#preset=" and its id. "&pair=a,b" may follow either.
import { zlibSync } from "fflate";
import { MaskLabError } from "../../api/error.js";
import { type Language, type Phrase, say } from "../../text/language.js";
import { readAtMost } from "../../text/streams.js";

const VERSION = 1;
const MOST_BYTES = 1 << 20;
/** Deflate packs at most about 1,000 to 1, so a piece this small cannot unpack to much. */
const PIECE = 1024;

const TOO_LARGE: Phrase = [
  "A link holds at most 1 MB of scene, and this one is larger. Use a scene file instead.",
  "一个链接最多容纳 1 MB 的场景，这个场景超出了限制。请改用场景文件。",
];
const DAMAGED: Phrase = [
  "This link is damaged: part of it may have been lost when it was copied. Ask for it again.",
  "这个链接已损坏：复制时可能丢失了一部分。请重新获取。",
];
const NEWER: Phrase = [
  "This link was made by a newer masklab, and this one cannot read it.",
  "这个链接由更新版本的 masklab 生成，当前版本无法读取。",
];

/** Chat programs take the punctuation that follows a link into it. Browsers then encode some of it. */
const SCENE_PART = /^#(?:preset=([\w-]+)|v(\d+)\.([\w-]*))(?:[^\w%-]|%[\dA-F]{2}){0,30}$/i;

type Pair = [a: string, b: string];

export type Linked = ({ scene: string } | { preset: string }) & { pair?: Pair | undefined };

/** Throws a `MaskLabError` for a scene that is too large. */
export function encodeFragment(linked: Linked, language: Language): string {
  const scene =
    "preset" in linked ? `preset=${linked.preset}` : `v${VERSION}.${pack(linked.scene, language)}`;
  return `#${scene}${linked.pair ? `&pair=${linked.pair.map(encodeName).join(",")}` : ""}`;
}

/** With nothing that could be taken for punctuation around the link. */
function encodeName(name: string): string {
  const hex = (character: string) => `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
  return encodeURIComponent(name).replace(/[.!'()*~]|[_-]$/g, hex);
}

/** Nothing if it is damaged: the scene is worth opening without it. */
function decodePair(text: string): Pair | undefined {
  const [, a, b] = /^([^,]+),([\w%.-]*[\w-])/.exec(text) ?? [];
  try {
    return a && b ? [decodeURIComponent(a), decodeURIComponent(b)] : undefined;
  } catch {
    return undefined;
  }
}

function pack(scene: string, language: Language): string {
  const bytes = new TextEncoder().encode(scene);
  if (bytes.length > MOST_BYTES) throw new MaskLabError(say(language, TOO_LARGE));
  // Not CompressionStream: an edit must be in the URL before a reload can come.
  const packed = zlibSync(bytes);
  const base64 = btoa(Array.from(packed, (byte) => String.fromCharCode(byte)).join(""));
  return base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing for an empty fragment. Throws a `MaskLabError` for one that cannot be read. */
export async function decodeFragment(
  fragment: string,
  language: Language,
): Promise<Linked | undefined> {
  const refusal = (phrase: Phrase) => new MaskLabError(say(language, phrase));
  if (fragment === "" || fragment === "#") return undefined;
  if (fragment.length > 2 * MOST_BYTES) throw refusal(TOO_LARGE);
  const [scenePart = "", pairPart = ""] = fragment.split("&pair=", 2);
  const [, preset, version, payload = ""] = SCENE_PART.exec(scenePart) ?? [];
  const pair = decodePair(pairPart);
  const chosen = pair && { pair };
  if (preset) return { preset, ...chosen };

  if (Number(version) !== VERSION) throw refusal(Number(version) > VERSION ? NEWER : DAMAGED);
  try {
    const bytes = await inflate(atob(payload.replaceAll("-", "+").replaceAll("_", "/")));
    if (bytes.length <= MOST_BYTES) {
      return { scene: new TextDecoder("utf-8", { fatal: true }).decode(bytes), ...chosen };
    }
  } catch {
    throw refusal(DAMAGED);
  }
  throw refusal(TOO_LARGE);
}

function inflate(binary: string): Promise<Uint8Array> {
  let at = 0;
  const pieces = new ReadableStream<BufferSource>({
    pull(controller) {
      if (at >= binary.length) return controller.close();
      controller.enqueue(
        Uint8Array.from(binary.slice(at, at + PIECE), (byte) => byte.charCodeAt(0)),
      );
      at += PIECE;
    },
  });
  return readAtMost(pieces.pipeThrough(new DecompressionStream("deflate")), MOST_BYTES + 1);
}
