/* What a person can type on their turn. */
#include "errors.h"
#include "levels.h"
#include "lines.h"
#include "narration.h"
#include "play/session.h"
#include "prompt.h"

#include <rulebook/bots.h>

#include <string.h>
#include <strings.h>
#include <unistd.h>

typedef struct command {
    const char *name;
    const char *argument; /* Null if it takes none. */
    const char *summary;  /* Null for another name of the command above. */
    rbk_status (*run)(session *self, const char *argument);
} command;

static bool against_bot(const session *self) {
    return count_people(self) == 1;
}

/* Moves */

static bool captures_own_spy(const session *self, const rbk_move_info *move) {
    for (int32_t square = 0; has_secrets(self) && move->captured >> square; square++) {
        /* A pirouette's partner is captured on the square that the Master leaves. */
        int32_t before = square == move->from ? move->to : square;
        if (move->captured >> square & 1 &&
            rbk_game_piece_at(self->game, self->seated, before, NULL) == RBK_SASHAY_SPY)
            return true;
    }
    return false;
}

static rbk_status play_move(session *self, const char *text) {
    rbk_move move;
    rbk_move_info preview = {.size = sizeof preview};
    rbk_status status = rbk_game_read_move(self->game, text, &move, &self->error);
    if (status == RBK_UNREADABLE && !strpbrk(text, "0123456789"))
        return refuse(&self->error, status, "that is neither a move nor a command; try help");
    self->error.line = 0;
    if (status == RBK_OK)
        status = rbk_game_check(self->game, move, &preview, &self->error);
    if (status != RBK_OK)
        return status;
    if (captures_own_spy(self, &preview) && !prompt_confirm("That captures your own Spy. Play it?"))
        return RBK_OK;
    return rbk_game_play(self->game, move, &self->error);
}

static rbk_status run_moves(session *self, const char *argument) {
    int32_t from = read_square(self->game, argument);
    if (*argument && from == RBK_NONE)
        return refuse(&self->error, RBK_UNREADABLE, "name a square on the board, such as b2");
    uint64_t destinations = rbk_game_destinations(self->game, from);
    if (destinations)
        show_board(self, destinations);

    rbk_move moves[RBK_MAX_MOVES];
    size_t count = 0;
    rbk_game_list_moves(self->game, moves, RBK_MAX_MOVES, &count);
    int column = 0;
    for (size_t i = 0; i < count; i++) {
        rbk_move_info move = {.size = sizeof move};
        rbk_game_check(self->game, moves[i], &move, NULL);
        if (!*argument || move.from == from)
            print_wrapped(move.flags & RBK_MOVE_ACCEPTS ? "accept" : move.notation, &column);
    }
    puts(column ? "" : *argument ? "You have no move from there." : "There are no moves.");
    return RBK_OK;
}

static rbk_status run_hint(session *self, const char *argument) {
    (void)argument;
    rbk_move move;
    rbk_move_info preview = {.size = sizeof preview};
    if (ask_bot(self, RBK_BOT_HARD, &move) != RBK_OK ||
        rbk_game_check(self->game, move, &preview, &self->error) != RBK_OK)
        return self->error.status;
    fputs("Hint: ", stdout);
    describe_move(self->game, &preview);
    return RBK_OK;
}

/* Undoing */

/* Counts the Dancers that could be a Spy hidden from one of the people; 0 if it cannot tell. */
static int count_suspects(const session *self, const rbk_game *game) {
    rbk_game *view;
    if (rbk_game_view(game, against_bot(self) ? self->seated : RBK_SPECTATOR, &view, NULL))
        return 0;
    const rbk_sashay *sashay = rbk_sashay_of(view);
    int count = __builtin_popcountll(rbk_sashay_suspects(sashay, RBK_WHITE) |
                                     rbk_sashay_suspects(sashay, RBK_BLACK));
    rbk_game_free(view);
    return count;
}

/* Against a bot it goes back to the person's own last decision. */
static rbk_status take_back(session *self, rbk_game *game) {
    rbk_status status;
    do
        status = rbk_game_undo(game, &self->error);
    while (status == RBK_OK && against_bot(self) && rbk_game_turn(game) != self->seated);
    return status;
}

static rbk_status run_undo(session *self, const char *argument) {
    (void)argument;
    bool sashay = self->settings.system == RBK_SYSTEM_SASHAY;
    if (sashay && !has_secrets(self))
        return refuse(&self->error, RBK_SECRET, "the Spies have been shown, so the game stands");
    rbk_game *earlier = NULL;
    rbk_status status = rbk_game_clone(self->game, &earlier, &self->error);
    if (status == RBK_OK)
        status = take_back(self, earlier);
    if (status == RBK_OK && sashay &&
        count_suspects(self, earlier) != count_suspects(self, self->game))
        status = refuse(&self->error, RBK_SECRET,
                        "play has shown that a Dancer is not the Spy, and that cannot be unlearnt");
    if (status == RBK_OK &&
        has_notes_between(self->loaded_view ? self->loaded_view : self->game,
                          rbk_game_plies(earlier) + 1, rbk_game_plies(self->game)) &&
        !prompt_confirm("The comments and variations on that move go with it. Take it back?"))
        status = refuse(&self->error, RBK_ILLEGAL_ACTION, "the move stands");
    if (status != RBK_OK) {
        rbk_game_free(earlier);
        return status;
    }
    rbk_game_free(self->game);
    self->game = earlier;
    self->narrated = rbk_game_plies(earlier);
    puts("Taken back.");
    return RBK_OK;
}

