# The parsers are compiled again with coverage, which would slow every other test if the library
# had it. Being objects, they take the place of the library's own.
file(GLOB parsers CONFIGURE_DEPENDS
  ${PROJECT_SOURCE_DIR}/src/dots/board/*.c ${PROJECT_SOURCE_DIR}/src/dots/formats/*.c
  ${PROJECT_SOURCE_DIR}/src/text/span.c ${PROJECT_SOURCE_DIR}/src/text/unicode.c)
add_library(fuzzed_parsers OBJECT ${parsers})
target_compile_options(fuzzed_parsers PRIVATE -fsanitize=fuzzer-no-link)
target_include_directories(fuzzed_parsers SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_link_libraries(fuzzed_parsers PUBLIC pasti_internal)

# One libFuzzer target for each parser, and one that lets recognition choose. Each test is a short
# run from the seeds that writes nothing unless it fails. For a long run:
#   build-asan/fuzz/fuzz_diagram -max_total_time=600 SCRATCH_FOLDER fuzz/seeds/diagram
function(add_fuzzer name seeds)
  string(TOUPPER ${name} format)
  add_executable(fuzz_${name} fuzz_game.c)
  target_compile_definitions(fuzz_${name} PRIVATE FUZZED_FORMAT=PASTI_DOTS_FORMAT_${format})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE fuzzed_parsers)
  file(GLOB files CONFIGURE_DEPENDS seeds/${seeds}/*)
  list(JOIN files "," files)
  add_test(NAME fuzz.${name} COMMAND fuzz_${name}
    -seed=1 -runs=20000 -max_total_time=1 -max_len=2048 -timeout=20 -verbosity=0
    -seed_inputs=${files})
endfunction()

add_fuzzer(position list)
add_fuzzer(moves list)
add_fuzzer(trmph list)
add_fuzzer(diagram diagram)
add_fuzzer(littlegolem littlegolem)
add_fuzzer(ccgc ccgc)
add_fuzzer(dabble dbl)
add_fuzzer(ksquares dbl)
add_fuzzer(any *)
