// Which causes a person is shown, on the command line and in the playground.
import type { Cause } from "./types.js";

const MOST_SHOWN = 3;

/** An alternative is another way to mend what an earlier cause has explained. */
export const shownCauses = (causes: Cause[]): { cause: Cause; isAlternative: boolean }[] =>
  causes.slice(0, MOST_SHOWN).map((cause, i) => ({
    cause,
    isAlternative: causes.slice(0, i).some(({ patch, code }) => patch || code === cause.code),
  }));
