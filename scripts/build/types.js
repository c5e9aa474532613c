// dist/types: the declarations of the package's entry points.
import { mkdir, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { buildDir, dist, root } from "../lib/paths.js";
import { run } from "../lib/run.js";

const ENTRY_POINTS = ["api", "element", "import", "inspect"];

export async function build() {
  const outDir = join(dist, "types");
  const project = join(buildDir, "tsconfig.types.json");
  const settings = {
    extends: join(root, "tsconfig.json"),
    compilerOptions: {
      noEmit: false,
      declaration: true,
      emitDeclarationOnly: true,
      stripInternal: true,
      rootDir: join(root, "shell"),
      outDir,
    },
    files: ENTRY_POINTS.map((name) => join(root, "shell", name, "index.ts")),
    include: [join(root, "shell/**/*.d.ts")],
  };
  await rm(outDir, { recursive: true, force: true });
  await mkdir(buildDir, { recursive: true });
  await writeFile(project, JSON.stringify(settings));
  await run(process.execPath, [join(root, "node_modules/typescript/bin/tsc"), "-p", project]);
}
