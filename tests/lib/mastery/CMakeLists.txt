add_library(mastery_support STATIC
    support/card_texts.c support/host.c support/queries.c support/invariants.c
    support/random_host.c support/random_structs.c support/random_values.c support/simulator.c)
target_include_directories(mastery_support PUBLIC .)
target_link_libraries(mastery_support PUBLIC test_support)

# Each folder is named after the layer of lib/mastery that its tests are most about.
foreach(name
        state/cards state/gone_cards
        rules/abilities rules/inquiry rules/stats rules/targets rules/unmet
        actions/attacks actions/combat actions/phases
        effects/fractured_memories effects/interference effects/masteries effects/phantasmagoria
        effects/requests effects/restrictions effects/rulings effects/servile_possessions
        effects/shifting_currents
        engine/deaths engine/interruptions engine/limits engine/losers engine/replacements
        engine/targeting engine/stack engine/timing
        language/reading language/scripts language/slips language/tables language/terms
        storage/format_3 storage/knowledge storage/saves storage/twins storage/views
        api/arguments api/combat api/guest api/guest_games api/options api/plays api/printed
        api/refusals
        properties)
    rulebook_test(${name} mastery_support)
endforeach()

rulebook_test_scripts()
