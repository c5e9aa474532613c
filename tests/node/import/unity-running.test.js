// Which of a Unity project's code runs and when, what it switches on, and the contacts that it asks for.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, importSources } from "masklab/import";
import {
  collider,
  gameObject,
  guidOf,
  prefabInstance,
  rigidbody,
  script,
  unityProject,
} from "../../support/unity.js";

const behaviour = (name, members, base = "MonoBehaviour") =>
  `using UnityEngine;\nclass ${name} : ${base} {\n${members}\n}`;

function level(members, { files = {}, objects = "", saved = [], hero = {}, apart } = {}) {
  const scene =
    gameObject(10, "Floor", { layer: 6 }, collider()) +
    gameObject(
      20,
      "Hero",
      { layer: 7, ...hero },
      rigidbody(),
      collider(),
      script("Hero.cs", ...saved),
    );
  return unityProject(
    { "Main.unity": scene + objects, "Hero.cs": behaviour("Hero", members), ...files },
    { layers: ["Ground", "Player"], apart },
  );
}

const COLLIDE = { a: "Hero", b: "Floor", collide: true };
const PART = "Physics2D.IgnoreLayerCollision(6, 7);";
const RULES = { "Rules.cs": behaviour("Rules", `void Awake() { ${PART} } public void Apply() {}`) };
const withRules = (members, files) => level(members, { files: { ...RULES, ...files } });
const without = (files, ending) => files.filter(({ path }) => !path.endsWith(ending));
const buildList = (...scenes) => ({
  path: "ProjectSettings/EditorBuildSettings.asset",
  text: `m_Scenes:\n${scenes.map((name) => `  - enabled: 1\n    path: Assets/${name}\n`).join("")}`,
});
const holding = (path) => ({ "Box.prefab": gameObject(10, "Box", {}, script(path)) });

for (const [name, files, runs] of [
  ["on no object", withRules(""), false],
  [
    "that is only looked for",
    withRules("void Start() { FindObjectOfType<Rules>().Apply(); }"),
    false,
  ],
  ["on a prefab", withRules("", holding("Rules.cs")), true],
  [
    "whose subclass is on a prefab",
    withRules("", { "Hard.cs": behaviour("Hard", "", "Rules"), ...holding("Hard.cs") }),
    true,
  ],
  [
    "whose subclass is on no object",
    withRules("", { "Hard.cs": behaviour("Hard", "", "Rules") }),
    false,
  ],
  ["that code adds", withRules("void OnHit(GameObject go) { go.AddComponent<Rules>(); }"), true],
  ["that code adds by type", withRules("void OnHit() { Add(typeof(Rules)); }"), true],
  [
    "that reflection may add",
    withRules("void OnHit() { go.AddComponent(Type.GetType(n)); }"),
    true,
  ],
  ["that another requires", withRules("} [RequireComponent(typeof(Rules))] class Other {"), true],
  [
    "that makes its own singleton",
    withRules("", {
      "Rules.cs": behaviour("Rules", `void Awake() { ${PART} }`, "Single<Rules>"),
      "Single.cs": behaviour("Single<T>", "static T Get() => new GameObject().AddComponent<T>();"),
    }),
    true,
  ],
  ["without its .meta file", without(withRules(""), "Rules.cs.meta"), true],
  ["beside a missing prefab", without(withRules("", holding("Rules.cs")), "Box.prefab"), true],
  ["beside a missing scene", [...withRules(""), buildList("Main.unity", "Boss.unity")], true],
  [
    "beside an instance of a missing prefab",
    withRules("", { "B.unity": prefabInstance(5, "Lost.prefab") }),
    true,
  ],
])
  test(`a script ${name} ${runs ? "runs" : "does not run"}`, async () => {
    const { scene, hints } = await importSources(files);
    const { collision } = scene.bodies.find((body) => body.name === "Hero");
    assert.equal(collision !== undefined, runs);
    assert.equal(
      hints.some(({ code }) => code === "script-unused"),
      !runs,
    );
  });

const FEET = "void Update() {\nvar feet = Physics2D.Raycast(from, down, 1f, 64);\n}";

test("a script runs if no scene was given", async () => {
  const files = level("", { files: { "Legs.cs": behaviour("Legs", FEET) } });
  const { scene } = await importSources(files.filter(({ path }) => !path.includes(".unity")));
  assert.equal(scene.queries[0].name, "feet");
});

for (const [name, members, wish] of [
  [
    "a callback",
    "void OnCollisionEnter2D(Collision2D c) {}",
    { a: "Hero", b: "Floor", notify: true },
  ],
  ["a change of the matrix", `void Awake() { ${PART} }`, { ...COLLIDE, collide: false }],
  ["a query", FEET, { query: "feet", body: "Floor", hits: true }],
])
  test(`why says that the script with ${name} is on no object`, async () => {
    const files = level("", { files: { "HeroLegs.cs": behaviour("HeroLegs", members) } });
    const { met, causes } = await diagnose(files, wish);
    assert.deepEqual(
      [met, causes[0].code, causes[0].path],
      [false, "script-unused", "Assets/HeroLegs.cs"],
    );
  });

