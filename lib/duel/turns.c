/*
 * The order of play: the opening, the phases, the steps of combat and the clean-up. Whenever the
 * table is idle, the duel's stage says which action comes next.
 */
#include "duel/duel.h"
#include "mastery/actions/abilities.h"
#include "mastery/actions/propose.h"
#include "mastery/rules/phases.h"
#include "mastery/state/decisions.h"
#include "mastery/state/log.h"

/* Effects that forbid every window, or the end of the turn, could leave nobody a choice. */
enum {
    MOST_IDLE_STEPS = 1000
};

rbk_status rbki_duel_act(rbk_duel *duel, rbk_event action, rbk_error *error) {
    rbk_mastery *table = duel->table;
    TRY(rbki_begin_change(table, error));
    bool can_tidy = rbki_can_tidy(table, 0, 0);
    duel->progress.has_passed_out = false;
    TRY(rbki_propose(table, action, false, error));
    return rbki_tidy_and_end_response(table, can_tidy);
}

static rbk_status act(rbk_duel *duel, uint16_t kind, rbk_error *error) {
    return rbki_duel_act(duel, (rbk_event){.kind = kind}, error);
}

/* The champions are on the field already. Their On Enter resolves in turn order, unanswered. */
static rbk_status announce_champion(rbk_duel *duel, uint32_t seat, rbk_error *error) {
    rbk_mastery *table = duel->table;
    uint16_t player = in_turn_order(table, seat);
    TRY(rbki_begin_change(table, error));
    table->state.flags |= RBK_MASTERY_AUTO_PASS;
    duel->progress.stage++;
    if (champion_of(table, player))
        rbki_announce(table, &(rbk_event){.kind = RBK_EVENT_ENTER,
                                          .card = player_of(table, player)->info.champion,
                                          .player = player,
                                          .from = RBK_ZONE_MATERIAL,
                                          .to = RBK_ZONE_FIELD,
                                          .cause = RBK_CAUSE_RULES});
    return rbki_end_laying_out(table);
}

static rbk_status begin_phase(rbk_duel *duel, uint16_t phase, rbk_error *error) {
    rbk_event action = {.kind =
                            phase == RBK_PHASE_END ? RBK_EVENT_END_PHASE : RBK_EVENT_BEGIN_PHASE};
    action.label = phase == RBK_PHASE_END ? 0 : name_of_phase(duel->table, phase);
    /* The public call also installs the keywords that wait for this name, such as Foster. */
    if (phase != RBK_PHASE_END && !action.label)
        TRY(rbk_mastery_intern(duel->table, rbki_phase_keys[phase], &action.label, error));
    duel->progress.stage = STAGE_PHASE_PROPOSED;
    return rbki_duel_act(duel, action, error);
}

/* The ban on attacking is an effect, so that it also stops the attacks that cards would begin. */
static rbk_status begin_first_turn(rbk_duel *duel, rbk_error *error) {
    rbk_mastery *table = duel->table;
    struct ability_data ban = {.kind = RBK_ABILITY_FORBID,
                               .event = RBK_EVENT_ATTACK,
                               .controller = (uint8_t)table->state.turn_player,
                               .duration = RBK_UNTIL_END_OF_TURN};
    uint32_t id;
    TRY(rbki_intern(table, span_of("First Turn"), &ban.label, error));
    TRY(rbki_begin_change(table, error));
    TRY(rbki_grant_ability(table, ban, (struct nodes){0}, &id, error));
    rbki_note(table, &(rbk_event){.kind = RBK_EVENT_BEGIN_TURN,
                                  .player = table->state.turn_player,
                                  .cause = RBK_CAUSE_RULES});
    table->state.flags &= ~(uint32_t)RBK_MASTERY_AUTO_PASS;
    duel->progress.first_turn = table->state.turn;
    duel->progress.late_starter = in_turn_order(table, 1);
    return begin_phase(duel, RBK_PHASE_MAIN, error);
}

