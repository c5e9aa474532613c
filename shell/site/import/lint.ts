// The widget lints a scene, and knows less than the lint of a game's source. This makes them agree.
import type { Finding, Ignore } from "../../api/index.js";

/** Entries for a scene's `ignore`, which silence the warnings that its source excuses. */
export function excusesFor(ofScene: Finding[], ofSource: Finding[]): Ignore[] {
  // An entry silences every finding that is about all of its bodies, so it must match no warning.
  const stands = ({ code, bodies }: Finding) =>
    ofSource.some(
      (other) =>
        other.severity === "warning" &&
        other.code === code &&
        bodies.every((name) => other.bodies.includes(name)),
    );
  return ofScene
    .filter((finding) => finding.severity === "warning" && !stands(finding))
    .map(({ code, bodies }) => ({ code, bodies }));
}
