#include "analyse/review.h"

#include "errors.h"
#include "games.h"

#include <stdlib.h>
#include <string.h>

enum {
    SHOWN_PLIES = 8 /* Of a better line. Further on it is mostly guesswork. */
};

static const struct {
    /* In thousandths of the expected result, so that a won game has room to spare. */
    uint32_t loss;
    uint8_t glyph;
    const char *one, *many, *verdict;
} FAULTS[FAULT_KINDS] = {
    [BLUNDER] = {200, RBK_GLYPH_BLUNDER, "blunder", "blunders", "A blunder. Better is"},
    [MISTAKE] = {120, RBK_GLYPH_MISTAKE, "mistake", "mistakes", "A mistake. Better is"},
    [INACCURACY] = {70, RBK_GLYPH_DUBIOUS, "inaccuracy", "inaccuracies", "Inaccurate. Better is"},
};

typedef struct finding {
    rbk_search_line line;
    rbk_move moves[RBK_SEARCH_MAX_LINE];
    size_t length;
} finding;

static finding think(rbk_search *search) {
    finding found = {.line.size = sizeof found.line};
    rbk_search_think(search, UINT64_MAX, NULL);
    rbk_search_get_line(search, 0, &found.line);
    rbk_search_list_line(search, 0, found.moves, RBK_SEARCH_MAX_LINE, &found.length);
    return found;
}

/* Finds the best move, and what the one that was played is worth at the same depth. */
static rbk_status compare(review *self, const rbk_game *before, const rbk_move_info *move,
                          finding *best, finding *played, rbk_error *error) {
    rbk_search_options options = {.size = sizeof options, .nodes = self->nodes};
    int32_t viewer = move->side;
    rbk_status status = rbk_search_start(self->search, before, viewer, &options, error);
    /* The record may be the other side's view. */
    if (status == RBK_SECRET)
        status = rbk_search_start(self->search, before, viewer = RBK_SPECTATOR, &options, error);
    if (status != RBK_OK)
        return status;
    *best = *played = think(self->search);
    if (best->line.move == rbk_game_make_move(before, move->from, move->to, 0))
        return RBK_OK;
    options.depth = best->line.mate ? 0 : best->line.depth;
    if (rbk_search_start(self->search, before, viewer, &options, error) != RBK_OK ||
        rbk_search_restrict(self->search, &move->move, 1, error) != RBK_OK)
        return error->status;
    *played = think(self->search);
    return RBK_OK;
}

/* Writes White's score after the move as chess programs read it: `[%eval 0.27]`, `[%eval #-3]`. */
static rbk_status write_score(rbk_game *game, int32_t node, int32_t mover,
                              const rbk_search_line *line, rbk_error *error) {
    int32_t sign = mover == RBK_WHITE ? 1 : -1;
    char score[32] = "";
    if (!line->mate)
        snprintf(score, sizeof score, "%s%.2f] ", SCORE_COMMAND,
                 (double)(sign * line->score) / 100);
    else if (abs(line->mate) > 1)
        snprintf(score, sizeof score, "%s#%d] ", SCORE_COMMAND, sign * (line->mate / 2));

    char *old = comment_of(game, node, RBK_COMMENT_AFTER);
    size_t size = old ? strlen(old) + sizeof score : 0;
    char *joined = old ? malloc(size) : NULL;
    rbk_status status = explain(error, joined ? RBK_OK : RBK_OUT_OF_MEMORY);
    if (joined) {
        char *start = strstr(old, SCORE_COMMAND), *end = start ? strchr(start, ']') : NULL;
        if (end)
            snprintf(joined, size, "%.*s%s%s", (int)(start - old), old, score,
                     end + 1 + (end[1] == ' '));
        else
            snprintf(joined, size, "%s%s", score, old);
        status = rbk_game_set_comment(game, node, RBK_COMMENT_AFTER, joined, error);
    }
    free(joined);
    free(old);
    return status;
}

/* A glyph that already judges the move is somebody's opinion, and stays the only one. */
static rbk_status add_glyph(rbk_game *game, int32_t node, uint8_t glyph, rbk_error *error) {
    size_t count = 0;
    rbk_game_list_glyphs(game, node, NULL, 0, &count);
    uint8_t *glyphs = calloc(count + 1, 1);
    if (!glyphs)
        return explain(error, RBK_OUT_OF_MEMORY);
    glyphs[0] = glyph;
    rbk_game_list_glyphs(game, node, glyphs + 1, count, NULL);
    bool is_judged = false;
    for (size_t i = 1; i <= count; i++)
        is_judged |= glyphs[i] <= RBK_GLYPH_DUBIOUS;
    rbk_status status =
        is_judged ? RBK_OK : rbk_game_set_glyphs(game, node, glyphs, count + 1, error);
    free(glyphs);
    return status;
}

static rbk_status add_better_line(rbk_game *game, uint32_t ply, int32_t mover, const finding *best,
                                  const char *verdict, rbk_error *error) {
    int32_t first;
    if (rbk_game_add_move(game, (int32_t)ply, best->moves[0], &first, error) != RBK_OK)
        return error->status;
    /* The game's annotations may have that move already, with words and a line of their own. */
    size_t size = 0;
    rbk_game_write_comment(game, first, RBK_COMMENT_BEFORE, NULL, 0, &size);
    if (size <= 1 &&
        rbk_game_set_comment(game, first, RBK_COMMENT_BEFORE, verdict, error) != RBK_OK)
        return error->status;
    rbk_node_info info = {.size = sizeof info};
    rbk_game_get_node(game, first, &info);
    size_t length = info.next != RBK_NONE                           ? 1
                    : best->line.mate || best->length < SHOWN_PLIES ? best->length
                                                                    : SHOWN_PLIES;
    /* A Sashay line stops short where it meets the real Spy. */
    rbk_status status = RBK_OK;
    int32_t node = first;
    for (size_t i = 1; i < length && status == RBK_OK; i++)
        status = rbk_game_add_move(game, node, best->moves[i], &node, error);
    return status == RBK_OUT_OF_MEMORY ? status
                                       : write_score(game, first, mover, &best->line, error);
}

rbk_status review_move(review *self, uint32_t ply, rbk_error *error) {
    rbk_move_info move = {.size = sizeof move};
    rbk_game_get_move(self->game, ply, &move);
    rbk_game *before;
    if (rbk_game_clone_at(self->game, (int32_t)ply, &before, error) != RBK_OK)
        return error->status;
    finding best = {0}, played = {0};
    rbk_status status = compare(self, before, &move, &best, &played, error);
    rbk_game_free(before);
    if (status != RBK_OK)
        return status;

    int32_t node = (int32_t)ply + 1;
    if (write_score(self->game, node, move.side, &played.line, error) != RBK_OK)
        return error->status;
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        if (played.line.expected + FAULTS[kind].loss > best.line.expected)
            continue;
        self->faults[move.side][kind]++;
        if (add_glyph(self->game, node, FAULTS[kind].glyph, error) != RBK_OK)
            return error->status;
        return add_better_line(self->game, ply, move.side, &best, FAULTS[kind].verdict, error);
    }
    return RBK_OK;
}

void print_faults(const review *self, int32_t side) {
    for (int kind = 0; kind < FAULT_KINDS; kind++) {
        uint32_t count = self->faults[side][kind];
        fprintf(stderr, "%s%u %s", kind ? ", " : "", count,
                count == 1 ? FAULTS[kind].one : FAULTS[kind].many);
    }
}