static rbk_status begin_next_phase(rbk_duel *duel, rbk_error *error) {
    uint16_t phase = rbki_next_phase(duel->table);
    if (duel->progress.late_starter == duel->table->state.turn_player) {
        duel->progress.late_starter = 0;
        phase = RBK_PHASE_DRAW;
    }
    if (phase)
        return begin_phase(duel, phase, error);
    duel->progress.stage = STAGE_CLEAN_UP;
    return RBK_OK;
}

/* A phase with a window goes on until both players have passed on an empty stack. */
static rbk_status continue_phase(rbk_duel *duel, rbk_error *error) {
    struct progress *progress = &duel->progress;
    uint16_t phase = current_phase(duel->table);
    bool has_window =
        phase == RBK_PHASE_RECOLLECTION || phase == RBK_PHASE_MAIN || phase == RBK_PHASE_END;
    if (has_window && !progress->has_passed_out)
        return act(duel, RBK_EVENT_OPEN_WINDOW, error);
    rbk_event action = {.player = duel->table->state.turn_player};
    progress->stage = phase == RBK_PHASE_MATERIALIZE ? STAGE_MATERIALIZING : STAGE_NEXT_PHASE;
    switch (phase) {
    case RBK_PHASE_WAKE_UP: action.kind = RBK_EVENT_WAKE_ALL; break;
    case RBK_PHASE_RECOLLECTION:
        action.kind = RBK_EVENT_MOVE_ALL;
        action.from = RBK_ZONE_MEMORY;
        action.to = RBK_ZONE_HAND;
        break;
    case RBK_PHASE_DRAW:
        action.kind = RBK_EVENT_DRAW;
        action.amount = 1;
        break;
    default: return RBK_OK;
    }
    return rbki_duel_act(duel, action, error);
}

/*
 * An attack is declared in the main phase's window, which then serves as that of the retaliation
 * step. One that a trigger declares after that window has closed gets a window of its own.
 */
static rbk_status continue_combat(rbk_duel *duel, rbk_error *error) {
    struct progress *progress = &duel->progress;
    const struct attack *attack = &duel->table->attack;
    if (progress->attack != attack->id) {
        progress->attack = attack->id;
        progress->combat_stage = BEFORE_RETALIATION;
    }
    if (attack->is_dealt || progress->combat_stage == AFTER_DAMAGE)
        return act(duel, RBK_EVENT_END_COMBAT, error);
    if (!progress->has_passed_out)
        return act(duel, RBK_EVENT_OPEN_WINDOW, error);
    bool is_retaliation = progress->combat_stage++ == BEFORE_RETALIATION;
    return act(duel, is_retaliation ? RBK_EVENT_OFFER_RETALIATION : RBK_EVENT_COMBAT_DAMAGE, error);
}

static rbk_status clean_up(rbk_duel *duel, rbk_error *error) {
    if (!duel->table->turn.is_cleaned_up)
        return act(duel, RBK_EVENT_END_TURN, error);
    duel->progress.stage = STAGE_NEXT_PHASE;
    return act(duel, RBK_EVENT_BEGIN_TURN, error);
}

static rbk_status take_next_step(rbk_duel *duel, rbk_error *error) {
    const struct turn *turn = &duel->table->turn;
    if (duel->table->attack.id)
        return continue_combat(duel, error);
    switch (duel->progress.stage) {
    case STAGE_FIRST_CHAMPION: return announce_champion(duel, 0, error);
    case STAGE_SECOND_CHAMPION: return announce_champion(duel, 1, error);
    case STAGE_FIRST_TURN: return begin_first_turn(duel, error);
    case STAGE_NEXT_PHASE: return begin_next_phase(duel, error);
    case STAGE_PHASE_PROPOSED:
        duel->progress.stage =
            turn->phase == turn->phase_reached ? STAGE_IN_PHASE : STAGE_NEXT_PHASE;
        return RBK_OK;
    case STAGE_IN_PHASE: return continue_phase(duel, error);
    default: return clean_up(duel, error);
    }
}

