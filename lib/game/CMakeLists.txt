target_sources(rulebook PRIVATE
    batch.c bits.c describe.c endings.c handle.c harness.c history.c house_rules.c move_text.c options.c
    pgn.c play.c position_text.c queries.c record_reader.c record_writer.c save.c tags.c view.c)
