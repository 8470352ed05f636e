# What printed cards need, met through the public interface with stand-ins for them.
foreach(name currents sheen haunt omens interference rulings restrictions timing combat guest)
    rulebook_test(${name} mastery_support)
endforeach()
