# A game's project, which gets masklab by the ROUTE that tests/package/cmake.test.js names.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(ROUTE STREQUAL "add_subdirectory")
  add_subdirectory("${MASKLAB_CHECKOUT}" masklab)
elseif(ROUTE STREQUAL "FetchContent")
  include(FetchContent)
  FetchContent_Declare(masklab SOURCE_DIR "${MASKLAB_CHECKOUT}")
  FetchContent_MakeAvailable(masklab)
else()
  find_package(masklab 0.1 REQUIRED)
endif()

foreach(unwanted IN ITEMS masklab_tests masklab_ui gtest GTest::gtest box2d)
  if(TARGET ${unwanted})
    message(FATAL_ERROR "masklab brought the target ${unwanted} with it")
  endif()
endforeach()

add_executable(uses_rules uses_rules.cpp)
target_link_libraries(uses_rules PRIVATE masklab::rules)

add_executable(uses_core uses_core.cpp)
target_link_libraries(uses_core PRIVATE masklab::core)

# The game's own Box2D: the same version, but not patched. As objects, all of it is linked.
if(OWN_BOX2D)
  file(GLOB_RECURSE box2d_sources "${OWN_BOX2D}/src/*.cpp")
  add_executable(uses_both uses_both.cpp ${box2d_sources})
  set_target_properties(uses_both PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_include_directories(uses_both PRIVATE "${OWN_BOX2D}/include" "${OWN_BOX2D}/src")
  target_link_libraries(uses_both PRIVATE masklab::core)
endif()

if(EXAMPLES)
  file(GLOB examples "${EXAMPLES}/*.cpp")
  foreach(example IN LISTS examples)
    cmake_path(GET example STEM name)
    add_executable(${name} "${example}")
    target_link_libraries(${name} PRIVATE masklab::core)
  endforeach()
endif()