const JOIN = "Physics2D.IgnoreLayerCollision(6, 7, false);";
const boot = (type, code = PART) => ({
  "Boot.cs": `static class Boot { [RuntimeInitializeOnLoadMethod${type}] static void Go() { ${code} } }`,
});
const BEFORE = "(RuntimeInitializeLoadType.BeforeSceneLoad)";

for (const [name, members, files, met] of [
  ["sets a starting value", "", boot(""), false],
  ["comes after Awake by default", `void Awake() { ${JOIN} }`, boot("()"), false],
  ["comes before Start", `void Start() { ${JOIN} }`, boot(""), true],
  ["may come before Awake", `void Awake() { ${JOIN} }`, boot(BEFORE), true],
  ["comes after the settings", "", boot(BEFORE), false],
  ["finds the scene's objects", "", boot("", 'GameObject.Find("Hero").SetActive(false);'), false],
])
  test(`a method that runs on load ${name}`, async () => {
    const found = await diagnose(level(members, { files }), COLLIDE);
    assert.deepEqual([found.met, found.states], [met, []]);
  });

const ROOMS =
  gameObject(30, "Gate", { active: 0, parent: 20 }, collider(), script("Lock.cs")) +
  gameObject(40, "Trap", { active: 0 }, collider()) +
  gameObject(50, "Label", { active: 0, parent: 20 }, ["Canvas"]);
const later = (code) => `void OnHit(int i) { ${code} }`;
const GATES = ["gates:", "- {fileID: 30}", "- {fileID: 50}"];

/** Each has a script, what is saved for it, and whether Gate and Trap are ever on. */
const WAKES = {
  "a reference": [
    `public GameObject gate; ${later("gate.SetActive(true);")}`,
    ["gate: {fileID: 30}"],
    true,
    false,
  ],
  "an array": [
    `public GameObject[] gates; ${later("gates[i].SetActive(true);")}`,
    GATES,
    true,
    false,
  ],
  "a list": [
    `public List<GameObject> gates; ${later("foreach (var g in gates) g.SetActive(true);")}`,
    GATES,
    true,
    false,
  ],
  "a component that has no collider": [
    `public Canvas label; ${later("label.gameObject.SetActive(true);")}`,
    ["label: {fileID: 52}"],
    false,
    false,
  ],
  "an empty reference": [
    `public GameObject gate; ${later("gate.SetActive(true);")}`,
    ["gate: {fileID: 0}"],
    false,
    false,
  ],
  "each child": [
    later("foreach (Transform t in transform) t.gameObject.SetActive(true);"),
    [],
    true,
    false,
  ],
  "any child": [later("transform.GetChild(i).gameObject.SetActive(true);"), [], true, false],
  "the first child": [
    "void Start() { transform.GetChild(0).gameObject.SetActive(true); }",
    [],
    false,
    false,
  ],
  "the second child": [
    "void Start() { transform.GetChild(1).gameObject.SetActive(true); }",
    [],
    true,
    false,
  ],
  "a child by name": [
    later('transform.Find("Label").gameObject.SetActive(true);'),
    [],
    false,
    false,
  ],
  "what only finds active objects": [
    later("GameObject.Find(Name()).SetActive(true);"),
    [],
    false,
    false,
  ],
  "a script's type": ["void OnHit(Lock it) { it.gameObject.SetActive(true); }", [], null, false],
  "a copy of a template": [
    `public GameObject trap; ${later("Instantiate(trap).SetActive(true);")}`,
    ["trap: {fileID: 40}"],
    false,
    true,
  ],
  "what cannot be told": [later("Registry.Any().SetActive(true);"), [], null, null],
  "a UnityEvent": [
    "",
    [
      "onHit:",
      "  m_Calls:",
      "  - m_Target: {fileID: 40}",
      "    m_MethodName: SetActive",
      "    m_Arguments: {m_BoolArgument: 1}",
    ],
    false,
    true,
  ],
};

for (const [name, [members, saved, ...expected]] of Object.entries(WAKES))
  test(`SetActive through ${name} reaches no more than it can`, async () => {
    const files = level(members, {
      objects: ROOMS + gameObject(60, "Ball", {}, rigidbody(), collider()),
      saved,
      hero: { children: [50, 30] },
      files: { "Lock.cs": behaviour("Lock", "") },
    });
    const isOn = async (b) => (await diagnose(files, { a: "Ball", b, collide: true })).met;
    assert.deepEqual([await isOn("Gate"), await isOn("Trap")], expected);
  });

test("an object that is switched on stays off under one that is not", async () => {
  const files = level(`public GameObject gate; ${later("gate.SetActive(true);")}`, {
    objects:
      gameObject(30, "Room", { active: 0 }) +
      gameObject(40, "Gate", { active: 0, parent: 30 }, collider()),
    saved: ["gate: {fileID: 40}"],
  });
  assert.equal((await diagnose(files, { ...COLLIDE, b: "Gate" })).met, false);
});

