/* Making a move, and telling whether the opponent gets to know of it yet. */
#include "duel/duel.h"
#include "mastery/effects/effects.h"
#include "mastery/state/decisions.h"

static rbk_status give_answer(rbk_duel *duel, uint32_t count, rbk_error *error) {
    rbk_mastery *table = duel->table;
    TRY(rbki_reserve(table, ANSWER, count, error));
    rbki_give_answer(table, ITEMS(uint32_t, table, OPTIONS), count);
    duel->progress.picks = 0;
    return RBK_OK;
}

/* Chosen options gather at the front of the table's list, so saves and views carry them along. */
static rbk_status pick(rbk_duel *duel, uint32_t option, rbk_error *error) {
    rbk_mastery *table = duel->table;
    uint32_t *options = ITEMS(uint32_t, table, OPTIONS), place = duel->progress.picks;
    while (options[place] != option)
        place++;
    for (; place > duel->progress.picks; place--)
        options[place] = options[place - 1];
    options[duel->progress.picks++] = option;
    /* The last place in an order is no choice. */
    uint32_t most = table->decision.most;
    bool is_complete = duel->progress.picks + is_ordering(table->decision.kind) >= most;
    return is_complete ? give_answer(duel, most, error) : RBK_OK;
}

static rbk_status pass(rbk_duel *duel, rbk_error *error) {
    rbk_mastery *table = duel->table;
    if (!table->decision.kind)
        return RBK_OK;
    TRY(rbki_reserve(table, LOG, 0, error));
    duel->progress.has_passed_out = !table->stacked;
    rbki_pass(table);
    return RBK_OK;
}

static rbk_status begin_play(rbk_duel *duel, struct legal_move move, rbk_error *error) {
    struct play play = {
        .card = move.card, .ability = move.detail, .player = (uint8_t)player_to_move(duel)};
    TRY(rbki_begin_change(duel->table, error));
    TRY(rbki_begin_legal_play(duel->table, play, error));
    return rbki_end_response(duel->table);
}

static rbk_status carry_out(rbk_duel *duel, struct legal_move move, rbk_error *error) {
    rbk_event action = {.kind = RBK_EVENT_DECLARE_ATTACK, .card = move.card};
    if (duel->progress.stage == STAGE_MATERIALIZING)
        duel->progress.stage = STAGE_NEXT_PHASE;
    duel->progress.has_passed_out = false;
    switch (kind_of_move(move.move)) {
    case RBK_DUEL_KIND_PASS: return pass(duel, error);
    case RBK_DUEL_KIND_ACTIVATE:
    case RBK_DUEL_KIND_MATERIALIZE:
    case RBK_DUEL_KIND_USE: return begin_play(duel, move, error);
    case RBK_DUEL_KIND_RECLAIM:
        action.kind = RBK_EVENT_MOVE;
        action.to = RBK_ZONE_HAND;
        return rbki_duel_act(duel, action, error);
    case RBK_DUEL_KIND_ATTACK: return rbki_duel_act(duel, action, error);
    case RBK_DUEL_KIND_DONE: return give_answer(duel, duel->progress.picks, error);
    default: return pick(duel, move.detail, error);
    }
}

/* How things stood before a move, as far as that decides whether it stays private. */
struct moment {
    struct chance chance;
    uint32_t last_event;
    uint16_t player, decision;
};

static bool shows_hidden_card(const struct logged *event, uint32_t player) {
    const rbk_event *info = &event->info;
    if (info->kind == RBK_EVENT_REVEAL || info->kind == RBK_EVENT_LOOK ||
        info->kind == RBK_EVENT_GLIMPSE || info->kind == RBK_EVENT_TURN_OVER)
        return true;
    return info->kind == RBK_EVENT_MOVE && info->from != RBK_ZONE_OUTSIDE &&
           (info->from == RBK_ZONE_DECK || !(event->saw_former_alias >> player & 1));
}

/* Whether the player has learned something that taking back would let them keep. */
static bool has_learned(const rbk_mastery *table, const struct moment *before) {
    uint32_t events = table->last_event - before->last_event;
    if (table->chance.low != before->chance.low || table->chance.high != before->chance.high ||
        events > COUNT(table, LOG))
        return true;
    for (uint32_t i = COUNT(table, LOG) - events; i < COUNT(table, LOG); i++)
        if (shows_hidden_card(&ITEMS(struct logged, table, LOG)[i], before->player))
            return true;
    if (is_about_cards(table->decision.kind))
        FOR_EACH_ITEM(uint32_t, option, table, OPTIONS)
            if (!(rbki_visibility(find_card(table, *option)).sees_face >> before->player & 1))
                return true;
    return false;
}

static bool is_declaring_attack(const rbk_mastery *table) {
    uint32_t kind = table->decision.kind;
    return kind == RBK_DECISION_WEAPON || kind == RBK_DECISION_ATTACK_TARGET ||
           (kind == RBK_DECISION_PAYMENT && !table->attack.id && !is_resolving(table));
}

static bool stays_private(const rbk_duel *duel, const struct moment *before) {
    const rbk_mastery *table = duel->table;
    if (!is_asking(duel) || player_to_move(duel) != before->player)
        return false;
    /* That a glimpsed card could have been called is a secret, and so is declining to. */
    if (before->decision == RBK_DECISION_CALLING && table->last_event == before->last_event &&
        !COUNT(table, PLAYS))
        return true;
    return (COUNT(table, PLAYS) || is_declaring_attack(table)) && !has_learned(table, before);
}

rbk_status rbki_settle(rbk_duel *duel, rbk_error *error) {
    rbk_mastery *table = duel->table;
    /* How many questions a play took may depend on hidden cards, so their ids must not tell. */
    if (table->decision.kind && !duel->progress.half_made)
        table->decision.id = table->last_decision = duel->progress.moves + 1;
    bool is_endless = !is_over(duel) && duel->progress.moves >= RBK_DUEL_MAX_MOVES;
    rbk_status status = is_endless ? RBK_LIMIT : rbki_list_legal(duel, error);
    if (status != RBK_LIMIT)
        return status;
    duel->legal.count = duel->progress.half_made = duel->progress.picks = 0;
    return rbki_draw_at_limit(duel, error);
}

rbk_status rbki_make_move(rbk_duel *duel, struct legal_move move, rbk_error *error) {
    const rbk_mastery *table = duel->table;
    struct progress *progress = &duel->progress;
    struct moment before = {table->chance, table->last_event, player_to_move(duel),
                            table->decision.kind};
    uint32_t kind = kind_of_move(move.move);
    if (kind == KIND_RESIGN) {
        duel->legal.count = progress->picks = progress->half_made = 0;
        return rbki_resign(duel, subject_of(move.move), error);
    }
    TRY(carry_out(duel, move, error));
    if (!progress->picks)
        TRY(rbki_run_duel(duel, error));
    bool is_private =
        progress->picks || (kind != RBK_DUEL_KIND_PASS && stays_private(duel, &before));
    progress->half_made = is_private ? progress->half_made + 1 : 0;
    progress->moves += !is_private;
    return rbki_settle(duel, error);
}
