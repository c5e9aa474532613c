// The packed package, installed in a project outside the checkout, and used in each way.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import * as esbuild from "esbuild";
import * as vite from "vite";
import webpack from "webpack";
import { root } from "../../scripts/lib/paths.js";
import { heard, launch, newPage, post, serve } from "../support/browser.js";
import { folderWith, startServer } from "../support/command-line.js";

const ANSWER = "2 pairs collide; box1 meets box3";

const project = folderWith({
  "package.json": { name: "game", private: true, type: "module" },
  "index.html": post("<mask-lab></mask-lab>", { script: "./with-element.js" }),
  "with-element.js": 'import "masklab/element";\nimport "./bundled.js";',
});
cpSync(join(root, "tests/package/project"), project, { recursive: true });

const run = (program, args, cwd = project) =>
  execFileSync(program, args, { cwd, encoding: "utf8", stdio: "pipe" });
const tool = (name) => join(root, "node_modules/.bin", name);

// From a copy without the build scripts, since packing would rebuild dist/ under the other tests.
const source = folderWith();
for (const name of ["dist", "package.json", "README.md", "LICENSE", "NOTICES.md"]) {
  cpSync(join(root, name), join(source, name), { recursive: true });
}
run("npm", ["pkg", "delete", "scripts.prepare"], source);
const tarball = join(source, run("npm", ["pack", "--silent"], source).trim());
run("npm", ["install", "--offline", "--no-audit", "--no-fund", tarball]);

const browser = await launch();
const server = await serve(project);
after(() => browser.close());

async function assertAnswers(t, path, { withElement = false } = {}) {
  const page = await newPage(t, browser);
  const printed = page.waitForEvent("console", (message) => message.type() === "log");
  await page.goto(server.url + path);
  assert.equal((await printed).text(), ANSWER);
  if (withElement) await heard(page, "ready", 1);
}

function pageFor(script) {
  server.add("page.html", post("<mask-lab></mask-lab>", { script }));
  return "page.html";
}

test("in Node, with the importer, and with the element imported where there is no DOM", () => {
  assert.equal(run(process.execPath, ["in-node.js"]), `${ANSWER}\nball 4\n`);
});

test("as a command, which serves a working playground", async (t) => {
  const command = join(project, "node_modules/.bin/masklab");
  assert.match(run(command, ["engines"]), /cocos2d-x/);
  const page = await newPage(t, browser);
  await page.goto((await startServer(t, [], command)).href);
  await heard(page, "ready", 1);
});

test("in a plain module script", (t) => assertAnswers(t, pageFor("plain.js")));

test("in a worker", (t) => {
  server.add("starter.js", 'new Worker("plain.js", { type: "module" });');
  return assertAnswers(t, pageFor("starter.js"));
});

test("through esbuild", async (t) => {
  const { warnings } = await esbuild.build({
    absWorkingDir: project,
    entryPoints: ["bundled.js"],
    bundle: true,
    outdir: "by-esbuild",
  });
  assert.deepEqual(warnings, []);
  await assertAnswers(t, pageFor("by-esbuild/bundled.js"));
});

test("through webpack, with the element", async (t) => {
  const output = { path: join(project, "by-webpack"), publicPath: "by-webpack/" };
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./with-element.js",
    output,
  });
  assert.deepEqual(stats.toJson().errors, []);
  await assertAnswers(t, pageFor("by-webpack/main.js"), { withElement: true });
});

test("through Vite, with the element", async (t) => {
  await vite.build({ root: project, base: "./", logLevel: "error", build: { outDir: "by-vite" } });
  await assertAnswers(t, "by-vite/index.html", { withElement: true });
});

test("on Vite's development server, with the element", async (t) => {
  const development = await vite.createServer({
    root: project,
    logLevel: "error",
    server: { host: "127.0.0.1", port: 0 },
  });
  t.after(() => development.close());
  await development.listen();
  const page = await newPage(t, browser);
  await page.goto(development.resolvedUrls.local[0]);
  await heard(page, "ready", 1);
});

test("with its types, under strict TypeScript", () => {
  const options = ["--strict", "--noEmit", "--module", "nodenext", "--target", "es2022"];
  assert.equal(run(tool("tsc"), [...options, "typed.ts"]), "");
});

test("publint and @arethetypeswrong/cli pass", () => {
  assert.match(run(tool("publint"), ["run", tarball, "--strict"]), /All good/);
  assert.doesNotMatch(run(tool("attw"), [tarball, "--profile", "esm-only"]), /💀.*node16/);
});
