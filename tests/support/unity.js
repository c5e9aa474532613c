// Unity projects as the editor saves them, with only the lines that matter.
import { createHash } from "node:crypto";

const HEAD = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n";
const CLASS_IDS = { Rigidbody2D: 50, Rigidbody: 54, BoxCollider2D: 61, BoxCollider: 65 };

export const guidOf = (path) => createHash("md5").update(path).digest("hex");

const object = (classId, id, type, lines) =>
  `--- !u!${classId} &${id}\n${type}:\n${lines.map((line) => `  ${line}\n`).join("")}`;

export const collider = (...lines) => ["BoxCollider2D", "m_Enabled: 1", ...lines];
export const rigidbody = (...lines) => ["Rigidbody2D", ...lines];
export const script = (path, ...lines) => [
  "MonoBehaviour",
  `m_Script: {fileID: 11500000, guid: ${guidOf(path)}, type: 3}`,
  ...lines,
];

/** The file of a ScriptableObject. */
export const asset = (path, ...lines) =>
  object(114, 11400000, "MonoBehaviour", script(path, ...lines).slice(1));

/** Its transform has the next id, and its components those after that. */
export function gameObject(
  id,
  name,
  { layer = 0, parent = 0, active = 1, children = [] },
  ...components
) {
  const owner = `m_GameObject: {fileID: ${id}}`;
  return [
    object(1, id, "GameObject", [`m_Layer: ${layer}`, `m_Name: ${name}`, `m_IsActive: ${active}`]),
    object(4, id + 1, "Transform", [
      owner,
      ...(children.length > 0 ? ["m_Children:"] : []),
      ...children.map((child) => `- {fileID: ${child + 1}}`),
      `m_Father: {fileID: ${parent && parent + 1}}`,
    ]),
    ...components.map(([type, ...lines], i) =>
      object(CLASS_IDS[type] ?? 114, id + 2 + i, type, [owner, ...lines]),
    ),
  ].join("");
}

/** Each override is `[id in the prefab, property, value]`. */
export const prefabInstance = (id, path, ...overrides) =>
  object(1001, id, "PrefabInstance", [
    "m_Modification:",
    "  m_TransformParent: {fileID: 0}",
    "  m_Modifications:",
    ...overrides.flatMap(([target, property, value]) => [
      `  - target: {fileID: ${target}, guid: ${guidOf(path)}, type: 3}`,
      `    propertyPath: ${property}`,
      `    value: ${value}`,
      "    objectReference: {fileID: 0}",
    ]),
    `m_SourcePrefab: {fileID: 100100000, guid: ${guidOf(path)}, type: 3}`,
  ]);

/** `layers` are named from 6 on, and `apart` lists the pairs of layers that do not collide. */
export function unityProject(assets, { layers = [], apart = [] } = {}) {
  const names = ["Default", "TransparentFX", "Ignore Raycast", "", "Water", "UI", ...layers];
  const matrix = Buffer.alloc(128, 0xff);
  for (const [a, b] of apart.flatMap((pair) => [pair, pair.toReversed()]))
    matrix[4 * a + (b >> 3)] &= ~(1 << (b & 7));
  const list = Array.from({ length: 32 }, (_, layer) => `- ${names[layer] ?? ""}`);
  const files = {
    "ProjectSettings/TagManager.asset": HEAD + object(78, 1, "TagManager", ["layers:", ...list]),
    "ProjectSettings/Physics2DSettings.asset":
      HEAD +
      object(19, 1, "Physics2DSettings", [`m_LayerCollisionMatrix: ${matrix.toString("hex")}`]),
  };
  for (const [path, text] of Object.entries(assets)) {
    files[`Assets/${path}`] = path.endsWith(".cs") ? text : HEAD + text;
    files[`Assets/${path}.meta`] = `fileFormatVersion: 2\nguid: ${guidOf(path)}\n`;
  }
  return Object.entries(files).map(([path, text]) => ({ path, text }));
}
