// Tries a lead's edits: imports the edited text, and asks again.
import { MaskLabError } from "../api/error.js";
import type { TextEdit } from "../import/physics/game-text.js";
import type { Lowered } from "../import/read-game.js";
import type { SourceFile } from "../import/types.js";
import { counterpartsOf } from "./counterparts.js";
import { type Aim, type Examination, examine } from "./examine.js";
import { leadsOf } from "./leads.js";
import { openSubject } from "./open.js";
import { withEdits } from "./patch.js";
import type { Subject } from "./subject.js";
import type { DiagnoseOptions } from "./types.js";

/** Each is an import of the whole game. */
const MOST_TRIALS = 10;
/** A wish may have several things in its way, such as a mask and a listener. */
const MOST_ROUNDS = 3;

export interface Version {
  files: readonly SourceFile[];
  subject: Subject;
  examination: Examination;
}

const obstaclesOf = ({ obstacles }: Examination, ...effects: string[]) =>
  obstacles.flatMap(({ effect, code }) => (effects.includes(effect) ? code : []));

const faultsIn = (examination: Examination) =>
  obstaclesOf(examination, "prevents").length + (examination.byMasks ? 0 : 1);

export class Prover {
  #trialsLeft = MOST_TRIALS;

  constructor(
    private readonly options: DiagnoseOptions,
    private readonly cache: Lowered,
    /** By `performance.now()`. */
    private readonly deadline: number,
  ) {}

  /** The game with these edits, and any further that it takes, if that meets the wish. */
  async mend(from: Version, edits: TextEdit[], rounds = MOST_ROUNDS): Promise<Version | undefined> {
    const edited = await this.#edit(from, edits);
    if (!edited) return undefined;
    const [before, after] = [from.examination, edited.examination];
    // What could not be told before the edits is not their fault.
    const doubts = obstaclesOf(before, "may-prevent", "unseen");
    const hasNewDoubt = obstaclesOf(after, "may-prevent").some((code) => !doubts.includes(code));
    if (faultsIn(after) === 0) return hasNewDoubt ? undefined : edited;
    const hasMoved =
      faultsIn(after) < faultsIn(before) ||
      (after.byMasks && !before.byMasks) ||
      (after.byMasks &&
        String(obstaclesOf(after, "prevents")) !== String(obstaclesOf(before, "prevents")));
    const next =
      hasMoved &&
      rounds > 1 &&
      leadsOf(edited.subject, after).find(({ needsProof }) => !needsProof);
    return next ? this.mend(edited, next.spellings[0].edits, rounds - 1) : undefined;
  }

  async #edit(
    { files, subject, examination: { aim } }: Version,
    edits: TextEdit[],
  ): Promise<Version | undefined> {
    const timeLimit = (this.deadline - performance.now()) / 1000;
    const edited =
      edits.length > 0 && timeLimit > 0 && this.#trialsLeft-- > 0 && withEdits(files, edits);
    if (!edited) return undefined;
    try {
      const { engine } = subject.result.scene;
      const now = await openSubject(edited, { ...this.options, engine, timeLimit }, this.cache);
      const names = counterpartsOf(subject, now);
      const renamed = Object.entries(aim).map(([key, value]) => [
        key,
        typeof value === "string" ? names.get(value) : value,
      ]);
      const moved = Object.fromEntries(renamed) as Partial<Aim>;
      return moved.a && moved.b
        ? { files: edited, subject: now, examination: examine(now, moved as Aim) }
        : undefined;
    } catch (error) {
      if (error instanceof MaskLabError) return undefined;
      throw error;
    }
  }
}
