// What a reader tells `why`: what stands between a contact and the game's code, and how to write an edit.
import type { BodyType, Field, FieldValue, QueryField } from "../../api/types.js";
import type { Phrase } from "../../text/language.js";
import type { Span } from "../syntax/ir.js";
import type { Place } from "../types.js";
import type { Collider } from "./collider.js";
import type { GameText, TextEdit } from "./game-text.js";
import type { Physics } from "./physics.js";

/** A kind of body, or a query, that a wish names. */
export interface Party {
  name: string;
  /** The one that the name means best. */
  collider: Collider;
  /** It, and the others that were merged into the kind. */
  colliders: Collider[];
  /** Where the kind is declared. */
  at: Place;
  isSensor: boolean;
}

export interface Game {
  physics: Physics;
  text: GameText;
}

/** Whether `a` and `b` collide, whether the game's code hears of them, or whether `a` hits `b`. */
export interface Question {
  about: "collide" | "notify" | "hits";
  a: Party;
  b: Party;
  /** What the wish asks for. */
  wanted: boolean;
  /** Those of the two that the masks let hear. */
  hearers: Party[];
  /** Whether the core has this collider's contacts with `b` reported. Null if that is not known. */
  reportsContact(collider: Collider): boolean | null;
}

/**
 * - `prevents`: it does not happen, whatever the masks say.
 * - `may-prevent`: it cannot be told whether it happens, even if the masks allow it.
 * - `unseen`: the same, because the source is a fragment that leaves the wiring out.
 * - `explains`: it changes no verdict. If the wish is not met, this is likelier than any mask.
 * - `may-explain`: the same, but only if its edits turn out to meet the wish.
 */
export type Effect = "prevents" | "may-prevent" | "unseen" | "explains" | "may-explain";

export interface WiringCause {
  code: string;
  effect: Effect;
  /** `{a}` and `{b}` stand for the two names, and `{0}`, `{1}` and so on for `words`. */
  text: Phrase;
  words?: string[];
  at: Place;
  /** The guilty text on that line. Otherwise it is what the first edit replaces. */
  span?: Span | undefined;
  /** They are offered only if importing the edited text shows the wish met. */
  edits?: TextEdit[] | undefined;
}

/** Gives a function that makes a cause with one of these codes. */
export const causesFrom =
  <Code extends string>(table: Record<Code, readonly [Effect, ...Phrase]>) =>
  (code: Code, at: Place, details: Partial<WiringCause> = {}): WiringCause => {
    const [effect, ...text] = table[code];
    return { code, effect, text, at, ...details };
  };

/** An edit that the core proposes for the scene. */
export interface FieldChange {
  party: Party;
  field: Field | QueryField;
  from: FieldValue | BodyType[];
  to: FieldValue | BodyType[];
  /** `to` as code would have it, with the game's own constants where it has them. */
  written: string;
}

/** One way to make a change in the game's files. */
export interface Spelling {
  /** The line to blame. */
  at: Place;
  /** The guilty text. Otherwise it is what the first edit replaces. */
  span?: Span | undefined;
  edits: TextEdit[];
  /** The edit in the engine's words, where that is not "field = value". */
  advice?: string | undefined;
}

export interface Wiring {
  /** The likeliest first. It is asked whatever the masks say, after the evaluation. */
  check?(question: Question, game: Game): WiringCause[];
  /**
   * The best first. After these, the expression that gave the field its value is edited, so this is
   * for a field that is never set, that `derive` computes, or that a file keeps in its own form.
   * The edits of a repair's changes are joined, and equal ones count once.
   */
  spell?(change: FieldChange, game: Game): Spelling[];
  /** Values that a scene leaves unknown because they differ from pair to pair, for this pair. */
  perPair?(a: Party, b: Party, game: Game): Partial<Record<Field, FieldValue>>;
  /** Things that the game has and the scene does not, such as a body without a shape. */
  absent?(game: Game): { names: string[]; cause: WiringCause }[];
}
