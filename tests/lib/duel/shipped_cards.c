/*
 * Random duels with the shipped cards: among the shipped decks, and among random legal decks.
 *
 * usage: test_duel_shipped_cards [DUELS [FIRST_SEED [CHECK_EVERY]]]
 *
 * One stop in CHECK_EVERY, or with 0 none, gets the slow checks of views, samples and saves. A run
 * of at least ENOUGH_DUELS also has to play every card that can be played.
 */
#include "support/duels.h"
#include "support/shipped.h"
#include "support/soundness.h"
#include "support/test.h"

#include <stdio.h>

enum {
    MOST_CARDS = 1024,
    ENOUGH_DUELS = 10000
};

static uint64_t duels = 48, first_seed = 1, check_every = 1000;

/* No shipped champion enables Arcane. The deck that has this card only makes an omen of it. */
static const char ARCANE_CARD[] = "Advent of the Stormcaller";

static const rbk_cards *cards;

/* The cards that a deck can hold. `home` is a shipped deck whose champions enable its elements. */
static struct playable {
    uint32_t part, home;
    char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
    bool is_action, was_played;
} pool[MOST_CARDS];
static uint32_t pool_size;

static struct playable *find_playable(const char *name) {
    for (uint32_t i = 0; i < pool_size; i++)
        if (strcmp(pool[i].name, name) == 0)
            return &pool[i];
    return NULL;
}

static bool is_action(uint32_t definition) {
    rbk_card card = {.size = sizeof card};
    char type[sizeof pool->name];
    assert_ok(rbk_cards_get_card(cards, definition, &card));
    assert_ok(rbk_cards_spell_name(cards, card.types[0], type, sizeof type, NULL));
    return strcmp(type, "Action") == 0 || strcmp(type, "Attack") == 0;
}

static void add_to_pool(const rbk_deck *deck, uint32_t home) {
    for (uint32_t i = 0; i < rbk_deck_count_rows(deck); i++) {
        rbk_deck_row row = {.size = sizeof row};
        struct playable *added = &pool[pool_size];
        assert_ok(rbk_deck_get_row(deck, i, &row));
        assert_ok(rbk_deck_write_name(deck, i, added->name, sizeof added->name, NULL));
        added->part = row.part;
        added->home = home;
        added->is_action = is_action(row.definition);
        pool_size += row.part != RBK_DECK_SIDEBOARD && !find_playable(added->name);
        assert_true(pool_size < MOST_CARDS);
    }
}

static int fill_pool(void **fixture) {
    char text[2 + sizeof pool->name];
    static uint32_t definitions[MOST_CARDS];
    size_t count;
    (void)fixture;
    cards = shipped_cards();
    for (uint32_t i = 0; i < count_shipped_decks(); i++)
        add_to_pool(shipped_deck(i), i);
    /* The reader puts a card that stands under no heading in its part, and makes no row of a token.
     */
    assert_ok(rbk_cards_list_definitions(cards, definitions, MOST_CARDS, &count));
    for (size_t i = 0; i < count; i++) {
        rbk_deck *single;
        memcpy(text, "1 ", 3);
        assert_ok(rbk_cards_write_name(cards, definitions[i], text + 2, sizeof text - 2, NULL));
        assert_ok(rbk_deck_read(cards, text, strlen(text), NULL, &single, NULL));
        add_to_pool(single, UINT32_MAX);
        rbk_deck_free(single);
    }
    return 0;
}

/* Most cards come from one shipped deck, so that its champions can level up and play them. */
static size_t write_random_list(char *text, uint64_t *random) {
    bool is_taken[MOST_CARDS] = {0};
    uint32_t home = rbk_random_below(random, count_shipped_decks()), sizes[2] = {0};
    size_t length = 0;
    for (uint32_t row = 0; row < rbk_deck_count_rows(shipped_deck(home)); row++) {
        rbk_deck_row info = {.size = sizeof info};
        char name[sizeof pool->name];
        assert_ok(rbk_deck_get_row(shipped_deck(home), row, &info));
        assert_ok(rbk_deck_write_name(shipped_deck(home), row, name, sizeof name, NULL));
        if (info.part != RBK_DECK_MATERIAL || rbk_random_below(random, 4) == 0)
            continue;
        is_taken[find_playable(name) - pool] = true;
        length += (size_t)sprintf(text + length, "1 %s\n", name);
        sizes[0]++;
    }
    while (sizes[0] < 12 || sizes[1] < 60) {
        uint32_t index = rbk_random_below(random, pool_size);
        bool is_main = pool[index].part == RBK_DECK_MAIN;
        uint32_t copies = is_main ? 1 + rbk_random_below(random, 4) : 1;
        if (is_taken[index] || sizes[is_main] >= (is_main ? 60U : 12U) ||
            (pool[index].home != home && rbk_random_below(random, 4)))
            continue;
        is_taken[index] = true;
        sizes[is_main] += copies;
        length += (size_t)sprintf(text + length, "%u %s\n", (unsigned)copies, pool[index].name);
    }
    return length;
}

