// Small games for the importer's tests, and its results in a form that is easy to compare.
import { importSources } from "masklab/import";
import { asExpected } from "./projects.js";

/** `files` maps paths to texts. */
export const importGame = (files, options) =>
  importSources(
    Object.entries(files).map(([path, text]) => ({ path, text })),
    options,
  );

const byName = (bodies) =>
  Object.fromEntries(asExpected({ bodies }).map(({ name, ...fields }) => [name, fields]));

export const bodiesOf = ({ scene }) => byName(scene.bodies);
export const queriesOf = ({ scene }) => byName(scene.queries ?? []);
export const namesOf = ({ scene }) => scene.bodies.map(({ name }) => name).sort();
export const changesOf = ({ changes }) =>
  changes.map(({ body, field, value }) => `${body}.${field} = ${value}`);

export const node = (name, type, parent, ...properties) =>
  [
    `[node name="${name}" type="${type}"${parent ? ` parent="${parent}"` : ""}]`,
    ...properties,
  ].join("\n");

export const instance = (name, path, parent, ...properties) =>
  [
    `[node name="${name}"${parent ? ` parent="${parent}"` : ""} instance=ExtResource("${path}")]`,
    ...properties,
  ].join("\n");

export const script = (path) => `script = ExtResource("${path}")`;

/** A Godot 4 scene. Each external resource has its path for an id. */
export function tscn(...sections) {
  const text = sections.join("\n");
  const paths = new Set(Array.from(text.matchAll(/ExtResource\("(.*?)"\)/g), ([, path]) => path));
  const resources = [...paths].map((path) => `[ext_resource path="res://${path}" id="${path}"]`);
  return ["[gd_scene format=3]", ...resources, text, ""].join("\n");
}
