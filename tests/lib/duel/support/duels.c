#include "support/duels.h"

#include "support/card_texts.h"
#include "support/files.h"
#include "support/test.h"

const rbk_cards *test_cards(void) {
    static rbk_cards *cards;
    if (!cards) {
        char *text = read_data("duel.cards", NULL);
        cards = compiled(text);
        free(text);
    }
    return cards;
}

const rbk_deck *test_deck(void) {
    static rbk_deck *deck;
    if (!deck) {
        size_t size;
        char *text = read_data("duel-deck.txt", &size);
        assert_ok(rbk_deck_read(test_cards(), text, size, NULL, &deck, NULL));
        free(text);
    }
    return deck;
}

rbk_duel *new_duel(uint64_t seed) {
    rbk_duel *duel;
    rbk_duel_options options = {.size = sizeof options, .first_player = 1};
    assert_ok(
        rbk_duel_new(test_cards(), test_deck(), test_deck(), seed, &options, NULL, &duel, NULL));
    return duel;
}

rbk_duel_info info_of(const rbk_duel *duel) {
    rbk_duel_info info = {.size = sizeof info};
    assert_ok(rbk_duel_get_info(duel, &info));
    return info;
}

rbk_duel *clone_of(const rbk_duel *duel) {
    rbk_duel *copy;
    assert_ok(rbk_duel_clone(duel, &copy, NULL));
    return copy;
}

rbk_duel *view_for(const rbk_duel *duel, uint32_t viewer) {
    rbk_duel *view;
    assert_ok(viewer ? rbk_duel_view(duel, viewer, &view, NULL)
                     : rbk_duel_spectate(duel, &view, NULL));
    return view;
}

rbk_duel_move random_move(const rbk_duel *duel, uint64_t *random) {
    return rbk_duel_move_at(duel, rbk_random_below(random, rbk_duel_count_moves(duel)));
}

void play_randomly(rbk_duel *duel, uint64_t *random, uint32_t moves) {
    for (; moves && !rbk_duel_result(duel); moves--)
        assert_ok(rbk_duel_play(duel, random_move(duel, random), NULL));
}

void play_line(rbk_duel *duel, const char *start_of_line) {
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++) {
        char line[200];
        assert_ok(rbk_duel_describe_move(duel, rbk_duel_move_at(duel, i), line, sizeof line, NULL));
        if (strncmp(line, start_of_line, strlen(start_of_line)) == 0) {
            assert_ok(rbk_duel_play(duel, rbk_duel_move_at(duel, i), NULL));
            return;
        }
    }
    fail_msg("no move starts with '%s'", start_of_line);
}

save duel_save(const rbk_duel *duel) {
    enum {
        USUAL_SIZE = 1 << 18
    };
    save made = {malloc(USUAL_SIZE), 0};
    if (rbk_duel_write_save(duel, made.bytes, USUAL_SIZE, &made.size) != RBK_OK) {
        free(made.bytes);
        made.bytes = malloc(made.size);
        assert_ok(rbk_duel_write_save(duel, made.bytes, made.size, NULL));
    }
    return made;
}

bool has_save(const rbk_duel *duel, save expected) {
    save found = duel_save(duel);
    bool is_same =
        found.size == expected.size && memcmp(found.bytes, expected.bytes, found.size) == 0;
    free(found.bytes);
    return is_same;
}

bool are_same_duels(const rbk_duel *duel, const rbk_duel *other) {
    save expected = duel_save(other);
    bool is_same = has_save(duel, expected);
    free(expected.bytes);
    return is_same;
}

rbk_duel *saved_and_read(const rbk_duel *duel) {
    save saved = duel_save(duel);
    rbk_duel *read;
    assert_ok(rbk_duel_read_save(saved.bytes, saved.size, NULL, &read, NULL));
    free(saved.bytes);
    return read;
}

bool have_same_position(const rbk_duel *duel, const rbk_duel *other) {
    static char ours[1 << 16], theirs[1 << 16];
    assert_ok(rbk_duel_write_position(duel, ours, sizeof ours, NULL));
    assert_ok(rbk_duel_write_position(other, theirs, sizeof theirs, NULL));
    for (uint32_t i = 0; i <= rbk_duel_count_moves(duel); i++)
        if (rbk_duel_move_at(duel, i) != rbk_duel_move_at(other, i))
            return false;
    return strcmp(ours, theirs) == 0;
}

bool look_the_same(const rbk_duel *duel, const rbk_duel *other, uint32_t viewer) {
    rbk_duel *ours = view_for(duel, viewer), *theirs = view_for(other, viewer);
    bool is_same = have_same_position(ours, theirs);
    rbk_duel_free(ours);
    rbk_duel_free(theirs);
    return is_same;
}
