# The libFuzzer targets. scripts/fuzz.js configures Clang and its sanitizers, and runs them.
foreach(name IN ITEMS scene mask)
  add_executable(fuzz_${name} tests/fuzz/${name}_fuzzer.cpp)
  masklab_configure(fuzz_${name})
  target_link_libraries(fuzz_${name} PRIVATE masklab::rules)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endforeach()
