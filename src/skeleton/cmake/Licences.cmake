# Puts the licences of all that a package carries in a folder. cmake/cross has kept those of the
# libraries that it built.
function(gather_licences folder)
    file(REMOVE_RECURSE ${folder})
    file(COPY ${GAME_LICENCES} DESTINATION ${folder})
    if(NOT CROSS_TARGET) # the system's libraries stay outside, but these are compiled in
        foreach(name libtomlplusplus libcli11 libutfcpp nlohmann-json3)
            if(EXISTS /usr/share/doc/${name}-dev/copyright)
                configure_file(/usr/share/doc/${name}-dev/copyright ${folder}/${name}.txt COPYONLY)
            endif()
        endforeach()
        return()
    endif()

    file(COPY ${cross_cache}/sdl2-cross/${CROSS_TARGET}/prefix/licences/ DESTINATION ${folder})
    file(WRITE ${folder}/CREDITS.txt "This program is based in part on the work of the FreeType Team (freetype.org).\n")
    if(WIN32) # MinGW's runtime and winpthreads
        configure_file(/usr/share/doc/mingw-w64-common/copyright ${folder}/mingw-w64.txt COPYONLY)
    elseif(EMSCRIPTEN)
        set(emscripten /usr/share/emscripten)
        configure_file(/usr/share/doc/emscripten/copyright ${folder}/emscripten.txt COPYONLY)
        configure_file(${emscripten}/system/lib/libc/musl/COPYRIGHT ${folder}/musl.txt COPYONLY)
        file(READ ${emscripten}/third_party/mini-lz4.js source)
        string(FIND "${source}" "*/" end)
        string(SUBSTRING "${source}" 2 ${end} notice)
        file(WRITE ${folder}/mini-lz4.txt "${notice}\n")
    endif()
endfunction()
