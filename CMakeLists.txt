cmake_minimum_required(VERSION 3.21)
project(pasti VERSION 0.1.0 DESCRIPTION "Exact answers about games" LANGUAGES C)

option(PASTI_BUILD_PROGRAM "Build the command line and the examples" ${PROJECT_IS_TOP_LEVEL})
option(PASTI_BUILD_TESTS "Build the tests" OFF)
option(PASTI_BUILD_BENCH "Build the benchmarks and their peers" OFF)
option(PASTI_BUILD_FUZZERS "Build the libFuzzer targets (needs clang)" OFF)
option(PASTI_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
add_compile_definitions(_GNU_SOURCE)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wvla
  "$<$<COMPILE_LANGUAGE:C>:-Wpedantic;-Wstrict-prototypes;-Wmissing-prototypes>"
  $<$<BOOL:${PASTI_WERROR}>:-Werror>)

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(GNUInstallDirs)
find_package(Threads REQUIRED)
find_package(GMP REQUIRED)
find_path(JSMN_INCLUDE_DIR jsmn.h REQUIRED)

if(PASTI_BUILD_TESTS OR PASTI_BUILD_FUZZERS)
  enable_testing()
endif()

add_subdirectory(src)
if(PASTI_BUILD_PROGRAM)
  add_subdirectory(cli)
  add_subdirectory(examples)
endif()
if(PASTI_BUILD_TESTS)
  add_subdirectory(tests)
endif()
if(PASTI_BUILD_BENCH)
  add_subdirectory(bench)
endif()
if(PASTI_BUILD_FUZZERS)
  add_subdirectory(fuzz)
endif()
