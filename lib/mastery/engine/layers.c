/*
 * The effects that alter what a card is: its name, types, classes, elements and controller.
 *
 * Nearly every rule asks what a card is, so unlike a stat the answer is stored in the card. While a
 * table has such effects, it is worked out afresh from the printed faces after anything has
 * happened that could matter. These layers come before the one in which abilities are lost, so
 * silences are ignored.
 */
#include "mastery/engine/engine.h"
#include "mastery/rules/activity.h"
#include "mastery/rules/comparisons.h"
#include "mastery/state/moves.h"
#include "mastery/state/traits.h"

#define FOR_EACH_ALTERATION(each, table)                                                           \
    FOR_EACH_ABILITY(each, table, (table)->listeners.alterations, next)

enum {
    STEPS_PER_SHIFT = 100 /* A change of control counts as this many steps, which ends any loop. */
};

static void add_trait(rbk_mastery *table, struct card *card, uint32_t kind, rbk_name name) {
    if (!rbki_add_trait(table, &card->altered, kind, name))
        table->inquiry.limit = RBK_CAUSE_TABLE_LIMIT;
}

/*
 * A clause names a trait, or else a set of cards whose traits it takes. For an effect that an
 * instruction made, that set was read once, and the trait is kept in the ability's `counter`.
 */
static void add_traits_of_clause(rbk_mastery *table, struct scope *scope, const struct node *clause,
                                 struct card *card) {
    uint32_t kind = clause->role - ROLE_NEW_TYPE;
    if (clause->op == NAME_PLAIN || scope->ability->counter) {
        add_trait(table, card, kind,
                  clause->op == NAME_PLAIN ? clause->name : scope->ability->counter);
        return;
    }
    struct traits lent = rbki_traits_meant(scope, clause);
    FOR_EACH_TRAIT(name, &lent, kind)
        add_trait(table, card, kind, *name);
}

static void note_change(rbk_mastery *table, struct card *card) {
    if (card->info.zone != RBK_ZONE_FIELD)
        return;
    rbki_check_later(table, card);
    table->has_altered_objects = true;
}

static void alter(rbk_mastery *table, const struct ability *effect, struct actor actor,
                  struct card *card) {
    struct nodes clauses = clauses_of(table, effect);
    struct scope scope = scope_of(inquiry_of(table), effect, actor, NULL);
    scope.it = card->info.id;
    card->altered = rbki_traits_of(table, card);
    FOR_EACH_NODE(clause, clauses)
        if (gives_traits(clause) && alteration_of(table, &effect->info) == REPLACES_TRAITS)
            rbki_remove_traits(table, &card->altered, clause->role - ROLE_NEW_TYPE);
    FOR_EACH_NODE(clause, clauses) {
        if (gives_traits(clause)) {
            add_traits_of_clause(table, &scope, clause, card);
        } else if (clause->role == ROLE_NEW_NAME && card->info.name) {
            card->printed_name = card->printed_name ? card->printed_name : card->info.name;
            card->info.name = clause->name;
            rbki_find_bonus(table, card->info.owner);
        }
    }
    note_change(table, card);
}

/* It leaves out the cards that have not moved since the time `since`. */
static void apply(rbk_mastery *table, const struct ability *effect, uint32_t since) {
    struct inquiry *ask = inquiry_of(table);
    struct actor actor = rbki_unlocked_actor(ask, effect, false);
    const struct node *who = argument_of(table, effect->info.statement, ROLE_WHO);
    bool is_about_one = effect->info.card || effect->info.filter.subject == RBK_WHO_SELF;
    if (!actor.controller || !who)
        return;
    if (is_about_one) {
        struct card *card = find_card(table, effect->info.card ? effect->info.card : actor.source);
        if (card && card->info.alias > since && rbki_covers(ask, effect, actor, card, false))
            alter(table, effect, actor, card);
        return;
    }
    zone_set zones =
        who->op == SET_GROUP ? zones_of_group(who) : zones_meant(effect->info.filter.from);
    FOR_EACH_CARD_IN(card, table, zones)
        if (card->info.alias > since && take_step(ask) &&
            rbki_covers(ask, effect, actor, card, false))
            alter(table, effect, actor, card);
}

/*
 * Whether some card has a name among its traits of one kind. `only`, unless 0, is the card to ask.
 */
