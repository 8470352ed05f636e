/* The mastery table: the cost of an event as the table grows, of a clone, and its memory. */
#include "measure.h"
#include "support/allocator.h"

#include <rulebook/mastery.h>

#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

enum {
    SAMPLES = 15,
    ROUNDS = 4000,
    CLONES = 20000,
    BYSTANDERS = 144
};

static rbk_name intern(rbk_mastery *table, const char *text) {
    rbk_name name;
    must(rbk_mastery_intern(table, text, &name, NULL));
    return name;
}

static uint32_t add_card(rbk_mastery *table, rbk_card card) {
    uint32_t id;
    card.size = sizeof card;
    must(rbk_mastery_add_card(table, &card, &id, NULL));
    return id;
}

static void add_trigger(rbk_mastery *table, uint32_t holder, uint16_t event, uint16_t subject) {
    rbk_ability ability = {.size = sizeof ability,
                           .kind = RBK_ABILITY_TRIGGERED,
                           .holder = holder,
                           .event = event,
                           .subject = subject};
    must(rbk_mastery_add_ability(table, &ability, NULL, NULL));
}

/* Acts, and runs the table until it is idle. Every decision gets its last option. */
static void play(rbk_mastery *table, rbk_event action) {
    rbk_stop stop = {.size = sizeof stop};
    action.size = sizeof action;
    must(rbk_mastery_act(table, &action, NULL));
    for (must(rbk_mastery_step(table, &stop, NULL)); stop.kind != RBK_STOP_IDLE;
         must(rbk_mastery_step(table, &stop, NULL))) {
        uint32_t options[4];
        size_t count;
        must(rbk_mastery_list_options(table, options, COUNT_OF(options), &count));
        must(count ? rbk_mastery_choose(table, stop.player, options[count - 1], NULL)
                   : rbk_mastery_end_resolution(table, NULL));
    }
}

/* Merlin (card 1) with Fractured Memories, against Kongming (card 2) with Shifting Currents. */
static rbk_mastery *new_table(const rbk_allocator *allocator) {
    static const char *const NAMES[] = {"Merlin, Kingslayer", "Kongming, Wayward Maven"};
    static const rbk_name MASTERIES[] = {RBK_NAME_FRACTURED_MEMORIES, RBK_NAME_SHIFTING_CURRENTS};
    rbk_mastery *table;
    must(rbk_mastery_new(NULL, allocator, &table, NULL));
    for (uint16_t number = 1; number <= 2; number++) {
        rbk_player player = {.size = sizeof player, .mastery = MASTERIES[number - 1]};
        must(rbk_mastery_set_player(table, number, &player, NULL));
        add_card(table, (rbk_card){.name = intern(table, NAMES[number - 1]),
                                   .owner = number,
                                   .zone = RBK_ZONE_FIELD,
                                   .types = {RBK_NAME_CHAMPION},
                                   .power = 2});
    }
    return table;
}

/*
 * Cards that the rounds never touch, each with a trigger. In the deck they listen for anyone's
 * events of the kinds that do happen. On the field they have a counter, and listen for those kinds
 * on themselves or for anyone's of another kind.
 */
static void add_bystanders(rbk_mastery *table, uint32_t count) {
    static const uint16_t EVENTS[] = {RBK_EVENT_MOVE, RBK_EVENT_DAMAGE, RBK_EVENT_HIT,
                                      RBK_EVENT_DIE, RBK_EVENT_ENTER};
    for (uint32_t i = 0; i < count; i++) {
        uint16_t event = EVENTS[i % COUNT_OF(EVENTS)];
        uint32_t card = add_card(table, (rbk_card){.owner = (uint16_t)(1 + i % 2),
                                                   .zone = i % 3 ? RBK_ZONE_FIELD : RBK_ZONE_DECK,
                                                   .types = {RBK_NAME_ALLY},
                                                   .life = 3});
        add_trigger(table, card, i % 3 == 2 ? RBK_EVENT_CUSTOM : event,
                    i % 3 == 1 ? RBK_WHO_SELF : RBK_WHO_ANY);
        if (i % 3)
            must(rbk_mastery_set_counters(table, RBK_ON_CARD, card, RBK_NAME_SHEEN, 1, NULL));
    }
}

static void attack(rbk_mastery *table, uint32_t defender) {
    play(table, (rbk_event){.kind = RBK_EVENT_ATTACK, .card = 1, .target = defender});
    play(table, (rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE});
    play(table, (rbk_event){.kind = RBK_EVENT_END_COMBAT});
}

static void hit_champion(rbk_mastery *table) {
    play(table,
         (rbk_event){
             .kind = RBK_EVENT_ADD_COUNTERS, .card = 2, .counter = RBK_NAME_SHEEN, .amount = 3});
    attack(table, 2);
}

static void kill_token(rbk_mastery *table) {
    uint32_t token = add_card(table, (rbk_card){.owner = 2,
                                                .zone = RBK_ZONE_OUTSIDE,
                                                .types = {RBK_NAME_ALLY},
                                                .life = 1,
                                                .flags = RBK_CARD_TOKEN});
    add_trigger(table, token, RBK_EVENT_ENTER, RBK_WHO_SELF);
    play(table, (rbk_event){.kind = RBK_EVENT_MOVE,
                            .card = token,
                            .to = RBK_ZONE_FIELD,
                            .counter = RBK_NAME_SHEEN,
                            .amount = 1});
    attack(table, token);
}

