import { bitsOf } from "../../../text/values.js";
import { commonCause, noListener, wantsToHear } from "../../physics/checks.js";
import type { Collider } from "../../physics/collider.js";
import { isSameLine } from "../../physics/game-text.js";
import { perGame } from "../../physics/per-game.js";
import {
  causesFrom,
  type FieldChange,
  type Game,
  type Party,
  type Question,
  type Spelling,
  type Wiring,
  type WiringCause,
} from "../../physics/wiring.js";
import type { SavedValue } from "../components/saved.js";
import type { CreatorProject } from "./project.js";
import { bodyOf, lateCauses, type Moment, mayHear, systemCauses, whyNotRun } from "./timing.js";

const cause = causesFrom({
  "no-rigid-body": [
    "prevents",
    "{0} has a collider but no RigidBody2D. In this version of Creator, both nodes need one for a contact to be reported.",
    "{0} 有碰撞体，但没有 RigidBody2D。在这个版本的 Creator 中，双方都需要它，接触才会被报告。",
  ],
  "no-fixture": [
    "explains",
    "{0} has no RigidBody2D, and up to Creator 3.7.1 such a collider takes no part in physics.",
    "{0} 没有 RigidBody2D，在 Creator 3.7.1 及以前，这样的碰撞体不参与物理。",
  ],
  "not-connected": [
    "prevents",
    "Nothing listens to Contact2DType.BEGIN_CONTACT on {0}'s collider, or on PhysicsSystem2D.",
    "没有代码在 {0} 的碰撞体或 PhysicsSystem2D 上监听 Contact2DType.BEGIN_CONTACT。",
  ],
  "listener-off": [
    "prevents",
    "{0}'s collider has a listener, but its RigidBody2D has enabledContactListener off.",
    "{0} 的碰撞体有监听器，但它的 RigidBody2D 没有开启 enabledContactListener。",
  ],
  "may-not-be-connected": [
    "may-prevent",
    "This listens to a collider that cannot be told, and nothing else listens to {0}'s.",
    "这里监听的碰撞体无法确定，而其他代码都没有监听 {0} 的碰撞体。",
  ],
  "back-end": [
    "may-prevent",
    "The rules of the back end {0} are not established.",
    "后端 {0} 的规则尚未证实。",
  ],
  "collider-3d": [
    "prevents",
    "{0} has a 3D {1}, which 2D physics does not see.",
    "{0} 用的是 3D 的 {1}，2D 物理看不到它。",
  ],
});

const projectOf = ({ physics }: Game) => physics.project as CreatorProject;

type Listener = Moment & { collider: Collider | undefined; isGlobal: boolean };

export const listenersOf = perGame((): Listener[] => []);

const replacing = (saved: SavedValue | undefined, text: string): Spelling[] =>
  saved ? [{ at: saved.at, edits: [{ span: saved.span, text }] }] : [];

const savedBodyOf = (collider: Collider, game: Game) => {
  const node = projectOf(game).nodeOf(collider.handle);
  return node && bodyOf(node)?.saved?.values;
};

