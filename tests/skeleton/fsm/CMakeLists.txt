add_doctest(fsm fsm)
# The lint reads a target's files as one, and these have a Rig or Rows of their own.
set_source_files_properties(checker_test.cpp manager_test.cpp mishaps_test.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The comparison with Boost.Statechart is left out where Boost isn't installed. CI installs it.
find_path(BOOST_INCLUDE boost/statechart/state_machine.hpp)
if(BOOST_INCLUDE)
    target_sources(fsm_tests PRIVATE against_boost.cpp)
    target_include_directories(fsm_tests SYSTEM PRIVATE ${BOOST_INCLUDE})
endif()

add_refusals(misuse fsm fsm/manager.hpp
    payload "target can.?'t be built from its event"
    undeclared "doesn.?'t declare that event"
    class_without_public "a state must derive publicly"
    base_without_public "a base must derive publicly"
    event_without_const "add the const"
    answer_without_const "on_answer must be public, and take an event as"
    draw_without_const "leaves a pure virtual function out"
    constructor_without_public "needs a public constructor")

add_executable(door consumer/door.cpp)
target_link_libraries(door PRIVATE fsm)
compile_lightly(door)
if(NOT CMAKE_CONFIGURATION_TYPES AND NOT SANITIZE)
    add_test(NAME fsm_stands_alone COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src/skeleton/fsm
        -DWORK=${CMAKE_CURRENT_BINARY_DIR}/consumer -DCOMPILER=${CMAKE_CXX_COMPILER}
        -P ${CMAKE_CURRENT_SOURCE_DIR}/consumer/run.cmake)
endif()
