target_sources(rulebook PRIVATE
    batch.c bits.c describe.c endings.c handle.c harness.c history.c house_rules.c move_text.c
    options.c planes.c play.c position_text.c queries.c remarks.c tags.c tree.c view.c
    wording.c)
add_subdirectory(records)
