// The wiring checks that several engines share. Each engine gives its own words.
import { isPrimitive } from "../evaluator/values.js";
import type { Place } from "../types.js";
import { acceptance, type Handler, returnsOf } from "./handlers.js";
import {
  causesFrom,
  type FieldChange,
  type Game,
  type Question,
  type Spelling,
  type WiringCause,
} from "./wiring.js";

export const commonCause = causesFrom({
  "no-listener": [
    "prevents",
    "Nothing listens for contacts: the game needs {0}.",
    "没有任何代码监听接触：游戏需要 {0}。",
  ],
  "listener-unseen": [
    "unseen",
    "This source shows neither the physics world nor a listener, so only the masks were checked. The game also needs {0}.",
    "这些源码里既没有物理世界也没有监听器，因此只检查了掩码。游戏还需要 {0}。",
  ],
  "wrong-listener": [
    "prevents",
    "{0} never reports {a} and {b}. It takes {1}.",
    "{0} 不会报告 {a} 和 {b}，应使用 {1}。",
  ],
  "look-alike": [
    "may-explain",
    "{0} plays no part in collisions. {1} was probably meant.",
    "{0} 与碰撞无关，这里多半是想写 {1}。",
  ],
  "set-too-late": [
    "may-explain",
    "This changes the definition after it was used, and the body keeps the copy that it took.",
    "定义在使用之后才被修改，而刚体保留的是之前的副本。",
  ],
  "handler-refuses": [
    "prevents",
    "This handler refuses every contact, so the engine drops it.",
    "这个回调拒绝所有接触，引擎会因此丢弃它。",
  ],
  "handler-may-refuse": [
    "may-prevent",
    "This handler can refuse a contact, and what it says of {a} and {b} is only known at run time.",
    "这个回调可以拒绝接触，而它对 {a} 和 {b} 的决定只有运行时才知道。",
  ],
  "custom-filter": [
    "may-prevent",
    "The game has a contact filter of its own, whose answer is only known at run time.",
    "游戏有自己的接触过滤器，它的结果只有运行时才知道。",
  ],
  "one-body": [
    "explains",
    "{a} and {b} are parts of one body, and those never meet each other. Masks count only between two such bodies.",
    "{a} 和 {b} 是同一个刚体的两个部分，它们彼此不会接触。掩码只在两个这样的刚体之间起作用。",
  ],
  "no-shape": [
    "prevents",
    "{0} has no shape, so it meets nothing. It needs {1}.",
    "{0} 没有形状，不会与任何物体相遇。它需要 {1}。",
  ],
  "not-added": [
    "prevents",
    "{0} is never added to the world. It needs {1}.",
    "{0} 从未加入物理世界。它需要 {1}。",
  ],
});

export const wantsToHear = ({ about, wanted }: Question): boolean => about === "notify" && wanted;

/** For a game in which no listener was found. `signs` show that the source is more than a fragment. */
export function noListener(
  { a }: Question,
  { text }: Game,
  needed: string,
  ...signs: RegExp[]
): WiringCause {
  const [sign] = signs.flatMap((pattern) => text.search(pattern));
  return commonCause(sign ? "no-listener" : "listener-unseen", sign?.at ?? a.at, {
    words: [needed],
    span: sign?.span(),
  });
}

export function partsOfOneBody({ a, b, wanted }: Question): WiringCause[] {
  const { whole } = a.collider;
  const isShared = a.name !== b.name && b.colliders.some((part) => part.whole === whole);
  return wanted && whole && isShared ? [commonCause("one-body", b.at)] : [];
}

/** Only the nearest guesses are worth trying. */
const MOST_GUESSES = 3;

export function nearest(causes: WiringCause[], { a, b }: Question): WiringCause[] {
  const places = [a, b].flatMap(({ at, collider }) => [
    at,
    collider.at,
    ...collider.places.values(),
  ]);
  const gap = ({ at }: WiringCause) =>
    Math.min(
      ...places.map(({ path, line }) => (path === at.path ? Math.abs(line - at.line) : 1e6)),
    );
  return causes.sort((one, other) => gap(one) - gap(other)).slice(0, MOST_GUESSES);
}

/** Names that are set in the place of the engine's own. Group 1 of a pattern is what to replace. */
export function lookAlikes(
  question: Question,
  { text }: Game,
  table: readonly (readonly [RegExp, string])[],
): WiringCause[] {
  const found = table.flatMap(([pattern, meant]) =>
    text.search(pattern).map(({ at, groups, span }) =>
      commonCause("look-alike", at, {
        words: [groups[1] ?? "", meant],
        edits: [{ span: span(1), text: meant }],
      }),
    ),
  );
  return nearest(found, question);
}

/** For a handler whose answer decides whether a contact goes on. */
export function refusalBy(
  { func, path }: Handler,
  { text }: Game,
  otherwise: boolean,
): WiringCause[] {
  const accepts = acceptance(func, otherwise);
  if (accepts === "always") return [];
  const at: Place = {
    path,
    line: (accepts === "never" && returnsOf(func).at(-1)?.line) || func.line,
  };
  if (accepts === "sometimes") return [commonCause("handler-may-refuse", at)];
  const edits = text.search(/\breturn\s+([fF])alse\b/, at).map(({ span, groups }) => ({
    span: span(),
    text: groups[1] === "F" ? "return True" : "return true",
  }));
  return [commonCause("handler-refuses", at, { edits })];
}

/** Bodies that never get a shape, and so are not in the scene. */
export const shapeless =
  (needed: string) =>
  ({ physics }: Game): { names: string[]; cause: WiringCause }[] =>
    physics.colliders
      .filter((body) => body.isLive && body.madeWithoutShapes && body.parts.length === 0)
      .map(({ handle, node, at }) => {
        const names = [
          handle.variable,
          handle.label,
          node?.variable,
          handle.holder?.variable,
        ].flatMap((name) => name ?? []);
        return { names, cause: commonCause("no-shape", at, { words: [names[0] ?? "", needed] }) };
      });

/**
 * Writes a field that the source never sets, with a new statement beside the one that makes the body.
 * Each form is a pattern for that statement, and what to write given its groups.
 */
export function besideCreation(
  { party: { collider }, field }: FieldChange,
  { text, physics }: Game,
  side: "before" | "after",
  forms: readonly (readonly [RegExp, (groups: string[]) => string | undefined])[],
): Spelling[] {
  const value = physics.initial(collider, field);
  // A value that no text gave is a default, or follows from one.
  if (!isPrimitive(value) || (value.origin && !value.isDefault)) return [];
  const { at } = collider;
  const code = text.codeAt(at);
  const [statement] = forms.flatMap(([pattern, write]) => {
    const groups = pattern.exec(code);
    return (groups && write([...groups].slice(1))) || [];
  });
  if (!statement) return [];
  const line = code.endsWith(";") ? `${statement};` : statement;
  return [
    { at, edits: side === "after" ? text.insertAfter(at, line) : text.insertBefore(at, line) },
  ];
}
