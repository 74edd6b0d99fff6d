# The skeleton's libraries, and `add_game`, which makes a game on them. See cmake/README.md.
cmake_minimum_required(VERSION 3.21)
if(COMMAND add_game) # several games in one build share one skeleton
    return()
endif()
project(skeleton VERSION 4.0.0 LANGUAGES CXX)

option(BUILD_TESTING "Build the game's tests, if doctest is installed" ON)
option(STRICT_WARNINGS "Treat warnings as errors" OFF)
option(SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(QUICK_BUILD "Join the skeleton's sources, and precompile its headers" ON)
set(INSPECTOR development CACHE STRING "Where the inspector is built in: development, ON or OFF")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Game.cmake)

add_subdirectory(fsm)
target_link_libraries(fsm PUBLIC skeleton_options)
compile_fully(fsm)
add_subdirectory(platform)
add_subdirectory(engine)
add_subdirectory(dev EXCLUDE_FROM_ALL)
if(BUILD_TESTING)
    add_subdirectory(support EXCLUDE_FROM_ALL)
endif()
