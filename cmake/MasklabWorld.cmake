# masklab::core: the rules, and the world on a patched Box2D. core/src/world/box2d compiles Box2D
# inside namespace masklab, so that a program can link another Box2D beside it.
include(MasklabPatch)

masklab_fetch(box2d SUITE bookworm
  URL https://github.com/erincatto/box2d/archive/refs/tags/v2.4.1.tar.gz
  SHA256 d6b4650ff897ee1ead27cf77a5933ea197cbeef6705638dd181adc2e816b23c2)
set(box2d_patched "${PROJECT_BINARY_DIR}/sources/box2d-patched")
file(GLOB box2d_patches CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/cmake/box2d/*.patch")
masklab_patch("${box2d_SOURCE_DIR}" "${box2d_patched}" ${box2d_patches})

masklab_sources(world_sources core/src/world)
add_library(masklab_core STATIC ${world_sources})
add_library(masklab::core ALIAS masklab_core)
masklab_configure(masklab_core)
target_link_libraries(masklab_core PUBLIC masklab_rules)
# Ahead of any Box2D that a parent project has put on every target's include path.
target_include_directories(masklab_core BEFORE PRIVATE
  "${PROJECT_SOURCE_DIR}/core/src/world/box2d" "${box2d_patched}"
  "${box2d_patched}/include" "${box2d_patched}/src")

# The code that runs for every body or pair in every step. Without a build type it is optimized too,
# and keeps Box2D's assertions.
list(FILTER world_sources INCLUDE REGEX "/(box2d|bundle|contact_solver|contacts|manifold|motion|pairs|sleep)\\.cpp$")
if(EMSCRIPTEN)
  # The solver's SIMD is written out. What the compiler would add costs size, and gains nothing.
  set_source_files_properties(${world_sources} PROPERTIES COMPILE_OPTIONS
    "-O2;-fno-lto;-msimd128;-fno-vectorize;-fno-slp-vectorize;-fno-unroll-loops")
elseif(NOT MSVC)
  set_source_files_properties(${world_sources} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:>:-O2>")
endif()
if(NOT MSVC)
  # Box2D's warnings are not ours to act on.
  set_property(SOURCE core/src/world/box2d/box2d.cpp core/src/world/box2d/seldom.cpp
    APPEND PROPERTY COMPILE_OPTIONS -w)
  # It casts to edges and chains, which are not built, so a sanitizer could not link its check of that.
  set_property(SOURCE core/src/world/box2d/seldom.cpp
    APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=vptr)
endif()
