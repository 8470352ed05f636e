/*
 * The first steps of a play: its way and its X are declared while the card still lies where it was,
 * and then it goes on the stack. engine/plays.c takes it from there.
 */
#include "mastery/actions/aiming.h"
#include "mastery/actions/families.h"
#include "mastery/actions/plans.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/decisions.h"
#include "mastery/state/queue.h"

rbk_status rbki_begin_play(rbk_mastery *table, struct play play, rbk_error *error) {
    if (play_of(table, 0) || COUNT(table, PLAYS) >= RBK_MASTERY_MAX_ENTRIES)
        return FAIL(error, RBK_ILLEGAL_ACTION, "busy", "another play has yet to be declared");
    TRY(rbki_check_play(inquiry_of(table), &play, error));
    return rbki_begin_legal_play(table, play, error);
}

rbk_status rbki_begin_legal_play(rbk_mastery *table, struct play play, rbk_error *error) {
    TRY(rbki_reserve(table, PLAYS, 1, error));
    *APPEND(struct play, table, PLAYS) = play;
    table->has_new_activations = true;
    return RBK_OK;
}

/* Takes the answer, or the only option, as `choice`. Otherwise it asks, and returns false. */
static bool settle(rbk_mastery *table, const struct play *play, uint16_t kind, uint32_t *choice) {
    if (COUNT(table, OPTIONS) > 1) {
        rbki_ask(table, kind, play->player, table->resolving.info.id);
        return false;
    }
    *choice = COUNT(table, OPTIONS) ? option_at(table, 0) : 0;
    COUNT(table, OPTIONS) = 0;
    return true;
}

static void declare_way(rbk_mastery *table, struct play *play) {
    struct inquiry *ask = inquiry_of(table);
    if (rbki_take_answer(table, RBK_DECISION_WAY)) {
        play->way = answer_at(table, 0);
    } else {
        uint32_t ways = 0;
        FOR_EACH_WAY(way, ask, play)
            ways++;
        /* A way that has no rival is checked when the play is planned. */
        FOR_EACH_WAY(way, ask, play)
            if (ways == 1 || rbki_check_way(ask, play, &way, NULL) == RBK_OK)
                add_option(table, way.id);
        if (!settle(table, play, RBK_DECISION_WAY, &play->way))
            return;
    }
    play->stage = PLAY_X;
}

/* Sets `is_known` if X is settled. Otherwise the player has been asked for it. */
static rbk_status declare_x(rbk_mastery *table, const struct way *way, int32_t *x, bool *is_known) {
    struct inquiry *ask = inquiry_of(table);
    struct play play = *play_of(table, 0);
    uint32_t choice = 0;
    *is_known = true;
    if (table->answered == RBK_DECISION_NUMBERS) {
        choice = answer_at(table, 0);
    } else if (rbki_needs_x(ask, &play, way)) {
        int32_t least = rbki_next_x(ask, &play, way, -1), most = least;
        while (most >= 0 && rbki_next_x(ask, &play, way, most) >= 0)
            most++;
        TRY(rbki_reserve_options(table, (size_t)(most - least) + 1, NULL));
        for (int32_t each = least; each >= 0 && each <= most; each++)
            add_option(table, (uint32_t)each);
        *is_known = settle(table, &play, RBK_DECISION_NUMBERS, &choice);
    }
    *x = clamp_amount(choice);
    return RBK_OK;
}

static bool find_way(rbk_mastery *table, struct way *way) {
    const struct play *play = play_of(table, 0);
    for (*way = (struct way){0}; rbki_next_way(inquiry_of(table), play, way);)
        if (way->id == play->way)
            return true;
    return false;
}

