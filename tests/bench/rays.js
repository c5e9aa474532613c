// The time of a ray cast, beside five other engines.
import { Random } from "../support/random.js";
import { PEERS, start } from "./peers/all.js";
import { printTable, timed } from "./support/measure.js";
import { swarm } from "./support/scenes.js";

const TURNS = 10;
const LENGTH = 10;
const scene = swarm();
const random = new Random(3);
const rays = Array.from({ length: 1000 }, () => {
  const [x, y, angle] = [150 * random.next(), 30 * random.next(), 2 * Math.PI * random.next()];
  const to = [x + LENGTH * Math.cos(angle), y + LENGTH * Math.sin(angle)];
  return { from: [x, y], to, mask: random.below(0x10000) };
});

const worlds = (await Promise.all(PEERS.map(start))).map((create) => create(scene));
const castAll = (world) => rays.reduce((hits, ray) => hits + world.cast(ray), 0);
const results = worlds.map((world) => {
  // Some engines index their bodies only when they step.
  world.step(() => {});
  return { hits: castAll(world), milliseconds: 0 };
});
for (let turn = 0; turn < TURNS; turn++) {
  for (const [index, world] of worlds.entries())
    results[index].milliseconds += timed(() => castAll(world));
}

printTable(
  `Rays of ${LENGTH} m through ${scene.bodies.length} bodies, each with all of its hits`,
  ["Engine", "µs a ray", "× masklab", "Hits a ray"],
  results.map(({ hits, milliseconds }, index) => [
    PEERS[index].name,
    ((1000 * milliseconds) / TURNS / rays.length).toFixed(1),
    (milliseconds / results[0].milliseconds).toFixed(2),
    (hits / rays.length).toFixed(1),
  ]),
);
