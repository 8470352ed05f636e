#include "duel.h"

#include "story.h"

#include <stdlib.h>

static bool expect_duel(session *game) {
    if (!game->now.duel)
        fail(game, BAD_SCRIPT, "there is no duel yet; 'start duel' begins one");
    return !game->fault;
}

/* If a call has changed the duel, renews the session's copy of its table and tells the news. */
static void follow(session *game, rbk_status status) {
    moment *now = &game->now;
    rbk_mastery *copy;
    if (!check(game, status) ||
        !check(game, rbk_mastery_clone(rbk_duel_table(now->duel), &copy, &game->error)))
        return;
    rbk_mastery_free(now->table);
    now->table = copy;
    /* Taking a play back takes its events out of the log again. */
    if (now->last_told > duel_state(now->duel).last_event)
        now->last_told = duel_state(now->duel).last_event;
    tell_events(game);
}

static void play_as(session *game, uint32_t player, rbk_duel_move move) {
    rbk_duel *duel = game->now.duel;
    /* After the end nobody is to move, and either player gets the same refusal. */
    follow(game,
           rbk_duel_submit(duel, player ? player : 1, move, rbk_duel_revision(duel), &game->error));
}

static uint32_t speaker_or_mover(const session *game) {
    return game->running->speaker ? game->meanings.player : rbk_duel_turn(game->now.duel);
}

/* Refuses a speaker who is not to move. The library words that, since no move has the number 0. */
static bool expect_mover(session *game) {
    if (expect_duel(game) &&
        (!rbk_duel_turn(game->now.duel) || speaker_or_mover(game) != rbk_duel_turn(game->now.duel)))
        play_as(game, speaker_or_mover(game), 0);
    return !game->fault;
}

void pass_in_duel(session *game) {
    play_as(game, speaker_or_mover(game), pass_move());
}

void pass_for_mover(session *game) {
    play_as(game, rbk_duel_turn(game->now.duel), pass_move());
}

void pass_until(session *game, const word *phase) {
    if (!expect_duel(game))
        return;
    uint32_t first_turn = table_state(game->now.table).turn;
    uint16_t first_phase = current_turn(game->now.table).phase;
    game->hides_passes = true;
    for (bool has_arrived = false; !has_arrived && take_step(game);) {
        pass_for_mover(game);
        uint16_t now = current_turn(game->now.table).phase;
        has_arrived = says(phase, rbk_phase_key(now)) &&
                      (now != first_phase || table_state(game->now.table).turn != first_turn);
    }
    game->hides_passes = false;
}

/* Returns the listed answer that chooses an option, or 0. */
static rbk_duel_move answer_for(const rbk_duel *duel, uint32_t option) {
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        rbk_duel_move_info each = listed_move(duel, i);
        if (each.kind != RBK_DUEL_KIND_DONE && each.kind > RBK_DUEL_KIND_ATTACK &&
            each.option == option)
            return each.move;
    }
    return 0;
}

void answer_in_duel(session *game, const item_list *chosen) {
    if (!expect_mover(game))
        return;
    const rbk_duel *duel = game->now.duel;
    rbk_decision asked = current_decision(game->now.table);
    bool is_order = asked.kind == RBK_DECISION_ORDER_TRIGGERS ||
                    asked.kind == RBK_DECISION_ORDER_CARDS ||
                    asked.kind == RBK_DECISION_ORDER_RETALIATORS;
    if (duel_state(duel).picks + chosen->count > asked.most) {
        fail(game, BAD_SCRIPT, "that is too many options: %s", question_line(duel).text);
        return;
    }
    TELL(game, "%s Answer: ", question_line(duel).text);
    if (game->out)
        print_items(game->out, chosen, ".\n");
    bool is_open = true;
    for (size_t i = 0; i < chosen->count && is_open && !game->fault; i++) {
        play_as(game, asked.player, answer_for(duel, chosen->items[i].id));
        /* The last place in an order is no move, so a script may name it or not. */
        is_open = duel_state(duel).picks > 0;
    }
    rbk_duel_move done = move_of_kind(duel, RBK_DUEL_KIND_DONE);
    if (is_open && !is_order && !game->fault && (done || !chosen->count))
        play_as(game, asked.player, done);
}

