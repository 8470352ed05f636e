/* The list of legal moves, and what a move's number means on a table or on a view. */
#include "duel/duel.h"
#include "mastery/actions/listing.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/combat.h"
#include "mastery/rules/stats.h"
#include "mastery/state/decisions.h"
#include "mastery/state/terms.h"
#include "mastery/state/wording.h"

static bool is_ability_of(struct inquiry *ask, const struct ability *ability, uint32_t card) {
    if (ability->info.kind != RBK_ABILITY_ACTIVATED)
        return false;
    if (ability->info.given_zone)
        return card && rbki_actor_for(ask, ability, card, false).controller;
    if (ability->info.holder && !is_given(&ability->info))
        return ability->info.holder == card;
    struct actor actor = rbki_actor_in_place(ask->table, ability, false);
    return actor.controller && actor.source == card;
}

/* A view has other ids than its table, so abilities go by age, and a keyword's by its name. */
static bool comes_before(const rbk_mastery *table, const struct ability *a,
                         const struct ability *b) {
    if (!is_rule(&a->info) || !is_rule(&b->info))
        return !is_rule(&a->info) && (is_rule(&b->info) || age_of(a) < age_of(b));
    int order = strcmp(rbki_name_text(table, term_of(table, a)->name),
                       rbki_name_text(table, term_of(table, b)->name));
    return order ? order < 0 : a < b;
}

/* Steps through the activated abilities that are in their zones, and then those of keywords. */
static const struct ability *next_activated(const rbk_mastery *table, const struct ability *after) {
    const struct ability *rules = ITEMS(struct ability, table, RULES), *rule = rules;
    if (after && is_rule(&after->info))
        rule = after + 1;
    else if (after ? after->next : table->listeners.activated)
        return linked(table, after ? after->next : table->listeners.activated);
    while (rule < rules + COUNT(table, RULES) && rule->info.kind != RBK_ABILITY_ACTIVATED)
        rule++;
    return rule < rules + COUNT(table, RULES) ? rule : NULL;
}

/* An ability's rank is its place, from 1, among the activated abilities that a card has. */
static uint32_t rank_of(struct inquiry *ask, uint32_t card, const struct ability *ability) {
    uint32_t rank = 1;
    for (const struct ability *other = NULL; (other = next_activated(ask->table, other));)
        rank += other != ability && is_ability_of(ask, other, card) &&
                comes_before(ask->table, other, ability);
    return rank;
}

static uint32_t ability_with_rank(struct inquiry *ask, uint32_t card, uint32_t rank) {
    for (const struct ability *each = NULL; (each = next_activated(ask->table, each));)
        if (is_ability_of(ask, each, card) && rank_of(ask, card, each) == rank)
            return each->info.id;
    return 0;
}

static uint32_t alias_of(const rbk_mastery *table, uint32_t id) {
    const struct card *card = find_card(table, id);
    return card ? card->info.alias : 0;
}

static rbk_status add(rbk_duel *duel, struct legal_move move, rbk_error *error) {
    struct moves *legal = &duel->legal;
    TRY(make_room_for_move(duel, legal, error));
    legal->items[legal->count++] = move;
    return RBK_OK;
}

static rbk_status add_for_card(rbk_duel *duel, uint32_t kind, const struct card *card,
                               rbk_error *error) {
    return add(duel, (struct legal_move){move_of(kind, card->info.alias), card->info.id, 0}, error);
}

static bool can_be_materialized(struct inquiry *ask, const struct play *play) {
    const struct card *card = find_card(ask->table, play->card);
    if (!next_cost_rule(ask->table, card, IS_PERMIT, NULL))
        return rbki_usual_play(ask->table, card) == RBK_EVENT_MATERIALIZE;
    FOR_EACH_WAY(way, ask, play)
        if (rbki_verb_of_way(ask->table, card, &way) == RBK_EVENT_MATERIALIZE &&
            rbki_check_way(ask, play, &way, NULL) == RBK_OK)
            return true;
    return false;
}

