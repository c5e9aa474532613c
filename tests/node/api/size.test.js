import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { dist } from "../../../scripts/lib/paths.js";

test("the API, its wasm included, is at most 155 KB gzipped", (t) => {
  const { length } = gzipSync(readFileSync(join(dist, "masklab.js")), { level: 9 });
  t.diagnostic(`${length} bytes`);
  assert.ok(length <= 155_000, `${length} bytes`);
});
