#include "cards.h"

#include "calls.h"

#include <stdbool.h>

static const struct printing {
    const char *name;
    const char *type;
    int32_t cost, power, life;
    enum tag on_enter;
} POOL[] = {
    [SPIRIT] = {"Spirit of Dusk", "Champion", .life = 15},
    [DANTE] = {"Dante, Wanderer", "Champion", .power = 1, .life = 20, .on_enter = DANTE},
    [MERLIN] = {"Merlin, Glassblower", "Champion", .power = 1, .life = 20, .on_enter = MERLIN},
    [SQUIRE] = {"Squire", "Ally", .cost = 2, .power = 1, .life = 1, .on_enter = SQUIRE_ENTERS},
    [GLAZE] = {"Glaze", "Action", .cost = 1},
    [SEAR] = {"Sear", "Action", .cost = 3},
    [WARD] = {"Ward", "Action", .cost = 0},
};

void act(rbk_mastery *table, rbk_event action) {
    action.size = sizeof action;
    MUST(rbk_mastery_act(table, &action, &error));
}

uint32_t enemy_champion(const rbk_mastery *table, uint32_t player) {
    return get_player(table, 3 - player).champion;
}

static void add_ability(rbk_mastery *table, rbk_ability ability) {
    ability.size = sizeof ability;
    MUST(rbk_mastery_add_ability(table, &ability, NULL, &error));
}

uint32_t add_card(rbk_mastery *table, enum tag tag, uint16_t owner, uint16_t zone) {
    const struct printing *printed = &POOL[tag];
    rbk_card card = {.size = sizeof card,
                     .tag = tag,
                     .owner = owner,
                     .zone = zone,
                     .cost = printed->cost,
                     .power = printed->power,
                     .life = printed->life};
    card.name = intern(table, printed->name);
    card.types[0] = intern(table, printed->type);
    MUST(rbk_mastery_add_card(table, &card, &card.id, &error));
    if (printed->on_enter)
        add_ability(table, (rbk_ability){.kind = RBK_ABILITY_TRIGGERED,
                                         .holder = card.id,
                                         .label = intern(table, "On Enter"),
                                         .event = RBK_EVENT_ENTER,
                                         .subject = RBK_WHO_SELF,
                                         .tag = printed->on_enter});
    return card.id;
}

void define_divine_comedy(rbk_mastery *table) {
    rbk_definition comedy = {.size = sizeof comedy,
                             .name = intern(table, "Divine Comedy"),
                             .class_name = RBK_NAME_MAGE,
                             .type = RBK_NAME_SPELL};
    MUST(rbk_mastery_define(table, &comedy, &error));
    rbk_ability cascade = {.kind = RBK_ABILITY_ACTIVATED,
                           .mastery = comedy.name,
                           .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN | RBK_ABILITY_FLAG_SLOW |
                                    RBK_ABILITY_FLAG_UNNEGATABLE,
                           .tag = DIVINE_COMEDY};
    cascade.label = intern(table, "Cascade");
    cascade.needs_bonus = intern(table, "Dante");
    add_ability(table, cascade);
}

int32_t cost_of_divine_comedy(const rbk_mastery *table, uint32_t ability) {
    rbk_ability cascade = {.size = sizeof cascade};
    MUST(rbk_mastery_get_ability(table, ability, &cascade));
    return cascade.uses ? 4 : 0;
}

static void strike(rbk_mastery *table, const rbk_stop *stop, int32_t amount) {
    act(table, (rbk_event){.kind = RBK_EVENT_DAMAGE,
                           .card = enemy_champion(table, stop->player),
                           .amount = amount});
}

/* The table counts the activations, so the count is cloned, saved and lost with the mastery. */
static void divine_comedy(rbk_mastery *table, const rbk_stop *stop) {
    rbk_entry entry = {.size = sizeof entry};
    MUST(rbk_mastery_get_entry(table, stop->entry, &entry));
    switch (entry.uses) {
    case 1: act(table, (rbk_event){.kind = RBK_EVENT_DRAW, .amount = 1}); break;
    case 2: strike(table, stop, 2); break;
    case 3:
        act(table, (rbk_event){.kind = RBK_EVENT_MILL, .player = 3 - stop->player, .amount = 3});
        break;
    default: strike(table, stop, 4); break;
    }
}

/* "Deal 2 damage. Then remove two sheen counters from your mastery; if you do, deal 2 more."
 * It needs an outcome half way, so it lets the table step and goes on at the next stage. */
static bool sear(rbk_mastery *table, const rbk_stop *stop) {
    if (stop->stage == 0) {
        strike(table, stop, 2);
        act(table, (rbk_event){.kind = RBK_EVENT_REMOVE_COUNTERS,
                               .counter = RBK_NAME_SHEEN,
                               .amount = 2,
                               .flags = RBK_FLAG_EXACT});
        return false;
    }
    rbk_event removal = {.size = sizeof removal};
    MUST(rbk_mastery_get_outcome(table, &removal));
    if (!(removal.flags & RBK_FLAG_FAILED))
        strike(table, stop, 2);
    return true;
}

/* "Prevent the next 2 damage to your champion this turn." */
static void ward(rbk_mastery *table, const rbk_stop *stop) {
    add_ability(table, (rbk_ability){.kind = RBK_ABILITY_SHIELD,
                                     .controller = stop->player,
                                     .label = intern(table, POOL[WARD].name),
                                     .event = RBK_EVENT_DAMAGE,
                                     .card = get_player(table, stop->player).champion,
                                     .amount = 2,
                                     .duration = RBK_UNTIL_END_OF_TURN});
}

static void gain(rbk_mastery *table, rbk_name mastery) {
    act(table, (rbk_event){.kind = RBK_EVENT_GAIN_MASTERY, .mastery = mastery});
}

/* An action that names no player is the resolving entry's controller's. */
void resolve(rbk_mastery *table, const rbk_stop *stop) {
    bool is_done = true;
    switch (stop->tag) {
    case DANTE: gain(table, intern(table, "Divine Comedy")); break;
    case MERLIN: gain(table, RBK_NAME_FRACTURED_MEMORIES); break;
    case SQUIRE:
        act(table, (rbk_event){.kind = RBK_EVENT_MOVE, .card = stop->source, .to = RBK_ZONE_FIELD});
        break;
    case SQUIRE_ENTERS: act(table, (rbk_event){.kind = RBK_EVENT_DRAW, .amount = 1}); break;
    case GLAZE:
        act(table, (rbk_event){.kind = RBK_EVENT_ADD_COUNTERS,
                               .card = enemy_champion(table, stop->player),
                               .counter = RBK_NAME_SHEEN,
                               .amount = 3});
        break;
    case SEAR: is_done = sear(table, stop); break;
    case WARD: ward(table, stop); break;
    case DIVINE_COMEDY: divine_comedy(table, stop); break;
    default: break;
    }
    if (is_done)
        MUST(rbk_mastery_end_resolution(table, &error));
}
