#include "play/session.h"

#include "board.h"
#include "errors.h"
#include "narration.h"
#include "prompt.h"
#include "terminal.h"

#include <rulebook/bots.h>

int count_people(const session *self) {
    const int32_t *players = self->settings.players;
    return (players[RBK_WHITE] == PERSON) + (players[RBK_BLACK] == PERSON);
}

bool has_secrets(const session *self) {
    return self->settings.system == RBK_SYSTEM_SASHAY && rbk_game_result(self->game) == RBK_ONGOING;
}

bool shares_secrets(const session *self) {
    return count_people(self) == 2 && has_secrets(self);
}

int32_t viewer_of(const session *self) {
    switch (count_people(self)) {
    case 0: return RBK_REFEREE;
    case 1: return self->settings.players[RBK_WHITE] == PERSON ? RBK_WHITE : RBK_BLACK;
    default: return self->seated == RBK_NONE ? RBK_SPECTATOR : self->seated;
    }
}

uint64_t next_seed(session *self) {
    uint64_t high = rbk_random_below(&self->random, UINT32_MAX);
    return high << 32 | rbk_random_below(&self->random, UINT32_MAX);
}

void show_board(const session *self, uint64_t marked) {
    /* Two people who both watch the screen are better off with a board that keeps still. */
    bool from_black =
        viewer_of(self) == RBK_BLACK && (count_people(self) == 1 || has_secrets(self));
    draw_board(self->game, (board_look){.viewer = viewer_of(self),
                                        .flipped = from_black != self->flipped,
                                        .legend = true,
                                        .marked = marked});
}

void narrate_news(session *self) {
    while (self->narrated < rbk_game_plies(self->game))
        narrate_move(self->game, self->narrated++);
}

void hide_screen(session *self) {
    terminal_clear();
    prompt_forget();
    self->seated = RBK_NONE;
    self->shown = 0;
}

void seat(session *self, int32_t side) {
    if (self->seated != side && shares_secrets(self)) {
        if (self->seated != RBK_NONE)
            hide_screen(self);
        narrate_news(self);
        printf("It is %s's turn. %s, look away.\n", side_name(side), side_name(!side));
        if (prompt_is_interactive() && !prompt_read("Press Enter to see the board. ")) {
            self->quit = true;
            return;
        }
    }
    self->seated = side;
}

rbk_status ask_bot(session *self, int32_t level, rbk_move *move) {
    rbk_game *view;
    rbk_status status = rbk_game_view(self->game, rbk_game_turn(self->game), &view, &self->error);
    if (status != RBK_OK)
        return status;
    fflush(stdout);
    rbk_bot_options bot = {.size = sizeof bot, .level = level, .seed = next_seed(self)};
    status = rbk_bot_choose_move(view, &bot, move, &self->error);
    rbk_game_free(view);
    return status;
}

void print_refusal(const session *self) {
    printf("%sRefused:%s ", style(STYLE_WARNING), style(STYLE_PLAIN));
    print_error(stdout, &self->error);
}
