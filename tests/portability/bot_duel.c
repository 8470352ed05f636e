/* A duel between two bots, with cards that are made up here so that no file has to be read. */
#include "stories.h"

#include <stdio.h>
#include <string.h>

static const char CARDS[] =
    "define card Spirit champion level 0 memory 0 life 9 do\n on enter do draw 5\nend\n"
    "define card Hero champion level 1 memory 1 life 12 do\n"
    " on enter do gain \"Shifting Currents\"\nend\n"
    "define card Bolt type Action cost 1 speed fast do\n"
    " resolves targets 1 unit do deal 3 damage to target\nend\n";

static rbk_duel *new_duel(uint64_t seed) {
    char text[2048], list[512] = "1 Spirit\n1 Hero\n4 Bolt\n";
    memcpy(text, CARDS, sizeof CARDS);
    for (int i = 0; i < 14; i++) {
        sprintf(text + strlen(text), "define card Ally%c ally cost %d power %d life %d\n", 'a' + i,
                1 + i % 3, 1 + i % 2, 1 + i % 4);
        sprintf(list + strlen(list), "4 Ally%c\n", 'a' + i);
    }
    rbk_cards *cards;
    rbk_deck *deck;
    rbk_duel *duel;
    insist(rbk_cards_compile(text, strlen(text), 0, NULL, &cards, NULL));
    insist(rbk_deck_read(cards, list, strlen(list), NULL, &deck, NULL));
    insist(rbk_duel_new(cards, deck, deck, seed, NULL, NULL, &duel, NULL));
    rbk_deck_free(deck);
    rbk_cards_free(cards);
    return duel;
}

uint64_t digest_bot_duel(uint64_t seed) {
    rbk_duel *duel = new_duel(seed);
    rbk_duel_search *search;
    uint64_t digest = 0;
    insist(rbk_duel_search_new(NULL, &search, NULL));
    while (rbk_duel_turn(duel)) {
        rbk_bot_options options = {.size = sizeof options,
                                   .level = rbk_duel_turn(duel) == 1 ? RBK_BOT_EASY : RBK_BOT_HARD,
                                   .seed = ~seed};
        rbk_duel_search_line line = {.size = sizeof line};
        rbk_duel_move move;
        insist(rbk_duel_search_start(search, duel, &options, NULL));
        insist(rbk_duel_search_think(search, UINT64_MAX, NULL));
        for (uint32_t i = 0; rbk_duel_search_get_line(search, i, &line) == RBK_OK; i++) {
            add_number(&digest, line.move);
            add_number(&digest, line.expected);
            add_number(&digest, line.samples);
        }
        insist(rbk_duel_search_get_move(search, &move));
        insist(rbk_duel_play(duel, move, NULL));
    }
    rbk_duel_search_free(search);
    rbk_duel_free(duel);
    return digest;
}
