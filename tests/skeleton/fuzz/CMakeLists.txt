# Without FUZZERS they are not built, but the linter still knows how to compile them.
foreach(reader script flow chart saves challenge)
    if(FUZZERS)
        add_executable(fuzz_${reader} ${reader}.cpp)
        target_link_options(fuzz_${reader} PRIVATE -fsanitize=fuzzer)
        target_link_libraries(fuzz_${reader} PRIVATE -l:libstdc++.so.6) # libFuzzer's own, even beside libc++
    else()
        add_library(fuzz_${reader} OBJECT EXCLUDE_FROM_ALL ${reader}.cpp)
    endif()
    target_link_libraries(fuzz_${reader} PRIVATE $<IF:$<STREQUAL:${reader},challenge>,game,testbed_screens> identity)
    compile_fully(fuzz_${reader})
endforeach()
