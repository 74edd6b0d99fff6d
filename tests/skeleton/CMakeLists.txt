include_directories(.)
foreach(part testbed fsm platform engine inspector explorer layers screen_sizes fuzz peers)
    add_tests_folder(${part})
endforeach()
