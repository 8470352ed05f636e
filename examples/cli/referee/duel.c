#include "referee/duel.h"

#include "commands.h"
#include "duel/keeping.h"
#include "duel/stock.h"
#include "errors.h"
#include "lines.h"
#include "tables.h"

#include <string.h>
#include <strings.h>

/* Starting */

typedef struct request {
    const char *decks[2];
    name_list own_cards;
    uint64_t seed;
    bool is_seeded;
    rbk_duel_options options;
} request;

static rbk_status read_option(request *wanted, const char *word, rbk_error *error) {
    const char *value = strchr(word, '=') ? strchr(word, '=') + 1 : "";
    if (strncasecmp(word, "seed=", strlen("seed=")) == 0 &&
        read_number(value, UINT64_MAX, &wanted->seed))
        wanted->is_seeded = true;
    else if (strncasecmp(word, "cards=", strlen("cards=")) == 0 && *value)
        add_to_names(&wanted->own_cards, value);
    else if (!read_duel_rule(word, &wanted->options))
        return refuse(error, RBK_UNREADABLE,
                      "expected seed=NUMBER, cards=FILE, " RULE_ADVICE ", not \"%.60s\"", word);
    return RBK_OK;
}

static rbk_status read_request(request *wanted, char *rest, rbk_error *error) {
    for (size_t count = 0; count < 2 || *rest; count++) {
        const char *word = take_word(&rest);
        if (!word || !*word)
            return refuse(error, RBK_UNREADABLE, "%s; the form is: new duel DECK DECK [seed=N]",
                          word ? "a deck is missing" : "a double quote is not closed");
        if (count < 2)
            wanted->decks[count] = word;
        else if (read_option(wanted, word, error) != RBK_OK)
            return error->status;
    }
    return RBK_OK;
}

/* An answer has no place for a file and its line, so they go into the message. */
static rbk_status blame(rbk_error *error, const char *file) {
    rbk_error fault = *error;
    if (!fault.line)
        return refuse(error, fault.status, "%.60s: %s", file, fault.message);
    return refuse(error, fault.status, "%.60s: line %u: %s", file, fault.line, fault.message);
}

static rbk_status deal(referee *self, const request *wanted, const rbk_cards *cards) {
    rbk_deck *decks[2] = {0};
    rbk_status status = RBK_OK;
    for (size_t i = 0; i < 2 && status == RBK_OK; i++)
        if (load_deck(cards, wanted->decks[i], &decks[i], &self->error) != RBK_OK ||
            rbk_deck_check(decks[i], &self->error) != RBK_OK)
            status = blame(&self->error, wanted->decks[i]);
    rbk_duel *duel;
    if (status == RBK_OK)
        status =
            rbk_duel_new(cards, decks[0], decks[1], wanted->is_seeded ? wanted->seed : fresh_seed(),
                         &wanted->options, NULL, &duel, &self->error);
    if (status == RBK_OK) {
        put_game_away(self);
        self->duel = duel;
    }
    rbk_deck_free(decks[0]);
    rbk_deck_free(decks[1]);
    return status;
}

rbk_status run_new_duel(referee *self) {
    char *words = need_memory(strdup(self->text));
    request wanted = {.options.size = sizeof wanted.options};
    rbk_status status = read_request(&wanted, words, &self->error);
    /* A user's card files are read for each duel, since they may have been edited meanwhile. */
    rbk_cards *with_own = NULL, **cards = wanted.own_cards.count ? &with_own : &self->shipped_cards;
    const char *culprit;
    if (status == RBK_OK && !*cards &&
        load_cards(&wanted.own_cards, cards, &culprit, &self->error) != RBK_OK)
        status = blame(&self->error, culprit);
    if (status == RBK_OK)
        status = deal(self, &wanted, *cards);
    rbk_cards_free(with_own);
    free_names(&wanted.own_cards);
    free(words);
    return status;
}

rbk_status load_duel(referee *self, const contents *file) {
    rbk_duel *duel;
    if (rbk_duel_read_save(file->data, file->size, NULL, &duel, &self->error) != RBK_OK)
        return self->error.status;
    put_game_away(self);
    self->duel = duel;
    note_loading_whole(&self->shelf, self->words[0], file);
    return RBK_OK;
}

/* Playing */

static void answer_move(referee *self, rbk_duel_move move) {
    duel_line word = {""};
    rbk_duel_write_move(move, word.text, sizeof word.text, NULL);
    answer_word(self, word.text);
}

rbk_status list_duel_moves(referee *self) {
    if (rbk_duel_list_moves(self->duel, NULL, 0, NULL) == RBK_SECRET)
        return refuse(&self->error, RBK_SECRET, "this view is not that of the player to move");
    for (uint32_t i = 0; i < rbk_duel_count_moves(self->duel); i++)
        answer_move(self, rbk_duel_move_at(self->duel, i));
    return RBK_OK;
}

/* Returns the move if it is legal, and else 0. */
static rbk_duel_move read_legal_move(referee *self, const char *word) {
    rbk_duel_move move;
    if (rbk_duel_read_move(word, &move, &self->error) == RBK_OK &&
        rbk_duel_check(self->duel, move, NULL, &self->error) == RBK_OK)
        return move;
    self->error.line = 0;
    return 0;
}

