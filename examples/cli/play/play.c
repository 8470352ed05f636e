/* rulebook play magister|sashay: gives each player their turn until the game ends. */
#include "commands.h"
#include "errors.h"
#include "narration.h"
#include "play/session.h"
#include "prompt.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

enum {
    WATCHED_PLIES = 200, /* Neither game has to end, so two bots without a limit get this one. */
    WATCHED_PAUSE_NS = 600000000
};

static void show_news(session *self) {
    narrate_news(self);
    if (self->shown == rbk_game_revision(self->game))
        return;
    self->shown = rbk_game_revision(self->game);
    show_board(self, 0);

    rbk_game_info info = info_of(self->game);
    int32_t waiting = !rbk_game_turn(self->game);
    if (rbk_game_result(self->game) != RBK_ONGOING) {
        print_result(self->game);
        if (count_people(self) > 0)
            puts("Type new to play again, save FILE to keep the game, or quit.");
    } else if (count_people(self) == 0) {
        return;
    } else if (info.requester == waiting) {
        printf("%s requests a draw: accept, or make a move that repeats nothing.\n",
               side_name(waiting));
    } else if (info.offers >> waiting & 1) {
        printf("%s offers a draw: accept, or move to decline.\n", side_name(waiting));
    }
}

static void take_persons_turn(session *self, int32_t side) {
    seat(self, side);
    if (self->quit)
        return;
    show_news(self);
    bool over = rbk_game_result(self->game) != RBK_ONGOING;
    char *line = prompt_read(over ? "game over> " : side == RBK_WHITE ? "White> " : "Black> ");
    if (!line)
        self->quit = true;
    else if (obey_person(self, line) != RBK_OK)
        print_refusal(self);
}

static rbk_status take_bots_turn(session *self, int32_t side) {
    narrate_news(self);
    if (count_people(self) == 0 && (terminal_is_screen() || self->shown == 0))
        show_news(self);
    if (count_people(self) == 0 && terminal_is_screen())
        nanosleep(&(struct timespec){.tv_nsec = WATCHED_PAUSE_NS}, NULL);
    rbk_move move;
    rbk_status status = ask_bot(self, self->settings.players[side], &move);
    return status == RBK_OK ? rbk_game_play(self->game, move, &self->error) : status;
}

static bool must_end(const rbk_game *game) {
    char options[LONGEST_TEXT];
    rbk_game_write_options(game, options, sizeof options, NULL);
    return strstr(options, "move-limit") || strstr(options, "quiet-limit");
}

static rbk_status take_turn(session *self, uint32_t last_watched_ply) {
    const int32_t *players = self->settings.players;
    uint32_t awaited = info_of(self->game).awaited;
    int32_t side = rbk_game_turn(self->game);
    if (rbk_game_result(self->game) != RBK_ONGOING) {
        self->quit = count_people(self) == 0;
        if (self->quit)
            show_news(self);
        else
            take_persons_turn(self, players[side] == PERSON ? side : !side);
    } else if (awaited) {
        side = awaited >> RBK_WHITE & 1 ? RBK_WHITE : RBK_BLACK;
        if (players[side] == PERSON)
            seat(self, side);
        return self->quit ? RBK_OK : set_up_side(self, side);
    } else if (players[side] == PERSON) {
        take_persons_turn(self, side);
    } else if (count_people(self) == 0 && rbk_game_plies(self->game) == last_watched_ply) {
        narrate_news(self);
        printf("The bots are stopped after %d plies; --house-rules or move-limit=PLIES changes "
               "that.\n",
               WATCHED_PLIES);
        return rbk_game_end(self->game, RBK_DRAW, RBK_ENDING_ADJUDICATION, &self->error);
    } else {
        return take_bots_turn(self, side);
    }
    return RBK_OK;
}

/* A failure here would lose the game, so someone at the keyboard may name another file. */
static int save_on_leaving(session *self) {
    /* A game that was not begun is no loss, and need not join those that the file has. */
    bool is_untouched =
        rbk_game_plies(self->game) == 0 && rbk_game_result(self->game) == RBK_ONGOING;
    const known_file *file = find_file(&self->shelf, self->settings.save);
    if (is_untouched && file && !file->record.size)
        return EXIT_SUCCESS;
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", self->settings.save);
    while (store_game(self, path, BY_NOBODY) != RBK_OK) {
        report_error(path, &self->error);
        bool can_retry = prompt_is_interactive() && !info_of(self->game).awaited;
        const char *other = can_retry ? prompt_read("Another file, or Enter to leave> ") : NULL;
        if (!other || !*other)
            return EXIT_FAILURE;
        snprintf(path, sizeof path, "%s", other);
    }
    return EXIT_SUCCESS;
}

/* Returns the exit status. */
static int play(session *self) {
    const settings *chosen = &self->settings;
    if ((chosen->load ? resume_game(self, chosen->load, chosen->game_number)
                      : start_new_game(self)) != RBK_OK)
        return report_error(chosen->load, &self->error);
    if (chosen->save && check_save_file(self, chosen->save) != RBK_OK)
        return report_error(chosen->save, &self->error);
    if (shares_secrets(self) && !terminal_is_screen())
        puts("This output cannot be wiped between turns, so each player's Spy stays in it.");

    uint32_t last_watched_ply =
        must_end(self->game) ? UINT32_MAX : rbk_game_plies(self->game) + WATCHED_PLIES;
    if (chosen->save)
        prompt_catch_signals();
    int status = EXIT_SUCCESS;
    while (!self->quit && !prompt_was_interrupted() && status == EXIT_SUCCESS)
        if (take_turn(self, last_watched_ply) != RBK_OK)
            status = report_error(NULL, &self->error);
    if (shares_secrets(self))
        hide_screen(self);
    return chosen->save && save_on_leaving(self) != EXIT_SUCCESS ? EXIT_FAILURE : status;
}

int play_command(int argc, char **argv) {
    session self = {.seated = RBK_NONE, .error.size = sizeof self.error};
    int status;
    if (!read_settings(argc, argv, &self.settings, &status))
        return status;
    self.random = self.settings.seed;
    status = play(&self);
    rbk_game_free(self.game);
    rbk_game_free(self.loaded_view);
    free_shelf(&self.shelf);
    prompt_release_signal();
    return status;
}
