/* A front end for duels, with deck lists, a bot and an agent's arrays. */
#include "../../1.0/client/table.h"

#include <rulebook/rulebook.h>

static char text[1 << 16];

/* A deck needs 15 kinds of card, which differ here only in their names. */
static rbk_cards *compile_cards(void) {
    int length = sprintf(text, "define card Spirit champion level 0 memory 0 life 15 do\n"
                               "    on enter do draw 7\n"
                               "end\n");
    for (int i = 0; i < 15; i++)
        length += sprintf(text + length, "define card Wolf%d ally cost 2 power 2 life 2\n", i);
    rbk_cards *cards;
    OK(rbk_cards_compile(text, strlen(text), 0, NULL, &cards, NULL));
    return cards;
}

static rbk_deck *read_deck(const rbk_cards *cards) {
    int length = sprintf(text, "The Pack\nMaterial Deck\n1 Spirit\nMain Deck\n");
    for (int i = 0; i < 15; i++)
        length += sprintf(text + length, "4x wolf%d\n", i);
    rbk_deck *deck;
    rbk_deck_row row = {.size = sizeof row};
    OK(rbk_deck_read(cards, text, strlen(text), NULL, &deck, NULL));
    OK(rbk_deck_check(deck, NULL));
    CHECK(rbk_deck_count_cards(deck, RBK_DECK_MAIN) == 60 && rbk_deck_count_rows(deck) == 16);
    OK(rbk_deck_get_row(deck, 1, &row));
    CHECK(row.part == RBK_DECK_MAIN && row.copies == 4 && row.line == 5);
    OK(rbk_deck_write_name(deck, 1, text, sizeof text, NULL));
    SAME(text, "Wolf0");
    OK(rbk_deck_write_title(deck, text, sizeof text, NULL));
    SAME(text, "The Pack");
    return deck;
}

static void read_a_faulty_deck(const rbk_cards *cards) {
    static const char LIST[] = "Main Deck\n4 Dragon\n";
    rbk_deck *deck;
    rbk_error fault = {.size = sizeof fault};
    OK(rbk_deck_read(cards, LIST, strlen(LIST), NULL, &deck, NULL));
    CHECK(rbk_deck_count_faults(deck) >= 1);
    OK(rbk_deck_get_fault(deck, 0, &fault));
    SAME(fault.reason, "unknown-card");
    CHECK(fault.line == 2);
    rbk_deck_free(deck);
}

static rbk_duel_info info_of(const rbk_duel *duel) {
    rbk_duel_info info = {.size = sizeof info};
    OK(rbk_duel_get_info(duel, &info));
    return info;
}

static rbk_duel_move_info move_of_kind(const rbk_duel *duel, const char *kind) {
    rbk_duel_move moves[32];
    rbk_duel_move_info info = {.size = sizeof info};
    size_t count;
    OK(rbk_duel_list_moves(duel, moves, COUNT(moves), &count));
    CHECK(count == rbk_duel_count_moves(duel) && moves[0] == rbk_duel_move_at(duel, 0));
    do {
        CHECK(count);
        OK(rbk_duel_check(duel, moves[--count], &info, NULL));
    } while (strcmp(rbk_duel_kind_key((int32_t)info.kind), kind) != 0);
    return info;
}

static void play_an_ally(rbk_duel *duel) {
    rbk_duel_move_info ally = move_of_kind(duel, "activate");
    rbk_duel_move read;
    OK(rbk_duel_check_play(duel, ally.card, 0, NULL));
    CHECK(rbk_duel_check_attack(duel, ally.card, NULL) == RBK_ILLEGAL_MOVE);
    OK(rbk_duel_describe_move(duel, ally.move, text, sizeof text, NULL));
    CHECK(strstr(text, "Wolf"));
    OK(rbk_duel_write_move(ally.move, text, sizeof text, NULL));
    OK(rbk_duel_read_move(text, &read, NULL));
    CHECK(read == ally.move);

    OK(rbk_duel_play_text(duel, text, NULL));
    CHECK(info_of(duel).half_made == 1);
    OK(rbk_duel_take_back(duel, NULL));
    CHECK(rbk_duel_submit(duel, 1, ally.move, 0, NULL) == RBK_STALE);
    OK(rbk_duel_submit(duel, 1, ally.move, rbk_duel_revision(duel), NULL));
    OK(rbk_duel_describe_question(duel, text, sizeof text, NULL));
    for (int paid = 0; paid < 2; paid++)
        OK(rbk_duel_play(duel, move_of_kind(duel, "pay").move, NULL));
    CHECK(card_of(rbk_duel_table(duel), ally.card).zone == RBK_ZONE_STACK);
    OK(rbk_duel_write_log(duel, 0, text, sizeof text, NULL));
    CHECK(strstr(text, "Wolf"));
}

