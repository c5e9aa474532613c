import assert from "node:assert/strict";
import { test } from "node:test";
import { importSources } from "masklab/import";

/** Each case has a name, some statements, an expression, and the category that this gives a body. */
export function testCategories(path, program, cases) {
  for (const [name, statements, expression, expected] of cases) {
    test(`${path}: ${name}`, async () => {
      const { scene } = await importSources([{ path, text: program(statements, expression) }]);
      const categories = scene.bodies.map(({ category, unknown }) =>
        unknown?.includes("category") ? "unknown" : category,
      );
      assert.deepEqual(categories, [expected]);
    });
  }
}
