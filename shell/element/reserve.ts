export function estimateHeight(..._: unknown[]): number {
  return 0;
}
