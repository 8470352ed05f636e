/* A small card game that lets the table run its stack, combat damage and state checks. Dante, with
 * a mastery that this program defines, plays Merlin, with the library's Fractured Memories. */
#include "calls.h"
#include "turns.h"

int main(void) {
    rbk_mastery *table = deal(1);
    drain_log(table, NULL);
    bool goes_on = true;
    for (int turn = 1; goes_on; turn++) {
        printf("Turn %d\n", turn);
        goes_on = play_turn(table);
        drain_log(table, stdout);
    }
    rbk_mastery_free(table);
    return 0;
}