/* Endings */

static rbk_status run_accept(session *self, const char *argument) {
    (void)argument;
    return rbk_game_accept_draw(self->game, self->seated, &self->error);
}

static rbk_status run_draw(session *self, const char *argument) {
    int32_t other = !self->seated, accepts = 0;
    if (run_accept(self, argument) == RBK_OK)
        return RBK_OK;
    if (rbk_game_offer_draw(self->game, self->seated, &self->error) != RBK_OK)
        return self->error.status;
    self->shown = rbk_game_revision(self->game);
    if (!against_bot(self)) {
        printf("Now make your move. %s may then accept.\n", side_name(other));
        return RBK_OK;
    }
    rbk_game *view = NULL;
    rbk_bot_options bot = {
        .size = sizeof bot, .level = self->settings.players[other], .seed = next_seed(self)};
    rbk_status status = rbk_game_view(self->game, other, &view, &self->error);
    if (status == RBK_OK)
        status = rbk_bot_answer_offer(view, other, &bot, &accepts, &self->error);
    rbk_game_free(view);
    if (status != RBK_OK)
        return status;
    printf("%s %s the draw.\n", side_name(other), accepts ? "accepts" : "does not take");
    return accepts ? rbk_game_accept_draw(self->game, other, &self->error) : RBK_OK;
}

static rbk_status run_resign(session *self, const char *argument) {
    (void)argument;
    return rbk_game_resign(self->game, self->seated, &self->error);
}

/* Looking */

static rbk_status run_board(session *self, const char *argument) {
    (void)argument;
    self->shown = 0;
    return RBK_OK;
}

static rbk_status run_flip(session *self, const char *argument) {
    self->flipped = !self->flipped;
    return run_board(self, argument);
}

static rbk_status run_history(session *self, const char *argument) {
    (void)argument;
    char position[LONGEST_TEXT];
    rbk_game_write_position(self->game, self->seated, position, sizeof position, NULL);
    print_moves(self->game);
    printf("Position: %s\n", position);
    return RBK_OK;
}

static rbk_status run_suspects(session *self, const char *argument) {
    (void)argument;
    rbk_game *view;
    if (self->settings.system != RBK_SYSTEM_SASHAY)
        return refuse(&self->error, RBK_WRONG_SYSTEM, "only Sashay has Spies");
    if (rbk_game_view(self->game, self->seated, &view, &self->error) != RBK_OK)
        return self->error.status;
    uint64_t suspects = rbk_sashay_suspects(rbk_sashay_of(view), !self->seated);
    rbk_game_free(view);
    show_board(self, suspects);
    printf("%s's Spy %s", side_name(!self->seated), suspects ? "is among: " : "is captured");
    print_squares(stdout, self->game, suspects);
    puts(".");
    return RBK_OK;
}

static rbk_status run_rules(session *self, const char *argument) {
    (void)argument;
    char options[LONGEST_TEXT];
    rbk_game_write_options(self->game, options, sizeof options, NULL);
    print_rules(self->settings.system);
    if (*options)
        printf("\nThis game departs from the defaults: %s\n", options);
    return RBK_OK;
}

/* The sitting */

static rbk_status run_level(session *self, const char *argument) {
    int32_t level = read_level(argument);
    if (!against_bot(self))
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "no bot is playing");
    if (level == RBK_NONE)
        return refuse(&self->error, RBK_UNREADABLE, LEVEL_ADVICE);
    self->settings.players[!self->seated] = level;
    printf("The bot is now %s.\n", rbk_bot_level_key(level));
    return RBK_OK;
}

static rbk_status need_file(session *self, const char *path) {
    return *path ? RBK_OK : refuse(&self->error, RBK_UNREADABLE, "name a file, such as game.pgn");
}

/* A file's name is in double quotes, which `rest` then follows, or is all of the line. */
static char *take_file_name(char **rest) {
    char *name = **rest == '"' ? take_word(rest) : NULL;
    if (!name) {
        name = *rest;
        *rest += strlen(name);
    }
    return name;
}

static rbk_status run_save(session *self, const char *argument) {
    char line[PATH_MAX], *rest = line;
    snprintf(line, sizeof line, "%s", argument);
    const char *path = *line ? take_file_name(&rest) : self->saved_to;
    return need_file(self, path) == RBK_OK ? store_game(self, path, BY_PERSON) : self->error.status;
}

