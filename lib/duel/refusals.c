/* Checking a move. The list says whether it is legal, and slower code then finds out why not. */
#include "duel/duel.h"
#include "mastery/rules/activity.h"

#define REFUSE(error, subject, ...) FAIL_ABOUT(error, RBK_ILLEGAL_MOVE, subject, __VA_ARGS__)

static rbk_status check_can_move(const rbk_duel *duel, rbk_error *error) {
    if (!duel || is_over(duel))
        return FAIL_PLAINLY(error, duel ? RBK_GAME_OVER : RBK_INVALID_ARGUMENT);
    if (are_moves_hidden(duel))
        return FAIL(error, RBK_SECRET, "view", "only player %d may know their moves",
                    player_to_move(duel));
    return RBK_OK;
}

static rbk_status refuse_while_asked(const rbk_duel *duel, rbk_error *error) {
    return REFUSE(error, -1, "decision-waits", "player %d must answer first", player_to_move(duel));
}

static rbk_status refuse_plainly(rbk_error *error) {
    return REFUSE(error, -1, "not-an-option", "that is not one of the moves now");
}

/* The table's reason is kept, with the status that every illegal move has. */
static rbk_status pass_on(rbk_status status, const rbk_error *why, rbk_error *error) {
    if (status == RBK_OK)
        return refuse_plainly(error);
    return REFUSE(error, why->subject, why->reason, "%s", why->message);
}

static rbk_status refuse_play(const rbk_duel *duel, uint32_t card, uint32_t ability,
                              rbk_error *error) {
    rbk_error why = {.size = sizeof why};
    const struct card *played = ability ? NULL : find_card(duel->table, card);
    if (is_asking(duel))
        return refuse_while_asked(duel, error);
    rbk_status status =
        rbk_mastery_check_play(duel->table, player_to_move(duel), card, ability, &why);
    if (duel->progress.stage == STAGE_MATERIALIZING &&
        (status == RBK_OK || !played || rbki_cost_kind(duel->table, played) != RBK_STAT_MEMORY))
        return REFUSE(error, card, "no-opportunity",
                      "nobody has Opportunity now: materialize a card, or pass");
    return pass_on(status, &why, error);
}

static rbk_status refuse_attack(const rbk_duel *duel, uint32_t unit, rbk_error *error) {
    const rbk_mastery *table = duel->table;
    const struct card *card = find_on_field(table, unit);
    rbk_error why = {.size = sizeof why};
    if (is_asking(duel))
        return refuse_while_asked(duel, error);
    if (card && card->info.controller != player_to_move(duel))
        return REFUSE(error, unit, "not-yours", "player %d does not control that unit",
                      player_to_move(duel));
    if (card && duel->progress.first_turn == table->state.turn)
        return REFUSE(error, unit, "first-turn", "nobody attacks in the game's first turn");
    return pass_on(rbk_mastery_check_attack(table, unit, 0, 0, NULL, &why), &why, error);
}

static rbk_status refuse_pass(const rbk_duel *duel, rbk_error *error) {
    const struct card *unit = rbki_compelled_unit(duel, INQUIRY(duel->table));
    if (!unit)
        return refuse_plainly(error);
    return REFUSE(error, unit->info.id, "must-attack", "%s has to attack first",
                  rbki_name_text(duel->table, unit->info.name));
}

static rbk_status refuse_move(const rbk_duel *duel, rbk_duel_move move, rbk_error *error) {
    uint32_t kind = kind_of_move(move);
    struct legal_move meant;
    if (kind && !is_answer(kind) && is_asking(duel))
        return refuse_while_asked(duel, error);
    if (!rbki_interpret(duel, move, &meant))
        return refuse_plainly(error);
    switch (kind) {
    case RBK_DUEL_KIND_PASS: return refuse_pass(duel, error);
    case RBK_DUEL_KIND_ACTIVATE:
    case RBK_DUEL_KIND_MATERIALIZE:
    case RBK_DUEL_KIND_USE: return refuse_play(duel, meant.card, meant.detail, error);
    case RBK_DUEL_KIND_ATTACK: return refuse_attack(duel, meant.card, error);
    case RBK_DUEL_KIND_DONE:
        return REFUSE(error, -1, "answer-size", "the answer takes %u more of the options",
                      (unsigned)(duel->table->decision.least - duel->progress.picks));
    default: return refuse_plainly(error);
    }
}

