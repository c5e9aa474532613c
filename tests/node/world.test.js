import assert from "node:assert/strict";
import { test } from "node:test";
import { load, MaskLabError } from "masklab";

const lab = await load();

/** Three ghosts on one spot, so that the first step begins three notifications. */
const ghosts = () =>
  lab.createWorld({
    categories: ["ghost", "other"],
    bodies: ["a", "b", "c"].map((name, index) => ({
      name,
      category: "ghost",
      collision: 0,
      contact: "ghost",
      position: [index / 4, 0.5],
    })),
  });

const summary = (events) => events.map(({ type, a, b }) => `${type} ${a} ${b}`).sort();
const refusal = (path, message = /./) => ({ constructor: MaskLabError, path, message });

test("a step returns plain events, and listeners get the same ones", () => {
  const world = lab.createWorld({
    gravity: [0, 0],
    bodies: [
      { name: "上", position: [0, 2], contact: -1, type: "static" },
      { name: "下", position: [0, 1.5], contact: -1, shape: { circle: 0.5 }, type: "static" },
    ],
  });
  const heard = [];
  world.on("begin", (event) => heard.push(event));
  const [event, ...others] = world.step(3);
  assert.deepEqual(others, []);
  assert.deepEqual(heard, [event]);
  const { point, ...rest } = event;
  assert.deepEqual(rest, { type: "begin", a: "上", b: "下", step: 1, normal: [0, -1] });
  assert.ok(Math.hypot(point[0], point[1] - 1.75) < 0.3);

  world.remove("下");
  assert.deepEqual(world.step(), [{ ...event, type: "end", step: 4 }]);
  assert.equal(world.stepCount, 4);
});

test("masks are set in any spelling and read as unsigned numbers", () => {
  const body = ghosts().body("a");
  const spellings = [
    [-1, 0xffffffff],
    [1 << 31, 0x80000000],
    [2 ** 32 - 2, 0xfffffffe],
    ["0b0110", 6],
    ["~other", 0xfffffffd],
    [["ghost", 8], 9],
  ];
  for (const name of ["Category", "Collision", "ContactTest"]) {
    for (const [mask, value] of spellings) {
      body[`set${name}Bitmask`](mask);
      assert.equal(body[`get${name}Bitmask`](), value);
    }
  }
  body.setCategoryBitmask(1);
  body.setCollisionBitmask(2);
  assert.deepEqual(
    ["category", "collision", "contact"].map((field) => body.get(field)),
    [1, 2, 9],
  );
});

test("any field that changes a verdict can be set, and given back to its default", () => {
  const world = ghosts();
  for (const [field, value, initial] of [
    ["group", -3, 0],
    ["sensor", true, false],
    ["type", "static", "dynamic"],
  ]) {
    world.body("a").set(field, value);
    assert.equal(world.body("a").get(field), value);
    world.body("a").set(field, null);
    assert.equal(world.body("a").get(field), initial);
  }
});

test("a body is moved by its setters and by an impulse, and transforms follow the order added", () => {
  const world = lab.createWorld({ gravity: [0, 0], arena: false, bodies: [{ name: "gone" }] });
  const box = world.add({ name: "box", shape: { box: [2, 1] } });
  world.add({ name: "ball", shape: { circle: 1 }, position: [9, 9], count: 2 });
  world.remove("gone");
  box.position = [1, 2];
  box.velocity = new Float32Array([3, 0]);
  box.angle = 0.5;
  box.applyImpulse([0, 8]);
  assert.deepEqual([box.position, box.velocity, box.angle], [[1, 2], [3, 4], 0.5]);
  assert.deepEqual(
    world.bodies.map(({ name }) => name),
    ["box", "ball", "ball#2"],
  );
  assert.deepEqual([box.shape, world.body("ball#2").shape], [{ box: [2, 1] }, { circle: 1 }]);

  const before = world.transforms();
  world.step(15);
  assert.deepEqual(before, new Float32Array([1, 2, 0.5, 9, 9, 0, 11.5, 9, 0]));
  assert.ok(Math.hypot(world.transforms()[0] - 1.75, world.transforms()[1] - 3) < 1e-4);
  assert.equal(world.arena, null);
});

