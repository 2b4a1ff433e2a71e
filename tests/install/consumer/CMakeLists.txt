# Someone else's project, which finds an installed pasti or fetches it from REPOSITORY.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

if(REPOSITORY)
  include(FetchContent)
  FetchContent_Declare(pasti GIT_REPOSITORY ${REPOSITORY} GIT_TAG main)
  FetchContent_MakeAvailable(pasti)
else()
  find_package(pasti 0.1 REQUIRED)
endif()

add_executable(with_shared best_move.c)
target_link_libraries(with_shared PRIVATE pasti::pasti)
add_executable(with_static best_move.c)
target_link_libraries(with_static PRIVATE pasti::pasti_static)
