add_custom_target(bench_long
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${PROJECT_BINARY_DIR}
  DEPENDS pasti $<TARGET_NAME_IF_EXISTS:pasti-mpi> USES_TERMINAL)