const OWN = "GetComponent<Collider2D>()";
for (const [call, apart, met, code] of [
  [`${OWN}.IsTouchingLayers(LayerMask.GetMask("Ground"))`, [], true],
  [`${OWN}.IsTouchingLayers()`, [], true],
  [`Physics2D.IsTouchingLayers(${OWN}, 64)`, [], true],
  [`${OWN}.IsTouchingLayers(LayerMask.NameToLayer("Ground"))`, [], false, "layer-number"],
  [`${OWN}.IsTouchingLayers(64)`, [[6, 7]], false, "no-contact"],
  ["GetComponent<Rigidbody2D>().IsTouchingLayers(64)", [[6, 7]], false, "no-contact"],
  [`${OWN}.IsTouching(new ContactFilter2D())`, [], true],
  ["Registry.Any().IsTouchingLayers(64)", [], null, "contact-unknown"],
])
  test(`${call} is a query, ${code ?? "and hits"}`, async () => {
    const files = level(`void Update() { var feet = ${call}; }`, { apart });
    const found = await diagnose(files, { query: "feet", body: "Floor", hits: true });
    assert.deepEqual([found.met, found.causes[0]?.code], [met, code]);
  });

test("what a script on an inactive object does to the matrix is a later change", async () => {
  const objects = gameObject(30, "Debug", { active: 0 }, script("Rules.cs"));
  const { met, states } = await diagnose(level("", { files: RULES, objects }), COLLIDE);
  assert.deepEqual([met, states[0].met], [true, false]);
});

test("an object that may start off counts as on if the game switches it on", async () => {
  const members = `public GameObject floor;
void Start() { floor.SetActive(Saved()); } ${later("floor.SetActive(true);")}`;
  assert.equal(
    (await diagnose(level(members, { saved: ["floor: {fileID: 10}"] }), COLLIDE)).met,
    true,
  );
});

test("an inactive prefab counts as on if its copies are switched on", async () => {
  const files = level(`public GameObject shot; ${later("Instantiate(shot).SetActive(true);")}`, {
    files: { "Shot.prefab": gameObject(10, "Shot", { active: 0 }, collider()) },
    saved: [`shot: {fileID: 10, guid: ${guidOf("Shot.prefab")}, type: 3}`],
  });
  assert.equal((await diagnose(files, { ...COLLIDE, b: "Shot" })).met, true);
});

test("a method that is called on any door switches on the gate of each", async () => {
  const door = (id, name) =>
    gameObject(id, "Door", {}, script("Door.cs", `gate: {fileID: ${id + 10}}`)) +
    gameObject(id + 10, name, { active: 0 }, collider());
  const files = level("void OnTriggerEnter2D(Collider2D c) { c.GetComponent<Door>().Open(); }", {
    objects: door(30, "North") + door(50, "South"),
    files: {
      "Door.cs": behaviour(
        "Door",
        "public GameObject gate; public void Open() { gate.SetActive(true); }",
      ),
    },
  });
  for (const b of ["North", "South"])
    assert.equal((await diagnose(files, { ...COLLIDE, b })).met, true);
});

const PUT_ON = "void Start() { Put(transform); } void Put(Transform t) { t.gameObject.layer = 4;";
for (const loop of [
  "foreach (Transform child in t) Put(child);",
  "for (int i = 0; i < t.childCount; i++) Put(t.GetChild(i));",
])
  test(`${loop} reaches every object below`, async () => {
    const objects =
      gameObject(30, "Arm", { parent: 20 }) + gameObject(40, "Fist", { parent: 30 }, collider());
    const { scene, hints } = await importSources(level(`${PUT_ON} ${loop} }`, { objects }));
    assert.deepEqual([scene.bodies.map(({ category }) => category), hints], [[64, 16, 16], []]);
  });

for (const code of [
  "Instantiate(shield, transform);",
  "Instantiate(shield).transform.parent = transform;",
])
  test(`${code} makes a child, which belongs to its parent's Rigidbody2D`, async () => {
    const members = `public GameObject shield;
void Start() { ${code} foreach (Transform t in transform) t.gameObject.layer = 4; }`;
    const { scene } = await importSources(
      level(members, {
        files: { "Shield.prefab": gameObject(10, "Shield", {}, collider()) },
        saved: [`shield: {fileID: 10, guid: ${guidOf("Shield.prefab")}, type: 3}`],
      }),
    );
    assert.equal(scene.bodies.find(({ category }) => category === 16).type, "dynamic");
  });

test("a child that play takes from its parent starts with that one's Rigidbody2D", async () => {
  const { scene } = await importSources(
    level(later('transform.Find("Hat").SetParent(null);'), {
      objects: gameObject(30, "Hat", { parent: 20 }, collider()),
    }),
  );
  assert.equal(scene.bodies.find(({ name }) => name === "Hat").type, "dynamic");
});
