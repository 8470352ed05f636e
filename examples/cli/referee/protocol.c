#include "referee/protocol.h"

#include "errors.h"
#include "games.h"
#include "lines.h"
#include "referee/duel.h"
#include "terminal.h"

#include <rulebook/bots.h>

#include <inttypes.h>
#include <stdlib.h>

/* Each reader below fills in the error when it returns false or RBK_NONE. */

static int32_t read_key(referee *self, int word, const char *(*key_of)(int32_t), int32_t first,
                        int32_t last) {
    int32_t value = find_key(self->words[word], key_of, first, last);
    if (value != RBK_NONE)
        return value;
    char keys[100] = "";
    for (int32_t key = first, length = 0; key <= last; key++)
        length += snprintf(keys + length, sizeof keys - length, "%s%s", key_of(key),
                           key + 1 < last ? ", "
                           : key < last   ? " or "
                                          : "");
    refuse(&self->error, RBK_UNREADABLE, "expected %s, not \"%.60s\"", keys, self->words[word]);
    return RBK_NONE;
}

static int32_t read_side(referee *self) {
    return read_key(self, 0, rbk_side_key, RBK_WHITE, RBK_BLACK);
}

static int32_t read_viewer(referee *self, int word) {
    return *self->words[word] ? read_key(self, word, rbk_side_key, RBK_WHITE, RBK_REFEREE)
                              : RBK_REFEREE;
}

static bool read_count(referee *self, int word, uint64_t most, uint64_t *count) {
    if (read_number(self->words[word], most, count))
        return true;
    refuse(&self->error, RBK_UNREADABLE, "expected a number from 0 to %" PRIu64 ", not \"%.60s\"",
           most, self->words[word]);
    return false;
}

static rbk_sashay *need_sashay(referee *self) {
    rbk_sashay *sashay = rbk_sashay_of(self->game);
    if (!sashay)
        refuse(&self->error, RBK_WRONG_SYSTEM, "that command is for Sashay");
    return sashay;
}

void answer_word(referee *self, const char *word) {
    fprintf(self->value, "%s%s", ftell(self->value) > 0 ? " " : "", word);
}

static void answer_move(referee *self, rbk_move move) {
    char text[LONGEST_TEXT];
    rbk_game_write_move(self->game, move, text, sizeof text, NULL);
    answer_word(self, text);
}

/* Starting */

static void dismiss_onlooker(referee *self) {
    rbk_game_free(self->onlooker);
    self->onlooker = NULL;
}

void put_game_away(referee *self) {
    dismiss_onlooker(self);
    note_new_game(&self->shelf);
    rbk_game_free(self->game);
    rbk_duel_free(self->duel);
    self->game = NULL;
    self->duel = NULL;
}

static rbk_status adopt(referee *self, rbk_game *game) {
    put_game_away(self);
    self->game = game;
    return RBK_OK;
}

static rbk_status run_new(referee *self) {
    if (same_word(self->words[0], rbk_system_key(RBK_SYSTEM_DUEL)))
        return run_new_duel(self);
    int32_t system =
        find_key(self->words[0], rbk_system_key, RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY);
    if (system == RBK_NONE)
        return refuse(&self->error, RBK_UNREADABLE,
                      "expected magister, sashay or duel, not \"%.60s\"", self->words[0]);
    rbk_game *game;
    if (rbk_game_new(system, self->text, NULL, &game, &self->error) != RBK_OK)
        return self->error.status;
    return adopt(self, game);
}

static rbk_status run_setup(referee *self) {
    int32_t side = read_side(self);
    if (side == RBK_NONE || !need_sashay(self))
        return self->error.status;
    dismiss_onlooker(self);
    return rbk_sashay_set_up(rbk_sashay_of(self->game), side, self->text, &self->error);
}

static rbk_status run_position(referee *self) {
    dismiss_onlooker(self);
    if (rbk_game_set_position(self->game, self->text, &self->error) != RBK_OK)
        return self->error.status;
    /* This is another game now, so a save must not put it in the place of the one before. */
    note_new_game(&self->shelf);
    return RBK_OK;
}

/* Playing */

