include(sources.cmake)

# A file's name says which instruction set it is compiled for; src/base/machine.c checks the same
# features before any of it runs.
set(avx2_flags -mavx2 -mfma -mbmi -mbmi2 -mpopcnt)
set(avx512_flags ${avx2_flags} -mavx512f -mavx512vl -mavx512bw -mavx512dq)
set(avx512vnni_flags ${avx512_flags} -mavx512vnni)
string(REGEX MATCH "^(x86_64|AMD64|amd64)$" x86 "${CMAKE_SYSTEM_PROCESSOR}")
foreach(source IN LISTS sources)
  if(source MATCHES "_(avx2|avx512|avx512vnni)\\.c$")
    if(x86)
      set_source_files_properties(${source} PROPERTIES COMPILE_OPTIONS "${${CMAKE_MATCH_1}_flags}")
    else()
      list(REMOVE_ITEM sources ${source})
    endif()
  endif()
endforeach()

set(dependencies GMP::gmp SQLite::SQLite3 Threads::Threads m)

add_library(pasti_objects OBJECT ${sources})
include(EmbedModels)
embed_models(pasti_objects)
set_target_properties(pasti_objects PROPERTIES POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
target_include_directories(pasti_objects PUBLIC ${PROJECT_SOURCE_DIR}/include .)
target_include_directories(pasti_objects SYSTEM PRIVATE ${JSMN_INCLUDE_DIR})
target_compile_definitions(pasti_objects
  PRIVATE PASTI_VERSION="${PROJECT_VERSION}" PUBLIC $<$<BOOL:${x86}>:PASTI_X86_KERNELS>)
target_link_libraries(pasti_objects PUBLIC ${dependencies})

# For the tests, the benchmarks and the trainer, which may use what is not public.
add_library(pasti_internal STATIC)
target_link_libraries(pasti_internal PUBLIC pasti_objects)

# For the command line. The engines' folders are not on its include path, so a front end that
# reaches for one of their headers, even through another header, does not compile.
add_library(pasti_service INTERFACE)
set(visible ${CMAKE_CURRENT_BINARY_DIR}/visible)
file(MAKE_DIRECTORY ${visible})
foreach(layer base text report service)
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/${layer} ${visible}/${layer} SYMBOLIC)
endforeach()
target_include_directories(pasti_service INTERFACE ${PROJECT_SOURCE_DIR}/include ${visible})
target_link_libraries(pasti_service INTERFACE $<LINK_ONLY:pasti_internal>)

add_library(pasti_shared SHARED $<TARGET_OBJECTS:pasti_objects>)
set_target_properties(pasti_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION 0)

# Hidden visibility does nothing for an archive, so its objects are first linked into one in which
# the inner names are local. They then cannot clash with a program's own.
if(CMAKE_EXECUTABLE_FORMAT STREQUAL "ELF" AND CMAKE_OBJCOPY)
  add_custom_command(OUTPUT pasti.o
    COMMAND ${CMAKE_C_COMPILER} -r -nostdlib $<TARGET_OBJECTS:pasti_objects> -o pasti.o
    COMMAND ${CMAKE_OBJCOPY} --localize-hidden pasti.o
    DEPENDS pasti_objects $<TARGET_OBJECTS:pasti_objects>
    COMMAND_EXPAND_LISTS VERBATIM)
  add_library(pasti_static STATIC ${CMAKE_CURRENT_BINARY_DIR}/pasti.o)
else()
  add_library(pasti_static STATIC $<TARGET_OBJECTS:pasti_objects>)
endif()

foreach(library pasti_shared pasti_static)
  set_target_properties(${library} PROPERTIES OUTPUT_NAME pasti LINKER_LANGUAGE C
    ARCHIVE_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_include_directories(${library} INTERFACE
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  target_link_libraries(${library} PRIVATE ${dependencies})
endforeach()
set_target_properties(pasti_shared PROPERTIES EXPORT_NAME pasti)
add_library(pasti::pasti ALIAS pasti_shared)
add_library(pasti::pasti_static ALIAS pasti_static)
