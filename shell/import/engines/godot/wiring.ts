import { isPrimitive } from "../../evaluator/values.js";
import { commonCause, lookAlikes, nearest, wantsToHear } from "../../physics/checks.js";
import { functionsOf } from "../../physics/handlers.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type WiringCause,
} from "../../physics/wiring.js";
import type { Func } from "../../syntax/ir.js";
import type { Place } from "../../types.js";
import { isMisspelt, pascalCase, usualName } from "./csharp.js";
import { exceptionCauses } from "./exceptions.js";
import { nodeClasses, shapesOf } from "./nodes.js";
import { processCauses } from "./processing.js";
import type { GodotScenes } from "./scenes.js";
import { ANY_SIGNAL, IDLE_SIGNAL, type Listener, listenersOf } from "./signals.js";
import type { SceneNode } from "./tree.js";

const cause = causesFrom({
  "not-connected": [
    "prevents",
    "Nothing is connected to {0}'s {1} signal, and no code asks it what it overlaps.",
    "没有任何代码连接 {0} 的 {1} 信号，也没有代码查询它与什么重叠。",
  ],
  "may-not-be-connected": [
    "may-prevent",
    "This listens to a node that cannot be told, and nothing else listens to {0}'s {1}.",
    "这里监听的节点无法确定，而其他代码都没有监听 {0} 的 {1}。",
  ],
  "no-method": [
    "prevents",
    "This connection calls {0}, which no script has.",
    "这个连接调用的是 {0}，但没有哪个脚本定义它。",
  ],
  "wrong-parameters": [
    "prevents",
    "Godot cannot call this handler. The number of arguments from {0} is {1}, and it takes {2}.",
    "Godot 无法调用这个回调：{0} 传入 {1} 个参数，而它接受 {2} 个。",
  ],
  "never-called": [
    "may-prevent",
    "This listener is in {0}, which no script or scene calls.",
    "这个监听器位于 {0} 中，而没有脚本或场景调用它。",
  ],
  "snake-case": [
    "prevents",
    "Godot does not know the name {0}. In a string it is {1}, even in C#.",
    "Godot 不认识 {0} 这个名称。写在字符串里时应为 {1}，C# 中也是如此。",
  ],
  "changed-in-signal": [
    "prevents",
    "Godot refuses to enable a shape inside a physics signal. Use set_deferred.",
    "Godot 不允许在物理信号里启用形状。请使用 set_deferred。",
  ],
  "other-version": [
    "explains",
    "This version of Godot has no {0}. It has {1}.",
    "这个版本的 Godot 没有 {0}，对应的是 {1}。",
  ],
  "wrong-layer-number": [
    "may-explain",
    "{0} takes {1} for that layer, not {2}.",
    "对那个层，{0} 应传 {1}，而不是 {2}。",
  ],
  "other-canvas": [
    "prevents",
    "{b} is in a CanvasLayer, and a point query looks only in the canvas that its canvas_instance_id names.",
    "{b} 位于 CanvasLayer 中，而点查询只检查 canvas_instance_id 指定的画布。",
  ],
  "cast-disabled": [
    "prevents",
    "{a} is not enabled, and no code enables or forces it.",
    "{a} 未启用，也没有代码启用或强制更新它。",
  ],
});

const nodeOf = ({ collider }: Party, { physics }: Game) =>
  (physics.project as GodotScenes).nodeOf(collider);
const classOf = (node: SceneNode | undefined) =>
  (node?.object && nodeClasses.get(node.object)) ?? "";

/** Signals in lines that the evaluation did not reach may be any node's. */
function allListeners({ physics, text }: Game): Listener[] {
  const seen = listenersOf(physics);
  const lines = new Set(seen.map(({ at }) => `${at.path}:${at.line}`));
  const unseen = text
    .search(ANY_SIGNAL)
    .filter(({ at }) => !lines.has(`${at.path}:${at.line}`) && !text.line(at).startsWith("["))
    .map(({ at, groups }) => ({
      node: () => undefined,
      signal: usualName(groups[0]).toLowerCase(),
      at,
    }));
  const count = (pattern: RegExp, { at, signal }: Listener) =>
    text.search(pattern, at).filter(({ groups }) => usualName(groups[0]) === signal).length;
  return [...seen, ...unseen].filter((listener) => {
    const idle = count(IDLE_SIGNAL, listener);
    return idle === 0 || idle < count(ANY_SIGNAL, listener);
  });
}