static rbk_status run_play(referee *self) {
    return rbk_game_play_text(self->game, self->text, &self->error);
}

static rbk_status run_undo(referee *self) {
    rbk_status status = rbk_game_undo(self->game, &self->error);
    if (self->plies_agreed > rbk_game_plies(self->game))
        self->plies_agreed = rbk_game_plies(self->game);
    return status;
}

static rbk_status act_for_side(referee *self, rbk_status (*act)(rbk_game *, int32_t, rbk_error *)) {
    int32_t side = read_side(self);
    return side == RBK_NONE ? self->error.status : act(self->game, side, &self->error);
}

static rbk_status run_offer(referee *self) {
    return act_for_side(self, rbk_game_offer_draw);
}

static rbk_status run_accept(referee *self) {
    return act_for_side(self, rbk_game_accept_draw);
}

static rbk_status run_resign(referee *self) {
    return act_for_side(self, rbk_game_resign);
}

static rbk_status run_end(referee *self) {
    int32_t ending = read_key(self, 1, rbk_ending_key, RBK_ENDING_TIMEOUT, RBK_ENDING_ADJUDICATION);
    int32_t result = read_key(self, 0, rbk_result_key, RBK_WHITE_WINS, RBK_DRAW);
    if (result == RBK_NONE || ending == RBK_NONE)
        return self->error.status;
    return rbk_game_end(self->game, result, ending, &self->error);
}

/* Looking */

static rbk_status list_moves(referee *self, uint32_t flags_left_out) {
    rbk_move moves[RBK_MAX_MOVES];
    size_t count = 0;
    rbk_status status = rbk_game_list_moves(self->game, moves, RBK_MAX_MOVES, &count);
    for (size_t i = 0; status == RBK_OK && i < count; i++) {
        uint32_t flags = 0;
        rbk_game_split_move(self->game, moves[i], NULL, NULL, &flags);
        if (!(flags & flags_left_out))
            answer_move(self, moves[i]);
    }
    return explain(&self->error, status);
}

static rbk_status run_legal(referee *self) {
    return list_moves(self, RBK_MOVE_REQUESTS | RBK_MOVE_ACCEPTS);
}

static rbk_status run_actions(referee *self) {
    return list_moves(self, 0);
}

static rbk_status run_check(referee *self) {
    rbk_move move;
    rbk_move_info preview = {.size = sizeof preview};
    if (rbk_game_read_move(self->game, self->text, &move, &self->error) != RBK_OK ||
        rbk_game_check(self->game, move, &preview, &self->error) != RBK_OK)
        return self->error.status;
    answer_move(self, move);
    fputs(preview.captured ? " captures " : "", self->value);
    print_squares(self->value, self->game, preview.captured);
    return RBK_OK;
}

static rbk_status run_show(referee *self) {
    int32_t viewer = read_viewer(self, 0);
    if (viewer == RBK_NONE)
        return self->error.status;
    char position[LONGEST_TEXT];
    rbk_game_write_position(self->game, viewer, position, sizeof position, NULL);
    answer_word(self, position);
    return RBK_OK;
}

static rbk_status run_result(referee *self) {
    answer_word(self, rbk_result_key(rbk_game_result(self->game)));
    if (rbk_game_result(self->game) != RBK_ONGOING)
        answer_word(self, rbk_ending_key(rbk_game_ending(self->game)));
    return RBK_OK;
}

static rbk_status run_turn(referee *self) {
    answer_word(self, rbk_side_key(rbk_game_turn(self->game)));
    return RBK_OK;
}

static rbk_status run_history(referee *self) {
    rbk_move_info move = {.size = sizeof move};
    for (uint32_t ply = 0; rbk_game_get_move(self->game, ply, &move) == RBK_OK; ply++)
        answer_move(self, move.move);
    return RBK_OK;
}

static rbk_status run_hash(referee *self) {
    fprintf(self->value, "%016" PRIx64, rbk_game_hash(self->game));
    return RBK_OK;
}

