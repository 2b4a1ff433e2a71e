file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)

# commands/NAME.c defines `const Command NAME_command`.
file(GLOB commands CONFIGURE_DEPENDS commands/*.c)
foreach(file IN LISTS commands)
  get_filename_component(name ${file} NAME_WE)
  string(APPEND declarations "extern const Command ${name}_command;\n")
  string(APPEND entries "&${name}_command, ")
endforeach()
file(CONFIGURE OUTPUT commands.c CONTENT
  "#include \"command.h\"\n${declarations}const Command *const COMMANDS[] = {${entries}NULL};\n")

add_executable(pasti ${sources} ${CMAKE_CURRENT_BINARY_DIR}/commands.c)
target_include_directories(pasti PRIVATE .)
target_link_libraries(pasti PRIVATE pasti_internal)
set_target_properties(pasti PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
