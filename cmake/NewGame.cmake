# Makes a new project from this one, with a starter in place of our game:
#
#     cmake -DNAME=my_game -DDIR=../my_game -DSTARTER=blank -P cmake/NewGame.cmake
#
# It copies src/skeleton, then starters/common, and then the starter. Each of those two may borrow
# whole files of our game's, which its borrowed.txt lists. Only their *.in files have the name put in.
# A starter's trim.cmake then cuts from the borrowed files what only our game has.
cmake_minimum_required(VERSION 3.21)
include("${CMAKE_CURRENT_LIST_DIR}/Skeleton.cmake")

set(starters)
glob(starters GLOB "${source}/src/starters" */borrowed.txt)
list(TRANSFORM starters REPLACE "/.*" "")
list(REMOVE_ITEM starters common)
if(NOT DEFINED STARTER)
    set(STARTER arcade)
endif()

# Names that a target or a file of the build already has.
set(taken "all|assets|clean|cmakefiles|depend|doctest_.*|edit_cache|engine|explorer|file_formats|fsm"
    "game|help|identity.*|install|main|makefile|no_dev|package.*|platform|preinstall"
    "rebuild_cache|screens|sdl|skeleton.*|src|support.*|test|testing|tests|unicode|.*_tests"
    "bin|dev|dev_headers|etc|home|proc|tmp")
list(JOIN taken "|" taken)

string(TOLOWER "${NAME}" lower_name)
string(LENGTH "${NAME}" length)
if(NOT "${NAME}" MATCHES "^[A-Za-z][A-Za-z0-9_-]*[A-Za-z0-9]$" OR length GREATER 40)
    message(FATAL_ERROR "NAME is '${NAME}'. It takes 2 to 40 ASCII letters, digits, _ and -, with a "
        "letter first and no _ or - last, as in -DNAME=my_game. Put it before -P.")
elseif(lower_name MATCHES "^(${taken})$")
    message(FATAL_ERROR "NAME is '${NAME}', which the build uses for something else. Try my_${NAME}.")
elseif("${DIR}" STREQUAL "")
    message(FATAL_ERROR "Say where the project goes, as in -DDIR=../${NAME}. Put it before -P.")
elseif(NOT STARTER IN_LIST starters)
    list(JOIN starters ", " starters)
    message(FATAL_ERROR "STARTER is '${STARTER}'. It takes one of: ${starters}.")
endif()
get_filename_component(DIR "${DIR}" ABSOLUTE)
set(present)
glob(present GLOB "${DIR}" *)
if(NOT "${present}" STREQUAL "" OR (EXISTS "${DIR}" AND NOT IS_DIRECTORY "${DIR}"))
    message(FATAL_ERROR "${DIR} isn't an empty folder, so nothing was written.")
endif()

# my_game is titled My Game.
string(REGEX MATCHALL "[^_-]+" words "${NAME}")
set(TITLE)
foreach(word IN LISTS words)
    string(SUBSTRING "${word}" 0 1 initial)
    string(SUBSTRING "${word}" 1 -1 rest)
    string(TOUPPER "${initial}" initial)
    string(STRIP "${TITLE} ${initial}${rest}" TITLE)
endforeach()

string(RANDOM LENGTH 12 ALPHABET abcdefghijklmnopqrstuvwxyz0123456789 SAVES_ID)

# For a starter's trim.cmake. A pattern that no longer matches is an error.
function(cut file)
    file(READ "${DIR}/${file}" text)
    math(EXPR last "${ARGC} - 1")
    foreach(index RANGE 1 ${last})
        if(NOT text MATCHES "${ARGV${index}}")
            message(FATAL_ERROR "${file} has nothing like '${ARGV${index}}' to cut.")
        endif()
        string(REGEX REPLACE "${ARGV${index}}" "" text "${text}")
    endforeach()
    string(REPLACE "\n\n\n" "\n\n" text "${text}")
    file(WRITE "${DIR}/${file}" "${text}")
endfunction()

function(cut_lines file)
    foreach(pattern IN LISTS ARGN)
        cut(${file} "[^\n]*${pattern}[^\n]*\n")
    endforeach()
endfunction()

copy_skeleton("${DIR}/src/skeleton")
foreach(layer common ${STARTER})
    set(folder "${source}/src/starters/${layer}")
    set(borrowed)
    set(own)
    file(STRINGS "${folder}/borrowed.txt" patterns)
    foreach(pattern IN LISTS patterns)
        glob(borrowed GLOB "${source}" "${pattern}")
    endforeach()
    foreach(file IN LISTS borrowed)
        copy("${source}/${file}" "${DIR}/${file}")
    endforeach()

    include("${folder}/trim.cmake" OPTIONAL)

    glob(own GLOB_RECURSE "${folder}" *)
    list(REMOVE_ITEM own borrowed.txt trim.cmake)
    foreach(file IN LISTS own)
        if(file MATCHES "^(.*)\\.in$")
            set(target "${DIR}/${CMAKE_MATCH_1}")
            file(READ "${folder}/${file}" text)
            string(CONFIGURE "${text}" text @ONLY)
            file(WRITE "${target}" "${text}")
        else()
            copy("${folder}/${file}" "${DIR}/${file}")
        endif()
    endforeach()
endforeach()
message("${TITLE} is in ${DIR}. There, run: cmake/quickstart play")
