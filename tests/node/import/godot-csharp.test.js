import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, importSources } from "masklab/import";
import { patched } from "../../support/patches.js";
import { node, script, tscn } from "./games.js";

const game = (ready, members = "") =>
  Object.entries({
    "project.godot": "config_version=5\n",
    "main.tscn": tscn(
      node("Level", "Node2D"),
      node("Sword", "Area2D", ".", script("Sword.cs")),
      node("Blade", "CollisionShape2D", "Sword"),
      node("Slime", "Area2D", ".", "collision_layer = 4"),
      node("Blob", "CollisionShape2D", "Slime"),
    ),
    "Sword.cs": `using Godot;
public partial class Sword : Area2D {
  const uint Enemies = 1 << 2;
  public override void _Ready() {
    ${ready}
  }
  ${members}
}`,
  }).map(([path, text]) => ({ path, text }));

for (const [code, expected] of [
  ["CollisionMask = Enemies | 2;", 6],
  ["this.CollisionMask |= Enemies;", 5],
  ["SetCollisionMaskValue(3, true);", 5],
  ['GetNode<Area2D>(".").CollisionMask = 8;', 8],
  ["Set(PropertyName.CollisionMask, 16);", 16],
  ["CollisionMask = Config.Read();", "unknown"],
]) {
  test(`C# sets a mask: ${code}`, async () => {
    const { scene } = await importSources(game(code));
    const sword = scene.bodies.find(({ name }) => name === "Sword");
    assert.equal(sword.unknown ? "unknown" : sword.collision, expected);
  });
}

test("C#'s events are wiring, and are patched in C#'s spelling", async () => {
  const wish = { a: "Sword", b: "Slime", notify: true };
  const files = game(
    "CollisionMask = Enemies; BodyEntered += OnHit;",
    "void OnHit(Node2D other) {}",
  );
  const [{ code, hunks, patch }] = (await diagnose(files, wish)).causes;
  assert.equal(code, "wrong-listener");
  assert.match(hunks[0].added[0], /AreaEntered \+= OnHit/);
  assert.equal((await diagnose(patched(files, patch), wish)).met, true);
});
