import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, importSources } from "masklab/import";
import { patched } from "../../support/patches.js";
import { utf16 } from "../../support/scenes.js";
import {
  collider,
  gameObject,
  guidOf,
  prefabInstance,
  rigidbody,
  script,
  unityProject,
} from "../../support/unity.js";

const SETTINGS = { layers: ["Ground", "Player", "Enemy"] };
const [GROUND, PLAYER, ENEMY] = [6, 7, 8];

const behaviour = (members) => `using UnityEngine;\nclass Hero : MonoBehaviour {\n${members}\n}`;
const FLOOR = gameObject(10, "Floor", { layer: GROUND }, collider());

function level(
  members,
  { hero = [rigidbody(), collider()], saved = [], other = FLOOR, apart } = {},
) {
  const scene =
    other + gameObject(20, "Hero", { layer: PLAYER }, ...hero, script("Hero.cs", ...saved));
  return unityProject(
    { "Main.unity": scene, "Hero.cs": behaviour(members) },
    { ...SETTINGS, apart },
  );
}

const summaryOf = ({ bodies }) =>
  bodies.map(({ name, category = 1, type = "dynamic", sensor }) =>
    [name, Math.log2(category), type, ...(sensor ? ["trigger"] : [])].join(" "),
  );

test("a collider takes the type of the nearest Rigidbody2D above it", async () => {
  const scene =
    FLOOR +
    gameObject(20, "Cart", {}, rigidbody("m_BodyType: 1")) +
    gameObject(30, "Wheel", { layer: ENEMY, parent: 20 }, collider("m_IsTrigger: 1"));
  const result = await importSources(unityProject({ "Main.unity": scene }, SETTINGS));
  assert.deepEqual(summaryOf(result.scene), ["Floor 6 static", "Wheel 8 kinematic trigger"]);
  assert.equal(result.scene.categories[ENEMY], "Enemy");
});

test("overrides reach through a variant, and equal instances are one kind", async () => {
  const inVariant = (id) => 500 ^ id;
  const { scene } = await importSources(
    unityProject(
      {
        "Bat.prefab": gameObject(
          10,
          "Bat",
          { layer: ENEMY },
          rigidbody(),
          collider("m_IsTrigger: 0"),
        ),
        "Ghost.prefab": prefabInstance(
          500,
          "Bat.prefab",
          [10, "m_Name", "Ghost"],
          [13, "m_IsTrigger", 1],
        ),
        "Main.unity":
          prefabInstance(1000, "Bat.prefab", [10, "m_Name", "Bat (1)"]) +
          prefabInstance(2000, "Bat.prefab", [10, "m_Name", "Bat (2)"]) +
          prefabInstance(
            3000,
            "Ghost.prefab",
            [inVariant(10), "m_Name", "Pet"],
            [inVariant(10), "m_Layer", PLAYER],
          ),
      },
      SETTINGS,
    ),
  );
  assert.deepEqual(summaryOf(scene).sort(), [
    "Bat 8 dynamic",
    "Ghost 8 dynamic trigger",
    "Pet 7 dynamic trigger",
  ]);
});

test("each object that code makes is found", async () => {
  const made = (name) => `var ${name} = new GameObject(); ${name}.AddComponent<BoxCollider2D>();`;
  const text = behaviour(
    `void Start() {\nGameObject.Find("x");\n${made("crate")}\n${made("wall")}\n}`,
  );
  const { scene } = await importSources([{ path: "Hero.cs", text }]);
  assert.deepEqual(summaryOf(scene), ["crate 0 static", "wall 0 static"]);
});

const cast = (mask) => `void Update() { var feet = Physics2D.Raycast(from, down, 1f, ${mask}); }`;
for (const [name, members, saved, expected] of [
  ["the scene", `public LayerMask ground; ${cast("ground")}`, ["ground:", "  m_Bits: 64"], 64],
  ["layer names", cast('LayerMask.GetMask("Ground", "Enemy")'), [], 320],
  ["a shifted index", cast('~(1 << LayerMask.NameToLayer("Player"))'), [], 0xffff_ff7f],
  ["a setting that was not read", cast("Settings.Load().mask"), [], "unknown"],
]) {
  test(`a ray's mask comes from ${name}`, async () => {
    const [query] = (await importSources(level(members, { saved }))).scene.queries;
    assert.equal(query.unknown?.includes("collision") ? "unknown" : query.collision, expected);
  });
}

