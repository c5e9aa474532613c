# Settings that all of masklab's own targets share.

function(masklab_sources result)
  list(TRANSFORM ARGN PREPEND "${PROJECT_SOURCE_DIR}/")
  list(TRANSFORM ARGN APPEND "/*.cpp")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# For everything that goes into a wasm file, dependencies included.
function(masklab_optimize_for_size target)
  if(EMSCRIPTEN)
    target_compile_options(${target} PRIVATE -Oz -flto -fno-exceptions -fno-rtti)
    target_compile_definitions(${target} PRIVATE NDEBUG)
  endif()
endfunction()

function(masklab_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/core/src")
  set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF POSITION_INDEPENDENT_CODE ${MASKLAB_PIC})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W3 /utf-8 /fp:precise)
  else()
    # A fused multiply-add rounds differently, and native results must equal the wasm's.
    target_compile_options(${target} PRIVATE -Wall -Wextra -ffp-contract=off)
  endif()
  masklab_optimize_for_size(${target})
endfunction()

# A wasm file with no JavaScript glue: the shell instantiates it and calls its C exports.
function(masklab_add_wasm target)
  add_executable(${target} ${ARGN})
  masklab_configure(${target})
  target_include_directories(${target} PRIVATE "${PROJECT_SOURCE_DIR}/web")
  set_target_properties(${target} PROPERTIES SUFFIX ".wasm")
  target_link_options(${target} PRIVATE
    -Oz -flto -fno-exceptions --no-entry -sSTANDALONE_WASM -sFILESYSTEM=0
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=4MB -sSTACK_SIZE=512KB
    # Files that disagree on SIMD link with only a warning, and then trap.
    -Wl,--fatal-warnings
    # Together these save 5 KB of the gzipped download.
    -sMALLOC=emmalloc -Wl,--wrap=emscripten_resize_heap -Wl,-mllvm,-enable-merge-functions
    -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz,--flatten,--rereloop,-Oz,-Oz,--gufa,-Oz)
endfunction()

if(EMSCRIPTEN)
  set(MASKLAB_PIC OFF)
else()
  set(MASKLAB_PIC ON)
endif()