/* Making a view plays the whole game again, so one is kept and plays only what is new. */
static rbk_status update_onlooker(referee *self) {
    uint32_t plies = rbk_game_plies(self->game);
    if (!self->onlooker) {
        self->plies_agreed = plies;
        return rbk_game_view(self->game, RBK_SPECTATOR, &self->onlooker, &self->error);
    }
    while (rbk_game_plies(self->onlooker) > self->plies_agreed)
        rbk_game_undo(self->onlooker, NULL);
    for (rbk_move_info move = {.size = sizeof move}; self->plies_agreed < plies;
         self->plies_agreed++) {
        rbk_game_get_move(self->game, self->plies_agreed, &move);
        if (rbk_game_play(self->onlooker, move.move, &self->error) != RBK_OK)
            return self->error.status;
    }
    return RBK_OK;
}

static rbk_status run_suspects(referee *self) {
    int32_t side = read_side(self);
    bool is_over = rbk_game_result(self->game) != RBK_ONGOING;
    if (side == RBK_NONE || !need_sashay(self) || (!is_over && update_onlooker(self) != RBK_OK))
        return self->error.status;
    /* A finished game has no secrets. */
    const rbk_game *seen = is_over ? self->game : self->onlooker;
    print_squares(self->value, seen, rbk_sashay_suspects(rbk_sashay_of(seen), side));
    return RBK_OK;
}

static rbk_status run_perft(referee *self) {
    uint64_t depth, count;
    if (!read_count(self, 0, UINT32_MAX, &depth) ||
        rbk_game_perft(self->game, (uint32_t)depth, &count, &self->error) != RBK_OK)
        return self->error.status;
    fprintf(self->value, "%" PRIu64, count);
    return RBK_OK;
}

static rbk_status run_bot(referee *self) {
    rbk_bot_options bot = {.size = sizeof bot};
    if (*self->words[0])
        bot.level = read_key(self, 0, rbk_bot_level_key, RBK_BOT_BEGINNER, RBK_BOT_EXPERT);
    if (bot.level == RBK_NONE || (*self->words[1] && !read_count(self, 1, UINT64_MAX, &bot.seed)))
        return self->error.status;
    if (self->duel)
        return ask_duel_bot(self, &bot);
    rbk_move move;
    if (rbk_bot_choose_move(self->game, &bot, &move, &self->error) != RBK_OK)
        return self->error.status;
    answer_move(self, move);
    return RBK_OK;
}

/* Files */

static rbk_status store(referee *self, int32_t format) {
    int32_t viewer = read_viewer(self, 1);
    if (viewer == RBK_NONE)
        return refuse(&self->error, RBK_UNREADABLE,
                      "\"%.60s\" is no viewer; a file name with spaces goes in double quotes",
                      self->words[1]);
    contents encoded;
    rbk_status status = encode_game(self->game, viewer, format, &encoded, &self->error);
    if (status == RBK_OK)
        status = shelve(&self->shelf, self->words[0], &encoded, format, BY_PROGRAM, &self->error);
    free(encoded.data);
    return status;
}

static rbk_status run_save(referee *self) {
    return store(self, RBK_FORMAT_RECORD);
}

static rbk_status run_snapshot(referee *self) {
    return store(self, RBK_FORMAT_SAVE);
}

static rbk_status load_board_game(referee *self, const contents *file, uint32_t number) {
    rbk_game *game;
    rbk_bookmark mark;
    if (pick_game(file, number, info_of(self->game).system, &mark, &game, &self->error) != RBK_OK)
        return self->error.status;
    adopt(self, game);
    note_loading(&self->shelf, self->words[0], file, &mark);
    return RBK_OK;
}

static rbk_status run_load(referee *self) {
    uint32_t number = 1;
    if (*self->words[1] && !read_game_number(self->words[1], &number))
        return refuse(
            &self->error, RBK_UNREADABLE,
            "\"%.60s\" is no game's number; a file name with spaces goes in double quotes",
            self->words[1]);
    contents file;
    if (read_file(self->words[0], &file, &self->error) != RBK_OK)
        return self->error.status;
    int32_t system = 0;
    rbk_peek(file.data, file.size, 0, &system, NULL, NULL);
    rbk_status status = (system == RBK_SYSTEM_DUEL && number == 1)
                            ? load_duel(self, &file)
                            : load_board_game(self, &file, number);
    free(file.data);
    return status;
}

