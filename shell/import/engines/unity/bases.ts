// The base classes that a last name alone does not find: `Kit.Hero`, or `Pool<T>` beside `Pool`.
import { link } from "../../evaluator/declarations.js";
import type { Machine } from "../../evaluator/machine.js";
import type { Obj } from "../../evaluator/values.js";
import { lastName } from "../../syntax/ir.js";

const plainName = (written: string) => lastName(written.replace(/<.*/, ""));

const writtenBases = ({ parts = [] }: Obj) => parts.flatMap(({ type }) => type.baseNames ?? []);

/** The last names of a class's own bases, whether they were found or not. */
export const baseNamesOf = (klass: Obj): string[] => writtenBases(klass).map(plainName);

/** The classes that a base of `klass` may mean. */
function candidatesFor(written: string, klass: Obj, { program }: Machine): Obj[] {
  const fitting = (program.types.get(plainName(written)) ?? []).filter(
    ({ item }) => item !== klass && `.${item.parts?.[0]?.type.fullName}`.endsWith(`.${written}`),
  );
  return program.nearest(fitting, klass.parts?.[0]?.scope.unit.path ?? "");
}

export function linkBases(machine: Machine): void {
  const { types } = machine.program;
  for (const { item: klass, path } of [...types.values()].flat())
    for (const written of writtenBases(klass)) {
      const name = plainName(written);
      if (!written.includes(".") && types.get(name)?.length === 1) continue;
      const [base, ...others] = candidatesFor(written, klass, machine);
      if (!base || others.length > 0) continue;
      machine.enter({ kind: "setup", name: "" }, { path, line: 1 }, () => {
        if (link(klass).protos.includes(base) || link(base).lineage().includes(klass)) return;
        klass.protos = [base, ...klass.protos.filter((each) => lastName(each.path) !== name)];
      });
    }
}

/** Whether it inherits from one of several classes, and so may have members that it seems to lack. */
export const hasUntoldBase = (klass: Obj, machine: Machine): boolean =>
  klass.lineage().some((owner) =>
    writtenBases(owner).some((written) => {
      const candidates = candidatesFor(written, owner, machine);
      return candidates.length > 0 && !candidates.some((each) => owner.protos.includes(each));
    }),
  );
