# setup.py builds the library through this project, which leaves out all but the static archive.
cmake_minimum_required(VERSION 3.21)
project(rulebook_python LANGUAGES C)

set(CMAKE_ARCHIVE_OUTPUT_DIRECTORY_RELEASE "${PROJECT_BINARY_DIR}/archive")
add_subdirectory("${RULEBOOK_SOURCE}" library)
