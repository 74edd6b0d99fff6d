# The language, warnings and sanitizers. They are set on targets, so a game's other libraries keep
# their own.
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

add_library(skeleton_options INTERFACE) # for all code that includes the skeleton's headers
add_library(skeleton_warnings INTERFACE)

# Warnings are errors only on request, so that a newer compiler can't stop a player's build.
if(MSVC)
    target_compile_options(skeleton_options INTERFACE /utf-8 /permissive- /bigobj)
    target_compile_options(skeleton_warnings INTERFACE /W4 $<$<BOOL:${STRICT_WARNINGS}>:/WX>)
else()
    # So that sums of floats are the same on every processor.
    target_compile_options(skeleton_options INTERFACE -ffp-contract=off)
    target_compile_options(skeleton_warnings INTERFACE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
        -Wsign-conversion -Wold-style-cast -Woverloaded-virtual -Wnon-virtual-dtor
        -Wno-missing-field-initializers # designated initializers leave fields out on purpose
        $<$<BOOL:${STRICT_WARNINGS}>:-Werror>)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
        # g++ 12 reports it falsely for "text" + std::string.
        target_compile_options(skeleton_warnings INTERFACE -Wno-restrict)
    endif()
endif()

if(EMSCRIPTEN) # small, to download; and there a throw can't be caught unless that is asked for
    target_compile_options(skeleton_options INTERFACE -Oz -fexceptions)
    target_link_options(skeleton_options INTERFACE -Oz -fexceptions)
endif()
if(SANITIZE)
    target_compile_options(skeleton_options INTERFACE
        -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    target_compile_definitions(skeleton_options INTERFACE _GLIBCXX_ASSERTIONS _LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE)
    target_link_options(skeleton_options INTERFACE -fsanitize=address,undefined)
endif()

# Gives a target standard C++20 and the warnings, and lists it for clangd.
function(compile_fully target)
    set_target_properties(${target} PROPERTIES CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON
        CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF EXPORT_COMPILE_COMMANDS ON)
    target_link_libraries(${target} PRIVATE skeleton_warnings)
endfunction()

# Most of a build's time goes on reading the same headers and optimising code that runs once. The
# next three save it.

# In place of compile_fully, for code whose speed nobody can feel.
function(compile_lightly target)
    compile_fully(${target})
    if(NOT MSVC AND NOT EMSCRIPTEN)
        target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-Og> $<$<CONFIG:Debug>:-O0>)
    endif()
endfunction()

# For code that is seldom edited: its files are compiled a few at a time.
function(compile_together target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${QUICK_BUILD} UNITY_BUILD_BATCH_SIZE 16)
endfunction()

# For code that is often edited: target_precompile_headers, for headers that are not.
function(precompile target)
    if(QUICK_BUILD)
        target_precompile_headers(${target} ${ARGN})
    endif()
endfunction()
