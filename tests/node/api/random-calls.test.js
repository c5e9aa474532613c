import assert from "node:assert/strict";
import { test } from "node:test";
import { load, MaskLabError } from "masklab";
import { Random, SEED } from "../../support/random.js";
import { spyOnMemories } from "../../support/wasm-memory.js";

const memories = spyOnMemories();
const lab = await load();

const JUNK = [
  undefined,
  null,
  Number.NaN,
  Number.POSITIVE_INFINITY,
  -1,
  0.5,
  2 ** 32,
  1e30,
  "",
  "1 || 2",
  "\ud800",
  [],
  [1e30, 0],
  [1e-9, Number.NaN],
  {},
  { circle: 1e-9 },
  true,
  () => {},
  Symbol(),
  1n,
];

/** One world at a time, with a ledger of its open notifications. */
class Caller {
  constructor(random) {
    this.random = random;
    this.handles = [];
    this.begins = 0;
    this.startWorld();
  }

  /** Mostly the value, and now and then something else. */
  spoil(value) {
    return this.random.below(8) === 0 ? this.random.pick(JUNK) : value;
  }
  name() {
    return this.spoil(`thing${this.random.pick("ABCDEFGH")}`);
  }
  vector() {
    return this.spoil([8 * this.random.next() - 4, 4 * this.random.next()]);
  }
  body() {
    const key = this.random.pick([
      "category",
      "position",
      "shape",
      "type",
      "count",
      "name",
      "typo",
    ]);
    const body = this.random.body(this.engine, this.name());
    return this.spoil(this.random.below(6) ? body : { ...body, [key]: this.random.pick(JUNK) });
  }
  scene() {
    const wish = {
      a: "thingA",
      b: this.name(),
      collide: this.random.pick([true, false, "thingA"]),
    };
    return this.spoil({ ...this.random.scene(this.engine, 3), expect: [wish] });
  }
  /** Perhaps of a removed body or a disposed world. */
  handle() {
    if (this.handles.length === 0 || this.random.below(3) > 0)
      this.handles.push(this.world.body(this.name()));
    if (this.handles.length > 2) this.handles.shift();
    return this.random.pick(this.handles);
  }

  startWorld() {
    this.engine = this.random.pick(lab.engines);
    this.world = lab.createWorld({
      ...this.random.scene(this.engine, 6),
      latch: this.random.below(4) === 0,
    });
    this.open = new Set();
    for (const type of ["begin", "end"]) {
      this.world.on(type, ({ a, b }) => {
        const pair = `${a} ${b}`;
        assert.equal(this.open.has(pair), type === "end", `${type} of ${pair}`);
        this.open[type === "end" ? "delete" : "add"](pair);
        if (type === "begin") this.begins++;
      });
    }
  }
  endWorld() {
    assert.ok(this.world.transforms().every(Number.isFinite));
    for (const body of [...this.world.bodies]) this.world.remove(body);
    this.world.step();
    assert.deepEqual([...this.open], []);
    this.world.dispose();
  }
}

const WORLD_CALLS = [
  (c) =>
    c.world.step(c.random.below(8) ? c.random.below(6) : c.random.pick([-1, 0.5, "1", Number.NaN])),
  (c) => c.world.step(),
  (c) => c.world.add(c.body()),
  (c) => c.random.below(2) || c.world.remove(c.name()),
  (c) => c.handle().setCategoryBitmask(c.spoil(c.random.mask())),
  (c) => c.handle().setCollisionBitmask(c.spoil(c.random.mask())),
  (c) => c.handle().setContactTestBitmask(c.spoil(c.random.mask())),
  (c) =>
    c.handle().set(c.spoil("type"), c.spoil(c.random.pick(["static", "dynamic", "character"]))),
  (c) => c.handle().set(c.random.pick(["sensor", "events"]), c.spoil(c.random.below(2) === 0)),
  (c) => c.handle().setPosition(c.vector()),
  (c) => c.handle().setVelocity(c.vector()),
  (c) => c.handle().applyImpulse(c.vector()),
  (c) => [c.handle().position, c.world.touches(), c.world.hash()],
  (c) => lab.judge(c.spoil(c.engine.id), c.body(), c.body()),
];

const SCENE_CALLS = [
  ...["parse", "matrix", "lint", "check", "solve", "fix", "emit", "stringify"].map(
    (name) => (c) => lab[name](c.scene()),
  ),
  (c) => lab.port(c.scene(), c.spoil(c.random.pick(lab.engines).id)),
  (c) => lab.parse(JSON.stringify(c.random.scene(c.engine, 2)).slice(0, c.random.below(200))),
  (c) => lab.createWorld(c.scene()).dispose(),
];

test("100,000 random calls throw nothing but MaskLabError, and events stay paired", () => {
  const random = new Random(SEED);
  const caller = new Caller(random);
  let refused = 0;
  for (let call = 1; call <= 100_000; call++) {
    try {
      random.pick(call % 20 ? WORLD_CALLS : SCENE_CALLS)(caller);
    } catch (error) {
      if (!(error instanceof MaskLabError)) throw error;
      refused++;
    }
    if (call % 500 > 0) continue;
    caller.endWorld();
    caller.startWorld();
  }
  assert.ok(refused > 10_000 && refused < 70_000, `${refused} calls were refused`);
  assert.ok(caller.begins > 500, `${caller.begins} notifications began`);
});

test("memory is flat over 10,000 worlds", async () => {
  const fresh = await load();
  const { presets } = fresh;
  const memory = memories.at(-1);
  const sizeAfter = (count) => {
    for (let made = 0; made < count; made++) {
      const world = fresh.createWorld(presets[made % presets.length].scene);
      world.step(30);
      world.dispose();
    }
    return memory.buffer.byteLength;
  };
  assert.equal(sizeAfter(100), sizeAfter(10_000));
});
