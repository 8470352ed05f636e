#include "bots/duel/habits.h"

#include "mastery/rules/combat.h"
#include "mastery/rules/keywords.h"
#include "mastery/rules/stats.h"
#include "mastery/state/counters.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/queue.h"

enum {
    NEVER = -1,
    BEFORE_ATTACKS = 1000,
    LETHAL = 10000
};

static bool is_awake(const struct card *card) {
    return !(card->info.flags & RBK_CARD_RESTED);
}

/* What a unit's controller loses if it takes that much damage. An ally heals, unless it dies. */
static int32_t harm(struct inquiry *ask, const struct card *unit, int32_t damage) {
    if (damage <= 0)
        return 0;
    bool dies = damage >= rbki_life_left(ask, unit);
    if (is_champion(ask->table, unit))
        return dies ? LETHAL : 10 * damage;
    return dies ? rbki_object_worth(ask, unit) : damage;
}

static int32_t gain_of_attack(struct inquiry *ask, const struct card *attacker, int32_t power,
                              const struct card *target) {
    return harm(ask, target, power) -
           (is_awake(target) ? harm(ask, attacker, rbki_power_of(ask, target)) : 0);
}

static int32_t armed_power(struct inquiry *ask, const struct card *attacker, uint32_t weapon) {
    const struct card *wielded = find_card(ask->table, weapon);
    int32_t power = rbki_power_of(ask, attacker) + (wielded ? rbki_power_of(ask, wielded) : 0);
    FOR_EACH_CARD(card, ask->table, attacker->info.controller, RBK_ZONE_INTENT)
        power += rbki_power_of(ask, card);
    return power;
}

static int32_t gain_of_best_target(struct inquiry *ask, const struct card *attacker,
                                   const struct card *weapon) {
    struct attack_plan plan = {.attacker = attacker, .weapon = weapon};
    int32_t best = NEVER, power = armed_power(ask, attacker, weapon ? weapon->info.id : 0);
    for (struct target_cursor each = {0}; power && rbki_next_attack_target(ask, &plan, &each);) {
        int32_t gain = gain_of_attack(ask, attacker, power, each.card);
        best = gain > best ? gain : best;
    }
    return best;
}

static int32_t appeal_of_attack(struct inquiry *ask, const struct card *attacker) {
    int32_t best = gain_of_best_target(ask, attacker, NULL);
    if (is_champion(ask->table, attacker))
        FOR_EACH_CARD(weapon, ask->table, attacker->info.controller, RBK_ZONE_FIELD) {
            int32_t gain = is_a(ask->table, weapon, WORD_WEAPON)
                               ? gain_of_best_target(ask, attacker, weapon)
                               : NEVER;
            best = gain > best ? gain : best;
        }
    return best;
}

static bool has_namesake_on_field(const rbk_mastery *table, const struct card *card) {
    FOR_EACH_CARD(object, table, card->info.owner, RBK_ZONE_FIELD)
        if (object->info.name == card->info.name)
            return true;
    return false;
}

/* What a glance at a block of text shows, whatever its conditions. */
struct gist {
    int32_t damage; /* What it first deals to a target, if that is a plain number. */
    bool harms, gives, summons, has_cost;
};

static int32_t aimed_damage(const rbk_mastery *table, uint32_t statement) {
    const struct node *victims = argument_of(table, statement, ROLE_CARDS);
    struct nodes arguments = arguments_of(table, statement);
    if (victims && victims->op == SET_TARGET)
        FOR_EACH_NODE(argument, arguments)
            if (argument->op == NUMBER_CONSTANT)
                return within(argument->value, LETHAL);
    return 0;
}

static struct gist gist_of(const rbk_mastery *table, uint32_t block) {
    struct gist gist = {0};
    for (uint32_t i = block + 1; block && i < after_block(table, block); i++) {
        const struct statement *each = statement_at(table, i);
        bool is_damage = each->op == DO_ACTION && each->kind == RBK_EVENT_DAMAGE;
        if (is_damage && !gist.damage)
            gist.damage = aimed_damage(table, i);
        gist.harms |= is_damage || (each->op == DO_ACTION && each->kind == RBK_EVENT_MOVE);
        gist.gives |= each->op == DO_ABILITY;
        gist.summons |= each->op == DO_SUMMON;
        gist.has_cost |= each->op == DO_COST && parent_of(table, i) == block;
    }
    return gist;
}

