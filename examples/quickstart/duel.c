#include <rulebook/duel.h>
#include <stdio.h>

static rbk_error error = {.size = sizeof error};
static char text[1 << 20];

/* DATA is the folder that `pkg-config --variable=pkgdatadir rulebook` prints. */
static size_t load(const char *path) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    return file && fclose(file) == 0 ? size : 0;
}

int main(void) {
    rbk_cards *cards = NULL;
    rbk_deck *ciel = NULL, *merlin = NULL;
    rbk_duel *duel = NULL;
    uint64_t dice = 1;
    int failed =
        rbk_cards_compile(text, load(DATA "/grand-archive.cards"), 0, NULL, &cards, &error) ||
        rbk_deck_read(cards, text, load(DATA "/decks/ciel-starter.txt"), NULL, &ciel, &error) ||
        rbk_deck_read(cards, text, load(DATA "/decks/merlin-starter.txt"), NULL, &merlin, &error) ||
        rbk_duel_new(cards, ciel, merlin, 2026, NULL, NULL, &duel, &error);

    while (!failed && rbk_duel_result(duel) == RBK_DUEL_RESULT_ONGOING) {
        uint32_t pick = rbk_random_below(&dice, rbk_duel_count_moves(duel));
        rbk_duel_describe_move(duel, rbk_duel_move_at(duel, pick), text, sizeof text, NULL);
        printf("Player %u: %s\n", rbk_duel_turn(duel), text);
        failed = rbk_duel_play(duel, rbk_duel_move_at(duel, pick), &error);
    }
    rbk_duel_describe_result(duel, text, sizeof text, NULL);
    puts(failed ? error.message : text);

    rbk_duel_free(duel);
    rbk_deck_free(ciel);
    rbk_deck_free(merlin);
    rbk_cards_free(cards);
    return failed;
}