const HEARS = "void OnCollisionEnter2D(Collision2D other) {}";
const TOUCH = { a: "Hero", b: "Floor", notify: true };
const COLLIDE = { a: "Hero", b: "Floor", collide: true };
const trigger = gameObject(10, "Floor", {}, collider("m_IsTrigger: 1"));

/** Each has a game, a wish, the first cause's code and file, and whether it has a patch. */
const CLASSICS = {
  "no Rigidbody2D": [
    level(HEARS, { hero: [collider()] }),
    TOUCH,
    "no-rigidbody",
    "Main.unity",
    false,
  ],
  "one that is not simulated": [
    level(HEARS, { hero: [rigidbody("m_Simulated: 0"), collider()] }),
    COLLIDE,
    "disabled",
    "Main.unity",
    true,
  ],
  "a 3D callback": [
    level("void OnCollisionEnter(Collision other) {}"),
    TOUCH,
    "wrong-listener",
    "Hero.cs",
    true,
  ],
  "a collision callback on a trigger": [
    level(HEARS, { other: trigger }),
    TOUCH,
    "wrong-listener",
    "Hero.cs",
    true,
  ],
  "no callback": [level(""), TOUCH, "no-callback", "Main.unity", false],
  "a layer's index as a mask": [
    level(cast('LayerMask.NameToLayer("Ground")')),
    { query: "feet", body: "Floor", hits: true },
    "layer-number",
    "Hero.cs",
    true,
  ],
  "a layer's name misspelt": [
    level(`static LayerMask solid = LayerMask.GetMask("Gruond");\n\n\n\n${cast("solid")}`),
    { query: "feet", body: "Floor", hits: true },
    "no-such-layer",
    "Hero.cs",
    false,
  ],
};

for (const [name, [files, wish, code, file, hasPatch]] of Object.entries(CLASSICS)) {
  test(`why finds ${name}`, async () => {
    const { met, causes } = await diagnose(files, wish);
    const [{ patch, ...first }] = causes;
    assert.deepEqual(
      [met, first.code, first.path, !!patch],
      [false, code, `Assets/${file}`, hasPatch],
    );
    if (patch) assert.equal((await diagnose(patched(files, patch), wish)).met, true, patch);
  });
}

test("a patch to the matrix changes its two cells, and no other byte", async () => {
  const onWindows = (files) =>
    files.map(({ path, text }) => ({ path, text: `\uFEFF${text.replaceAll("\n", "\r\n")}` }));
  const broken = onWindows(
    level(HEARS, {
      apart: [
        [GROUND, PLAYER],
        [PLAYER, ENEMY],
      ],
    }),
  );
  const [{ patch }] = (await diagnose(broken, COLLIDE)).causes;
  const textsOf = (files) =>
    Object.fromEntries(files.map(({ path, text, bytes }) => [path, text ?? String(bytes)]));
  assert.deepEqual(
    textsOf(patched(broken, patch)),
    textsOf(onWindows(level(HEARS, { apart: [[PLAYER, ENEMY]] }))),
  );
});

test("a project reads the same in UTF-16, and with Library and Temp beside it", async () => {
  const files = level(cast('LayerMask.GetMask("Ground")'), { apart: [[GROUND, PLAYER]] });
  const caches = ["Library/a.prefab", "Temp/b.prefab"].map((path) => ({
    path,
    text: files.find((file) => file.path.endsWith(".unity")).text.replaceAll("Hero", "Stale"),
  }));
  const saved = files.map(({ path, text }) => ({
    path,
    bytes: utf16(text.replaceAll("\n", "\r\n")),
  }));
  assert.deepEqual(
    (await importSources([...saved, ...caches])).scene,
    (await importSources(files)).scene,
  );
});

test("a 3D project and a binary scene are named as such", async () => {
  const solid = gameObject(10, "Crate", {}, ["Rigidbody"], ["BoxCollider"]);
  await assert.rejects(importSources(unityProject({ "Main.unity": solid })), /3D/);
  const binary = {
    path: "Assets/Main.unity",
    bytes: Buffer.from("\0\0\0\0\0\0\0\0\0\0\0\x16\0\0\0\x002021.3.30f1\0\x01\x02\x03"),
  };
  await assert.rejects(importSources([...unityProject({}), binary]), /binary/i);
});

