// What a row's author would call it, and what could stand before that name if others share it.
import { stemOf } from "../../text/path.js";
import { append } from "../evaluator/code-index.js";
import { type Framework, isGenericObject, plainName } from "../evaluator/conventions.js";
import { boolean, hasForm, NIL, type Obj, sameValue } from "../evaluator/values.js";
import type { Collider } from "../physics/collider.js";
import { classOf, cluesOf, fileStem, framesOf, meaningful, ownersOf, tidy } from "./clues.js";
import { keyOfPlace, type Row } from "./rows.js";

export interface Naming {
  short: string;
  /** The best first: `Goomba` in `Goomba/head`. */
  owners: string[];
  /** Set if the game keeps it in a field of a class, where each method that fills it makes the same thing. */
  home?: string | undefined;
  /** The class of its carrier, if it is named after a variable that holds that. */
  className?: string | undefined;
}

/** Classes that make or hold bodies of many kinds. */
const STAGE = /Scene|Layer|Level|Screen|Game|World|Factory|Creator|Builder|Loader|Manager|Parser/;
/** Words that say where a body is made, and not what it is. */
const VAGUE = /^(level|map|world|scene|game|stage|objects|entities|all|body)\d*$/i;
const ENTRY_FILE = /^(main|index|app|script|sketch|snippet|physics|bodies|utils?)$/i;
/** Fields that only refer to an object. */
const REFERENCE = /delegate$|^(owner|parent|targets?|listener|observer|current\w*)$/i;

export const withoutCounter = (name: string): string =>
  name.replace(/(?<=[^\d/])([ _-]?\d+( \(\d+\))*|( \(\d+\))+)(?=\/|$)/g, "");

const wordsOf = (name: string) =>
  (name.match(/\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{Lo}]+/gu) ?? []).map((word) =>
    word.toLowerCase(),
  );

/** `ground` for `GROUND_BIT`, `kGround` and `groundCategory`. */
function nounOfConstant(constant: string): string {
  const isFiller =
    /^(k|e|bits?|mask|bitmask|category|cat|layer|flag|physics|collision|group|type)$/;
  return wordsOf(constant)
    .filter((word) => !isFiller.test(word))
    .join("_");
}

/** The object of one of the game's classes that carries or holds the body. */
function entityOf({ node, handle }: Collider, framework: Framework): Obj | undefined {
  return [node, handle, ...ownersOf(node, framework), ...ownersOf(handle, framework)].find(
    (object) => classOf(object, framework) && !STAGE.test(object?.path ?? ""),
  );
}

/** `enemy` for a Frog and `spriteBullet` for a Bullet say no more than the class does. */
function saysNoMore(variable: string, entity: Obj, framework: Framework): boolean {
  const [own = "", ...bases] = entity
    .lineage()
    .filter(({ form }) => form !== "unknown")
    .map(({ path }) => path);
  const words = wordsOf(variable).filter((word) => !isGenericObject(word, framework));
  if (variable.toLowerCase() === own.toLowerCase()) return false;
  return [own, ...bases].some((name) => words.join("") === wordsOf(name).join(""));
}

function bestOf(
  body: Collider,
  framework: Framework,
): { name: string | undefined; isVague: boolean } {
  const { own, suggested } = cluesOf(body, framework);
  const entity = entityOf(body, framework);
  // `world.delegate = self` does not name the scene.
  const isLent = (clue: string) =>
    clue === body.node?.variable &&
    body.node.form === "instance" &&
    hasForm(body.node.holder, "unknown", "foreign");
  const name = [...own, ...suggested].find((clue) => !REFERENCE.test(clue) && !isLent(clue));
  const variable = meaningful(entity?.variable, framework);
  if (entity && name && name === variable && saysNoMore(name, entity, framework))
    return { name: classOf(entity, framework), isVague: false };
  if (!name) return { name, isVague: true };
  const isGuess = !own.includes(name) && name !== classOf(body.node, framework);
  return {
    name,
    isVague: isGuess && (VAGUE.test(name) || STAGE.test(name) || isGenericObject(name, framework)),
  };
}

/** The classes, functions and file around the code that makes a body. */
function surroundingsOf(collider: Collider, framework: Framework): (string | undefined)[] {
  const frames = framesOf(collider).slice(0, 4);
  return [
    classOf(entityOf(collider, framework), framework),
    ...frames.map(({ self }) => (self?.kind === "object" ? classOf(self, framework) : undefined)),
    stemOf(collider.at.path),
    ...frames.map(({ func }) => (/^\w/.test(func.name) ? func.name : undefined)),
  ];
}

