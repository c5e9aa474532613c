import { isPrimitive } from "../../evaluator/values.js";
import { besideCreation, commonCause } from "../../physics/checks.js";
import type { Collider } from "../../physics/collider.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { idleCause } from "./activity.js";
import { outcomesOf, type Route, routesBetween } from "./pairs.js";
import { arcadeOf, type Registration } from "./state.js";

const cause = causesFrom({
  "no-collider": [
    "prevents",
    "No collider or overlap is given {a} and {b}, so Arcade never tests the pair.",
    "没有任何 collider 或 overlap 指定 {a} 和 {b}，所以 Arcade 从不检测这一对。",
  ],
  "only-overlap": [
    "prevents",
    "{a} and {b} are only given to overlap, which never separates them. It takes collider.",
    "{a} 和 {b} 只交给了 overlap，它不会分开两者。应使用 collider。",
  ],
  "no-callback": [
    "prevents",
    "This is given no callback, so the game does not hear of {a} and {b}.",
    "这里没有传入回调，所以游戏收不到 {a} 和 {b} 的通知。",
  ],
  "callback-undefined": [
    "prevents",
    "The game defines no {0}, so this is given no callback for {a} and {b}.",
    "游戏没有定义 {0}，所以这里没有收到用于 {a} 和 {b} 的回调。",
  ],
  "emitter-unknown": [
    "may-prevent",
    "This is given no callback, and it cannot be told whether {a} or {b} has {0} set.",
    "这里没有传入回调，也无法确定 {a} 或 {b} 是否设置了 {0}。",
  ],
  "no-solid-tiles": [
    "prevents",
    "No tile of {0} is solid. It needs setCollision, setCollisionByProperty or the like.",
    "{0} 没有任何实心图块。它需要 setCollision、setCollisionByProperty 之类的调用。",
  ],
  "group-mask": [
    "prevents",
    "A group has a category and a mask of its own, which Arcade tests first. Here they keep {a} and {b} apart.",
    "组有自己的类别和掩码，Arcade 会先检查它们。这里它们隔开了 {a} 和 {b}。",
  ],
  "group-mask-version": [
    "may-prevent",
    "Up to Phaser 3.80 a group's own mask starts as 1, which keeps {a} and {b} apart. From 3.85 it lists every category.",
    "在 Phaser 3.80 及以前，组自己的掩码初始为 1，会隔开 {a} 和 {b}。从 3.85 起它包含所有类别。",
  ],
  "pair-unknown": [
    "may-prevent",
    "It cannot be told whether this is given {a} and {b}.",
    "无法确定这里是否传入了 {a} 和 {b}。",
  ],
});

/** Gives each group the filter of the member that is asked about. */
function groupEdits({ tests, registration }: Route, bodies: Collider[], { physics, text }: Game) {
  const statements = [...new Set(tests.map(({ group }) => group))].flatMap(
    ({ handle, members }) => {
      const member = bodies.find((body) =>
        [...members].some((each) => physics.colliderOf(each) === body),
      );
      const name = text
        .codeAt(registration.at)
        .match(/[\w.]+/g)
        ?.find((word) => word.split(".").at(-1) === handle.variable);
      return Object.entries({
        category: "setCollisionCategory",
        collision: "setCollidesWith",
      }).flatMap(([field, setter]) => {
        const at = member?.places.get(field);
        const value = member && physics.initial(member, field);
        const written =
          at?.path === registration.at.path
            ? new RegExp(`${setter}\\((.*?)\\)[;.\\s]`).exec(`${text.codeAt(at)} `)?.[1]
            : undefined;
        return name && value && isPrimitive(value)
          ? `${name}.${setter}(${written ?? value.value});`
          : [];
      });
    },
  );
  return statements.length > 0 ? text.insertBefore(registration.at, ...statements) : [];
}

const routesOf = (a: Party, b: Party, { physics }: Game) =>
  a.colliders.flatMap((one) => b.colliders.flatMap((other) => routesBetween(one, other, physics)));