test("a prefab that code changes is named after its maker, however long the paths are", async () => {
  const gun = `using UnityEngine;
class Gun : MonoBehaviour {
  public GameObject shot;
  void Start() {
    var hitbox = Instantiate(shot).GetComponent<Collider2D>();
    hitbox.isTrigger = true;
  }
}`;
  const saved = `shot: {fileID: 10, guid: ${guidOf("Shot.prefab")}, type: 3}`;
  const files = unityProject({
    "Shot.prefab": gameObject(10, "Shot", {}, collider()),
    "Main.unity": gameObject(20, "Turret", {}, script("Gun.cs", saved)),
    "Gun.cs": gun,
  });
  for (const folder of ["", "a (long) way/".repeat(9)]) {
    const { scene } = await importSources(
      files.map((file) => ({ ...file, path: folder + file.path })),
    );
    assert.deepEqual(scene.bodies.map(({ name }) => name).sort(), ["Gun/Shot", "Shot"]);
  }
});

const APART = { apart: [[GROUND, ENEMY]] };
const OWN = "GetComponent<BoxCollider2D>()";
const withSword = (members, ...saved) =>
  level(members, {
    other: FLOOR + gameObject(30, "Sword", { parent: 20 }, collider(...saved)),
    ...APART,
  });
const SLASH = { a: "Sword", b: "Floor", collide: true };

/** Each has a game, a wish, and whether it is met. */
const STARTS = {
  "a layer set in Awake": [level("void Awake() { gameObject.layer = 8; }", APART), COLLIDE, false],
  "a layer set on an object found by name": [
    level('void Start() { GameObject.Find("Hero").layer = 8; }', APART),
    COLLIDE,
    false,
  ],
  "a trigger made through TryGetComponent": [
    level("void Awake() { if (TryGetComponent(out Collider2D own)) own.isTrigger = true; }"),
    COLLIDE,
    false,
  ],
  "a layer set by an extension method": [
    level(
      `void Awake() { gameObject.PutOn(8); } }
static class Layers { public static void PutOn(this GameObject go, int n) { go.layer = n; }`,
      APART,
    ),
    COLLIDE,
    false,
  ],
  "what a disabled script would do": [
    level(`void OnEnable() { ${OWN}.enabled = false; }`, { saved: ["m_Enabled: 0"] }),
    COLLIDE,
    true,
  ],
  "a collider that is destroyed": [level(`void Start() { Destroy(${OWN}); }`), COLLIDE, false],
  "a child's collider that is switched off": [
    withSword(`void Start() { transform.GetChild(0).${OWN}.enabled = false; }`),
    SLASH,
    false,
  ],
  "a child's collider that is switched on later": [
    withSword(`void Update() { transform.GetChild(0).${OWN}.enabled = true; }`, "m_Enabled: 0"),
    SLASH,
    true,
  ],
  "a write to a collider that cannot be told": [
    level("void Start() { Registry.Any().isTrigger = true; }"),
    COLLIDE,
    null,
  ],
  "two colliders of one Rigidbody2D": [withSword(""), { ...SLASH, b: "Hero" }, false],
  "a private mask with a stale value in the scene": [
    level(`LayerMask ground; ${cast("ground")}`, { saved: ["ground:", "  m_Bits: 64"] }),
    { query: "feet", body: "Floor", hits: true },
    false,
  ],
  "a mask that the scene has under another name": [
    level(`public LayerMask ground; ${cast("ground")}`, { saved: ["solid:", "  m_Bits: 64"] }),
    { query: "feet", body: "Floor", hits: true },
    null,
  ],
  "a Rigidbody2D's own cast": [
    level(
      "public ContactFilter2D filter; void Update() { var feet = rb.Cast(down, filter, hits); }",
      {
        saved: ["filter:", "  useLayerMask: 1", "  layerMask:", "    m_Bits: 256"],
      },
    ),
    { query: "feet", body: "Floor", hits: true },
    false,
  ],
};

for (const [name, [files, wish, met]] of Object.entries(STARTS)) {
  test(`why judges ${name}`, async () => assert.equal((await diagnose(files, wish)).met, met));
}