static rbk_deck *random_deck(uint64_t *random) {
    static char text[1 << 15];
    for (;;) {
        rbk_deck *deck;
        assert_ok(rbk_deck_read(cards, text, write_random_list(text, random), NULL, &deck, NULL));
        if (!rbk_deck_count_faults(deck))
            return deck;
        rbk_deck_free(deck);
    }
}

/* A play that the table drops, for no limit, is one that was listed but could not be paid for. */
static const char *read_log(const rbk_duel *duel, uint32_t *generated) {
    const rbk_mastery *table = rbk_duel_table(duel);
    rbk_event event = {.size = sizeof event};
    uint32_t being_played = 0;
    for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++) {
        char name[sizeof pool->name];
        rbk_card card = {.size = sizeof card};
        if (event.kind == RBK_EVENT_MOVE && event.from == RBK_ZONE_OUTSIDE &&
            rbk_mastery_get_card(table, event.card, &card) == RBK_OK &&
            !(card.flags & RBK_CARD_TOKEN))
            generated[card.owner - 1]++;
        if (event.kind == RBK_EVENT_MOVE && event.to == RBK_ZONE_STACK)
            being_played = event.card;
        if (event.kind == RBK_EVENT_DROP && event.card && event.card == being_played)
            return "a listed play could not be completed";
        bool is_play = event.kind == RBK_EVENT_ACTIVATE || event.kind == RBK_EVENT_MATERIALIZE;
        being_played = is_play ? 0 : being_played;
        if (!is_play && event.kind != RBK_EVENT_ENTER)
            continue;
        assert_ok(rbk_mastery_write_name(table, event.card_name, name, sizeof name, NULL));
        struct playable *played = find_playable(name);
        if (played && played->is_action && !is_play && event.to == RBK_ZONE_FIELD)
            return "a card that is no object entered the field";
        if (played)
            played->was_played = true;
    }
    return "";
}

static const char *play_out(rbk_duel *duel, uint64_t random, uint64_t *moves) {
    uint32_t owned[] = {count_owned(duel, 1), count_owned(duel, 2)};
    for (uint64_t checks = random; !rbk_duel_result(duel); ++*moves) {
        bool is_checked = check_every && !rbk_random_below(&checks, (uint32_t)check_every);
        const char *fault = is_checked ? fault_in_duel(duel, checks) : "";
        if (*fault)
            return fault;
        if (rbk_duel_play(duel, random_move(duel, &random), NULL) != RBK_OK)
            return "a listed move was refused";
    }
    if (rbk_duel_ending(duel) == RBK_DUEL_ENDING_LIMIT)
        return "a limit was reached";
    const char *fault = read_log(duel, owned);
    if (count_owned(duel, 1) != owned[0] || count_owned(duel, 2) != owned[1])
        return "a card was lost or doubled";
    return fault;
}

TEST(random_duels_end_by_the_rules_with_every_card_accounted_for) {
    uint64_t moves = 0, faults = 0, unplayed = 0;
    for (uint64_t seed = first_seed; seed < first_seed + duels; seed++) {
        uint64_t random = seed;
        rbk_deck *made[2] = {NULL, NULL};
        const rbk_deck *decks[2];
        rbk_duel *duel;
        for (size_t i = 0; i < 2; i++)
            decks[i] = seed % 2 ? shipped_deck(rbk_random_below(&random, count_shipped_decks()))
                                : (made[i] = random_deck(&random));
        assert_ok(rbk_duel_new(cards, decks[0], decks[1], seed, NULL, NULL, &duel, NULL));
        const char *fault = play_out(duel, random, &moves);
        if (*fault) {
            char question[400];
            rbk_duel_describe_question(duel, question, sizeof question, NULL);
            print_error("seed %u, move %u: %s (%s)\n", (unsigned)seed,
                        (unsigned)info_of(duel).moves, fault, question);
            faults++;
        }
        rbk_duel_free(duel);
        rbk_deck_free(made[0]);
        rbk_deck_free(made[1]);
    }
    for (uint32_t i = 0; i < pool_size; i++) {
        unplayed += !pool[i].was_played;
        if (!pool[i].was_played && duels >= ENOUGH_DUELS && strcmp(pool[i].name, ARCANE_CARD) != 0)
            print_error("%s was never played\n", pool[i].name);
    }
    print_message("%llu duels of %llu moves played %u of %u cards\n", (unsigned long long)duels,
                  (unsigned long long)moves, (unsigned)(pool_size - unplayed), (unsigned)pool_size);
    assert_int_equal(faults, 0);
    assert_false(find_playable(ARCANE_CARD)->was_played);
    assert_true(duels < ENOUGH_DUELS || unplayed == 1);
}

int main(int count, char **arguments) {
    uint64_t *settings[] = {&duels, &first_seed, &check_every};
    for (int i = 1; i < count && i <= 3; i++)
        *settings[i - 1] = strtoull(arguments[i], NULL, 10);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_duels_end_by_the_rules_with_every_card_accounted_for),
    };
    return cmocka_run_group_tests(tests, fill_pool, NULL);
}
