# The state machines, on the standard library alone. This folder is a project of its own too.
cmake_minimum_required(VERSION 3.21)
project(fsm VERSION 4.0.0 LANGUAGES CXX)

add_library(fsm STATIC findings.cpp flow/flow.cpp flow/flow_paths.cpp
    chart/chart_check.cpp chart/chart_clocks.cpp chart/chart_compile.cpp chart/chart_recorder.cpp
    chart/chart_run.cpp chart/chart_shortcuts.cpp chart/chart_table.cpp recogniser.cpp
    diagram/diagram.cpp diagram/scxml.cpp)
add_library(fsm::fsm ALIAS fsm)
if(QUICK_BUILD)
    set_target_properties(fsm PROPERTIES UNITY_BUILD ON)
endif()
target_compile_features(fsm PUBLIC cxx_std_20)

include(GNUInstallDirs)
target_include_directories(fsm PUBLIC
    $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/..>
    $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Only when built alone, so that a game's package doesn't carry headers.
if(PROJECT_IS_TOP_LEVEL)
    file(GLOB headers *.hpp)
    install(FILES ${headers} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fsm)
    install(DIRECTORY flow chart diagram DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/fsm
        FILES_MATCHING PATTERN *.hpp)
    install(TARGETS fsm EXPORT fsm)
    install(EXPORT fsm NAMESPACE fsm:: FILE fsm-config.cmake
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fsm)
endif()
