// From a file's bytes to its text, and from places in that text back to bytes.
import { encodingOf } from "../../text/encoding.js";
import { countLeading, MappedText } from "../syntax/mapped-text.js";

/** No library tells GBK in a few lines of code, so this one check is ours: it is not UTF-8. */
export function sourceEncodingOf(bytes: Uint8Array): string {
  const encoding = encodingOf(bytes);
  try {
    if (encoding === "utf-8") new TextDecoder(encoding, { fatal: true }).decode(bytes);
    return encoding;
  } catch {
    return "gb18030";
  }
}

export const decode = (bytes: Uint8Array): string =>
  new TextDecoder(sourceEncodingOf(bytes)).decode(bytes);

/** Gives a function from an index into the text to the index of that character's first byte. */
function byteOffsets(bytes: Uint8Array, encoding: string): (index: number) => number {
  if (encoding.startsWith("utf-16")) return (index) => 2 * index;
  // From each of these on, a character takes one byte.
  const steps = [{ index: 0, byte: 0 }];
  const decoder = new TextDecoder(encoding, { ignoreBOM: true });
  let [index, isInside] = [0, false];
  for (let byte = 0; byte < bytes.length; byte++) {
    if (!isInside && (bytes[byte] as number) < 0x80) index++;
    else {
      const { length } = decoder.decode(bytes.subarray(byte, byte + 1), { stream: true });
      index += length;
      isInside = length === 0;
      if (!isInside) steps.push({ index, byte: byte + 1 });
    }
  }
  return (at) => {
    const step = steps[countLeading(steps, (each) => each.index <= at) - 1] ?? {
      index: 0,
      byte: 0,
    };
    return step.byte + at - step.index;
  };
}

/** A file's text, without a byte order mark and with `\n` for every line end. */
export function textOf(path: string, content: string | Uint8Array): MappedText {
  const isText = typeof content === "string";
  const bytes = isText ? new TextEncoder().encode(content) : content;
  const encoding = isText ? "utf-8" : sourceEncodingOf(bytes);
  const text = isText ? content : new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const offsetOf =
    text.length === bytes.length ? (index: number) => index : byteOffsets(bytes, encoding);
  return new MappedText(text, (start, end) => ({
    path,
    start: offsetOf(start),
    end: offsetOf(end),
  })).replaced(/^\uFEFF|\r\n?/g, ([found]) => (found === "\uFEFF" ? "" : "\n"));
}
