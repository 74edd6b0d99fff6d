# CPack reads this once for each kind of package. The .deb takes the component named system.
if(CPACK_GENERATOR STREQUAL "DEB")
    list(TRANSFORM CPACK_INSTALL_CMAKE_PROJECTS REPLACE "^ALL$" system AT 2)
endif()
