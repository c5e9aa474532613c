// Timing, and the tables that the benchmarks print.

/**
 * The milliseconds that `work` takes. Elapsed time would count other programs, and processor time
 * would count the JavaScript engine's background threads, so this is the lesser of the two.
 */
export function timed(work) {
  const [startTime, startUsage] = [performance.now(), process.cpuUsage()];
  work();
  const { user, system } = process.cpuUsage(startUsage);
  return Math.min(performance.now() - startTime, (user + system) / 1000);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function printTable(title, header, rows) {
  const line = (cells) => `| ${cells.join(" | ")} |`;
  const rule = header.map((_, column) => (column === 0 ? "---" : "--:"));
  console.log([`### ${title}`, "", line(header), line(rule), ...rows.map(line), ""].join("\n"));
}
