# The baseline gets what its own build line gives it: this machine's instructions, and fused
# multiply-adds, which strict C11 would turn off.
add_executable(knockout_baseline ../baselines/knockout.c)
target_compile_options(knockout_baseline PRIVATE -O3 -march=native -ffp-contract=fast)

add_custom_target(bench_knockout
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh $<TARGET_FILE:pasti> $<TARGET_FILE:knockout_baseline>
  DEPENDS pasti knockout_baseline USES_TERMINAL)
