# Every installed file finds the others by a relative path, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(libraries rulebook rulebook_bots)
if(TARGET rulebook_static)
    list(APPEND libraries rulebook_static)
endif()
install(TARGETS ${libraries} EXPORT rulebook)
install(DIRECTORY include/rulebook TYPE INCLUDE)

if(TARGET rulebook_cli)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
        BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}" OUTPUT_VARIABLE bin_to_lib)
    set_target_properties(rulebook_cli PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${bin_to_lib}")
    install(TARGETS rulebook_cli)
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/rulebook")
install(EXPORT rulebook NAMESPACE rulebook:: FILE rulebook-targets.cmake
    DESTINATION "${package_dir}")
write_basic_package_version_file(package/rulebook-config-version.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES cmake/rulebook-config.cmake
    "${PROJECT_BINARY_DIR}/package/rulebook-config-version.cmake" DESTINATION "${package_dir}")

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX
    BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" OUTPUT_VARIABLE pc_prefix)
string(REGEX REPLACE "/$" "" pc_prefix "${pc_prefix}")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_libdir)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_includedir)
configure_file(cmake/rulebook.pc.in package/rulebook.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/rulebook.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")

if(PROJECT_IS_TOP_LEVEL)
    set(CPACK_GENERATOR TGZ)
    if(EXISTS /etc/debian_version AND NOT CMAKE_CROSSCOMPILING)
        list(APPEND CPACK_GENERATOR DEB)
    endif()
    set(CPACK_PACKAGE_VENDOR "The rulebook project")
    set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
    set(CPACK_PACKAGE_DESCRIPTION
        "A C library without I/O, its headers, and a program that plays and referees its games.")
    set(CPACK_PACKAGE_FILE_NAME
        "rulebook-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}")
    set(CPACK_STRIP_FILES ON)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION libs)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
    set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
    set(CPACK_SOURCE_GENERATOR TGZ)
    set(CPACK_SOURCE_IGNORE_FILES "/\\.git(/|$)" "/build/" "/node_modules/")
    set(CPACK_VERBATIM_VARIABLES ON)
    include(CPack)
endif()
