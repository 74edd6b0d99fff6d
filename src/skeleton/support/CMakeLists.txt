find_package(doctest QUIET)
if(NOT doctest_FOUND)
    return()
endif()

add_library(doctest_main STATIC main.cpp)
target_link_libraries(doctest_main PUBLIC doctest::doctest skeleton_options)
target_compile_definitions(doctest_main PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS DOCTEST_CONFIG_USE_STD_HEADERS)
compile_lightly(doctest_main)

find_package(Threads REQUIRED)
add_library(skeleton_support STATIC program.cpp)
target_link_libraries(skeleton_support PUBLIC doctest_main dev Threads::Threads)
compile_lightly(skeleton_support)
