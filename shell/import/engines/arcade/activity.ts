// Whether a call of `collider` or `overlap` is at work while the game runs, and has a callback to call.
import { isLifecycle } from "../../evaluator/conventions.js";
import type { Call } from "../../evaluator/machine.js";
import { callStack, type Frame } from "../../evaluator/scope.js";
import { hasForm, type Value } from "../../evaluator/values.js";
import { causesFrom, type Game, type WiringCause } from "../../physics/wiring.js";
import type { Registration } from "./state.js";

const cause = causesFrom({
  "tested-once": [
    "prevents",
    "This tests {a} and {b} only once, at start-up. It takes physics.add.{0}, or a call in update.",
    "这里只在启动时检测 {a} 和 {b} 一次。应使用 physics.add.{0}，或在 update 里调用。",
  ],
  "collider-off": [
    "prevents",
    "This switches off the collider of {a} and {b}, and nothing switches it on again.",
    "这里关闭了 {a} 和 {b} 的碰撞器，之后没有代码再开启它。",
  ],
  "collider-may-be-off": [
    "may-prevent",
    "This switches off the collider of {a} and {b}. It cannot be told whether it is switched on again.",
    "这里关闭了 {a} 和 {b} 的碰撞器，无法确定之后是否会再开启。",
  ],
  "never-called": [
    "prevents",
    "{0} has Arcade test {a} and {b}, but nothing calls it.",
    "{0} 会让 Arcade 检测 {a} 和 {b}，但没有任何代码调用它。",
  ],
  "caller-unknown": [
    "may-prevent",
    "{0} has Arcade test {a} and {b}, but no call of it was found.",
    "{0} 会让 Arcade 检测 {a} 和 {b}，但没有找到对它的调用。",
  ],
});

/** What Phaser calls by itself, besides the start-up methods. */
const HOOKS =
  /^((pre|post)?update|(addedTo|removedFrom)Scene|(pre)?destroy|boot|start|shutdown|render\w*)$/i;
/** How the methods that a game object inherits begin. */
const INHERITED = /^(destroy|set|(en|dis)able|toggle|play|stop|emit|remove|clear|reset|kill)/;

/** Whether an object is one of Phaser's scenes or other objects, with no further unread base class. */
function phaserBaseOf(object: Value | undefined): "scene" | "other" | undefined {
  const bases = hasForm(object, "instance")
    ? object.lineage().filter(({ form }) => form === "unknown")
    : [];
  if (bases.length === 0 || !bases.every(({ path }) => /phaser/i.test(path))) return undefined;
  return bases.every(({ path }) => /Scene$/.test(path)) ? "scene" : "other";
}

/** The name in `this.name`, if the game defines no such member. */
export function undefinedMember(value: Value, { scope }: Call): string | undefined {
  if (!hasForm(value, "unknown") || !value.variable) return undefined;
  const { variable, parent } = value;
  const { codeIndex } = scope.machine;
  const base = phaserBaseOf(parent);
  const mayExist =
    !base ||
    value.path !== variable ||
    (base === "other" && INHERITED.test(variable)) ||
    codeIndex.isDefined(variable) ||
    codeIndex.assignments.has(variable);
  return mayExist ? undefined : variable;
}

const escaped = (name: string) => name.replace(/\W/g, "\\$&");

/** How often a function is named, besides where it is defined. */
const usesOf = ({ func }: Frame, { text }: Game) =>
  text.search(new RegExp(`(?<![\\w$])${escaped(func.name)}(?![\\w$])`)).length - 1;

/** Whether only a scene's start-up leads to the innermost of these calls. */
function isStartUpOnly([outermost, ...inner]: Frame[], game: Game): boolean {
  return (
    !!outermost &&
    isLifecycle(outermost.func.name, game.physics.reader.framework) &&
    inner.every((frame) => /^\w/.test(frame.func.name) && usesOf(frame, game) === 1)
  );
}

function uncalled(frame: Frame, { call }: Registration, game: Game): WiringCause | undefined {
  const { func, self, at } = frame;
  const { physics, text } = game;
  const { name } = func;
  if (!/^[\w$#]+$/.test(name) || func.role === "constructor" || HOOKS.test(name)) return undefined;
  if (isLifecycle(name, physics.reader.framework) || usesOf(frame, game) !== 0) return undefined;
  const isWhole = text.has(/\bnew\s+(Phaser\.)?Game\b/);
  const isMethod = hasForm(self, "instance") && !!phaserBaseOf(self) && !!self.find(name);
  const isFree = /^(async\s+)?function\b/.test(text.line(at)) && at.path === call.scope.unit.path;
  if (!isMethod && !(isFree && isWhole)) return undefined;
  // A name may be computed, and a page may call a global function.
  const isSure = isMethod && isWhole && !text.has(/\bthis\[|\](\?\.)?\(|\]\.(call|apply|bind)\b/);
  return cause(isSure ? "never-called" : "caller-unknown", at, { words: [name] });
}

/** A collider that the game switches on at some time counts as on. */
function switchedOff({ offAt, result }: Registration, { text }: Game): WiringCause | undefined {
  if (!offAt) return undefined;
  const woken = text
    .search(/([\w$]*)\.active\s*[|&]*=(?!=|\s*false\b)|\bcolliders\.add\(\s*(?:[\w$]+\.)*([\w$]*)/)
    .map(({ groups }) => groups[1] ?? groups[2]);
  if (result.variable && woken.includes(result.variable)) return undefined;
  return woken.length > 0
    ? cause("collider-may-be-off", offAt)
    : cause("collider-off", offAt, {
        edits: text.replace(offAt, /(?<=\.active\s*=\s*)false\b/, "true"),
      });
}

/** Why a registration does not, or may not, test its pair at each step. */
export function idleCause(registration: Registration, game: Game): WiringCause | undefined {
  const { call, at, isImmediate, isOverlap, entryPoint } = registration;
  const frames = callStack(call.scope.frame)
    .filter(({ home }) => home)
    .reverse();
  if (isImmediate && entryPoint.kind === "setup" && isStartUpOnly(frames, game)) {
    const lasting = isOverlap ? "overlap" : "collider";
    return cause("tested-once", at, {
      words: [lasting],
      edits: game.text.replace(at, /(?<=physics\.)(world\.)?(collide|overlap)\b/, `add.${lasting}`),
    });
  }
  const [outermost] = frames;
  return (outermost && uncalled(outermost, registration, game)) ?? switchedOff(registration, game);
}
