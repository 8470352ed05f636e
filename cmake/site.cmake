# The folder in which the JavaScript package and the page are put together.
set(site "${PROJECT_BINARY_DIR}/site")

# copy_to_site(FROM TO PATTERN...) copies the files below FROM that match, to the site's folder TO.
# A file that has not changed is left alone, so a build does not disturb a site that is being read.
function(copy_to_site from to)
    cmake_path(ABSOLUTE_PATH from NORMALIZE)
    list(TRANSFORM ARGN PREPEND "${from}/" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files RELATIVE "${from}" CONFIGURE_DEPENDS ${patterns})
    foreach(file IN LISTS files)
        configure_file("${from}/${file}" "${site}/${to}/${file}" COPYONLY)
    endforeach()
endfunction()