/* Asks before a running game is given up, and keeps a finished one for --save. */
static rbk_status leave_game(session *self, bool *may_leave) {
    if (rbk_game_result(self->game) == RBK_ONGOING) {
        *may_leave = rbk_game_plies(self->game) == 0 || prompt_confirm("Give up this game?");
        return RBK_OK;
    }
    *may_leave = !self->settings.save || info_of(self->game).awaited ||
                 store_game(self, self->settings.save, BY_NOBODY) == RBK_OK ||
                 self->saved == rbk_game_revision(self->game);
    if (*may_leave)
        return RBK_OK;
    print_refusal(self);
    return refuse(&self->error, RBK_ILLEGAL_ACTION, "first keep this game with save FILE, or quit");
}

static rbk_status run_load(session *self, const char *argument) {
    char line[PATH_MAX], *rest = line;
    snprintf(line, sizeof line, "%s", argument);
    char *path = take_file_name(&rest), *space = strrchr(path, ' ');
    uint32_t number = 0;
    if (*rest && !read_game_number(rest, &number))
        return refuse(&self->error, RBK_UNREADABLE, "only a game's number may follow the name");
    if (!number && space && access(path, F_OK) != 0 && read_game_number(space + 1, &number))
        *space = '\0';
    bool may_leave;
    if (need_file(self, path) != RBK_OK || leave_game(self, &may_leave) != RBK_OK)
        return self->error.status;
    return may_leave ? resume_game(self, path, number) : RBK_OK;
}

static rbk_status run_new(session *self, const char *argument) {
    (void)argument;
    bool may_leave;
    rbk_status status = leave_game(self, &may_leave);
    return may_leave ? start_new_game(self) : status;
}

static rbk_status run_quit(session *self, const char *argument) {
    (void)argument;
    self->quit = true;
    return RBK_OK;
}

static rbk_status run_help(session *self, const char *argument);

static const command COMMANDS[] = {
    {"moves", "[SQUARE]", "list the legal moves; a square alone shows its piece's", run_moves},
    {"legal", "[SQUARE]", NULL, run_moves},
    {"hint", NULL, "ask a bot that knows only what you know", run_hint},
    {"undo", NULL, "take back a move", run_undo},
    {"suspects", NULL, "show which Dancers can be the other Spy", run_suspects},
    {"draw", NULL, "offer a draw", run_draw},
    {"offer", NULL, NULL, run_draw},
    {"accept", NULL, "accept a draw", run_accept},
    {"resign", NULL, "give up the game", run_resign},
    {"board", NULL, "draw the board again", run_board},
    {"show", NULL, NULL, run_board},
    {"flip", NULL, "turn the board round", run_flip},
    {"history", NULL, "list the moves so far", run_history},
    {"rules", NULL, "explain the game", run_rules},
    {"level", "LEVEL", "make the bot beginner, easy, medium, hard or expert", run_level},
    {"save", "FILE", "write a record, or a binary save if FILE ends in .rbk", run_save},
    {"load", "FILE [N]", "go on with a saved game, or with game N of a file", run_load},
    {"new", NULL, "start another game", run_new},
    {"quit", NULL, "leave", run_quit},
    {"exit", NULL, NULL, run_quit},
    {"help", NULL, NULL, run_help},
    {"?", NULL, NULL, run_help},
    {0},
};

static rbk_status run_help(session *self, const char *argument) {
    (void)argument;
    bool sashay = self->settings.system == RBK_SYSTEM_SASHAY;
    puts(sashay ? "Type a move as its two squares, a3a4. Add = to request a draw by repetition."
                : "Type a move as its two squares, b1c3, or in short: Kc3, a3, bxc3.");
    for (const command *each = COMMANDS; each->name; each++) {
        if (!each->summary || (each->run == run_suspects && !sashay))
            continue;
        int width = printf("  %s ", each->name);
        printf("%-*s %s\n", 17 - width, each->argument ? each->argument : "", each->summary);
    }
    return RBK_OK;
}

rbk_status obey_person(session *self, char *line) {
    size_t length = strcspn(line, " ");
    char *rest = line + length + (line[length] == ' ');
    for (const command *each = COMMANDS; each->name; each++) {
        if (strlen(each->name) != length || strncasecmp(line, each->name, length) != 0)
            continue;
        if (*rest && !each->argument)
            return refuse(&self->error, RBK_UNREADABLE, "type %s by itself", each->name);
        return each->run(self, rest);
    }
    /* In Magister a bare square is also an Acolyte's move, but only to an empty one. */
    int32_t owner, square = read_square(self->game, line);
    if (rbk_game_piece_at(self->game, self->seated, square, &owner) != RBK_NONE &&
        owner == self->seated)
        return run_moves(self, line);
    return *line ? play_move(self, line) : RBK_OK;
}
