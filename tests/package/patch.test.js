import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root } from "../../scripts/lib/paths.js";
import { folderWith } from "../support/command-line.js";

const PATCH = `Why.

diff --git a/src/a.cpp b/src/a.cpp
--- a/src/a.cpp
+++ b/src/a.cpp
@@ -1,2 +1,2 @@
 int a;
-int b;
+int c;
`;

/** Patches `source` in a build folder inside a repository that wants CRLF. */
function patch(source) {
  const cwd = folderWith({
    ".gitattributes": "* text eol=crlf\n",
    gitconfig: "[core]\nautocrlf = true\n",
    "one.patch": PATCH,
    "library/include/a.h": "",
    "library/src/a.cpp": source,
    "run.cmake": `include("${join(root, "cmake/MasklabPatch.cmake")}")
      set(here "\${CMAKE_CURRENT_LIST_DIR}")
      masklab_patch("\${here}/library" "\${here}/build/patched" "\${here}/one.patch")`,
  });
  execFileSync("git", ["init", "--quiet"], { cwd });
  const env = { ...process.env, GIT_CONFIG_GLOBAL: join(cwd, "gitconfig") };
  const { status } = spawnSync("cmake", ["-P", "run.cmake"], { cwd, env });
  return { ok: status === 0, text: readFileSync(join(cwd, "build/patched/src/a.cpp"), "utf8") };
}

test("a patch applies inside another repository, whatever its line ends", () => {
  assert.deepEqual(patch("int a;\nint b;\n"), { ok: true, text: "int a;\nint c;\n" });
});

test("a patch that does not match stops the build", () => {
  assert.deepEqual(patch("int a;\nint z;\n"), { ok: false, text: "int a;\nint z;\n" });
});
