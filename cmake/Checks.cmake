# What this repository's own tests need of the build. A fork has none of it.
option(BENCHMARKS "Build the benchmarks, which need Google Benchmark and Boost" OFF)
option(FUZZERS "Build the libFuzzer programs, which need clang" OFF)
set(FORKS "" CACHE STRING "Folders of games to build on this project's skeleton; see tests/forks/make_forks")

if(FUZZERS)
    add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(add_forks)
    foreach(folder ${FORKS})
        cmake_path(GET folder FILENAME name)
        add_subdirectory(${folder} forks/${name} EXCLUDE_FROM_ALL)
    endforeach()
endfunction()

# Most of a test file's time goes on its headers, so these targets use the owner's precompiled ones.
function(share_headers owner)
    foreach(target ${ARGN})
        if(TARGET ${target})
            precompile(${target} REUSE_FROM ${owner})
        endif()
    endforeach()
endfunction()

# For the same reason, each program's files are compiled as one. If a name in one clashes with another's,
# give that file the property SKIP_UNITY_BUILD_INCLUSION.
function(compile_tests_together)
    foreach(name ${ARGN})
        if(TARGET ${name}_tests AND NOT CMAKE_UNITY_BUILD)
            compile_together(${name}_tests)
        endif()
    endforeach()
endfunction()

# The further arguments are pairs of a mistake and a pattern. NAME.cpp must compile as it is, and
# with each MISTAKE_... defined, the compiler must refuse it with a message that fits the pattern.
function(add_refusals name library header)
    add_library(${name} OBJECT ${name}.cpp)
    target_link_libraries(${name} PRIVATE ${library})
    compile_lightly(${name})
    precompile(${name} PRIVATE <${header}>)
    while(ARGN)
        list(POP_FRONT ARGN mistake pattern)
        add_library(${name}_${mistake} OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
        target_link_libraries(${name}_${mistake} PRIVATE ${library})
        target_compile_definitions(${name}_${mistake} PRIVATE MISTAKE_${mistake})
        compile_lightly(${name}_${mistake})
        share_headers(${name} ${name}_${mistake})
        set_target_properties(${name}_${mistake} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
        add_test(NAME refuses_${mistake}
            COMMAND ${CMAKE_COMMAND} --build ${PROJECT_BINARY_DIR} --target ${name}_${mistake} --config $<CONFIG>)
        set_tests_properties(refuses_${mistake} PROPERTIES PASS_REGULAR_EXPRESSION "${pattern}"
            RESOURCE_LOCK build FIXTURES_REQUIRED built)
    endwhile()
endfunction()
