/* A deck's rows and faults, and the calls that read them. */
#include "duel/decks/deck.h"

#include "core/memory.h"
#include "core/sized.h"
#include "core/writer.h"

/* Returns the array with room for one more item, or null if there is no memory for that. */
static void *with_room(const rbk_deck *deck, void *items, size_t item_size, uint32_t count,
                       uint32_t *room) {
    if (count < *room)
        return items;
    uint32_t new_room = *room ? 2 * *room : 8;
    void *grown = reallocate(&deck->allocator, items, *room * item_size, new_room * item_size);
    if (grown)
        *room = new_room;
    return grown;
}

rbk_status rbki_add_deck_fault(rbk_deck *deck, const rbk_error *fault, uint32_t line) {
    rbk_error *faults =
        with_room(deck, deck->faults, sizeof *faults, deck->fault_count, &deck->fault_room);
    if (!faults)
        return RBK_OUT_OF_MEMORY;
    deck->faults = faults;
    faults[deck->fault_count] = *fault;
    rbki_error_set_line(&faults[deck->fault_count++], line);
    return RBK_OK;
}

rbk_status rbki_add_deck_row(rbk_deck *deck, rbk_deck_row row, const char *name, uint32_t *total) {
    uint32_t index = 0;
    while (index < deck->row_count && (deck->rows[index].info.definition != row.definition ||
                                       deck->rows[index].info.part != row.part))
        index++;
    if (index == deck->row_count) {
        struct deck_row *rows = with_room(deck, deck->rows, sizeof *rows, index, &deck->row_room);
        if (!rows)
            return RBK_OUT_OF_MEMORY;
        deck->rows = rows;
        rows[deck->row_count++] = (struct deck_row){.info = row};
        memcpy(rows[index].name, name, strlen(name) + 1);
    } else {
        deck->rows[index].info.copies += row.copies;
    }
    deck->cards[row.part] += row.copies;
    *total = deck->rows[index].info.copies;
    return RBK_OK;
}

void rbk_deck_free(rbk_deck *deck) {
    if (!deck)
        return;
    rbk_allocator allocator = deck->allocator;
    release(&allocator, deck->rows, deck->row_room * sizeof *deck->rows);
    release(&allocator, deck->faults, deck->fault_room * sizeof *deck->faults);
    release(&allocator, deck->title, deck->title_length);
    release(&allocator, deck, sizeof *deck);
}

rbk_status rbk_deck_check(const rbk_deck *deck, rbk_error *error) {
    if (!deck)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!deck->fault_count)
        return RBK_OK;
    if (rbki_sized_is_valid(error))
        rbki_sized_write(error, deck->faults, sizeof *deck->faults);
    return deck->faults->status;
}

uint32_t rbk_deck_count_faults(const rbk_deck *deck) {
    return deck ? deck->fault_count : 0;
}

rbk_status rbk_deck_get_fault(const rbk_deck *deck, uint32_t index, rbk_error *fault) {
    if (!deck || index >= deck->fault_count)
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(fault, &deck->faults[index], sizeof *deck->faults);
}

rbk_status rbk_deck_write_title(const rbk_deck *deck, char *buffer, size_t capacity,
                                size_t *needed) {
    if (!deck)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    if (deck->title)
        rbki_write_bytes(&out, deck->title, deck->title_length);
    return rbki_finish_text(&out, needed);
}

uint32_t rbk_deck_count_cards(const rbk_deck *deck, uint32_t part) {
    return deck && part <= RBK_DECK_SIDEBOARD ? deck->cards[part] : 0;
}

uint32_t rbk_deck_count_rows(const rbk_deck *deck) {
    return deck ? deck->row_count : 0;
}

rbk_status rbk_deck_get_row(const rbk_deck *deck, uint32_t index, rbk_deck_row *row) {
    if (!deck || index >= deck->row_count)
        return RBK_INVALID_ARGUMENT;
    return rbki_sized_write(row, &deck->rows[index].info, sizeof(rbk_deck_row));
}

rbk_status rbk_deck_write_name(const rbk_deck *deck, uint32_t index, char *buffer, size_t capacity,
                               size_t *needed) {
    if (!deck || index >= deck->row_count)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, deck->rows[index].name);
    return rbki_finish_text(&out, needed);
}