/* An Action appeals if it summons, or if its damage kills an ally or nearly kills a champion. */
static int32_t appeal_of_action(struct inquiry *ask, const struct card *card) {
    const rbk_mastery *table = ask->table;
    struct gist gist = gist_of(table, rbki_find_in_block(table, card->definition, DO_RESOLVES));
    int32_t best = gist.summons ? BEFORE_ATTACKS : NEVER;
    if (gist.damage)
        FOR_EACH_CARD(unit, table, 3 - card->info.owner, RBK_ZONE_FIELD) {
            int32_t reach = is_champion(table, unit) ? 2 * gist.damage + 1 : gist.damage;
            int32_t gain = has_unit_type(unit) && rbki_life_left(ask, unit) <= reach
                               ? harm(ask, unit, gist.damage)
                               : NEVER;
            best = gain > best ? gain : best;
        }
    return gist.has_cost && best < LETHAL ? NEVER : best;
}

static int32_t appeal_of_play(struct inquiry *ask, const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (card_is(card, RBK_NAME_CHAMPION))
        return LETHAL;
    if (is_a(table, card, WORD_ACTION))
        return appeal_of_action(ask, card);
    if (is_a(table, card, WORD_UNIQUE) && has_namesake_on_field(table, card))
        return NEVER;
    if (!is_a(table, card, WORD_REGALIA))
        return BEFORE_ATTACKS + rbki_card_worth(ask, card);
    /* Memory is saved for leveling up. */
    if (card->info.cost && (!card->info.power || rbki_next_champion(table, card->info.owner)))
        return NEVER;
    return rbki_card_worth(ask, card);
}

/* The cards to keep in hand are those that can still be played in this turn. */
static int32_t appeal_of_payment(struct inquiry *ask, const rbk_duel *duel,
                                 const struct card *card) {
    const rbk_mastery *table = ask->table;
    if (card->info.zone != RBK_ZONE_HAND)
        return table->decision.label && card->info.zone == RBK_ZONE_FIELD
                   ? 20 - rbki_object_worth(ask, card)
                   : 1;
    int32_t left = (int32_t)(zone_of(table, card->info.owner, RBK_ZONE_HAND)->count +
                             duel->progress.picks - table->decision.most);
    int32_t worth = rbki_card_worth(ask, card);
    if (is_a(table, card, WORD_ACTION) && appeal_of_action(ask, card) > 0)
        worth *= 2;
    return card->info.cost < left ? -worth : -worth / 8;
}

static int32_t appeal_of_target(struct inquiry *ask, const struct card *object, int32_t worth) {
    const rbk_mastery *table = ask->table;
    const struct entry *entry = rbki_find_entry(table, table->decision.entry);
    struct gist gist = gist_of(table, entry ? entry->statement : 0);
    bool is_own = object->info.controller == table->decision.player;
    if (gist.damage)
        worth = harm(ask, object, gist.damage);
    return is_own == (gist.gives && !gist.harms) ? worth : -worth;
}

/*
 * A card that is chosen is taken to come to harm, unless it is its chooser's own and lies where it
 * is of no use yet.
 */
static int32_t appeal_of_card(struct inquiry *ask, const struct card *card, uint32_t player) {
    uint32_t zone = card->info.zone;
    if (!(rbki_visibility(card).sees_face >> player & 1))
        return 1;
    int32_t worth = zone != RBK_ZONE_FIELD          ? rbki_card_worth(ask, card)
                    : is_champion(ask->table, card) ? 25
                                                    : rbki_object_worth(ask, card);
    if (zone == RBK_ZONE_FIELD && ask->table->decision.kind == RBK_DECISION_TARGETS)
        return appeal_of_target(ask, card, worth);
    bool is_in_use = zone == RBK_ZONE_FIELD || zone == RBK_ZONE_HAND || zone == RBK_ZONE_MEMORY;
    return card->info.controller == player && is_in_use ? -worth : worth;
}

/* A unit that retaliates is rested for later attacks, so it waits for a blow that counts. */
static int32_t appeal_of_retaliation(struct inquiry *ask, const struct card *unit) {
    const struct card *attacker = find_on_field(ask->table, retaliation_target(ask->table));
    int32_t power = rbki_power_of(ask, unit);
    bool is_dying = rbki_read_attack(ask).power >= rbki_life_left(ask, unit);
    return attacker && (is_dying || harm(ask, attacker, power) > power) ? 1 : NEVER;
}

