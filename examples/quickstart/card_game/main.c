/*
 * usage: quickstart_card_game [GAMES [FOLDER]]
 * Plays Merlin's deck against Ciel's with seeds from 0, and sums up. One game is told in full.
 */
#include "calls.h"
#include "game.h"

#include <stdlib.h>

static rbk_cards *compile(const char *folder, const char *name) {
    static char text[1 << 20];
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    if (!file) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    size_t size = fread(text, 1, sizeof text, file);
    fclose(file);
    rbk_cards *cards;
    rbk_error error = {.size = sizeof error};
    if (rbk_cards_compile(text, size, 0, NULL, &cards, &error) != RBK_OK) {
        fprintf(stderr, "%s:%u:%u: %s\n", path, error.line, error.column, error.message);
        exit(EXIT_FAILURE);
    }
    return cards;
}

int main(int argc, char **argv) {
    char *rest = NULL;
    long games = argc > 1 ? strtol(argv[1], &rest, 10) : 2000;
    if (games < 1 || (rest && *rest)) {
        fputs("usage: quickstart_card_game [GAMES [FOLDER]]\n", stderr);
        return EXIT_FAILURE;
    }
    const char *folder = argc > 2 ? argv[2] : CARDS_FOLDER;
    rbk_cards *cards[2] = {compile(folder, DECKS[0].file), compile(folder, DECKS[1].file)};
    double wins[3] = {0}, turns = 0, played = 0, hand_offs = 0, sheen = 0, omens = 0;
    double share = 1.0 / (double)games;
    for (long seed = 0; seed < games; seed++) {
        struct result game = play_game(cards, (uint64_t)seed, games == 1 ? stdout : NULL);
        wins[game.winner] += 100 * share;
        turns += game.turns * share;
        played += game.cards_played * share;
        hand_offs += game.hand_offs * share;
        sheen += game.sheen * share;
        omens += game.omens * share;
    }
    printf("Games: %ld. Merlin wins %.1f%%, Ciel %.1f%%, and %.1f%% are drawn.\n", games, wins[1],
           wins[2], wins[0]);
    printf("On average: %.1f turns, %.1f cards played and %.1f hand-offs.\n", turns, played,
           hand_offs);
    printf("At the end Merlin has %.1f sheen, and Ciel %.1f omens.\n", sheen, omens);
    rbk_cards_free(cards[0]);
    rbk_cards_free(cards[1]);
    return EXIT_SUCCESS;
}
