cmake_minimum_required(VERSION 3.21)
project(pushdown VERSION 4.0.0 LANGUAGES CXX
    DESCRIPTION "An arcade platformer in which everything is done by pushing down")

# A project that fetches this repository gets the skeleton, and nothing of the demo.
if(NOT PROJECT_IS_TOP_LEVEL)
    add_subdirectory(src/skeleton)
    return()
endif()

set(INSPECTOR ON CACHE STRING "The demo is there to be looked into, so its packages keep the inspector")
include(cmake/Checks.cmake)
add_subdirectory(src/skeleton)

add_game(TITLE "Pushdown" COMPILE_TOGETHER sim view PAGE_ADDITION src/site/about.html)
compile_tests_together(fsm platform engine inspector game screens pages)
share_headers(misuse fsm_tests outside_charts)
share_headers(screens platform_tests engine_tests inspector_tests explorer_tests game_tests screens_tests
    pages_tests testbed_screens testbed_main planted cards)

if(EMSCRIPTEN)
    add_subdirectory(src/site)
elseif(NOT CROSS_TARGET)
    add_subdirectory(src/lessons)
endif()
add_forks()
