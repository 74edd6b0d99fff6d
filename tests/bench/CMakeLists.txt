if(BENCHMARKS)
    find_package(benchmark REQUIRED)

    add_executable(bench main.cpp screens.cpp actors.cpp rows.cpp cast.cpp game.cpp tiles.cpp)
    target_link_libraries(bench PRIVATE benchmark::benchmark screens)
    target_compile_definitions(bench PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets"
        TILES="${PROJECT_SOURCE_DIR}/src/starters/adventure/assets/art/sheet.png")
    compile_fully(bench)

    foreach(name hitches seek waits)
        add_executable(${name} ${name}.cpp)
        target_link_libraries(${name} PRIVATE screens dev sdl)
        target_compile_definitions(${name} PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets")
        compile_lightly(${name})
    endforeach()
endif()