/* An effect can end the turn in any phase. If players get Opportunity after it, it ends again. */
static void notice_clean_up(rbk_duel *duel) {
    rbk_mastery *table = duel->table;
    if (!table->turn.is_cleaned_up || duel->progress.stage <= STAGE_FIRST_TURN)
        return;
    duel->progress.stage = STAGE_CLEAN_UP;
    table->turn.is_cleaned_up = table->decision.kind != RBK_DECISION_OPPORTUNITY;
}

/* The loss that ended the game is among the last events, with nothing but state checks after it. */
static uint32_t find_ending(const rbk_mastery *table) {
    for (uint32_t i = COUNT(table, LOG); i-- > 0;) {
        const rbk_event *event = &ITEMS(struct logged, table, LOG)[i].info;
        if (event->kind != RBK_EVENT_LOSE || is_playing(table, event->player))
            continue;
        if (event->cause == RBK_CAUSE_LETHAL_DAMAGE || event->cause == RBK_CAUSE_NO_CHAMPION)
            return RBK_DUEL_ENDING_CHAMPION;
        if (event->cause == RBK_CAUSE_EMPTY_DECK)
            return RBK_DUEL_ENDING_EMPTY_DECK;
        break;
    }
    return RBK_DUEL_ENDING_EFFECT;
}

rbk_status rbki_draw_at_limit(rbk_duel *duel, rbk_error *error) {
    rbk_mastery *table = duel->table;
    TRY(rbki_make_room(table, error));
    player_of(table, 1)->info.has_lost = player_of(table, 2)->info.has_lost = true;
    rbki_close_decision(table);
    duel->progress.ending = RBK_DUEL_ENDING_LIMIT;
    return rbki_remove_loser(table, 1);
}

rbk_status rbki_resign(rbk_duel *duel, uint32_t player, rbk_error *error) {
    /* An effect may have made a player lose already, in a resolution that is still going on. */
    player_of(duel->table, 1)->info.has_lost = player_of(duel->table, 2)->info.has_lost = false;
    duel->progress.ending = RBK_DUEL_ENDING_RESIGNATION;
    return rbk_mastery_concede(duel->table, player, error);
}

/* The card does nothing, and is left to the table to put where a card of its type goes. */
static rbk_status resolve_blank_card(rbk_mastery *table, rbk_error *error) {
    TRY(rbk_mastery_end_resolution(table, error));
    table->resolving.info.flags |= RBK_ENTRY_FLAG_BUILT_IN;
    return RBK_OK;
}

rbk_status rbki_run_duel(rbk_duel *duel, rbk_error *error) {
    rbk_mastery *table = duel->table;
    for (uint32_t steps = 0; steps < MOST_IDLE_STEPS;) {
        if (!is_over(duel) && table->stop.kind != RBK_STOP_IDLE) {
            rbk_status status = rbki_run(table, error);
            if (status != RBK_OK)
                return status == RBK_OUT_OF_MEMORY ? FAIL_PLAINLY(error, status) : status;
        }
        notice_clean_up(duel);
        switch (table->stop.kind) {
        case RBK_STOP_BUSY: break;
        case RBK_STOP_DECISION: return RBK_OK;
        case RBK_STOP_LIMIT: return rbki_draw_at_limit(duel, error);
        case RBK_STOP_GAME_OVER: duel->progress.ending = find_ending(table); return RBK_OK;
        case RBK_STOP_IDLE:
            if (duel->progress.stage == STAGE_MATERIALIZING)
                return RBK_OK;
            TRY(take_next_step(duel, error));
            steps++;
            break;
        default:
            if (table->stop.kind == RBK_STOP_RESOLVE && is_blank_card(&table->resolving.info)) {
                TRY(resolve_blank_card(table, error));
                break;
            }
            return FAIL(error, RBK_INVALID_POSITION, "needs-host",
                        "a card needs a host to serve the stop '%s', and a duel has none",
                        key_of(rbki_stop_keys, table->stop.kind));
        }
    }
    return rbki_draw_at_limit(duel, error);
}
