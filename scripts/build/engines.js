// Every list of engines outside C++, written from the core's own: TypeScript's, the schema's and
// the manual's.
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, root } from "../lib/paths.js";

/** @typedef {readonly import("../../shell/api/types.js").EngineInfo[]} Engines */

export async function build() {
  const { load } = await import(pathToFileURL(join(dist, "masklab.js")).href);
  const { engines } = await load();
  await writeModule(engines);
  await writeSchema(engines);
  await writeTable(engines);
}

/** @param {Engines} engines */
async function writeModule(engines) {
  const rows = engines.map(({ id, label, aliases, bits, layered, fields, defaults, query }) => [
    id,
    {
      label,
      aliases,
      bits,
      layered,
      fields,
      defaults,
      query: { fields: query.fields, defaults: query.defaults },
    },
  ]);
  await mkdir(join(root, "shell/generated"), { recursive: true });
  await writeFile(
    join(root, "shell/generated/engines.ts"),
    `// Written by scripts/build/engines.js.
export type EngineId = ${engines.map(({ id }) => JSON.stringify(id)).join(" | ")};

/** @internal */
export const ENGINES = ${JSON.stringify(Object.fromEntries(rows), null, 2)} as const;
`,
  );
}

/** @param {Engines} engines */
async function writeSchema(engines) {
  const schema = JSON.parse(await readFile(join(root, "shell/api/scene.schema.json"), "utf8"));
  const { body, query } = schema.definitions;
  schema.properties.engine.anyOf[0].enum = engines.map(({ id }) => id);
  body.properties.unknown.items.enum = [...new Set(engines.flatMap(({ fields }) => fields))];
  query.properties.unknown.items.enum = [...new Set(engines.flatMap((each) => each.query.fields))];
  await writeFile(join(dist, "scene.schema.json"), `${JSON.stringify(schema, null, 2)}\n`);
}

/**
 * The manual is read on the repository's pages too, so its table is committed.
 * @param {Engines} engines
 */
async function writeTable(engines) {
  const rows = engines.map(({ id, label, aliases, bits, defaults, evidenceDetail }) => {
    const mask = (value = 0) =>
      value === 2 ** bits - 1
        ? "all"
        : value < 10
          ? value
          : `0x${value.toString(16).toUpperCase()}`;
    const names = aliases.map((alias) => `\`${alias}\``).join(", ");
    const masks = `${mask(defaults.category)}, ${mask(defaults.collision)}`;
    return [`\`${id}\``, label, names, bits, masks, evidenceDetail];
  });
  const heads = ["Id", "Engine", "Other names", "Bits", "Default category, collision", "Evidence"];
  const table = [heads, heads.map(() => "---"), ...rows].map((row) => `| ${row.join(" | ")} |\n`);

  const path = join(root, "docs/engines.md");
  const before = await readFile(path, "utf8");
  const after = before.replace(/^\| Id \| Engine \|.*\r?\n(\|.*\r?\n)*/m, () => table.join(""));
  if (after !== before.replaceAll("\r\n", "\n")) await writeFile(path, after);
}
