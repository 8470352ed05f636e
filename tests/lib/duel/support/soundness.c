#include "support/soundness.h"

#include "support/duels.h"
#include "support/test.h"

enum {
    LINE = 512
};

static const char *line_of(const rbk_duel *duel, uint32_t index, char line[LINE]) {
    assert_ok(rbk_duel_describe_move(duel, rbk_duel_move_at(duel, index), line, LINE, NULL));
    return line;
}

const char *fault_in_moves(const rbk_duel *duel) {
    uint32_t count = rbk_duel_count_moves(duel);
    if (!count != !!rbk_duel_result(duel))
        return "the list of moves is empty just when the duel is over";
    for (uint32_t i = 0; i < count; i++) {
        char word[LINE], line[LINE], other[LINE];
        rbk_duel_move move = rbk_duel_move_at(duel, i), read;
        rbk_duel_move_info info = {.size = sizeof info};
        if (rbk_duel_check(duel, move, &info, NULL) || info.player != rbk_duel_turn(duel))
            return "a listed move is legal";
        if (rbk_duel_write_move(move, word, LINE, NULL) || rbk_duel_read_move(word, &read, NULL) ||
            read != move)
            return "a move's word reads back";
        line_of(duel, i, line);
        for (uint32_t earlier = 0; earlier < i; earlier++)
            if (strcmp(line, line_of(duel, earlier, other)) == 0)
                return "no two moves have one line";
    }
    return "";
}

static const char *fault_in_view(const rbk_duel *duel, const rbk_duel *view, uint32_t viewer) {
    char ours[LINE], theirs[LINE];
    uint32_t count = viewer == rbk_duel_turn(duel) ? rbk_duel_count_moves(duel) : 0;
    if (rbk_duel_turn(view) != rbk_duel_turn(duel) || rbk_duel_count_moves(view) != count)
        return "only the view of the player to move has the moves";
    for (uint32_t i = 0; i < count; i++) {
        if (rbk_duel_move_at(view, i) != rbk_duel_move_at(duel, i))
            return "a view has the duel's moves";
        if (strcmp(line_of(view, i, ours), line_of(duel, i, theirs)) != 0) {
            print_error("%s\n%s\n", ours, theirs);
            return "a view describes a move as the duel does";
        }
    }
    return "";
}

const char *fault_in_views(const rbk_duel *duel) {
    const char *fault = "";
    for (uint32_t viewer = 0; viewer <= 2 && !*fault; viewer++) {
        rbk_duel *view = view_for(duel, viewer), *read = saved_and_read(view);
        fault = are_same_duels(view, read) ? fault_in_view(duel, view, viewer)
                                           : "a view survives a save";
        fault = *fault ? fault : fault_in_view(duel, read, viewer);
        rbk_duel_free(view);
        rbk_duel_free(read);
    }
    return fault;
}

uint32_t count_owned(const rbk_duel *duel, uint32_t player) {
    const rbk_mastery *table = rbk_duel_table(duel);
    uint32_t owned = 0;
    for (uint32_t holder = 1; holder <= 2; holder++) {
        for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_LOADED; zone++) {
            uint32_t ids[1024];
            size_t count = 0;
            if (zone != RBK_ZONE_ANY && zone != RBK_ZONE_GONE)
                assert_ok(rbk_mastery_list_cards(table, holder, zone, ids, COUNT_OF(ids), &count));
            for (size_t i = 0; i < count; i++) {
                rbk_card card = {.size = sizeof card};
                assert_ok(rbk_mastery_get_card(table, ids[i], &card));
                owned += card.owner == player && !(card.flags & RBK_CARD_TOKEN);
            }
        }
    }
    return owned;
}

static const char *fault_in_sample(const rbk_duel *duel, rbk_duel *world, uint32_t player,
                                   uint64_t seed) {
    if (!look_the_same(duel, world, player))
        return "a sample looks the same to its player";
    if (count_owned(world, 1) != count_owned(duel, 1) ||
        count_owned(world, 2) != count_owned(duel, 2))
        return "a sample has every card";
    if (*broken_invariant(rbk_duel_table(world)))
        return broken_invariant(rbk_duel_table(world));
    play_randomly(world, &seed, 30);
    return fault_in_moves(world);
}

/* Any two samples are twins, so with one seed they must have the same sample. */
static const char *fault_in_twins(const rbk_duel *duel, uint32_t player, uint64_t seed) {
    rbk_duel *twin = view_for(duel, 0), *worlds[] = {clone_of(twin), clone_of(twin)};
    for (size_t i = 0; i < COUNT_OF(worlds); i++) {
        assert_ok(rbk_duel_sample(duel, player, seed + i, twin, NULL));
        assert_ok(rbk_duel_sample(twin, player, ~seed, worlds[i], NULL));
        play_randomly(worlds[i], &(uint64_t){seed}, 30);
    }
    bool are_same = have_same_position(worlds[0], worlds[1]);
    rbk_duel_free(twin);
    rbk_duel_free(worlds[0]);
    rbk_duel_free(worlds[1]);
    return are_same ? "" : "a sample depends on nothing that its player has not seen";
}

const char *fault_in_samples(const rbk_duel *duel, uint64_t seed) {
    const char *fault = "";
    rbk_duel *world = view_for(duel, 0);
    for (uint32_t player = 1; player <= 2 && !*fault; player++) {
        assert_ok(rbk_duel_sample(duel, player, seed, world, NULL));
        fault = fault_in_sample(duel, world, player, seed);
        fault = *fault ? fault : fault_in_twins(duel, player, seed);
    }
    rbk_duel_free(world);
    return fault;
}

static const char *fault_in_copies(const rbk_duel *duel, uint64_t seed) {
    rbk_duel *copies[] = {clone_of(duel), saved_and_read(duel), view_for(duel, 0)};
    assert_ok(rbk_duel_copy(duel, copies[2], NULL));
    bool were_same = are_same_duels(duel, copies[0]) && are_same_duels(duel, copies[1]);
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        play_randomly(copies[i], &(uint64_t){seed}, 30);
    const char *fault = !were_same ? "a clone and a loaded save are the duel"
                        : !are_same_duels(copies[0], copies[1])     ? "a loaded save plays on alike"
                        : !have_same_position(copies[0], copies[2]) ? "a copy plays on alike"
                                                                    : "";
    for (size_t i = 0; i < COUNT_OF(copies); i++)
        rbk_duel_free(copies[i]);
    return fault;
}

const char *fault_in_duel(const rbk_duel *duel, uint64_t seed) {
    const char *fault = fault_in_moves(duel);
    fault = *fault ? fault : broken_invariant(rbk_duel_table(duel));
    fault = *fault ? fault : fault_in_views(duel);
    fault = *fault ? fault : fault_in_samples(duel, seed);
    return *fault ? fault : fault_in_copies(duel, seed);
}
