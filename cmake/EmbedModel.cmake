# Compiles the learned player's model into a target, as the bytes of dots_model.inc.
function(embed_model target)
  set(model ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/dots/play/model.bin)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteBytes.cmake)
  add_custom_command(OUTPUT dots_model.inc
    COMMAND ${CMAKE_COMMAND} -DFROM=${model} -DTO=dots_model.inc -P ${script}
    DEPENDS ${model} ${script} VERBATIM)
  target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/dots_model.inc)
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
