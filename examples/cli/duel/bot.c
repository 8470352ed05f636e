/* The bot's part in a duel: its own moves, and its hints for a person. */
#include "duel/paragraph.h"
#include "duel/sitting.h"
#include "errors.h"
#include "tables.h"

static rbk_bot_options options_for(const duel_sitting *self, int32_t level) {
    return (rbk_bot_options){
        .size = sizeof(rbk_bot_options), .level = level, .seed = ~self->settings.seed};
}

rbk_status let_bot_move(duel_sitting *self) {
    rbk_bot_options options = options_for(self, self->settings.level);
    rbk_duel_move move;
    rbk_status status = rbk_bot_choose_duel_move(self->duel, &options, &move, &self->error);
    return status == RBK_OK ? make_move(self, move) : status;
}

/* A move keeps the number that it has in the list, so that the person can type it. */
static void print_line(const rbk_duel *view, const rbk_duel_search_line *line) {
    uint32_t index = 0;
    while (index < rbk_duel_count_moves(view) && rbk_duel_move_at(view, index) != line->move)
        index++;
    char label[32];
    snprintf(label, sizeof label, "%3u  %3u%%", index + 1, (line->expected + 5) / 10);
    print_labelled(label, 11, move_line(view, line->move).text);
}

rbk_status print_hint(duel_sitting *self, const rbk_duel *view) {
    rbk_bot_options options = options_for(self, RBK_BOT_EXPERT);
    rbk_duel_search_info info = {.size = sizeof info};
    rbk_duel_search_line line = {.size = sizeof line};
    rbk_duel_search *search = NULL;
    rbk_status status = rbk_duel_search_new(NULL, &search, &self->error);
    if (status == RBK_OK)
        status = rbk_duel_search_start(search, self->duel, &options, &self->error);
    if (status == RBK_OK)
        status = explain(&self->error, rbk_duel_search_think(search, UINT64_MAX, &info));
    if (status == RBK_OK)
        puts("Your chance of winning after each move, going by what you have seen:");
    for (uint32_t i = 0; i < info.lines && rbk_duel_search_get_line(search, i, &line) == RBK_OK;
         i++)
        print_line(view, &line);
    rbk_duel_search_free(search);
    return status;
}
