// `check` for a game: the core's verdict on each wish, and then the same wiring checks as `why`.
import type { AnyWish, ByCategory, WishFailure } from "../api/index.js";
import { type Aim, examine } from "./examine.js";
import { bodiesOf } from "./names.js";
import { excerptAt, type Subject } from "./subject.js";
import type { Cause, State } from "./types.js";

export interface SourceFailure extends WishFailure {
  /** What is in the way besides the masks. */
  causes: Cause[];
}

export interface SourceCheck {
  failures: SourceFailure[];
  /** Wiring that the source leaves out, and so could not be checked. */
  unseen: Cause[];
  states: State[];
}

/** The wishes have the scene's own names. */
export function checkWishes(subject: Subject, wishes: readonly AnyWish[]): SourceCheck {
  const result: SourceCheck = { failures: [], unseen: [], states: [] };
  for (const [index, wish] of wishes.entries()) {
    const namesOf = (party: string | ByCategory) =>
      typeof party === "string" ? [party] : bodiesOf(subject, party, `expect[${index}]`);
    const [first, second] =
      "query" in wish ? [[wish.query], namesOf(wish.body)] : [namesOf(wish.a), namesOf(wish.b)];
    const examinations = first.flatMap((a) =>
      second.map((b) => examine(subject, { ...wish, a, b } as Aim)),
    );
    for (const { obstacles, states } of examinations) {
      const unseen = obstacles.find(({ effect }) => effect === "unseen");
      if (unseen && result.unseen.length === 0)
        result.unseen.push({
          code: unseen.code,
          message: unseen.message,
          ...excerptAt(subject, unseen.at),
        });
      result.states.push(...states);
    }
    // An import that is not complete fails as a whole, and a fragment is judged by its masks.
    const counts = ({ effect, code }: (typeof examinations)[number]["obstacles"][number]) =>
      code !== "incomplete" && /prevent|^explains/.test(effect);
    const failing = examinations.filter(
      ({ met, byMasks, obstacles }) => !met && (!byMasks || obstacles.some(counts)),
    );
    const worst = failing.find(({ met }) => met === false) ?? failing[0];
    if (!worst) continue;
    const { a, b } = worst.aim;
    const causes = worst.obstacles
      .filter(counts)
      .map(({ code, message, at, span }) => ({ code, message, ...excerptAt(subject, at, span) }));
    const message = worst.failure ?? causes[0]?.message ?? "";
    result.failures.push({
      a,
      b,
      ...("query" in wish && { query: a, body: b }),
      wish: index,
      undecided: worst.met === null,
      message,
      causes,
    });
  }
  return result;
}
