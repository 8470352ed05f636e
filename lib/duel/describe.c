/* English for a duel: its moves, its question and its result. */
#include "mastery/language/describe.h"
#include "duel/duel.h"
#include "mastery/language/consents.h"
#include "mastery/rules/phases.h"
#include "mastery/state/decisions.h"
#include "mastery/storage/viewing.h"

static void write_player(const rbk_mastery *table, uint32_t player, writer *out) {
    rbk_name name = player_of(table, player)->info.name;
    if (name)
        rbki_write_text(out, rbki_name_text(table, name));
    else
        rbki_write_format(out, "Player %u", (unsigned)player);
}

static bool is_face_known(const rbk_duel *duel, const struct card *card) {
    return card->info.name &&
           (duel->table->state.is_view || shows_face_to(card, player_to_move(duel)));
}

static void write_card(const rbk_duel *duel, const struct card *card, writer *out) {
    bool is_known = card && is_face_known(duel, card);
    rbki_write_format(out, "%s #%u",
                      is_known ? rbki_name_text(duel->table, card->info.name) : "a face-down card",
                      card ? (unsigned)card->info.alias : 0);
}

static const char *zone_words(uint32_t zone) {
    switch (zone) {
    case RBK_ZONE_MATERIAL: return "material deck";
    case RBK_ZONE_LOADED: return "loaded cards";
    default: return key_of(rbki_zone_keys, (int32_t)zone);
    }
}

/* Says whose a card is and where, unless it lies in the player's own `usual` zone. */
static void write_placed_card(const rbk_duel *duel, uint32_t id, uint32_t usual, writer *out) {
    const struct card *card = find_card(duel->table, id);
    bool is_own = card && card->info.controller == player_to_move(duel);
    if (!card || (is_own && card->info.zone == usual)) {
        write_card(duel, card, out);
    } else if (card->info.zone == RBK_ZONE_FIELD) {
        rbki_write_text(out, !is_face_known(duel, card) ? "" : is_own ? "your " : "their ");
        write_card(duel, card, out);
    } else {
        write_card(duel, card, out);
        rbki_write_format(out, " from %s %s",
                          card->info.zone == RBK_ZONE_STACK ? "the"
                          : is_own                          ? "your"
                                                            : "their",
                          zone_words(card->info.zone));
    }
}

static void write_use(const rbk_duel *duel, struct legal_move move, writer *out) {
    const rbk_mastery *table = duel->table;
    const struct ability *ability = find_ability(table, move.detail);
    uint32_t label = ability ? ability->info.label : 0, rank = move.move & LAST_RANK;
    rbki_write_format(out, "Use %s", label ? rbki_name_text(table, label) : "the ability");
    if (move.card) {
        rbki_write_text(out, " of ");
        write_placed_card(duel, move.card, RBK_ZONE_FIELD, out);
    } else if (ability && ability->info.mastery) {
        rbki_write_format(out, " of %s", rbki_name_text(table, ability->info.mastery));
    }
    if (rank > 1)
        rbki_write_format(out, " (ability %u)", (unsigned)rank);
}

/* The words before and after an option, and the whole line for choosing no more. */
static const struct {
    const char *before, *after, *none, *no_more;
} ANSWERS[RBK_DECISION_CARD_NAME + 1] = {
    [RBK_DECISION_DIRECTION] = {.before = "Turn to "},
    [RBK_DECISION_ORDER_TRIGGERS] = {.before = "Stack ", .after = " next"},
    [RBK_DECISION_ORDER_CARDS] = {.before = "Put ", .after = " above the rest"},
    [RBK_DECISION_REPLACEMENT] = {.before = "Apply ", .after = " first"},
    [RBK_DECISION_TARGETS] = {.before = "Target ",
                              .none = "Take no target",
                              .no_more = "Take no more targets"},
    [RBK_DECISION_ENTRY_TARGETS] = {.before = "Target ",
                                    .none = "Take no target",
                                    .no_more = "Take no more targets"},
    [RBK_DECISION_ORDER_RETALIATORS] = {.before = "Take the damage of ", .after = " next"},
    [RBK_DECISION_PAYMENT] = {.before = "Pay with ",
                              .none = "Pay with none of these",
                              .no_more = "Pay with no more of these"},
    [RBK_DECISION_WAY] = {.before = "Play it by: "},
    [RBK_DECISION_GLIMPSE] = {.before = "Put ",
                              .after = " on the bottom",
                              .none = "Keep them all on top",
                              .no_more = "Keep the rest on top"},
    [RBK_DECISION_WEAPON] = {.before = "Wield ", .none = "Wield no weapon"},
    [RBK_DECISION_ATTACK_TARGET] = {.before = "Attack ", .none = "Attack nothing more"},
    [RBK_DECISION_RETALIATORS] = {.before = "Retaliate with ",
                                  .none = "Do not retaliate",
                                  .no_more = "Retaliate with no more"},
    [RBK_DECISION_CALLING] = {.before = "Call ", .none = "Call no card"},
};

