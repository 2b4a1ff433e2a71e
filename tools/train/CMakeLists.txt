option(PASTI_TRAIN_NATIVE "Compile the trainer for this processor, which makes it much faster" OFF)

add_library(train_objects OBJECT float_network.c gradient.c optimiser.c replay.c selfplay.c starts.c
  trainer.c)
target_include_directories(train_objects PUBLIC .)
target_link_libraries(train_objects PUBLIC pasti_internal)
target_compile_options(train_objects PUBLIC -fno-math-errno)
if(PASTI_TRAIN_NATIVE)
  target_compile_options(train_objects PUBLIC -march=native)
endif()

add_executable(pasti-train main.c)
target_link_libraries(pasti-train PRIVATE train_objects)
set_target_properties(pasti-train PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

if(TARGET play.training)
  target_link_libraries(play.training PRIVATE train_objects)
endif()
