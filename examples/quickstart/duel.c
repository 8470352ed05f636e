#include <rulebook/duel.h>
#include <stdio.h>

static char text[1 << 20];

/* DATA is the folder that `pkg-config --variable=pkgdatadir rulebook` prints. */
static size_t load(const char *path) {
    FILE *file = fopen(path, "rb");
    size_t size = file ? fread(text, 1, sizeof text, file) : 0;
    return file && fclose(file) == 0 ? size : 0;
}

int main(void) {
    rbk_error error = {.size = sizeof error};
    rbk_cards *cards = NULL;
    rbk_deck *deck = NULL;
    rbk_duel *duel = NULL;
    if (!rbk_cards_compile(text, load(DATA "/grand-archive.cards"), 0, NULL, &cards, &error) &&
        !rbk_deck_read(cards, text, load(DATA "/decks/ciel-starter.txt"), NULL, &deck, &error))
        rbk_duel_new(cards, deck, deck, 2026, NULL, NULL, &duel, &error);
    for (uint64_t dice = 1; !error.status && !rbk_duel_result(duel);) {
        uint32_t pick = rbk_random_below(&dice, rbk_duel_count_moves(duel));
        rbk_duel_describe_move(duel, rbk_duel_move_at(duel, pick), text, sizeof text, NULL);
        printf("Player %u: %s\n", rbk_duel_turn(duel), text);
        rbk_duel_play(duel, rbk_duel_move_at(duel, pick), &error);
    }
    rbk_duel_describe_result(duel, text, sizeof text, NULL);
    puts(error.status ? error.message : text);
    rbk_duel_free(duel);
    rbk_deck_free(deck);
    rbk_cards_free(cards);
    return error.status;
}
