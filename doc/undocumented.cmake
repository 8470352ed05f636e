# Fails on what Doxygen lets pass: a constant without a comment, and a header that it skips for
# want of @file. It runs at the top of the tree.
file(GLOB_RECURSE headers include/*.h)
foreach(header IN LISTS headers)
    file(READ "${header}" text)
    if(NOT text MATCHES "@file")
        message(SEND_ERROR "${header} has no @file")
    endif()
    string(REGEX REPLACE "RBK_[A-Z0-9_]+ =[^\n]*/\\*\\*<([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
    string(REGEX REPLACE "\\*/\n +RBK_[A-Z0-9_]+ =" "" text "${text}")
    if(text MATCHES "(RBK_[A-Z0-9_]+) =")
        message(SEND_ERROR "${header}: ${CMAKE_MATCH_1} is not documented")
    endif()
endforeach()
