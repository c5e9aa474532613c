// What Unity saves for a script's fields, and the assets that a script refers to or loads.
import assert from "node:assert/strict";
import { test } from "node:test";
import { diagnose, importSources } from "masklab/import";
import { patched } from "../../support/patches.js";
import {
  asset,
  collider,
  gameObject,
  guidOf,
  prefabInstance,
  script,
  unityProject,
} from "../../support/unity.js";

const TYPES = {
  "Probe.cs": `[System.Serializable] public class Probe {
  public LayerMask mask = 1; public Side side; LayerMask hidden;
  void Start() { mask = 2; }
}
[System.Serializable] public struct Side { public LayerMask mask; }`,
  "Stats.cs": `public class Stats : ScriptableObject {
  public LayerMask ground; public Probe probe; public Stats next;
  [field: SerializeField] public LayerMask Walls { get; private set; }
}`,
  "Holder.cs": "public class Holder : MonoBehaviour { public LayerMask mask; }",
};
const linkTo = (path, id = 11400000) => `{fileID: ${id}, guid: ${guidOf(path)}, type: 2}`;
const STATS = "Resources/Data/Fast.asset";

function game(fields, mask, saved, more = {}) {
  return unityProject({
    ...TYPES,
    [STATS]: asset(
      "Stats.cs",
      "ground: {m_Bits: 64}",
      "<Walls>k__BackingField: {m_Bits: 16}",
      "probe: {mask: {m_Bits: 32}}",
      `next: ${linkTo(STATS)}`,
    ),
    "Hero.cs": `using UnityEngine;
class Hero : MonoBehaviour {
  ${fields}
  void Update() { var feet = Physics2D.Raycast(from, down, 1f, ${mask}); }
}`,
    "Main.unity":
      gameObject(10, "Floor", { layer: 7 }, collider(), script("Holder.cs", "mask: {m_Bits: 8}")) +
      gameObject(20, "Hero", {}, script("Hero.cs", ...saved)),
    ...more,
  });
}

const masksOf = ({ scene }) =>
  scene.queries.map(({ unknown, collision }) => (unknown ? "unknown" : collision));

const WITH_STATS = ["public Stats stats;", [`stats: ${linkTo(STATS)}`]];
const WITH_PROBE = [
  "[SerializeField] Probe probe = new Probe();",
  ["probe: {mask: {m_Bits: 64}, side: {mask: {m_Bits: 4}}}"],
];

for (const [name, [fields, saved], mask, expected] of [
  ["a ScriptableObject", WITH_STATS, "stats.ground", 64],
  ["a ScriptableObject's property", WITH_STATS, "stats.Walls", 16],
  ["a class inside a ScriptableObject", WITH_STATS, "stats.next.probe.mask", 32],
  ["Resources", ["", []], 'Resources.Load<Stats>("data/fast").ground', 64],
  ["a nested class", WITH_PROBE, "probe.mask", 64],
  ["a struct in a nested class", WITH_PROBE, "probe.side.mask", 4],
  ["another script", ["public Holder other;", ["other: {fileID: 13}"]], "other.mask", 8],
  [
    "a list of structs",
    ["public List<Side> sides;", ["sides:", "- mask: {m_Bits: 1}", "- mask: {m_Bits: 2}"]],
    "sides[1].mask",
    2,
  ],
  ["an array", ["public LayerMask[] masks;", ["masks:", "- m_Bits: 8"]], "masks[0]", 8],
  ["an array of integers", ["public int[] n;", ["n: 06000000"]], "1 << n[0]", "unknown"],
  ["an empty reference", [WITH_STATS[0], ["stats: {fileID: 0}"]], "stats.ground", "unknown"],
  [
    "an asset that was not given",
    [WITH_STATS[0], [`stats: ${linkTo("Lost.asset")}`]],
    "stats.ground",
    "unknown",
  ],
  [
    "an asset that the game changes",
    [`${WITH_STATS[0]} void OnHit() { stats.ground = 1; }`, WITH_STATS[1]],
    "stats.ground",
    "unknown",
  ],
  [
    "an asset that the game swaps",
    [`${WITH_STATS[0]} void OnHit(Stats other) { stats = other; }`, WITH_STATS[1]],
    "stats.ground",
    "unknown",
  ],
  ...[
    [WITH_STATS, "Awake", "stats", "stats.ground"],
    [WITH_STATS, "OnLoad", "stats", "stats.probe.mask"],
    [WITH_STATS, "OnLoad", "Registry.Any()", "stats.ground"],
    [WITH_PROBE, "OnLoad", "this", "probe.side.mask"],
    [WITH_PROBE, "OnLoad", "probe", "probe.mask"],
  ].map(([[fields, saved], method, target, mask]) => [
    `${mask}, with JSON read over ${target} in ${method},`,
    [`${fields} void ${method}() { JsonUtility.FromJsonOverwrite(text, ${target}); }`, saved],
    mask,
    "unknown",
  ]),
  [
    "a managed reference",
    ["[SerializeReference] Probe probe = new Probe();", ["probe: {rid: 1}"]],
    "probe.mask",
    "unknown",
  ],
])
  test(`a ray's mask from ${name} is ${expected}`, async () =>
    assert.deepEqual(masksOf(await importSources(game(fields, mask, saved))), [expected]));

