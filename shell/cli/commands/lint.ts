import type { Finding } from "../../api/index.js";
import { type Command, type Context, Exit } from "../command.js";
import { count } from "../design-report.js";
import { checkFormat, type FilePlace, linkTo, printAs } from "../formats.js";
import { GameFiles, isGame } from "../game-files.js";
import { showIncomplete } from "../import-report.js";
import { ENGINE, FORMAT, JSON_OUTPUT, TIME_LIMIT, WISHES } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled } from "../terminal.js";
import { WishesFile } from "../wishes-file.js";

type Placed = Finding & FilePlace;

/** Further findings with the same code are only counted. */
const MOST_ALIKE = 3;

export const lint: Command = {
  name: "lint",
  operands: ["PATH"],
  options: [ENGINE, WISHES, FORMAT, TIME_LIMIT, JSON_OUTPUT],
  summary: ["Point out likely mistakes in a scene or a game", "指出场景或游戏中可能的错误"],
  examples: ["lint game/", "lint scene.json --engine box2d --json", "lint game/ --format github"],

  async run(context, path) {
    checkFormat(context);
    const { findings, json } = await ((await isGame(path)) ? lintGame : lintScene)(context, path);
    const warnings = findings.filter(({ severity }) => severity === "warning").length;
    printAs(context, {
      json,
      annotations: () =>
        findings.map((finding) => ({
          ...finding,
          level: finding.severity,
          message: `${finding.message} ${finding.suggestion}`.trim(),
        })),
      text() {
        showFindings(context, findings);
        const notes = findings.length - warnings;
        const totals = context.say([
          `${count(warnings, "warning")}, ${count(notes, "note")}.`,
          `${warnings} 条警告，${notes} 条提示。`,
        ]);
        context.out.line(styled(warnings > 0 ? "yellow" : "green", totals));
      },
    });
    return warnings > 0 ? Exit.failed : Exit.fine;
  },
};

async function lintScene(
  context: Context,
  path: string,
): Promise<{ findings: Placed[]; json: unknown }> {
  const file = await SceneFile.read(context, path);
  const json = context.lab.lint(file.text);
  return {
    json,
    findings: json.map((finding) => ({ ...finding, ...file.placeOfBody(finding.bodies[0]) })),
  };
}

async function lintGame(
  context: Context,
  path: string,
): Promise<{ findings: Placed[]; json: unknown }> {
  const wishes = await WishesFile.ofOption(context);
  const game = await GameFiles.read(context, path);
  const { internals } = game.importer;
  const subject = await game.run(internals.openGame, wishes?.engine);
  showIncomplete(context, subject.result);
  const findings = internals.findingsOf(wishes?.applyTo(subject, internals) ?? subject);
  return { findings, json: findings };
}

export function showFindings({ out, say }: Context, findings: Placed[]): void {
  const keyOf = ({ code, severity }: Finding) => `${severity} ${code}`;
  for (const key of new Set(findings.map(keyOf))) {
    const alike = findings.filter((finding) => keyOf(finding) === key);
    for (const finding of alike.slice(0, MOST_ALIKE)) {
      const { severity, message, code, suggestion } = finding;
      const label =
        severity === "warning"
          ? styled("yellow", say(["warning", "警告"]))
          : styled("cyan", say(["note", "提示"]));
      out.line(`${linkTo(finding)}: `, label, `: ${message} `, styled("dim", `[${code}]`));
      if (suggestion) out.line(`  ${suggestion}`);
      out.line();
    }
    const others = alike.slice(MOST_ALIKE);
    if (others.length === 0) continue;
    const names = [...new Set(others.flatMap(({ bodies }) => bodies.slice(0, 1)))];
    const listed = [...names.slice(0, 12), ...(names.length > 12 ? ["…"] : [])].join(", ");
    out.line(
      styled(
        "dim",
        say([
          `${others.length} more like that, on ${listed}. --json lists each.`,
          `另有 ${others.length} 条同类结果，涉及 ${listed}。--json 会逐条列出。`,
        ]),
      ),
    );
    out.line();
  }
}
