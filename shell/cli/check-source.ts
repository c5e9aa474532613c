import type { CheckResult, Scene, WishFailure } from "../api/index.js";
import type { ImportResult, Place } from "../import/types.js";
import type { Context } from "./command.js";
import { listChanges, SIDE_EFFECTS } from "./design-report.js";
import {
  INCOMPLETE,
  importPaths,
  rowsOf,
  showHints,
  showRemark,
  showSkipped,
  showUnknown,
} from "./import-report.js";
import { ENGINE } from "./options.js";
import { styled } from "./terminal.js";
import { WishesFile } from "./wishes-file.js";

/** What a check ran on, and what it has to add to the plain verdicts. */
export interface Checked {
  wishes: number;
  result: CheckResult;
  placeOfWish(index: number): string;
  showAfterFailure?(failure: WishFailure): void;
  showAtEnd?(): void;
}

/** The fewest edits that meet the wishes, each with the line that it belongs on. */
function repairOf({ lab }: Context, scene: Scene, { sources }: ImportResult) {
  const repair = lab.fix(scene);
  if (!repair.ok) return repair;
  const edits = repair.edits.map((edit) => {
    const source = sources[edit.body];
    const { path, line } = (source?.fields[edit.field] ?? source) as Place;
    return { ...edit, path, line };
  });
  return { ok: true as const, edits, sideEffects: repair.sideEffects };
}

export async function checkSource(
  context: Context,
  path: string,
  paths: string[],
): Promise<Checked> {
  const { lab, flags, out, err, say } = context;
  const file = await WishesFile.read(context, path);
  const imported = await importPaths(context, paths, flags.value(ENGINE) ?? file.engine);
  showSkipped(context, err, imported.skipped);
  const scene = file.applyTo(imported);
  const verdict = lab.check(scene);
  const repair = verdict.failures.some(({ undecided }) => !undecided)
    ? repairOf(context, scene, imported)
    : undefined;
  const { sources, hints, complete } = imported;
  const bodyNamed = (name: string) => scene.bodies.filter((body) => body.name === name);
  const unknown = imported.unknown.filter(({ body, field }) =>
    bodyNamed(body)[0]?.unknown?.includes(field),
  );

  return {
    wishes: scene.expect?.length ?? 0,
    result: Object.assign(verdict, {
      ok: verdict.ok && complete,
      complete,
      fix: repair,
      sources,
      unknown,
      hints,
    }),
    placeOfWish: (index) => file.placeOfWish(index),
    showAfterFailure({ a, b, undecided }) {
      out.table(
        [...new Set([a, b])].flatMap(bodyNamed).flatMap((body) => rowsOf(body, imported)),
        "  ",
      );
      if (undecided)
        showUnknown(
          context,
          out,
          unknown.filter(({ body }) => body === a || body === b),
        );
    },
    showAtEnd() {
      showHints(context, out, imported);
      if (!complete) out.line(styled("red", say(INCOMPLETE)));
      if (repair?.ok === false) out.line(`${repair.message} ${repair.workaround}`);
      if (!repair?.ok) return;
      for (const edit of repair.edits)
        showRemark(context, out, edit, ["fix", "修改"], edit.message);
      listChanges(out, say(SIDE_EFFECTS), repair.sideEffects);
    },
  };
}
