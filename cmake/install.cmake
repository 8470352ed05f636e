# Every installed file finds the others by a relative path, so the tree can be moved.
include(CMakePackageConfigHelpers)

set(libraries rulebook)
if(TARGET rulebook_static)
    list(APPEND libraries rulebook_static)
endif()
install(TARGETS ${libraries} EXPORT rulebook
    RUNTIME COMPONENT library
    LIBRARY COMPONENT library NAMELINK_COMPONENT development
    ARCHIVE COMPONENT development)
install(DIRECTORY include/rulebook TYPE INCLUDE COMPONENT development)
install(FILES "${shipped_cards}" DESTINATION "${CMAKE_INSTALL_DATADIR}/rulebook" COMPONENT cards)
install(DIRECTORY examples/decks DESTINATION "${CMAKE_INSTALL_DATADIR}/rulebook" COMPONENT cards)

if(TARGET rulebook_cli)
    cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
        BASE_DIRECTORY "${CMAKE_INSTALL_FULL_BINDIR}" OUTPUT_VARIABLE bin_to_lib)
    set_target_properties(rulebook_cli rulebook_uci PROPERTIES
        INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${bin_to_lib}")
    install(TARGETS rulebook_cli rulebook_uci COMPONENT program)
    install(PROGRAMS examples/cli/uci/rulebook-xboard TYPE BIN COMPONENT program)
endif()

set(package_dir "${CMAKE_INSTALL_LIBDIR}/cmake/rulebook")
install(EXPORT rulebook NAMESPACE rulebook:: FILE rulebook-targets.cmake
    DESTINATION "${package_dir}" COMPONENT development)
write_basic_package_version_file(package/rulebook-config-version.cmake
    COMPATIBILITY SameMajorVersion)
install(FILES cmake/rulebook-config.cmake
    "${PROJECT_BINARY_DIR}/package/rulebook-config-version.cmake"
    DESTINATION "${package_dir}" COMPONENT development)

cmake_path(RELATIVE_PATH CMAKE_INSTALL_PREFIX
    BASE_DIRECTORY "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig" OUTPUT_VARIABLE pc_prefix)
string(REGEX REPLACE "/$" "" pc_prefix "${pc_prefix}")
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_LIBDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_libdir)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_INCLUDEDIR
    BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_includedir)
cmake_path(RELATIVE_PATH CMAKE_INSTALL_FULL_DATADIR
    BASE_DIRECTORY "${CMAKE_INSTALL_PREFIX}" OUTPUT_VARIABLE pc_datadir)
configure_file(cmake/rulebook.pc.in package/rulebook.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/package/rulebook.pc"
    DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig" COMPONENT development)

if(PROJECT_IS_TOP_LEVEL)
    include(cmake/cpack.cmake)
endif()
