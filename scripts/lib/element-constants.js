import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist } from "./paths.js";

const MASKS = ["category", "collision", "contact", "solverCategory", "solverMask"];

/** What shell/element/outline.ts must know of the core before the wasm has loaded. */
export async function elementConstants() {
  /** @type {typeof import("../../shell/api/index.js")} */
  const { load } = await import(pathToFileURL(join(dist, "masklab.js")).href);
  const { engines, presets } = await load();
  const masks = engines.map(({ id, fields }) => [
    id,
    fields.filter((field) => MASKS.includes(field)).length,
  ]);
  const outlines = presets.map(({ id, caption, scene }) => {
    const { engine, bodies, expect = [] } = scene;
    return [
      id,
      {
        engine,
        bodies: bodies.length,
        wishes: expect.length > 0,
        bits: 4,
        caption: caption.length,
      },
    ];
  });
  return {
    MASKS_OF_ENGINES: JSON.stringify(Object.fromEntries(masks)),
    OUTLINES_OF_PRESETS: JSON.stringify(Object.fromEntries(outlines)),
  };
}
