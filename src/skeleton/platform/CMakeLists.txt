file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(platform STATIC ${sources})
target_link_libraries(platform PUBLIC fsm sdl PRIVATE file_formats unicode)
compile_fully(platform)
compile_together(platform)

# <windows.h> and X11's headers define many short names as macros.
set_source_files_properties(host/files.cpp host/system.cpp host/preferences.cpp host/quiet_window.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(EMSCRIPTEN) # its JavaScript names arguments as $0
    target_compile_options(platform PRIVATE -Wno-dollar-in-identifier-extension)
endif()
if(WIN32)
    target_compile_definitions(platform PRIVATE NOMINMAX WIN32_LEAN_AND_MEAN _CRT_SECURE_NO_WARNINGS)
endif()
