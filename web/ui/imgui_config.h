// Dear ImGui's build settings. The host draws the text and owns the keyboard, so much can go.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS

// Only its settings file, which is switched off, reads and writes formatted text. Without scanf and
// printf the wasm is 10 KB smaller, gzipped.
#ifdef __EMSCRIPTEN__
#include <stdio.h>
#define sscanf(...) 0
#define vsnprintf(...) 0
#endif

// WebGL2 has no base vertex, so one list must be able to index all of its vertices.
#define ImDrawIdx unsigned int
