/* The four masteries of the rules page, declared with the same data as a host's. */
#include "mastery/state/masteries.h"

// clang-format off
#define BONUS(bonus) {IF_BONUS, ROLE_NEEDS, RBK_NAME_##bonus, 0, 1}
#define ONLY(trait) {TEST_TRAIT, ROLE_ONLY, RBK_NAME_##trait, 0, 1}
#define EXCEPT(trait) {TEST_TRAIT, ROLE_EXCEPT, RBK_NAME_##trait, 0, 1}
#define TRIGGER(name, on, ...) \
    {.kind = RBK_ABILITY_TRIGGERED, .label = RBK_NAME_##name, .event = RBK_EVENT_##on, __VA_ARGS__}
// clang-format on

/* They are in the order of their names' numbers. */
static const struct built_in_mastery BUILT_IN[] = {
    {.definition = {.name = RBK_NAME_FRACTURED_MEMORIES,
                    .class_name = RBK_NAME_ASSASSIN,
                    .type = RBK_NAME_SKILL},
     .says = "It collects sheen counters, which unlock cards that need them. If your champion is "
             "Merlin and kills an ally in combat, the mastery gets that ally's sheen. If he hits a "
             "champion, you may move its sheen here, and 3 or more then deal it 3 damage.",
     .offer = "move all sheen from the hit champion to Fractured Memories",
     .abilities = {{TRIGGER(ON_ALLY_KILL, KILL, .filter.agent = RBK_WHO_SELF,
                            .flags = RBK_ABILITY_FLAG_GRANTED, .card_counter = RBK_NAME_SHEEN),
                    {ONLY(ALLY), BONUS(MERLIN)}},
                   {TRIGGER(ON_CHAMPION_HIT, HIT, .filter.agent = RBK_WHO_SELF,
                            .flags = RBK_ABILITY_FLAG_GRANTED | RBK_ABILITY_FLAG_OPTIONAL),
                    {ONLY(CHAMPION), BONUS(MERLIN)}}}},
    {.definition = {.name = RBK_NAME_PHANTASMAGORIA,
                    .class_name = RBK_NAME_CLERIC,
                    .type = RBK_NAME_SPELL},
     .says =
         "Only Specters keep their abilities in your graveyard. If your champion is Alice, each of "
         "your Specter allies that dies adds a haunt counter. As your end phase begins she may "
         "then put your graveyard under your deck, and mill a card for each haunt.",
     .offer = "put the whole graveyard under the deck",
     .abilities = {{{.kind = RBK_ABILITY_SILENCE,
                     .label = RBK_NAME_GRAVEYARD_SILENCE,
                     .filter = {.subject = RBK_WHO_YOU, .from = RBK_ZONE_GRAVEYARD}},
                    {EXCEPT(SPECTER)}},
                   {TRIGGER(SPECTER_DEATH, DIE, .filter.subject = RBK_WHO_YOU),
                    {ONLY(ALLY), ONLY(SPECTER), BONUS(ALICE)}},
                   {TRIGGER(RECYCLE, END_PHASE, .filter.subject = RBK_WHO_YOU,
                            .flags = RBK_ABILITY_FLAG_OPTIONAL),
                    {BONUS(ALICE)}}}},
    /* It triggers however many omens there are: they are counted as it resolves. */
    {.definition = {.name = RBK_NAME_SERVILE_POSSESSIONS,
                    .class_name = RBK_NAME_GUARDIAN,
                    .type = RBK_NAME_SKILL},
     .says =
         "An omen is a card in your banishment with an omen counter. If your champion is Ciel, his "
         "attacks get +1 power with 1 or 2 omens, +2 with 3 or 4, and +3 with 5 or more. With 5 or "
         "more you also draw a card into memory.",
     .abilities = {{TRIGGER(OMEN_ATTACK, ATTACK, .filter.subject = RBK_WHO_YOU),
                    {ONLY(CHAMPION), BONUS(CIEL)}}}},
    /* The "may" is part of the choice of direction, so that the player is asked once. */
    {.definition = {.name = RBK_NAME_SHIFTING_CURRENTS,
                    .class_name = RBK_NAME_MAGE,
                    .type = RBK_NAME_SPELL,
                    .direction = RBK_NORTH},
     .says =
         "It faces north at first, and some cards care which way it faces or turns. If your "
         "champion is Kongming, you may turn it to any other direction as your end phase begins.",
     .abilities = {{TRIGGER(CHANGE_DIRECTION, END_PHASE, .filter.subject = RBK_WHO_YOU),
                    {BONUS(KONGMING)}}}},
};

const struct built_in_mastery *rbki_find_built_in(uint32_t name) {
    uint32_t index = name - RBK_NAME_FRACTURED_MEMORIES;
    return index < COUNT_OF(BUILT_IN) ? &BUILT_IN[index] : NULL;
}