static bool is_trait_of_kind(rbk_mastery *table, uint32_t only, rbk_name name, uint32_t kind) {
    FOR_EACH_CARD_IN(card, table, ALL_ZONES) {
        if ((only && card->info.id != only) || !take_step(inquiry_of(table)) ||
            !has_trait(card, name))
            continue;
        struct traits traits = rbki_traits_of(table, card);
        FOR_EACH_TRAIT(each, &traits, kind)
            if (*each == name)
                return true;
    }
    return false;
}

/* Whether one clause of an effect could change the answer to one test. */
static bool could_sway(rbk_mastery *table, const struct ability *effect, const struct node *clause,
                       const struct node *test) {
    if (clause->role == ROLE_NEW_NAME)
        return test->op == TEST_NAMED || test->op == IF_BONUS;
    if (!gives_traits(clause))
        return false;
    if (test->op == TEST_UNIT || test->op == IF_SHARED)
        return (clause->role == ROLE_NEW_TYPE) == (test->op == TEST_UNIT);
    uint32_t kind = clause->role - ROLE_NEW_TYPE;
    if (test->op != TEST_TRAIT)
        return false;
    if (test->name == clause->name || test->name == effect->info.counter)
        return true;
    if (clause->op != NAME_PLAIN)
        return !effect->info.counter && is_trait_of_kind(table, 0, test->name, kind);
    return alteration_of(table, &effect->info) == REPLACES_TRAITS &&
           is_trait_of_kind(table, effect->info.card, test->name, kind);
}

/* An effect depends on another that could change whether it works, or which cards it covers. */
static bool must_wait(rbk_mastery *table, const struct ability *effect) {
    struct nodes ours = clauses_of(table, effect);
    FOR_EACH_NODE(ours_clause, ours) {
        if (!(role_bit(ours_clause) & effect->roles))
            continue;
        FOR_EACH_ALTERATION(other, table) {
            struct nodes theirs = clauses_of(table, other);
            if (other == effect || !other->is_unapplied || !take_step(inquiry_of(table)))
                continue;
            FOR_EACH_NODE(clause, theirs)
                for (uint32_t i = 0; i < ours_clause->size; i++)
                    if (could_sway(table, other, clause, ours_clause + i))
                        return true;
        }
    }
    return false;
}

/* The oldest effect that waits for no other. Among effects that wait in a circle, the oldest. */
static struct ability *next_to_apply(rbk_mastery *table) {
    struct ability *oldest = NULL, *oldest_free = NULL;
    FOR_EACH_ALTERATION(effect, table) {
        if (!effect->is_unapplied || !take_step(inquiry_of(table)))
            continue;
        if (!oldest || age_of(effect) < age_of(oldest))
            oldest = effect;
        if ((!oldest_free || age_of(effect) < age_of(oldest_free)) && !must_wait(table, effect))
            oldest_free = effect;
    }
    return oldest_free ? oldest_free : oldest;
}

static bool changes_traits(const rbk_mastery *table, const struct ability *effect) {
    int32_t way = alteration_of(table, &effect->info);
    return way == ADDS_TRAITS || way == REPLACES_TRAITS;
}

/* Whether what an effect makes of a card depends only on what that card is, where and whose. */
static bool is_plain(const rbk_mastery *table, const struct ability *effect) {
    const struct ability_data *info = &effect->info;
    struct nodes clauses = clauses_of(table, effect);
    if (alteration_of(table, info) == ENABLES_ELEMENTS)
        return true;
    if (!changes_traits(table, effect) || effect->roles & ITS_CONDITIONS || is_given(info) ||
        info->duration == RBK_UNTIL_END_OF_AWAITED_TURN ||
        (!info->counter && lending_clause(table, info->statement)))
        return false;
    FOR_EACH_NODE(clause, clauses)
        for (uint32_t i = 0; role_bit(clause) & effect->roles & ITS_SUBJECTS && i < clause->size;
             i++)
            if (clause[i].op != TEST_SIDE && clause[i].op != TEST_UNIT && clause[i].op != TEST_OF &&
                clause[i].op != PLAYER_YOU && (i || clause->op != SET_GROUP))
                return false;
    return true;
}

static bool can_keep_work(const rbk_mastery *table) {
    FOR_EACH_ALTERATION(effect, table)
        if (!is_plain(table, effect))
            return false;
    return true;
}

