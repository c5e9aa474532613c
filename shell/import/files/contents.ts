// What a file's contents say about it: its encoding, its language, and whose code it is.
import type { SkipCode } from "../types.js";
import type { FileKind } from "./paths.js";

function utf16Order(bytes: Uint8Array): string | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  // Without a mark: code is mostly ASCII, so every second byte is mostly zero.
  const head = bytes.subarray(0, 1024);
  const zeros = (parity: number) => head.filter((byte, i) => byte === 0 && i % 2 === parity).length;
  if (zeros(1) > head.length / 4 && zeros(0) < head.length / 16) return "utf-16le";
  return zeros(0) > head.length / 4 && zeros(1) < head.length / 16 ? "utf-16be" : undefined;
}

/** Latin-1 takes any bytes, and leaves the code itself intact. */
export function decode(bytes: Uint8Array): string {
  const order = utf16Order(bytes);
  if (order) return new TextDecoder(order).decode(bytes);
  for (const encoding of ["utf-8", "gb18030"]) {
    try {
      return new TextDecoder(encoding, { fatal: true }).decode(bytes);
    } catch {}
  }
  return new TextDecoder("latin1").decode(bytes);
}

const ENGINE_SOURCE =
  /\b(struct|class)\s+(B2_API\s+|CC_DLL\s+|AX_DLL\s+)?(b2Filter|b2FixtureDef|b2ShapeDef|b2Body)\s*\{|\bclass\s+(CC|AX)_DLL\b|\b(b2Body|b2Fixture|b2World)::\w+\([^;]*\)\s*(const\s*)?\{|\bBody\._nextCategory\b|\bpackage\s+(com\.badlogic\.gdx|org\.jbox2d)\.|\bm_filterCategoryBits\s*=\s*def\./;

export function unreadable(text: string, kind: FileKind): SkipCode | undefined {
  if (text.includes("\0")) return "binary";
  if (ENGINE_SOURCE.test(text)) return "vendored";
  const isDense =
    kind === "javascript" && text.length > 20_000 && text.length / text.split("\n").length > 500;
  return isDense ? "minified" : undefined;
}

/** A page's scripts, each on the lines where it stands. */
export function scriptsOf(html: string): string {
  const blank = (text: string) => text.replace(/[^\n]+/g, "");
  return html
    .split(/(<script\b[^>]*>|<\/script>)/i)
    .map((part, i, parts) => {
      const tag = parts[i - 1] ?? "";
      const isCode =
        /^<script/i.test(tag) &&
        !/type\s*=\s*["']?(?!["']|module|\w+\/(java|type)script)/i.test(tag);
      return i % 2 === 0 && isCode ? `${part};` : blank(part);
    })
    .join("");
}

/** Telling marks of each language, the surest first. */
const MARKS: [RegExp, FileKind][] = [
  [/^\s*\[(gd_scene|node |ext_resource)|^config_version=/m, "godot"],
  [/^\s*<(!doctype|html|script)\b/im, "html"],
  [
    /^\s*(extends\s+[\w"]|class_name\s|func\s+\w+\(.*\)(\s*->\s*\w+)?:)|\b(set_)?collision_(layer|mask)/m,
    "gdscript",
  ],
  [
    /@(interface|implementation)\b|\[SK\w+ \w|^\s*[-+]\s*\(\w+[ *]*\)\s*\w|\b(YES|NO);|\[[\w.]+ set\w+BitMask:/m,
    "objc",
  ],
  [
    /\bimport (SpriteKit|Foundation|UIKit)\b|\bphysicsBody[?!]|\bSKPhysicsBody\(|:\s*UInt32\b/,
    "swift",
  ],
  [/BitMask\b[^;{}]*;/, "objc"],
  [/BitMask\b/, "swift"],
  [/^\s*local\s+\w|\bcc\.\w+:\w+\(|[\w)]:set\w+Bitmask\(|\bfunction\s+\w+[:.]\w+\(/m, "lua"],
  [
    /^\s*(package\s+[\w.]+;|import\s+(static\s+)?[\w.*]+;)|\b(FixtureDef|BodyDef|Filter)\s+\w+\s*=\s*new\b|\b(static\s+final|final\s+short)\b|\bBodyType\.\w+Body\b/m,
    "java",
  ],
  [/^\s*#\s*(include|define|pragma)\b|\w->\w|\w::\w|\bb2\w+\s+\w+\s*[;={]/m, "cpp"],
  [
    /\b(const|let|var)\s+[\w{[][^;=]*=|=>|\bthis\.|\bcollisionFilter\b|\bBodies\.|\bfilter\w+Bits\b|\bset(CollisionCategory|CollidesWith)\b/,
    "typescript",
  ],
  [/\bcreateFixture\b/, "java"],
  [/[;{]/, "cpp"],
];

/** The language of a snippet that has no file name to tell it. */
export function sniff(text: string): FileKind | undefined {
  const code = text.replace(/^\s*(\/\/|--|#\s).*/gm, "");
  return MARKS.find(([pattern]) => pattern.test(code))?.[1];
}
