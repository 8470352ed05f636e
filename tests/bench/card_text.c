/*
 * Cards as text, for tests/bench/mastery.sh to count the instructions of the functions named
 * measured_*.
 *
 * usage: bench_card_text text|host CARD    plays one card again and again, and prints the events
 *        bench_card_text banners CARD      as `host`, under fifty continuous effects from a text
 *        bench_card_text compile|clone N   with so many cards defined
 */
#include "counted.h"

#include <rulebook/mastery.h>

#include <stdbool.h>

#define NEW(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})
#define ACT(table, ...) must(rbk_mastery_act(table, NEW(rbk_event, __VA_ARGS__), NULL))

enum {
    ROUNDS = 200,
    ALLIES = 4,
    DECK = 60,
    LONGEST_DEFINITION = 512
};

static rbk_entry entry_at(const rbk_mastery *table, const rbk_stop *stop) {
    rbk_entry entry = {.size = sizeof entry};
    must(rbk_mastery_get_entry(table, stop->entry, &entry));
    return entry;
}

/* Each of these serves one stage of its card, and says whether that was the last. */
static bool serve_shard(rbk_mastery *table, const rbk_stop *stop) {
    ACT(table, .kind = RBK_EVENT_DAMAGE, .card = entry_at(table, stop).target, .amount = 2);
    ACT(table, .kind = RBK_EVENT_ADD_COUNTERS, .counter = RBK_NAME_SHEEN, .amount = 1);
    return true;
}

static bool serve_sear(rbk_mastery *table, const rbk_stop *stop) {
    rbk_event outcome = {.size = sizeof outcome};
    if (stop->stage == 0) {
        ACT(table, .kind = RBK_EVENT_REMOVE_COUNTERS, .counter = RBK_NAME_SHEEN, .amount = 2,
            .flags = RBK_FLAG_EXACT);
        return false;
    }
    must(rbk_mastery_get_outcome(table, &outcome));
    if (!(outcome.flags & RBK_FLAG_FAILED))
        ACT(table, .kind = RBK_EVENT_DAMAGE, .card = entry_at(table, stop).target, .amount = 2);
    return true;
}

static bool serve_storm(rbk_mastery *table, const rbk_stop *stop) {
    uint32_t objects[ALLIES], together = 0;
    size_t count;
    int32_t omens = (int32_t)rbk_mastery_count_omens(table, stop->player);
    must(rbk_mastery_list_cards(table, 2, RBK_ZONE_FIELD, objects, ALLIES, &count));
    for (size_t i = 0; i < count; i++) {
        if (!rbk_mastery_card_is(table, objects[i], RBK_NAME_ALLY))
            continue;
        ACT(table, .kind = RBK_EVENT_DAMAGE, .card = objects[i], .amount = omens,
            .flags = together);
        together = RBK_FLAG_TOGETHER;
    }
    return true;
}

static const struct spell {
    const char *name, *resolves;
    bool (*serve)(rbk_mastery *table, const rbk_stop *stop);
    uint16_t targets;
} SPELLS[] = {
    {"shard", "targets 1 ally do\n deal 2 damage to target\n put 1 sheen on you\n", serve_shard, 1},
    {"sear",
     "targets 1 ally do\n remove exactly 2 sheen from you\n"
     " if outcome is done do deal 2 damage to target\n",
     serve_sear, 1},
    {"storm", "do\n deal count of your omens damage to each opposing ally\n", serve_storm, 0},
};

/* Defines Card 0, Card 1 and so on: the spells by turns from `first`, each with a trigger. */
static char *write_cards(uint32_t count, const struct spell *first) {
    char *text = malloc((size_t)count * LONGEST_DEFINITION + 1), *end = text;
    must(text ? RBK_OK : RBK_OUT_OF_MEMORY);
    *end = '\0';
    for (uint32_t i = 0; i < count; i++)
        end += snprintf(end, LONGEST_DEFINITION,
                        "define card \"Card %u\" type Action cost 2 do\n"
                        "ability \"Echo %u\" triggers on enter of self do draw 1\n"
                        "resolves %send\nend\n",
                        (unsigned)i, (unsigned)i,
                        SPELLS[((size_t)(first - SPELLS) + i) % COUNT_OF(SPELLS)].resolves);
    return text;
}

static rbk_cards *compile(const char *text) {
    rbk_cards *cards;
    must(rbk_cards_compile(text, strlen(text), 0, NULL, &cards, NULL));
    return cards;
}

static uint32_t add_card(rbk_mastery *table, const rbk_card *card) {
    uint32_t id;
    must(rbk_mastery_add_card(table, card, &id, NULL));
    return id;
}

