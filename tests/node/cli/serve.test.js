import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync, symlinkSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { test } from "node:test";
import { dist } from "../../../scripts/lib/paths.js";
import { folderWith, masklab, startServer } from "../../support/command-line.js";

const folder = folderWith({
  "package.json": { type: "module" },
  "secret.txt": "secret",
  "dist-private/secret.txt": "secret",
  "dist/cli.js": readFileSync(join(dist, "cli.js")),
  "dist/masklab.js": readFileSync(join(dist, "masklab.js")),
  "dist/index.html": "home",
  "dist/教程/index.html": "tutorial",
  "dist/widget.wasm": "wasm",
});
symlinkSync(join(folder, "secret.txt"), join(folder, "dist/link.txt"));
const cli = join(folder, "dist/cli.js");

/** Unlike fetch, this sends the path as it is written. */
async function ask({ hostname, port }, path, method = "GET") {
  const [response] = await once(request({ hostname, port, path, method }).end(), "response");
  const { statusCode: status, headers } = response;
  return {
    status,
    type: headers["content-type"],
    location: headers.location,
    body: await text(response),
  };
}

test("a bare masklab serves the playground on loopback, and nothing outside it", async (t) => {
  const address = await startServer(t, [], cli);
  assert.equal(address.hostname, "127.0.0.1");

  assert.equal((await ask(address, "/?preset=x")).body, "home");
  assert.equal((await ask(address, encodeURI("/教程/"))).body, "tutorial");
  assert.equal((await ask(address, encodeURI("/教程"))).location, encodeURI("./教程/"));
  assert.equal((await ask(address, "/widget.wasm")).type, "application/wasm");
  assert.equal((await ask(address, "/", "PUT")).status, 405);

  for (const path of [
    "/../secret.txt",
    "/%2e%2e/secret.txt",
    "/..%2fsecret.txt",
    "/..%2fdist-private/secret.txt",
    "/..%5csecret.txt",
    `/${join(folder, "secret.txt")}`,
    "/link.txt",
    "/index.html%00",
    "/%",
  ]) {
    assert.equal((await ask(address, path)).status, 404, path);
  }
  assert.equal((await ask(address, "/")).body, "home");
});

test("a second server takes another port, unless it was told which", async (t) => {
  const first = await startServer(t, [], cli);
  const second = await startServer(t, [], cli);
  assert.notEqual(second.port, first.port);
  assert.equal((await ask(second, "/")).body, "home");

  const { status, stderr } = masklab(["serve", "--port", first.port]);
  assert.deepEqual([status, stderr], [2, `masklab: --port ${first.port}: The port is in use.\n`]);
});
