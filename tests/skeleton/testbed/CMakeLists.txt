add_library(testbed_screens STATIC screens.cpp)
target_link_libraries(testbed_screens PUBLIC engine)
target_include_directories(testbed_screens PUBLIC ..)
compile_lightly(testbed_screens)

add_library(testbed_main OBJECT main.cpp)
target_link_libraries(testbed_main PUBLIC testbed_screens dev)
compile_lightly(testbed_main)

# A screen's size is linked in, so the one build of the testbed serves for three.
function(add_testbed name identity)
    add_executable(${name})
    target_link_libraries(${name} PRIVATE testbed_main ${identity})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/${name}.dir)
    put_assets_beside(${name} ${CMAKE_CURRENT_SOURCE_DIR}/assets)
    add_support(${name}_support ${name} ${CMAKE_CURRENT_SOURCE_DIR}/assets ${identity})
endfunction()

set(program ${PROJECT_NAME})
add_identity(small_identity 320x180 TRUE)
add_identity(tall_identity 540x960 FALSE)
add_testbed(testbed identity)
add_testbed(small_testbed small_identity)
add_testbed(tall_testbed tall_identity)
