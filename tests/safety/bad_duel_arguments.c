/* Every function of the duel and its bots. swept.cmake checks that none is missed. */
#include "arguments.h"
#include "support/duels.h"
#include "support/test.h"

#define DUEL any_duel("duel")
#define PLAYER (uint32_t) between("player", 1, 2)
#define NEW_DUEL (pick("handle", 1, 2) ? NULL : duel_slot())
#define OR_NULL(wheel, pointer) (pick(wheel, 1, 2) ? NULL : (pointer))

enum {
    FRESH,
    HALF_MADE,
    ATTACKING,
    FINISHED,
    VIEW,
    STAGES
};

static rbk_duel *stages[STAGES];

/* The listed move of that kind, or one of kind 0. */
static rbk_duel_move_info listed(const rbk_duel *duel, uint32_t kind) {
    rbk_duel_move_info move = {.size = sizeof move};
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++)
        if (rbk_duel_check(duel, rbk_duel_move_at(duel, i), &move, NULL) == RBK_OK &&
            move.kind == kind)
            return move;
    return (rbk_duel_move_info){0};
}

static int make_stages(void **state) {
    (void)state;
    uint64_t random = 1;
    for (size_t stage = FRESH; stage < VIEW; stage++)
        stages[stage] = new_duel(1);
    while (!info_of(stages[HALF_MADE]).half_made)
        play_randomly(stages[HALF_MADE], &random, 1);
    while (!listed(stages[ATTACKING], RBK_DUEL_KIND_ATTACK).kind)
        assert_ok(rbk_duel_play(stages[ATTACKING], random_move(stages[ATTACKING], &random), NULL));
    assert_ok(rbk_duel_resign(stages[FINISHED], 1, NULL));
    stages[VIEW] = view_for(stages[FRESH], 1);
    return 0;
}

static int free_stages(void **state) {
    (void)state;
    for (size_t stage = FRESH; stage < STAGES; stage++)
        rbk_duel_free(stages[stage]);
    return 0;
}

static rbk_duel *any_duel(const char *wheel) {
    size_t stage = pick(wheel, STAGES, STAGES + 1);
    return stage < STAGES ? watch_duel(clone_of(stages[stage])) : NULL;
}

/* Passing, or what is no move. */
static rbk_duel_move any_duel_move(void) {
    const rbk_duel_move values[] = {rbk_duel_move_at(stages[FRESH], 0), 0, 1, UINT32_MAX};
    return values[pick("move", 1, COUNT_OF(values))];
}

/* The card of such a move in that stage, or what is no card. */
static uint32_t any_card(size_t stage, uint32_t kind) {
    const uint32_t values[] = {listed(stages[stage], kind).card, 0, 65536, UINT32_MAX};
    return values[pick("card", 1, COUNT_OF(values))];
}

TEST(keys) {
    SWEEP_KEY(rbk_duel_result_key(between("result", 0, RBK_DUEL_RESULT_DRAW)));
    SWEEP_KEY(rbk_duel_ending_key(between("ending", 0, RBK_DUEL_ENDING_LIMIT)));
    SWEEP_KEY(rbk_duel_kind_key(between("kind", RBK_DUEL_KIND_PASS, RBK_DUEL_KIND_DONE)));
}

TEST(making_and_copying) {
    const rbk_duel_options options = {.size = sizeof options};
    SWEEP(rbk_duel_new(OR_NULL("cards", test_cards()), OR_NULL("first", test_deck()),
                       OR_NULL("second", test_deck()), UINT64_MAX, NULL, any_allocator(), NEW_DUEL,
                       NULL));
    SWEEP(rbk_duel_new(test_cards(), test_deck(), test_deck(), 0,
                       input_struct("options", &options, true), NULL, duel_slot(), ERROR));
    SWEEP(rbk_duel_from_table(rbk_duel_table(DUEL),
                              (uint32_t)between("start", 0, RBK_DUEL_START_OPENING), NEW_DUEL,
                              NULL));
    SWEEP(rbk_duel_clone(DUEL, NEW_DUEL, ERROR));
    SWEEP(rbk_duel_copy(DUEL, any_duel("copy"), ERROR));
    SWEEP(rbk_duel_view(DUEL, PLAYER, NEW_DUEL, NULL));
    SWEEP(rbk_duel_spectate(DUEL, NEW_DUEL, ERROR));
    SWEEP(rbk_duel_check_no_viewer(DUEL, ERROR));
    SWEEP(rbk_duel_sample(DUEL, PLAYER, UINT64_MAX, any_duel("world"), NULL));
    rbk_duel_free(NULL);
}

TEST(storing) {
    save saved = duel_save(stages[HALF_MADE]);
    SWEEP(rbk_duel_write_save(DUEL, pick("room", 1, 2) ? NULL : scratch(1 << 17), 1 << 17, NULL));
    SWEEP(rbk_duel_read_save(OR_NULL("bytes", saved.bytes), saved.size - pick("cut", 1, 3),
                             any_allocator(), NEW_DUEL, ERROR));
    free(saved.bytes);
}

