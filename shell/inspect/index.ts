// masklab/inspect: reads a running game's physics world into a scene. It only reads, imports no
// engine, and tells the engines apart by the shape of their objects.

import { MaskLabError } from "../api/error.js";
import type { SceneObject } from "../api/types.js";
import { findLanguage, type Phrase, say } from "../text/language.js";
import { readArcade } from "./arcade.js";
import { toKinds } from "./kinds.js";
import { readMatter } from "./matter.js";
import { readPlanck } from "./planck.js";
import { readRapier } from "./rapier.js";

export { MaskLabError };

export interface SnapshotOptions {
  /**
   * Names a Matter body, a planck fixture, a Rapier collider or an Arcade body. Where it returns
   * nothing, the name comes from labels and user data.
   */
  // biome-ignore lint/suspicious/noExplicitAny: the caller knows the engine, and so the type.
  nameOf?: ((shape: any) => string | null | undefined) | undefined;
  /** The game's constants, such as `{ PLAYER: 1, ENEMY: 2 }` or an enum. Single bits get named. */
  categories?: Readonly<Record<string, unknown>> | undefined;
  /** The language of errors: `en` or `zh-CN`. */
  lang?: string | undefined;
}

const MOST_KINDS = 1000;

const NOT_A_WORLD: Phrase = [
  "snapshot takes a Matter engine or world, a planck or Rapier 2D world, or a Phaser scene whose physics has started.",
  "snapshot 只接受 Matter 的引擎或世界、planck 或 Rapier 2D 的世界，或已启动物理系统的 Phaser 场景。",
];
const TWO_WORLDS: Phrase = [
  "This Phaser scene has both Arcade and Matter bodies. Pass scene.physics.world or scene.matter.world.",
  "这个 Phaser 场景同时有 Arcade 和 Matter 刚体。请传入 scene.physics.world 或 scene.matter.world。",
];
const TOO_MANY: Phrase = [
  `This world has more than ${MOST_KINDS} kinds of body, the limit of a scene. If each body has a name of its own, pass nameOf to name them by kind.`,
  `这个世界的刚体超过 ${MOST_KINDS} 种，这是场景的上限。如果每个刚体各有名称，请传入 nameOf 按种类命名。`,
];

/** The kinds of body that a running Matter, planck, Rapier or Phaser world has now. */
export function snapshot(world: object, options: SnapshotOptions = {}): SceneObject {
  const refuse = (phrase: Phrase) =>
    new MaskLabError(say(findLanguage(options.lang ?? "en") ?? "en", phrase));

  const readings = [readArcade, readMatter, readPlanck, readRapier].flatMap(
    (read) => read(Object(world)) ?? [],
  );
  const inUse = readings.filter(({ shapes }) => shapes.length > 0);
  const reading = inUse[0] ?? readings[0];
  if (!reading) throw refuse(NOT_A_WORLD);
  if (inUse.length > 1) throw refuse(TWO_WORLDS);

  const categories = bitNames(options.categories ?? {});
  const bodies = toKinds(reading.shapes, categories, options.nameOf);
  if (bodies.length > MOST_KINDS) throw refuse(TOO_MANY);
  return {
    version: 1,
    engine: reading.engine,
    ...(categories.length > 0 && { categories }),
    bodies,
  };
}

function bitNames(constants: Readonly<Record<string, unknown>>): (string | null)[] {
  const names: string[] = [];
  for (const [name, value] of Object.entries(constants)) {
    const isOneBit = typeof value === "number" && value !== 0 && (value & (value - 1)) === 0;
    if (isOneBit) names[31 - Math.clz32(value)] ??= name;
  }
  return Array.from(names, (name) => name ?? null);
}
