// Which of several possible edits `why` puts first, and how it words them.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "masklab/import";
import { node, tscn } from "./games.js";

const files = (texts) => Object.entries(texts).map(([path, text]) => ({ path, text }));

test("masks are edited, rather than a body put on another kind's layer", async () => {
  const body = (name, layer, mask) =>
    node(name, "CharacterBody2D", ".", `collision_layer = ${layer}\ncollision_mask = ${mask}`);
  const level = tscn(
    node("Level", "Node2D"),
    body("Hero", 1, 8),
    body("Slime", 2, 0),
    body("Bat", 2, 0),
    body("Hook", 8, 0),
  );
  const wish = { a: "Hero", b: "Slime", collide: "Hero" };
  const { causes } = await diagnose(files({ "level.tscn": level }), wish);
  assert.deepEqual(
    causes.map(({ advice }) => advice),
    ["Hero: collision_mask = 10"],
  );
});

const KNIGHT = files({
  "Knight.java": `class Knight {
  static final short WALL = 1, COIN = 2, DOOR = 4, KNIGHT = 8, SWORD = 16, BAT = 32;
  Knight(World world) {
    Body body = world.createBody(new BodyDef());
    FixtureDef def = new FixtureDef();
    def.filter.categoryBits = KNIGHT;
    def.filter.maskBits = WALL | COIN | DOOR;
    body.createFixture(def);
    FixtureDef sword = new FixtureDef();
    sword.filter.categoryBits = SWORD;
    body.createFixture(sword);
    BodyDef flying = new BodyDef();
    flying.type = BodyDef.BodyType.DynamicBody;
    Body bat = world.createBody(flying);
    FixtureDef wings = new FixtureDef();
    wings.filter.categoryBits = BAT;
    bat.createFixture(wings);
  }
}`,
});

test("the advice for a long mask names only the constant to add", async () => {
  const { causes } = await diagnose(KNIGHT, { a: "Knight", b: "bat", collide: true });
  assert.equal(causes[0].advice, "Knight: maskBits |= BAT");
});

test("two parts of one body are said never to meet", async () => {
  const { causes } = await diagnose(KNIGHT, { a: "Knight", b: "sword", collide: true });
  assert.equal(causes[0].code, "one-body");
});
