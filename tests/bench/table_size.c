/*
 * Does one task on a mastery table of some size, for tests/bench/mastery.sh to count the
 * instructions of measured_task. It prints the bytes that the table takes.
 *
 * usage: bench_table_size lay-out|triggers|view|save|clone CARDS
 */
#include "counted.h"
#include "support/allocator.h"

#include <rulebook/mastery.h>

enum {
    SAVE_ROOM = 1 << 20
};

/* One deck, in which every card triggers as it is milled. */
static rbk_mastery *new_table(uint32_t cards, const rbk_allocator *allocator) {
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    rbk_mastery *table;
    must(rbk_mastery_new(&options, allocator, &table, NULL));
    for (uint32_t i = 0; i < cards; i++) {
        rbk_card card = {.size = sizeof card, .owner = 1};
        rbk_ability ability = {.size = sizeof ability,
                               .kind = RBK_ABILITY_TRIGGERED,
                               .zone = RBK_ZONE_ANY,
                               .event = RBK_EVENT_MOVE,
                               .subject = RBK_WHO_SELF};
        must(rbk_mastery_add_card(table, &card, &ability.holder, NULL));
        must(rbk_mastery_add_ability(table, &ability, NULL, NULL));
    }
    return table;
}

static void mill_all(rbk_mastery *table, uint32_t cards) {
    static uint32_t order[RBK_MASTERY_MAX_ENTRIES];
    rbk_event mill = {
        .size = sizeof mill, .kind = RBK_EVENT_MILL, .player = 1, .amount = (int32_t)cards};
    rbk_stop stop = {.size = sizeof stop};
    must(rbk_mastery_act(table, &mill, NULL));
    for (must(rbk_mastery_step(table, &stop, NULL)); stop.kind != RBK_STOP_IDLE;
         must(rbk_mastery_step(table, &stop, NULL))) {
        size_t count;
        must(rbk_mastery_list_options(table, order, RBK_MASTERY_MAX_ENTRIES, &count));
        must(count ? rbk_mastery_answer(table, stop.player, order, count, NULL)
                   : rbk_mastery_end_resolution(table, NULL));
    }
}

static void lay_out(rbk_mastery *table, uint32_t cards) {
    (void)table;
    rbk_mastery_free(new_table(cards, NULL));
}

static void lay_out_and_mill(rbk_mastery *table, uint32_t cards) {
    (void)table;
    rbk_mastery *fresh = new_table(cards, NULL);
    mill_all(fresh, cards);
    rbk_mastery_free(fresh);
}

static void view(rbk_mastery *table, uint32_t cards) {
    (void)cards;
    rbk_mastery *seen;
    must(rbk_mastery_view(table, 2, &seen, NULL));
    rbk_mastery_free(seen);
}

static void save_and_load(rbk_mastery *table, uint32_t cards) {
    (void)cards;
    static char save[SAVE_ROOM];
    size_t size;
    must(rbk_mastery_write_save(table, save, sizeof save, &size));
    must(rbk_mastery_load_save(table, save, size, NULL));
}

static void clone(rbk_mastery *table, uint32_t cards) {
    (void)cards;
    rbk_mastery *copy;
    must(rbk_mastery_clone(table, &copy, NULL));
    rbk_mastery_free(copy);
}

static const struct task {
    const char *name;
    void (*run)(rbk_mastery *table, uint32_t cards);
} TASKS[] = {{"lay-out", lay_out},
             {"triggers", lay_out_and_mill},
             {"view", view},
             {"save", save_and_load},
             {"clone", clone}};

MEASURED void measured_task(const struct task *task, rbk_mastery *table, uint32_t cards) {
    task->run(table, cards);
}

int main(int argc, char **argv) {
    must(argc == 3 ? RBK_OK : RBK_INVALID_ARGUMENT);
    uint32_t cards = (uint32_t)strtoul(argv[2], NULL, 10);
    const struct task *task;
    FIND_ROW(task, TASKS, argv[1]);
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    rbk_mastery *table = new_table(cards, &allocator);
    mill_all(table, cards);
    printf("%zu\n", memory.bytes);
    measured_task(task, table, cards);
    rbk_mastery_free(table);
    return 0;
}
