/*
 * The contents of a duel's save, all as base-128 numbers:
 *
 *     the revision, and each field of the progress
 *     each player's deck list, as its length and bytes
 *     a count and that many moves: a view's legal ones, or a full duel's half-made ones
 *     the save of the table, to the end
 *
 * A full duel is saved as it was before its half-made play, since that is what the opponent still
 * sees and what taking back returns to. If a corrected rule no longer allows one of those moves,
 * the loaded duel stops short of it.
 */
#include "core/memory.h"
#include "duel/duel.h"
#include "mastery/storage/storage.h"

enum {
    DUEL_FORMAT = 3,
    LONGEST_DECK_TEXT = 1 << 23
};

#define FIELD(name, most)                                                                          \
    { offsetof(struct progress, name), most }
static const struct {
    size_t offset;
    uint32_t most;
} FIELDS[] = {FIELD(stage, STAGE_CLEAN_UP),
              FIELD(attack, UINT32_MAX),
              FIELD(combat_stage, AFTER_DAMAGE),
              FIELD(has_passed_out, 1),
              FIELD(late_starter, 2),
              FIELD(first_turn, UINT32_MAX),
              FIELD(picks, UINT32_MAX),
              FIELD(moves, RBK_DUEL_MAX_MOVES),
              FIELD(half_made, UINT32_MAX),
              FIELD(ending, RBK_DUEL_ENDING_LIMIT)};

static uint32_t *field_at(struct progress *progress, size_t index) {
    return (uint32_t *)(void *)((char *)progress + FIELDS[index].offset);
}

static rbk_status write_duel(const rbk_duel *duel, const rbk_duel *position, writer *out,
                             size_t *needed) {
    struct progress progress = position->progress;
    bool is_view = duel->table->state.is_view;
    const struct moves *moves = is_view ? &duel->legal : &duel->history.moves;
    uint32_t count = is_view ? moves->count : duel->progress.half_made;
    rbki_save_begin(out, RBK_SYSTEM_DUEL, DUEL_FORMAT);
    rbki_write_number(out, duel->revision);
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        rbki_write_number(out, *field_at(&progress, i));
    for (uint32_t player = 1; player <= 2; player++) {
        span text = deck_text(duel, player);
        rbki_write_number(out, span_length(text));
        rbki_write_bytes(out, text.at, span_length(text));
    }
    rbki_write_number(out, count);
    for (uint32_t i = moves->count - count; i < moves->count; i++)
        rbki_write_number(out, moves->items[i].move);
    writer rest = rest_of(out);
    size_t size = 0;
    rbki_write_table(position->table, rest.buffer, rest.capacity, &size);
    out->length += size;
    return rbki_save_finish(out, needed);
}

rbk_status rbk_duel_write_save(const rbk_duel *duel, void *buffer, size_t capacity,
                               size_t *needed) {
    writer out = writer_to(buffer, capacity);
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    if (duel->table->state.is_view || !duel->progress.half_made)
        return write_duel(duel, duel, &out, needed);
    rbk_duel *before;
    TRY(rbki_before_half_made(duel, &before, NULL));
    rbk_status status = write_duel(duel, before, &out, needed);
    rbki_free_duel(before);
    return status;
}

static span read_deck(reader *in) {
    size_t length = (size_t)rbki_read_number(in, LONGEST_DECK_TEXT);
    const char *bytes = rbki_read_bytes(in, length);
    span text = bytes ? (span){bytes, bytes + length} : span_of("");
    in->failed |= rbki_utf8_fault(text) != NULL;
    return text;
}

/* The table must wait for a player, in a way that agrees with the duel's own fields. */
static bool is_sound(const rbk_duel *duel) {
    const rbk_mastery *table = duel->table;
    const struct progress *progress = &duel->progress;
    if (table->state.players != 2 || is_guest(table) || !duel->revision ||
        is_over(duel) != (progress->ending != 0) || (progress->half_made && !table->state.is_view))
        return false;
    if (is_over(duel))
        return !progress->picks;
    if (progress->stage == STAGE_MATERIALIZING)
        return table->stop.kind == RBK_STOP_IDLE && !progress->picks;
    return table->decision.kind && table->decision.player && !table->decision.is_host &&
           (!progress->picks || (is_asking(duel) && progress->picks < table->decision.most));
}

static rbk_status restore_moves(rbk_duel *duel, reader *moves, uint32_t count, rbk_error *error) {
    if (duel->table->state.is_view) {
        TRY(rbki_reserve_moves(duel, &duel->legal, count, error));
        moves->failed |= !count != (is_over(duel) || are_moves_hidden(duel));
        for (; duel->legal.count < count; duel->legal.count++) {
            rbk_duel_move move = (rbk_duel_move)rbki_read_number(moves, UINT32_MAX);
            moves->failed |= rbk_duel_write_move(move, NULL, 0, NULL) == RBK_INVALID_ARGUMENT ||
                             is_answer(kind_of_move(move)) != is_asking(duel);
            rbki_interpret(duel, move, &duel->legal.items[duel->legal.count]);
        }
        return RBK_OK;
    }
    uint64_t revision = duel->revision;
    TRY(rbki_settle(duel, error));
    for (uint32_t i = 0; i < count; i++) {
        const struct legal_move *move =
            rbki_find_legal(duel, (rbk_duel_move)rbki_read_number(moves, UINT32_MAX));
        if (!move)
            break;
        TRY(rbki_record_move(duel, *move, error));
    }
    duel->revision = revision;
    return RBK_OK;
}

static rbk_status read_duel(reader *in, rbk_duel *duel, rbk_error *error) {
    duel->revision = rbki_read_number(in, INT64_MAX);
    for (size_t i = 0; i < COUNT_OF(FIELDS); i++)
        *field_at(&duel->progress, i) = (uint32_t)rbki_read_number(in, FIELDS[i].most);
    span first = read_deck(in), second = read_deck(in);
    uint32_t count = (uint32_t)rbki_read_number(in, RBK_MASTERY_MAX_AMOUNT + 2);
    reader moves = *in;
    for (uint32_t i = 0; i < count && !in->failed; i++)
        rbki_read_number(in, UINT32_MAX);
    size_t size = (size_t)(in->end - in->at);
    const void *table = rbki_read_bytes(in, size);
    TRY(rbki_save_close(in, error));
    TRY(rbki_set_decks(duel, first, second, error));
    TRY(rbki_load_table(duel->table, table, size, error));
    if (is_sound(duel))
        TRY(restore_moves(duel, &moves, count, error));
    else
        moves.failed = true;
    in->failed = moves.failed;
    return rbki_save_close(in, error);
}

rbk_status rbk_duel_read_save(const void *bytes, size_t size, const rbk_allocator *allocator,
                              rbk_duel **duel, rbk_error *error) {
    reader in;
    rbk_allocator ours;
    rbk_mastery *table;
    rbk_duel *made;
    if (!duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_allocator_adopt(&ours, allocator, error));
    TRY(rbki_save_open(bytes, size, RBK_SYSTEM_DUEL, DUEL_FORMAT, &in, error));
    TRY(rbki_new_table(&ours, &table, error));
    TRY(rbki_new_duel(table, &made, error));
    return rbki_hand_out(made, read_duel(&in, made, error), duel);
}
