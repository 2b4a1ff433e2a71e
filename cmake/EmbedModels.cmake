# Compiles the learned player's models into a target, as the bytes of NAME_model.inc.
function(embed_models target)
  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/WriteBytes.cmake)
  foreach(name small large)
    set(model ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../src/dots/play/models/${name}.bin)
    add_custom_command(OUTPUT ${name}_model.inc
      COMMAND ${CMAKE_COMMAND} -DFROM=${model} -DTO=${name}_model.inc -P ${script}
      DEPENDS ${model} ${script} VERBATIM)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${name}_model.inc)
  endforeach()
  target_include_directories(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
endfunction()
