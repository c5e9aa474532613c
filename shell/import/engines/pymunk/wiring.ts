import { trailOf } from "../../evaluator/origins.js";
import { isPrimitive, sameValue, textOf, type Value } from "../../evaluator/values.js";
import {
  besideCreation,
  commonCause,
  lookAlikes,
  noListener,
  refusalBy,
  shapeless,
} from "../../physics/checks.js";
import {
  type ContactSwitch,
  closureOf,
  exclusionCauses,
  switchOffCauses,
} from "../../physics/exclusions.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import { type Handler, spaceOf } from "./handlers.js";

const cause = causesFrom({
  "no-handler": [
    "prevents",
    "No handler is for the collision types of {a} and {b}, which are {0} and {1}.",
    "没有哪个处理器对应 {a} 和 {b} 的碰撞类型（{0} 和 {1}）。",
  ],
  "handler-unknown": [
    "may-prevent",
    "It cannot be told whether this handler is for {a} and {b}.",
    "无法确定这个处理器是否对应 {a} 和 {b}。",
  ],
  "never-solved": [
    "prevents",
    "post_solve is not called for {a} and {b}: it needs a dynamic body, and no sensor. It takes begin.",
    "{a} 和 {b} 不会触发 post_solve：它要求有动态刚体，且没有传感器。应使用 begin。",
  ],
  "never-stepped": [
    "prevents",
    "The space is never stepped, so nothing moves or meets.",
    "空间从未步进，所以什么都不会移动或相遇。",
  ],
  "collision-type-zero": [
    "explains",
    "Collision type 0 is what every shape starts with, so this handler is for {0} too.",
    "碰撞类型 0 是所有形状的初始值，所以这个处理器也会用于 {0}。",
  ],
  "set-on-body": [
    "explains",
    "{0} belongs to a shape. On a body it does nothing.",
    "{0} 是形状的属性，设在刚体上不起作用。",
  ],
  "first-hit-skips-sensors": [
    "explains",
    "Up to pymunk 6, this call leaves out sensors such as {b}. The call that gives every hit includes them.",
    "在 pymunk 6 及以前，这个调用会跳过 {b} 这样的传感器。返回全部结果的那个调用则包含它们。",
  ],
});

/** Whether a handler is for a pair. `undefined` if that cannot be told. */
function covers(
  { types: [first, second] }: Handler,
  own: Value,
  other: Value,
): boolean | undefined {
  const is = (type: Value | undefined, value: Value) =>
    !type ? true : isPrimitive(type) && isPrimitive(value) ? sameValue(type, value) : undefined;
  const ways = [
    [is(first, own), is(second, other)],
    [is(first, other), is(second, own)],
  ];
  if (ways.some((both) => both.every(Boolean))) return true;
  return ways.every((both) => both.includes(false)) ? false : undefined;
}

function zeroType(handler: Handler, { a, b }: Question, { physics, text }: Game): WiringCause[] {
  const zero = handler.types.find((type) => type?.kind === "number" && Number(type.value) === 0);
  const unset = [a, b].find(({ collider }) => !collider.places.has("collisionType"));
  const span = zero && trailOf(zero).at(-1)?.span;
  if (!unset || !span) return [];
  const used = [
    ...physics.colliders.map((each) => physics.initial(each, "collisionType")),
    ...[...spaceOf(physics).handlers.values()].flatMap(({ types }) => types),
  ];
  const free =
    1 + Math.max(...used.map((type) => (type?.kind === "number" ? Number(type.value) : 0)));
  return [
    cause("collision-type-zero", text.placeOf(span), {
      words: [unset.name],
      edits: [{ span, text: String(free) }],
    }),
  ];
}

const PROCESS_COLLISION: ContactSwitch = {
  member: "process_collision",
  contactOf: ({ params }) => params.find(({ name }) => !/^(self|cls)$/.test(name))?.name,
};

function refusalsBy({ callbacks }: Handler, game: Game): WiringCause[] {
  const { version, handlers } = spaceOf(game.physics);
  const all = [...handlers.values()].flatMap((each) =>
    [...each.callbacks.values()].map(({ callback }) => callback),
  );
  return ["begin", "pre_solve"]
    .flatMap((phase) => callbacks.get(phase) ?? [])
    .flatMap((given) => {
      // From pymunk 7, what a callback returns is ignored.
      if (version === 7) return switchOffCauses(given, all, PROCESS_COLLISION, game);
      const closure = closureOf(given.callback);
      return closure
        ? refusalBy({ func: closure.func, path: closure.scope.unit.path }, game, true)
        : [];
    });
}

/** For handlers that have only post_solve, and a pair whose contacts are never solved. */
function unsolved(handlers: Handler[], { a, b }: Question, { physics }: Game): WiringCause[] {
  const isImmovable = ({ collider }: Party) =>
    /static|kinematic/.test(textOf(physics.initial(collider, "type")) ?? "");
  const isSolved = !a.isSensor && !b.isSensor && ![a, b].every(isImmovable);
  const only = handlers.map(({ callbacks }) => callbacks.size === 1 && callbacks.get("post_solve"));
  const [first] = only;
  return first && !isSolved && only.every(Boolean) ? [cause("never-solved", first.at)] : [];
}

