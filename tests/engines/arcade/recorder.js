import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { chromium } from "playwright-core";
import { chromiumPath } from "../../../scripts/lib/browsers.js";
import { npmPackage } from "../../../scripts/lib/npm.js";
import { folderWith } from "../../support/command-line.js";
import * as draw from "../support/draw.js";

const { enabled, masks, oneOf, record, sensor, type } = draw;

/** A module for the page, whose default export is the outcomes. */
async function bundle(games, phaser) {
  const source = (name) => JSON.stringify(fileURLToPath(new URL(name, import.meta.url)));
  const main = [
    `import { driver } from ${source("driver.js")};`,
    `import { observe } from ${source("../support/method.js")};`,
    "const outcomes = [];",
    ...games.flatMap(({ trials }, index) => [
      `import * as game${index} from "./${index}.js";`,
      `outcomes.push(...${JSON.stringify(trials)}.map((trial) => observe(driver, trial, game${index})));`,
    ]),
    "export default outcomes;",
  ];
  const files = Object.fromEntries(games.map(({ code = "" }, index) => [`${index}.js`, code]));
  const { outputFiles } = await build({
    stdin: { contents: main.join("\n"), resolveDir: folderWith(files) },
    alias: { phaser: join(phaser, "dist/phaser.min.js") },
    bundle: true,
    format: "esm",
    write: false,
  });
  return outputFiles[0].text;
}

async function play(games, phaser) {
  const browser = await chromium.launch({ executablePath: await chromiumPath() });
  try {
    const page = await browser.newPage();
    return await page.evaluate(
      async (text) => {
        const url = URL.createObjectURL(new Blob([text], { type: "text/javascript" }));
        return (await import(url)).default;
      },
      await bundle(games, phaser),
    );
  } finally {
    await browser.close();
  }
}

const body = record({ type, ...masks(32), sensor, enabled });
const group = oneOf(record(masks(32)), record({}), () => undefined);
// One argument asks for dynamic and immovable bodies together.
const types = oneOf(undefined, [], ["static"], ["kinematic", "dynamic"], draw.TYPES);

export const tables = {
  pairs: draw.pairs(body),
  groups: record({ a: body, b: body, groups: draw.pairs((random) => group(random)(random)) }),
  queries: draw.queries(record({ type, ...masks(32), enabled }), record({ types })),
};
export const targets = [["arcade", "javascript"]];

export async function setUp() {
  const phaser = await npmPackage("phaser", "3.90.0");
  return (games) => play(games, phaser);
}
