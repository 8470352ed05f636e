/* Magister inside a game's frame loop: clicks come in, and a screen is drawn from queries. */
#include "check.h"

#include <rulebook/rulebook.h>

enum {
    A1 = 0,
    B1 = 1,
    A2 = 5,
    A3 = 10,
    C3 = 12,
    B4 = 16,
    D5 = 23,
    SQUARES = 25
};

typedef struct scene {
    rbk_game *game;
    int32_t selected;
    uint64_t highlighted;
    uint64_t drawn_revision;
    char screen[SQUARES + 1];
    rbk_error refusal;
} scene;

static void *count_bytes(void *user, void *block, size_t old_size, size_t new_size) {
    *(size_t *)user += new_size - old_size;
    if (new_size)
        return realloc(block, new_size);
    free(block);
    return NULL;
}

static void draw(scene *s) {
    if (s->drawn_revision == rbk_game_revision(s->game))
        return;
    s->drawn_revision = rbk_game_revision(s->game);
    for (int32_t square = 0; square < SQUARES; square++) {
        int32_t side, piece = rbk_game_piece_at(s->game, RBK_SPECTATOR, square, &side);
        int32_t letter = piece == RBK_NONE ? '.' : rbk_game_piece_letter(s->game, piece);
        s->screen[square] = (char)(side == RBK_BLACK ? letter - 'A' + 'a' : letter);
    }
}

/* The first click picks a piece up, and the second puts it down. */
static rbk_status click(scene *s, int32_t square) {
    rbk_status status = RBK_OK;
    if (s->selected != RBK_NONE) {
        rbk_move move = rbk_game_make_move(s->game, s->selected, square, 0);
        status = rbk_game_play(s->game, move, &s->refusal);
    }
    s->selected = s->selected == RBK_NONE ? square : RBK_NONE;
    s->highlighted = rbk_game_destinations(s->game, s->selected);
    draw(s);
    return status;
}

static void play_by_clicks(scene *s) {
    OK(click(s, A1));
    SAME(s->screen, "GKSMBAAAAA.....aaaaagksmb");
    CHECK(click(s, A3) == RBK_ILLEGAL_MOVE && s->refusal.subject == A2);
    SAME(s->refusal.reason, "blocked");
    SAME(rbk_status_key(s->refusal.status), "illegal-move");
    CHECK(*rbk_status_message(s->refusal.status) && *s->refusal.message);

    OK(click(s, B1));
    CHECK(s->highlighted == (SQUARE_SET(A3) | SQUARE_SET(C3)));
    OK(click(s, C3));
    SAME(s->screen, "G.SMBAAAAA..K..aaaaagksmb");
    SAME(rbk_side_key(rbk_game_turn(s->game)), "black");
    CHECK(rbk_magister_attackers(rbk_magister_of(s->game), RBK_WHITE, D5) == SQUARE_SET(C3));
}

static void preview_then_play(rbk_game *game) {
    rbk_move move;
    rbk_move_info preview = {.size = sizeof preview}, played = {.size = sizeof played};
    OK(rbk_game_read_move(game, "bxc3", &move, NULL));
    CHECK(move == B4 * SQUARES + C3);
    OK(rbk_game_check(game, move, &preview, NULL));
    CHECK(preview.captured == SQUARE_SET(C3) && preview.piece == RBK_MAGISTER_ACOLYTE);
    SAME(rbk_game_piece_name(game, preview.captured_piece), "Griffin-Knight");

    int32_t from, to;
    char text[64];
    OK(rbk_game_split_move(game, move, &from, &to, NULL));
    CHECK(from == B4 && to == C3);
    OK(rbk_game_write_move(game, move, text, sizeof text, NULL));
    SAME(text, "b4c3");

    uint64_t hash = rbk_game_hash(game);
    OK(rbk_game_play_text(game, text, NULL));
    OK(rbk_game_write_position(game, RBK_REFEREE, text, sizeof text, NULL));
    SAME(text, "gksmb/a1aaa/2a2/AAAAA/G1SMB w");
    OK(rbk_game_get_move(game, 0, &played));
    SAME(played.notation, "Kc3+");
    CHECK(played.flags == RBK_MOVE_THREATENS && rbk_game_hash(game) != hash);
    OK(rbk_game_undo(game, NULL));
    CHECK(rbk_game_plies(game) == 1 && rbk_game_hash(game) == hash);
}

