import type { CheckResult, SceneObject, WishFailure } from "../api/index.js";
import type { SourceFailure } from "../diagnose/check.js";
import type { ImportResult, Place } from "../import/types.js";
import type { Context } from "./command.js";
import { listChanges, SIDE_EFFECTS } from "./design-report.js";
import type { Annotation, FilePlace } from "./formats.js";
import { GameFiles } from "./game-files.js";
import {
  INCOMPLETE,
  rowsOf,
  showHints,
  showRemark,
  showSkipped,
  showUnknown,
} from "./import-report.js";
import { styled } from "./terminal.js";
import { WishesFile } from "./wishes-file.js";

/** What a check ran on, and what it has to add to the plain verdicts. */
export interface Checked {
  wishes: number;
  result: CheckResult;
  placeOfWish(index: number): FilePlace;
  /** The lines of the game that are to blame. */
  annotations?: Annotation[];
  showAfterFailure?(failure: WishFailure): void;
  showAtEnd?(): void;
}

/** Edits that meet the wishes, each with the line that it belongs on. */
function repairOf({ lab }: Context, scene: SceneObject, { sources }: ImportResult) {
  const repair = lab.fix(scene);
  if (!repair.ok) return repair;
  const edits = repair.edits.map((edit) => {
    const source = sources[edit.body];
    const { path, line } = (source?.fields[edit.field] ?? source) as Place;
    return { ...edit, path, line };
  });
  const steps = repair.steps.map(({ message, edits: [first = 0] }) => ({
    ...(edits[first] as Place),
    message,
  }));
  return { ok: true as const, edits, steps, sideEffects: repair.sideEffects };
}

export async function checkSource(
  context: Context,
  path: string,
  paths: string[],
): Promise<Checked> {
  const { lab, out, err, say } = context;
  const file = await WishesFile.read(context, path);
  const game = await GameFiles.read(context, ...paths);
  const { internals } = game.importer;
  const subject = file.applyTo(await game.run(internals.openGame, file.engine), internals);
  const imported = subject.result;
  showSkipped(context, err, imported.skipped);

  const { expect: wishes = [] } = subject.scene;
  const { failures, unseen, states } = internals.checkWishes(subject, wishes);
  const scene = internals.awake(subject);
  const byMasks = lab
    .check(scene)
    .failures.filter(
      ({ wish, undecided }) => !undecided && failures.some((failure) => failure.wish === wish),
    );
  const settled = new Set(
    lab
      .check(scene)
      .failures.map(({ wish }) => wish)
      .filter((wish) => !failures.some((failure) => failure.wish === wish)),
  );
  const repair =
    byMasks.length > 0
      ? repairOf(context, { ...scene, expect: wishes.filter((_, i) => !settled.has(i)) }, imported)
      : undefined;
  const { sources, hints, complete } = imported;
  const { bodies, queries = [] } = lab.parse(scene);
  const named = (name: string) => [...bodies, ...queries].filter((entry) => entry.name === name);
  const unknown = imported.unknown.filter(({ body, field }) =>
    named(body)[0]?.unknown?.some((each) => each === field),
  );
  const steps = repair?.ok ? repair.steps : [];

  return {
    wishes: wishes.length,
    result: Object.assign(
      { ok: failures.length === 0 && complete, failures },
      { complete, fix: repair, sources, unknown, hints, unseen, states },
    ),
    placeOfWish: (index) => file.placeOfWish(index),
    annotations: [
      ...failures.flatMap(({ causes }) =>
        causes.map((cause): Annotation => ({ ...cause, level: "error" })),
      ),
      ...steps.map(
        ({ path, line, message }): Annotation => ({
          path,
          line,
          message,
          code: "fix",
          level: "error",
        }),
      ),
      ...unseen.map((cause): Annotation => ({ ...cause, level: "note" })),
      ...(complete
        ? []
        : [{ path, level: "error", code: "incomplete", message: say(INCOMPLETE) } as const]),
    ],
    showAfterFailure(failure) {
      const { a, b, undecided, causes } = failure as SourceFailure;
      out.table(
        [...new Set([a, b])].flatMap(named).flatMap((entry) => rowsOf(entry, imported)),
        "  ",
      );
      for (const { path, line, message } of causes)
        showRemark(context, out, { path, line }, ["cause", "原因"], message);
      if (undecided)
        showUnknown(
          context,
          out,
          unknown.filter(({ body }) => body === a || body === b),
        );
    },
    showAtEnd() {
      showHints(context, out, imported);
      const notes = new Map([...unseen, ...states].map((note) => [note.message, note]));
      for (const { path, line, message } of notes.values())
        showRemark(context, out, { path, line }, ["note", "提示"], message);
      if (!complete) out.line(styled("red", say(INCOMPLETE)));
      if (repair?.ok === false) out.line(`${repair.message} ${repair.workaround}`);
      if (!repair?.ok) return;
      for (const step of steps) showRemark(context, out, step, ["fix", "修改"], step.message);
      listChanges(out, say(SIDE_EFFECTS), repair.sideEffects);
    },
  };
}