const respelling = (written: string, at: Place, { text }: Game) => ({
  words: [written, usualName(written)],
  edits: text.replace(at, new RegExp(`(?<=")${written}(?=")`), usualName(written)),
});

/** Methods that the engine calls, in either language's spelling. */
const VIRTUAL =
  /^_(init|ready|e(nter|xit)_?tree|\w*process|\w*input\w*|notification|integrate\w+|draw|mouse\w+|[gs]et|pressed|toggled)$/i;

/** Why a listener hears nothing, or may not. */
function faultOf(listener: Listener, game: Game): WiringCause | undefined {
  const { at, signal, method, misspelt, entrance, extraArguments } = listener;
  const named = (name: string) => functionsOf(game).filter(({ func }) => func.name === name);
  if (misspelt) return cause("snake-case", at, respelling(misspelt, at, game));
  if (method && /^_?on/i.test(method) && named(method).length === 0)
    return cause("no-method", at, { words: [method] });

  const given = (signal.includes("shape") ? 4 : 1) + (extraArguments ?? 0);
  const fits = ({ params }: Func) =>
    params.filter((param) => !param.default && !param.rest).length <= given &&
    (given <= params.length || params.some(({ rest }) => rest));
  const handlers = (extraArguments !== undefined && listener.handlers?.()) || [];
  if (handlers.length > 0 && !handlers.some(fits))
    return cause("wrong-parameters", at, {
      words: [signal, String(given), String(handlers[0]?.params.length)],
    });

  const isUncalled =
    entrance &&
    /^\w+$/.test(entrance) &&
    !VIRTUAL.test(entrance) &&
    game.text.search(new RegExp(`\\b${entrance}\\b`)).length <= named(entrance).length;
  return isUncalled && game.text.has(/^config_version/m)
    ? cause("never-called", at, { words: [entrance] })
    : undefined;
}

const listenerLists = new WeakMap<Game["physics"], Listener[]>();

function listenerCauses({ a, b, hearers }: Question, game: Game): WiringCause[] {
  const { text, physics } = game;
  const listeners = listenerLists.get(physics) ?? allListeners(game);
  listenerLists.set(physics, listeners);
  const able = hearers.length > 0 ? hearers : [a, b].filter(({ isSensor }) => isSensor);
  const findings = able.map((hearer) => {
    const partner = hearer.name === a.name ? b : a;
    const [kind, other] = partner.isSensor ? ["area", "bod"] : ["bod", "area"];
    const needed = partner.isSensor ? "area_entered" : "body_entered";
    const own = listeners.filter(({ node }) =>
      hearer.colliders.includes(node() as Party["collider"]),
    );
    const right = own.filter(({ signal }) => signal.includes(kind));
    const faults = right.map((listener) => faultOf(listener, game));
    if (faults.includes(undefined)) return undefined;
    if (faults[0]) return faults.find((fault) => fault?.effect !== "prevents") ?? faults[0];
    const stranger = listeners.find(
      ({ node, signal }) => signal.includes(kind) && (node()?.isMadeElsewhere ?? true),
    );
    const wrong = own.find(({ signal }) => signal.includes(other));
    if (stranger)
      return cause("may-not-be-connected", stranger.at, { words: [hearer.name, needed] });
    if (!wrong) return cause("not-connected", hearer.at, { words: [hearer.name, needed] });
    const meant = wrong.signal.replace(
      /bodies|areas|body|area/,
      (word) => ({ bodies: "areas", areas: "bodies", body: "area", area: "body" })[word] ?? word,
    );
    return commonCause("wrong-listener", wrong.at, {
      words: [wrong.signal, meant],
      edits: [String, pascalCase].flatMap((spelled) =>
        text.replace(wrong.at, new RegExp(`\\b${spelled(wrong.signal)}\\b`), spelled(meant)),
      ),
    });
  });
  if (findings.includes(undefined) || text.has(/\bget_contact_count\b/)) return [];
  const rank = ({ code }: WiringCause) =>
    [
      "may-not-be-connected",
      "never-called",
      "wrong-listener",
      "snake-case",
      "wrong-parameters",
      "no-method",
      "not-connected",
    ].indexOf(code);
  const [likeliest] = (findings as WiringCause[]).sort((one, other) => rank(one) - rank(other));
  const isFragment =
    likeliest?.code === "not-connected" &&
    (listeners.length === 0
      ? !text.has(/^config_version/m)
      : physics.notices.some(({ code }) => code === "script-not-read"));
  return likeliest
    ? [
        isFragment
          ? commonCause("listener-unseen", likeliest.at, { words: [likeliest.words?.[1] ?? ""] })
          : likeliest,
      ]
    : [];
}