static const char *or_else(const char *text, const char *otherwise) {
    return text ? text : otherwise;
}

static uint32_t usual_zone(uint32_t decision) {
    switch (decision) {
    case RBK_DECISION_PAYMENT: return RBK_ZONE_HAND;
    case RBK_DECISION_GLIMPSE:
    case RBK_DECISION_CALLING:
    case RBK_DECISION_ORDER_CARDS: return RBK_ZONE_DECK;
    case RBK_DECISION_WEAPON:
    case RBK_DECISION_RETALIATORS: return RBK_ZONE_FIELD;
    default: return 0;
    }
}

static void write_answer(const rbk_duel *duel, struct legal_move move, writer *out) {
    uint32_t decision = duel->table->decision.kind, kind = kind_of_move(move.move);
    rbki_write_text(out, or_else(ANSWERS[decision].before, "Choose "));
    if (is_about_cards(decision)) {
        write_placed_card(duel, move.card, usual_zone(decision), out);
    } else {
        rbki_describe_option(duel->table, move.detail, out);
        if (kind == RBK_DUEL_KIND_ENTRY)
            rbki_write_format(out, " (entry %u)", (unsigned)move.detail);
        else if (kind == RBK_DUEL_KIND_OPTION && !is_about_names(decision))
            rbki_write_format(out, " (option %u)", (unsigned)subject_of(move.move));
    }
    rbki_write_text(out, or_else(ANSWERS[decision].after, ""));
}

static void write_move(const rbk_duel *duel, struct legal_move move, writer *out) {
    uint32_t decision = duel->table->decision.kind;
    switch (kind_of_move(move.move)) {
    case RBK_DUEL_KIND_PASS: rbki_write_text(out, decision ? "Pass" : "Materialize nothing"); break;
    case RBK_DUEL_KIND_ACTIVATE:
        rbki_write_text(out, "Activate ");
        write_placed_card(duel, move.card, RBK_ZONE_HAND, out);
        break;
    case RBK_DUEL_KIND_MATERIALIZE:
        rbki_write_text(out, "Materialize ");
        write_placed_card(duel, move.card, RBK_ZONE_MATERIAL, out);
        break;
    case RBK_DUEL_KIND_RECLAIM:
        rbki_write_text(out, "Take ");
        write_placed_card(duel, move.card, RBK_ZONE_MATERIAL, out);
        rbki_write_text(out, " back to your hand");
        break;
    case RBK_DUEL_KIND_USE: write_use(duel, move, out); break;
    case RBK_DUEL_KIND_ATTACK:
        rbki_write_text(out, "Attack with ");
        write_placed_card(duel, move.card, RBK_ZONE_FIELD, out);
        break;
    case RBK_DUEL_KIND_YES: rbki_describe_consent(duel->table, true, out); break;
    case RBK_DUEL_KIND_NO:
        if (decision == RBK_DECISION_DIRECTION)
            rbki_write_text(out, "Keep the direction");
        else
            rbki_describe_consent(duel->table, false, out);
        break;
    case RBK_DUEL_KIND_DONE:
        rbki_write_text(out, duel->progress.picks
                                 ? or_else(ANSWERS[decision].no_more, "Choose no more")
                                 : or_else(ANSWERS[decision].none, "Choose none"));
        break;
    default: write_answer(duel, move, out); break;
    }
}

