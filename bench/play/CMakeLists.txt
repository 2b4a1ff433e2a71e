add_executable(close_wins close_wins.c)
target_link_libraries(close_wins PRIVATE pasti_internal)

add_custom_target(bench_play
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/matches.sh $<TARGET_FILE:pasti>
  COMMAND close_wins 42 300
  DEPENDS pasti close_wins USES_TERMINAL)
