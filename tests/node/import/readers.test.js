import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "masklab";
import {
  bodiesOf,
  changesOf,
  importGame,
  instance,
  node,
  queriesOf,
  script,
  tscn,
} from "./games.js";

const lab = await load();

const gd = (base, ...lines) =>
  `extends ${base}\nfunc _ready():\n${lines.map((line) => `\t${line}\n`).join("")}`;
const phaser = (code) => ({ "a.js": `class Cave extends Phaser.Scene { create() {\n${code}\n} }` });
const swift = (code) => ({
  "a.swift": `class Pond: SKScene { override func didMove(to view: SKView) {\n${code}\n} }`,
});
const box2d3 = (code) => ({
  "a.c": `void setup(b2WorldId world) {
  b2BodyDef bodyDef = b2DefaultBodyDef();
  b2BodyId crate = b2CreateBody(world, &bodyDef);
  b2ShapeDef def = b2DefaultShapeDef();
  ${code}
  b2CreateCircleShape(crate, &def, &circle);
}`,
});
const TILE_SET = `[sub_resource type="TileSet" id="t"]\nphysics_layer_0/collision_layer = 2\nphysics_layer_1/collision_layer = 4`;
const AREA = { sensor: true };
const STATIC = { type: "static" };

/** Each has files, and any of the `engine`, `bodies`, `queries` and `changes` that they give. */
const CASES = {
  "Arcade: choosing a layer's solid tiles leaves its masks known, and a tween names nothing": {
    files: phaser(`const ground = map.createLayer("ground", tiles);
      ground.setCollisionByProperty({ solid: true });
      class Bat extends Phaser.Physics.Arcade.Sprite {
        constructor(scene) { super(scene); scene.physics.add.existing(this); scene.tweens.add({ targets: this }); }
      }
      this.physics.add.collider(new Bat(this), ground);`),
    bodies: { ground: STATIC, Bat: {} },
  },
  "LÖVE: a module's one body is named after the module": {
    files: {
      "crate.lua": `return function(world)
        local entity = {}
        entity.body = love.physics.newBody(world, 0, 0)
        entity.fixture = love.physics.newFixture(entity.body, shape)
        return entity
      end`,
    },
    bodies: { crate: STATIC },
  },
  "Godot: an area that is not monitorable": {
    files: { "a.tscn": tscn(node("Eye", "Area2D", "", "monitorable = false")) },
    bodies: { Eye: { ...AREA, monitorable: false } },
  },
  "Godot: a body is disabled if all of its shapes are": {
    files: {
      "a.tscn": tscn(
        node("Knight", "StaticBody2D", "", script("a.gd")),
        node("Tall", "CollisionShape2D", ".", "disabled = true"),
        node("Low", "CollisionPolygon2D", "."),
        node("Sword", "Area2D", "."),
        node("Blade", "CollisionShape2D", "Sword", "disabled = true"),
      ),
      "a.gd": `extends StaticBody2D\nfunc swing():\n\t$Sword/Blade.set_deferred("disabled", false)\n\t$Tall.disabled = false\n`,
    },
    bodies: { Knight: STATIC, Sword: { ...AREA, enabled: false } },
    changes: ["Sword.enabled = true"],
  },
  "Godot: a tile set's layers, changed from code or switched off": {
    files: {
      "a.tscn": tscn(
        TILE_SET,
        node("Level", "Node2D"),
        node("Rock", "TileMapLayer", ".", 'tile_set = SubResource("t")', script("a.gd")),
      ),
      "b.tscn": tscn(
        TILE_SET,
        node("Sky", "TileMapLayer", "", "collision_enabled = false", 'tile_set = SubResource("t")'),
      ),
      "a.gd": gd("TileMapLayer", "tile_set.set_physics_layer_collision_mask(1, 8)"),
    },
    bodies: {
      Rock: { ...STATIC, category: 2 },
      "Rock/1": { ...STATIC, category: 4, collision: 8 },
      Sky: { ...STATIC, category: 2, enabled: false },
      "Sky/1": { ...STATIC, category: 4, enabled: false },
    },
  },
  "Godot: a script inside the scene": {
    files: {
      "a.tscn": tscn(
        `[sub_resource type="GDScript" id="g"]\nscript/source = "${gd("Area2D", 'set(\\"collision_layer\\", 4)')}"`,
        node("Pit", "Area2D", "", 'script = SubResource("g")'),
      ),
    },
    bodies: { Pit: { ...AREA, category: 4 } },
  },
  "Godot: a loop over children reaches instances, and leaves their scene alone": {
    files: {
      "coin.tscn": tscn(node("Coin", "Area2D")),
      "row.tscn": tscn(
        node("Row", "Node2D", "", script("a.gd")),
        instance("Prize", "coin.tscn", "."),
      ),
      "a.gd": gd("Node2D", "for child in get_children(): child.collision_layer = 4"),
    },
    bodies: { Coin: AREA, Prize: { ...AREA, category: 4 } },
  },
  "Godot: an instanced script changes its parent": {
    files: {
      "ghostly.tscn": tscn(node("Ghostly", "Node", "", script("a.gd"))),
      "imp.tscn": tscn(node("Imp", "Area2D"), instance("Ghostly", "ghostly.tscn", ".")),
      "a.gd": gd("Node", "get_parent().collision_mask = 0"),
    },
    bodies: { Imp: { ...AREA, collision: 0 } },
  },
  "Godot: children are told apart by their classes": {
    files: {
      "a.tscn": tscn(
        node("Row", "Node2D", "", script("a.gd")),
        node("Coin", "Area2D", ".", script("loot.gd")),
        node("Pit", "Area2D", "."),
        node("Wall", "StaticBody2D", "."),
      ),
      "loot.gd": "class_name Loot extends Area2D\n",
      "a.gd": gd(
        "Node2D",
        "for child in get_children():",
        "\tif child is Loot: child.collision_layer = 4",
        "\tif child is Area2D: child.collision_mask = 2",
      ),
    },
    bodies: {
      Coin: { ...AREA, category: 4, collision: 2 },
      Pit: { ...AREA, collision: 2 },
      Wall: STATIC,
    },
  },
  "Godot: a node that a script exports": {
    files: {
      "imp.tscn": tscn(
        '[node name="Imp" type="Node2D" node_paths=PackedStringArray("weapon")]',
        script("a.gd"),
        'weapon = NodePath("Claw")',
        node("Claw", "Area2D", "."),
      ),
      "a.gd":
        "extends Node2D\n@export var weapon: Area2D\nfunc _ready():\n\tweapon.collision_mask = 4\n",
    },
    bodies: { Claw: { ...AREA, collision: 4 } },
  },
  "Godot: an override inside an instance": {
    files: {
      "imp.tscn": tscn(node("Imp", "Node2D"), node("Claw", "Area2D", ".")),
      "pit.tscn": tscn(
        node("Pit", "Node2D"),
        instance("Boss", "imp.tscn", "."),
        '[node name="Claw" parent="Boss"]\ncollision_layer = 8',
      ),
    },
    bodies: { "Imp/Claw": AREA, "Boss/Claw": { ...AREA, category: 8 } },
  },
  "Godot: a scene as an autoload, and a resource of settings": {
    files: {
      "project.godot": 'config_version=5\n[autoload]\nRules="*res://rules.tscn"\n',
      "rules.tscn": tscn(
        node("Rules", "Node", "", script("rules.gd"), 'team = ExtResource("red.tres")'),
      ),
      "rules.gd": "extends Node\n@export var team: Resource\n",
      "red.tres": tscn("[resource]", script("team.gd"), "layer = 8"),
      "team.gd": "extends Resource\n@export var layer = 2\n",
      "imp.tscn": tscn(node("Imp", "Area2D", "", script("imp.gd"))),
      "imp.gd": gd("Area2D", "collision_layer = Rules.team.layer"),
    },
    bodies: { Imp: { ...AREA, category: 8 } },
  },
  "Godot 4: a body that is frozen as kinematic": {
    files: {
      "a.gd": gd(
        "Node3D",
        "var lift = RigidBody2D.new()",
        "lift.freeze_mode = RigidBody2D.FREEZE_MODE_KINEMATIC",
        "lift.freeze = true",
      ),
    },
    bodies: { lift: { type: "kinematic" } },
  },
  "Godot 4: cast nodes, and parameters that are used twice": {
    files: {
      "a.tscn": tscn(
        node("Guard", "Area2D", "", script("a.gd")),
        node("Sight", "RayCast2D", "."),
        node(
          "Reach",
          "ShapeCast2D",
          ".",
          "collision_mask = 6",
          "collide_with_areas = true",
          "collide_with_bodies = false",
        ),
      ),
      "a.gd": `extends Area2D
func look(space):
	var probe = PhysicsRayQueryParameters2D.create(a, b, 2)
	space.intersect_ray(probe)
	probe.collision_mask = 4
	space.intersect_ray(probe)
func pick(space):
	var under = space.intersect_point(PhysicsPointQueryParameters2D.new())
`,
    },
    queries: {
      Sight: { collision: 1 },
      Reach: { collision: 6, sensors: true, solids: false },
      probe: { collision: 2 },
      probe_2: { collision: 4 },
      under: {},
    },
  },
  "Godot 3: casts from code": {
    files: {
      "a.gd": `extends KinematicBody2D
func look(space):
	var seen = space.intersect_ray(a, b, [self], 6, true, true)
	var blast = Physics2DShapeQueryParameters.new()
	blast.collision_layer = 8
	space.intersect_shape(blast)
`,
    },
    queries: { seen: { collision: 6, solids: true, sensors: true }, blast: { collision: 8 } },
  },
  "Phaser: the plugin's setters take the bodies first": {
    files:
      phaser(`const bat = this.matter.add.circle(0, 0, 1);\nconst rat = this.matter.add.sprite(0, 0, "r");
this.matter.setCollisionCategory([bat, rat], 2);\nthis.matter.setCollidesWith(bat, [1, 4]);\nthis.matter.setCollisionGroup([rat], -1);`),
    bodies: { bat: { category: 2, collision: 5 }, rat: { category: 2, group: -1 } },
  },
  "Phaser: new vertices keep the filter, and a new shape does not": {
    files:
      phaser(`const bat = this.matter.add.sprite(0, 0, "b").setCollisionCategory(2);\nbat.setBody({ type: "fromVertices", verts });
const rat = this.matter.add.sprite(0, 0, "r").setCollisionCategory(2);\nrat.setBody({ type: "circle" });`),
    bodies: { bat: { category: 2 }, rat: {} },
  },
  "Phaser: bodies that it makes for the game": {
    files:
      phaser(`this.matter.world.setBounds();\nthis.matter.world.walls.left.collisionFilter.category = 8;
const ice = this.matter.add.tileBody(tile);\nconst loose = this.matter.add.tileBody(tile, { isStatic: false });
const crates = this.matter.add.imageStack("c", null, 0, 0, 2, 2, 0, 0, { isSensor: true });
const logo = this.matter.add.fromSVG(0, 0, xml, 1, { isStatic: true });`),
    bodies: {
      bounds: { ...STATIC, category: 8 },
      ice: STATIC,
      loose: { type: "dynamic" },
      crates: AREA,
      logo: STATIC,
    },
  },
  "Phaser: the bodies of a layer's tiles": {
    files:
      phaser(`const rock = map.createLayer("Rock", set);\nthis.matter.world.convertTilemapLayer(rock);
rock.forEachTile((tile) => { tile.physics.matterBody.body.collisionFilter.category = 4; });`),
    bodies: { rock: { ...STATIC, category: 4 } },
  },
  "Matter: a body that is taken out of the world at once, and one that is later": {
    files: {
      "a.js": `const spare = Bodies.circle(0, 0, 1);\nComposite.remove(world, spare);
const coin = Bodies.circle(0, 0, 1);\nfunction onTouch() { Composite.remove(world, coin); }`,
    },
    bodies: { spare: { enabled: false }, coin: {} },
  },
  "Matter: a part's own filter is ignored": {
    files: {
      "a.js": `const blade = Bodies.circle(0, 0, 1);\nconst axe = Body.create({ parts: [blade] });\nblade.collisionFilter.mask = 0;\nconst under = Query.point(all, mouse);`,
    },
    bodies: { axe: {} },
    queries: { under: {} },
  },
  "SpriteKit: edges, bare bodies, copies and casts": {
    files:
      swift(`let rim = SKNode()\nrim.physicsBody = SKPhysicsBody(edgeLoopFrom: frame)\nrim.physicsBody?.isDynamic = true
let mist = SKNode()\nmist.physicsBody = SKPhysicsBody()
let duck = SKNode()\nduck.physicsBody = SKPhysicsBody(circleOfRadius: 1)\nduck.physicsBody?.collisionBitMask = 4
let swan = duck.copy() as! SKNode\nswan.physicsBody?.categoryBitMask = 2
let touched = physicsWorld.body(at: point)`),
    bodies: {
      rim: STATIC,
      mist: { enabled: false },
      duck: { collision: 4 },
      swan: { category: 2, collision: 4 },
    },
    queries: { touched: {} },
  },
  "cocos2d-x: a body that is off, and a cast": {
    files: {
      "a.cpp":
        "void Level::init() { auto trap = PhysicsBody::createBox(s); trap->setEnabled(false); }\nvoid Level::aim() { getScene()->getPhysicsWorld()->rayCast(f, a, b, nullptr); }",
    },
    bodies: { trap: { enabled: false } },
    queries: { aim: {} },
  },
  "Box2D 2: a body that waits to be woken counts as enabled": {
    files: {
      "Imp.java": `class Imp { Body body;
  Imp(World world) { body = world.createBody(new BodyDef()); body.createFixture(new FixtureDef()); body.setActive(false); }
  void update() { body.setActive(true); world.rayCast(callback, a, b); }
}`,
    },
    engine: "box2d",
    bodies: { Imp: STATIC },
    queries: { update: {} },
  },
  "planck has 32 bits": {
    files: {
      "a.js":
        "const ball = world.createDynamicBody();\nball.createFixture(planck.Circle(1), { filterCategoryBits: 1 << 20 });",
    },
    engine: "planck",
    bodies: { ball: { category: 1 << 20, type: "dynamic" } },
  },
  "Box2D 3: the contact switch alone": {
    files: box2d3("def.enableContactEvents = true;"),
    bodies: { crate: { ...STATIC, events: true, sensorEvents: false } },
  },
  "Box2D 3: the sensor switch alone": {
    files: box2d3("def.enableSensorEvents = true;"),
    bodies: { crate: { ...STATIC, sensorEvents: true } },
  },
  "Box2D 3.0 starts with both switches on": {
    files: box2d3("def.friction = 0.3f;"),
    bodies: { crate: { ...STATIC, events: true, sensorEvents: true } },
  },
  "Box2D 3: a mask that meets a category only in the upper half": {
    files: box2d3("def.filter.categoryBits = UINT64_MAX; def.filter.maskBits = 1ull << 40;"),
    bodies: { crate: { ...STATIC, category: 0xffffffff, collision: "unknown" } },
  },
  "Box2D 3: a query's filter": {
    files: box2d3(
      "b2QueryFilter sight = b2DefaultQueryFilter(); sight.maskBits = 6;\nb2World_CastRayClosest(world, a, b, sight);\nb2TreeStats near = b2World_OverlapAABB(world, box, (b2QueryFilter){2, 4}, f, 0);",
    ),
    queries: { sight: { collision: 6 }, near: { category: 2, collision: 4 } },
  },
};

for (const [name, { files, ...expected }] of Object.entries(CASES)) {
  test(name, async () => {
    const result = await importGame(files);
    const found = {
      engine: result.scene.engine,
      bodies: bodiesOf(result),
      queries: queriesOf(result),
      changes: changesOf(result),
    };
    assert.deepEqual(
      Object.fromEntries(Object.keys(expected).map((key) => [key, found[key]])),
      expected,
    );
    assert.deepEqual(lab.parse(result.scene), result.scene);
  });
}

test("planck's code can still be read as box2d", async () => {
  const { scene } = await importGame(CASES["planck has 32 bits"].files, { engine: "box2d" });
  assert.deepEqual([scene.engine, scene.bodies[0].name], ["box2d", "ball"]);
});

test("a script inside a scene has the scene's path and lines", async () => {
  const { sources } = await importGame(CASES["Godot: a script inside the scene"].files);
  assert.deepEqual(sources.Pit.fields.category, { path: "a.tscn", line: 5 });
});