/* The attack that is being declared is the next action, and its weapon has been chosen first. */
static int32_t appeal_of_defender(struct inquiry *ask, const struct card *target) {
    const rbk_mastery *table = ask->table;
    bool is_declaring = table->ready < COUNT(table, QUEUE) && COUNT(table, DECLARED);
    const struct card *attacker =
        is_declaring ? find_card(table, action_at(table, table->ready)->info.card) : NULL;
    if (!attacker)
        return 1;
    int32_t power = armed_power(ask, attacker, ITEMS(uint32_t, table, DECLARED)[0]);
    return gain_of_attack(ask, attacker, power, target);
}

static int32_t appeal_of_answer(struct inquiry *ask, const rbk_duel *duel,
                                const struct legal_move *move) {
    const rbk_mastery *table = duel->table;
    const struct card *card = find_card(table, move->card);
    uint32_t player = table->decision.player;
    if (!card && is_about_cards(table->decision.kind))
        return NEVER;
    switch (table->decision.kind) {
    case RBK_DECISION_YES_NO:
    case RBK_DECISION_NUMBERS: return within((int32_t)(move->detail & LAST_SUBJECT), LETHAL);
    /* Cards reward turning, but habit cannot tell which way. */
    case RBK_DECISION_DIRECTION:
        return move->detail && move->detail != player_of(table, player)->info.direction
                   ? 1 + (int32_t)((move->detail + table->state.turn) % 5)
                   : 0;
    case RBK_DECISION_PAYMENT: return appeal_of_payment(ask, duel, card);
    case RBK_DECISION_GLIMPSE: return 24 - rbki_card_worth(ask, card);
    case RBK_DECISION_WEAPON: return rbki_power_of(ask, card);
    case RBK_DECISION_RETALIATORS: return appeal_of_retaliation(ask, card);
    case RBK_DECISION_ATTACK_TARGET: return appeal_of_defender(ask, card);
    default: return card ? appeal_of_card(ask, card, player) : 1;
    }
}

int32_t rbki_appeal(struct inquiry *ask, const rbk_duel *duel, const struct legal_move *move) {
    uint32_t kind = kind_of_move(move->move);
    if (kind == RBK_DUEL_KIND_PASS || kind == RBK_DUEL_KIND_DONE)
        return 0;
    if (is_answer(kind))
        return appeal_of_answer(ask, duel, move);
    if (kind == RBK_DUEL_KIND_USE || !has_free_hand(duel))
        return NEVER;
    const struct card *card = find_card(duel->table, move->card);
    /* The rules let an Attack card be activated in the first turn, but it would fizzle. */
    if (duel->progress.first_turn == duel->table->state.turn &&
        is_a(duel->table, card, WORD_ATTACK))
        return NEVER;
    return kind == RBK_DUEL_KIND_ATTACK    ? appeal_of_attack(ask, card)
           : kind == RBK_DUEL_KIND_RECLAIM ? 20 + rbki_card_worth(ask, card)
                                           : appeal_of_play(ask, card);
}

const struct legal_move *rbki_habit(const rbk_duel *duel, enum restraint restraint,
                                    rbk_duel_move shunned) {
    const struct legal_move *best = duel->legal.items;
    if (duel->legal.count == 1)
        return best;
    struct inquiry *ask = INQUIRY(duel->table);
    int32_t most = INT32_MIN;
    for (uint32_t i = 0; i < duel->legal.count; i++) {
        uint32_t kind = kind_of_move(duel->legal.items[i].move);
        if (kind != RBK_DUEL_KIND_PASS &&
            (kind <= restraint || duel->legal.items[i].move == shunned))
            continue;
        int32_t appeal = rbki_appeal(ask, duel, &duel->legal.items[i]);
        if (appeal > most) {
            most = appeal;
            best = &duel->legal.items[i];
        }
    }
    return best;
}

/* Objects are never twins, since there are too many ways in which they could differ. */
bool rbki_are_twins(const rbk_duel *duel, const struct legal_move *a, const struct legal_move *b) {
    const struct card *first = find_card(duel->table, a->card);
    const struct card *second = find_card(duel->table, b->card);
    if (!first || !second || kind_of_move(a->move) != kind_of_move(b->move) ||
        kind_of_move(a->move) == RBK_DUEL_KIND_USE)
        return false;
    uint32_t zone = first->info.zone;
    return (zone == RBK_ZONE_HAND || zone == RBK_ZONE_MEMORY || zone == RBK_ZONE_GRAVEYARD) &&
           zone == second->info.zone && first->info.name == second->info.name &&
           first->info.owner == second->info.owner;
}
