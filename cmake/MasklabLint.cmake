# Never built: it gives clang-tidy a compile command for the files that no native target has.
masklab_sources(other_sources web/api web/widget tests/fuzz tests/package)
add_library(masklab_lint OBJECT EXCLUDE_FROM_ALL ${other_sources})
masklab_configure(masklab_lint)
target_link_libraries(masklab_lint PRIVATE masklab_ui)
target_include_directories(masklab_lint SYSTEM PRIVATE "${box2d_SOURCE_DIR}/include")