static bool is_play(uint32_t kind) {
    return kind >= RBK_DUEL_KIND_ACTIVATE && kind <= RBK_DUEL_KIND_USE;
}

/* Plays the listed play or attack of that card and ability, or has the duel say why it has none. */
static void begin(session *game, bool is_attack, uint32_t card, uint32_t ability) {
    const rbk_duel *duel = game->now.duel;
    if (game->fault)
        return;
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        rbk_duel_move_info each = listed_move(duel, i);
        if ((is_attack ? each.kind == RBK_DUEL_KIND_ATTACK : is_play(each.kind)) &&
            each.card == card && each.ability == ability) {
            play_as(game, each.player, each.move);
            return;
        }
    }
    check(game, is_attack ? rbk_duel_check_attack(duel, card, &game->error)
                          : rbk_duel_check_play(duel, card, ability, &game->error));
}

static void run_plays(session *game, const word *words) {
    if (expect_mover(game))
        begin(game, false, find_card(game, &words[1]), 0);
}

static void run_attacks(session *game, const word *words) {
    if (expect_mover(game))
        begin(game, true, find_card(game, &words[2]), 0);
}

static void run_uses(session *game, const word *words) {
    if (!expect_mover(game))
        return;
    uint32_t card = find_card(game, &words[3]);
    item_list abilities = new_list(game);
    add_abilities(&abilities, card);
    const item *ability = take_item(&abilities, words[1].text);
    if (ability)
        begin(game, false, card, ability->id);
    else
        fail(game, BAD_SCRIPT, "%s has no ability called '%s'", words[3].text, words[1].text);
    free(abilities.items);
}

static void run_takes_back(session *game, const word *words) {
    (void)words;
    if (expect_mover(game))
        follow(game, rbk_duel_take_back(game->now.duel, &game->error));
}

static void run_resigns(session *game, const word *words) {
    (void)words;
    if (expect_duel(game))
        follow(game, rbk_duel_resign(game->now.duel, speaker_or_mover(game), &game->error));
}

static void run_start(session *game, const word *words) {
    uint32_t start = *words[2].text ? RBK_DUEL_START_OPENING : RBK_DUEL_START_MID_GAME;
    if (game->now.duel)
        fail(game, BAD_SCRIPT, "the duel has started already");
    else
        follow(game, rbk_duel_from_table(game->now.table, start, &game->now.duel, &game->error));
}

void about_duel(item_list *value, const word *words) {
    const rbk_duel *duel = value->game->now.duel;
    if (!expect_duel(value->game))
        return;
    if (says(words, "ending")) {
        if (rbk_duel_ending(duel))
            add_text(value, rbk_duel_ending_key(rbk_duel_ending(duel)), 0);
        return;
    }
    rbk_mastery_info seen = table_state(value->table);
    if (seen.is_view && seen.viewer != rbk_duel_turn(duel)) {
        add_text(value, "secret", 0);
        return;
    }
    /* The moves have the ids of the full table, and their player may know all that they name. */
    value->table = value->game->now.table;
    bool wants_attacks = says(&words[1], "attacks");
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        rbk_duel_move_info each = listed_move(duel, i);
        if (!wants_attacks && each.kind == RBK_DUEL_KIND_USE)
            add_ability(value, each.ability, false);
        else if (wants_attacks ? each.kind == RBK_DUEL_KIND_ATTACK : is_play(each.kind))
            add_card(value, each.card);
    }
}

bool view_table_of_duel(session *game, uint16_t viewer, rbk_mastery **view) {
    rbk_duel *seen = NULL;
    bool is_made = check(game, view_duel(game->now.duel, viewer, &seen, &game->error)) &&
                   check(game, rbk_mastery_clone(rbk_duel_table(seen), view, &game->error));
    rbk_duel_free(seen);
    return is_made;
}

const handler DUEL_HANDLERS[] = {
    {"start", run_start},
    {"plays", run_plays},
    {"uses", run_uses},
    {"attacks", run_attacks},
    {"takes", run_takes_back},
    {"resigns", run_resigns},
    {0},
};