/* Uses up the effects on what a play costs that apply only so many times. */
static void use_cost_rules(rbk_mastery *table, const struct play *play, rbk_name label) {
    const struct card *card = find_card(table, play->card);
    FOR_EACH_COST_RULE(rule, table, card, SAYS_ABILITIES | SAYS_WAIVES | SAYS_ADDS)
        if (counts_uses(table, &rule->info) && is_about_label(rule, label) &&
            rbki_cost_rule_actor(inquiry_of(table), rule,
                                 play->ability                ? SAYS_ABILITIES
                                 : rule->info.id == play->way ? SAYS_WAIVES
                                                              : SAYS_ADDS,
                                 card)
                .controller)
            rbki_use_ability(table, (struct ability *)rule);
}

static void put_on_stack(rbk_mastery *table, struct play play, const struct way *way,
                         struct entry *entry) {
    const struct card *card = played_card(table, &play);
    bool is_brewed = way->waiver && way->waiver->info.label == table->words[WORD_BREW];
    play.from = card ? (uint8_t)card->info.zone : 0;
    play.interrupts = is_resolving(table);
    play.stage = PLAY_PRICE;
    if (way->permit) {
        entry->afterwards = way->permit->info.destination;
        entry->goes_to_bottom = (way->wording & SAYS_BOTTOM) != 0;
    }
    begin_borrowing(inquiry_of(table), card, play.player);
    use_cost_rules(table, &play, entry->info.label);
    end_borrowing(inquiry_of(table));
    rbki_push_unpaid(table, entry, (struct ability *)way->permit);
    play.entry = entry->info.id;
    *play_of(table, 0) = play;
    if (play.wording & SAYS_STARCALLED)
        rbki_give_play_state(table, &play, WORD_STARCALLED);
    if (is_brewed)
        rbki_give_play_state(table, &play, WORD_BREWED);
}

rbk_status rbki_declare_play(rbk_mastery *table) {
    struct entry entry;
    struct way way;
    int32_t x = 0;
    bool is_known = true;
    TRY(rbki_reserve_options(table, COUNT(table, ABILITIES) + COUNT(table, RULES) + 1, NULL));
    if (play_of(table, 0)->target)
        TRY(rbki_reserve_targets(table, 1, NULL));
    bool is_there = play_of(table, 0)->ability || played_card(table, play_of(table, 0));
    if (is_there && play_of(table, 0)->stage == PLAY_WAY) {
        declare_way(table, play_of(table, 0));
        return RBK_OK;
    }

    if (is_there && find_way(table, &way))
        TRY(declare_x(table, &way, &x, &is_known));
    if (!is_known)
        return RBK_OK;
    rbki_take_answer(table, RBK_DECISION_NUMBERS);
    struct play play = *play_of(table, 0);
    play.x = x;
    /* The host may have changed the table since it began the play. */
    if (is_there && find_way(table, &way) &&
        rbki_plan_play(inquiry_of(table), &play, &way, &entry, NULL) == RBK_OK &&
        !table->inquiry.limit)
        put_on_stack(table, play, &way, &entry);
    else
        forget_play(table, play_of(table, 0));
    return RBK_OK;
}

void rbki_give_play_state(rbk_mastery *table, const struct play *play, enum known_word state) {
    struct card *card = find_in(table, play->card, RBK_ZONE_STACK);
    /* If the table lacks the state's name, no ability can be watching for the event. */
    if (card && !table->words[state])
        card->info.states |= (uint16_t)(1U << (state - WORD_DISTANT));
    else if (card)
        enqueue(table,
                &(rbk_event){.kind = RBK_EVENT_BECOME,
                             .card = play->card,
                             .label = table->words[state],
                             .cause = RBK_CAUSE_RULES,
                             .cause_entry = play->entry},
                0);
}

/* Whoever may materialize may take a preserved card into their hand instead. */
static bool can_take_back(const struct play *play, const struct card *card) {
    return play->wording & SAYS_MATERIALIZE && card && card->info.zone == RBK_ZONE_MATERIAL &&
           card->info.owner == play->player && card->info.states & RBK_STATE_PRESERVED;
}

