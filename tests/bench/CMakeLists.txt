if(BENCHMARKS)
    find_package(benchmark REQUIRED)

    add_executable(bench main.cpp screens.cpp actors.cpp rows.cpp cast.cpp game.cpp tiles.cpp)
    target_link_libraries(bench PRIVATE benchmark::benchmark screens)
    target_compile_definitions(bench PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets"
        TILES="${PROJECT_SOURCE_DIR}/src/starters/adventure/assets/art/sheet.png")
    compile_fully(bench)

    add_executable(hitches hitches.cpp)
    target_link_libraries(hitches PRIVATE screens)
    compile_fully(hitches)
    target_compile_definitions(hitches PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets")

    add_executable(seek seek.cpp)
    target_link_libraries(seek PRIVATE screens dev)
    target_compile_definitions(seek PRIVATE ASSETS="${PROJECT_SOURCE_DIR}/assets")
    compile_lightly(seek)
endif()
