# The wasm behind the JavaScript API: the core and its C exports, with no DOM and no ImGui.
masklab_sources(api_sources web/api)
masklab_add_wasm(masklab_api ${api_sources})
target_link_libraries(masklab_api PRIVATE masklab::core)
