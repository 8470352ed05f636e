#include <rulebook/rulebook.h>
#include <stdio.h>
#include <stdlib.h>

static rbk_error error = {.size = sizeof error};
static char text[1 << 20];

static void must(rbk_status status) {
    if (status == RBK_OK)
        return;
    fprintf(stderr, "%s: %s\n", rbk_status_key(status), error.message);
    exit(1);
}

/* DATA is the folder that `pkg-config --variable=pkgdatadir rulebook` prints. */
static size_t load(const char *path) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    return file && fclose(file) == 0 ? size : 0;
}

static rbk_duel *start_duel(uint64_t seed) {
    rbk_cards *cards;
    rbk_deck *deck;
    rbk_duel *duel;
    must(rbk_cards_compile(text, load(DATA "/grand-archive.cards"), 0, NULL, &cards, &error));
    must(rbk_deck_read(cards, text, load(DATA "/decks/ciel-starter.txt"), NULL, &deck, &error));
    must(rbk_duel_new(cards, deck, deck, seed, NULL, NULL, &duel, &error));
    rbk_deck_free(deck);
    rbk_cards_free(cards);
    return duel;
}

/* Prints what has happened since the event `told`, and moves that on to the latest. */
static void tell_news(const rbk_duel *view, uint32_t *told) {
    rbk_duel_info info = {.size = sizeof info};
    must(rbk_duel_write_log(view, *told, text, sizeof text, NULL));
    must(rbk_duel_get_info(view, &info));
    fputs(text, stdout);
    *told = info.last_event;
}

/* Lists a zone that the viewer can see, and says why any card of the hand cannot be played. */
static void show_zone(const rbk_duel *view, uint32_t player, uint32_t zone, const char *title) {
    const rbk_mastery *table = rbk_duel_table(view);
    static uint32_t ids[RBK_MASTERY_MAX_CARDS];
    size_t count;
    must(rbk_mastery_list_cards(table, player, zone, ids, RBK_MASTERY_MAX_CARDS, &count));
    puts(title);
    for (size_t i = 0; i < count; i++) {
        rbk_card card = {.size = sizeof card};
        rbk_stats now = {.size = sizeof now};
        must(rbk_mastery_get_card(table, ids[i], &card));
        must(rbk_mastery_get_stats(table, ids[i], &now));
        must(rbk_mastery_write_name(table, card.name, text, sizeof text, NULL));
        printf("  %s #%u", text, ids[i]);
        if (now.stats & RBK_STAT_LIFE)
            printf(", life %d, damage %d", now.life, card.damage);
        if (zone == RBK_ZONE_HAND && rbk_duel_check_play(view, ids[i], 0, &error) != RBK_OK)
            printf(": %s", error.message);
        putchar('\n');
    }
}

/* Returns the person's move, or 0 at the end of the input. */
static rbk_duel_move ask(const rbk_duel *view) {
    uint32_t count = rbk_duel_count_moves(view);
    if (count == 1)
        return rbk_duel_move_at(view, 0);
    show_zone(view, 2, RBK_ZONE_FIELD, "Their field");
    show_zone(view, 1, RBK_ZONE_FIELD, "Your field");
    show_zone(view, 1, RBK_ZONE_HAND, "Your hand");
    must(rbk_duel_describe_question(view, text, sizeof text, NULL));
    puts(text);
    for (uint32_t i = 0; i < count; i++) {
        must(rbk_duel_describe_move(view, rbk_duel_move_at(view, i), text, sizeof text, NULL));
        printf("  %u  %s\n", i + 1, text);
    }
    while (fgets(text, sizeof text, stdin)) {
        unsigned long number = strtoul(text, NULL, 10);
        if (number >= 1 && number <= count)
            return rbk_duel_move_at(view, (uint32_t)number - 1);
        printf("Type a number from 1 to %u.\n", count);
    }
    return 0;
}

int main(void) {
    rbk_duel *duel = start_duel(2026);
    rbk_bot_options bot = {.size = sizeof bot, .level = RBK_BOT_BEGINNER};
    uint32_t told = 0;
    while (rbk_duel_result(duel) == RBK_DUEL_RESULT_ONGOING) {
        rbk_duel *view;
        rbk_duel_move move;
        must(rbk_duel_view(duel, 1, &view, &error));
        tell_news(view, &told);
        if (rbk_duel_turn(duel) == 1)
            move = ask(view);
        else
            must(rbk_bot_choose_duel_move(duel, &bot, &move, &error));
        rbk_duel_free(view);
        must(move ? rbk_duel_play(duel, move, &error) : rbk_duel_resign(duel, 1, &error));
    }
    must(rbk_duel_describe_result(duel, text, sizeof text, NULL));
    puts(text);
    rbk_duel_free(duel);
    return 0;
}
