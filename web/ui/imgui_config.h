// Dear ImGui's build settings. The host draws the text and owns the keyboard, so much can go.
#pragma once

#define IMGUI_DEFINE_MATH_OPERATORS
#define IMGUI_DISABLE_DEBUG_TOOLS
#define IMGUI_DISABLE_DEMO_WINDOWS
#define IMGUI_DISABLE_FILE_FUNCTIONS
#define IMGUI_DISABLE_OBSOLETE_FUNCTIONS

// WebGL2 has no base vertex, so one list must be able to index all of its vertices.
#define ImDrawIdx unsigned int
