#include "duels.h"

#include "errors.h"

rbk_duel_info duel_state(const rbk_duel *duel) {
    rbk_duel_info info = {.size = sizeof info};
    rbk_duel_get_info(duel, &info);
    return info;
}

rbk_duel_move_info listed_move(const rbk_duel *duel, uint32_t index) {
    rbk_duel_move_info info = {.size = sizeof info};
    rbk_duel_check(duel, rbk_duel_move_at(duel, index), &info, NULL);
    return info;
}

rbk_duel_move move_of_kind(const rbk_duel *duel, uint32_t kind) {
    for (uint32_t i = 0; i < rbk_duel_count_moves(duel); i++)
        if (listed_move(duel, i).kind == kind)
            return rbk_duel_move_at(duel, i);
    return 0;
}

rbk_duel_move pass_move(void) {
    rbk_duel_move move = 0;
    rbk_duel_read_move(rbk_duel_kind_key(RBK_DUEL_KIND_PASS), &move, NULL);
    return move;
}

duel_line move_line(const rbk_duel *duel, rbk_duel_move move) {
    duel_line line = {""};
    rbk_duel_describe_move(duel, move, line.text, sizeof line.text, NULL);
    return line;
}

duel_line question_line(const rbk_duel *duel) {
    duel_line line = {""};
    rbk_duel_describe_question(duel, line.text, sizeof line.text, NULL);
    return line;
}

rbk_status view_duel(const rbk_duel *duel, uint32_t viewer, rbk_duel **view, rbk_error *error) {
    return viewer == DUEL_REFEREE     ? rbk_duel_clone(duel, view, error)
           : viewer == DUEL_SPECTATOR ? rbk_duel_spectate(duel, view, error)
                                      : rbk_duel_view(duel, viewer, view, error);
}

char *log_after(const rbk_duel *duel, uint32_t after) {
    size_t size = 0;
    rbk_duel_write_log(duel, after, NULL, 0, &size);
    char *lines = need_memory(calloc(size + 1, 1));
    rbk_duel_write_log(duel, after, lines, size, NULL);
    return lines;
}