function inCode(
  { collider, clues }: Row,
  category: string | undefined,
  framework: Framework,
): Naming {
  const body = collider.whole ?? collider;
  const owners = surroundingsOf(body, framework);
  const named = (short: string, ...first: string[]) => ({
    short,
    owners: [...first, ...owners].filter((owner): owner is string => !!owner),
  });
  if (collider.isQuery) {
    const variables = [collider.relatives[0], collider.handle].map((object) => object?.variable);
    const [frame] = framesOf(collider);
    const caller =
      frame &&
      /^(?:cast_?(?=.))?(\w+)$/
        .exec(frame.func.name)?.[1]
        ?.replace(/^[A-Z]/, (letter) => letter.toLowerCase());
    return named(plainName(variables.find(Boolean) ?? caller ?? "query"));
  }
  const best = bestOf(body, framework);
  const [clue] = [...clues.own, ...clues.suggested];
  const [inherited] = Object.values(cluesOf(body, framework)).flat();
  const hasOwnName = body !== collider && clue && clue !== inherited;
  // A module such as `player.lua` may call its one thing no more than `body`.
  const stem = meaningful(stemOf(body.at.path), framework);
  const module = stem && !VAGUE.test(stem) && !STAGE.test(stem) && !ENTRY_FILE.test(stem) && stem;
  const isGeneric = !best.name || isGenericObject(best.name, framework);
  const name = (best.isVague && category) || (isGeneric && module) || best.name || "body";
  const entity = entityOf(body, framework);
  const isKept = entity && (body.node === entity || body.handle.holder === entity);
  const home = isKept ? `${entity.path}.${body.handle.variable}` : undefined;
  if (hasOwnName) return { ...named(clue, name), home };
  // A further part without a name is called after what sets it apart from the first.
  const differs = (field: string) => {
    const [own, first] = [collider, body.parts[0]].map((part) => part?.slots.get(field)?.value);
    return collider.isFurtherPart && own && first && !sameValue(own, first);
  };
  const isSensor = sameValue(collider.slot("sensor").value ?? NIL, boolean(true));
  const part = (differs("category") && category) || (differs("sensor") && isSensor && "sensor");
  if (part && part !== name) return { ...named(`${name}/${part}`), home };
  const isVariable = name === meaningful(entity?.variable, framework);
  return { ...named(name), home, className: isVariable ? classOf(entity, framework) : undefined };
}

/** A variable that holds objects of several classes names none of them. */
function preferClasses(namings: Naming[]): void {
  const byName = new Map<string, Naming[]>();
  for (const naming of namings) if (naming.className) append(byName, naming.short, naming);
  for (const rivals of byName.values()) {
    if (new Set(rivals.map(({ className }) => className)).size === 1) continue;
    for (const naming of rivals) naming.short = naming.className ?? naming.short;
  }
}

/** Calls of one factory are different kinds if each passes a word, or sets a label, of its own. */
function tellCallsApart(namings: Map<Row, Naming>): void {
  const calls = new Map<string, Row[]>();
  for (const [row, { short }] of namings)
    if (!row.declaration && !row.collider.isFurtherPart)
      append(calls, `${keyOfPlace(row.at)} ${short}`, row);
  const wordAt = (depth: number) => (row: Row) =>
    fileStem(framesOf(row.collider.whole ?? row.collider)[depth]?.word);
  const makers = new Map<string | undefined, Set<Row[]>>();
  const ways = [({ clues }: Row) => clues.own[1], wordAt(0), wordAt(1), wordAt(2)];
  for (const rows of calls.values())
    for (const word of ways.flatMap((way) => rows.map(way)))
      makers.set(word, (makers.get(word) ?? new Set()).add(rows));
  for (const rows of calls.values()) {
    const words = ways
      .map((way) => rows.map(way))
      .find((words, way) => {
        const count = new Set(words).size;
        const differ = count > 1 && (way > 0 || count === rows.length);
        return differ && words.every((word) => word && makers.get(word)?.size === 1);
      });
    words?.forEach((word, i) => {
      const naming = namings.get(rows[i] as Row) as Naming;
      Object.assign(naming, { short: word, owners: [naming.short, ...naming.owners] });
    });
  }
}

/** `categories` has the names of the bits, after which a body is called if nothing else names it. */
export function namingsOf(
  rows: Row[],
  categories: (string | null)[],
  defaultCategory: unknown,
  framework: Framework,
): Map<Row, Naming> {
  const categoryOf = ({ findings }: Row) => {
    const read = findings.find(({ field }) => field === "category")?.reading;
    return read && ("value" in read ? read.value : Number.NaN);
  };
  // A body that is left at the default is not the player just because the player's bit is the same.
  const isDefaultFree = rows.every((row) => categoryOf(row) !== defaultCategory);
  const namings = new Map(
    rows.map((row): [Row, Naming] => {
      const { declaration, clues } = row;
      if (declaration) {
        const makers = row.collider.isCopy
          ? framesOf(row.collider).map(({ at }) => stemOf(at.path))
          : [];
        // A variable that holds one component of a node, such as `collider`, does not name the node.
        const short = row.collider.node ? declaration.name : (clues.own[0] ?? "");
        return [
          row,
          { short, owners: [...makers.slice(0, 1), ...declaration.owners, ...makers.slice(1)] },
        ];
      }
      const mask = categoryOf(row) ?? (isDefaultFree ? defaultCategory : 0);
      const constant = categories[Math.log2(Number(mask))];
      return [row, inCode(row, constant ? nounOfConstant(constant) : undefined, framework)];
    }),
  );
  preferClasses([...namings.values()]);
  tellCallsApart(namings);
  for (const [row, naming] of namings) {
    const short = tidy(naming.short);
    const owners = [...naming.owners, row.at.path.replace(/\.\w+$/, "")].map(tidy);
    const isOwner = (owner: string) => row.declaration || owner !== short;
    namings.set(row, { ...naming, short, owners: [...new Set(owners)].filter(isOwner) });
  }
  return namings;
}
