# add_game makes the calling project's program, assets, tests and packages. README.md has its
# arguments.
include(${CMAKE_CURRENT_LIST_DIR}/Tests.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Licences.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Packaging.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/Web.cmake)

function(add_game)
    cmake_parse_arguments(PARSE_ARGV 0 GAME PIXEL_ART "TITLE;SCREEN;PAGE_ADDITION" "LIBRARIES;LICENCES;COMPILE_TOGETHER")
    if(DEFINED GAME_UNPARSED_ARGUMENTS OR NOT DEFINED GAME_TITLE)
        message(FATAL_ERROR "add_game needs a TITLE, and may have SCREEN, PIXEL_ART, LIBRARIES, LICENCES, "
            "COMPILE_TOGETHER and PAGE_ADDITION. It was given: ${ARGV}")
    endif()
    set(program ${PROJECT_NAME})
    set(assets ${PROJECT_SOURCE_DIR}/assets)
    set(prefix "")
    if(NOT PROJECT_IS_TOP_LEVEL) # so that one build can hold several games
        set(prefix ${program}_)
    endif()
    include(GNUInstallDirs)

    add_identity(${prefix}identity "${GAME_SCREEN}" ${GAME_PIXEL_ART})
    add_game_code()
    if(INSPECTOR STREQUAL "development" AND NOT CROSS_TARGET)
        set(packaged ${program}_packaged)
        add_program(${program} ON)
        add_program(${packaged} OFF)
        set_target_properties(${packaged} PROPERTIES OUTPUT_NAME ${program}
            RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/packaged)
    else()
        set(packaged ${program})
        string(REPLACE development OFF with_inspector "${INSPECTOR}")
        add_program(${program} "${with_inspector}")
    endif()

    if(EMSCRIPTEN)
        add_web_page()
    else()
        put_assets_beside(${program} ${assets})
    endif()
    if(PROJECT_IS_TOP_LEVEL AND NOT EMSCRIPTEN)
        add_packages()
    endif()
    if(PROJECT_IS_TOP_LEVEL AND NOT CROSS_TARGET)
        show_clangd_this_build()
    endif()
    if(BUILD_TESTING)
        add_game_tests()
    endif()
endfunction()

# The functions that add_game calls, here and in the files above, read its variables.

# The skeleton is compiled without the game's name and size, and finds them in this small library.
function(add_identity target screen is_pixel_art)
    if(screen STREQUAL "")
        set(screen 960x540)
    endif()
    if(NOT screen MATCHES "^([1-9][0-9]+)x([1-9][0-9]+)$" OR CMAKE_MATCH_1 GREATER 4096 OR CMAKE_MATCH_2 GREATER 4096)
        message(FATAL_ERROR "SCREEN is '${screen}'. It takes a width and a height from 10 to 4096, as in 320x180.")
    endif()
    set(width ${CMAKE_MATCH_1})
    set(height ${CMAKE_MATCH_2})
    string(TOLOWER ${is_pixel_art} pixel_art)
    file(RELATIVE_PATH installed_assets ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/${program})
    set(folder ${CMAKE_CURRENT_BINARY_DIR}/${target})
    foreach(file identity.cpp game_screen.hpp)
        configure_file(${CMAKE_CURRENT_FUNCTION_LIST_DIR}/${file}.in ${folder}/${file} @ONLY)
    endforeach()
    add_library(${target}_code OBJECT ${folder}/identity.cpp)
    target_link_libraries(${target}_code PRIVATE fsm)
    add_library(${target} INTERFACE)
    target_include_directories(${target} INTERFACE ${folder})
    target_link_libraries(${target} INTERFACE $<TARGET_OBJECTS:${target}_code> ${target}_code)
endfunction()

# Three targets: `game` from src/game, `screens` from src/screens, and `main`.
function(add_game_code)
    set(src ${PROJECT_SOURCE_DIR}/src)
    file(GLOB_RECURSE game_sources CONFIGURE_DEPENDS ${src}/game/*.cpp)
    add_library(${prefix}game STATIC ${game_sources} $<TARGET_OBJECTS:${prefix}identity_code>)
    target_include_directories(${prefix}game PUBLIC ${src})
    target_link_libraries(${prefix}game PUBLIC engine ${prefix}identity ${GAME_LIBRARIES})
    compile_fully(${prefix}game)
    foreach(folder IN LISTS GAME_COMPILE_TOGETHER)
        file(GLOB together ${src}/game/${folder}/*.cpp)
        set_source_files_properties(${together} PROPERTIES UNITY_GROUP ${folder})
    endforeach()
    if(GAME_COMPILE_TOGETHER AND NOT CMAKE_UNITY_BUILD)
        set_target_properties(${prefix}game PROPERTIES UNITY_BUILD ${QUICK_BUILD} UNITY_BUILD_MODE GROUP)
    endif()

    file(GLOB_RECURSE screen_sources CONFIGURE_DEPENDS ${src}/screens/*.cpp)
    set(list ${CMAKE_CURRENT_BINARY_DIR}/all_screens.cpp)
    set(lister ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/ListScreens.cmake)
    set(write_list ${CMAKE_COMMAND} -Dfolder=${src}/screens -Dout=${list} -P ${lister})
    execute_process(COMMAND ${write_list}) # now too, so that a deleted file leaves the list
    add_custom_command(OUTPUT ${list} COMMAND ${write_list} DEPENDS ${screen_sources} ${lister} VERBATIM
        COMMENT "Listing the screens")
    add_library(${prefix}screens STATIC ${screen_sources} ${list})
    target_link_libraries(${prefix}screens PUBLIC ${prefix}game)
    compile_lightly(${prefix}screens)

    add_library(${prefix}main OBJECT ${src}/main.cpp)
    target_link_libraries(${prefix}main PUBLIC ${prefix}screens dev_headers)
    compile_lightly(${prefix}main)

    precompile(${prefix}game PRIVATE <engine/for_games.hpp>)
    precompile(${prefix}screens PRIVATE <engine/for_games.hpp>)
    precompile(${prefix}main REUSE_FROM ${prefix}screens)
endfunction()

# `main` calls inspector::attach either way. The library that is linked decides what that does.
function(add_program target with_inspector)
    add_executable(${target} $<TARGET_OBJECTS:${prefix}main>)
    target_link_libraries(${target} PRIVATE ${prefix}screens $<IF:$<BOOL:${with_inspector}>,dev,no_dev>)
    if(WIN32)
        make_windows_program(${target})
    endif()
endfunction()

# A link where one is allowed, so that an edit in the checkout reaches the running game.
function(put_assets_beside target folder)
    if(WIN32)
        add_custom_target(${target}_assets
            COMMAND ${CMAKE_COMMAND} -E copy_directory ${folder} $<TARGET_FILE_DIR:${target}>/assets)
        add_dependencies(${target} ${target}_assets)
    else()
        add_custom_command(TARGET ${target} POST_BUILD VERBATIM
            COMMAND ${CMAKE_COMMAND} -E create_symlink ${folder} $<TARGET_FILE_DIR:${target}>/assets)
    endif()
endfunction()

# clangd looks for the compiler's commands at the top of the project. The first build keeps the link.
function(show_clangd_this_build)
    set(link ${PROJECT_SOURCE_DIR}/compile_commands.json)
    file(RELATIVE_PATH commands ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR}/compile_commands.json)
    if(NOT EXISTS ${link} AND NOT commands STREQUAL "compile_commands.json")
        file(CREATE_LINK ${commands} ${link} SYMBOLIC RESULT ignored) # Windows may not allow links
    endif()
endfunction()
