/** A field's value for people: a mask in hex, and anything else as it is. */
export function spell(field: string, value: unknown): string {
  const isMask = typeof value === "number" && field !== "group" && field !== "priority";
  return isMask ? `0x${value.toString(16).toUpperCase().padStart(2, "0")}` : String(value);
}