static void undo_alterations(rbk_mastery *table) {
    FOR_EACH_ITEM(struct card, card, table, CARDS) {
        if (!card->altered.is_set || !card->info.zone)
            continue;
        rbki_reset_traits(table, card);
        if (is_champion(table, card) && !rbki_add_lineage_elements(table, card))
            table->inquiry.limit = RBK_CAUSE_TABLE_LIMIT;
        note_change(table, card);
    }
}

/* A card is as printed again after a move, so plain effects need be applied only to such cards. */
static void alter_cards_since(rbk_mastery *table, uint32_t since) {
    table->layered_at = 0;
    if (!since)
        undo_alterations(table);
    FOR_EACH_ALTERATION(effect, table)
        effect->is_unapplied = changes_traits(table, effect);
    for (struct ability *effect; (effect = next_to_apply(table));) {
        effect->is_unapplied = false;
        apply(table, effect, since);
    }
}

void rbki_alter_cards(rbk_mastery *table) {
    if (table->layered_at != table->clock)
        alter_cards_since(table, 0);
}

/* The newest effect that gives someone control of an object, or null. `player` receives who. */
static struct ability *newest_control(rbk_mastery *table, const struct card *card,
                                      uint16_t *player) {
    struct inquiry *ask = inquiry_of(table);
    struct ability *newest = NULL;
    FOR_EACH_ALTERATION(effect, table) {
        if ((effect->info.card && effect->info.card != card->info.id) ||
            (newest && age_of(effect) < age_of(newest)) ||
            alteration_of(table, &effect->info) != TAKES_CONTROL)
            continue;
        struct actor actor = rbki_actor(ask, effect, false);
        if (rbki_covers(ask, effect, actor, card, false)) {
            newest = effect;
            *player = actor.controller;
        }
    }
    return newest;
}

/* Gives an object to whoever should control it now, and says whether that was a change. */
static bool shift_control(rbk_mastery *table, struct card *card) {
    uint16_t usual = card->usual_controller ? card->usual_controller : card->info.controller;
    uint16_t player = is_playing(table, usual) ? usual : card->info.owner;
    struct ability *effect = newest_control(table, card, &player);
    if (table->inquiry.limit || (!effect && !card->usual_controller))
        return false;
    card->usual_controller = effect ? (uint8_t)usual : 0;
    if (player == card->info.controller)
        return false;
    if (effect && table->steps > RBK_MASTERY_MAX_STEPS - STEPS_PER_SHIFT) {
        rbki_remove_ability(table, effect);
        rbki_abandon(table, RBK_CAUSE_ENDLESS_LOOP);
        return true;
    }
    table->steps += effect ? STEPS_PER_SHIFT : 0;
    rbki_set_controller(table, card, player);
    return rbki_announce(table, &(rbk_event){.kind = RBK_EVENT_GAIN_CONTROL,
                                             .card = card->info.id,
                                             .player = player,
                                             .cause = RBK_CAUSE_RULES});
}

/* Makes at most one change of champion or of control, and says whether it has. */
static bool shift_one_object(rbk_mastery *table) {
    FOR_EACH_CARD_IN(card, table, zone_bit(RBK_ZONE_FIELD)) {
        if (is_champion(table, card))
            continue;
        /* An object that an effect makes a champion becomes its owner's, if they have none. */
        bool is_crowned = card->altered.is_set && card_is(card, RBK_NAME_CHAMPION) &&
                          !player_of(table, card->info.owner)->info.champion;
        if (is_crowned)
            rbki_crown(table, card);
        if (is_crowned || shift_control(table, card))
            return true;
    }
    return false;
}

rbk_status rbki_apply_layers(rbk_mastery *table) {
    uint32_t since = table->layered_at <= table->clock ? table->layered_at : 0;
    alter_cards_since(table, since);
    /* One change is one step. What follows from it is worked out in the next. */
    if ((!since || table->has_altered_objects) && shift_one_object(table)) {
        table->are_checks_due = true;
        table->are_layers_fresh = false;
        return RBK_OK;
    }
    table->has_layers = table->listeners.alterations;
    table->are_layers_fresh = true;
    table->layered_at = (since || can_keep_work(table)) && !table->inquiry.limit ? table->clock : 0;
    return RBK_OK;
}
