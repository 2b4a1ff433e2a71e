add_custom_target(bench_grundy
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/graphs.sh ${PROJECT_BINARY_DIR}
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/octal.sh ${PROJECT_BINARY_DIR}
  DEPENDS pasti pasti_menang USES_TERMINAL)