/** Why the game does not, or may not, hear of a pair that a registration finds touching. */
function silence(registration: Registration, bodies: Collider[], { physics, text }: Game) {
  const { isHeard, isOverlap, undefinedCallback, at } = registration;
  if (isHeard) return undefined;
  const flag = isOverlap ? "onOverlap" : "onCollide";
  const emitters = arcadeOf(physics).emitters[flag];
  const listens = text.has(
    isOverlap ? /["'`](tile)?overlap["'`]|OVERLAP\b/ : /["'`](tile)?collide["'`]|COLLIDE\b/,
  );
  if (listens && bodies.some((body) => emitters.has(body))) return undefined;
  if (listens && emitters.has(undefined)) return cause("emitter-unknown", at, { words: [flag] });
  return undefinedCallback
    ? cause("callback-undefined", at, { words: [undefinedCallback] })
    : cause("no-callback", at);
}

/** `overlap` tests every tile, and `collider` only those that are solid. */
function withoutSolidTiles(parties: Party[], { physics, text }: Game): WiringCause | undefined {
  const { layers, solidLayers } = arcadeOf(physics);
  const bare = parties.find(({ colliders }) =>
    colliders.every((each) => layers.includes(each) && !solidLayers.has(each)),
  );
  if (!bare || solidLayers.has(undefined)) return undefined;
  return text.has(/\bcollide(Up|Down|Left|Right)\s*=[^=]|\bsetTile\w+Callback\b/)
    ? undefined
    : cause("no-solid-tiles", bare.at, { words: [bare.name] });
}

function check({ a, b, about, wanted }: Question, game: Game): WiringCause[] {
  const { physics, text } = game;
  if (about === "hits") return [];
  const all = routesOf(a, b, game);
  const [first] = all;
  if (!first) {
    const last = arcadeOf(physics).registrations.at(-1);
    if (last || text.has(/\bnew\s+Phaser\.Game\b|\bPhaser\.Scene\b|\bcreate\s*\(\s*\)\s*\{/))
      return [cause("no-collider", last?.at ?? b.at)];
    return wanted
      ? [commonCause("listener-unseen", a.at, { words: ["physics.add.collider"] })]
      : [];
  }
  const bodies = [...a.colliders, ...b.colliders];
  const silenceOf = ({ registration }: Route) =>
    about === "notify" ? silence(registration, bodies, game) : undefined;
  const fitting = all.filter((route) =>
    about === "collide" ? !route.registration.isOverlap : silenceOf(route)?.effect !== "prevents",
  );
  const { at } = first.registration;
  if (fitting.length === 0)
    return [
      silenceOf(first) ??
        cause("only-overlap", at, { edits: text.replace(at, /(?<=add\.)overlap\b/, "collider") }),
    ];

  const causes = fitting.map((route): WiringCause | undefined => {
    const outcomes = outcomesOf(route, physics);
    const { at, mayRefuse, isOverlap } = route.registration;
    const idle =
      (isOverlap ? undefined : withoutSolidTiles([a, b], game)) ??
      idleCause(route.registration, game);
    if (idle?.effect === "prevents") return idle;
    const edits = () => groupEdits(route, [a.collider, b.collider], game);
    if (outcomes.includes("fails")) return cause("group-mask", at, { edits: edits() });
    if (outcomes.includes("fails up to 3.80"))
      return cause("group-mask-version", at, { edits: edits() });
    if (!route.isCertain || outcomes.includes("unknown")) return cause("pair-unknown", at);
    return (
      idle ?? silenceOf(route) ?? (mayRefuse ? commonCause("handler-may-refuse", at) : undefined)
    );
  });
  if (causes.includes(undefined)) return [];
  return [(causes.find((each) => each?.effect !== "prevents") ?? causes[0]) as WiringCause];
}

const SETTERS: Record<string, string | undefined> = {
  category: "setCollisionCategory",
  collision: "setCollidesWith",
};

export const wiring: Wiring = {
  check,
  perPair: (a, b, game) => ({
    sensor: routesOf(a, b, game).every(({ registration }) => registration.isOverlap),
  }),
  spell(change, game) {
    const setter = SETTERS[change.field];
    return besideCreation(change, game, "after", [
      [
        /^(?:(?:const|let|var)\s+)?([\w.]+)\s*=/,
        ([object]) => setter && `${object}.body.${setter}(${change.written})`,
      ],
    ]);
  },
};