rbk_status check_duel_move(referee *self) {
    rbk_duel_move move = read_legal_move(self, self->text);
    if (!move)
        return self->error.status;
    answer_move(self, move);
    return RBK_OK;
}

rbk_status describe_duel_move(referee *self) {
    rbk_duel_move move = read_legal_move(self, self->words[0]);
    if (!move)
        return self->error.status;
    answer_word(self, move_line(self->duel, move).text);
    return RBK_OK;
}

rbk_status play_duel_move(referee *self) {
    return rbk_duel_play_text(self->duel, self->text, &self->error);
}

rbk_status ask_duel_bot(referee *self, const rbk_bot_options *bot) {
    rbk_duel_move move;
    if (rbk_bot_choose_duel_move(self->duel, bot, &move, &self->error) != RBK_OK)
        return self->error.status;
    answer_move(self, move);
    return RBK_OK;
}

rbk_status take_back_in_duel(referee *self) {
    return rbk_duel_take_back(self->duel, &self->error);
}

rbk_status undo_in_duel(referee *self) {
    return rbk_duel_undo(self->duel, &self->error);
}

static uint32_t player_named(const char *word) {
    return strcmp(word, "1") == 0 ? 1 : strcmp(word, "2") == 0 ? 2 : 0;
}

rbk_status resign_duel(referee *self) {
    uint32_t player = player_named(self->words[0]);
    if (!player)
        return refuse(&self->error, RBK_UNREADABLE, "expected 1 or 2, not \"%.60s\"",
                      self->words[0]);
    return rbk_duel_resign(self->duel, player, &self->error);
}

/* Looking */

/*
 * Calls `use` with the duel as the viewer that `word` names sees it. The word may be empty only
 * where that gives nothing away.
 */
static rbk_status with_view(referee *self, const char *word,
                            rbk_status (*use)(referee *self, const rbk_duel *seen)) {
    if (!*word && rbk_duel_check_no_viewer(self->duel, &self->error) != RBK_OK)
        return self->error.status;
    if (!*word || same_word(word, "referee"))
        return use(self, self->duel);
    if (!player_named(word) && !same_word(word, "spectator"))
        return refuse(&self->error, RBK_UNREADABLE,
                      "expected 1, 2, spectator or referee, not \"%.60s\"", word);
    rbk_duel *view;
    if (view_duel(self->duel, player_named(word), &view, &self->error) != RBK_OK)
        return self->error.status;
    rbk_status status = use(self, view);
    rbk_duel_free(view);
    return status;
}

static rbk_status answer_position(referee *self, const rbk_duel *seen) {
    size_t size = 0;
    rbk_duel_write_position(seen, NULL, 0, &size);
    char *position = need_memory(calloc(size + 1, 1));
    rbk_status status = explain(&self->error, rbk_duel_write_position(seen, position, size, NULL));
    answer_word(self, position);
    free(position);
    return status;
}

rbk_status show_duel(referee *self) {
    return with_view(self, self->words[0], answer_position);
}

static rbk_status write_snapshot(referee *self, const rbk_duel *seen) {
    return shelve_duel(&self->shelf, self->words[0], seen, BY_PROGRAM, &self->error);
}

rbk_status snapshot_duel(referee *self) {
    return with_view(self, self->words[1], write_snapshot);
}

/* The lines are parted by tabs, which no name can hold. */
static rbk_status answer_log(referee *self, const rbk_duel *seen) {
    uint64_t after = 0;
    if (*self->words[1] && !read_number(self->words[1], UINT32_MAX, &after))
        return refuse(&self->error, RBK_UNREADABLE, "expected an event's number, not \"%.60s\"",
                      self->words[1]);
    char *lines = log_after(seen, (uint32_t)after);
    fprintf(self->value, "%u", duel_state(seen).last_event);
    for (char *rest = lines; rest && *rest;)
        fprintf(self->value, "\t%s", strsep(&rest, "\n"));
    free(lines);
    return RBK_OK;
}

rbk_status tell_duel_log(referee *self) {
    return with_view(self, self->words[0], answer_log);
}

/* A finished board game still has a side to move, so a finished duel gives its turn player. */
rbk_status tell_duel_turn(referee *self) {
    uint32_t mover = rbk_duel_turn(self->duel);
    fprintf(self->value, "%u", mover ? mover : table_state(rbk_duel_table(self->duel)).turn_player);
    return RBK_OK;
}

rbk_status tell_duel_question(referee *self) {
    answer_word(self, question_line(self->duel).text);
    return RBK_OK;
}

rbk_status tell_duel_result(referee *self) {
    int32_t result = rbk_duel_result(self->duel);
    answer_word(self, result == RBK_DUEL_RESULT_PLAYER_1   ? "1"
                      : result == RBK_DUEL_RESULT_PLAYER_2 ? "2"
                                                           : rbk_duel_result_key(result));
    if (result != RBK_DUEL_RESULT_ONGOING)
        answer_word(self, rbk_duel_ending_key(rbk_duel_ending(self->duel)));
    return RBK_OK;
}
