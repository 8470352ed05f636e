# Defines rulebook::rulebook and, where both kinds of library were built, rulebook::static.
include("${CMAKE_CURRENT_LIST_DIR}/rulebook-targets.cmake")
