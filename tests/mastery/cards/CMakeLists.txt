# What printed cards need, met through the public interface with stand-ins for them.
add_library(stand_ins STATIC stand_in.c queries.c)
target_link_libraries(stand_ins PUBLIC test_support)
foreach(name currents sheen haunt omens interference rulings restrictions timing combat guest)
    rulebook_test(${name} stand_ins)
endforeach()
