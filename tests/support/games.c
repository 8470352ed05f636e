#include "support/games.h"

#include <stdio.h>

rbk_game *new_game(int32_t system, const char *options, const char *position) {
    rbk_game *game = NULL;
    assert_ok(rbk_game_new(system, options, NULL, &game, NULL));
    if (position)
        assert_ok(rbk_game_set_position(game, position, NULL));
    return game;
}

rbk_game *magister_at(const char *position) {
    return new_game(RBK_SYSTEM_MAGISTER, NULL, position);
}

rbk_game *sashay_at(const char *position) {
    return new_game(RBK_SYSTEM_SASHAY, NULL, position);
}

static const char *one_of(uint64_t *random, const char *a, const char *b, const char *c) {
    return (const char *[]){a, b, c}[rbk_random_below(random, 3)];
}

/* Drops pieces on random squares, later ones covering earlier ones. */
static text scatter(const rbk_game *game, const char *letters, bool crowded, uint64_t *random) {
    rbk_game_info board = info_of(game);
    text position = {""};
    int width = board.files + 1, length = board.ranks * width;
    for (int at = 0; at < length; at++)
        position.is[at] = at % width == board.files ? '/' : '1';
    position.is[length - 1] = ' ';
    position.is[length] = "wb"[rbk_random_below(random, 2)];
    for (; *letters; letters++) {
        uint32_t rank = rbk_random_below(random, crowded ? 4 : (uint32_t)board.ranks);
        position.is[rank * width + rbk_random_below(random, (uint32_t)board.files)] = *letters;
    }
    return position;
}

static text random_position(const rbk_game *game, uint64_t *random) {
    if (info_of(game).system == RBK_SYSTEM_SASHAY)
        return scatter(game, "DDDDDDDdddddddMMmmSs", rbk_random_below(random, 2), random);
    char letters[24] = "Mm";
    for (uint32_t at = 2 + rbk_random_below(random, 19); at > 2; at--)
        letters[at - 1] = "GKSBAAgksbaa"[rbk_random_below(random, 12)];
    return scatter(game, letters, false, random);
}

rbk_game *random_game(int32_t system, uint64_t *random) {
    char options[100];
    const char *limit = one_of(random, "0", "0", "40");
    const char *first = system == RBK_SYSTEM_MAGISTER
                            ? one_of(random, "mate=wins", "mate=draws", "mate=played-out")
                            : one_of(random, "first=black", "arrival=must-survive", "");
    const char *second = system == RBK_SYSTEM_MAGISTER
                             ? ""
                             : one_of(random, "both-spies=draw", "both-spies=mover-wins", "");
    snprintf(options, sizeof options, "move-limit=%s %s %s", limit, first, second);
    rbk_game *game = new_game(system, options, NULL);
    assert_ok(rbk_game_reset(game, random));
    if (rbk_random_below(random, 3))
        while (rbk_game_set_position(game, random_position(game, random).is, NULL) != RBK_OK ||
               rbk_game_result(game) != RBK_ONGOING)
            continue;
    return game;
}

rbk_game *game_from(const char *record) {
    rbk_game *game = NULL;
    rbk_bookmark mark = {.size = sizeof mark};
    rbk_error error = {.size = sizeof error};
    if (rbk_read_game(record, strlen(record), &mark, 0, NULL, &game, &error) != RBK_OK)
        fail_msg("%s in %s", error.message, record);
    return game;
}

rbk_game *clone_of(const rbk_game *game) {
    rbk_game *copy = NULL;
    assert_ok(rbk_game_clone(game, &copy, NULL));
    return copy;
}

rbk_game *view_of(const rbk_game *game, int32_t viewer) {
    rbk_game *view = NULL;
    assert_ok(rbk_game_view(game, viewer, &view, NULL));
    return view;
}

void play(rbk_game *game, const char *moves) {
    char word[16];
    for (int used; sscanf(moves, "%15s%n", word, &used) == 1; moves += used) {
        rbk_error error = {.size = sizeof error};
        if (rbk_game_play_text(game, word, &error) != RBK_OK)
            fail_msg("%s: %s", word, error.message);
    }
}

rbk_move move_of(const rbk_game *game, const char *written) {
    rbk_move move = 0;
    assert_ok(rbk_game_read_move(game, written, &move, NULL));
    return move;
}

move_list moves_of(const rbk_game *game) {
    move_list moves = {0};
    assert_ok(rbk_game_list_moves(game, moves.at, RBK_MAX_MOVES, &moves.count));
    return moves;
}