test("touches lists silent pass-throughs, and a settled world is at rest", () => {
  const world = ghosts();
  world.remove("c");
  world.body("a").setContactTestBitmask(0);
  assert.deepEqual(world.step(120), []);
  assert.deepEqual(
    world.touches().map(({ a, b, aAffected, notifies }) => [a, b, aAffected, notifies]),
    [["a", "b", false, false]],
  );
  assert.equal(world.atRest, true);
  assert.deepEqual(world.arena, { left: -4, right: 4 });
});

test("with sleep off a world is never at rest", () => {
  const world = lab.createWorld({ bodies: [{ name: "a" }] }, { sleep: false });
  world.step(300);
  assert.equal(world.atRest, false);
});

test("a listener's change acts at the next step of the same call", () => {
  const world = ghosts();
  world.on("begin", ({ a }) => world.body(a).setContactTestBitmask(0));
  const steps = world.step(5).map(({ type, step }) => `${type} ${step}`);
  assert.deepEqual(steps, [...Array(3).fill("begin 1"), ...Array(3).fill("end 2")]);
});

test("a listener may remove and add bodies, and every begin still gets its end", () => {
  const world = ghosts();
  world.on("begin", ({ b }) => {
    if (world.has(b)) world.remove(b);
    if (!world.has("d")) world.add({ name: "d", count: 5000, position: [0, 50] }); // Memory grows.
  });
  assert.deepEqual(summary(world.step()), ["begin a b", "begin a c", "begin b c"]);
  assert.deepEqual(summary(world.step()), ["end a b", "end a c", "end b c"]);
  world.dispose();
});

test("a listener that throws costs no other an event, and step throws once it is done", () => {
  const [world, twin] = [ghosts(), ghosts()];
  const heard = [];
  const stop = world.on("begin", () => {
    throw new RangeError("mine");
  });
  world.on("begin", (event) => heard.push(event));
  assert.throws(() => world.step(10), new RangeError("mine"));
  stop();
  assert.deepEqual(heard, twin.step(10));
  assert.equal(world.hash(), twin.hash());
  assert.deepEqual(world.step(), []);
});

test("a listener may unsubscribe or dispose, but not step", () => {
  let calls = 0;
  const once = ghosts();
  const stop = once.on("begin", () => {
    calls++;
    stop();
  });
  once.step();

  const disposing = ghosts();
  disposing.on("begin", () => {
    calls++;
    disposing.dispose();
  });
  assert.equal(disposing.step(10).length, 3);
  assert.equal(calls, 2);

  const stepping = ghosts();
  stepping.on("begin", () => stepping.step());
  assert.throws(() => stepping.step(), refusal("", /listener cannot step/));
  assert.equal(stepping.stepCount, 1);
});

test("a wrong call names its place and changes nothing", () => {
  const world = ghosts();
  const body = world.body("a");
  const before = world.hash();
  for (const [call, path, message] of [
    [() => world.step(-1), "steps"],
    [() => world.step(0.5), "steps"],
    [() => world.step("2"), "steps"],
    [() => world.step(1e12), "steps", /1000000/],
    [() => world.on("contact", () => {}), "type"],
    [() => world.on("begin"), "listener"],
    [() => world.body("A"), "", /Did you mean "a"/],
    [() => world.body(0), "name"],
    [() => world.remove(ghosts().body("a")), "body"],
    [() => world.add({ name: "a" }), "name", /already/],
    [() => world.add({ name: "d", colision: 1 }), "colision", /collision/],
    [() => world.add({ name: "d", count: 19998 }), "bodies", /20000/],
    [() => body.setCategoryBitmask(Number.NaN), "category"],
    [() => body.setCategoryBitmask(undefined), "category"],
    [() => body.setCollisionBitmask(2 ** 32), "collision"],
    [() => body.setCollisionBitmask(null), "collision"],
    [() => body.setContactTestBitmask(1.5), "contact"],
    [() => body.setContactTestBitmask("gost"), "contact", /ghost/],
    [() => body.set("position", [0, 0]), "field"],
    [() => body.set("type", "solid"), "type"],
    [() => body.setPosition([0, Number.NaN]), "position[1]"],
    [() => body.setPosition([1e30, 0]), "position", /100000/],
    [() => body.setVelocity(1, 2), "velocity"],
    [() => body.setVelocity(["1", 2]), "velocity[0]"],
    [() => body.setAngle(Number.POSITIVE_INFINITY), "angle"],
    [() => body.applyImpulse([1e300, 0]), "impulse", /10000/],
    [() => lab.createWorld({ bodies: [] }, { sleep: 0 }), "options.sleep"],
  ]) {
    assert.throws(call, refusal(path, message), String(call));
  }
  assert.equal(world.hash(), before);
});

