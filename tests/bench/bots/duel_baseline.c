/*
 * The baseline levels up when it can. In its main phase it plays the dearest card that it can, and
 * then makes every attack that loses nothing. It pays with its cheapest cards, aims at the
 * opponent's, always retaliates, and says yes to everything.
 */
#include "duel_baseline.h"

#include "../measure.h"

#include <stdbool.h>

enum {
    MOST_CARDS = 256,
    REFUSED = -1000
};

static rbk_stats stats_of(const rbk_mastery *table, uint32_t card) {
    rbk_stats stats = {.size = sizeof stats};
    if (card)
        must(rbk_mastery_get_stats(table, card, &stats));
    return stats;
}

static rbk_card card_of(const rbk_mastery *table, uint32_t id) {
    rbk_card card = {.size = sizeof card};
    must(rbk_mastery_get_card(table, id, &card));
    return card;
}

static int32_t life_left(const rbk_mastery *table, uint32_t unit) {
    return stats_of(table, unit).life - card_of(table, unit).damage;
}

/* The best target is an ally that would die, and then the champion. */
static int32_t rate_target(const rbk_mastery *table, uint32_t attacker, uint32_t target) {
    int32_t power = stats_of(table, attacker).power;
    bool is_awake = !(card_of(table, target).flags & RBK_CARD_RESTED);
    if (is_awake && stats_of(table, target).power >= life_left(table, attacker))
        return REFUSED;
    if (rbk_mastery_card_is(table, target, RBK_NAME_CHAMPION))
        return power >= life_left(table, target) ? 4 : 2;
    return power >= life_left(table, target) ? 3 : 1;
}

static bool has_safe_target(const rbk_mastery *table, uint32_t attacker) {
    uint32_t weapons[MOST_CARDS] = {0}, targets[MOST_CARDS];
    size_t count;
    must(rbk_mastery_list_weapons(table, attacker, weapons, MOST_CARDS, &count));
    must(rbk_mastery_list_attack_targets(table, attacker, weapons[0], targets, MOST_CARDS, &count));
    while (count--)
        if (rate_target(table, attacker, targets[count]) > 0)
            return true;
    return false;
}

static bool is_own_main_phase(const rbk_mastery *table, uint32_t player) {
    rbk_turn turn = {.size = sizeof turn};
    rbk_mastery_info info = {.size = sizeof info};
    rbk_attack attack = {.size = sizeof attack};
    size_t stacked = 0;
    must(rbk_mastery_get_turn(table, &turn));
    must(rbk_mastery_get_info(table, &info));
    must(rbk_mastery_get_attack(table, &attack));
    rbk_mastery_list_stack(table, NULL, 0, &stacked);
    return turn.phase == RBK_PHASE_MAIN && info.turn_player == player && !stacked && !attack.id;
}

/* `attacker` is the unit whose attack is being declared. */
static int32_t rate(const rbk_mastery *table, const rbk_duel_move_info *move, uint32_t attacker) {
    int32_t cost = stats_of(table, move->card).cost;
    switch (move->kind) {
    case RBK_DUEL_KIND_PASS:
    case RBK_DUEL_KIND_DONE:
    case RBK_DUEL_KIND_NO: return 0;
    case RBK_DUEL_KIND_USE: return REFUSED;
    case RBK_DUEL_KIND_MATERIALIZE:
        return 2 + cost + 100 * rbk_mastery_card_is(table, move->card, RBK_NAME_CHAMPION);
    case RBK_DUEL_KIND_ACTIVATE: return is_own_main_phase(table, move->player) ? 2 + cost : REFUSED;
    case RBK_DUEL_KIND_ATTACK: return has_safe_target(table, move->card) ? 1 : REFUSED;
    case RBK_DUEL_KIND_PAY: return 100 - cost;
    case RBK_DUEL_KIND_TARGET:
        if (move->decision == RBK_DECISION_ATTACK_TARGET)
            return rate_target(table, attacker, move->card);
        return card_of(table, move->card).controller == move->player ? -1 : 1 + cost;
    default: return 1;
    }
}

rbk_duel_move baseline_move(const rbk_duel *duel) {
    static uint32_t attacker;
    const rbk_mastery *table = rbk_duel_table(duel);
    rbk_duel_move_info move = {.size = sizeof move}, best = move;
    int32_t most = INT32_MIN;
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        must(rbk_duel_check(duel, rbk_duel_move_at(duel, i), &move, NULL));
        rbk_player player = {.size = sizeof player};
        must(rbk_mastery_get_player(table, move.player, &player));
        int32_t rating = rate(table, &move, attacker ? attacker : player.champion);
        if (rating > most) {
            most = rating;
            best = move;
        }
    }
    if (best.decision != RBK_DECISION_WEAPON)
        attacker = best.kind == RBK_DUEL_KIND_ATTACK ? best.card : 0;
    return best.move;
}