function listenerCauses(question: Question, game: Game): WiringCause[] {
  const { a, b, hearers } = question;
  const seen = listenersOf(game.physics);
  const unseen = game.text
    .search(/\bContact2DType\.\w+/)
    .filter(
      ({ at }) =>
        /\.on(ce)?\(/.test(game.text.line(at)) && !seen.some((each) => isSameLine(each.at, at)),
    );
  if (seen.length + unseen.length === 0)
    return [
      noListener(question, game, "collider.on(Contact2DType.BEGIN_CONTACT, …)", /"creator":\s*\{/),
    ];
  const isOn = ({ colliders }: Party, { collider }: Listener) =>
    !!collider && colliders.includes(collider);
  const live = seen.filter((listener) => !whyNotRun(listener, game));
  const listens = (party: Party) => live.some((listener) => isOn(party, listener));
  if (live.some(({ isGlobal }) => isGlobal) || hearers.some(listens))
    return lateCauses(question, game);
  const listening = [a, b].filter(listens);
  const [deaf] = listening;
  const [stranger] = [...live.filter(({ collider }) => !collider), ...unseen];
  // With no hearer, the masks are what fails, unless those who listen are switched off.
  const areOff = deaf && !stranger && !listening.some((party) => mayHear(party, game.physics));
  if (hearers.length === 0 && !areOff) return [];
  const words = [hearers[0]?.name ?? ""];
  if (stranger) return [cause("may-not-be-connected", stranger.at, { words })];
  if (deaf) {
    const [flag] = replacing(
      savedBodyOf(deaf.collider, game)?.get("enabledContactListener"),
      "true",
    );
    return [cause("listener-off", flag?.at ?? deaf.at, { words: [deaf.name], edits: flag?.edits })];
  }
  const idle = seen.find(
    (each) => each.isGlobal || !each.collider || hearers.some((party) => isOn(party, each)),
  );
  return [
    (idle && whyNotRun(idle, game)) ?? cause("not-connected", hearers[0]?.at ?? a.at, { words }),
  ];
}

/** A script that listens to one of the two may disable the contact that it is given. */
function refusals({ a, b }: Question, { physics, text }: Game): WiringCause[] {
  if (![a, b].some((party) => mayHear(party, physics))) return [];
  const [found] = listenersOf(physics)
    .filter(({ collider }) => !collider || [a, b].some((each) => each.colliders.includes(collider)))
    .flatMap(({ at: { path } }) =>
      text.search(/\.(disabled(Once)?\s*=|setEnabled\()(?!=|(?<==)\s*false\b)/, { path }),
    );
  return found ? [commonCause("handler-may-refuse", found.at)] : [];
}

function spellCell({ party, from, to }: FieldChange, game: Game): Spelling[] {
  const category = game.physics.initial(party.collider, "category");
  const [own] = category.kind === "number" ? bitsOf(Number(category.value)) : [];
  const [other] = bitsOf(Number(from) ^ Number(to));
  if (own === undefined || other === undefined) return [];
  const isOn = (Number(to) >>> other) & 1;
  const rows = [
    [own, other],
    [other, own],
  ].flatMap(([layer = 0, bit = 0]) => {
    const row = projectOf(game).rowOf(layer);
    return replacing(
      row,
      String((isOn ? Number(row?.text) | (1 << bit) : Number(row?.text) & ~(1 << bit)) >>> 0),
    );
  });
  return rows[0] ? [{ at: rows[0].at, edits: rows.flatMap(({ edits }) => edits) }] : [];
}

export const wiring: Wiring = {
  check(question, game) {
    const { a, b, wanted, about } = question;
    const { version = Infinity, backEnd } = projectOf(game);
    const causes: WiringCause[] = [];
    for (const { name, collider } of wanted && backEnd?.name !== "builtin" ? new Set([a, b]) : []) {
      const node = projectOf(game).nodeOf(collider.handle);
      if (!node || bodyOf(node)) continue;
      if (version <= 30701) causes.push(cause("no-fixture", collider.at, { words: [name] }));
      else if (about === "notify" && version >= 30800 && version <= 30803)
        causes.push(cause("no-rigid-body", collider.at, { words: [name] }));
    }
    if (about !== "hits") causes.push(...systemCauses(question, game));
    if (about === "collide") causes.push(...refusals(question, game));
    if (wantsToHear(question)) causes.push(...listenerCauses(question, game));
    if (backEnd && !/^(box2d|builtin)$/.test(backEnd.name))
      causes.push(cause("back-end", backEnd.at, { words: [backEnd.name] }));
    return causes;
  },
  spell(change, game) {
    const {
      field,
      to,
      party: { collider },
    } = change;
    if (collider.isQuery || collider.places.get(field)?.path.endsWith(".ts")) return [];
    const own = projectOf(game).componentOf(collider.handle)?.saved?.values;
    const body = savedBodyOf(collider, game);
    if (field === "collision") return spellCell(change, game);
    if (field === "type")
      return replacing(
        body?.get("_type"),
        String(["static", "kinematic", "dynamic"].indexOf(String(to))),
      );
    if (field === "events") return replacing(body?.get("enabledContactListener"), String(to));
    if (field === "sensor") return replacing(own?.get("_sensor"), String(to));
    return field === "category"
      ? replacing(
          (own?.get("_group")?.text === "1" && body ? body : own)?.get("_group"),
          String(to),
        )
      : [];
  },
  absent: (game) =>
    projectOf(game).nodes.flatMap(({ name, components }) => {
      const found =
        components.find(({ type }) => type.endsWith("Collider")) ??
        components.find(({ type }) => type === "RigidBody2D");
      if (!found || components.some(({ type }) => type.endsWith("Collider2D"))) return [];
      return {
        names: [name],
        cause: found.type.endsWith("2D")
          ? commonCause("no-shape", found.at, { words: [name, "a Collider2D"] })
          : cause("collider-3d", found.at, { words: [name, found.type] }),
      };
    }),
};
