// Merges rows into kinds, and gives each kind a name that no other has.
import { append } from "../evaluator/code-index.js";
import { limits } from "../limits.js";
import { notice } from "../physics/notices.js";
import type { Physics } from "../physics/physics.js";
import { categoriesOf } from "./categories.js";
import { tidy } from "./clues.js";
import { type Naming, namingsOf, withoutCounter } from "./names.js";
import { releasedNames } from "./released-names.js";
import { findRows, keyOfPlace, type Row, setsApart, valuesOf } from "./rows.js";

/** One entry of the scene. */
export interface Kind {
  name: string;
  isQuery: boolean;
  /** All have the same values. The first is the one that is shown. */
  rows: [Row, ...Row[]];
  /** The other names that mean this kind and no other, each with the row that has it. */
  aliases: Map<string, Row>;
  /** The queries that it stands for, if the scene has no room for each. */
  members?: Kind[];
}

export interface Kinds {
  kinds: Kind[];
  /** The names of the bits. */
  categories: (string | null)[];
}

type Group = Kind["rows"];
type NamingOf = (row: Row) => Naming;

const depthOf = ({ declaration }: Row) => declaration?.depth ?? 0;
const formsOf = ({ short, owners }: Naming) => [
  short,
  ...owners.map((owner) => `${owner}/${short}`),
];

function placeOf({ declaration, findings, at }: Row): string {
  if (!declaration) return keyOfPlace(at);
  // Two files that override a prefab in the same way have each made a kind of their own.
  const paths = findings.filter(setsApart).map(({ at }) => at.path);
  return [declaration.place, ...new Set(paths)].join();
}

function merged(rows: Row[], namingOf: NamingOf): Group[] {
  const groups = new Map<string, Group>();
  const all: Group[] = [];
  for (const row of rows) {
    const { short, home } = namingOf(row);
    const { isQuery, variant } = row.collider;
    const state = `${isQuery} ${variant} ${valuesOf(row)}`;
    const name = withoutCounter(short).toLowerCase();
    // Subclasses share the lines of their base, and are different kinds all the same.
    const keys = [
      `${placeOf(row)} ${home} ${name} ${state}`,
      ...(home ? [`${home} ${short} ${state}`] : []),
    ];
    const known = keys.map((key) => groups.get(key)).find(Boolean);
    const group: Group = known ?? [row];
    if (known) known.push(row);
    else all.push(group);
    for (const key of keys) groups.set(key, group);
  }
  return all.map((group) => group.sort((a, b) => depthOf(a) - depthOf(b)));
}

/** `Wall` for `Wall1` and `Wall2`. A factory's product is not named after just one of its callers. */
function namingOfGroup(group: Group, namingOf: NamingOf): Naming {
  const [first] = group;
  const { short, owners } = namingOf(first);
  const peers = group.filter((row) => depthOf(row) === depthOf(first)).map(namingOf);
  return {
    short: peers.every((peer) => peer.short === short) ? short : withoutCounter(short),
    owners: owners.filter(
      (owner) => first.declaration || peers.every((peer) => peer.owners.includes(owner)),
    ),
  };
}

/** Who has a right to each name. A prefab comes before the instances that change it. */
function claimsOn(groups: Group[], formsOfGroup: (group: Group) => string[]): Map<string, Group[]> {
  const claims = new Map<string, Group[]>();
  for (const group of groups)
    for (const form of new Set(formsOfGroup(group))) append(claims, form, group);
  for (const [form, rivals] of claims) {
    const [first, second] = rivals.toSorted(([a], [b]) => depthOf(a) - depthOf(b)) as [
      Group,
      Group?,
    ];
    const { template } = first[0].declaration ?? {};
    const isOriginal =
      template &&
      second &&
      depthOf(first[0]) < depthOf(second[0]) &&
      (depthOf(first[0]) === 0 || form.includes("/")) &&
      rivals.every(([{ declaration }]) => declaration?.template === template);
    if (isOriginal) claims.set(form, [first]);
  }
  return claims;
}

/** The shortest form that the fewest others share, and a counter where even that is shared. */
function uniqueNames(groups: Group[], namingOf: NamingOf): Map<Group, string> {
  const forms = new Map(groups.map((group) => [group, formsOf(namingOfGroup(group, namingOf))]));
  const claims = claimsOn(groups, (group) => forms.get(group) ?? []);
  const counters = new Map<string, number>();
  return new Map(
    groups.map((group) => {
      const rivals = (form: string) => claims.get(form)?.length ?? 0;
      const [best = tidy(`${namingOf(group[0]).short}_1`)] = (forms.get(group) ?? [])
        .filter((form) => claims.get(form)?.includes(group))
        .sort((a, b) => rivals(a) - rivals(b));
      let count = (counters.get(best) ?? 0) + 1;
      while (count > 1 && claims.has(`${best}_${count}`)) count++;
      counters.set(best, count);
      return [group, count > 1 ? `${best}_${count}` : best];
    }),
  );
}

