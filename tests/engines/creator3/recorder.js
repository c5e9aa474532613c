// The Box2D back end of Cocos Creator 3, without Creator. The listener's switch, the project's matrix
// and the mask of a ray cast are in Creator's own code, so these rows say nothing of them.
import { spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { join } from "node:path";
import { npmPackage } from "../../../scripts/lib/npm.js";
import { root } from "../../../scripts/lib/paths.js";
import { folderWith } from "../../support/command-line.js";
import { mask, pairs, record, sensor, type } from "../support/draw.js";
import { STEP } from "../support/method.js";
import { playInNode } from "../support/play.js";

const driverFor = (b2) => ({
  create(world, { type, category, collision, sensor }, x) {
    const body = world.CreateBody({ type: b2.BodyType[`b2_${type}Body`], position: { x, y: 0 } });
    body.CreateFixture({
      shape: new b2.PolygonShape().SetAsBox(0.5, 0.5),
      density: 1,
      isSensor: sensor,
      filter: Object.assign(new b2.Filter(), { categoryBits: category, maskBits: collision }),
    });
    return body;
  },
  open() {
    const world = new b2.World({ x: 0, y: 0 });
    const listener = new b2.ContactListener();
    let heard = false;
    listener.BeginContact = () => {
      heard = true;
    };
    world.SetContactListener(listener);
    return {
      world,
      launch: (body, x) => body.SetLinearVelocity({ x, y: 0 }),
      speedOf: (body) => body.GetLinearVelocity().x,
      step: () => world.Step(STEP, 10, 10) || heard,
    };
  },
});

const body = record({ category: mask(32), collision: mask(32), type, sensor, events: () => true });

export const tables = { pairs: pairs(body) };
export const targets = [];

export async function setUp() {
  const b2 = createRequire(import.meta.url)(await npmPackage("@cocos/box2d", "1.0.2"));
  return playInNode(driverFor(b2));
}

/** Creator cannot be run, but its types are published. Resolves to the programs that they refuse. */
export async function typeCheck(programs) {
  const types = join(await npmPackage("@cocos/creator-types", "3.8.8"), "engine/cc.d.ts");
  const files = Object.fromEntries(programs.map((code, index) => [`game${index}.ts`, code]));
  const cwd = folderWith(files);
  const args = ["--strict", "--noEmit", "--skipLibCheck", types, ...Object.keys(files)];
  const { status, stdout, stderr } = spawnSync(join(root, "node_modules/.bin/tsc"), args, {
    cwd,
    encoding: "utf8",
  });
  const refused = Object.entries(files).flatMap(([name, code]) => {
    const errors = stdout.split("\n").filter((line) => line.startsWith(name));
    return errors.length > 0 ? [{ errors, code }] : [];
  });
  if (status !== 0 && refused.length === 0) throw new Error(`tsc failed: ${stdout}${stderr}`);
  return refused;
}