test("a removed body refuses every call, even once its name is taken again", () => {
  const world = ghosts();
  const body = world.body("a");
  world.remove(body);
  world.add({ name: "a" });
  for (const call of [
    () => body.position,
    () => body.setCategoryBitmask(1),
    () => world.remove(body),
  ]) {
    assert.throws(call, refusal("", /"a" was removed/));
  }
});

test("a disposed world refuses every call, and the instance goes on", () => {
  const world = ghosts();
  const body = world.body("a");
  world[Symbol.dispose]();
  world.dispose();
  const next = ghosts();
  for (const call of [
    ...["step", "hash", "transforms", "touches"].map((name) => () => world[name]()),
    ...["bodies", "arena", "atRest", "stepCount"].map((name) => () => world[name]),
    () => world.body("a"),
    () => world.add({ name: "d" }),
    () => world.remove(body),
    () => world.on("end", () => {}),
    () => body.velocity,
    () => body.setCollisionBitmask("all"),
  ]) {
    assert.throws(call, refusal("", /disposed/), String(call));
  }
  assert.equal(next.step().length, 3);
});

test("a crowd past the limit is refused at the step, and the world goes on once it is thinned", () => {
  const world = ghosts();
  const crowd = [];
  const stop = world.on("begin", () => {
    stop();
    while (crowd.length < 1500)
      crowd.push(world.add({ name: `n${crowd.length}`, position: [0, 9] }));
  });
  assert.throws(() => world.step(5), refusal("bodies", /Too many bodies overlap/));
  assert.equal(world.stepCount, 1);
  for (const body of crowd) world.remove(body);
  assert.deepEqual(summary(world.step()), ["begin a b", "begin a c", "begin b c"]);
  world.dispose();
});

test("errors speak the instance's language", async () => {
  const world = (await load({ lang: "zh-CN" })).createWorld({ bodies: [] });
  assert.throws(() => world.body("x"), /世界中没有/);
  world.dispose();
  assert.throws(() => world.step(), /已被释放/);
});

const targets = () =>
  lab.createWorld({
    engine: "godot4",
    categories: ["wall", "foe"],
    bodies: [
      { name: "wall", category: "wall", type: "static", position: [2, 1] },
      { name: "foe", category: "foe", type: "static", position: [4, 1] },
    ],
    queries: [{ name: "sight", collision: "foe", from: [0, 1], to: [8, 1] }],
  });

test("each cast has its own filter and ends, whatever was cast before", () => {
  const world = targets();
  const names = (query) => world.cast(query).map(({ body }) => body);
  const ray = { from: [0, 1], to: [8, 1] };
  const [{ point, normal, fraction }] = world.cast(ray);
  assert.deepEqual(
    [point[0].toFixed(1), normal, (8 * fraction).toFixed(1)],
    ["1.5", [-1, 0], "1.5"],
  );
  assert.deepEqual(names({ ...ray, collision: "wall" }), ["wall"]);
  assert.deepEqual(names({ from: ray.to, to: ray.from }), ["foe", "wall"]);
  assert.deepEqual(names("sight"), ["foe"]);
  assert.deepEqual(names({ from: [0, 9], to: [8, 9] }), []);
  assert.deepEqual(names({}), ["wall", "foe"]);
  assert.deepEqual(names({ from: Float32Array.of(3, 1), to: ray.to }), ["foe"]);
});

test("a bad cast is refused with its path, each time", () => {
  const world = targets();
  const ray = { from: [0, 1], to: [8, 1] };
  for (const [query, path] of [
    [{ ...ray, collision: "fow" }, "collision"],
    [{ ...ray, collision: undefined }, "collision"],
    [{ ...ray, to: [1e9, 0] }, "to"],
    [{ ...ray, from: [Number.NaN, 0] }, "from[0]"],
    [{ from: ray.from }, "to"],
    [null, ""],
  ]) {
    assert.throws(() => world.cast(query), refusal(path));
    assert.throws(() => world.cast(query), refusal(path));
    assert.equal(world.cast(ray).length, 2);
  }
});
