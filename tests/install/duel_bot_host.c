/* This calls the duel's bot and nothing else, so that its link shows what that bot brings along. */
#include <rulebook/duel_bots.h>

#include <stdio.h>

int main(void) {
    rbk_duel_move move;
    puts(rbk_status_key(rbk_bot_choose_duel_move(NULL, NULL, &move, NULL)));
    return 0;
}
