#include "sweep.h"

#include "support/duels.h"
#include "support/snapshot.h"
#include "support/test.h"

enum {
    MOST = 12,
    GUARD_SIZE = 16,
    GUARD = 0xa5
};

static struct {
    const char *call;
    bool was_answered;
    size_t wheel_count;
    struct {
        const char *name;
        size_t at, count;
    } wheels[MOST];
} sweep;

static struct {
    bool is_bad;
    size_t block_count, game_count, duel_count;
    struct {
        unsigned char *bytes;
        size_t size;
    } blocks[MOST];
    struct {
        rbk_game *game;
        snapshot before;
    } games[MOST];
    struct {
        rbk_duel *duel;
        save before;
    } duels[MOST];
    void *made;
    rbk_search *search;
    rbk_duel *duel;
    rbk_duel_search *duel_search;
} turn;

void sweep_begin(const char *call) {
    if (sweep.call != call)
        memset(&sweep, 0, sizeof sweep);
    sweep.call = call;
    memset(&turn, 0, sizeof turn);
}

size_t pick(const char *wheel, size_t good, size_t count) {
    size_t i = 0;
    while (i < sweep.wheel_count && strcmp(sweep.wheels[i].name, wheel) != 0)
        i++;
    if (i == sweep.wheel_count) {
        assert_in_range(++sweep.wheel_count, 1, MOST);
        sweep.wheels[i].name = wheel;
        sweep.wheels[i].count = count;
    }
    turn.is_bad |= sweep.wheels[i].at >= good;
    return sweep.wheels[i].at;
}

void *scratch(size_t size) {
    assert_in_range(turn.block_count, 0, MOST - 1);
    unsigned char *bytes = calloc(size + GUARD_SIZE, 1);
    memset(bytes + size, GUARD, GUARD_SIZE);
    turn.blocks[turn.block_count].bytes = bytes;
    turn.blocks[turn.block_count++].size = size;
    return bytes;
}

rbk_game *watch(rbk_game *game) {
    turn.games[turn.game_count].game = game;
    turn.games[turn.game_count++].before = snapshot_save(game, RBK_REFEREE);
    return game;
}

rbk_duel *watch_duel(rbk_duel *duel) {
    turn.duels[turn.duel_count].duel = duel;
    turn.duels[turn.duel_count++].before = duel_save(duel);
    return duel;
}

void *handle_slot(void) {
    return &turn.made;
}

rbk_search **search_slot(void) {
    return &turn.search;
}

rbk_duel **duel_slot(void) {
    return &turn.duel;
}

rbk_duel_search **duel_search_slot(void) {
    return &turn.duel_search;
}

static void demand(bool holds, const char *otherwise) {
    if (holds)
        return;
    for (size_t i = 0; i < sweep.wheel_count; i++)
        print_error("%s: choice %zu\n", sweep.wheels[i].name, sweep.wheels[i].at);
    fail_msg("%s %s", sweep.call, otherwise);
}

bool sweep_end(bool answered) {
    demand(!answered || !turn.is_bad, "took a bad argument");
    demand(answered || !(turn.made || turn.search || turn.duel || turn.duel_search),
           "was refused, yet made a handle");
    rbk_game_free(turn.made);
    rbk_search_free(turn.search);
    rbk_duel_free(turn.duel);
    rbk_duel_search_free(turn.duel_search);
    for (size_t i = 0; i < turn.duel_count; i++) {
        demand(answered || has_save(turn.duels[i].duel, turn.duels[i].before), "changed a duel");
        free(turn.duels[i].before.bytes);
        rbk_duel_free(turn.duels[i].duel);
    }
    for (size_t i = 0; i < turn.game_count; i++) {
        snapshot after = snapshot_save(turn.games[i].game, RBK_REFEREE);
        demand(snapshots_match(turn.games[i].before, after) || answered, "changed a game");
        rbk_game_free(turn.games[i].game);
    }
    for (size_t i = 0; i < turn.block_count; i++) {
        for (size_t at = 0; at < GUARD_SIZE; at++)
            demand(turn.blocks[i].bytes[turn.blocks[i].size + at] == GUARD, "wrote out of bounds");
        free(turn.blocks[i].bytes);
    }
    sweep.was_answered |= answered;
    for (size_t i = 0; i < sweep.wheel_count; i++) {
        if (++sweep.wheels[i].at < sweep.wheels[i].count)
            return true;
        sweep.wheels[i].at = 0;
    }
    demand(sweep.was_answered, "never succeeded");
    sweep.call = NULL;
    return false;
}
