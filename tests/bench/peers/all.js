// Each file here builds a scene of ../support/scenes.js through one engine's public API. Its
// `load()` gives a function from a scene to { step, setMask, cast, positionOf, dispose }.
// `step(hear)` calls `hear(a, b)` with the two bodies of each notification, if the scene asks for
// events. `cast(ray)` counts all that the ray hits, among the bodies whose category is in its mask.
// With `sleep` true, sleeping and continuous collision are left at the engine's defaults.

/** `download` lists what a page must fetch, from the checkout's root. */
export const PEERS = [
  { name: "masklab", file: "masklab.js", download: ["dist/masklab.js"] },
  {
    name: "box2d3-wasm",
    file: "box2d3.js",
    download: ["mjs", "wasm"].map(
      (ending) => `node_modules/box2d3-wasm/build/dist/es/compat/Box2D.compat.${ending}`,
    ),
  },
  {
    name: "Rapier SIMD",
    file: "rapier.js",
    download: ["node_modules/@dimforge/rapier2d-simd-compat/rapier.mjs"],
  },
  {
    name: "box2d-wasm",
    file: "box2d.js",
    download: ["js", "wasm"].map(
      (ending) => `node_modules/box2d-wasm/dist/es/Box2D.simd.${ending}`,
    ),
  },
  {
    name: "matter-js",
    file: "matter.js",
    download: ["node_modules/matter-js/build/matter.min.js"],
  },
  { name: "planck", file: "planck.js", download: ["node_modules/planck/dist/planck.min.js"] },
];

export const urlOf = (peer) => new URL(peer.file, import.meta.url).href;
export const start = async (peer) => (await import(urlOf(peer))).load();
