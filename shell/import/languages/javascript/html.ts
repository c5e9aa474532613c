import type { Edit, MappedText } from "../../syntax/mapped-text.js";

/** A page's scripts, each on the lines where it stands. */
export function scriptsOf(page: MappedText): MappedText {
  const edits: Edit[] = [];
  let end = 0;
  page.text.split(/(<script\b[^>]*>|<\/script>)/i).forEach((part, i, parts) => {
    const start = end;
    end += part.length;
    const tag = parts[i - 1] ?? "";
    const isCode =
      i % 2 === 0 &&
      /^<script/i.test(tag) &&
      !/type\s*=\s*["']?(?!["']|module|\w+\/(java|type)script)/i.test(tag);
    edits.push(
      isCode ? { start: end, end, text: ";" } : { start, end, text: part.replace(/[^\n]+/g, "") },
    );
  });
  return page.edited(edits);
}
