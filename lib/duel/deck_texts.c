/* The players' deck lists, which a duel keeps as text. */
#include "core/memory.h"
#include "duel/duel.h"
#include "mastery/state/faces.h"

rbk_status rbki_reserve_decks(rbk_duel *duel, size_t total, rbk_error *error) {
    struct deck_texts *decks = &duel->decks;
    if (total < decks->capacity)
        return RBK_OK;
    char *bytes = reallocate(allocator_of(duel), decks->bytes, decks->capacity, total + 1);
    if (!bytes)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    decks->bytes = bytes;
    decks->capacity = (uint32_t)total + 1;
    return RBK_OK;
}

rbk_status rbki_set_decks(rbk_duel *duel, span first, span second, rbk_error *error) {
    struct deck_texts *decks = &duel->decks;
    TRY(rbki_reserve_decks(duel, span_length(first) + span_length(second), error));
    decks->ends[0] = (uint32_t)span_length(first);
    decks->ends[1] = decks->ends[0] + (uint32_t)span_length(second);
    memcpy(decks->bytes, first.at, span_length(first));
    memcpy(decks->bytes + decks->ends[0], second.at, span_length(second));
    return RBK_OK;
}

/* The name under which a card stands in one part of a player's list, or 0 if it does not. */
static rbk_name listed_name(const rbk_mastery *table, const struct card *card, uint32_t player,
                            bool is_material) {
    bool is_listed = card->info.zone && card->info.owner == player &&
                     !(card->info.flags & RBK_CARD_TOKEN) &&
                     rbki_is_material_card(table, card) == is_material;
    return !is_listed ? 0 : card->printed_name ? card->printed_name : front_of(table, card)->name;
}

/* The names are sorted, since the order in which a deck was laid out is a secret. */
static void write_part(rbk_mastery *table, uint32_t player, bool is_material, writer *out) {
    uint32_t rows = 0;
    FOR_EACH_ITEM(struct card, card, table, CARDS) {
        rbk_name name = listed_name(table, card, player, is_material);
        if (!name)
            continue;
        uint32_t row = rows;
        while (row && sorted_at(table, row - 1)->value != name)
            row--;
        if (row) {
            sorted_at(table, row - 1)->extra++;
            continue;
        }
        const char *text = rbki_name_text(table, name);
        for (row = rows++;
             row && strcmp(rbki_name_text(table, sorted_at(table, row - 1)->value), text) > 0;
             row--)
            *sorted_at(table, row) = *sorted_at(table, row - 1);
        *sorted_at(table, row) = (struct sorted){.value = name, .extra = 1};
    }
    rbki_write_text(out, is_material ? "Material Deck\n" : "\nMain Deck\n");
    for (uint32_t row = 0; row < rows; row++)
        rbki_write_format(out, "%u %s\n", (unsigned)sorted_at(table, row)->extra,
                          rbki_name_text(table, sorted_at(table, row)->value));
}

rbk_status rbki_note_decks(rbk_duel *duel, rbk_error *error) {
    enum {
        ROOM_FOR_HEADINGS = 64,
        ROOM_FOR_COUNT = 8
    };
    rbk_mastery *table = duel->table;
    size_t room = ROOM_FOR_HEADINGS;
    FOR_EACH_ITEM(struct card, card, table, CARDS)
        room += ROOM_FOR_COUNT + strlen(rbki_name_text(table, front_of(table, card)->name)) +
                strlen(rbki_name_text(table, card->printed_name));
    TRY(rbki_reserve(table, SCRATCH, COUNT(table, CARDS), error));
    TRY(rbki_reserve_decks(duel, room, error));
    writer out = writer_to(duel->decks.bytes, room);
    for (uint32_t player = 1; player <= 2; player++) {
        write_part(table, player, true, &out);
        write_part(table, player, false, &out);
        duel->decks.ends[player - 1] = (uint32_t)out.length;
    }
    return RBK_OK;
}

rbk_status rbk_duel_write_deck(const rbk_duel *duel, uint32_t player, char *buffer, size_t capacity,
                               size_t *needed) {
    if (!duel || !is_player(duel->table, player))
        return RBK_INVALID_ARGUMENT;
    if (duel->table->state.is_view && duel->table->state.viewer != player)
        return RBK_SECRET;
    writer out = writer_to(buffer, capacity);
    span text = deck_text(duel, player);
    rbki_write_bytes(&out, text.at, span_length(text));
    return rbki_finish_text(&out, needed);
}
