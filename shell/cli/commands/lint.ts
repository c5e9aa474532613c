import type { Finding } from "../../api/index.js";
import { type Command, type Context, Exit } from "../command.js";
import { ENGINE, JSON_OUTPUT } from "../options.js";
import { SceneFile } from "../scene-file.js";
import { styled } from "../terminal.js";

export const lint: Command = {
  name: "lint",
  operands: ["FILE"],
  options: [ENGINE, JSON_OUTPUT],
  summary: ["Point out likely mistakes", "指出可能的错误"],
  examples: ["lint scene.json", "lint scene.json --engine box2d --json"],

  async run(context, path) {
    const file = await SceneFile.read(context, path);
    const findings = context.lab.lint(file.text);
    const warnings = findings.filter(({ severity }) => severity === "warning").length;
    if (context.flags.has(JSON_OUTPUT)) {
      context.out.json(findings);
    } else {
      for (const finding of findings) {
        showFinding(context, file.placeOfBody(finding.bodies[0]), finding);
      }
      showTotals(context, warnings, findings.length - warnings);
    }
    return warnings > 0 ? Exit.failed : Exit.fine;
  },
};

export function showFinding({ out, say }: Context, place: string, finding: Finding): void {
  const { severity, message, code, suggestion } = finding;
  const label =
    severity === "warning"
      ? styled("yellow", say(["warning", "警告"]))
      : styled("cyan", say(["note", "提示"]));
  out.line(`${place}: `, label, `: ${message} `, styled("dim", `[${code}]`));
  if (suggestion) out.line(`  ${suggestion}`);
  out.line();
}

function showTotals({ out, say }: Context, warnings: number, notes: number): void {
  const count = (n: number, noun: string) => `${n} ${noun}${n === 1 ? "" : "s"}`;
  const totals = say([
    `${count(warnings, "warning")}, ${count(notes, "note")}.`,
    `${warnings} 条警告，${notes} 条提示。`,
  ]);
  out.line(styled(warnings > 0 ? "yellow" : "green", totals));
}
