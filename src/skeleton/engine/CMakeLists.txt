file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(engine STATIC ${sources})
target_link_libraries(engine PUBLIC platform PRIVATE $<TARGET_NAME_IF_EXISTS:CLI11::CLI11>)
target_include_directories(engine SYSTEM PRIVATE ${TOMLPLUSPLUS_INCLUDE} ${CLI11_INCLUDE})
compile_together(engine)
compile_lightly(engine)
# Each of these two holds a library, whose macros should go no further.
set_source_files_properties(app/flags.cpp data/toml.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
