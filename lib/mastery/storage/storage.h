/* Saves and views. */
#ifndef RBKI_MASTERY_STORAGE_H
#define RBKI_MASTERY_STORAGE_H

#include "core/save.h"
#include "mastery/state/table.h"

/* Steps through each zone of each player. The number RBK_ZONE_ANY is no zone's. */
#define FOR_EACH_ZONE(player, zone, table)                                                         \
    for (uint32_t player = 1; (player) <= (table)->state.players; (player)++)                      \
        for (uint32_t zone = RBK_ZONE_DECK; (zone) <= LAST_ZONE;                                   \
             (zone) += (zone) + 1 == RBK_ZONE_ANY ? 2 : 1)

rbk_status rbki_write_table(const rbk_mastery *table, void *buffer, size_t capacity,
                            size_t *needed);
rbk_status rbki_load_table(rbk_mastery *table, const void *bytes, size_t size, rbk_error *error);

/*
 * Ends a load, once each field has been read and found in range. It builds what is derived, apart
 * from the zones' lists, and fails the reader if anything that the engine takes for granted is
 * false.
 */
rbk_status rbki_restore(rbk_mastery *table, reader *in, rbk_error *error);

/*
 * These fill in what a save of an older format lacks. The first comes before the zones have been
 * read, and needs the room that rbki_restore reserves. The second comes after them.
 */
void rbki_migrate_work(rbk_mastery *table, unsigned format);
void rbki_migrate_zones_and_turn(rbk_mastery *table, unsigned format);

/* `table` must not be a view itself. */
rbk_status rbki_make_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                          rbk_error *error);

/*
 * Deals afresh the cards that a player has not seen, in agreement with all that they remember, and
 * reseeds chance. It empties the log. Another player's decision must be asked again afterwards.
 */
rbk_status rbki_redeal(rbk_mastery *table, uint32_t viewer, uint64_t seed, rbk_error *error);

#endif