/* Player 1 has sheen and two omens, and player 2 has allies that no damage will kill. */
static rbk_mastery *new_table(void) {
    rbk_mastery *table;
    uint32_t flags = RBK_MASTERY_AUTO_PASS;
    must(rbk_mastery_new(NEW(rbk_mastery_options, .flags = flags), NULL, &table, NULL));
    must(rbk_mastery_set_player(table, 1, NEW(rbk_player, .mastery = RBK_NAME_FRACTURED_MEMORIES),
                                NULL));
    must(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 1, RBK_NAME_SHEEN, 1000, NULL));
    for (int i = 0; i < ALLIES; i++)
        add_card(table, NEW(rbk_card, .owner = 2, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_ALLY},
                            .life = 1000));
    for (int i = 0; i < 2; i++) {
        uint32_t omen = add_card(table, NEW(rbk_card, .owner = 1, .zone = RBK_ZONE_BANISHMENT));
        must(rbk_mastery_set_counters(table, RBK_ON_CARD, omen, RBK_NAME_OMEN, 1, NULL));
    }
    return table;
}

/* Of each kind of card, player 2 gets ten. */
static void add_banners(rbk_mastery *table) {
    static const char *const NAMES[] = {"Might", "Vigor", "Bane", "Dread", "Thrift"};
    rbk_cards *cards = compile(
        "define card Might do ability M changes power of your units by 1\n"
        "define card Vigor do ability V changes power life of your other allies by 1\n"
        "define card Bane do ability B changes life of opposing Specter allies by -1\n"
        "define card Dread do ability D changes life of your champions by count of your omens\n"
        "define card Thrift do ability T changes cost of your cards in hand by -1\n");
    for (size_t i = 0; i < 10 * COUNT_OF(NAMES); i++)
        must(rbk_mastery_add_defined_card(table, cards, NAMES[i % COUNT_OF(NAMES)],
                                          NEW(rbk_card, .owner = 2, .zone = RBK_ZONE_FIELD), NULL,
                                          NULL));
    rbk_cards_free(cards);
}

/* The card goes from the graveyard to the stack and back. Card 1 is an ally. */
MEASURED uint32_t measured_plays(rbk_mastery *table, const rbk_entry *entry,
                                 const struct spell *spell) {
    uint32_t events = 0;
    rbk_stop stop = {.size = sizeof stop};
    for (int round = 0; round < ROUNDS; round++) {
        must(rbk_mastery_push(table, entry, NULL, NULL));
        for (must(rbk_mastery_step(table, &stop, NULL)); stop.kind != RBK_STOP_IDLE;
             must(rbk_mastery_step(table, &stop, NULL))) {
            if (stop.kind == RBK_STOP_DECISION)
                must(rbk_mastery_choose(table, stop.player, 1, NULL));
            else if (spell->serve(table, &stop))
                must(rbk_mastery_end_resolution(table, NULL));
        }
        events += rbk_mastery_count_events(table);
        rbk_mastery_clear_events(table);
    }
    return events;
}

static void play(rbk_mastery *table, const struct spell *spell, bool is_text) {
    char *text = write_cards(1, spell);
    rbk_cards *cards = compile(text);
    rbk_card card = {.size = sizeof card, .owner = 1, .zone = RBK_ZONE_GRAVEYARD};
    rbk_entry entry = {.size = sizeof entry, .kind = RBK_ENTRY_CARD};
    if (is_text) {
        must(rbk_mastery_add_defined_card(table, cards, "Card 0", &card, &entry.source, NULL));
    } else {
        entry.source = add_card(table, &card);
        entry.least_targets = entry.most_targets = spell->targets;
        entry.target_type = RBK_NAME_ALLY;
    }
    printf("%u\n", (unsigned)measured_plays(table, &entry, spell));
    rbk_cards_free(cards);
    free(text);
}

MEASURED void measured_compiling(const char *text) {
    rbk_cards_free(compile(text));
}

MEASURED void measured_cloning(const rbk_mastery *table) {
    rbk_mastery *copy;
    must(rbk_mastery_clone(table, &copy, NULL));
    rbk_mastery_free(copy);
}

/* Each deck has four each of fifteen cards, however many are defined. */
static void deal_and_clone(rbk_mastery *table, const char *text) {
    rbk_cards *cards = compile(text);
    for (int i = 0; i < 2 * DECK; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "Card %d", i / 4);
        must(rbk_mastery_add_defined_card(table, cards, name, NEW(rbk_card, .owner = 1 + i / DECK),
                                          NULL, NULL));
    }
    rbk_cards_free(cards);
    measured_cloning(table);
}

int main(int argc, char **argv) {
    must(argc == 3 ? RBK_OK : RBK_INVALID_ARGUMENT);
    rbk_mastery *table = new_table();
    if (strcmp(argv[1], "banners") == 0)
        add_banners(table);
    if (strcmp(argv[1], "compile") == 0 || strcmp(argv[1], "clone") == 0) {
        char *text = write_cards((uint32_t)strtoul(argv[2], NULL, 10), SPELLS);
        if (strcmp(argv[1], "clone") == 0)
            deal_and_clone(table, text);
        else
            measured_compiling(text);
        free(text);
    } else {
        const struct spell *spell;
        FIND_ROW(spell, SPELLS, argv[2]);
        play(table, spell, strcmp(argv[1], "text") == 0);
    }
    rbk_mastery_free(table);
    return 0;
}
