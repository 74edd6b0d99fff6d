# The tools, and what is linked in their place. Their headers are included as "inspector/...".
add_library(dev_headers INTERFACE)
target_include_directories(dev_headers INTERFACE .)
target_link_libraries(dev_headers INTERFACE engine)

set(sources attach.cpp)
foreach(folder inspector reload rewind watch)
    file(GLOB more CONFIGURE_DEPENDS ${folder}/*.cpp)
    list(APPEND sources ${more})
endforeach()
add_library(dev STATIC ${sources})
target_link_libraries(dev PUBLIC dev_headers)
compile_together(dev)
compile_lightly(dev)

# The explorer survives a game's crashes by `fork`, which Windows and browsers don't have.
if(NOT WIN32 AND NOT EMSCRIPTEN)
    file(GLOB sources CONFIGURE_DEPENDS explorer/*.cpp)
    add_library(explorer STATIC ${sources})
    target_link_libraries(explorer PUBLIC dev_headers PRIVATE ${CMAKE_DL_LIBS})
    compile_together(explorer)
    compile_fully(explorer)
    target_link_libraries(dev PRIVATE explorer)
    target_compile_definitions(dev PRIVATE HAS_EXPLORER)
endif()

add_library(no_dev STATIC left_out.cpp)
target_link_libraries(no_dev PUBLIC dev_headers)
compile_lightly(no_dev)
