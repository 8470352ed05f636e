/* The stable keys of a duel, and the word for each move. */
#include "duel/duel.h"

static const char *const KINDS[] = {[RBK_DUEL_KIND_PASS] = "pass",
                                    [RBK_DUEL_KIND_ACTIVATE] = "activate",
                                    [RBK_DUEL_KIND_MATERIALIZE] = "materialize",
                                    [RBK_DUEL_KIND_RECLAIM] = "reclaim",
                                    [RBK_DUEL_KIND_USE] = "use",
                                    [RBK_DUEL_KIND_ATTACK] = "attack",
                                    [RBK_DUEL_KIND_TARGET] = "target",
                                    [RBK_DUEL_KIND_PAY] = "pay",
                                    [RBK_DUEL_KIND_CHOOSE] = "choose",
                                    [RBK_DUEL_KIND_ENTRY] = "entry",
                                    [RBK_DUEL_KIND_NUMBER] = "number",
                                    [RBK_DUEL_KIND_OPTION] = "option",
                                    [RBK_DUEL_KIND_YES] = "yes",
                                    [RBK_DUEL_KIND_NO] = "no",
                                    [RBK_DUEL_KIND_DONE] = "done"};

const char *rbk_duel_kind_key(int32_t kind) {
    return NAME_AT(KINDS, kind);
}

const char *rbk_duel_result_key(int32_t result) {
    static const char *const KEYS[] = {"ongoing", "player-1", "player-2", "draw"};
    return NAME_AT(KEYS, result);
}

const char *rbk_duel_ending_key(int32_t ending) {
    static const char *const KEYS[] = {"none",   "champion",    "empty-deck",
                                       "effect", "resignation", "limit"};
    return NAME_AT(KEYS, ending);
}

static bool has_subject(uint32_t kind) {
    return kind > RBK_DUEL_KIND_PASS && kind < RBK_DUEL_KIND_YES;
}

rbk_status rbk_duel_write_move(rbk_duel_move move, char *buffer, size_t capacity, size_t *needed) {
    unsigned kind = kind_of_move(move), subject = subject_of(move);
    if (!kind || kind >= COUNT_OF(KINDS) || (subject && !has_subject(kind)))
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, KINDS[kind]);
    if (kind == RBK_DUEL_KIND_USE)
        rbki_write_format(&out, "-%u.%u", subject >> RANK_BITS, subject & LAST_RANK);
    else if (has_subject(kind))
        rbki_write_format(&out, "-%u", subject);
    return rbki_finish_text(&out, needed);
}

static bool take_number(span *text, char mark, uint32_t most, uint32_t *number) {
    if (!span_take(text, mark) || span_is_empty(*text) || !is_digit(*text->at))
        return false;
    *number = rbki_take_digits(text, most + 1);
    return *number <= most;
}

static bool take_subject(span *text, uint32_t kind, uint32_t *subject) {
    uint32_t rank;
    if (kind != RBK_DUEL_KIND_USE)
        return !has_subject(kind) || take_number(text, '-', LAST_SUBJECT, subject);
    if (!take_number(text, '-', LAST_ALIAS, subject) || !take_number(text, '.', LAST_RANK, &rank))
        return false;
    *subject = *subject << RANK_BITS | rank;
    return true;
}

rbk_status rbk_duel_read_move(const char *text, rbk_duel_move *move, rbk_error *error) {
    if (!text || !move)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    span rest = rbki_trim(span_of(text)), word = rbki_take_until(&rest, "-");
    uint32_t kind = RBK_DUEL_KIND_DONE, subject = 0;
    while (kind && !span_matches(word, KINDS[kind]))
        kind--;
    if (!kind || !take_subject(&rest, kind, &subject) || !span_is_empty(rest))
        return FAIL_AT(error, text, kind ? rest.at : word.at, RBK_UNREADABLE, "not-a-move",
                       "a move is a word such as pass, attack-41 or use-41.1");
    *move = move_of(kind, subject);
    return RBK_OK;
}
