# What a table does with RBK_MASTERY_CARD_RULES and the other options.
foreach(name abilities attacks options refusals stats targets)
    rulebook_test(${name} mastery_support)
endforeach()
