/*
 * Plays rounds on a mastery table, for tests/bench/mastery.sh to count the instructions of the
 * functions named measured_*. It calls only what 1.0 has, so it runs on either release.
 *
 * usage: bench_mastery WORKLOAD SETTING BYSTANDERS   prints how many events the rounds logged
 *        bench_mastery memory MATERIAL               prints the bytes of a table with two decks
 */
#include "counted.h"
#include "support/allocator.h"

#include <rulebook/mastery.h>

#include <string.h>

enum {
    ROUNDS = 200,
    EFFECTS = 50,
    /* The sizes that 1.0 gave these structs, so that neither release reads more than the other. */
    CARD_SIZE = offsetof(rbk_card, level),
    ABILITY_SIZE = offsetof(rbk_ability, source)
};

static rbk_name intern(rbk_mastery *table, const char *text) {
    rbk_name name;
    must(rbk_mastery_intern(table, text, &name, NULL));
    return name;
}

static uint32_t add_card(rbk_mastery *table, rbk_card card) {
    uint32_t id;
    card.size = CARD_SIZE;
    must(rbk_mastery_add_card(table, &card, &id, NULL));
    return id;
}

static void add_trigger(rbk_mastery *table, uint32_t holder, uint16_t event, uint16_t subject) {
    rbk_ability ability = {.size = ABILITY_SIZE,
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
static rbk_mastery *new_table(uint32_t flags, const rbk_allocator *allocator) {
    static const char *const NAMES[] = {"Merlin, Kingslayer", "Kongming, Wayward Maven"};
    static const rbk_name MASTERIES[] = {RBK_NAME_FRACTURED_MEMORIES, RBK_NAME_SHIFTING_CURRENTS};
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options, .flags = flags};
    must(rbk_mastery_new(&options, allocator, &table, NULL));
    for (uint16_t number = 1; number <= 2; number++) {
        rbk_player player = {.size = sizeof player, .mastery = MASTERIES[number - 1]};
        must(rbk_mastery_set_player(table, number, &player, NULL));
        add_card(table, (rbk_card){.name = intern(table, NAMES[number - 1]),
                                   .owner = number,
                                   .zone = RBK_ZONE_FIELD,
                                   .types = {RBK_NAME_CHAMPION},
                                   .power = 2,
                                   .life = RBK_MASTERY_MAX_AMOUNT});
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

static const struct workload {
    const char *name;
    void (*play)(rbk_mastery *table);
} WORKLOADS[] = {{"hits", hit_champion}, {"kills", kill_token}, {"turns", take_turn}};

#define CHANGE(...)                                                                                \
    { .size = sizeof(rbk_ability), .kind = RBK_ABILITY_CHANGE, __VA_ARGS__ }

static const rbk_ability MIXED_EFFECTS[] = {
    CHANGE(.stats = RBK_STAT_POWER, .amount = 1, .subject = RBK_WHO_YOU),
    CHANGE(.stats = RBK_STAT_POWER | RBK_STAT_LIFE, .amount = 1, .subject = RBK_WHO_YOU,
           .type = RBK_NAME_ALLY),
    CHANGE(.stats = RBK_STAT_LIFE, .amount = -1, .subject = RBK_WHO_OPPONENT,
           .type = RBK_NAME_SPECTER),
    CHANGE(.stats = RBK_STAT_LIFE, .amount = 1, .per = RBK_PER_OMEN, .subject = RBK_WHO_YOU,
           .type = RBK_NAME_CHAMPION, .needs_bonus = RBK_NAME_MERLIN),
    CHANGE(.stats = RBK_STAT_COST, .amount = -1, .subject = RBK_WHO_YOU, .from = RBK_ZONE_HAND),
};

/* The hardest case: every effect changes the life of every unit, and half of them lower it. */
static const rbk_ability LIFE_EFFECTS[] = {CHANGE(.stats = RBK_STAT_LIFE, .amount = 1),
                                           CHANGE(.stats = RBK_STAT_LIFE, .amount = -1)};

static const struct setting {
    const char *name;
    uint32_t flags;
    const rbk_ability *effects;
    size_t kinds;
} SETTINGS[] = {
    {"plain", 0, NULL, 0},
    {"reasons", RBK_MASTERY_REASONS, NULL, 0},

    {"effects", 0, MIXED_EFFECTS, COUNT_OF(MIXED_EFFECTS)},
    {"life-effects", 0, LIFE_EFFECTS, COUNT_OF(LIFE_EFFECTS)},
};

/* Each is printed on an object of its own. */
static void add_effects(rbk_mastery *table, const struct setting *setting) {
    for (size_t i = 0; setting->kinds && i < EFFECTS; i++) {
        rbk_ability effect = setting->effects[i % setting->kinds];
        effect.holder =
            add_card(table, (rbk_card){.owner = (uint16_t)(1 + i % 2), .zone = RBK_ZONE_FIELD});
        must(rbk_mastery_add_ability(table, &effect, NULL, NULL));
    }
}

static uint32_t play_round(rbk_mastery *table, const struct workload *workload) {
    workload->play(table);
    uint32_t events = rbk_mastery_count_events(table);
    rbk_mastery_clear_events(table);
    return events;
}

MEASURED uint32_t measured_rounds(rbk_mastery *table, const struct workload *workload) {
    uint32_t events = 0;
    for (int i = 0; i < ROUNDS; i++)
        events += play_round(table, workload);
    return events;
}

static void count_events(const struct workload *workload, const struct setting *setting,
                         uint32_t bystanders) {
    rbk_mastery *table = new_table(setting->flags, NULL);
    add_bystanders(table, bystanders);
    add_effects(table, setting);
    play_round(table, workload); /* This one makes the table grow to its working size. */
    printf("%u\n", (unsigned)measured_rounds(table, workload));
    rbk_mastery_free(table);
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
    for (int i = 0; i < rounds; i++)
        play_round(table, &WORKLOADS[i % COUNT_OF(WORKLOADS)]);
}

/* Prints the size after 30 rounds, and after 30,000 more. */
static void count_bytes(int material) {
    heap memory = {0};
    rbk_allocator allocator = heap_allocator(&memory);
    rbk_mastery *table = new_table(0, &allocator);
    add_decks(table, material);
    play_rounds(table, 30);
    size_t early = memory.bytes;
    play_rounds(table, 30000);
    printf("%zu %zu\n", early, memory.bytes);
    rbk_mastery_free(table);
}

int main(int argc, char **argv) {
    if (argc == 3 && strcmp(argv[1], "memory") == 0) {
        count_bytes((int)strtol(argv[2], NULL, 10));
        return 0;
    }
    must(argc == 4 ? RBK_OK : RBK_INVALID_ARGUMENT);
    const struct workload *workload;
    const struct setting *setting;
    FIND_ROW(workload, WORKLOADS, argv[1]);
    FIND_ROW(setting, SETTINGS, argv[2]);
    count_events(workload, setting, (uint32_t)strtoul(argv[3], NULL, 10));
    return 0;
}
