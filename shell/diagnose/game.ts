// A game's source as a subject.
import type { Field, MaskLab, Repair } from "../api/index.js";
import { trailOf } from "../import/evaluator/origins.js";
import { partsOfOneBody } from "../import/physics/checks.js";
import type { Collider } from "../import/physics/collider.js";
import type { TextEdit } from "../import/physics/game-text.js";
import type { FieldChange, Party, Spelling, WiringCause } from "../import/physics/wiring.js";
import type { ReadGame } from "../import/read-game.js";
import { isMask } from "../import/report/fields.js";
import { collidersOf } from "../import/report/result.js";
import type { BodySource } from "../import/types.js";
import type { Language } from "../text/language.js";
import { bitsOf } from "../text/values.js";
import { Constants } from "./spelling/constants.js";
import { respell } from "./spelling/respell.js";
import { awake } from "./states.js";
import { mapEntries, only, type Subject } from "./subject.js";

const MOST_SPELLINGS = 3;

const withoutRepeats = (edits: TextEdit[]) => [
  ...new Map(edits.map((edit) => [JSON.stringify(edit), edit])).values(),
];

/** Of queries that share an entry, a cause is certain only if each of them has it. */
const commonCauses = (answers: WiringCause[][]): WiringCause[] =>
  [...new Map(answers.flat().map((cause) => [cause.code, cause])).values()].map((cause) =>
    cause.effect !== "prevents" ||
    answers.every((each) => each.some(({ code }) => code === cause.code))
      ? cause
      : { ...cause, effect: "may-prevent" },
  );

export function gameSubject(lab: MaskLab, language: Language, game: ReadGame): Subject {
  const { result, physics, text } = game;
  const { wiring } = physics.reader;
  const constants = new Constants(game);
  const kinds = new Map(game.kinds.map((kind) => [kind.name, kind]));
  const sensors = new Set(result.scene.bodies.flatMap(({ name, sensor }) => (sensor ? name : [])));

  function partyOf(name: string, kind = kinds.get(name)): Party {
    if (!kind) throw new Error(`No kind is named ${name}`);
    const [{ collider, at }] = kind.rows;
    return { name, collider, colliders: collidersOf(kind), at, isSensor: sensors.has(name) };
  }

  const stepsOf = (name: string, field: string) =>
    trailOf(physics.initial(partyOf(name).collider, field));

  function spell({ edits, steps }: Repair): Spelling[] {
    // A cell of a layer matrix is one step, and is written once.
    const ways = steps.map(({ edits: [first = 0] }) => {
      const { body, field, from, to } = edits[first] as Repair["edits"][number];
      const change: FieldChange = {
        party: partyOf(body),
        field,
        from,
        to,
        written: constants.write(field, to),
      };
      return [...(wiring?.spell?.(change, game) ?? []), ...respell(change, game, constants)];
    });
    if (ways.some(({ length }) => length === 0)) return [];
    const count = Math.min(Math.max(...ways.map(({ length }) => length)), MOST_SPELLINGS);
    return Array.from({ length: count }, (_, i) => {
      const parts = ways.map((each) => each[i] ?? each[0]) as [Spelling, ...Spelling[]];
      return { ...parts[0], edits: withoutRepeats(parts.flatMap((part) => part.edits)) };
    });
  }

  function reportsContact(collider: Collider, b: string): boolean | null {
    const a = game.kinds.find((kind) => collidersOf(kind).includes(collider))?.name;
    if (!a) return null;
    const scene = awake(subject, only(subject.scene, a, b));
    const [failure] = lab.check({ ...scene, expect: [{ a, b, notify: true }] }).failures;
    return failure?.undecided ? null : !failure;
  }

  const subject: Subject = {
    lab,
    language,
    result,
    // Lint must not take `A | B` for a number that someone counted.
    scene: mapEntries(result.scene, (entry) => {
      const asBits = Object.entries(entry).filter(
        ([field, value]) =>
          isMask(field) &&
          value &&
          kinds.has(entry.name) &&
          /^[|+]|<</.test(stepsOf(entry.name, field).at(-1)?.op ?? ""),
      );
      const spelled = asBits.map(([field, value]) => [
        field,
        bitsOf(Number(value))
          .map((bit) => `1<<${bit}`)
          .join("|"),
      ]);
      return { ...entry, ...Object.fromEntries(spelled) };
    }),
    pinned: new Set(),
    text,
    obstacles({ a, b, hearers, ...asked }) {
      const others = {
        ...asked,
        b: partyOf(b),
        hearers: hearers.map((name) => partyOf(name)),
        reportsContact: (collider: Collider) => reportsContact(collider, b),
      };
      const answers = (kinds.get(a)?.members ?? [kinds.get(a)]).map((kind) => {
        const question = { ...others, a: partyOf(a, kind) };
        const causes = wiring?.check?.(question, game) ?? [];
        const isSaid = causes.some(({ code }) => code.startsWith("same-body"));
        return isSaid ? causes : [...partsOfOneBody(question), ...causes];
      });
      return answers.length === 1 ? answers.flat() : commonCauses(answers);
    },
    perPair: (a, b) => wiring?.perPair?.(partyOf(a), partyOf(b), game) ?? {},
    absent: () => wiring?.absent?.(game) ?? [],
    isMadeElsewhere: (name) => partyOf(name).collider.isMadeElsewhere,
    soleUseOf(name) {
      const rows = kinds.get(name)?.rows ?? [];
      const { template } = rows[0]?.declaration ?? {};
      if (!template || rows.some(({ declaration }) => declaration?.depth !== 0)) return undefined;
      const uses = game.kinds.filter(
        (kind) => kind.name.endsWith(`/${name}`) && kind.rows[0].declaration?.template === template,
      );
      return uses.length === 1 ? uses[0]?.name : undefined;
    },
    trailOf(name: string, field: Field) {
      const { path, line, fields } = result.sources[name] as BodySource;
      const spans = stepsOf(name, field).flatMap(({ span }) => span ?? []);
      return { at: fields[field] ?? { path, line }, spans };
    },
    spell,
    write: (field, value) => constants.write(field, value),
  };
  return subject;
}