test("a collider that an animation clip switches on counts as on", async () => {
  const files = withSword("", "m_Enabled: 0");
  const clip = (path) => ({
    path: "Assets/Attack.anim",
    text: `--- !u!74 &1\nAnimationClip:\n  m_FloatCurves:\n  - curve: {}\n    attribute: m_Enabled\n    path: ${path}\n    classID: 61\n`,
  });
  assert.equal((await diagnose([...files, clip("Sword")], SLASH)).met, true);
  assert.equal((await diagnose([...files, clip("Shield")], SLASH)).met, false);
});

test("colliders that code adds are found, however it names the object and the type", async () => {
  const members = `public GameObject wall;
void Start() {
  wall.AddComponent<BoxCollider2D>();
  var shield = new GameObject("Shield", typeof(CircleCollider2D), typeof(Rigidbody2D));
}`;
  const other = gameObject(10, "Wall", { layer: GROUND });
  const { scene } = await importSources(level(members, { other, saved: ["wall: {fileID: 10}"] }));
  assert.deepEqual(summaryOf(scene).sort(), [
    "Hero 7 dynamic",
    "Wall 6 static",
    "shield 0 dynamic",
  ]);
});

test("a prefab's name also means its only instance", async () => {
  const files = unityProject({
    "Slime.prefab": gameObject(10, "Slime", {}, rigidbody(), collider("m_IsTrigger: 0")),
    "Main.unity": FLOOR + prefabInstance(500, "Slime.prefab", [13, "m_IsTrigger", 1]),
  });
  const { met, a } = await diagnose(files, { ...COLLIDE, a: "Slime" });
  assert.deepEqual([met, a], [false, "Main/Slime"]);
});

test("an instance whose collider is switched on again is still its prefab's kind", async () => {
  const files = unityProject({
    "Pawn.prefab": gameObject(10, "Pawn", {}, collider()),
    "Main.unity":
      prefabInstance(500, "Pawn.prefab") +
      gameObject(20, "Game", {}, script("Hero.cs", `pawn: {fileID: ${500 ^ 12}}`)),
    "Hero.cs": behaviour("public Collider2D pawn; void Start() { pawn.enabled = true; }"),
  });
  assert.deepEqual(summaryOf((await importSources(files)).scene), ["Pawn 0 static"]);
});

test("a distance that ends in Player is no layer mask", async () => {
  const members = "void Update() { Physics2D.Raycast(from, down, rangeToPlayer); }";
  assert.deepEqual((await importSources(level(members))).hints, []);
});

for (const [statement, left] of [
  [`${OWN}.excludeLayers |= LayerMask.GetMask("Ground");`, []],
  ["Physics2D.IgnoreLayerCollision(\n6,\n7);", []],
  ["if (true) Physics2D.IgnoreLayerCollision(6, 7);", ["if (true) { }"]],
]) {
  test(`a patch leaves valid code in the place of ${statement.split("\n")[0]}`, async () => {
    const { causes } = await diagnose(level(`void Awake() {\n${statement}\nLog();\n}`), COLLIDE);
    const [{ removed, added }] = causes[0].hunks;
    assert.deepEqual([removed.join("\n"), added], [statement, left]);
  });
}

test("a patch changes the value of isKinematic, and not its name", async () => {
  const members = "void Awake() { GetComponent<Rigidbody2D>().isKinematic = true; }";
  const [{ hunks }] = (await diagnose(level(members), COLLIDE)).causes;
  assert.deepEqual(hunks[0].added, [members.replace("true", "false")]);
});

test("a callback is not given a parameter whose members its code lacks", async () => {
  const members = "void OnCollisionEnter(Collision hit) { Log(hit.impulse); }";
  const [{ code, patch }] = (await diagnose(level(members), TOUCH)).causes;
  assert.deepEqual([code, patch], ["wrong-listener", undefined]);
});

test("renaming a callback tells which pairs then lose it", async () => {
  const other = FLOOR + gameObject(30, "Coin", {}, collider("m_IsTrigger: 1"));
  const { causes } = await diagnose(level(HEARS, { other }), { ...TOUCH, b: "Coin" });
  assert.match(causes[0].sideEffects.join(), /Floor and Hero no longer notify/);
});
