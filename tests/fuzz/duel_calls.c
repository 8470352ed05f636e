/* Any run of calls on a duel leaves it sound, and every refusal is explained. */
#include "input.h"
#include "support/duels.h"
#include "support/soundness.h"

#include <stdlib.h>

static void replace(rbk_duel **duel, rbk_duel *other) {
    rbk_duel_free(*duel);
    *duel = other;
}

static rbk_status call(input *in, rbk_duel **duel, rbk_error *error) {
    uint32_t player = take_below(in, 4), number = take_below(in, 256);
    rbk_duel_move listed = rbk_duel_move_at(*duel, number % (rbk_duel_count_moves(*duel) + 1));
    rbk_status status = RBK_OK;
    switch (take_below(in, 24)) {
    case 1: return rbk_duel_undo(*duel, error);
    case 2: return rbk_duel_take_back(*duel, error);
    case 3: return rbk_duel_resign(*duel, player, error);
    case 4: return rbk_duel_play(*duel, take_below(in, 32) << 27 | take_below(in, 1 << 16), error);
    case 5:
        return rbk_duel_submit(*duel, player, listed, rbk_duel_revision(*duel) + number % 2, error);
    case 6: return rbk_duel_check_play(*duel, number, take_below(in, 256), error);
    case 7: return rbk_duel_check_attack(*duel, number, error);
    case 8: replace(duel, clone_of(*duel)); break;
    case 9: replace(duel, saved_and_read(*duel)); break;
    case 10: play_randomly(*duel, &(uint64_t){number}, number); break;
    case 11: {
        rbk_duel *world = clone_of(*duel);
        status = rbk_duel_sample(*duel, player, number, world, error);
        replace(duel, world);
        break;
    }
    case 12: {
        char *word = take_line(in);
        status = rbk_duel_play_text(*duel, word, error);
        free(word);
        break;
    }
    default: return rbk_duel_play(*duel, listed, error);
    }
    return status;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    input in = {data, size};
    rbk_duel *duel = new_duel(take_below(&in, 256));
    for (int calls = 0; in.left && calls < 40; calls++) {
        rbk_error error = {.size = sizeof error};
        succeeded(call(&in, &duel, &error), &error);
    }
    REQUIRE(!*(size % 8 ? fault_in_moves(duel) : fault_in_duel(duel, size)));
    rbk_duel_free(duel);
    return 0;
}