TEST(looking) {
    SWEEP(rbk_duel_get_info(DUEL, output_struct(sizeof(rbk_duel_info), false)));
    SWEEP_QUERY(rbk_duel_table(DUEL), NULL);
    SWEEP_QUERY(rbk_duel_turn(DUEL), 0);
    SWEEP_QUERY(rbk_duel_result(DUEL), RBK_DUEL_RESULT_ONGOING);
    SWEEP_QUERY(rbk_duel_ending(DUEL), RBK_DUEL_ENDING_NONE);
    SWEEP_QUERY(rbk_duel_revision(DUEL), 0);
    SWEEP(rbk_duel_describe_result(DUEL, BUFFER(1)));
    SWEEP(rbk_duel_describe_question(DUEL, BUFFER(1)));
    SWEEP(rbk_duel_write_position(DUEL, BUFFER(1)));
    SWEEP(rbk_duel_write_log(DUEL, pick("after", 2, 2) ? UINT32_MAX : 0, BUFFER(1)));
    SWEEP(rbk_duel_write_deck(DUEL, PLAYER, BUFFER(1)));
}

TEST(arrays) {
    enum {
        ROWS = 64,
        NUMBERS = 4096
    };
    SWEEP(rbk_duel_write_observation(DUEL, (uint32_t)between("viewer", 0, 2),
                                     pick("items", 1, 2) ? UINT32_MAX : ROWS,
                                     pick("moves", 1, 2) ? UINT32_MAX : ROWS,
                                     OR_NULL("buffer", scratch(NUMBERS * sizeof(int32_t))),
                                     pick("capacity", 1, 2) ? 1 : NUMBERS, NULL, NULL));
    SWEEP_QUERY(rbk_duel_name_code(OR_NULL("name", "Hero")), 0);
}

TEST(moves) {
    SWEEP(rbk_duel_list_moves(DUEL, BUFFER(sizeof(rbk_duel_move))));
    SWEEP_QUERY(rbk_duel_count_moves(DUEL), 0);
    SWEEP_QUERY(rbk_duel_move_at(DUEL, pick("index", 1, 2) ? UINT32_MAX : 0), 0);
    SWEEP(rbk_duel_check(DUEL, any_duel_move(), output_struct(sizeof(rbk_duel_move_info), true),
                         NULL));
    SWEEP(rbk_duel_check_play(DUEL, any_card(FRESH, RBK_DUEL_KIND_ACTIVATE),
                              pick("ability", 1, 2) ? UINT32_MAX : 0, ERROR));
    SWEEP(rbk_duel_check_attack(DUEL, any_card(ATTACKING, RBK_DUEL_KIND_ATTACK), ERROR));
    SWEEP(rbk_duel_describe_move(DUEL, any_duel_move(), BUFFER(1)));
    SWEEP(rbk_duel_write_move(any_duel_move(), BUFFER(1)));
    SWEEP(rbk_duel_read_move(text("pass"), OUT(rbk_duel_move), ERROR));
}

TEST(changing) {
    SWEEP(rbk_duel_play(DUEL, any_duel_move(), ERROR));
    SWEEP(rbk_duel_play_text(DUEL, text("pass"), ERROR));
    SWEEP(rbk_duel_submit(DUEL, PLAYER, any_duel_move(),
                          pick("revision", 1, 2) ? 0 : rbk_duel_revision(stages[FRESH]), NULL));
    SWEEP(rbk_duel_take_back(DUEL, ERROR));
    SWEEP(rbk_duel_undo(DUEL, ERROR));
    SWEEP(rbk_duel_resign(DUEL, PLAYER, ERROR));
    SWEEP(rbk_duel_playout(DUEL, OUT(uint64_t), 9, output_struct(sizeof(rbk_duel_outcome), false),
                           NULL));
}

TEST(bots) {
    const rbk_bot_options quick = {sizeof quick, RBK_BOT_BEGINNER, UINT64_MAX, 1};
    rbk_duel_search *search = NULL;
    SWEEP(rbk_bot_choose_duel_move(DUEL, &quick, OUT(rbk_duel_move), ERROR));
    rbk_duel_search_free(NULL);
    SWEEP(rbk_duel_search_new(any_allocator(), OR_NULL("handle", duel_search_slot()), ERROR));
    assert_ok(rbk_duel_search_new(NULL, &search, NULL));
#define SEARCH OR_NULL("search", search)
    SWEEP(rbk_duel_search_start(SEARCH, DUEL, input_struct("options", &quick, true), NULL));
    assert_ok(rbk_duel_search_start(search, stages[FRESH], &quick, NULL));
    SWEEP(rbk_duel_search_think(SEARCH, 9, output_struct(sizeof(rbk_duel_search_info), true)));
    SWEEP(rbk_duel_search_get_info(SEARCH, output_struct(sizeof(rbk_duel_search_info), false)));
    SWEEP(rbk_duel_search_get_move(SEARCH, OUT(rbk_duel_move)));
    SWEEP(rbk_duel_search_get_line(SEARCH, pick("index", 1, 2) ? UINT32_MAX : 0,
                                   output_struct(sizeof(rbk_duel_search_line), false)));
    rbk_duel_search_free(search);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(keys),    cmocka_unit_test(making_and_copying),
        cmocka_unit_test(storing), cmocka_unit_test(looking),
        cmocka_unit_test(moves),   cmocka_unit_test(changing),
        cmocka_unit_test(bots),    cmocka_unit_test(arrays),
    };
    return cmocka_run_group_tests(tests, make_stages, free_stages);
}
