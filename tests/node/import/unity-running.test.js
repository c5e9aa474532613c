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
const rewritten = (files, ending, text) =>
  files.map((file) => (file.path.endsWith(ending) ? { ...file, text } : file));
const LFS_POINTER = "version https://git-lfs.github.com/spec/v1\noid sha256:ab\nsize 123\n";

/** Code that may add Rules. */
const ADDING = [
  "void Start() { Add<IRules, Rules>(); }",
  "void Start() { var it = Singleton<Rules>.Instance; }",
  "void Start() { new Pool<Rules>().Get(); }",
  "Pool<Rules> pool = new();",
  "void Start() { FindOrCreateObjectOfType<Rules>(); }",
  "void Start() { Func<Component> add = gameObject.AddComponent<Rules>; }",
  'void Start() { Spawn("Game.Rules, Assembly-CSharp"); }',
  "void Start() { Spawn(nameof(Rules)); }",
  "void Start() { foreach (var t in assembly.DefinedTypes) gameObject.AddComponent(t); }",
  "void Start() { types.ForEach(gameObject.AddComponent); }",
  "void Start() { new GameObject(n, Type.GetType(n)); }",
  "void Start() { method.MakeGenericMethod(t).Invoke(gameObject, null); }",
  "void Ensure<T>(ref T it) where T : Component { it = gameObject.AddComponent<T>(); }",
  "T GetComponent<T>(int n) where T : Component => gameObject.AddComponent<T>();",
];
const NOT_ADDING = [
  "public Rules rules;",
  "void Start() { other?.GetComponent<Rules>(); GetComponent(typeof(Rules)); }",
  'void Start() { CompareTag("Rules"); Debug.Log("Rules are off"); }',
  'void Start() { new GameObject("Box", typeof(Canvas)).AddComponent<Camera>(); }',
  "T Add<T>(GameObject to) where T : Component => to.AddComponent<T>();",
];