/** Every form of every row, unless it could mean several kinds. Then the released names that are free. */
function addAliases(kinds: Kind[], namingOf: NamingOf, released: Map<Row, string>): void {
  const meanings = new Map<string, Map<Kind, Row>>();
  for (const kind of kinds) {
    const own = formsOf(namingOfGroup(kind.rows, namingOf));
    const uses = [
      ...own.map((form) => [form, kind.rows[0]] as const),
      ...kind.rows.flatMap((row) => formsOf(namingOf(row)).map((form) => [form, row] as const)),
    ];
    for (const [form, row] of uses) {
      const rows = meanings.get(form) ?? new Map<Kind, Row>();
      if (!rows.has(kind)) meanings.set(form, rows.set(kind, row));
    }
  }
  const names = new Set(kinds.map(({ name }) => name));
  for (const [form, rows] of meanings)
    for (const [kind, row] of rows.size === 1 && !names.has(form) ? rows : [])
      kind.aliases.set(form, row);
  for (const kind of kinds) {
    for (const row of kind.rows) {
      const name = released.get(row);
      // A short name that several kinds now share must not settle on one of them unseen.
      const isFree =
        name && (!meanings.has(name) || (name.includes("/") && meanings.get(name)?.size !== 1));
      if (isFree && !names.has(name)) kind.aliases.set(name, row);
    }
  }
}

/** Queries in code that set no field differ only in name, so those past the limit can share an entry. */
function withPlainQueriesJoined(queries: Kind[], names: Set<string>, physics: Physics): Kind[] {
  const isPlain = ({ rows: [{ findings, declaration, collider }] }: Kind) =>
    findings.length === 0 && !declaration && !collider.variant;
  const excess = queries.length - limits.queries;
  const members = excess > 0 ? queries.filter(isPlain).slice(-excess - 1) : [];
  const [first, second] = members;
  if (!first || !second) return queries;
  let name = "otherQueries";
  while (names.has(name)) name += "_";
  const rows = members.flatMap(({ rows }) => rows) as Group;
  const aliases = new Map(
    members.flatMap((kind) => [[kind.name, kind.rows[0]] as const, ...kind.aliases]),
  );
  physics.notices.push(
    notice("queries-joined", { at: first.rows[0].at, subject: String(members.length) }),
  );
  return [
    ...queries.filter((kind) => !members.includes(kind)),
    { name, isQuery: true, rows, aliases, members },
  ];
}

/** One kind of each set of values comes before a second of any. */
function withinLimit(
  kinds: Kind[],
  limit: number,
  code: "too-many-bodies" | "too-many-queries",
  physics: Physics,
): Kind[] {
  const seen = new Set<string>();
  const firsts = kinds.filter(
    ({ rows: [row] }) => !seen.has(valuesOf(row)) && seen.add(valuesOf(row)),
  );
  const chosen = new Set([...new Set([...firsts, ...kinds])].slice(0, limit));
  const lost = kinds.find((kind) => !chosen.has(kind));
  if (lost)
    physics.notices.push(
      notice(code, { at: lost.rows[0].at, subject: String(kinds.length - limit) }),
    );
  return kinds.filter((kind) => chosen.has(kind));
}

/** Call it once for an evaluation. `layers` has the names that the editor gives to the bits. */
export function findKinds(physics: Physics, layers: Map<number, string>): Kinds {
  const { framework, defaults } = physics.reader;
  const rows = findRows(physics);
  const categories = categoriesOf(rows, layers, physics);
  const namings = namingsOf(rows, categories, defaults.category, framework);
  const namingOf = (row: Row) => namings.get(row) as Naming;
  const kinds = [...uniqueNames(merged(rows, namingOf), namingOf)].map(
    ([rows, name]): Kind => ({ name, isQuery: rows[0].collider.isQuery, rows, aliases: new Map() }),
  );
  addAliases(kinds, namingOf, releasedNames(rows, !!physics.project));
  const [bodies, queries] = [false, true].map((wanted) =>
    kinds.filter(({ isQuery }) => isQuery === wanted),
  ) as [Kind[], Kind[]];
  const names = new Set(kinds.flatMap(({ name, aliases }) => [name, ...aliases.keys()]));
  const joined = withPlainQueriesJoined(queries, names, physics);
  return {
    kinds: [
      ...withinLimit(bodies, limits.bodies, "too-many-bodies", physics),
      ...withinLimit(joined, limits.queries, "too-many-queries", physics),
    ],
    categories,
  };
}
