#include <rulebook/mastery.h>
#include <stdio.h>

#define NEW(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})

static uint32_t add_card(rbk_mastery *table, const char *name, rbk_card *card) {
    uint32_t id = 0;
    rbk_mastery_intern(table, name, &card->name, NULL);
    rbk_mastery_add_card(table, card, &id, NULL);
    return id;
}

/* "Deal 2 damage to target ally. Put a sheen counter on your mastery." */
static void resolve_shard(rbk_mastery *table, uint32_t id) {
    rbk_entry entry = {.size = sizeof entry};
    rbk_mastery_get_entry(table, id, &entry);
    rbk_mastery_act(
        table, NEW(rbk_event, .kind = RBK_EVENT_DAMAGE, .card = entry.target, .amount = 2), NULL);
    rbk_mastery_act(
        table,
        NEW(rbk_event, .kind = RBK_EVENT_ADD_COUNTERS, .counter = RBK_NAME_SHEEN, .amount = 1),
        NULL);
    rbk_mastery_end_resolution(table, NULL);
}

int main(void) {
    rbk_mastery *table;
    uint32_t flags = RBK_MASTERY_AUTO_PASS;
    if (rbk_mastery_new(NEW(rbk_mastery_options, .flags = flags), NULL, &table, NULL) != RBK_OK)
        return 1;
    rbk_mastery_set_player(table, 1, NEW(rbk_player, .mastery = RBK_NAME_FRACTURED_MEMORIES), NULL);
    uint32_t shard = add_card(table, "Shard", NEW(rbk_card, .owner = 1, .zone = RBK_ZONE_HAND));
    uint32_t squire = add_card(
        table, "Squire",
        NEW(rbk_card, .owner = 2, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_ALLY}, .life = 2));

    rbk_mastery_push(table,
                     NEW(rbk_entry, .kind = RBK_ENTRY_CARD, .source = shard, .least_targets = 1,
                         .most_targets = 1, .target_type = RBK_NAME_ALLY),
                     NULL, NULL);
    rbk_stop stop = {.size = sizeof stop};
    while (rbk_mastery_step(table, &stop, NULL) == RBK_OK && stop.kind != RBK_STOP_IDLE) {
        if (stop.kind == RBK_STOP_DECISION)
            rbk_mastery_choose(table, stop.player, squire, NULL);
        else
            resolve_shard(table, stop.entry);
    }

    char line[200];
    rbk_event event = {.size = sizeof event};
    for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++) {
        rbk_mastery_describe_event(table, &event, line, sizeof line, NULL);
        puts(line);
    }
    rbk_mastery_free(table);
    return 0;
}
