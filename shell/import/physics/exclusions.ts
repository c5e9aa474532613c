// What keeps one pair apart whatever its masks say: a shared body, a joint, or a callback that
// switches the contact off.
import type { Closure, Value } from "../evaluator/values.js";
import { type Expr, type Func, type Node, walk, wordsIn } from "../syntax/ir.js";
import type { Place } from "../types.js";
import { commonCause } from "./checks.js";
import type { Collider } from "./collider.js";
import { functionsOf } from "./handlers.js";
import type { Site } from "./physics.js";
import { causesFrom, type Game, type Question, type WiringCause } from "./wiring.js";

const cause = causesFrom({
  "same-body": [
    "prevents",
    "{a} and {b} are on one body, whose shapes never meet each other.",
    "{a} 和 {b} 在同一个刚体上，同一刚体的形状之间从不相遇。",
  ],
  "same-body-many": [
    "may-prevent",
    "{a} and {b} never meet while they are on one body. It cannot be told how many such bodies there are.",
    "{a} 和 {b} 在同一个刚体上时从不相遇。无法确定这样的刚体有多少个。",
  ],
  joined: [
    "prevents",
    "This joint keeps the bodies of {a} and {b} from colliding with each other.",
    "这个关节使 {a} 和 {b} 的刚体互不碰撞。",
  ],
  "may-be-joined": [
    "may-prevent",
    "It cannot be told whether this joint keeps the bodies of {a} and {b} from colliding with each other.",
    "无法确定这个关节是否使 {a} 和 {b} 的刚体互不碰撞。",
  ],
});

interface Exclusion {
  at: Place;
  isCertain: boolean;
}

/** By the handles of the two bodies. */
const exclusions = new WeakMap<Value, Map<Value, Exclusion>>();

/** Whether the present code is sure to run, and stands for just the objects that it is seen to make. */
export const runsOnce = ({ scope: { machine } }: Site): boolean =>
  machine.entryPoint.kind === "setup" && machine.journal.conditions.length === 0;

/** Notes that the shapes of two bodies, or of one, never meet. */
export function exclude(one: Value, other: Value, exclusion: Exclusion): void {
  exclusions.set(one, (exclusions.get(one) ?? new Map()).set(other, exclusion));
}

export function excludeOwnShapes({ handle, at }: Collider, { scope: { machine } }: Site): void {
  exclude(handle, handle, { at, isCertain: !machine.repeats });
}

const bodyOf = ({ whole, handle }: Collider) =>
  whole?.handle ?? handle.fields.get("body")?.value ?? handle;

/** Two kinds are kept apart only if each body of the one is kept from each of the other. */
export function exclusionCauses({ a, b, about }: Question): WiringCause[] {
  if (about === "hits" || a.name === b.name) return [];
  let found: (Exclusion & { isJoint: boolean }) | undefined;
  for (const one of a.colliders.map(bodyOf))
    for (const other of b.colliders.map(bodyOf)) {
      const exclusion = exclusions.get(one)?.get(other) ?? exclusions.get(other)?.get(one);
      if (!exclusion) return [];
      if (!found || !exclusion.isCertain) found = { ...exclusion, isJoint: one !== other };
    }
  if (!found) return [];
  const { at, isCertain, isJoint } = found;
  if (isJoint) return [cause(isCertain ? "joined" : "may-be-joined", at)];
  return [cause(isCertain ? "same-body" : "same-body-many", at)];
}

/** How a callback switches its contact off. */
export interface ContactSwitch {
  /** The contact's method or property. */
  member: string;
  /** Which parameter is the contact. */
  contactOf(func: Func): string | undefined;
}

/** What a call of the method, or an assignment to the property, gives it. */
function settingBy(node: Node, member: string): Expr | undefined {
  const [target, value] =
    node.kind === "call"
      ? [node.callee, node.args[0]?.value]
      : node.kind === "assign"
        ? [node.target, node.value]
        : [];
  return target?.kind === "member" && target.name === member ? value : undefined;
}

function nodesIn(code: unknown, test: (node: Node) => boolean): Node[] {
  const found: Node[] = [];
  walk(code, (node) => void (test(node) && found.push(node)));
  return found;
}

export const closureOf = (value: Value): Closure | undefined =>
  value.kind === "object" ? value.closures?.[0] : undefined;

/** Whether a callback switches its contacts off. `all` are the callbacks that the engine itself calls. */
export function switchOffCauses(
  { callback, at }: { callback: Value; at: Place },
  all: Value[],
  { member, contactOf }: ContactSwitch,
  game: Game,
): WiringCause[] {
  if (callback.kind === "nil" || !game.text.has(new RegExp(`\\b${member}\\b`))) return [];
  const settingsIn = ({ body }: Func) =>
    nodesIn(body, (node) => !!settingBy(node, member)).flatMap((n) => settingBy(n, member) ?? []);
  const mayBeOff = (value: Expr) => value.kind !== "boolean" || !value.value;
  const refusers = functionsOf(game).filter(({ func }) => settingsIn(func).some(mayBeOff));
  const closure = closureOf(callback);
  if (!closure) return refusers.length > 0 ? [commonCause("handler-may-refuse", at)] : [];

  const { func, scope } = closure;
  const contact = contactOf(func);
  const settings = settingsIn(func);
  const off = settings.find(mayBeOff);
  if (off) {
    const index = func.body.findIndex(
      (stmt) =>
        stmt.kind === "expr" &&
        settingBy(stmt.expr, member) === off &&
        wordsIn(stmt).includes(contact ?? ""),
    );
    const isSure =
      index >= 0 &&
      settings.length === 1 &&
      off.kind === "boolean" &&
      nodesIn(func.body.slice(0, index), ({ kind }) => kind === "return").length === 0;
    return [commonCause(isSure ? "handler-refuses" : "handler-may-refuse", scope.place(off))];
  }
  const isContact = (expr: Expr) => expr.kind === "name" && expr.name === contact;
  const handsOn =
    func.params.some(({ rest }) => rest) ||
    nodesIn(func.body, (node) => node.kind === "call" && node.args.some((a) => isContact(a.value)))
      .length > 0;
  const helper = refusers.find(
    ({ func: other }) =>
      wordsIn(func.body).includes(other.name) ||
      !all.some((each) => closureOf(each)?.func === other),
  );
  return handsOn && helper
    ? [commonCause("handler-may-refuse", { path: helper.path, line: helper.func.line })]
    : [];
}
