// The names that the first release gave to rows, such as `head_2`. Wishes files still use them.
import { fileStem, framesOf, tidy } from "./clues.js";
import { type Row, valuesOf } from "./rows.js";

/** Beyond this many rows, it left out a project's nodes that had the name and values of another. */
const FEW_ROWS = 60;
const FIELDS = /^(category|collision|contact|group|sensor|events|type)$/;

function listed(rows: Row[], hasProject: boolean): Row[] {
  if (rows.length <= FEW_ROWS || !hasProject) return rows;
  const seen = new Set<string>();
  return rows.filter(({ clues: { own, suggested }, findings }) => {
    const values = valuesOf({ findings: findings.filter(({ field }) => FIELDS.test(field)) });
    const key = `${(own[0] ?? suggested[0] ?? "").replace(/[\d_]+$/, "")} ${values}`;
    return !seen.has(key) && seen.add(key);
  });
}

function optionsOf({ collider, clues: { own, suggested } }: Row): string[] {
  const words = framesOf(collider.whole ?? collider)
    .slice(0, 3)
    .flatMap(({ word }) => fileStem(word) ?? []);
  const [best = "body"] = [...own, ...suggested];
  return [...new Set([best, ...own, ...(collider.isFurtherPart ? [] : words)].map(tidy))];
}

export function releasedNames(all: Row[], hasProject: boolean): Map<Row, string> {
  const rows = listed(
    all.filter(({ collider }) => !collider.isQuery),
    hasProject,
  );
  const options = rows.map(optionsOf);
  const tally = (names: string[]) => {
    const counts = new Map<string, number>();
    for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
    return counts;
  };
  const [uses, firsts] = [tally(options.flat()), tally(options.map(([best = ""]) => best))];
  const taken = new Set<string>();
  const counters = new Map<string, number>();
  return new Map(
    rows.map((row, i) => {
      const [best = "body", ...others] = options[i] ?? [];
      const keepsBest = firsts.get(best) === 1 || (!taken.has(best) && row.declaration);
      const base = keepsBest ? best : (others.find((other) => uses.get(other) === 1) ?? best);
      let name = base;
      while (taken.has(name) || (name !== base && uses.has(name))) {
        counters.set(base, (counters.get(base) ?? 1) + 1);
        name = `${base}_${counters.get(base)}`;
      }
      taken.add(name);
      return [row, name];
    }),
  );
}
