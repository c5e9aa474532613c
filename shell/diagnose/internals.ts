// What the command line needs beyond the public functions. It is no part of the API.
export { checkWishes } from "./check.js";
export { findingsOf } from "./lint.js";
export { openGame } from "./open.js";
export { awake, supply } from "./states.js";
