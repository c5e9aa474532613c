import {
  besideCreation,
  commonCause,
  lookAlikes,
  noListener,
  wantsToHear,
} from "../../physics/checks.js";
import { exclusionCauses } from "../../physics/exclusions.js";
import type { Game, Party, Question, Wiring, WiringCause } from "../../physics/wiring.js";
import { listCauses } from "./queries.js";

const EVENT = /\bEvents\.on\(\s*([^,]+?)\s*,\s*["'`]([^"'`]*colli[^"'`]*)["'`]/i;
const POLLS =
  /\b(Collision|SAT)\.collides\b|\bDetector\.collisions\b|\bpairs\.(list|collision\w+)\b|\b(setOnCollide\w*|onCollide\w*|matterCollision|matter\.overlap)\b/;
/** Phaser's world emits its own, in lower case. */
const PHASER_EVENT =
  /(?<!Events)\.(?:on|once)\(\s*(?:["'`](collision(?:start|active|end)|collide\w*)["'`]|[\w.]*\bCOLLISION_\w+)/i;

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { text } = game;
  if (text.has(POLLS)) return [];
  const wrong = (
    at: WiringCause["at"],
    span: NonNullable<WiringCause["span"]>,
    written: string,
    right: string,
  ) =>
    commonCause("wrong-listener", at, { words: [written, right], edits: [{ span, text: right }] });
  const faults = [
    ...text.search(EVENT).map(({ at, span, groups: [, source = "", name = ""] }) => {
      if (!/\bcollision(Start|Active|End)\b/.test(name))
        return wrong(at, span(2), name, "collisionStart");
      const isBodyOrWorld =
        /(^|\.)(world|render|runner)$/.test(source) ||
        [question.a, question.b].some(({ collider }) => collider.handle.variable === source);
      return isBodyOrWorld
        ? wrong(at, span(1), source, source.endsWith(".world") ? source.slice(0, -6) : "engine")
        : undefined;
    }),
    ...text
      .search(PHASER_EVENT)
      .map(({ at, span, groups: [, name] }) =>
        name && /^collision[A-Z]/.test(name)
          ? wrong(at, span(1), name, name.toLowerCase())
          : undefined,
      ),
  ];
  if (faults.length === 0)
    return [
      noListener(
        question,
        game,
        'a listener for "collisionStart"',
        /\bEngine\.create\b|\bnew\s+Phaser\.Game\b/,
      ),
    ];
  return faults.every(Boolean) ? (faults.slice(0, 1) as WiringCause[]) : [];
}

/** A body whose variable is never passed to anything, in a file that adds others to the world. */
function notAdded({ name, collider: { at, handle } }: Party, { text }: Game): WiringCause[] {
  const variable = /^(?:const|let|var)\s+(\w+)\s*=\s*(?:Matter\.)?Bodies\./.exec(
    text.codeAt(at),
  )?.[1];
  const add = text
    .search(/\b(?:Composite|World)\.add\w*\(\s*[^,]+,\s*(\[?)/, { path: at.path })
    .at(-1);
  if (!variable || variable !== handle.variable || !add) return [];
  const uses = text.search(
    new RegExp(`(?<![.\\w])(?<!Body\\.\\w+\\(\\s*|[=!]=\\s*)${variable}\\b(?!\\s*(\\.|[=!]?=))`),
    { path: at.path },
  );
  if (uses.length > 0) return [];
  const bracket = add.span(1);
  const edits =
    add.groups[1] && add.at.line > at.line
      ? [{ span: { ...bracket, start: bracket.end }, text: `${variable}, ` }]
      : [];
  return [commonCause("not-added", at, { words: [name, "Composite.add"], edits })];
}

const LOOK_ALIKES = [
  [
    /[{,.]\s*((?!collisionFilter\b)(?:[cC]ollisions?_?[fF]ilters?|filter))\s*[:.=]/,
    "collisionFilter",
  ],
  [/collisionFilter(?:\s*[:=]\s*\{[^}]*?|\.)\b(categories|categoryBits|layer)\b/, "category"],
  [/collisionFilter(?:\s*[:=]\s*\{[^}]*?|\.)\b(masks|maskBits|collidesWith)\b/, "mask"],
  [/collisionFilter(?:\s*[:=]\s*\{[^}]*?|\.)\b(groups|groupIndex)\b/, "group"],
  [/[{,.]\s*(sensor|isTrigger)\s*[:=]\s*true/, "isSensor"],
] as const;

const PATHS: Record<string, string | undefined> = {
  category: "collisionFilter.category",
  collision: "collisionFilter.mask",
  group: "collisionFilter.group",
  sensor: "isSensor",
};
const SETTERS: Record<string, string | undefined> = {
  category: "setCollisionCategory",
  collision: "setCollidesWith",
  group: "setCollisionGroup",
  sensor: "setSensor",
};

export const wiring: Wiring = {
  check: (question, game) => [
    ...(question.wanted && question.about !== "hits"
      ? [...new Set([question.a.name, question.b.name])].flatMap((name) =>
          notAdded(name === question.a.name ? question.a : question.b, game),
        )
      : []),
    ...(question.about === "hits" ? listCauses(question, game) : exclusionCauses(question)),
    ...(wantsToHear(question) ? listenerCauses(question, game) : []),
    ...lookAlikes(question, game, LOOK_ALIKES),
  ],
  spell(change, game) {
    const { field, written } = change;
    const [path, setter] = [PATHS[field], SETTERS[field]];
    return besideCreation(change, game, "after", [
      [
        /^(?:(?:const|let|var)\s+)?([\w.]+)\s*=\s*[\w.]*matter\.add\.(?:image|sprite|gameObject)\(/,
        ([object]) => setter && `${object}.${setter}(${written})`,
      ],
      [
        /^(?:(?:const|let|var)\s+)?([\w.]+)\s*=[\s\S]*[^,]$/,
        ([body]) => path && `${body}.${path} = ${written}`,
      ],
    ]);
  },
};
