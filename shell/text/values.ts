/** A field's value for people: a mask in hex, and anything else as it is. */
export function spell(field: string, value: unknown): string {
  const isMask = typeof value === "number" && field !== "group" && field !== "priority";
  return isMask ? `0x${value.toString(16).toUpperCase().padStart(2, "0")}` : String(value);
}

/** The names of a mask's bits, if it has some and each has one. */
export function namesOfBits(
  categories: readonly (string | null | undefined)[] | undefined,
  field: string,
  value: unknown,
): string[] | undefined {
  if (!value || !spell(field, value).startsWith("0x")) return undefined;
  const names = bitsOf(Number(value)).map((bit) => categories?.[bit]);
  return names.every(Boolean) ? (names as string[]) : undefined;
}

/** The indices of the bits that are set. */
export const bitsOf = (mask: number): number[] =>
  Array.from({ length: 32 }, (_, bit) => bit).filter((bit) => (mask >>> bit) & 1);
