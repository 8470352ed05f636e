/* A duel's save with a right checksum and any contents is refused, or is safe to play on. */
#include "input.h"
#include "support/duels.h"
#include "support/files.h"

#include <stdlib.h>
#include <string.h>

/* The table's save lies at the end of the duel's, and has a checksum of its own. */
static void reseal(uint8_t *bytes, size_t size) {
    for (size_t at = 4; at + 12 < size; at++) {
        if (memcmp(bytes + at, "\x89RBK", 4) == 0) {
            reseal_save(bytes + at, size - at - 4);
            break;
        }
    }
    if (size >= 4)
        reseal_save(bytes, size);
}

/* The input picks a moment of a seeded duel, or a view of it, and then damages that save. */
static uint8_t *forge(input *in, size_t *size) {
    uint64_t random = take_below(in, 256);
    rbk_duel *duel = new_duel(random);
    play_randomly(duel, &random, take_below(in, 256));
    rbk_duel *view = view_for(duel, rbk_duel_turn(duel));
    save sound = duel_save(take_below(in, 4) == 3 ? view : duel);
    *size = sound.size;
    /* The duel's own fields are a small part of the whole, so they get a change of their own. */
    sound.bytes[6 + take_below(in, 16)] ^= (uint8_t)take_below(in, 8);
    uint8_t *forged = take_damage(in, sound.bytes, size);
    reseal(forged, *size);
    free(sound.bytes);
    rbk_duel_free(view);
    rbk_duel_free(duel);
    return forged;
}

static void play_on(rbk_duel *duel, uint64_t random) {
    rbk_duel *world = clone_of(duel);
    for (int moves = 0; moves < 40; moves++) {
        rbk_error error = {.size = sizeof error};
        rbk_duel_move move = random_move(duel, &random);
        rbk_duel_describe_move(duel, move, NULL, 0, NULL);
        rbk_duel_describe_question(duel, NULL, 0, NULL);
        succeeded(moves % 9 == 8 ? rbk_duel_undo(duel, &error) : rbk_duel_play(duel, move, &error),
                  &error);
        if (moves % 16 == 0)
            succeeded(rbk_duel_sample(duel, 1, random, world, &error), &error);
    }
    rbk_duel_write_position(duel, NULL, 0, NULL);
    rbk_duel_write_log(duel, 0, NULL, 0, NULL);
    free(duel_save(duel).bytes);
    rbk_duel_free(world);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    size_t length;
    uint8_t *forged = forge(&in, &length);
    rbk_duel *duel = NULL;
    rbk_error error = {.size = sizeof error};
    if (succeeded(rbk_duel_read_save(forged, length, NULL, &duel, &error), &error))
        play_on(duel, size);
    rbk_duel_free(duel);
    free(forged);
    return 0;
}
