/*
 * The `position` command. The engine keeps the command's text and makes a game from it for each
 * search, so the position and the options can be sent in any order.
 */
#include "errors.h"
#include "uci/engine.h"

#include <stdlib.h>
#include <string.h>

/* A word with a digit is meant as a move or a field. To skip a faulty one would change the game. */
static bool has_digit(const char *word) {
    return strpbrk(word, "0123456789") != NULL;
}

bool is_meant_as_move(const char *word) {
    return has_digit(word) || same_word(word, "accept");
}

static bool is_field_of_fen(const char *word) {
    return has_digit(word) || strchr(word, '/') || same_word(word, "w") || same_word(word, "b");
}

/* Makes a game with those of the `Rules` that the variant has. */
static rbk_status new_game(const engine *self, rbk_game **game, rbk_error *error) {
    char all[sizeof self->rules], own[sizeof self->rules + 1] = "";
    memcpy(all, self->rules, sizeof all);
    for (char *rest = all; *rest;) {
        const char *rule = next_word(&rest);
        rbk_game *trial;
        if (rbk_game_new(self->system, rule, NULL, &trial, NULL) != RBK_OK)
            continue;
        rbk_game_free(trial);
        snprintf(own + strlen(own), sizeof own - strlen(own), "%s ", rule);
    }
    return rbk_game_new(self->system, own, NULL, game, error);
}

/* Reads up to the word `moves`, and past it. */
static rbk_status read_start(rbk_game *game, char **rest, rbk_error *error) {
    static const char ADVICE[] = "give 'startpos' or 'fen ...', then 'moves ...'";
    char fen[LONGEST_TEXT] = "";
    bool is_usual = false, has_fen = false;
    for (const char *word; *(word = next_word(rest)) && !same_word(word, "moves");) {
        size_t used = strlen(fen), room = sizeof fen - used;
        is_usual |= same_word(word, "startpos");
        has_fen |= same_word(word, "fen");
        if (is_usual && has_digit(word))
            return refuse(error, RBK_UNREADABLE, ADVICE);
        if (has_fen && is_field_of_fen(word) &&
            (size_t)snprintf(fen + used, room, "%s ", word) >= room)
            return refuse(error, RBK_UNREADABLE, "the FEN is too long");
    }
    if (is_usual == has_fen)
        return refuse(error, RBK_UNREADABLE, ADVICE);
    return has_fen ? rbk_game_set_position(game, fen, error) : RBK_OK;
}

static rbk_status play_moves(rbk_game *game, char *rest, rbk_error *error) {
    while (*rest) {
        const char *move = next_word(&rest);
        rbk_error why = {.size = sizeof why};
        if (is_meant_as_move(move) && rbk_game_play_text(game, move, &why) != RBK_OK)
            return refuse(error, why.status, "%.16s: %s", move, why.message);
    }
    return RBK_OK;
}

rbk_status make_game(const engine *self, rbk_game **game, rbk_error *error) {
    if (new_game(self, game, error) != RBK_OK)
        return error->status;
    char *words = need_memory(strdup(self->position ? self->position : "startpos")), *rest = words;
    rbk_status status = read_start(*game, &rest, error);
    if (status == RBK_OK)
        status = play_moves(*game, rest, error);
    free(words);
    return status;
}

rbk_status set_position(engine *self, const char *rest) {
    /* A faulty position is kept too, since a move for the one before it would be a wrong answer. */
    free(self->position);
    self->position = need_memory(strdup(rest));
    rbk_game *game = NULL;
    rbk_status status = make_game(self, &game, &self->error);
    rbk_game_free(game);
    return status;
}
