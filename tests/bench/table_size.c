/* How time and memory grow with a mastery table: each task at some cards, and at ten times more. */
#include "measure.h"
#include "support/allocator.h"

#include <rulebook/mastery.h>

enum {
    ROUNDS = 9,
    CARDS = 100,
    WORK = 20000, /* The cards handled in each timing. */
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

typedef void task(rbk_mastery *table, uint32_t cards);

static double time_once(task *run, rbk_mastery *table, uint32_t cards) {
    uint32_t repeats = WORK / cards;
    double start = seconds();
    for (uint32_t i = 0; i < repeats; i++)
        run(table, cards);
    return (seconds() - start) / repeats;
}

static void compare(const char *name, task *run, rbk_mastery *small, rbk_mastery *large) {
    double ratios[ROUNDS];
    for (int round = 0; round < ROUNDS; round++)
        ratios[round] = time_once(run, large, 10 * CARDS) / time_once(run, small, CARDS);
    printf("  %s: %.1f times as long\n", name, median(ratios, ROUNDS));
}

int main(void) {
    heap few = {0}, many = {0};
    rbk_allocator allocators[] = {heap_allocator(&few), heap_allocator(&many)};
    rbk_mastery *small = new_table(CARDS, &allocators[0]);
    rbk_mastery *large = new_table(10 * CARDS, &allocators[1]);
    mill_all(small, CARDS);
    mill_all(large, 10 * CARDS);
    printf("mastery, %d cards against %d:\n", 10 * CARDS, CARDS);
    printf("  memory: %.1f times as much\n", (double)many.bytes / (double)few.bytes);
    compare("laying out", lay_out, small, large);
    compare("that, then stacking and resolving a trigger for each", lay_out_and_mill, small, large);
    compare("making a view", view, small, large);
    compare("saving and loading", save_and_load, small, large);
    rbk_mastery_free(small);
    rbk_mastery_free(large);
    return 0;
}