static void keep_secrets(const rbk_duel *duel) {
    rbk_duel *view, *public_view, *copy;
    size_t size;
    CHECK(rbk_duel_check_no_viewer(duel, NULL) == RBK_INVALID_ARGUMENT);
    OK(rbk_duel_view(duel, 2, &view, NULL));
    OK(rbk_duel_spectate(duel, &public_view, NULL));
    OK(rbk_duel_write_position(public_view, text, sizeof text, NULL));
    CHECK(text[0] == '{' && !strstr(text, "Wolf"));
    CHECK(rbk_duel_write_deck(view, 1, text, sizeof text, NULL) == RBK_SECRET);

    OK(rbk_duel_write_save(view, text, sizeof text, &size));
    OK(rbk_duel_read_save(text, size, NULL, &copy, NULL));
    CHECK(info_of(copy).is_view && info_of(copy).viewer == 2);
    OK(rbk_duel_sample(duel, 2, 5, copy, NULL));
    CHECK(!info_of(copy).is_view);
    OK(rbk_duel_copy(public_view, copy, NULL));
    CHECK(info_of(copy).is_view);
    rbk_duel_free(copy);
    rbk_duel_free(public_view);
    rbk_duel_free(view);
}

static void observe(const rbk_duel *duel) {
    static int32_t numbers[1 << 14];
    size_t count;
    OK(rbk_duel_write_observation(duel, 1, RBK_DUEL_USUAL_ITEMS, RBK_DUEL_USUAL_MOVES, numbers,
                                  COUNT(numbers), &count, NULL));
    CHECK(count == RBK_DUEL_STATE_COLUMNS + 2 * RBK_DUEL_PLAYER_COLUMNS +
                       RBK_DUEL_USUAL_ITEMS * RBK_DUEL_ITEM_COLUMNS +
                       RBK_DUEL_USUAL_MOVES * RBK_DUEL_MOVE_COLUMNS);
    size_t place = 0;
    while (place < count && numbers[place] != rbk_duel_name_code("SPIRIT"))
        place++;
    CHECK(place < count);
}

static void ask_the_bot(const rbk_duel *duel) {
    rbk_bot_options options = {.size = sizeof options, .level = RBK_BOT_EASY, .seed = 1};
    rbk_duel_search *search;
    rbk_duel_search_info info = {.size = sizeof info};
    rbk_duel_search_line line = {.size = sizeof line};
    rbk_duel_move at_once, in_slices;
    OK(rbk_bot_choose_duel_move(duel, &options, &at_once, NULL));
    OK(rbk_duel_search_new(NULL, &search, NULL));
    OK(rbk_duel_search_start(search, duel, &options, NULL));
    OK(rbk_duel_search_get_info(search, &info));
    while (!info.done)
        OK(rbk_duel_search_think(search, 20, &info));
    OK(rbk_duel_search_get_move(search, &in_slices));
    CHECK(in_slices == at_once && info.lines == rbk_duel_count_moves(duel));
    OK(rbk_duel_search_get_line(search, 0, &line));
    OK(rbk_duel_check(duel, line.move, NULL, NULL));
    rbk_duel_search_free(search);
}

static void finish(const rbk_duel *duel) {
    rbk_duel *clone;
    rbk_duel_outcome outcome = {.size = sizeof outcome};
    uint64_t random = 1;
    OK(rbk_duel_playout(duel, &random, UINT32_MAX, &outcome, NULL));
    CHECK(outcome.result != RBK_DUEL_RESULT_ONGOING);
    OK(rbk_duel_clone(duel, &clone, NULL));
    OK(rbk_duel_resign(clone, 1, NULL));
    SAME(rbk_duel_result_key(rbk_duel_result(clone)), "player-2");
    SAME(rbk_duel_ending_key(rbk_duel_ending(clone)), "resignation");
    OK(rbk_duel_describe_result(clone, text, sizeof text, NULL));
    OK(rbk_duel_undo(clone, NULL));
    CHECK(rbk_duel_turn(clone) == 1);
    rbk_duel_free(clone);
}

static void start_from_a_table(void) {
    rbk_mastery *table;
    rbk_duel *duel;
    OK(rbk_mastery_new(NULL, NULL, &table, NULL));
    uint32_t champion = add_champion(table, "Hero", 1);
    add_champion(table, "Rival", 2);
    OK(rbk_duel_from_table(table, RBK_DUEL_START_MID_GAME, &duel, NULL));
    CHECK(move_of_kind(duel, "attack").card == champion);
    rbk_duel_free(duel);
    rbk_mastery_free(table);
}

int main(void) {
    rbk_cards *cards = compile_cards();
    rbk_deck *deck = read_deck(cards);
    rbk_duel_options options = {.size = sizeof options, .first_player = 1};
    rbk_duel *duel;
    read_a_faulty_deck(cards);
    OK(rbk_duel_new(cards, deck, deck, 7, &options, NULL, &duel, NULL));
    rbk_deck_free(deck);
    rbk_cards_free(cards);
    keep_secrets(duel);
    observe(duel);
    ask_the_bot(duel);
    play_an_ally(duel);
    finish(duel);
    rbk_duel_free(duel);
    start_from_a_table();
    return 0;
}
