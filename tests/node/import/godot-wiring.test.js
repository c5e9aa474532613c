import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose } from "masklab/import";
import { patched } from "../../support/patches.js";
import { importGame, instance, namesOf, node, script, tscn } from "./games.js";

const gd = (code) => ({ "Knight.gd": `extends CharacterBody2D\n${code}\n` });
const cs = (code) => ({
  "Knight.cs": `using Godot;\npublic partial class Knight : CharacterBody2D {\n${code}\n}`,
});
const ready = (...lines) => `func _ready():\n\t${lines.join("\n\t")}`;
const Ready = (code) => `public override void _Ready() {\n${code}\n}`;

/** A knight with a script, a gate and a trap. The options are further lines of the scene. */
const yard = (code, { knight = "", trap = "", hall = "", end = "", files } = {}) => ({
  "project.godot": "config_version=5\n",
  "yard.tscn": tscn(
    node("Yard", "Node2D"),
    node("Knight", "CharacterBody2D", ".", script(Object.keys(code)[0]), knight),
    node("Gate", "StaticBody2D", "."),
    node("Hall", "Node2D", ".", hall),
    node("Trap", "Area2D", "Hall", trap),
    end,
  ),
  ...code,
  ...files,
});

const listed = (files) => Object.entries(files).map(([path, text]) => ({ path, text }));

/** Each case gives `true`, or the verdict and the code of the cause or the doubt. A patch must meet the wish. */
function testCases(wish, cases) {
  for (const [name, files, expected] of cases)
    test(`${JSON.stringify(wish)}: ${name}`, async () => {
      const { met, causes } = await diagnose(listed(files), wish);
      assert.deepEqual(met || [met, causes.at(met === null ? -1 : 0).code], expected);
      if (causes[0]?.patch)
        assert.equal((await diagnose(patched(listed(files), causes[0].patch), wish)).met, true);
    });
}

const connection = (more = "") =>
  `[connection signal="body_entered" from="Hall/Trap" to="Knight" method="hurt"${more}]`;
const CONNECTED = { end: connection() };
const TRAP = 'get_node("../Hall/Trap")';
const Trap = 'GetNode<Area2D>("../Hall/Trap")';
const HURT = "\nfunc hurt(body):\n\tpass";
const Hurt = "\nvoid hurt(Node2D body) {}";
const DEAF = [false, "not-connected"];
const MISCOUNTED = [false, "wrong-parameters"];
const DISABLED = [false, "process-disabled"];
const MISSPELT = [false, "snake-case"];
const OFF = { ...CONNECTED, trap: "process_mode = 4" };
const UNWATCHED = { ...CONNECTED, trap: "monitoring = false" };

