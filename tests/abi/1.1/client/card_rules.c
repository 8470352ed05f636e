/* A card game that leaves stats, keywords and targets to the table. */
#include "../../1.0/client/table.h"

static uint32_t add_ally(rbk_mastery *table, const char *name, uint16_t owner) {
    return add_card(table, name,
                    CARD(.owner = owner, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_ALLY},
                         .power = 1, .life = 2));
}

static void strengthen(rbk_mastery *table, uint32_t ally) {
    rbk_stats stats = {.size = sizeof stats};
    int32_t retort = 0;
    rbk_name keyword = name_of(table, "Retort");
    OK(rbk_mastery_add_ability(table,
                               ABILITY(.kind = RBK_ABILITY_CHANGE, .controller = 1, .card = ally,
                                       .stats = RBK_STAT_POWER, .amount = 2),
                               NULL, NULL));
    OK(rbk_mastery_add_ability(
        table, ABILITY(.kind = RBK_ABILITY_STATIC, .holder = ally, .label = keyword, .amount = 3),
        NULL, NULL));
    OK(rbk_mastery_get_stats(table, ally, &stats));
    CHECK(stats.power == 3 && stats.life == 2 && card_of(table, ally).power == 1);
    CHECK(rbk_mastery_has_keyword(table, ally, keyword, &retort) && retort == 3);
    SAME(rbk_stat_key(RBK_STAT_POWER), "power");
}

static void aim(rbk_mastery *table, uint32_t source, uint32_t foe) {
    uint32_t targets[4], id;
    size_t count;
    rbk_entry entry = *ENTRY(.kind = RBK_ENTRY_ABILITY, .source = source, .controller = 1, .tag = 7,
                             .least_targets = 1, .most_targets = 1, .target_type = RBK_NAME_ALLY,
                             .target_who = RBK_WHO_OPPONENT);
    OK(rbk_mastery_list_legal_targets(table, &entry, targets, COUNT(targets), &count));
    CHECK(count == 1 && targets[0] == foe);
    entry.target = foe;
    OK(rbk_mastery_push(table, &entry, &id, NULL));
    OK(rbk_mastery_list_targets(table, id, targets, COUNT(targets), &count));
    CHECK(count == 1 && targets[0] == foe);
}

int main(void) {
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_CARD_RULES};
    OK(rbk_mastery_new(&options, NULL, &table, NULL));
    uint32_t ally = add_ally(table, "Squire", 1), foe = add_ally(table, "Bandit", 2);
    strengthen(table, ally);
    aim(table, ally, foe);
    rbk_mastery_free(table);

    rbk_event_kind kind = {.size = sizeof kind};
    OK(rbk_event_get_kind(RBK_EVENT_MOVE, &kind));
    CHECK(kind.is_action && kind.can_trigger && kind.to == RBK_HOLDS_ZONE);
    return 0;
}
