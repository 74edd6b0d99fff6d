# The browser's build: a folder named site, which any web host can serve as it is. add_game calls this.
function(add_web_page)
    set(site ${PROJECT_BINARY_DIR}/site)
    set(page_files ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../web)
    if(GAME_PAGE_ADDITION)
        cmake_path(ABSOLUTE_PATH GAME_PAGE_ADDITION)
    endif()
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${site} SUFFIX .js)
    # SDL calls these from its own JavaScript. They go by way of a file, where a $ needs no escape.
    file(WRITE ${CMAKE_BINARY_DIR}/for_sdl.json [=[["$autoResumeAudioContext", "$dynCall"]]=])
    target_link_options(${program} PRIVATE
        -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${CMAKE_BINARY_DIR}/for_sdl.json
        -sEXPORTED_FUNCTIONS=_main,_malloc,_free -sUSE_SDL=0 -sALLOW_MEMORY_GROWTH -sENVIRONMENT=web -sLZ4
        -sMALLOC=emmalloc -sTEXTDECODER=2 # both are smaller
        "SHELL:--preload-file \"${assets}@/assets\""
        "SHELL:--exclude-file *.md" "SHELL:--exclude-file *.py" "SHELL:--exclude-file *.ico"
        "SHELL:--exclude-file *screenshots*" "SHELL:--exclude-file */font/*.txt" "SHELL:--exclude-file */font/spare/*")

    # The assets are packed at link time, and the page is written after it.
    file(GLOB_RECURSE packed CONFIGURE_DEPENDS ${assets}/* ${page_files}/*)
    set_property(TARGET ${program} APPEND PROPERTY LINK_DEPENDS ${packed} ${GAME_PAGE_ADDITION})
    set(write_page ${CMAKE_COMMAND} -Dsite=${site} -Dprogram=${program} -Dsaves_id=${SAVES_ID} -Dassets=${assets}
        "-Dtitle=${GAME_TITLE}" "-Ddescription=${PROJECT_DESCRIPTION}")
    add_custom_command(TARGET ${program} POST_BUILD VERBATIM
        COMMAND ${write_page} "-Daddition=${GAME_PAGE_ADDITION}" -P ${page_files}/Page.cmake
        COMMAND ${write_page} -Dpage=../alone/index.html -P ${page_files}/Page.cmake)
    file(GLOB beside ${assets}/art/ui/icon.svg ${PROJECT_SOURCE_DIR}/LICENSE ${assets}/font/*.txt)
    file(COPY ${beside} DESTINATION ${site})
    gather_licences(${site}/licences)

    # The zip holds the game alone. Its page has no PAGE_ADDITION, whose links would lead nowhere.
    if(PROJECT_IS_TOP_LEVEL)
        install(FILES ${PROJECT_BINARY_DIR}/alone/index.html ${beside}
            ${site}/${program}.js ${site}/${program}.wasm ${site}/${program}.data DESTINATION .)
        install(DIRECTORY ${site}/licences DESTINATION .)
        install(DIRECTORY ${site}/fonts DESTINATION . OPTIONAL)
        set(CPACK_GENERATOR ZIP)
        set(CPACK_INCLUDE_TOPLEVEL_DIRECTORY OFF)
        string(TOLOWER "${program}-${PROJECT_VERSION}-web" CPACK_PACKAGE_FILE_NAME)
        set(CPACK_VERBATIM_VARIABLES ON)
        include(CPack)
    endif()
endfunction()
