export type Language = "en" | "zh-CN";

/** A sentence in each language. Those that state a rule live in the core, not here. */
export type Phrase = readonly [english: string, chinese: string];

/** The language that a tag or locale such as `zh-Hans` or `zh_CN.UTF-8` asks for, if we speak it. */
export function findLanguage(tag: string): Language | undefined {
  const primary = tag.toLowerCase().split(/[-_.]/)[0];
  if (primary === "zh") return "zh-CN";
  return primary === "en" ? "en" : undefined;
}

export function say(language: Language, [english, chinese]: Phrase): string {
  return language === "zh-CN" ? chinese : english;
}
