// What `npm run record` does once masklab is built. docs/evidence.md describes it.
import { existsSync, readdirSync } from "node:fs";
import { parseArgs } from "node:util";
import { load } from "masklab";
import { main, ScriptError } from "../../scripts/lib/run.js";
import { SEED } from "../support/random.js";
import { runEmitted, scenesFor } from "./support/emitted.js";
import { compareImports } from "./support/programs.js";
import { drawTable, judge, readTable, replay, writeTable } from "./support/tables.js";

const SCENES = 40;
const SHOWN = 3;
/** The other tables hold what a scene cannot: masks of 64 bits, and Phaser's groups. */
const JUDGED = ["pairs", "queries"];

const recorderOf = (id) => new URL(`${id}/recorder.js`, import.meta.url);
const all = readdirSync(new URL(".", import.meta.url)).filter((id) => existsSync(recorderOf(id)));
const lab = await load();
const totals = { passed: 0, failed: 0 };

/** `check` resolves to `{ count, differences }`. One that throws fails alone. */
async function report(title, check) {
  try {
    const { count, differences, note } = await check();
    totals[differences.length > 0 ? "failed" : "passed"]++;
    console.log(
      `  ${title}: ${count - differences.length} of ${count} agree${note ? ` (${note})` : ""}`,
    );
    for (const { code = "", ...difference } of differences.slice(0, SHOWN)) {
      console.log(`    ${JSON.stringify(difference)}${code && `\n${code}`}`);
    }
  } catch (error) {
    totals.failed++;
    console.log(`  ${title}: ${error.message}`);
  }
}

async function record(id, write) {
  console.log(id);
  const { tables, targets, setUp, typeCheck, programs } = await import(recorderOf(id));
  const play = await setUp();
  for (const [name, drawTrial] of Object.entries(tables)) {
    const fresh = await drawTable(play, drawTrial, SEED);
    if (write) writeTable(id, name, fresh);
    await report(`${name}.jsonl, replayed`, () => replay(play, readTable(id, name)));
    if (JUDGED.includes(name)) await report(`fresh ${name}, judged`, () => judge(lab, id, fresh));
  }
  for (const [engine, language] of targets) {
    await report(`${language} that emit writes for ${engine}`, () =>
      runEmitted(lab, play, scenesFor(lab, engine, SEED, SCENES), language),
    );
  }
  if (programs) {
    const { defaults } = lab.engines.find((engine) => engine.id === targets[0][0]);
    await report("random programs, imported", () => compareImports(programs, defaults));
  }
  if (!typeCheck) return;
  await report("types of the code that emit writes", async () => {
    const programs = scenesFor(lab, id, SEED, SCENES).map((scene) => lab.emit(scene));
    return { count: programs.length, differences: await typeCheck(programs) };
  });
}

function readArguments() {
  try {
    return parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
  } catch (error) {
    throw new ScriptError(`${error.message}\nUsage: npm run record -- [--write] [ID…]`);
  }
}

await main(async () => {
  const { values, positionals } = readArguments();
  const unknown = positionals.find((id) => !all.includes(id));
  if (unknown) throw new ScriptError(`${unknown} has no recorder. Pick from: ${all.join(", ")}`);
  for (const id of positionals.length > 0 ? positionals : all) {
    await record(id, values.write).catch((error) => {
      totals.failed++;
      console.log(`  could not be run: ${error.message}`);
    });
  }
  console.log(`\n${totals.passed} passed, ${totals.failed} failed`);
  process.exitCode = totals.failed > 0 ? 1 : 0;
});
