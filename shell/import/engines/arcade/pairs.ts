// Which calls of `collider` and `overlap` bring two bodies together, and what their groups say to it.
import { itemsOf } from "../../evaluator/lists.js";
import { hasForm, isPrimitive, optionsOf, type Value } from "../../evaluator/values.js";
import type { Collider } from "../../physics/collider.js";
import type { Physics } from "../../physics/physics.js";
import { objectsIn } from "./bodies.js";
import { arcadeOf, type Group, type Registration } from "./state.js";

/** What one argument of a registration holds. */
export interface Side {
  /** Each body, with the physics group through which it is named. */
  bodies: Map<Collider, Group | undefined>;
  /** It may hold others too. */
  isOpen: boolean;
}

export interface Pairing {
  registration: Registration;
  sides: [Side, Side];
}

function sideOf(operand: Value, usesMasks: boolean, physics: Physics): Side {
  const side: Side = { bodies: new Map(), isOpen: false };
  side.isOpen = optionsOf(operand).some(
    (option) => hasForm(option, "list") && !!option.reason && !itemsOf(option),
  );
  const owners = optionsOf(operand).flatMap(
    (option) => arcadeOf(physics).childArrays.get(option) ?? [],
  );
  side.isOpen ||= owners.some(({ isOpen }) => isOpen);
  for (const object of [...objectsIn(operand), ...owners.flatMap(({ members }) => [...members])]) {
    const group = arcadeOf(physics).groups.get(object);
    side.isOpen ||= !!group?.isOpen;
    for (const member of group?.members ?? [object]) {
      const body = physics.colliderOf(member);
      if (body?.isLive)
        side.bodies.set(body, usesMasks && group?.kind !== "plain" ? group : undefined);
      side.isOpen ||= member.form === "unknown" && (!body || body.isMadeElsewhere);
    }
  }
  return side;
}

const cache = new WeakMap<Physics, Pairing[]>();

/** Call it once all the code has been followed. */
export function pairingsOf(physics: Physics): Pairing[] {
  const pairings =
    cache.get(physics) ??
    arcadeOf(physics).registrations.map((registration): Pairing => {
      const [first, second] = registration.operands;
      // A group against itself is a plain list of its members.
      const isSelf = second.kind === "nil" || first === second;
      const other =
        second.kind === "nil" ? sideOf(first, false, physics) : sideOf(second, true, physics);
      return { registration, sides: [sideOf(first, !isSelf, physics), other] };
    });
  cache.set(physics, pairings);
  return pairings;
}

/** A test of two filters that Phaser makes before that of the two bodies. */
export interface GroupTest {
  group: Group;
  /** A body, or another group's masks. */
  other: Collider;
}

/** One way in which the game has Phaser test a pair. */
export interface Route {
  registration: Registration;
  /** False if an argument that cannot be told would have to hold one of the two. */
  isCertain: boolean;
  tests: GroupTest[];
}

export function routesBetween(a: Collider, b: Collider, physics: Physics): Route[] {
  return pairingsOf(physics).flatMap(({ registration, sides: [first, second] }) =>
    (
      [
        [a, b],
        [b, a],
      ] as const
    )
      .slice(0, a === b ? 1 : 2)
      .flatMap(([left, right]): Route[] => {
        const [hasLeft, hasRight] = [first.bodies.has(left), second.bodies.has(right)];
        if (!(hasLeft || first.isOpen) || !(hasRight || second.isOpen)) return [];
        const [own, theirs] = [first.bodies.get(left), second.bodies.get(right)];
        const tests: GroupTest[] = [];
        if (own) tests.push({ group: own, other: theirs?.masks ?? right });
        if (theirs) tests.push({ group: theirs, other: left });
        return [{ registration, isCertain: hasLeft && hasRight, tests }];
      }),
  );
}

/** A dynamic group's mask starts as 1 up to Phaser 3.80, and as this from 3.85. */
const NEWER_GROUP_MASK = 0x7fff_ffffn;

/** The values that a mask or category may have. None, if it cannot be told. */
function valuesOf(holder: Collider, field: string, physics: Physics): bigint[] {
  const value = physics.initial(holder, field);
  if (holder.reason || holder.changes.some((change) => change.field === field)) return [];
  if (!isPrimitive(value) || typeof value.value !== "bigint") return [];
  const isDynamicGroup = arcadeOf(physics).groups.get(holder.handle)?.kind === "dynamic";
  return isDynamicGroup && field === "collision" && value.isDefault
    ? [NEWER_GROUP_MASK, value.value]
    : [value.value];
}

export type Outcome = "passes" | "fails" | "fails up to 3.80" | "unknown";

/**
 * Whether the mask of `seer` lists the category of `seen`. The core judges every pair of bodies, but
 * cannot make this test: a group is no part of a scene, and the import's hints need the answer
 * without the core being loaded.
 */
export function sees(seer: Collider, seen: Collider, physics: Physics): Outcome {
  const [category] = valuesOf(seen, "category", physics);
  const masks = valuesOf(seer, "collision", physics);
  if (category === undefined || masks.length === 0) return "unknown";
  const [newer, older = newer] = masks.map((mask) => BigInt.asUintN(32, mask & category) !== 0n);
  return !newer ? "fails" : older ? "passes" : "fails up to 3.80";
}

export const outcomesOf = ({ tests }: Route, physics: Physics): Outcome[] =>
  tests.flatMap(({ group, other }) => [
    sees(group.masks, other, physics),
    sees(other, group.masks, physics),
  ]);
