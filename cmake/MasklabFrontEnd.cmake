# The Dear ImGui front end: a library that native tests drive, and the widget's wasm around it.
masklab_fetch(imgui SUITE trixie
  URL https://github.com/ocornut/imgui/archive/refs/tags/v1.90.1.tar.gz
  SHA256 21dcc985bb2ae8fe48047c86135dbc438d6980a8f2e08babbda5be820592f282
         ecce377df0f90b292f15dcbd83d438bddc162b2388c881132bde18c787572a1c)

set(imgui_sources imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
list(TRANSFORM imgui_sources PREPEND "${imgui_SOURCE_DIR}/")
add_library(masklab_imgui STATIC ${imgui_sources})
target_compile_features(masklab_imgui PUBLIC cxx_std_20)
target_include_directories(masklab_imgui SYSTEM PUBLIC "${imgui_SOURCE_DIR}")
target_include_directories(masklab_imgui PUBLIC "${PROJECT_SOURCE_DIR}/web")
target_compile_definitions(masklab_imgui PUBLIC IMGUI_USER_CONFIG="ui/imgui_config.h")
masklab_optimize_for_size(masklab_imgui)
if(NOT MSVC)
  # Its warnings are not ours to act on.
  target_compile_options(masklab_imgui PRIVATE -w)
endif()

masklab_sources(ui_sources web/ui)
add_library(masklab_ui STATIC ${ui_sources})
masklab_configure(masklab_ui)
target_link_libraries(masklab_ui PUBLIC masklab::core masklab_imgui)

if(EMSCRIPTEN)
  masklab_sources(widget_sources web/widget web/api/abi)
  masklab_add_wasm(masklab_widget ${widget_sources})
  target_link_libraries(masklab_widget PRIVATE masklab_ui)
endif()
