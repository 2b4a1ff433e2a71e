foreach(name close_wins descents)
  add_executable(${name} ${name}.c)
  target_link_libraries(${name} PRIVATE pasti_internal)
endforeach()

add_custom_target(bench_play
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/matches.sh $<TARGET_FILE:pasti>
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/calibration.sh $<TARGET_FILE:pasti>
  COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/calibration.sh $<TARGET_FILE:pasti>
          ${CMAKE_CURRENT_SOURCE_DIR}/held_out_other_boards.tsv
  COMMAND close_wins 42 300
  COMMAND descents
  DEPENDS pasti close_wins descents USES_TERMINAL)
