# The page, which makes a finished site together with the package from examples/javascript.
foreach(file index.html icon.svg pieces.svg)
    configure_file(${file} "${site}/${file}" COPYONLY)
endforeach()
copy_to_site(page page *)
copy_to_site(style style *)
copy_to_site(../cards cards *)

# A static host lists no folder, so the workbench is given the names of the card files.
set(cards "${PROJECT_SOURCE_DIR}/examples/cards")
file(GLOB card_files RELATIVE "${cards}" CONFIGURE_DEPENDS "${cards}/*.cards")
list(JOIN card_files "\n" card_index)
file(CONFIGURE OUTPUT "${site}/cards/index.txt" CONTENT "@card_index@\n" @ONLY)
