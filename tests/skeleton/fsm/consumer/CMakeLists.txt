# A project with no SDL that uses src/skeleton/fsm: from its source if FSM_SOURCE is given, else installed.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES CXX)

if(FSM_SOURCE)
    add_subdirectory(${FSM_SOURCE} fsm)
else()
    find_package(fsm REQUIRED)
endif()
add_executable(door door.cpp)
target_link_libraries(door PRIVATE fsm::fsm)
