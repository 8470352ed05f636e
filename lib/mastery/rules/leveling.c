#include "mastery/rules/leveling.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/foresight.h"
#include "mastery/state/names.h"

#include <string.h>

/* For the keyword "Merlin Lineage" this is `Merlin`. It is empty for any other ability. */
static span lineage_of(const rbk_mastery *table, const struct ability *ability) {
    span name = {0};
    bool is_lineage = ability->info.kind == RBK_ABILITY_STATIC &&
                      rbki_name_ends_in(table, ability->info.label, "Lineage", &name);
    return is_lineage ? name : (span){0};
}

bool rbki_is_called(const rbk_mastery *table, const struct card *champion, span wanted) {
    const char *name = rbki_name_text(table, champion->info.name);
    span own = {name, name + strcspn(name, ",")};
    return span_length(own) == span_length(wanted) && rbki_spans_match(own, wanted);
}

bool rbki_is_leveling_up(const rbk_mastery *table, const struct card *card) {
    const struct card *champion = card->info.level ? champion_of(table, card->info.owner) : NULL;
    if (!champion || !has_trait(card, RBK_NAME_CHAMPION))
        return false;
    bool has_level = champion->info.level || champion->is_level_zero;
    return has_level ? card->info.level > champion->info.level : card->info.level == 1;
}

rbk_status rbki_check_next_level(struct inquiry *ask, const struct card *card, rbk_error *error) {
    const rbk_mastery *table = ask->table;
    const struct card *champion = champion_of(table, card->info.owner);
    uint32_t id = card->info.id;
    rbk_event level_up = {.kind = RBK_EVENT_LEVEL_UP, .card = id, .player = card->info.owner};
    /* Level counters and effects change LV, but leveling goes by the printed levels. */
    if (!champion || !has_trait(card, RBK_NAME_CHAMPION) ||
        (card->info.level != champion->info.level + 1 &&
         !rbki_would_meet(ask, RBK_ABILITY_ALLOW, &level_up)))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "not-next-level",
                          "that is no Champion card of the next level");
    FOR_EACH_ABILITY(ability, table, card->abilities, older) {
        span wanted = lineage_of(table, ability);
        if (!span_is_empty(wanted) && !rbki_is_called(table, champion, wanted) &&
            rbki_card_has_ability(ask, card, ability))
            return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "wrong-lineage",
                              "that card levels up only from a champion named %.*s",
                              QUOTED(wanted));
    }
    if (is_forbidden(ask, &level_up))
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, id, "forbidden",
                          "an effect forbids leveling up into that card");
    return RBK_OK;
}
