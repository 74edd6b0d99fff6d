if(CROSS_TARGET)
    return() # these run the compiler and the lessons
endif()
add_doctest(pages support dev)
target_compile_definitions(pages_tests PRIVATE LESSONS="${PROJECT_BINARY_DIR}/lessons/"
    COMPILER="${CMAKE_CXX_COMPILER}" FSM_LIBRARY="$<TARGET_FILE:fsm>")
add_dependencies(pages_tests lessons)
if(WIN32) # it calls the compiler as a Unix shell would
    set_source_files_properties(answers_test.cpp PROPERTIES HEADER_FILE_ONLY ON)
endif()
