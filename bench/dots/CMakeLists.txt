# The baseline gets what its own build line gives it: this machine's instructions.
add_executable(dots_baseline ../baselines/dots.c)
target_compile_options(dots_baseline PRIVATE -O3 -march=native)

add_executable(dots_deal deal.c)
target_link_libraries(dots_deal PRIVATE pasti_internal)

add_custom_target(bench_dots
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_BINARY_DIR}
  DEPENDS pasti dots_baseline dots_deal USES_TERMINAL)