static void export_and_import(rbk_game *game) {
    size_t needed, offset = 0;
    OK(rbk_game_set_tag(game, "Event", "Club night", NULL));
    OK(rbk_game_resign(game, RBK_BLACK, NULL));
    CHECK(rbk_game_write_record(game, RBK_REFEREE, NULL, 0, &needed, NULL) == RBK_SHORT_BUFFER);
    char *record = malloc(needed), text[64];
    OK(rbk_game_write_record(game, RBK_REFEREE, record, needed, NULL, NULL));

    int32_t system, format;
    rbk_game *loaded;
    OK(rbk_peek(record, needed - 1, 0, &system, &format, NULL));
    SAME(rbk_system_key(system), "magister");
    CHECK(format == RBK_FORMAT_RECORD);
    OK(rbk_game_new(system, NULL, NULL, &loaded, NULL));
    OK(rbk_game_load_record(loaded, record, needed - 1, &offset, NULL));
    CHECK(offset == needed - 1 && rbk_game_hash(loaded) == rbk_game_hash(game));
    SAME(rbk_game_tag_name(loaded, 0), "Event");
    SAME(rbk_game_tag(loaded, "Event"), "Club night");
    SAME(rbk_result_key(rbk_game_result(loaded)), "white");
    SAME(rbk_ending_key(rbk_game_ending(loaded)), "resignation");
    OK(rbk_game_write_options(loaded, text, sizeof text, NULL));
    SAME(text, "move-limit=200");
    OK(rbk_game_describe_result(loaded, text, sizeof text, NULL));
    CHECK(*text);
    rbk_game_free(loaded);
    free(record);
}

static void solve_a_puzzle(rbk_game *game) {
    rbk_error error = {.size = sizeof error};
    CHECK(rbk_game_set_position(game, "m4/5/4X/5/2M2 b", &error) == RBK_UNREADABLE);
    CHECK(error.line == 1 && error.column == 7 && error.offset == 6);

    OK(rbk_game_set_position(game, "mg3/aa3/4K/5/4M w", NULL));
    OK(rbk_game_play_text(game, "Kc4", NULL));
    CHECK(rbk_game_result(game) == RBK_WHITE_WINS && rbk_game_ending(game) == RBK_ENDING_MATE);
}

/* The attract mode plays at random, so only its bounds are promised. */
static void run_attract_mode(rbk_game *game) {
    uint64_t random = 7;
    OK(rbk_game_reset(game, NULL));
    while (rbk_game_result(game) == RBK_ONGOING) {
        rbk_move moves[RBK_MAX_MOVES];
        size_t count;
        OK(rbk_game_list_moves(game, moves, COUNT(moves), &count));
        OK(rbk_game_play(game, moves[rbk_random_below(&random, (uint32_t)count)], NULL));
    }
    CHECK(rbk_game_plies(game) > 0 && rbk_game_plies(game) <= 200);
}

int main(void) {
    CHECK(strncmp(rbk_version_string(), "1.", 2) == 0);
    size_t held = 0;
    rbk_allocator allocator = {.size = sizeof allocator, .resize = count_bytes, .user = &held};
    rbk_magister_options options = {.size = sizeof options, .move_limit = 200};
    rbk_magister *magister;
    OK(rbk_magister_new(&options, &allocator, &magister, NULL));
    scene s = {.game = rbk_magister_game(magister),
               .selected = RBK_NONE,
               .refusal = {.size = sizeof s.refusal}};

    play_by_clicks(&s);
    preview_then_play(s.game);
    export_and_import(s.game);
    run_attract_mode(s.game);
    solve_a_puzzle(s.game);

    CHECK(held > 0);
    rbk_magister_free(magister);
    CHECK(held == 0);
    return 0;
}