rbk_status rbk_duel_describe_move(const rbk_duel *duel, rbk_duel_move move, char *buffer,
                                  size_t capacity, size_t *needed) {
    struct legal_move found;
    TRY(rbki_check_move(duel, move, &found, NULL));
    writer out = writer_to(buffer, capacity);
    write_move(duel, found, &out);
    return rbki_finish_text(&out, needed);
}

static void write_result(const rbk_duel *duel, writer *out) {
    static const char *const LOSSES[] = {[RBK_DUEL_ENDING_CHAMPION] = "'s champion has fallen",
                                         [RBK_DUEL_ENDING_EMPTY_DECK] = " has no card to draw",
                                         [RBK_DUEL_ENDING_RESIGNATION] = " resigns"};
    uint32_t winner = duel->table->state.winner, ending = duel->progress.ending;
    if (!winner) {
        rbki_write_text(out, !is_over(duel)                    ? "The duel goes on"
                             : ending == RBK_DUEL_ENDING_LIMIT ? "Draw: a limit was reached"
                             : ending == RBK_DUEL_ENDING_EFFECT
                                 ? "Draw by an effect"
                                 : "Draw: both players lose at once");
        return;
    }
    write_player(duel->table, winner, out);
    if (ending >= COUNT_OF(LOSSES) || !LOSSES[ending]) {
        rbki_write_text(out, " wins by an effect");
        return;
    }
    rbki_write_text(out, " wins: ");
    write_player(duel->table, 3 - winner, out);
    rbki_write_text(out, LOSSES[ending]);
}

rbk_status rbk_duel_describe_result(const rbk_duel *duel, char *buffer, size_t capacity,
                                    size_t *needed) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    write_result(duel, &out);
    return rbki_finish_text(&out, needed);
}

static void write_window(const rbk_duel *duel, writer *out) {
    const rbk_mastery *table = duel->table;
    rbki_write_text(out, " has Opportunity ");
    if (table->attack.id) {
        bool is_damage_next =
            duel->progress.attack == table->attack.id && duel->progress.combat_stage;
        rbki_write_text(out, is_damage_next ? "before combat damage." : "before retaliation.");
        return;
    }
    rbki_write_text(out, "in ");
    if (player_to_move(duel) == table->state.turn_player) {
        rbki_write_text(out, "their");
    } else {
        write_player(table, table->state.turn_player, out);
        rbki_write_text(out, "'s");
    }
    rbki_write_format(out, " %s phase.", key_of(rbki_phase_keys, current_phase(table)));
}

static void write_question(const rbk_duel *duel, writer *out) {
    const rbk_decision *decision = &duel->table->decision;
    if (decision->kind == RBK_DECISION_NUMBERS && !decision->entry && !decision->label) {
        write_player(duel->table, decision->player, out);
        rbki_write_text(out, " chooses a number for the cost.");
        return;
    }
    if (is_asking(duel) || decision->entry) {
        rbki_describe_decision(duel->table, out);
        if (decision->most < 2 || is_ordering(decision->kind))
            return;
        rbki_write_format(out, " (%u chosen of ", (unsigned)duel->progress.picks);
        if (!decision->least)
            rbki_write_text(out, "up to ");
        else if (decision->least < decision->most)
            rbki_write_format(out, "%u to ", (unsigned)decision->least);
        rbki_write_format(out, "%u)", (unsigned)decision->most);
        return;
    }
    write_player(duel->table, player_to_move(duel), out);
    if (decision->kind)
        write_window(duel, out);
    else
        rbki_write_text(out, " may materialize a card.");
}

rbk_status rbk_duel_describe_question(const rbk_duel *duel, char *buffer, size_t capacity,
                                      size_t *needed) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    (is_over(duel) ? write_result : write_question)(duel, &out);
    return rbki_finish_text(&out, needed);
}
