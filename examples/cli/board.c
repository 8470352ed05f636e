#include "board.h"

#include "games.h"
#include "terminal.h"

#include <ctype.h>

/* Numbers in the 256-colour palette. Both sides' letters stand out on every kind of square. */
enum {
    WHITE_INK = 231,
    BLACK_INK = 16,
    LIGHT_SQUARE = 137,
    DARK_SQUARE = 95,
    MOVED_SQUARE = 100,
    MARKED_SQUARE = 31,
    SPY_SQUARE = 161
};

typedef struct drawing {
    const rbk_game *game;
    rbk_game_info info;
    board_look look;
    uint64_t moved;
    bool colour;
    int margin; /* The spaces on each side of a letter. */
    int height; /* The lines in a square. */
} drawing;

char letter_at(const rbk_game *game, int32_t viewer, int32_t square) {
    int32_t side, piece = rbk_game_piece_at(game, viewer, square, &side);
    if (piece == RBK_NONE)
        return 0;
    int letter = rbk_game_piece_letter(game, piece);
    return (char)(side == RBK_WHITE ? letter : tolower(letter));
}

static uint64_t last_move(const rbk_game *game) {
    rbk_move_info move = {.size = sizeof move};
    uint32_t plies = rbk_game_plies(game);
    if (plies == 0 || rbk_game_get_move(game, plies - 1, &move) != RBK_OK)
        return 0;
    return square_set(move.from) | square_set(move.to);
}

static int background(const drawing *board, int32_t square, char letter) {
    if (board->look.marked & square_set(square))
        return MARKED_SQUARE;
    if (board->info.system == RBK_SYSTEM_SASHAY && toupper(letter) == 'S')
        return SPY_SQUARE;
    if (board->moved & square_set(square))
        return MOVED_SQUARE;
    int32_t file = square % board->info.files, rank = square / board->info.files;
    return (file + rank) % 2 ? LIGHT_SQUARE : DARK_SQUARE;
}

static void draw_square(const drawing *board, int32_t square, bool middle) {
    char letter = letter_at(board->game, board->look.viewer, square);
    if (!board->colour) {
        const char *frame = board->look.marked & square_set(square) ? "()"
                            : board->moved & square_set(square)     ? "[]"
                                                                    : "  ";
        printf("%c%c%c", frame[0], letter ? letter : '.', frame[1]);
        return;
    }
    printf("\033[1;38;5;%d;48;5;%dm%*s%c%*s" STYLE_PLAIN, isupper(letter) ? WHITE_INK : BLACK_INK,
           background(board, square, letter), board->margin, "", middle && letter ? letter : ' ',
           board->margin, "");
}

static void draw_legend(const drawing *board, int line) {
    int32_t piece = line - (board->info.ranks * board->height - board->info.piece_count) / 2;
    if (!board->look.legend || piece < 0)
        return;
    if (piece < board->info.piece_count)
        printf("    %c %s%s%s", rbk_game_piece_letter(board->game, piece), style(STYLE_FAINT),
               rbk_game_piece_name(board->game, piece), style(STYLE_PLAIN));
}

void draw_board(const rbk_game *game, board_look look) {
    drawing board = {.game = game, .info = info_of(game), .look = look};
    board.moved = look.marked ? 0 : last_move(game);
    board.colour = terminal_has_colour();
    /* Large squares, where they fit on a screen of 24 lines. */
    bool large = board.colour && board.info.ranks <= 5;
    board.margin = large ? 3 : 1;
    board.height = large ? 3 : 1;

    int32_t files = board.info.files, ranks = board.info.ranks;
    putchar('\n');
    for (int line = 0; line < ranks * board.height; line++) {
        int32_t rank = look.flipped ? line / board.height : ranks - 1 - line / board.height;
        bool middle = line % board.height == board.height / 2;
        printf(" %c ", middle ? '1' + rank : ' ');
        for (int32_t i = 0; i < files; i++)
            draw_square(&board, rank * files + (look.flipped ? files - 1 - i : i), middle);
        draw_legend(&board, line);
        putchar('\n');
    }
    printf("%*s", 3 - board.margin, "");
    for (int32_t i = 0; i < files; i++)
        printf("%*c", 2 * board.margin + 1, 'a' + (look.flipped ? files - 1 - i : i));
    puts("\n");
}