static void take_turn(rbk_mastery *table) {
    rbk_event drawn = {.size = sizeof drawn};
    play(table, (rbk_event){.kind = RBK_EVENT_BEGIN_TURN, .player = 2});
    play(table, (rbk_event){.kind = RBK_EVENT_DRAW, .player = 2, .amount = 1});
    must(rbk_mastery_get_outcome(table, &drawn));
    play(table, (rbk_event){.kind = RBK_EVENT_MOVE,
                            .card = drawn.card,
                            .to = RBK_ZONE_DECK,
                            .flags = RBK_FLAG_BOTTOM});
    play(table, (rbk_event){.kind = RBK_EVENT_END_PHASE});
    play(table, (rbk_event){.kind = RBK_EVENT_END_TURN});
}

static const struct {
    const char *name;
    void (*play)(rbk_mastery *table);
} WORKLOADS[] = {
    {"champion hits", hit_champion}, {"token kills", kill_token}, {"turns", take_turn}};

static double time_per_event(rbk_mastery *table, void (*round)(rbk_mastery *)) {
    double start = seconds(), events = 0;
    for (int i = 0; i < ROUNDS; i++) {
        round(table);
        events += rbk_mastery_count_events(table);
        rbk_mastery_clear_events(table);
    }
    return (seconds() - start) / events;
}

static void measure_dispatch(size_t workload) {
    rbk_mastery *few = new_table(NULL), *many = new_table(NULL);
    double times[SAMPLES], ratios[SAMPLES];
    add_bystanders(few, BYSTANDERS);
    add_bystanders(many, 10 * BYSTANDERS);
    for (int i = 0; i < SAMPLES; i++) {
        times[i] = time_per_event(few, WORKLOADS[workload].play);
        ratios[i] = time_per_event(many, WORKLOADS[workload].play) / times[i];
    }
    printf("mastery, %s: %.0f ns an event among %d unrelated cards and abilities, and %.2f times "
           "that among ten times as many\n",
           WORKLOADS[workload].name, median(times, SAMPLES) * 1e9, BYSTANDERS,
           median(ratios, SAMPLES));
    rbk_mastery_free(few);
    rbk_mastery_free(many);
}

/* Each player gets 60 cards, 4 of a name, and `material` more. Every one has a trigger. */
static void add_decks(rbk_mastery *table, int material) {
    for (uint16_t owner = 1; owner <= 2; owner++) {
        for (int i = 0; i < 60 + material; i++) {
            char name[32];
            (void)snprintf(name, sizeof name, "Printed Card %d-%02d", owner, i < 60 ? i / 4 : i);
            rbk_card card = {.name = intern(table, name),
                             .owner = owner,
                             .zone = i < 60 ? RBK_ZONE_DECK : RBK_ZONE_MATERIAL};
            add_trigger(table, add_card(table, card), RBK_EVENT_ENTER, RBK_WHO_SELF);
        }
    }
}

static void play_rounds(rbk_mastery *table, int rounds) {
    for (int i = 0; i < rounds; i++) {
        WORKLOADS[i % COUNT_OF(WORKLOADS)].play(table);
        rbk_mastery_clear_events(table);
    }
}

static size_t measure_memory(int material) {
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    rbk_mastery *table = new_table(&allocator);
    add_decks(table, material);
    size_t laid_out = memory.bytes;
    play_rounds(table, 30);
    size_t in_play = memory.bytes;
    play_rounds(table, 300000);
    printf("mastery, memory with decks of 60 + %d: %zu bytes laid out, %zu after 30 rounds, %zu "
           "after 300000 more\n",
           material, laid_out, in_play, memory.bytes);
    rbk_mastery_free(table);
    return in_play;
}

static void measure_clone(size_t size) {
    /* Called through a volatile pointer, so that the compiler keeps a copy that nobody reads. */
    void *(*volatile copy_bytes)(void *, const void *, size_t) = memcpy;
    rbk_mastery *table = new_table(NULL), *copy;
    void *bytes = malloc(size);
    must(bytes ? RBK_OK : RBK_OUT_OF_MEMORY);
    memset(bytes, 1, size);
    add_decks(table, 0);
    play_rounds(table, 30);
    double times[SAMPLES], ratios[SAMPLES];
    for (int sample = 0; sample < SAMPLES; sample++) {
        double start = seconds();
        for (int i = 0; i < CLONES; i++) {
            must(rbk_mastery_clone(table, &copy, NULL));
            rbk_mastery_free(copy);
        }
        times[sample] = seconds() - start;
        start = seconds();
        for (int i = 0; i < CLONES; i++)
            free(copy_bytes(malloc(size), bytes, size));
        ratios[sample] = times[sample] / (seconds() - start);
    }
    printf("mastery, clone: %.0f ns, %.2f times a malloc and memcpy of its %zu bytes\n",
           median(times, SAMPLES) / CLONES * 1e9, median(ratios, SAMPLES), size);
    free(bytes);
    rbk_mastery_free(table);
}

int main(void) {
    for (size_t workload = 0; workload < COUNT_OF(WORKLOADS); workload++)
        measure_dispatch(workload);
    measure_clone(measure_memory(0));
    measure_memory(11);
    return 0;
}
