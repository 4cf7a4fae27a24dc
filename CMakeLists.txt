cmake_minimum_required(VERSION 3.25)
project(Inglewold VERSION 0.1.0 LANGUAGES CXX)

option(INGLEWOLD_TESTS "Build the tests" OFF)
option(INGLEWOLD_BENCH "Offer the benchmarks, as the target inglewold_bench" OFF)
option(INGLEWOLD_HEADLESS "Build only the simulation's layers, and the golden checksum" OFF)
option(INGLEWOLD_WERROR "Treat warnings as errors" OFF)

include(cmake/toolchain.cmake)
include(cmake/libraries.cmake)
include(cmake/lint.cmake)
include(cmake/layers.cmake)
include(cmake/build_facts.cmake)
include(cmake/translations.cmake)

add_subdirectory(src)

# The game finds its data beside the executable.
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/data ${PROJECT_BINARY_DIR}/data SYMBOLIC)

if(INGLEWOLD_HEADLESS)
  enable_testing()
  add_subdirectory(tests/golden)
  add_subdirectory(tests/fuzz)
  return()
endif()

include(cmake/library.cmake)
include(cmake/install.cmake)
include(cmake/packages.cmake)

if(INGLEWOLD_BENCH)
  add_subdirectory(bench)
endif()

if(INGLEWOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
