cmake_minimum_required(VERSION 3.21)
project(masklab VERSION 0.1.0 LANGUAGES CXX)

list(APPEND CMAKE_MODULE_PATH "${CMAKE_CURRENT_SOURCE_DIR}/cmake")
include(CMakeDependentOption)
include(MasklabFetch)
include(MasklabTargets)

option(MASKLAB_WORLD "Build the simulation, which needs Box2D's source" ON)
option(MASKLAB_FUZZ "Build the libFuzzer targets" OFF)
option(MASKLAB_LINT "Describe every source file to clang-tidy" OFF)
cmake_dependent_option(MASKLAB_TESTS "Build the tests" ON
  "PROJECT_IS_TOP_LEVEL;MASKLAB_WORLD;NOT EMSCRIPTEN" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
endif()

# masklab::rules: everything but the world. It links no Box2D.
masklab_sources(rules_sources
  core/src/support core/src/engines core/src/rules core/src/scene core/src/analysis core/src/design)
add_library(masklab_rules STATIC ${rules_sources})
add_library(masklab::rules ALIAS masklab_rules)
masklab_configure(masklab_rules)
target_include_directories(masklab_rules PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/core/include>")

# masklab::core: the rules and the world.
if(MASKLAB_WORLD)
  include(MasklabWorld)
endif()

if(MASKLAB_TESTS OR (EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL))
  include(MasklabFrontEnd)
endif()

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  include(MasklabHeadless)
else()
  include(MasklabInstall)
endif()

if(MASKLAB_FUZZ)
  include(MasklabFuzz)
endif()

if(MASKLAB_LINT)
  include(MasklabLint)
endif()

if(MASKLAB_TESTS)
  enable_testing()
  include(MasklabTests)
endif()