testCases({ a: "Trap", b: "Knight", notify: true }, [
  ["-= alone", yard(cs(Ready(`${Trap}.BodyEntered -= hurt;`) + Hurt)), DEAF],
  [
    "-= and +=",
    yard(cs(Ready(`var t = ${Trap}; t.BodyEntered -= hurt; t.BodyEntered += hurt;`) + Hurt)),
    true,
  ],
  [
    "Disconnect alone",
    yard(cs(Ready(`${Trap}.Disconnect(Area2D.SignalName.BodyEntered, c);`))),
    DEAF,
  ],
  ["disconnect alone", yard(gd(ready(`${TRAP}.body_entered.disconnect(hurt)`) + HURT)), DEAF],
  ["connect", yard(gd(ready(`${TRAP}.body_entered.connect(hurt)`) + HURT)), true],
  ["a signal in C#'s spelling", yard(cs(Ready(`${Trap}.Connect("BodyEntered", c);`))), MISSPELT],
  [
    "a signal's constant",
    yard(cs(Ready(`${Trap}.Connect(Area2D.SignalName.BodyEntered, c);`))),
    true,
  ],
  [
    "a function that nothing calls",
    yard(gd(`func _redy():\n\t${TRAP}.body_entered.connect(hurt)${HURT}`)),
    [null, "never-called"],
  ],

  ["no parameter in C#", yard(cs("void hurt() {}"), CONNECTED), MISCOUNTED],
  ["two parameters", yard(gd("func hurt(body, damage):\n\tpass"), CONNECTED), MISCOUNTED],
  ["an optional parameter", yard(gd("func hurt(body, damage := 1):\n\tpass"), CONNECTED), true],
  [
    "a typed optional parameter",
    yard(gd("func hurt(body: Node, damage: int = 1):\n\tpass"), CONNECTED),
    true,
  ],
  ["unbinds", yard(gd("func hurt():\n\tpass"), { end: connection(" unbinds=1") }), true],
  ["binds", yard(gd("func hurt(body, n):\n\tpass"), { end: connection(" binds= [3]") }), true],
  [
    "a lambda with no parameter",
    yard(gd(ready(`${TRAP}.body_entered.connect(func(): print(1))`))),
    MISCOUNTED,
  ],
  ["a lambda", yard(gd(ready(`${TRAP}.body_entered.connect(func(_b): print(1))`))), true],
  [
    "unbind",
    yard(gd(`${ready(`${TRAP}.body_entered.connect(hurt.unbind(1))`)}\nfunc hurt():\n\tpass`)),
    true,
  ],
  [
    "bind",
    yard(gd(`${ready(`${TRAP}.body_entered.connect(hurt.bind(1))`)}\nfunc hurt(a, b):\n\tpass`)),
    true,
  ],

  ["disabled", yard(gd(HURT), OFF), DISABLED],
  ["a disabled parent", yard(gd(HURT), { ...CONNECTED, hall: "process_mode = 4" }), DISABLED],
  [
    "a mode of its own",
    yard(gd(HURT), { ...CONNECTED, hall: "process_mode = 4", trap: "process_mode = 3" }),
    true,
  ],
  ["kept active", yard(gd(HURT), { ...OFF, trap: "process_mode = 4\ndisable_mode = 2" }), true],
  [
    "enabled later",
    yard(gd(`func arm():\n\t${TRAP}.process_mode = Node.PROCESS_MODE_INHERIT${HURT}`), OFF),
    true,
  ],
  [
    "enabled later in C#",
    yard(cs(`void Arm(Node n) { n.ProcessMode = ProcessModeEnum.Inherit; }${Hurt}`), OFF),
    true,
  ],
  [
    "disabled in _Ready",
    yard(cs(Ready("ProcessMode = ProcessModeEnum.Disabled;") + Hurt), CONNECTED),
    DISABLED,
  ],
  [
    "disabled on death",
    yard(gd("func hurt(body):\n\tprocess_mode = PROCESS_MODE_DISABLED"), CONNECTED),
    true,
  ],
  [
    "disabled after a wait",
    yard(gd(ready("await died", "process_mode = PROCESS_MODE_DISABLED") + HURT), CONNECTED),
    true,
  ],
  [
    "disabled on a client",
    yard(
      gd(
        ready(
          "if is_multiplayer_authority():",
          "\treturn",
          "process_mode = PROCESS_MODE_DISABLED",
        ) + HURT,
      ),
      CONNECTED,
    ),
    true,
  ],

  [
    "a property in C#'s spelling",
    yard(cs(Ready(`${Trap}.SetDeferred("Monitoring", true);`) + Hurt), UNWATCHED),
    MISSPELT,
  ],
  [
    "a method in C#'s spelling",
    yard(cs(Ready(`${Trap}.CallDeferred("SetMonitoring", true);`) + Hurt), UNWATCHED),
    MISSPELT,
  ],
  [
    "a property in the engine's spelling",
    yard(cs(Ready(`${Trap}.SetDeferred("monitoring", true);`) + Hurt), UNWATCHED),
    true,
  ],
]);

const EXCEPT = 'add_collision_exception_with($"../Gate")';
const UNSURE = [null, "possible-exception"];
const EXPORT = "[Export] StaticBody2D Door;";
const linked = (files, name) => ({
  ...files,
  "yard.tscn": files["yard.tscn"].replace(
    'name="Knight"',
    `$& node_paths=PackedStringArray("${name}")`,
  ),
});
const DOOR = { knight: 'Door = NodePath("../Gate")' };

testCases({ a: "Knight", b: "Gate", collide: true }, [
  // Godot asks a script for `_ready`, and a C# class answers for every method by its own name.
  [
    "_ready in C#",
    yard(cs("void _ready() { CollisionMask = 1; }"), { knight: "collision_mask = 0" }),
    true,
  ],
  ["an exception", yard(gd(ready(EXCEPT))), [false, "exception"]],
  [
    "an exception in C#",
    yard(cs(Ready('GetNode<PhysicsBody2D>("../Gate").AddCollisionExceptionWith(this);'))),
    [false, "exception"],
  ],
  ["an exception in a branch", yard(gd(ready(`if randi() > 3: ${EXCEPT}`))), UNSURE],
  [
    "an exception with one of two",
    yard(gd(ready(EXCEPT)), { end: node("Gate2", "StaticBody2D", ".") }),
    UNSURE,
  ],
  [
    "an exception that is removed",
    yard(gd(`${ready(EXCEPT)}\nfunc land():\n\t${EXCEPT.replace("add", "remove")}`)),
    true,
  ],
  [
    "an exception with something else",
    yard(gd("func mount(horse):\n\tadd_collision_exception_with(horse)")),
    true,
  ],
  [
    "an exception with some gate",
    yard(gd("func open(gate):\n\tadd_collision_exception_with(gate)")),
    UNSURE,
  ],
]);

