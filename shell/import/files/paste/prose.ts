// Tells prose from code, a line at a time and in any language. In doubt a line is code: if it then
// does not parse, the importer says so.
import type { Line } from "./lines.js";

/** What may start a line of code that has no punctuation. */
const KEYWORD =
  /^(@\w+|(and|async|await|break|case|catch|class|class_name|const|continue|def|default|defer|del|do|elif|else|elseif|end|enum|except|export|extends|extension|finally|for|from|func|function|global|goto|guard|if|import|in|interface|is|lambda|let|local|match|namespace|nonlocal|not|onready|or|override|package|pass|private|protected|protocol|public|raise|repeat|return|signal|static|struct|switch|then|throw|tool|try|typedef|unsigned|until|using|var|void|while|with|yield)\b)/;

/** Or a comment, which is as well left out. */
const HEADING = /^#+( |[^=;(]*$)/;

/** No sentence that is typed on one line is longer, and the patterns here are slow on such a line. */
const LONGEST_SENTENCE = 2000;

const DIRECTIVE =
  /^#\s*(define|undef|include|import|if|ifdef|ifndef|elif|else|endif|pragma|error|region|endregion)\b/;

/** A word that only a sentence has, beside another word. */
const SENTENCE =
  /(^|\s)([Tt]he|[Mm]y|I|I'(m|ve|d)|[Ii]t's|[Bb]ut|[Ww]hy|[Hh]ow|[Ww]hat|[Hh]ere|[Ww]hen|[Pp]lease|\w+n't|you|your|should|have|has|does|with this|like this) [a-z]{2,}(?![\w(])|[a-z] (the|my|but|I|with this|like this|too|instead|works?)([ .,:!?]|$)/;
const CHINESE_SENTENCE = /[。、]|\p{Script=Han}{3}.*[^;{}),\s]\s*$/u;
const PUNCTUATION = /[=;{}]|->|::|[\w>\]]\(|<<|^[[(.)\]|&+<*]|[(,|&[\\]$|^\w+ \(.*\)$/;

const LITERALS =
  /\/\*[\s\S]{0,5000}?\*\/|--\[\[[\s\S]{0,5000}?\]\]|"""[\s\S]{0,5000}?"""|"(?:[^"\\\n]|\\.){0,500}"|(?<!\w)'(?:[^'\\\n]|\\.){0,500}'|(?<!:)\/\/.*|(?<=\S[ \t]{1,20})(?:#|--) .*|^[ \t]*--.*/gm;

/** Each line without its comments, and with `""` for each string, so that what they say does not count. */
export function skeletons(lines: Line[]): string[] {
  const text = lines.map((line) => line.text).join("\n");
  return text
    .replace(LITERALS, (literal) => literal.replace(/^.*/gm, /^["']/.test(literal) ? '""' : " "))
    .split("\n")
    .map((line) => (line.length > LONGEST_SENTENCE ? "" : line.trim()));
}

export function isSentence(skeleton: string): boolean {
  return (
    (SENTENCE.test(skeleton) && !/^[^\s(]+ (\w+ )?=|^\w+ \w+\(.*[{:]$/.test(skeleton)) ||
    (CHINESE_SENTENCE.test(skeleton) && !/^(\S+ ){0,2}\S+ = [^。]*$/.test(skeleton))
  );
}

export function hasCodePunctuation(skeleton: string): boolean {
  return PUNCTUATION.test(skeleton);
}

/** `before` is the last line of code, which this one may continue. */
export function isProse(skeleton: string, before: string): boolean {
  if (skeleton.startsWith("#")) return HEADING.test(skeleton) && !DIRECTIVE.test(skeleton);
  if (isSentence(skeleton) || /^https?:\/\/\S+$/.test(skeleton)) return true;
  if (skeleton === "" || skeleton.startsWith('""')) return false;
  if (KEYWORD.test(skeleton)) return false;
  if (/^[A-Z][a-z]*( [\w-]+)* \([\w ,.+#-]*\)[:.]$|^\*\*.*\*\*:?$/.test(skeleton)) return true;
  if (hasCodePunctuation(skeleton))
    return /^(\w+,? ){3}.*,$|^[A-Z][a-z]+( [a-z]+)*,$/.test(skeleton) && !/[{,]$/.test(before);
  if (/([{[(,|&+=\\]|\bmatch .*:)$/.test(before)) return false;
  // An annotated field, a label of a `match`, or a part of a message to an Objective-C object.
  return !/^[a-z_][\w.]*: ?[\w.[\]"]+$|^(\d+|_|\w+\.[A-Z_]+):$/.test(skeleton);
}
