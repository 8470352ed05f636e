target_sources(rulebook PRIVATE
    abilities.c actions.c apply.c cards.c checks.c combat.c counters.c decisions.c describe.c
    fields.c filters.c guest.c index.c keys.c log.c masteries.c names.c omens.c pools.c push.c
    queue.c replacements.c resolution.c restore.c save.c schema.c stack.c steps.c table.c triggers.c
    view.c zones.c builtin/builtin.c builtin/fractured_memories.c builtin/phantasmagoria.c
    builtin/servile_possessions.c builtin/shifting_currents.c)
