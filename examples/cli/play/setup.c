/* Sashay's setup step: a suggested camp, which the person rearranges. */
#include "board.h"
#include "errors.h"
#include "lines.h"
#include "narration.h"
#include "play/session.h"
#include "prompt.h"
#include "terminal.h"

#include <rulebook/bots.h>

#include <ctype.h>
#include <string.h>
#include <strings.h>

enum {
    FILES = 6,
    SQUARES = 48,
    CAMP_SQUARES = 18
};

static const char HELP[] =
    "  Enter, ok         take this setup\n"
    "  spy c3            make that Dancer your Spy\n"
    "  a1 b2             move a piece, or swap two\n"
    "  random            suggest another setup\n"
    "  DDDSDD/1D2D1/M4M  give all three ranks, the highest first; digits are gaps\n"
    "  rules, load FILE, quit\n";

/* The camp is tried out on a game of its own, whose other side never arrives. */
typedef struct draft {
    session *session;
    int32_t side;
    rbk_game *board;
    char text[LONGEST_TEXT];
} draft;

static int32_t first_square(const draft *camp) {
    return camp->side == RBK_WHITE ? 0 : SQUARES - CAMP_SQUARES;
}

static rbk_status try_text(draft *camp, const char *text) {
    rbk_status status =
        rbk_sashay_set_up(rbk_sashay_of(camp->board), camp->side, text, &camp->session->error);
    if (status == RBK_OK)
        snprintf(camp->text, sizeof camp->text, "%s", text);
    return status;
}

static rbk_status try_suggestion(draft *camp) {
    char text[LONGEST_TEXT];
    rbk_status status =
        rbk_bot_write_setup(camp->side, next_seed(camp->session), text, sizeof text, NULL);
    return status == RBK_OK ? try_text(camp, text) : explain(&camp->session->error, status);
}

static rbk_status try_swap(draft *camp, int32_t one, int32_t other) {
    int32_t first = first_square(camp);
    if (one < first || other < first || one >= first + CAMP_SQUARES ||
        other >= first + CAMP_SQUARES)
        return refuse(&camp->session->error, RBK_INVALID_POSITION, "your camp is ranks %d to %d",
                      first / FILES + 1, first / FILES + 3);
    char text[LONGEST_TEXT] = "", *end = text;
    for (int32_t rank = first + 2 * FILES; rank >= first; rank -= FILES) {
        for (int32_t square = rank; square < rank + FILES; square++) {
            int32_t source = square == one ? other : square == other ? one : square;
            char letter = letter_at(camp->board, camp->side, source);
            if (!letter && end > text && isdigit((unsigned char)end[-1]))
                end[-1]++;
            else
                *end++ = letter ? letter : '1';
        }
        *end++ = rank > first ? '/' : '\0';
    }
    return try_text(camp, text);
}

static rbk_status try_spy(draft *camp, const char *word) {
    int32_t square = read_square(camp->board, word), spy = first_square(camp);
    int32_t piece = rbk_game_piece_at(camp->board, camp->side, square, NULL);
    if (piece != RBK_SASHAY_DANCER && piece != RBK_SASHAY_SPY)
        return refuse(&camp->session->error, RBK_INVALID_POSITION,
                      "name the square of one of your Dancers");
    while (rbk_game_piece_at(camp->board, camp->side, spy, NULL) != RBK_SASHAY_SPY)
        spy++;
    return try_swap(camp, spy, square);
}

static rbk_status try_line(draft *camp, char *line) {
    if (strchr(line, '/')) {
        for (char *at = line; *at; at++)
            *at = (char)(camp->side == RBK_WHITE ? toupper : tolower)((unsigned char)*at);
        return try_text(camp, line);
    }
    if (same_word(line, "random"))
        return try_suggestion(camp);
    rbk_move move;
    int32_t from, to;
    if (rbk_game_read_move(camp->board, line, &move, NULL) == RBK_OK &&
        rbk_game_split_move(camp->board, move, &from, &to, NULL) == RBK_OK)
        return try_swap(camp, from, to);
    const char *word = take_word(&line);
    if (word && same_word(word, "spy"))
        return try_spy(camp, line);
    return refuse(&camp->session->error, RBK_UNREADABLE, "that is not a setup; try help");
}

static void show_draft(const draft *camp) {
    rbk_sashay_advice advice = {.size = sizeof advice};
    rbk_sashay_check_setup(camp->side, camp->text, &advice, NULL);
    draw_board(camp->board, (board_look){.viewer = camp->side,
                                         .flipped = camp->side == RBK_BLACK,
                                         .legend = true,
                                         .marked = advice.exposed});
    printf("Setup: %s\n", camp->text);
    if (!advice.open_files && !advice.exposed)
        puts("No column is open, and no piece can be captured by one move.");
    fputs(style(STYLE_WARNING), stdout);
    for (int file = 0; file < FILES; file++)
        if (advice.open_files >> file & 1)
            printf("Column %c is open: a Spy could cross it in one move.\n", 'a' + file);
    if (advice.exposed) {
        fputs("One move could capture: ", stdout);
        print_squares(stdout, camp->board, advice.exposed);
        puts(".");
    }
    fputs(style(STYLE_PLAIN), stdout);
}

/* Returns whether the person took the setup, and did not leave for another game or for good. */
static bool arrange(draft *camp) {
    session *self = camp->session;
    printf("%s, arrange your camp and choose your Spy.\n%s", side_name(camp->side), HELP);
    show_draft(camp);
    for (char *line; (line = prompt_read("setup> ")) && !same_word(line, "quit");) {
        rbk_status status = RBK_OK;
        if (!*line || same_word(line, "ok"))
            return true;
        if (same_word(line, "help") || same_word(line, "?")) {
            fputs(HELP, stdout);
        } else if (same_word(line, "rules")) {
            print_rules(RBK_SYSTEM_SASHAY);
        } else if (strncasecmp(line, "load ", 5) == 0) {
            if ((status = obey_person(self, line)) == RBK_OK)
                return false;
        } else if ((status = try_line(camp, line)) == RBK_OK) {
            show_draft(camp);
        } else {
            self->error.line = 0;
        }
        if (status != RBK_OK)
            print_refusal(self);
    }
    self->quit = true;
    return false;
}

rbk_status set_up_side(session *self, int32_t side) {
    draft camp = {.session = self, .side = side};
    rbk_status status = rbk_game_new(RBK_SYSTEM_SASHAY, NULL, NULL, &camp.board, &self->error);
    if (status == RBK_OK)
        status = try_suggestion(&camp);
    if (status == RBK_OK && (self->settings.players[side] != PERSON || arrange(&camp)))
        status = rbk_sashay_set_up(rbk_sashay_of(self->game), side, camp.text, &self->error);
    rbk_game_free(camp.board);
    return status;
}