static rbk_status run_warnings(referee *self) {
    rbk_error warning = {.size = sizeof warning};
    for (uint32_t i = 0; rbk_game_get_warning(self->game, i, &warning) == RBK_OK; i++) {
        answer_word(self, warning.reason);
        fprintf(self->value, ":%u", warning.line);
    }
    return RBK_OK;
}

static rbk_status run_tag(referee *self) {
    if (*self->words[1])
        return rbk_game_set_tag(self->game, self->words[0], self->words[1], &self->error);
    const char *value = rbk_game_tag(self->game, self->words[0]);
    print_text(self->value, value ? value : "");
    return RBK_OK;
}

/* The referee itself */

static rbk_status run_help(referee *self) {
    for (const protocol_command *command = PROTOCOL; command->name; command++)
        answer_word(self, command->name);
    return RBK_OK;
}

static rbk_status run_version(referee *self) {
    answer_word(self, rbk_version_string());
    return RBK_OK;
}

static rbk_status run_quit(referee *self) {
    self->done = true;
    return RBK_OK;
}

const protocol_command PROTOCOL[] = {
    {"new", "GAME [OPTION=VALUE]...", "start magister, sashay, or duel DECK DECK", run_new, run_new,
     false},
    {"setup", "SIDE TEXT...", "place a side's Sashay pieces", run_setup, NULL, true},
    {"position", "TEXT...", "start again from a position", run_position, NULL, true},
    {"legal", "", "the legal from-to moves, or a duel's", run_legal, list_duel_moves, true},
    {"actions", "", "those, with draw requests and accepting", run_actions, list_duel_moves, true},
    {"check", "MOVE...", "try a move without playing it", run_check, check_duel_move, true},
    {"play", "MOVE...", "play a move", run_play, play_duel_move, true},
    {"undo", "", "take back the last move or ending", run_undo, undo_in_duel, true},
    {"offer", "SIDE", "offer a draw", run_offer, NULL, true},
    {"accept", "SIDE", "accept an offer or a request", run_accept, NULL, true},
    {"resign", "SIDE", "resign", run_resign, resign_duel, true},
    {"end", "RESULT REASON", "end by timeout, abandonment or adjudication", run_end, NULL, true},
    {"show", "[VIEWER]", "the position", run_show, show_duel, true},
    {"result", "", "ongoing, or the result and its reason", run_result, tell_duel_result, true},
    {"turn", "", "the side to move", run_turn, tell_duel_turn, true},
    {"history", "", "the moves played", run_history, NULL, true},
    {"hash", "", "the position's hash", run_hash, NULL, true},
    {"suspects", "SIDE", "the Dancers that can be that side's Spy", run_suspects, NULL, true},
    {"perft", "DEPTH", "count the legal move sequences", run_perft, NULL, true},
    {"bot", "[LEVEL] [SEED]", "the move that a bot would play", run_bot, run_bot, true},
    {"describe", "MOVE", "a duel's move in English", NULL, describe_duel_move, true},
    {"question", "", "what a duel's player is asked", NULL, tell_duel_question, true},
    {"back", "", "take back a duel's half-made play", NULL, take_back_in_duel, true},
    {"log", "VIEWER [AFTER]", "what has happened in a duel", NULL, tell_duel_log, true},
    {"save", "FILE [VIEWER]", "write a record", run_save, NULL, true},
    {"snapshot", "FILE [VIEWER]", "write a binary save", run_snapshot, snapshot_duel, true},
    {"load", "FILE [NUMBER]", "read a save, or one of a file's records", run_load, run_load, false},
    {"warnings", "", "what was doubtful in the record, as KEY:LINE", run_warnings, NULL, true},
    {"tag", "NAME [VALUE]", "get or set a record's tag", run_tag, NULL, true},
    {"help", "", "the names of the commands", run_help, run_help, false},
    {"version", "", "the library's version", run_version, run_version, false},
    {"quit", "", "end the referee", run_quit, run_quit, false},
    {0},
};