/* Offers the cards of the set that could be played. Their being playable may be a secret. */
static rbk_status offer_cards(struct instruction *doing, struct play *play) {
    rbk_mastery *table = doing->table;
    bool is_optional = statement_of(doing)->kind == PLAY_IF_WANTED;
    bool is_hidden = rbki_is_hidden(argument(doing, ROLE_CARDS), 0);
    rbk_name purpose;
    TRY(rbki_word_choice(doing, &purpose));
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    TRY(rbki_reserve_options(table,
                             (size_t)COUNT(table, SCRATCH) +
                                 zone_of(table, play->player, RBK_ZONE_MATERIAL)->count,
                             doing->error));
    /* The options are sorted, since searching a deck must not reveal its order. */
    rbki_sort(sorted_at(table, 0), COUNT(table, SCRATCH));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        play->card = collected(table, i);
        if (!can_take_back(play, find_card(table, play->card)) &&
            rbki_check_play(doing->scope.ask, play, NULL) == RBK_OK)
            add_option(table, play->card);
    }
    uint32_t playable = COUNT(table, OPTIONS);
    FOR_EACH_CARD(card, table, play->player, RBK_ZONE_MATERIAL)
        if (can_take_back(play, card))
            add_option(table, card->info.id);
    uint32_t count = doing->scope.ask->limit ? 0 : COUNT(table, OPTIONS);
    play->card = count ? option_at(table, 0) : 0;
    doing->is_waiting = !doing->scope.ask->limit && (is_hidden || count > 1 || count > playable ||
                                                     (is_optional && COUNT(table, SCRATCH)));
    if (doing->is_waiting)
        rbki_post_decision(table, (rbk_decision){.kind = RBK_DECISION_CARDS,
                                                 .label = purpose,
                                                 .player = play->player,
                                                 .entry = table->resolving.info.id,
                                                 .least = playable && !is_optional,
                                                 .most = count != 0});
    else
        COUNT(table, OPTIONS) = 0;
    return check_scope(&doing->scope);
}

/* A script's command is the host's call. The card's own player plays it, unless another speaks. */
static rbk_status play_as_host(struct instruction *doing, struct play play) {
    const struct node *cards = argument(doing, ROLE_CARDS);
    play.card = cards ? rbki_first_in_set(&doing->scope, cards) : doing->speaker.card;
    TRY(check_scope(&doing->scope));
    if (!cards)
        TRY(rbki_find_named_ability(doing, &play.ability));
    play.target = rbki_first_in_set(&doing->scope, argument(doing, ROLE_RECEIVER));
    const struct node *player = argument(doing, ROLE_HOLDER);
    const struct card *card = find_card(doing->table, play.card);
    if (player)
        play.player = (uint8_t)rbki_party(&doing->scope, player).player;
    else if (card && !doing->speaker.player)
        play.player = (uint8_t)card->info.controller;
    TRY(check_scope(&doing->scope));
    return rbki_begin_play(doing->table, play, doing->error);
}

rbk_status rbki_do_full_play(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    struct play play = {.player = (uint8_t)doing->scope.you};
    if (statement_of(doing)->kind == PLAY_AS_HOST)
        return play_as_host(doing, play);
    if (play_of(table, 0)) {
        TRY(rbki_declare_play(table));
        doing->is_waiting = play_of(table, 0);
        return RBK_OK;
    }
    play.wording = wording_of(table, doing->statement) | SAYS_NOW;
    TRY(rbki_reserve(table, PLAYS, 1, doing->error));
    if (rbki_take_answer(table, RBK_DECISION_CARDS))
        play.card = answer_at(table, 0);
    else
        TRY(offer_cards(doing, &play));
    if (doing->is_waiting)
        return RBK_OK;
    if (can_take_back(&play, find_card(table, play.card))) {
        rbki_enqueue_move(table, find_card(table, play.card), RBK_ZONE_HAND, 0);
        play.card = 0;
    }
    doing->is_waiting = play.card && rbki_begin_play(table, play, NULL) == RBK_OK;
    set_outcome(table, doing->is_waiting, doing->is_waiting);
    return RBK_OK;
}