/** Whether a script of this node, or of one above it, copies nodes and names a shape. */
function mayGetCopies(node: SceneNode | undefined, game: Game): boolean {
  if (!node) return false;
  const scripts = (node.object?.lineage() ?? []).flatMap(({ parts = [] }) => parts);
  const copies = scripts.some(({ scope: { unit } }) =>
    [/\.duplicate\(/i, /\bCollision(Shape|Polygon)/].every(
      (sign) => game.text.search(sign, { path: unit.path }).length > 0,
    ),
  );
  return copies || mayGetCopies(node.parent, game);
}

function shapeCauses(party: Party, game: Game): WiringCause[] {
  const { text, physics } = game;
  const node = nodeOf(party, game);
  const shapes = party.colliders.flatMap(shapesOf);
  const isBuiltInCode = text.has(
    /\bCollision(Shape|Polygon)\w*\.new\b|\bnew\s+Collision(Shape|Polygon)|\.(Shape|Polygon)\s*=[^=]|\bshape_owner_|\.(shape|polygon)\s*=[^=]|\bset_(shape|polygon)\b/,
  );
  if (
    node &&
    /Body|Area/.test(classOf(node)) &&
    !isBuiltInCode &&
    !mayGetCopies(node, game) &&
    text.has(/^(shape|polygon) = /m)
  ) {
    const children = party.colliders.flatMap((each) => [
      ...((physics.project as GodotScenes).nodeOf(each)?.children.values() ?? []),
    ]);
    const mayBeShape = children.some((child) => !classOf(child));
    const filled = children.filter(
      (child) =>
        /^Collision/.test(classOf(child)) &&
        (child.document !== node.document ||
          child.section.properties.some(({ name }) => /^(shape|polygon)$/.test(name))),
    );
    const isOverridden = children.some(({ name }) =>
      text.has(
        new RegExp(
          `^\\[node name="${name.replace(/\W/g, ".")}" parent=.*\\n(.+\\n)*?(shape|polygon) =`,
          "m",
        ),
      ),
    );
    if (filled.length === 0 && !mayBeShape && !isOverridden)
      return [
        commonCause("no-shape", shapes[0]?.at ?? party.at, {
          words: [party.name, "a CollisionShape2D with a shape"],
        }),
      ];
  }

  // The methods that a physics signal calls.
  const handlers = listenersOf(physics).flatMap(
    ({ method, at }) => method ?? text.line(at).match(/\w+/g) ?? [],
  );
  const isOff = (value: ReturnType<typeof physics.initial>) => isPrimitive(value) && !value.value;
  if (shapes.length === 0 || shapes.some((shape) => isOff(physics.initial(shape, "disabled"))))
    return [];
  const wakes = shapes.flatMap(({ changes }) =>
    changes.filter(
      ({ field, value }) => field === "disabled" && (isOff(value) || !isPrimitive(value)),
    ),
  );
  const isRefused = ({ entryPoint, at }: (typeof wakes)[number]) => {
    const start =
      functionsOf(game).find(({ func, path }) => func.name === entryPoint.name && path === at.path)
        ?.func.line ?? at.line;
    return (
      handlers.includes(entryPoint.name) &&
      text.search(/[dD]eferred|DEFERRED|\b(await|yield)\b/, {
        ...at,
        line: start,
        lastLine: at.line,
      }).length === 0 &&
      !text.has(/CONNECT_DEFERRED|^\[connection.*flags=\s*[13]/m)
    );
  };
  const [first] = wakes;
  if (!first || !wakes.every(isRefused)) return [];
  const edits = text
    .search(/\b(?:disabled\s*=\s*(\w+)|set_disabled\((\w+)\))/, first.at)
    .map(({ span, groups }) => ({
      span: span(),
      text: `set_deferred("disabled", ${groups[1] ?? groups[2]})`,
    }));
  return [cause("changed-in-signal", first.at, { edits })];
}

/** A layer's call from the other version, or with a number that counts in the other's way. */
function layerCalls(question: Question, { physics, text }: Game): WiringCause[] {
  const { a, b } = question;
  const [own, first] = physics.reader.id === "godot4" ? ["value", 1] : ["bit", 0];
  const pattern = /\b(set_collision_(layer|mask)_(bit|value))\(\s*(\d+)?/;
  const gone = physics.notices
    .filter(
      ({ code, collider }) =>
        code === "other-version" &&
        [a, b].some(({ colliders }) => colliders.includes(collider as Party["collider"])),
    )
    .flatMap(({ at }) => text.search(pattern, at))
    .map(({ at, span, groups: [, name = "", field, , number] }) => {
      const right = `set_collision_${field}_${own}`;
      const edits = number
        ? [
            { span: span(1), text: right },
            { span: span(4), text: String(Number(number) + (first ? 1 : -1)) },
          ]
        : [];
      return cause("other-version", at, { words: [name, right], span: span(1), edits });
    });
  const miscounted = [
    [a, b],
    [b, a],
  ].flatMap(([self, partner]) => {
    const category = partner && physics.initial(partner.collider, "category");
    const index = category?.kind === "number" ? Math.log2(Number(category.value)) : Number.NaN;
    const places = [
      self?.collider.places.get("collision"),
      ...physics.notices.filter(({ code }) => code === "no-such-layer").map(({ at }) => at),
    ];
    return places
      .flatMap((at) => (at ? text.search(pattern, { path: at.path }) : []))
      .filter(
        ({ groups: [, , field, kind, number] }) =>
          field === "mask" &&
          kind === own &&
          Number.isInteger(index) &&
          [index + 1 - Number(first), 2 ** index].includes(Number(number)) &&
          Number(number) !== index + Number(first),
      )
      .map(({ at, span, groups }) => {
        const right = String(index + Number(first));
        return cause("wrong-layer-number", at, {
          words: [groups[1] ?? "", right, groups[4] ?? ""],
          edits: [{ span: span(4), text: right }],
        });
      });
  });
  return [...gone, ...nearest(miscounted, question)];
}

function misspeltNames(question: Question, game: Game): WiringCause[] {
  const found = game.text
    .search(/\b(?:set|call)(?:_?deferred)?\(\s*&?"(\w+)"/i)
    .flatMap(({ at, groups: [, name = ""] }) =>
      isMisspelt(name, game.physics)
        ? cause("snake-case", at, { ...respelling(name, at, game), effect: "may-explain" })
        : [],
    );
  return nearest(found, question);
}

function queryCauses({ a, b }: Question, game: Game): WiringCause[] {
  const { physics, text } = game;
  const isOff = physics.notices.some(
    ({ code, collider }) => code === "cast-disabled" && collider === a.collider,
  );
  if (
    isOff &&
    !text.has(
      /\.enabled\s*=[^=]|^\s+enabled\s*=[^=]|\bset_enabled\b|\bforce_?\w+cast_?update\b|["']enabled["']/im,
    )
  ) {
    const { at } = a.collider;
    const [line] = text.search(/^enabled = false$/m, {
      ...at,
      lastLine: nodeOf(a, game)?.section.properties.at(-1)?.line ?? at.line,
    });
    return [
      cause("cast-disabled", line?.at ?? at, {
        edits: line ? text.removeLine(line.at) : text.insertAfter(at, "enabled = true"),
      }),
    ];
  }
  const isPoint = a.collider.handle.path.endsWith("intersect_point");
  let layer = nodeOf(b, game)?.parent;
  while (layer && classOf(layer) !== "CanvasLayer") layer = layer.parent;
  return isPoint && layer && !text.has(/\bcanvas_?instance_?id\b/i)
    ? [cause("other-canvas", a.at)]
    : [];
}

export function check(question: Question, game: Game): WiringCause[] {
  const { a, b, about, wanted } = question;
  const bodies = a.name === b.name || about === "hits" ? [b] : [a, b];
  const limits =
    game.physics.reader.id === "godot4"
      ? ["contacts_reported", "max_contacts_reported"]
      : ["max_contacts_reported", "contacts_reported"];
  return [
    ...(wanted ? bodies.flatMap((party) => shapeCauses(party, game)) : []),
    ...bodies.flatMap((party) => processCauses(party, game)),
    ...(wanted && about === "hits" ? queryCauses(question, game) : []),
    ...(wantsToHear(question) ? listenerCauses(question, game) : []),
    ...exceptionCauses(question, game),
    ...layerCalls(question, game),
    ...misspeltNames(question, game),
    ...lookAlikes(question, game, [
      [
        /\b(light_mask|visibility_layer|collision_masks|collision_priority)\s*=[^=]/,
        "collision_mask",
      ],
      [/\b(light_mask|visibility_layer|collision_layers)\s*=[^=]/, "collision_layer"],
      [new RegExp(`\\b(${limits[0]})\\s*=[^=]`), limits[1] ?? ""],
    ]),
  ];
}