/* The table has said that the play is legal. Only its moment is the duel's to judge. */
static rbk_status add_play(rbk_duel *duel, struct inquiry *ask, struct play play,
                           rbk_error *error) {
    const struct card *card = find_card(duel->table, play.card);
    bool is_materializing = duel->progress.stage == STAGE_MATERIALIZING;
    if (!play.ability) {
        bool is_material =
            (is_materializing || rbki_cost_kind(duel->table, card) == RBK_STAT_MEMORY) &&
            can_be_materialized(ask, &play);
        if (is_materializing && !is_material)
            return RBK_OK;
        return add_for_card(duel, is_material ? RBK_DUEL_KIND_MATERIALIZE : RBK_DUEL_KIND_ACTIVATE,
                            card, error);
    }
    uint32_t rank = rank_of(ask, play.card, find_ability(duel->table, play.ability));
    if (rank > LAST_RANK)
        return RBK_LIMIT;
    uint32_t subject = alias_of(duel->table, play.card) << RANK_BITS | rank;
    return add(duel,
               (struct legal_move){move_of(RBK_DUEL_KIND_USE, subject), play.card, play.ability},
               error);
}

struct plays {
    rbk_duel *duel;
    struct inquiry *ask;
    rbk_status status;
    rbk_error *error;
};

static void add_listed(void *list, const struct play *play) {
    struct plays *plays = list;
    if (plays->status == RBK_OK)
        plays->status = add_play(plays->duel, plays->ask, *play, plays->error);
}

static rbk_status add_plays(rbk_duel *duel, struct inquiry *ask, rbk_error *error) {
    struct plays plays = {duel, ask, RBK_OK, error};
    struct listing listing = {ask, (uint8_t)player_to_move(duel), add_listed, &plays};
    rbki_list_card_plays(&listing);
    if (duel->progress.stage != STAGE_MATERIALIZING)
        rbki_list_ability_plays(&listing);
    return plays.status;
}

static bool is_time_to_attack(const rbk_duel *duel) {
    return duel->table->decision.kind == RBK_DECISION_OPPORTUNITY &&
           rbki_check_time_to_attack(duel->table, player_to_move(duel), NULL) == RBK_OK;
}

const struct card *rbki_compelled_unit(const rbk_duel *duel, struct inquiry *ask) {
    if (is_time_to_attack(duel))
        FOR_EACH_CARD(unit, duel->table, player_to_move(duel), RBK_ZONE_FIELD)
            if (rbki_must_attack(ask, unit))
                return unit;
    return NULL;
}

/* The table's own order goes by ids, which depend on which copy of a card was drawn. */
static void sort_moves(struct moves *moves) {
    for (uint32_t i = 1; i < moves->count; i++) {
        struct legal_move moved = moves->items[i];
        uint32_t place = i;
        for (; place && moves->items[place - 1].move > moved.move; place--)
            moves->items[place] = moves->items[place - 1];
        moves->items[place] = moved;
    }
}

static rbk_status list_free_moves(rbk_duel *duel, rbk_error *error) {
    const rbk_mastery *table = duel->table;
    struct inquiry *ask = INQUIRY(table);
    uint16_t player = player_to_move(duel);
    if (!rbki_compelled_unit(duel, ask))
        TRY(add(duel, (struct legal_move){.move = move_of(RBK_DUEL_KIND_PASS, 0)}, error));
    if (duel->lists_no_responses && !has_free_hand(duel))
        return RBK_OK;
    TRY(add_plays(duel, ask, error));
    if (duel->progress.stage == STAGE_MATERIALIZING)
        FOR_EACH_CARD(card, table, player, RBK_ZONE_MATERIAL)
            if (card->info.states & RBK_STATE_PRESERVED)
                TRY(add_for_card(duel, RBK_DUEL_KIND_RECLAIM, card, error));
    if (is_time_to_attack(duel))
        FOR_EACH_CARD(unit, table, player, RBK_ZONE_FIELD)
            if (!rbki_object_to_attacker(ask, (struct attack_plan){.attacker = unit}, NULL))
                TRY(add_for_card(duel, RBK_DUEL_KIND_ATTACK, unit, error));
    sort_moves(&duel->legal);
    return ask->limit ? RBK_LIMIT : RBK_OK;
}

