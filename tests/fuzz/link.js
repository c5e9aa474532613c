// Fuzzes the share link decoder, guided by V8's block coverage: node tests/fuzz/link.js SECONDS
import assert from "node:assert/strict";
import { Session } from "node:inspector/promises";
import { fileURLToPath } from "node:url";
import { deflateSync, inflateSync } from "node:zlib";
import { load, MaskLabError } from "masklab";
import { importSource } from "../support/import-source.js";
import { Random } from "../support/random.js";

const PIECES = [
  "#",
  "v1.",
  "v2.",
  "v0.",
  "preset=",
  "=",
  "%",
  "-",
  "_",
  ".",
  ")",
  "\0",
  "\ud800",
  "AAAA",
];

const linkOf = (bytes) => `#v1.${Buffer.from(bytes).toString("base64url")}`;
const payloadOf = (link) => Buffer.from(link.slice(4), "base64url");

function spliced(random, bytes) {
  const at = random.below(bytes.length + 1);
  const inserted = Array.from({ length: random.below(3) }, () => random.below(256));
  return Buffer.concat([
    bytes.subarray(0, at),
    Buffer.from(inserted),
    bytes.subarray(at + random.below(3)),
  ]);
}

function textOf(link) {
  try {
    return inflateSync(payloadOf(link), { maxOutputLength: 2 ** 22 });
  } catch {
    return Buffer.from("{}");
  }
}

/** At each layer: the link's characters, the deflated bytes, and the text inside. */
function mutate(random, link) {
  const at = random.below(random.below(2) ? 8 : link.length + 1);
  const repeated = () =>
    Buffer.alloc(2 ** 20 + random.below(3) - 1, textOf(link).subarray(0, 9).toString("hex") || " ");
  return random.pick([
    () => link.slice(0, at) + random.pick(PIECES) + link.slice(at + random.below(3)),
    () => link.slice(0, at),
    () => linkOf(spliced(random, payloadOf(link))),
    () => linkOf(deflateSync(spliced(random, textOf(link)))),
    () => (random.below(40) ? link + random.pick(PIECES) : linkOf(deflateSync(repeated()))),
  ])();
}

/** Runs until `goesOn(runs)` is false, and returns what became of the links. */
export async function fuzzLinks(seed, goesOn) {
  const session = new Session();
  session.connect();
  await session.post("Profiler.enable");
  await session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  const { decodeFragment, encodeFragment } = await importSource("shell/site/share/link.ts");
  const lab = await load();

  async function outcomeOf(link) {
    try {
      const linked = await decodeFragment(link, "en");
      if (linked?.scene === undefined) return "no scene";
      assert.ok(Buffer.byteLength(linked.scene) <= 2 ** 20);
      assert.deepEqual(lab.parse(linked.scene), lab.parse(textOf(link)));
      return "opened";
    } catch (error) {
      if (!(error instanceof MaskLabError))
        throw new Error(`The link ${JSON.stringify(link)}`, { cause: error });
      return error.line ? "bad scene" : error.reason;
    }
  }

  const random = new Random(seed);
  const scenes = lab.presets.map(({ scene }) =>
    encodeFragment({ scene: lab.stringify(scene) }, "en"),
  );
  const corpus = ["#preset=coin", ...scenes];
  const [features, outcomes] = [new Set(), new Set()];
  let runs = 0;
  for (; goesOn(runs); runs++) {
    const link = mutate(random, random.pick(corpus));
    const outcome = await outcomeOf(link);
    const { result } = await session.post("Profiler.takePreciseCoverage");
    const blocks = result
      .filter(({ url }) => url.endsWith("source.mjs"))
      .flatMap(({ functions }) => functions.flatMap(({ ranges }) => ranges))
      .map(({ startOffset, count }) => `${startOffset}:${Math.clz32(count)}`);
    const known = features.size;
    for (const feature of [outcome, ...blocks]) features.add(feature);
    if (features.size > known) corpus.push(link);
    outcomes.add(outcome);
  }
  session.disconnect();
  return { runs, corpus: corpus.length, outcomes };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [seed, end] = [Date.now() % 2 ** 31, Date.now() + 1000 * Number(process.argv[2] ?? 60)];
  console.log(`Seed ${seed}`);
  const { runs, corpus, outcomes } = await fuzzLinks(seed, () => Date.now() < end);
  console.log(`${runs} runs, ${corpus} links kept, ${outcomes.size} kinds of outcome`);
}
