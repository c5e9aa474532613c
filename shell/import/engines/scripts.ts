import { stemOf } from "../../text/path.js";
import type { Machine } from "../evaluator/machine.js";
import type { Obj } from "../evaluator/values.js";

/** The class that an editor means by a script: the one of the file's name, or else the last with a base. */
export function classNamedAfter(path: string, { program }: Machine): Obj | undefined {
  const stem = stemOf(path);
  const isIn = ({ parts = [] }: Obj) => parts.some(({ scope }) => scope.unit.path === path);
  const named = program.types.get(stem)?.find(({ item }) => isIn(item));
  return (
    named ??
    [...program.types.values()]
      .flat()
      .findLast(({ item }) => isIn(item) && item.parts?.[0]?.type.bases.length)
  )?.item;
}