rbk_status rbki_check_move(const rbk_duel *duel, rbk_duel_move move, struct legal_move *found,
                           rbk_error *error) {
    TRY(check_can_move(duel, error));
    const struct legal_move *legal = rbki_find_legal(duel, move);
    *found = legal ? *legal : (struct legal_move){0};
    return legal ? RBK_OK : refuse_move(duel, move, error);
}

rbk_status rbk_duel_check(const rbk_duel *duel, rbk_duel_move move, rbk_duel_move_info *info,
                          rbk_error *error) {
    struct legal_move found;
    if (info)
        TRY(rbki_sized_require(info, error));
    TRY(rbki_check_move(duel, move, &found, error));
    uint32_t kind = kind_of_move(move);
    rbk_duel_move_info ours = {.move = move,
                               .kind = kind,
                               .player = player_to_move(duel),
                               .decision = duel->table->decision.kind,
                               .card = found.card,
                               .ability = is_answer(kind) ? 0 : found.detail,
                               .option = is_answer(kind) ? found.detail : 0};
    return info ? rbki_sized_write(info, &ours, sizeof ours) : RBK_OK;
}

static bool is_listed(const rbk_duel *duel, uint32_t kinds, uint32_t card, uint32_t ability) {
    for (uint32_t i = 0; i < duel->legal.count; i++) {
        const struct legal_move *each = &duel->legal.items[i];
        if (kinds >> kind_of_move(each->move) & 1 && each->card == card && each->detail == ability)
            return true;
    }
    return false;
}

/* The first activated ability that only a restriction keeps a card of the mover's from having. */
static uint32_t locked_ability_of(const rbk_duel *duel, uint32_t id) {
    const rbk_mastery *table = duel->table;
    const struct card *card = find_card(table, id);
    uint32_t player = player_to_move(duel), first = 0;
    if (!card || !(card->info.zone == RBK_ZONE_FIELD || card->info.zone == RBK_ZONE_GRAVEYARD))
        return 0;
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (ability->info.kind == RBK_ABILITY_ACTIVATED && ability->info.holder == id &&
            !is_given(&ability->info) && !(ability->info.hidden_from >> player & 1) &&
            rbki_actor_in_place(table, ability, false).controller == player &&
            !rbki_unlocked_actor(INQUIRY(table), ability, false).controller)
            first = ability->info.id;
    return first;
}

static bool has_way_to_play(const rbk_duel *duel, uint32_t card) {
    rbk_error why = {.size = sizeof why};
    rbk_mastery_check_play(duel->table, player_to_move(duel), card, 0, &why);
    return strcmp(why.reason, "not-permitted") != 0;
}

rbk_status rbk_duel_check_play(const rbk_duel *duel, uint32_t card, uint32_t ability,
                               rbk_error *error) {
    uint32_t plays =
        1 << RBK_DUEL_KIND_ACTIVATE | 1 << RBK_DUEL_KIND_MATERIALIZE | 1 << RBK_DUEL_KIND_USE;
    TRY(check_can_move(duel, error));
    if (is_listed(duel, plays, card, ability))
        return RBK_OK;
    uint32_t locked = error && !ability ? locked_ability_of(duel, card) : 0;
    return refuse_play(duel, card, locked && !has_way_to_play(duel, card) ? locked : ability,
                       error);
}

rbk_status rbk_duel_check_attack(const rbk_duel *duel, uint32_t unit, rbk_error *error) {
    TRY(check_can_move(duel, error));
    return is_listed(duel, 1 << RBK_DUEL_KIND_ATTACK, unit, 0) ? RBK_OK
                                                               : refuse_attack(duel, unit, error);
}
