if(CROSS_TARGET)
    return() # these run the compiler and the lessons
endif()
add_doctest(demo support dev)
target_compile_definitions(demo_tests PRIVATE LESSONS="${PROJECT_BINARY_DIR}/lessons/"
    COMPILER="${CMAKE_CXX_COMPILER}" FSM_LIBRARY="$<TARGET_FILE:fsm>")
add_dependencies(demo_tests lessons)
if(WIN32) # it calls the compiler as a Unix shell would
    set_source_files_properties(answers_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()

add_executable(outside_charts outside/charts.cpp)
target_link_libraries(outside_charts PRIVATE fsm)
target_include_directories(outside_charts PRIVATE ..)
compile_lightly(outside_charts)