test("an instance overrides an item of a list", async () => {
  const files = game("public Side[] sides;", "sides[1].mask", [], {
    "Hero.prefab": gameObject(
      20,
      "Hero",
      {},
      script("Hero.cs", "sides:", "- mask: {m_Bits: 1}", "- mask: {m_Bits: 2}"),
    ),
    "Main.unity": prefabInstance(500, "Hero.prefab", [22, "sides.Array.data[1].mask.m_Bits", 4]),
  });
  assert.deepEqual(masksOf(await importSources(files)), [2, 4]);
});

test("a patch edits the mask in its asset", async () => {
  const files = game(WITH_STATS[0], "stats.ground", WITH_STATS[1]);
  const wish = { query: "feet", body: "Floor", hits: true };
  const [{ path, patch }] = (await diagnose(files, wish)).causes;
  assert.equal(path, `Assets/${STATS}`);
  assert.equal((await diagnose(patched(files, patch), wish)).met, true);
});

test("a huge asset leaves the import complete", async () => {
  const files = game("", "1", [], { "Font.asset": "0".repeat(5_000_000) });
  assert.equal((await importSources(files)).complete, true);
});

for (const [made, expected] of [
  ['Instantiate(Resources.Load("Shots/Shot")) as GameObject', ["Shot"]],
  ['Instantiate(Resources.Load<GameObject>("shots/" + "shot"))', ["Shot"]],
  ['(GameObject)Instantiate(Resources.Load("Shots/Shot", typeof(GameObject)))', ["Shot"]],
  ['Instantiate(Resources.Load<BoxCollider2D>("Shots/Shot")).gameObject', ["Shot"]],
  ['Instantiate(Resources.LoadAll<GameObject>("Shots")[Pick()])', ["Bomb", "Shot"]],
  ['Instantiate(Resources.Load("Shot"))', []],
  ["Instantiate(Resources.Load(Pick()))", []],
])
  test(`${made} makes ${expected.join(" or ") || "what cannot be told"}`, async () => {
    const { scene, hints } = await importSources(
      unityProject({
        "Art/Resources/Shots/Shot.prefab": gameObject(10, "Shot", {}, collider()),
        "Art/Resources/Shots/Bomb.prefab": gameObject(10, "Bomb", {}, collider()),
        "Main.unity": gameObject(20, "Turret", {}, script("Gun.cs")),
        "Gun.cs": `class Gun : MonoBehaviour { void Update() { var go = ${made}; go.layer = 4; } }`,
      }),
    );
    const changed = scene.bodies.filter(({ category }) => category === 16);
    assert.deepEqual(changed.map(({ name }) => name.split("/").at(-1)).sort(), expected);
    assert.equal(hints.length > 0, expected.length === 0);
  });

test("two copies of a project keep their own prefabs, and do not share a matrix", async () => {
  const copy = (folder, layer, apart) =>
    unityProject(
      {
        "Bat.prefab": gameObject(10, "Bat", { layer }, collider()),
        "Main.unity": prefabInstance(500, "Bat.prefab", [10, "m_Name", folder]),
      },
      { apart },
    ).map((file) => ({ ...file, path: `${folder}/${file.path}` }));
  const { scene, hints } = await importSources([
    ...copy("New", 1, []),
    ...copy("Old", 2, [[2, 2]]),
  ]);
  const pets = scene.bodies.filter(({ name }) => name === "New" || name === "Old");
  assert.deepEqual(
    pets.map(({ category, unknown }) => [category, unknown]),
    [
      [2, undefined],
      [4, ["collision"]],
    ],
  );
  assert.equal(hints[0].code, "several-projects");
});
