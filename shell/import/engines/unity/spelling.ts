// Writes a change as Unity's editor would: one value, in the place where it is saved.
import { bitsOf } from "../../../text/values.js";
import { trailOf } from "../../evaluator/origins.js";
import { besideCreation } from "../../physics/checks.js";
import type { FieldChange, Game, Spelling } from "../../physics/wiring.js";
import type { SavedValue } from "../components/saved.js";
import { bodyOf } from "./bodies.js";
import { BODY_TYPES, rowFrom, type UnityProject } from "./project.js";

const replacing = (saved: SavedValue | undefined, text: string): Spelling[] =>
  saved ? [{ at: saved.at, edits: [{ span: saved.span, text }] }] : [];

const digitsOf = (row: number) =>
  (row >>> 0).toString(16).padStart(8, "0").match(/../g)?.reverse().join("") ?? "";

/** A cell is one bit in each of two rows. */
function spellCell({ party, from, to }: FieldChange, { physics, text }: Game): Spelling[] {
  const { savedMatrix } = physics.project as UnityProject;
  const category = physics.initial(party.collider, "category");
  const [own] = category.kind === "number" ? bitsOf(Number(category.value)) : [];
  const [other] = bitsOf(Number(from) ^ Number(to));
  if (own === undefined || other === undefined) return [];
  const inCode = text
    .search(/[\w.]*\bIgnoreLayerCollision\([^;]*\)(?=;)/)
    .map(({ at, span }) => ({ at, span: span(), edits: text.removeStatement(span()) }));
  const rows = savedMatrix?.text.match(/.{8}/g) ?? [];
  const isOn = (Number(to) >>> other) & 1;
  const edited = rows.map((digits, layer) => {
    const bit = layer === own ? other : layer === other ? own : undefined;
    return bit === undefined
      ? digits
      : digitsOf(isOn ? rowFrom(digits) | (1 << bit) : rowFrom(digits) & ~(1 << bit));
  });
  const inSettings =
    edited.join("") === rows.join("") ? [] : replacing(savedMatrix, edited.join(""));
  // If the settings already have it so, some code changes it.
  return inSettings.length > 0
    ? inSettings
    : inCode.sort(
        (a, b) =>
          Number(b.at.path === party.collider.places.get("collision")?.path) -
          Number(a.at.path === party.collider.places.get("collision")?.path),
      );
}

function spellQueryMask(
  { party: { collider }, to }: FieldChange,
  { physics, text }: Game,
): Spelling[] {
  const { layers = [] } = physics.project as UnityProject;
  const names = bitsOf(Number(to)).map((bit) => layers[bit]);
  const mask =
    names.length < 8 && names.every(Boolean)
      ? `GetMask(${names.map((name) => JSON.stringify(name)).join(", ")})`
      : undefined;
  return trailOf(physics.initial(collider, "collision")).flatMap(({ span }): Spelling[] => {
    const call =
      span && /^([\w.]*LayerMask\.)(GetMask|NameToLayer)\([^()]*\)$/.exec(text.textOf(span));
    return span && call && mask
      ? [{ at: text.placeOf(span), edits: [{ span, text: call[1] + mask }] }]
      : [];
  });
}

export function spell(change: FieldChange, game: Game): Spelling[] {
  const {
    field,
    to,
    party: { collider },
  } = change;
  if (collider.isQuery) return field === "collision" ? spellQueryMask(change, game) : [];
  if (field === "collision") return spellCell(change, game);
  const component = (game.physics.project as UnityProject).componentOf(collider.handle);
  if (!component) return [];
  const body = bodyOf(component.node)?.saved?.values;
  const layer = String(bitsOf(Number(to))[0]);
  const setAt = collider.places.get(field);
  if (field === "category" && setAt?.path.endsWith(".cs"))
    return [
      { at: setAt, edits: game.text.replace(setAt, /(?<=\.layer\s*=\s*)[^\s;][^;]*/, layer) },
    ];
  if (field === "category") return replacing(component.node.saved?.values.get("m_Layer"), layer);
  if (field === "type")
    return replacing(body?.get("m_BodyType"), String(BODY_TYPES.indexOf(String(to))));
  if (field === "allTypes")
    return replacing(body?.get("m_UseFullKinematicContacts"), to ? "1" : "0");
  if (field !== "sensor") return [];
  return [
    ...replacing(component.saved?.values.get("m_IsTrigger"), to ? "1" : "0"),
    ...besideCreation(change, game, "after", [
      [/(\w+)\s*=.*AddComponent/, ([name]) => `${name}.isTrigger = ${to}`],
    ]),
  ];
}