/* Abilities and names are numbered afresh in each view, so those go by their place. */
static struct legal_move answer_at_place(const rbk_mastery *table, uint32_t place) {
    uint32_t decision = table->decision.kind, option = option_at(table, place);
    uint32_t kind = RBK_DUEL_KIND_CHOOSE;
    switch (decision) {
    case RBK_DECISION_YES_NO:
        return (struct legal_move){move_of(option ? RBK_DUEL_KIND_YES : RBK_DUEL_KIND_NO, 0), 0,
                                   option};
    case RBK_DECISION_DIRECTION:
        return (struct legal_move){
            move_of(option ? RBK_DUEL_KIND_NUMBER : RBK_DUEL_KIND_NO, option), 0, option};
    case RBK_DECISION_MODE:
    case RBK_DECISION_NUMBERS:
        return (struct legal_move){move_of(RBK_DUEL_KIND_NUMBER, option & LAST_SUBJECT), 0, option};
    case RBK_DECISION_ORDER_TRIGGERS:
    case RBK_DECISION_ENTRY_TARGETS:
        return (struct legal_move){move_of(RBK_DUEL_KIND_ENTRY, option & LAST_SUBJECT), 0, option};
    case RBK_DECISION_TARGETS:
    case RBK_DECISION_ATTACK_TARGET: kind = RBK_DUEL_KIND_TARGET; break;
    case RBK_DECISION_PAYMENT: kind = RBK_DUEL_KIND_PAY; break;
    default: break;
    }
    if (!is_about_cards(decision))
        return (struct legal_move){move_of(RBK_DUEL_KIND_OPTION, place + 1), 0, option};
    return (struct legal_move){move_of(kind, alias_of(table, option) & LAST_SUBJECT), option,
                               option};
}

static rbk_status list_answers(rbk_duel *duel, rbk_error *error) {
    const rbk_mastery *table = duel->table;
    uint32_t picks = duel->progress.picks;
    if (picks >= table->decision.least)
        TRY(add(duel, (struct legal_move){.move = move_of(RBK_DUEL_KIND_DONE, 0)}, error));
    for (uint32_t i = picks; picks < table->decision.most && i < COUNT(table, OPTIONS); i++)
        TRY(add(duel, answer_at_place(table, i), error));
    return RBK_OK;
}

rbk_status rbki_list_legal(rbk_duel *duel, rbk_error *error) {
    duel->legal.count = 0;
    if (is_over(duel))
        return RBK_OK;
    if (duel->table->clock > LAST_ALIAS)
        return RBK_LIMIT;
    return is_asking(duel) ? list_answers(duel, error) : list_free_moves(duel, error);
}

static uint32_t card_with_alias(const rbk_duel *duel, uint32_t alias) {
    const rbk_mastery *table = duel->table;
    if (table->state.is_view)
        return find_card(table, alias) ? alias : 0;
    return rbk_mastery_find_card(table, player_to_move(duel), alias);
}

bool rbki_interpret(const rbk_duel *duel, rbk_duel_move move, struct legal_move *meant) {
    const rbk_mastery *table = duel->table;
    uint32_t kind = kind_of_move(move), subject = subject_of(move);
    *meant = (struct legal_move){.move = move};
    if (!kind || is_answer(kind) != is_asking(duel))
        return false;
    if (kind == RBK_DUEL_KIND_PASS || kind == RBK_DUEL_KIND_DONE)
        return !subject;
    if (kind == RBK_DUEL_KIND_USE) {
        meant->card = card_with_alias(duel, subject >> RANK_BITS);
        if (meant->card || !(subject >> RANK_BITS))
            meant->detail = ability_with_rank(INQUIRY(table), meant->card, subject & LAST_RANK);
        return meant->detail;
    }
    if (!is_answer(kind))
        return (meant->card = card_with_alias(duel, subject));
    for (uint32_t i = duel->progress.picks; i < COUNT(table, OPTIONS); i++)
        if ((*meant = answer_at_place(table, i)).move == move)
            return true;
    *meant = (struct legal_move){.move = move};
    return false;
}

const struct legal_move *rbki_find_legal(const rbk_duel *duel, rbk_duel_move move) {
    for (uint32_t i = 0; i < duel->legal.count; i++)
        if (duel->legal.items[i].move == move)
            return &duel->legal.items[i];
    return NULL;
}

rbk_status rbk_duel_list_moves(const rbk_duel *duel, rbk_duel_move *buffer, size_t capacity,
                               size_t *count) {
    if (!duel)
        return RBK_INVALID_ARGUMENT;
    if (are_moves_hidden(duel))
        return RBK_SECRET;
    struct list list = list_to(buffer, capacity);
    for (uint32_t i = 0; i < duel->legal.count; i++)
        list_add(&list, duel->legal.items[i].move);
    return rbki_finish_list(&list, count);
}

uint32_t rbk_duel_count_moves(const rbk_duel *duel) {
    return duel ? duel->legal.count : 0;
}

rbk_duel_move rbk_duel_move_at(const rbk_duel *duel, uint32_t index) {
    return duel && index < duel->legal.count ? duel->legal.items[index].move : 0;
}
