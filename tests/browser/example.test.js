import assert from "node:assert/strict";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.js";
import { launch, newPage, serve } from "../support/browser.js";

test("in the example game, dropping through the ledge collects the coin below", async (t) => {
  const browser = await launch();
  const page = await newPage(t, browser);
  t.after(() => browser.close());
  await page.goto(`${(await serve(root)).url}examples/coins.html`, { waitUntil: "networkidle" });
  assert.equal(await page.getByRole("status").textContent(), "0");
  await page.keyboard.down("ArrowDown");
  await page.getByRole("status").getByText(/[1-7]/).waitFor();
});