testCases({ a: "Knight", b: "Gate", collide: false }, [
  ["an exception", yard(gd(ready(EXCEPT))), true],
  [
    "an exception with an unknown node",
    yard(gd("func mount(horse):\n\tadd_collision_exception_with(horse)")),
    UNSURE,
  ],
  ["disabled", yard(gd(""), { knight: "process_mode = 4" }), true],
]);

const look = (rest, line = "pass") =>
  gd(`func _physics_process(delta):
\tif Input.is_action_pressed("look"):
\t\tvar sight = PhysicsRayQueryParameters2D.create(position, target${rest})
\t\t${line}
\t\tget_world_2d().direct_space_state.intersect_ray(sight)`);
const sight = (parent, ...properties) => ({
  end: node("sight", "RayCast2D", parent, ...properties),
});

for (const [name, files, hits] of [
  ["no exclusion", yard(look("")), true],
  ["exclude", yard(look("", "sight.exclude = [self]")), false],
  ["exclude as an argument", yard(look(", 1, [get_rid()]")), false],
  ["another node excluded", yard(look("", 'sight.exclude = [$"../Gate".get_rid()]')), true],
  [
    "Exclude",
    yard(
      cs(`public override void _Process(double delta) {
        var sight = PhysicsRayQueryParameters2D.Create(Position, Target);
        sight.Exclude = [GetRid()];
        GetWorld2D().DirectSpaceState.IntersectRay(sight);
      }`),
    ),
    false,
  ],
  ["a ray's parent", yard(gd(""), sight("Knight")), false],
  ["exclude_parent off", yard(gd(""), sight("Knight", "exclude_parent = false")), true],
  ["another node's ray", yard(gd(""), sight("Gate")), true],
  ["add_exception", yard(gd(ready('$"../sight".add_exception(self)')), sight(".")), false],
]) {
  test(`a query ${hits ? "hits" : "misses"} with ${name}`, async () => {
    for (const wanted of [true, false]) {
      const wish = { query: "sight", body: "Knight", hits: wanted };
      assert.equal((await diagnose(listed(files), wish)).met, wanted === hits);
    }
  });
}

test("a ray leaves out its own parent, and still hits the others of that kind", async () => {
  const withBats = (...names) =>
    listed(
      yard(gd(""), {
        end: names.map((name) => instance(name, "bat.tscn", ".")).join("\n"),
        files: {
          "bat.tscn": tscn(node("Bat", "CharacterBody2D"), node("sight", "RayCast2D", ".")),
        },
      }),
    );
  const wish = { query: "sight", body: "Bat", hits: true };
  assert.equal((await diagnose(withBats("Bat"), wish)).met, false);
  assert.equal((await diagnose(withBats("Bat", "Bat2"), wish)).met, true);
});

const SHAPED = {
  end: [
    node("Shape", "CollisionShape2D", "Knight", 'shape = SubResource("1")'),
    node("Reach", "Area2D", "Knight"),
    node("Shape", "CollisionShape2D", "Gate", 'shape = SubResource("1")'),
    connection().replace("Hall/Trap", "Knight/Reach"),
  ].join("\n"),
};
const COPY = ready("var copy: CollisionShape2D = $Shape.duplicate()", "$Reach.add_child(copy)");

testCases({ a: "Reach", b: "Gate", notify: true }, [
  ["no shape", yard(gd(HURT), SHAPED), [false, "no-shape"]],
  ["a copy of a shape", yard(gd(COPY + HURT), SHAPED), true],
]);

for (const [name, files, layer] of [
  ["a node", linked(yard(cs(EXPORT + Ready("Door.CollisionLayer = 8;")), DOOR), "Door"), 8],
  [
    "a node that the scene does not list",
    yard(cs(EXPORT + Ready("Door.CollisionLayer = 8;")), DOOR),
    undefined,
  ],
  [
    "a path",
    yard(gd(`@export var Door: NodePath\n${ready("get_node(Door).collision_layer = 8")}`), DOOR),
    8,
  ],
  [
    "a list of nodes",
    linked(
      yard(
        gd(
          `@export var doors: Array[Node]\n${ready("for door in doors: door.collision_layer = 8")}`,
        ),
        { knight: 'doors = [NodePath("../Gate")]' },
      ),
      "doors",
    ),
    8,
  ],
]) {
  test(`an export leads to the scene's own body: ${name}`, async () => {
    const result = await importGame(files);
    assert.deepEqual(namesOf(result), ["Gate", "Knight", "Trap"]);
    assert.equal(result.scene.bodies.find((body) => body.name === "Gate").category, layer);
  });
}
