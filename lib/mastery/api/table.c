/* The calls that make, copy and save a table, and those for its names. */
#include "core/memory.h"
#include "core/writer.h"
#include "mastery/api/calls.h"
#include "mastery/language/carried.h"
#include "mastery/storage/storage.h"

rbk_status rbk_mastery_new(const rbk_mastery_options *options, const rbk_allocator *allocator,
                           rbk_mastery **table, rbk_error *error) {
    rbk_mastery_options chosen = {0};
    rbk_allocator adopted;
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (options)
        TRY(rbki_sized_read(&chosen, sizeof chosen, options, error));
    uint32_t players = chosen.players ? chosen.players : 2;
    if (players < 2 || players > RBK_MASTERY_MAX_PLAYERS)
        return FAIL(error, RBK_INVALID_ARGUMENT, "players", "a table has 2 to %d players",
                    RBK_MASTERY_MAX_PLAYERS);
    if (chosen.first_player > players)
        return FAIL_PLAYER(error, chosen.first_player);
    if (chosen.flags > ALL_TABLE_FLAGS)
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the options have unknown flags");
    TRY(rbki_allocator_adopt(&adopted, allocator, error));
    TRY(rbki_new_table(&adopted, table, error));
    (*table)->state = (rbk_mastery_info){
        .flags = chosen.flags,
        .turn = 1,
        .players = (uint16_t)players,
        .turn_player = (uint16_t)(chosen.first_player ? chosen.first_player : 1),
    };
    return RBK_OK;
}

rbk_status rbk_mastery_clone(const rbk_mastery *table, rbk_mastery **copy, rbk_error *error) {
    if (!table || !copy)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    return rbki_clone_table(table, copy, error);
}

void rbk_mastery_free(rbk_mastery *table) {
    if (table)
        rbki_free_table(table);
}

rbk_status rbk_mastery_get_info(const rbk_mastery *table, rbk_mastery_info *info) {
    return table ? rbki_sized_write(info, &table->state, sizeof *info) : RBK_INVALID_ARGUMENT;
}

rbk_status rbk_mastery_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                            rbk_error *error) {
    if (!table || !view)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (viewer > table->state.players)
        return FAIL_PLAYER(error, viewer);
    if (table->state.is_view && viewer != table->state.viewer)
        return FAIL(error, RBK_SECRET, "view", "a view does not hold anyone else's");
    return table->state.is_view ? rbki_clone_table(table, view, error)
                                : rbki_make_view(table, viewer, view, error);
}

rbk_status rbk_mastery_check_no_viewer(const rbk_mastery *table, rbk_error *error) {
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view)
        return RBK_OK;
    FOR_EACH_CARD_IN(card, table, ALL_ZONES) {
        struct visibility visibility = rbki_visibility(card);
        if (!((visibility.sees_card & visibility.sees_face) >> RBK_MASTERY_SPECTATOR & 1))
            return FAIL(error, RBK_INVALID_ARGUMENT, "no-viewer",
                        "this would give away hidden cards. "
                        "Name the viewer: a player, spectator or referee");
    }
    return RBK_OK;
}

rbk_status rbk_mastery_write_save(const rbk_mastery *table, void *buffer, size_t capacity,
                                  size_t *needed) {
    return table ? rbki_write_table(table, buffer, capacity, needed) : RBK_INVALID_ARGUMENT;
}

rbk_status rbk_mastery_load_save(rbk_mastery *table, const void *bytes, size_t size,
                                 rbk_error *error) {
    return table ? rbki_load_table(table, bytes, size, error)
                 : FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
}

rbk_status rbk_mastery_intern(rbk_mastery *table, const char *text, rbk_name *name,
                              rbk_error *error) {
    if (!table || !text || !name)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (table->state.is_view && !rbki_find_typed_name(table, span_of(text)))
        return rbki_check_live(table, error);
    struct text_mark mark = rbki_mark_text(table);
    rbk_name interned;
    TRY(rbki_intern(table, span_of(text), &interned, error));
    TRY(keep_unless_failed(table, mark, rbki_learn_terms(table, mark.names, NULL, error)));
    *name = interned;
    return RBK_OK;
}

rbk_name rbk_mastery_find_name(const rbk_mastery *table, const char *text) {
    return table && text ? rbki_find_typed_name(table, span_of(text)) : 0;
}

rbk_status rbk_mastery_write_name(const rbk_mastery *table, uint32_t name, char *buffer,
                                  size_t capacity, size_t *needed) {
    if (!table || !is_name(table, name))
        return not_found(table);
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, rbki_name_text(table, name));
    return rbki_finish_text(&out, needed);
}
