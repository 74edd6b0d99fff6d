# cmake -Dfolder=src/screens -Dout=FILE -P ListScreens.cmake
# Writes `screens::all()`, which calls the function that ends each screen's file, and an empty
# `row_actions()`. A game that defines one of the two keeps its own.
cmake_minimum_required(VERSION 3.21)
string(REGEX REPLACE "([[*?])" "[\\1]" pattern "${folder}")
file(GLOB_RECURSE files "${pattern}/*.cpp")
set(code "")
foreach(file IN LISTS files)
    file(READ "${file}" text)
    string(APPEND code "\n${text}")
endforeach()

set(list "// Written by ListScreens.cmake.\n#include \"screens/screen.hpp\"\n\nnamespace screens {\n\n")
if(NOT code MATCHES "Kind> +(screens::)?all\\(\\)")
    string(REGEX MATCHALL "\n *(screens::)?Kind +(screens::)?[A-Za-z0-9_]+ *\\(\\)[ \r\n]*{" heads "${code}")
    set(calls "")
    foreach(head IN LISTS heads)
        string(REGEX MATCH "([A-Za-z0-9_]+) *\\(" name "${head}")
        string(APPEND list "Kind ${CMAKE_MATCH_1}();\n")
        string(APPEND calls "        ${CMAKE_MATCH_1}(),\n")
    endforeach()
    string(APPEND list "\nstd::vector<Kind> all() {\n    return {\n${calls}    };\n}\n\n")
endif()
if(NOT code MATCHES "Actions +(screens::)?row_actions\\(\\)")
    string(APPEND list "Manager::Actions row_actions() {\n    return {};\n}\n\n")
endif()
file(CONFIGURE OUTPUT "${out}" CONTENT "${list}} // namespace screens\n" @ONLY) # only if it differs
