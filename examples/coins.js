// A small game: collect the coins, and hold Down to drop through the ledges.
import { load } from "masklab";

const PIXELS = 40; // To a metre.
const COLOURS = { hero: "#2563eb", ledge: "#64748b", coin: "#eab308" };

const ledge = { category: "ledge", type: "static", shape: { box: [2.5, 0.3] } };
const coin = { category: "coin", contact: "hero", type: "static", shape: { circle: 0.25 } };

const lab = await load();
const world = lab.createWorld({
  categories: ["hero", "ledge", "coin"],
  bodies: [
    // The hero's collision mask leaves coins out, so they notify without being in the way.
    { name: "hero", category: "hero", collision: "ledge", contact: "coin", position: [0, 3] },
    { name: "ledge", ...ledge, position: [0, 2] },
    { name: "ledge left", ...ledge, position: [-4, 4] },
    { name: "ledge right", ...ledge, position: [4, 4] },
    { name: "coin", ...coin, position: [0, 0.5] },
    { name: "coin left", ...coin, position: [-4, 5], count: 3 },
    { name: "coin right", ...coin, position: [4, 5], count: 3 },
  ],
});
const hero = world.body("hero");

let score = 0;
world.on("begin", ({ b }) => {
  world.remove(b); // The hero was added first, so it is always `a`.
  document.querySelector("output").value = ++score;
});

const held = new Set();
addEventListener("keydown", ({ key }) => held.add(key));
addEventListener("keyup", ({ key }) => held.delete(key));

function update() {
  const [, rising] = hero.velocity;
  hero.velocity = [4 * (held.has("ArrowRight") - held.has("ArrowLeft")), rising];
  hero.setCollisionBitmask(held.has("ArrowDown") ? "none" : "ledge");
  const standing = hero.position[1] < 0.51 || world.touches().some((touch) => touch.aAffected);
  if (held.has("ArrowUp") && standing && rising < 1) hero.applyImpulse([0, 7.5]);
  world.step();
}

const context = document.querySelector("canvas").getContext("2d");

function draw() {
  const { width, height } = context.canvas;
  context.reset();
  const transforms = world.transforms();
  for (const [index, { name, shape }] of world.bodies.entries()) {
    const [x, y, angle] = transforms.subarray(3 * index);
    context.setTransform(PIXELS, 0, 0, -PIXELS, width / 2 + x * PIXELS, height - y * PIXELS);
    context.rotate(angle);
    context.beginPath();
    if (shape.box) context.rect(-shape.box[0] / 2, -shape.box[1] / 2, ...shape.box);
    else context.arc(0, 0, shape.circle, 0, 2 * Math.PI);
    context.fillStyle = COLOURS[name.match(/\w+/)[0]];
    context.fill();
  }
}

// Sixty steps a second on any display, with no catching up after the tab was hidden.
let simulated = 0;
requestAnimationFrame(function frame(now) {
  for (simulated = Math.max(simulated, now - 100); simulated < now; simulated += 1000 / 60)
    update();
  draw();
  requestAnimationFrame(frame);
});
