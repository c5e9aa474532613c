// What `why` says of a script that would do what is wished, if it were on an object.

import { soleBit } from "../../evaluator/numbers.js";
import type { Obj } from "../../evaluator/values.js";
import type { Match } from "../../physics/game-text.js";
import { causesFrom, type Game, type Question, type WiringCause } from "../../physics/wiring.js";
import type { Place } from "../../types.js";
import type { UnityProject } from "./project.js";
import { QUERY_WORDS } from "./queries.js";

const cause = causesFrom({
  "script-unused": [
    "explains",
    "{0} has {1}, but is on no object of any scene or prefab, and no code adds it, so it never runs.",
    "{0} 里有 {1}，但它没有挂在任何场景或预制体的对象上，也没有代码添加它，所以不会运行。",
  ],
});

const projectOf = ({ physics }: Game) => physics.project as UnityProject;

const unusedAt = (klass: Obj, at: Place, what: string) =>
  cause("script-unused", at, { words: [klass.path, what] });

/** Each match in the files of the scripts that are on no object. */
function searchUnused(pattern: RegExp, game: Game): [Obj, Match][] {
  return projectOf(game).unusedScripts.flatMap((klass) =>
    (klass.parts ?? []).flatMap(({ scope }) =>
      game.text
        .search(pattern, { path: scope.unit.path })
        .map((match): [Obj, Match] => [klass, match]),
    ),
  );
}

const plain = (name: string) => name.toLowerCase().replace(/^.*\/|[^\p{L}]/gu, "");

/** Whether a script is named after one of the two, or has the name or tag of one in a string. */
function isAbout(klass: Obj, path: string, { a, b }: Question, game: Game): boolean {
  const strings = game.text
    .search(/"([^"\n]+)"/, { path })
    .map(({ groups }) => plain(groups[1] ?? ""));
  return [a, b].some(({ name, collider }) => {
    const tag = projectOf(game).nodeOf(collider.handle)?.saved?.values.get("m_TagString")?.text;
    const words = [name, tag ?? ""].map(plain).filter(Boolean);
    return words.some((word) => plain(klass.path).includes(word) || strings.includes(word));
  });
}

/** The scripts with the callback that the pair lacks. Those that seem meant for it are `likely`. */
export function unusedListeners(kind: string, question: Question, game: Game) {
  const found = searchUnused(new RegExp(`\\bOn${kind}(?:Enter|Stay|Exit)2D\\b`), game);
  const isLikely = ([klass, { at }]: [Obj, Match]) => isAbout(klass, at.path, question, game);
  const first = (matches: [Obj, Match][]): WiringCause[] =>
    matches.slice(0, 1).map(([klass, { at, groups }]) => ({
      ...unusedAt(klass, at, groups[0]),
      effect: "prevents",
    }));
  const likely = first(found.filter(isLikely));
  return { likely, others: likely.length > 0 ? [] : first(found) };
}

/** Calls that would part the two, or bring their layers together. */
export function unusedIgnores(question: Question, game: Game): WiringCause[] {
  const { physics } = game;
  const { a, b, wanted } = question;
  const layers = [a, b].map(({ collider }) => {
    const category = physics.initial(collider, "category");
    return category.kind === "number" ? soleBit(category) : undefined;
  });
  const layerIn = (argument: string, path: string) => {
    const name = /"(.*)"/.exec(argument)?.[1];
    return name ? projectOf(game).indexOfLayer(name, path) : Number(argument);
  };
  const calls = searchUnused(/\b(Ignore(Layer)?Collision)\s*\(([^;]*)\)\s*;/, game);
  return calls.flatMap(([klass, { at, groups }]) => {
    const [, name = "", isOfLayers, list = ""] = groups;
    const [first = "", second = "", third = "true"] = list.split(",").map((each) => each.trim());
    const named = isOfLayers ? [first, second].map((each) => layerIn(each, at.path)) : [];
    const fits =
      named.length > 0 && named.every(Number.isInteger)
        ? String(named.sort()) === String(layers.toSorted())
        : isAbout(klass, at.path, question, game);
    return fits && third !== String(wanted) ? unusedAt(klass, at, name) : [];
  });
}

/** The queries of those scripts, by the names that they would have had. */
export function unusedQueries(game: Game): { names: string[]; cause: WiringCause }[] {
  const pattern = new RegExp(`(?:(\\w+)\\s*=\\s*)?[\\w.]*\\.(${QUERY_WORDS})\\s*\\(`);
  return searchUnused(pattern, game).map(([klass, { at, groups }]) => {
    const method = klass.parts
      ?.flatMap(({ type }) => type.members)
      .findLast((member) => member.kind === "func" && member.func.line <= at.line);
    const names = [groups[1], method?.kind === "func" && method.func.name].flatMap((name) =>
      name ? [name, `${klass.path}/${name}`] : [],
    );
    return { names, cause: unusedAt(klass, at, groups[2] ?? "") };
  });
}
