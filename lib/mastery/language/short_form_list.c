/* Each short form, with the longer one that it stands for. */
#include "mastery/language/forms.h"

// clang-format off
#define ON(words, label, event) \
    {"on " words, "ability \"On " label "\" triggers on " event, DO_ABILITY, NULL}

const struct short_form rbki_short_forms[] = {
    ON("enter", "Enter", "enter of self"),
    ON("leave", "Leave", "leave of self"),
    ON("death", "Death", "die of self"),
    ON("banish", "Banish", "banish of self"),
    ON("destroy", "Destroy", "destroy of self"),
    ON("sacrifice", "Sacrifice", "sacrifice of self"),
    ON("foster", "Foster", "become of self about fostered"),
    ON("charge CHARGES:when", "Charge", "add-counters of self about charge"),
    ON("attack", "Attack", "attack of self"),
    ON("hit", "Hit", "hit by self"),
    ON("ally hit", "Ally Hit", "hit by self only Ally"),
    ON("champion hit", "Champion Hit", "hit by self only Champion"),
    ON("kill", "Kill", "kill by self"),
    ON("ally kill", "Ally Kill", "kill by self only Ally"),
    {"lineage release", "ability \"Lineage Release\" is activated in lineage", DO_ABILITY,
     "as cost do banish self"},
    {"has command TEST:only", "has Command", DO_ABILITY, NULL},
    {"gain agility N:amount", "gain status Agility", DO_ACTION, NULL},
    {0},
};
// clang-format on