/** A source without a main loop is a fragment, which leaves the step out. */
function stepCauses({ physics, text }: Game): WiringCause[] {
  const { madeAt } = spaceOf(physics);
  const isIdle =
    madeAt &&
    !text.has(/\.step\b/) &&
    text.has(/^[ \t]*while\b|^for\s+\w+\s+in\s+range\b|\b__main__\b|\.run\(\)/m);
  return isIdle ? [cause("never-stepped", madeAt)] : [];
}

function handlerCauses(question: Question, game: Game): WiringCause[] {
  const { a, b, about, wanted } = question;
  const space = spaceOf(game.physics);
  const [own, other] = [a, b].map(({ collider }) =>
    game.physics.initial(collider, "collisionType"),
  ) as [Value, Value];
  const active = [...space.handlers.values()].filter(({ callbacks }) => callbacks.size > 0);
  const covering = active.filter((handler) => covers(handler, own, other));
  const hasOwn = covering.some(({ types }) => types.every(Boolean));
  const matching = covering.filter(({ isFallback }) => !(isFallback && hasOwn));
  const unsure = active.find((handler) => covers(handler, own, other) === undefined);
  if (about === "collide") return matching.flatMap((handler) => refusalsBy(handler, game));
  const silent = unsolved(matching, question, game);
  if (matching.length > 0 && silent.length === 0)
    return wanted ? [] : matching.flatMap((handler) => zeroType(handler, question, game));
  if (unsure) return [cause("handler-unknown", unsure.at)];
  if (game.text.has(/\b(each_arbiter|shapes_collide)\b/)) return [];
  if (silent.length > 0) return silent;
  const [first] = active;
  if (!first) return wanted ? [noListener(question, game, "a collision handler", /\bSpace\(/)] : [];
  const unset = [a, b].find(({ collider }) => !collider.places.has("collisionType"));
  return [
    cause("no-handler", unset?.at ?? first.at, {
      words: [own, other].map((type) => (isPrimitive(type) ? String(type.value) : "?")),
    }),
  ];
}

function partyCauses(
  { name, collider, colliders }: Party,
  { wanted }: Question,
  { physics, text }: Game,
): WiringCause[] {
  const { added, misplaced, madeAt, isStepped } = spaceOf(physics);
  const isLeftOut =
    wanted &&
    (added.size > 0 || (madeAt && isStepped)) &&
    !added.has(undefined) &&
    !collider.isQuery &&
    !collider.isMadeElsewhere &&
    !colliders.some((each) => added.has(each));
  const variable = collider.handle.variable;
  return [
    ...(isLeftOut ? [commonCause("not-added", collider.at, { words: [name, "space.add"] })] : []),
    ...misplaced
      .filter(({ body }) => body === collider.whole)
      .map(({ name: attribute, at }) =>
        cause("set-on-body", at, {
          words: [attribute],
          edits:
            variable && at.line > collider.at.line
              ? text.replace(at, new RegExp(`[\\w.]+(?=\\.${attribute}\\b)`), variable)
              : [],
        }),
      ),
  ];
}

const KEYWORDS: Record<string, string | undefined> = {
  category: "categories",
  collision: "mask",
  group: "group",
};

export const wiring: Wiring = {
  check(question, game) {
    const { a, b, about, wanted } = question;
    const skips =
      about === "hits" &&
      wanted &&
      b.isSensor &&
      spaceOf(game.physics).firstHitQueries.includes(a.collider);
    return [
      ...(a.name === b.name ? [a] : [a, b]).flatMap((party) => partyCauses(party, question, game)),
      ...(skips ? [cause("first-hit-skips-sensors", a.collider.at)] : []),
      ...(about !== "hits" && wanted ? stepCauses(game) : []),
      ...exclusionCauses(question),
      ...(about === "hits" ? [] : handlerCauses(question, game)),
      ...lookAlikes(question, game, [
        [/\.(shape_filter|filters|collision_filter)\s*=\s*[\w.]*ShapeFilter/, "filter"],
        [/\.(is_sensor|isSensor)\s*=[^=]/, "sensor"],
        [/\.(collisiontype|collisionType|collision_types)\s*=[^=]/, "collision_type"],
      ]),
    ];
  },
  spell(change, game) {
    const {
      field,
      written,
      party: { collider },
    } = change;
    const keyword = KEYWORDS[field];
    const filterAt = Object.keys(KEYWORDS)
      .map((each) => collider.places.get(each))
      .find(Boolean);
    const value = game.physics.initial(collider, field);
    const [filter] =
      keyword && filterAt && isPrimitive(value) && value.isDefault
        ? game.text.search(
            /ShapeFilter\((?:[^()]|\([^()]*\))*?(\S?)\s*\)/,
            game.text.statementAt(filterAt),
          )
        : [];
    if (filter) {
      const { end } = filter.span(1);
      const separator = /^[(,]?$/.test(filter.groups[1] ?? "") ? "" : ", ";
      return [
        {
          at: filter.at,
          edits: [
            {
              span: { path: filter.span().path, start: end, end },
              text: `${separator}${keyword}=${written}`,
            },
          ],
        },
      ];
    }
    const setting = keyword
      ? `filter = pymunk.ShapeFilter(${keyword}=${written})`
      : field === "sensor" && `sensor = ${change.to ? "True" : "False"}`;
    return besideCreation(change, game, "after", [
      [
        /^([\w.]+)\s*=/,
        ([shape]) => (setting && !collider.isQuery ? `${shape}.${setting}` : undefined),
      ],
    ]);
  },
  absent: shapeless("a Circle, Segment or Poly"),
};
