#include "support/grid.h"

#include <stdlib.h>
#include <string.h>

grid grid_from(const char *position, int files, int ranks) {
    grid board = {.files = files, .ranks = ranks};
    memset(board.at, '.', sizeof board.at);
    for (int square = (ranks - 1) * files; *position != ' '; position++) {
        if (*position == '/')
            square -= 2 * files;
        else if (*position <= '9')
            square += *position - '0';
        else
            board.at[square++] = *position;
    }
    board.whites_turn = position[1] == 'w';
    return board;
}

bool is_clear_line(const grid *board, int from, int to) {
    int across = to % board->files - from % board->files;
    int up = to / board->files - from / board->files;
    if (from == to || (across && up && abs(across) != abs(up)))
        return false;
    int step = (to - from) / (across ? abs(across) : abs(up));
    for (int square = from + step; square != to; square += step)
        if (board->at[square] != '.')
            return false;
    return true;
}
