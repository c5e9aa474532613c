find_package(GTest CONFIG QUIET)
if(NOT TARGET GTest::gmock_main)
  masklab_fetch(googletest SUITE bookworm
    URL https://github.com/google/googletest/archive/refs/tags/release-1.12.1.tar.gz
    SHA256 81964fe578e9bd7c94dfdb09c8e4d6e6759e19967e397dbea48d1c10e45d0df2)
  set(INSTALL_GTEST OFF)
  add_subdirectory("${googletest_SOURCE_DIR}" googletest EXCLUDE_FROM_ALL)
endif()

masklab_sources(test_sources tests/native)
add_executable(masklab_tests ${test_sources})
masklab_configure(masklab_tests)
target_link_libraries(masklab_tests PRIVATE masklab_ui GTest::gmock_main)
target_include_directories(masklab_tests PRIVATE tests/native)
target_compile_definitions(masklab_tests PRIVATE
  MASKLAB_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
if(NOT MSVC)
  # The tests take far longer to optimize than to run.
  target_compile_options(masklab_tests PRIVATE -O0)
endif()

include(GoogleTest)
gtest_discover_tests(masklab_tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60)

# Programs that the Node tests run.
add_executable(masklab_replay tests/programs/replay.cpp)
masklab_configure(masklab_replay)
target_link_libraries(masklab_replay PRIVATE masklab::core)

file(GLOB_RECURSE unpatched_sources "${box2d_SOURCE_DIR}/src/*.cpp")
add_library(unpatched_box2d STATIC ${unpatched_sources})
target_include_directories(unpatched_box2d PRIVATE
  "${box2d_SOURCE_DIR}/include" "${box2d_SOURCE_DIR}/src")