rbk_move random_move(const rbk_game *game, uint64_t *random) {
    move_list moves = moves_of(game);
    assert_true(moves.count > 0);
    return moves.at[rbk_random_below(random, (uint32_t)moves.count)];
}

rbk_move repetitive_move(const rbk_game *game, uint64_t *random) {
    rbk_move_info last = {.size = sizeof last};
    if (rbk_random_below(random, 2) && !rbk_game_get_move(game, rbk_game_plies(game) - 2, &last)) {
        rbk_move back = rbk_game_make_move(game, last.to, last.from, rbk_random_below(random, 2));
        if (rbk_game_check(game, back, NULL, NULL) == RBK_OK)
            return back;
    }
    return random_move(game, random);
}

rbk_game_info info_of(const rbk_game *game) {
    rbk_game_info info = {.size = sizeof info};
    assert_ok(rbk_game_get_info(game, &info));
    return info;
}

rbk_move_info preview_of(const rbk_game *game, const char *written) {
    rbk_move_info info = {.size = sizeof info};
    assert_ok(rbk_game_check(game, move_of(game, written), &info, NULL));
    return info;
}

rbk_move_info last_move_of(const rbk_game *game) {
    rbk_move_info info = {.size = sizeof info};
    assert_ok(rbk_game_get_move(game, rbk_game_plies(game) - 1, &info));
    return info;
}

int32_t square_named(const rbk_game *game, const char *name) {
    return *name ? (name[1] - '1') * info_of(game).files + name[0] - 'a' : RBK_NONE;
}

text names_of(const rbk_game *game, uint64_t squares) {
    text names = {""};
    char *end = names.is;
    int files = info_of(game).files;
    for (int square = 0; square < 64; square++)
        if (squares >> square & 1)
            end += sprintf(end, "%s%c%d", end == names.is ? "" : " ", 'a' + square % files,
                           1 + square / files);
    return names;
}

text position_seen(const rbk_game *game, int32_t viewer) {
    text position;
    assert_ok(rbk_game_write_position(game, viewer, position.is, sizeof position.is, NULL));
    return position;
}

text position_of(const rbk_game *game) {
    return position_seen(game, RBK_REFEREE);
}

text result_of(const rbk_game *game) {
    text result;
    snprintf(result.is, sizeof result.is, "%s %s", rbk_result_key(rbk_game_result(game)),
             rbk_ending_key(rbk_game_ending(game)));
    return result;
}

text record_of(const rbk_game *game, int32_t viewer) {
    text record;
    assert_ok(rbk_game_write_record(game, viewer, record.is, sizeof record.is, NULL, NULL));
    return record;
}

text moves_text_of(const rbk_game *game) {
    text record = record_of(game, RBK_REFEREE), moves;
    const char *start = strstr(record.is, "\n\n") + 2;
    snprintf(moves.is, sizeof moves.is, "%.*s", (int)strlen(start) - 2, start);
    return moves;
}

save save_of(const rbk_game *game, int32_t viewer) {
    save saved;
    assert_ok(rbk_game_write_save(game, viewer, saved.bytes, sizeof saved.bytes, &saved.size));
    return saved;
}

void assert_same_game(const rbk_game *a, const rbk_game *b) {
    assert_position(a, position_of(b).is);
    assert_result(a, result_of(b).is);
    assert_int_equal(rbk_game_plies(a), rbk_game_plies(b));
    assert_int_equal(rbk_game_hash(a), rbk_game_hash(b));
    rbk_game_info infos[] = {info_of(a), info_of(b)};
    assert_memory_equal(&infos[0], &infos[1], sizeof infos[0]);
    move_list moves[] = {moves_of(a), moves_of(b)};
    assert_int_equal(moves[0].count, moves[1].count);
    assert_memory_equal(moves[0].at, moves[1].at, moves[0].count * sizeof(rbk_move));
}

void assert_same_save(save a, save b) {
    assert_int_equal(a.size, b.size);
    assert_memory_equal(a.bytes, b.bytes, a.size);
}

void assert_illegal(rbk_game *game, const char *written, const char *reason, const char *square) {
    save before = save_of(game, RBK_REFEREE);
    rbk_error error = {.size = sizeof error};
    assert_int_not_equal(rbk_game_play_text(game, written, &error), RBK_OK);
    assert_string_equal(error.reason, reason);
    assert_int_equal(error.subject, square_named(game, square));
    assert_same_save(save_of(game, RBK_REFEREE), before);
}
