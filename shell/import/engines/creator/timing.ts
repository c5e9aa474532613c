// When code runs, if it does: a listener or a switch counts only at the right time.

import { callStack } from "../../evaluator/scope.js";
import { hasForm, isPrimitive, type Obj, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import { isSameLine } from "../../physics/game-text.js";
import { functionsOf } from "../../physics/handlers.js";
import { perGame } from "../../physics/per-game.js";
import type { Physics } from "../../physics/physics.js";
import {
  causesFrom,
  type Game,
  type Party,
  type Question,
  type WiringCause,
} from "../../physics/wiring.js";
import type { Place } from "../../types.js";
import type { Component, GameNode } from "../components/objects.js";
import type { CreatorProject } from "./project.js";

const cause = causesFrom({
  "script-off": [
    "prevents",
    "This script is disabled and no code enables it, so its {0} never adds the listener.",
    "这个脚本被禁用，也没有代码启用它，所以它的 {0} 不会添加监听器。",
  ],
  "never-called": [
    "prevents",
    "This listener is in {0}, which no script or scene calls.",
    "这个监听器位于 {0} 中，而没有脚本或场景调用它。",
  ],
  "listener-late": [
    "prevents",
    "Creator reads enabledContactListener when {0}'s collider is enabled, which is before this line. Set it in the editor or in onLoad.",
    "Creator 在 {0} 的碰撞体启用时读取 enabledContactListener，那早于这一行。请在编辑器或 onLoad 中设置。",
  ],
  "system-off": [
    "prevents",
    "This switches the physics system off, and no code switches it on.",
    "这里关闭了物理系统，而且没有代码再开启它。",
  ],
});

/** A place in the code, and how it was reached. */
export interface Moment {
  at: Place;
  /** The calls that led to it, the outermost first. */
  calls: { name: string; script: Component | undefined }[];
}

interface Write extends Moment {
  object: Obj;
  name: string;
  value: Value;
  /** Whether it is sure to happen. Only the switch of the physics system is tested for that. */
  isCertain(): boolean;
}

const projectOf = (physics: Physics) => physics.project as CreatorProject;

export const bodyOf = ({ components }: GameNode): Component | undefined =>
  components.find(({ type }) => type === "RigidBody2D");

export function momentAt(at: Place, physics: Physics): Moment {
  const frames = callStack(physics.machine.frame).reverse();
  return {
    at,
    calls: frames.map(({ func, self }) => ({
      name: func.name,
      script: projectOf(physics).componentOf(self),
    })),
  };
}

const allWritesOf = perGame((): Write[] => []);

export function noteWrite(
  object: Obj,
  name: string,
  value: Value,
  at: Place,
  physics: Physics,
): void {
  if (!/^enable(d|dContactListener)?$/.test(name)) return;
  const { journal, loops, frame } = physics.machine;
  const isTested = name === "enable" && loops === 0 && frame?.pausedAt === undefined;
  const isCertain = isTested ? journal.witness() : () => false;
  allWritesOf(physics).push({ ...momentAt(at, physics), object, name, value, isCertain });
}

const writesOf = (name: string, physics: Physics) =>
  allWritesOf(physics).filter((write) => write.name === name);

const mayBeOn = (value: Value) => !isPrimitive(value) || !!value.value;

function staysDisabled({ saved, klass }: Component, { physics, text }: Game): boolean {
  if (saved?.values.get("_enabled")?.text !== "false") return false;
  const seen = writesOf("enabled", physics);
  const mayBeIt = (object: Obj) =>
    hasForm(object, "unknown") ||
    projectOf(physics).componentOf(object)?.klass === klass ||
    !!(klass && object.protos.includes(klass));
  return (
    !seen.some(({ object, value }) => mayBeOn(value) && mayBeIt(object)) &&
    text
      .search(/\.enabled\s*=(?!=|\s*false\b)/)
      .every(({ at }) => seen.some((write) => isSameLine(write.at, at)))
  );
}

const CALLED_BY_ENGINE =
  /^(constructor|__preload|on(Load|Enable|Disable|Destroy)|start|(u|lateU)pdate|reuse|unuse)$/;

/** Why the code that adds a listener never runs. */
export function whyNotRun({ at, calls: [first] }: Moment, game: Game): WiringCause | undefined {
  const { physics, text } = game;
  if (!first || !/^\w+$/.test(first.name)) return undefined;
  const { name, script } = first;
  const words = [name];
  // `onLoad` runs in a disabled script too.
  if (script && /^(onEnable|start|update)$/.test(name) && staysDisabled(script, game)) {
    const flag = script.saved?.values.get("_enabled");
    return (
      flag && cause("script-off", flag.at, { words, edits: [{ span: flag.span, text: "true" }] })
    );
  }
  const definitions = functionsOf(game).filter(({ func }) => func.name === name);
  const mentions = text.search(new RegExp(`\\b${name}\\b`));
  if (CALLED_BY_ENGINE.test(name) || mentions.length > definitions.length) return undefined;
  // An animation's events call methods by name, and its clips are not read.
  const isOpen = !projectOf(physics).version || text.has(/"cc\.[\w.]*Animation/);
  return cause("never-called", at, { words, ...(isOpen && { effect: "may-prevent" }) });
}

/** The write that switches a body's listener on, if its fixture has been made by then and is kept. */
function lateWrite(collider: Collider, { physics, text }: Game): Write | undefined {
  const project = projectOf(physics);
  const shape = project.componentOf(collider.handle);
  const body = shape?.saved && bodyOf(shape.node);
  if (!shape || !body?.saved || body.saved.values.get("enabledContactListener")?.text === "true")
    return undefined;
  const { components, ancestors } = shape.node;
  const isSwitched = [collider, ...ancestors.map(({ state }) => state)].some(
    ({ places, changes }) =>
      places.has("enabled") || changes.some(({ field }) => field === "enabled"),
  );
  // A copy of a prefab has no fixture until it is added to the scene.
  const isLate = ({ object, calls }: Write) =>
    calls.some(({ name, script }) =>
      script && script.node === project.nodeOf(object)
        ? name === "start" ||
          (name === "onEnable" &&
            script.node.components.indexOf(script) > components.indexOf(shape))
        : name === "start" && physics.colliderOf(object)?.isCopy === false,
    );
  const own = writesOf("enabledContactListener", physics).filter(
    ({ object, value }) =>
      mayBeOn(value) && isSameLine(project.componentOf(object)?.at ?? body.at, body.at),
  );
  const isRemade = ({ at: { path } }: Write) => text.search(/\.apply\(\)/, { path }).length > 0;
  return !isSwitched && own.every(isLate) && !own.some(isRemade)
    ? own.find(({ object }) => object === body.object)
    : undefined;
}

export const mayHear = ({ colliders }: Party, physics: Physics): boolean =>
  colliders.some(
    (collider) =>
      mayBeOn(physics.initial(collider, "events")) ||
      collider.changes.some(({ field, value }) => field === "events" && mayBeOn(value)),
  );

/** A contact is reported only if one of its two fixtures was made with the listener on. */
export function lateCauses({ a, b }: Question, game: Game): WiringCause[] {
  const project = projectOf(game.physics);
  const able = [a, b].filter((party) => mayHear(party, game.physics));
  const late = able.flatMap(({ colliders }) => colliders.map((each) => lateWrite(each, game)));
  const [first] = late;
  if (!first || late.includes(undefined) || project.backEnd?.name === "builtin") return [];
  const flag = project.componentOf(first.object)?.saved?.values.get("enabledContactListener");
  // These versions handle contacts in another way, for which the rule is not established.
  const { version = Infinity } = project;
  const isOpen = version > 30701 && version < 30800;
  return [
    cause("listener-late", first.at, {
      words: [able[0]?.name ?? ""],
      span: game.text.search(/\benabledContactListener\b/, first.at)[0]?.span(),
      edits: flag && [{ span: flag.span, text: "true" }],
      ...(isOpen && { effect: "may-prevent" }),
    }),
  ];
}

export function systemCauses({ a, b }: Question, game: Game): WiringCause[] {
  const { physics, text } = game;
  const off = writesOf("enable", physics).find(
    ({ object, value, isCertain, calls: [first] }) =>
      object.path.endsWith("PhysicsSystem2D.instance") &&
      !mayBeOn(value) &&
      isCertain() &&
      (!first || (first.script && /^(onLoad|onEnable|start)$/.test(first.name))),
  );
  if (!off || text.has(/\.enable\s*=(?!=|\s*false\b)|(instance|physicsWorld)\.step\(/)) return [];
  // A script that is off, or in another scene or prefab, may run only when the game is over.
  const script = off.calls[0]?.script;
  const isSure =
    !script ||
    ([a, b].some(({ at }) => at.path === script.at.path) &&
      [script, ...script.node.ancestors].every(({ saved }) =>
        ["_enabled", "_active"].every((key) => saved?.values.get(key)?.text !== "false"),
      ));
  const edits = text.replace(off.at, /(?<=\.enable\s*=\s*)false/, "true");
  return [cause("system-off", off.at, { edits, ...(!isSure && { effect: "may-prevent" }) })];
}
