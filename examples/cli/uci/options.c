/* The engine's options. Those that Fairy-Stockfish has too go by its names. */
#include "errors.h"
#include "lines.h"
#include "uci/engine.h"

#include <inttypes.h>
#include <string.h>
#include <strings.h>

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

/* Gives the first word that is a key from `first` to `last`, or -1. Unknown words are skipped. */
static int32_t read_choice(char *value, const char *(*key_of)(int32_t), int32_t first,
                           int32_t last) {
    int32_t choice = -1;
    while (choice < 0 && *value)
        choice = find_key(next_word(&value), key_of, first, last);
    return choice;
}

static rbk_status read_spin(engine *self, char *value, uint64_t least, uint64_t most,
                            uint64_t *number) {
    const char *word = next_word(&value);
    while (*value && !strpbrk(word, "0123456789"))
        word = next_word(&value);
    uint64_t given;
    if (!read_number(word, most, &given) || given < least)
        return refuse(&self->error, RBK_UNREADABLE,
                      "'%.32s' is not a number from %" PRIu64 " to %" PRIu64, word, least, most);
    *number = given;
    return RBK_OK;
}

static rbk_status set_hash(engine *self, char *value) {
    uint64_t mebibytes = 0;
    rbk_search *made = NULL;
    if (read_spin(self, value, 1, MOST_MEBIBYTES, &mebibytes) != RBK_OK ||
        rbk_search_new((size_t)mebibytes << 20, NULL, &made, &self->error) != RBK_OK)
        return self->error.status;
    rbk_search_free(self->search);
    self->search = made;
    return RBK_OK;
}

/* A GUI sends options in an order of its own, so the rules may be for a variant yet to be set. */
static rbk_status set_rules(engine *self, const char *value) {
    int32_t other = self->system == RBK_SYSTEM_MAGISTER ? RBK_SYSTEM_SASHAY : RBK_SYSTEM_MAGISTER;
    rbk_game *game;
    if (same_word(value, "<empty>"))
        value = "";
    if (rbk_game_new(self->system, value, NULL, &game, &self->error) != RBK_OK &&
        rbk_game_new(other, value, NULL, &game, NULL) != RBK_OK)
        return self->error.status;
    rbk_game_write_options(game, self->rules, sizeof self->rules, NULL);
    rbk_game_free(game);
    return RBK_OK;
}

static rbk_status set_variant(engine *self, char *value) {
    int32_t system = read_choice(value, rbk_system_key, RBK_SYSTEM_MAGISTER, RBK_SYSTEM_SASHAY);
    if (system < 0)
        return refuse(&self->error, RBK_UNREADABLE, "the variants are magister and sashay");
    self->system = system;
    if (system == RBK_SYSTEM_MAGISTER)
        puts("info string variant magister files 5 ranks 5 pocket 0 template fairy "
             "startpos gksmb/aaaaa/5/AAAAA/GKSMB w - - 0 1");
    return RBK_OK;
}

static const char *level_key(int32_t level) {
    return level ? rbk_bot_level_key(level) : "full";
}

static rbk_status set_level(engine *self, char *value) {
    int32_t level = read_choice(value, level_key, 0, RBK_BOT_EXPERT);
    if (level < 0)
        return refuse(&self->error, RBK_UNREADABLE, "there is no level '%.32s'", value);
    self->level = level;
    return RBK_OK;
}

/* Whether the text starts with these whole words, in any case. */
static bool starts_with(const char *text, const char *words) {
    size_t length = strlen(words);
    return strncasecmp(text, words, length) == 0 && (!text[length] || text[length] == ' ');
}

/* Ends the text before the first `word` in it, and returns what follows that word, or "". */
static char *split_at(char *text, const char *word) {
    char *rest = text;
    while (*rest && !starts_with(rest, word)) {
        rest += strcspn(rest, " ");
        rest += *rest == ' ';
    }
    if (*rest && rest > text)
        rest[-1] = '\0';
    next_word(&rest);
    return rest;
}

rbk_status set_option(engine *self, char *rest) {
    char *name = split_at(rest, "name"), *value = split_at(name, "value");
    if (!*name)
        return refuse(&self->error, RBK_UNREADABLE, "give 'setoption name NAME value VALUE'");
    if (starts_with(name, "UCI_Variant"))
        return set_variant(self, value);
    if (starts_with(name, "Rules"))
        return set_rules(self, value);
    if (starts_with(name, "Level"))
        return set_level(self, value);
    if (starts_with(name, "MultiPV"))
        return read_spin(self, value, 1, MOST_LINES, &self->lines);
    if (starts_with(name, "Hash"))
        return set_hash(self, value);
    if (starts_with(name, "Clear Hash"))
        return rbk_search_clear(self->search);
    if (starts_with(name, "Move Overhead"))
        return read_spin(self, value, 0, MOST_OVERHEAD, &self->overhead);
    /* Match runners send these to every engine, and they change nothing here. */
    if (starts_with(name, "Ponder") || starts_with(name, "Threads") ||
        starts_with(name, "VariantPath"))
        return RBK_OK;
    return refuse(&self->error, RBK_UNREADABLE, "there is no option '%.32s'", name);
}
