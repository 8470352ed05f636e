/* Turns, winning and losing the game, and the host's own events. */
#include "mastery/actions/families.h"
#include "mastery/rules/phases.h"
#include "mastery/state/abilities.h"
#include "mastery/state/history.h"

static rbk_status find_next_player(rbk_mastery *table, struct action *action, uint16_t player) {
    action->info.player = player ? player : rbki_next_turn_player(table);
    return RBK_OK;
}

static bool begin_turn(rbk_mastery *table, rbk_event *action) {
    if (!action->player)
        return false;
    struct player *player = player_of(table, action->player);
    struct turn next = {.is_distorted = table->turn.is_distorted};
    /* The regular order goes on from where it was once the extra turns are over. */
    if (player->extra_turns) {
        player->extra_turns--;
        next.regular_player = table->turn.regular_player ? table->turn.regular_player
                                                         : (uint8_t)table->state.turn_player;
    }
    table->turn = next;
    player_of(table, table->state.turn_player)->previous_turn = table->state.turn;
    rbki_end_empowerment(table);
    table->state.turn_player = action->player;
    next_id(&table->state.turn);
    rbki_prune_history(table);
    table->opportunity = 0;
    rbki_expire_abilities(table, RBK_UNTIL_NEXT_TURN);
    return rbki_announce(table, action);
}

const struct action_steps rbki_begin_turn = {.begin = find_next_player, .happen = begin_turn};

/* A champion keeps its damage from turn to turn. */
static void heal_allies(rbk_mastery *table) {
    uint32_t *wounded = ITEMS(uint32_t, table, WOUNDED), kept = 0;
    for (uint32_t i = 0; i < COUNT(table, WOUNDED); i++) {
        struct card *card = find_card(table, wounded[i]);
        if (card && is_champion(table, card)) {
            wounded[kept++] = card->info.id;
            card->wound = kept;
        } else if (card) {
            card->info.damage = 0;
            card->wound = 0;
        }
    }
    COUNT(table, WOUNDED) = kept;
    table->healed_cards = 0;
}

/* Distance ends by actions, so that a text can forbid that, replace it or trigger on it. */
static void end_distance(rbk_mastery *table) {
    uint16_t marks = 0;
    if (!table->has_had_states)
        return;
    FOR_EACH_CARD(card, table, table->state.turn_player, RBK_ZONE_FIELD) {
        if (!(card->info.states & RBK_STATE_DISTANT))
            continue;
        enqueue(table,
                &(rbk_event){.kind = RBK_EVENT_CEASE,
                             .card = card->info.id,
                             .label = table->words[WORD_DISTANT],
                             .cause = RBK_CAUSE_RULES},
                marks);
        marks = ACTION_JOINED;
    }
}

static rbk_status reserve_for_end_of_turn(rbk_mastery *table, const rbk_event *action) {
    (void)action;
    uint32_t actions = rbki_count_intents(table);
    if (table->has_had_states)
        actions += zone_of(table, table->state.turn_player, RBK_ZONE_FIELD)->count;
    return rbki_reserve(table, QUEUE, actions, NULL);
}

static bool end_turn(rbk_mastery *table, rbk_event *action) {
    rbk_event end = *action;
    end.kind = RBK_EVENT_END_COMBAT;
    if (table->attack.id)
        rbki_end_combat.happen(table, &end);
    else
        rbki_discard_intents(table);
    COUNT(table, WEAPONS) = 0;
    rbki_expire_abilities(table, RBK_UNTIL_END_OF_TURN);
    rbki_end_empowerment(table);
    end_distance(table);
    heal_allies(table);
    table->turn.is_cleaned_up = true;
    table->is_window_open = false;
    return rbki_announce(table, action);
}

const struct action_steps rbki_end_turn = {.is_for_turn_player = true,
                                           .begin = rbki_discard_excess,
                                           .reserve = reserve_for_end_of_turn,
                                           .happen = end_turn};

static bool open_window(rbk_mastery *table, rbk_event *action) {
    table->is_window_open = !is_guest(table);
    return rbki_announce(table, action);
}

const struct action_steps rbki_open_window = {.is_for_turn_player = true, .happen = open_window};

/* A champion that is slain stays where it is, so that the end of the game can be looked at. */
static bool lose(rbk_mastery *table, rbk_event *action) {
    if (action->card) {
        rbk_event death = *action;
        death.kind = RBK_EVENT_DIE;
        death.flags |= death.source ? RBK_FLAG_COMBAT : 0;
        struct logged died = rbki_witness(table, &death);
        rbki_announce_witnessed(table, &died);
        if (death.source)
            rbki_follow_up(table, &died, RBK_EVENT_KILL);
    }
    player_of(table, action->player)->info.has_lost = true;
    table->layered_at = 0;
    table->must_check_all = table->must_review_all = true; /* The loser's effects stop. */
    return rbki_announce(table, action);
}

const struct action_steps rbki_lose = {.happen = lose};

/* In a drawn game every player wins at once. The next state check judges either. */
static bool win(rbk_mastery *table, rbk_event *action) {
    for (uint32_t player = 1; player <= table->state.players; player++)
        if (player == action->player || action->kind == RBK_EVENT_TIE)
            player_of(table, player)->has_won = true;
    return rbki_announce(table, action);
}

const struct action_steps rbki_win = {.happen = win};

const struct action_steps rbki_custom = {.keeps_player = true};