for (const [name, files, runs] of [
  ...ADDING.map((code) => [`beside ${code}`, withRules(code), true]),
  ...NOT_ADDING.map((code) => [`beside ${code}`, withRules(code), false]),
  [
    "that is added under another name",
    withRules("", {
      "Hero.cs": `using R = Rules; ${behaviour("Hero", "void Start() { gameObject.AddComponent<R>(); }")}`,
    }),
    true,
  ],
  [
    "that is a base on one side of an #if",
    withRules("", { "Hero.cs": "class Hero :\n#if X\nMonoBehaviour\n#else\nRules\n#endif\n{}" }),
    true,
  ],
  [
    "whose old .meta file was left behind",
    [
      { path: "Assets/Old/Rules.cs.meta", text: `guid: ${guidOf("Rules.cs")}\n` },
      ...withRules("", holding("Rules.cs")),
    ],
    true,
  ],
  ["beside a missing script", without(withRules("", { "Boot.cs": "" }), "Boot.cs"), true],
  [
    "beside a Git LFS pointer",
    [...withRules(""), { path: "Assets/Box.prefab", text: LFS_POINTER }],
    true,
  ],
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

const LAYER = "void Awake() { gameObject.layer = 4; }";
const actor = (name) => `class ${name} : MonoBehaviour { ${LAYER} }`;

for (const [name, hero, other, category = 16] of [
  ["a base in a namespace", "class Hero : A.B.Actor {}", `namespace A.B { ${actor("Actor")} }`],
  ["a base in a file's namespace", "class Hero : A.Actor {}", `namespace A; ${actor("Actor")}`],
  ["a base of the same name", "class Hero : Kit.Hero {}", `namespace Kit { ${actor("Hero")} }`],
  [
    "a base that has a generic namesake",
    "class Hero : Actor<List<int>> {}",
    `${actor("Actor")} class Actor<T> : Actor {}`,
  ],
  ["another part", "partial class Hero : MonoBehaviour {}", `partial ${actor("Hero")}`],
  [
    "another part's base",
    "partial class Hero : IHit {}",
    `partial class Hero : Actor {} ${actor("Actor")}`,
  ],
  ["a namesake of its base", "class Hero : UnityEngine.UI.Button {}", actor("Button"), 128],
  [
    "a partial class of another namespace",
    "partial class Hero : MonoBehaviour {}",
    `namespace Kit { partial ${actor("Hero")} }`,
    128,
  ],
])
  test(`a script ${category === 16 ? "has" : "lacks"} the Awake of ${name}`, async () => {
    const files = level("", { files: { "Hero.cs": hero, "Other.cs": other } });
    const { scene, hints } = await importSources(files);
    assert.equal(scene.bodies.find((body) => body.name === "Hero").category, category);
    assert.ok(hints.every(({ code }) => code !== "script-unused"));
  });

for (const [file, unknown] of [
  ["Two.unity"],
  ["Box.prefab"],
  ["Physics2DSettings.asset", ["collision"]],
])
  test(`a Git LFS pointer in the place of ${file} is not read`, async () => {
    const whole = level("", { files: { "Two.unity": "", "Box.prefab": "" } });
    const files = rewritten(whole, file, LFS_POINTER);
    const { scene, hints, complete } = await importSources(files);
    assert.deepEqual([hints.map(({ code }) => code), complete], [["not-read"], false]);
    assert.deepEqual(scene.bodies[0].unknown, unknown);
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
const WHEN = {
  "Load.cs":
    "class Load { public const RuntimeInitializeLoadType When = RuntimeInitializeLoadType.BeforeSceneLoad; }",
};

for (const [name, members, files, met] of [
  ["may have a constant for its load type", "", { ...boot("(Load.When)"), ...WHEN }, false],
  [
    "comes when its constant says",
    `void Awake() { ${JOIN} }`,
    { ...boot("(Load.When)"), ...WHEN },
    true,
  ],
  ["runs at an untold time", "", boot("(Lost.When)"), false],
  ["may come on either side of Awake", `void Awake() { ${JOIN} }`, boot("(Lost.When)"), null],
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
  "a search that includes inactive objects": [
    later("GameObject.FindObjectOfType<Lock>(true).gameObject.SetActive(true);"),
    [],
    null,
    null,
  ],
  "a search by path": [later('GameObject.Find("Hero/Gate").SetActive(true);'), [], null, null],
  "what was touched": [
    "void OnTriggerEnter2D(Collider2D c) { Open(c); } void Open(Collider2D it) { it.gameObject.SetActive(true); }",
    [],
    false,
    false,
  ],
  "any other collider": [
    "void Open(Collider2D c) { c.gameObject.SetActive(true); }",
    [],
    null,
    null,
  ],
  ...Object.fromEntries(
    [
      "void Start() { toggle.onValueChanged.AddListener(gate.SetActive); }",
      "void Start() { Events.OnDoor += gate.SetActive; }",
      "IEnumerator Start() { gate.SetActive(true); yield return new WaitForSeconds(2); gate.SetActive(false); }",
      "async void Start() { gate.SetActive(true); await Task.Delay(9); gate.SetActive(false); }",
      later("gate.active = true;"),
      later("gate.SetActiveRecursively(true);"),
    ].map((code) => [
      code,
      [`public GameObject gate; ${code}`, ["gate: {fileID: 30}"], true, false],
    ]),
  ),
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

for (const [code, met] of [
  ["void Awake() { rules.SetActive(true); }", false],
  ["void Start() { rules.SetActive(true); }", false],
  ["void Start() { rules.SetActive(true); rules.SetActive(false); }", false],
  [`void Start() { rules.SetActive(true); ${JOIN} }`, true],
  ["void Start() { if (IsSaved()) rules.SetActive(true); }", null],
  ["void Start() { rules.SetActive(Saved()); }", null],
  ["void Start() { Registry.Any().SetActive(true); }", null],
  [later("rules.SetActive(true);"), true],
])
  test(`with ${code}, an inactive object's Awake leaves the wish ${met}`, async () => {
    const files = level(`public GameObject rules; ${code}`, {
      files: RULES,
      objects: gameObject(30, "Manager", { active: 0 }, script("Rules.cs")),
      saved: ["rules: {fileID: 30}"],
    });
    assert.equal((await diagnose(files, COLLIDE)).met, met);
  });

for (const [name, members, door] of [
  [
    "a script's own SetActive",
    "void Start() { door.SetActive(false); }",
    "public void SetActive(bool on) {}",
  ],
  [
    "an extension method",
    "void Start() { door.SetActive(false); }",
    "} static class Lights { public static void SetActive(this Component it, bool on) {}",
  ],
  [
    "a later switch",
    "",
    "IEnumerator Start() { yield return new WaitForSeconds(2); GetComponent<Collider2D>().enabled = false; }",
  ],
])
  test(`a collider starts on despite ${name}`, async () => {
    const files = level(`public Door door; ${members}`, {
      files: { "Door.cs": behaviour("Door", door) },
      objects: gameObject(30, "Gate", {}, collider(), script("Door.cs")),
      saved: ["door: {fileID: 33}"],
    });
    assert.equal((await diagnose(files, { ...COLLIDE, b: "Gate" })).met, true);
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

for (const [call, methods] of [
  ["Open()", "public void Open() { gate.SetActive(true); }"],
  ["Open()", "public void Open() { Show(); } void Show() { gate.SetActive(true); }"],
  [
    "Open()",
    "public void Open() { IsOpen = true; } bool IsOpen { set { gate.SetActive(value); } }",
  ],
  ["Open(true)", "void Start() { Open(false); } public void Open(bool on) { gate.SetActive(on); }"],
  [
    "SetActive(true)",
    "void Start() { SetActive(false); } public void SetActive(bool on) { gate.SetActive(on); }",
  ],
])
  test(`${call} on any door switches on the gate of each, with ${methods}`, async () => {
    const door = (id, name) =>
      gameObject(id, "Door", {}, script("Door.cs", `gate: {fileID: ${id + 10}}`)) +
      gameObject(id + 10, name, { active: 0 }, collider());
    const files = level(`void OnTriggerEnter2D(Collider2D c) { c.GetComponent<Door>().${call}; }`, {
      objects: door(30, "North") + door(50, "South"),
      files: {
        "Door.cs": behaviour("Door", `public GameObject gate; ${methods}`),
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
