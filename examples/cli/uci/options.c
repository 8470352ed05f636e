/* The engine's options. Those that Fairy-Stockfish has too go by its names. */
#include "errors.h"
#include "lines.h"
#include "uci/engine.h"

#include <inttypes.h>
#include <string.h>

enum {
    MOST_MEBIBYTES = RBK_SEARCH_MAX_MEMORY >> 20,
    MOST_LINES = 500,
    MOST_OVERHEAD = 5000
};

void print_options(void) {
    printf("option name UCI_Variant type combo default magister var magister var sashay\n"
           "option name Rules type string default <empty>\n"
           "option name Level type combo default full var full");
    for (int32_t level = RBK_BOT_BEGINNER; level <= RBK_BOT_EXPERT; level++)
        printf(" var %s", rbk_bot_level_key(level));
    printf("\noption name MultiPV type spin default 1 min 1 max %d\n"
           "option name Hash type spin default %d min 1 max %d\n"
           "option name Clear Hash type button\n"
           "option name Move Overhead type spin default %d min 0 max %d\n"
           "option name Ponder type check default false\n"
           "option name Threads type spin default 1 min 1 max 1\n",
           MOST_LINES, USUAL_MEBIBYTES, MOST_MEBIBYTES, USUAL_OVERHEAD, MOST_OVERHEAD);
}

static rbk_status read_spin(engine *self, const char *value, uint64_t least, uint64_t most,
                            uint64_t *number) {
    uint64_t given;
    if (!read_number(value, most, &given) || given < least)
        return refuse(&self->error, RBK_UNREADABLE,
                      "'%.32s' is not a number from %" PRIu64 " to %" PRIu64, value, least, most);
    *number = given;
    return RBK_OK;
}

static rbk_status set_hash(engine *self, const char *value) {
    uint64_t mebibytes = 0;
    rbk_search *made = NULL;
    if (read_spin(self, value, 1, MOST_MEBIBYTES, &mebibytes) != RBK_OK ||
        rbk_search_new((size_t)mebibytes << 20, NULL, &made, &self->error) != RBK_OK)
        return self->error.status;
    rbk_search_free(self->search);
    self->search = made;
    return RBK_OK;
}

/* Either of these starts a new game. */
static rbk_status set_game(engine *self, int32_t system, const char *rules) {
    rbk_game *game;
    rbk_status status = rbk_game_new(system, rules, NULL, &game, &self->error);
    if (status != RBK_OK)
        return status;
    rbk_game_free(self->game);
    self->game = game;
    self->system = system;
    return rbk_game_write_options(game, self->rules, sizeof self->rules, NULL);
}

static rbk_status set_variant(engine *self, const char *value) {
    int32_t system = find_key(value, rbk_system_key, RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY);
    if (system < 0)
        return refuse(&self->error, RBK_UNREADABLE, "the variants are magister and sashay");
    rbk_status status = set_game(self, system, system == self->system ? self->rules : NULL);
    if (status == RBK_OK && system == RBK_SYSTEM_MAGISTER)
        puts("info string variant magister files 5 ranks 5 pocket 0 template fairy "
             "startpos gksmb/aaaaa/5/AAAAA/GKSMB w - - 0 1");
    return status;
}

static rbk_status set_level(engine *self, const char *value) {
    int32_t level = find_key(value, rbk_bot_level_key, RBK_BOT_BEGINNER, RBK_BOT_EXPERT);
    if (level < 0 && !same_word(value, "full"))
        return refuse(&self->error, RBK_UNREADABLE, "there is no level '%.32s'", value);
    self->level = level < 0 ? 0 : level;
    return RBK_OK;
}

rbk_status set_option(engine *self, char *rest) {
    if (!same_word(next_word(&rest), "name"))
        return refuse(&self->error, RBK_UNREADABLE, "give 'setoption name NAME value VALUE'");
    const char *name = rest, *value = "";
    char *split = strstr(rest, " value");
    if (split) {
        *split++ = '\0';
        next_word(&split);
        value = strcmp(split, "<empty>") == 0 ? "" : split;
    }
    if (same_word(name, "UCI_Variant"))
        return set_variant(self, value);
    if (same_word(name, "Rules"))
        return set_game(self, self->system, value);
    if (same_word(name, "Level"))
        return set_level(self, value);
    if (same_word(name, "MultiPV"))
        return read_spin(self, value, 1, MOST_LINES, &self->lines);
    if (same_word(name, "Hash"))
        return set_hash(self, value);
    if (same_word(name, "Clear Hash"))
        return rbk_search_clear(self->search);
    if (same_word(name, "Move Overhead"))
        return read_spin(self, value, 0, MOST_OVERHEAD, &self->overhead);
    /* Match runners send these to every engine, and they change nothing here. */
    if (same_word(name, "Ponder") || same_word(name, "Threads") || same_word(name, "VariantPath"))
        return RBK_OK;
    return refuse(&self->error, RBK_UNREADABLE, "there is no option '%.32s'", name);
}
