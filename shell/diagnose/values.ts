// The values that a verdict rests on, and where each is set.
import type { Field } from "../api/types.js";
import type { Examination } from "./examine.js";
import { awake, changesOf, switchesOn } from "./states.js";
import { entriesOf, isQuery, only, type Subject } from "./subject.js";
import type { DecidingValue } from "./types.js";

export function decidingValues(
  subject: Subject,
  { aim: { a, b }, explanation }: Examination,
): DecidingValue[] {
  const scene = subject.lab.parse(awake(subject, only(subject.scene, a, b)));
  const engine = subject.lab.engines.find(({ id }) => id === scene.engine);
  const operands = explanation.reasons.flatMap((reason) => reason.operands);
  return [...new Set([a, b])].flatMap((body) => {
    const entry = entriesOf(scene).find(({ name }) => name === body);
    const info = isQuery(scene, body) ? engine?.query : engine;
    const defaults: Record<string, unknown> = info?.defaults ?? {};
    const sides = { a, b };
    const anded: string[] = operands.flatMap(({ maskOf, maskField, categoryOf, categoryField }) => [
      ...(sides[maskOf] === body ? [maskField] : []),
      ...(sides[categoryOf] === body ? [categoryField] : []),
    ]);
    return ((info?.fields ?? []) as Field[]).flatMap((field) => {
      const isUnknown = !!entry?.unknown?.includes(field);
      const isDefault = !isUnknown && entry?.[field] === undefined;
      if (isDefault && !anded.includes(field)) return [];
      const written = isUnknown ? "?" : subject.write(field, entry?.[field] ?? defaults[field]);
      const waking = changesOf(subject).find(
        (change) => change.body === body && change.field === field && switchesOn(change),
      );
      const { path, line } = (!isUnknown && waking) || subject.trailOf(body, field).at;
      return { body, field, written, isDefault, path, line };
    });
  });
}
