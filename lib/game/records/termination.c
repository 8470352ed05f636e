#include "game/records/termination.h"

#include "game/tags.h"

/* The standard's words. These numbers are written in saves, so they must never change. */
enum {
    NO_WORD,
    NORMAL,
    UNTERMINATED,
    TIME_FORFEIT,
    ABANDONED,
    /* The words from here on match no ending, so they are also kept in DETAILS_TAG. */
    FIRST_DETAILED
};

static const struct {
    const char *text;
    int ending;
} WORDS[LAST_TERMINATION_WORD + 1] = {
    [NO_WORD] = {"", RBK_ENDING_NONE},
    [NORMAL] = {"normal", RBK_ENDING_NONE},
    [UNTERMINATED] = {"unterminated", RBK_ENDING_NONE},
    [TIME_FORFEIT] = {"time forfeit", RBK_ENDING_TIMEOUT},
    [ABANDONED] = {"abandoned", RBK_ENDING_ABANDONMENT},
    [FIRST_DETAILED] = {"death", RBK_ENDING_NONE},
    {"emergency", RBK_ENDING_NONE},
    {"rules infraction", RBK_ENDING_NONE},
};

rbk_status rbki_read_termination(rbk_game *game, span value, int *ending, rbk_error *error) {
    *ending = RBK_ENDING_NONE;
    if (span_is_empty(value) || span_matches(value, "?"))
        return RBK_OK;
    /*
     * Stored records may have a house rule's key as free text. So such a key names the ending only
     * if that rule really ended the game.
     */
    for (int key = RBK_ENDING_NONE; key <= RBK_ENDING_QUIET_LIMIT; key++) {
        bool may_count = key <= RBK_ENDING_ADJUDICATION || key == game->now.outcome.ending;
        if (may_count && span_matches(value, rbk_ending_key(key))) {
            *ending = key;
            return RBK_OK;
        }
    }
    unsigned word = LAST_TERMINATION_WORD;
    while (word != NO_WORD && !span_matches(value, WORDS[word].text))
        word--;
    game->termination_word = word;
    *ending = WORDS[word].ending;
    bool is_detail =
        word == NO_WORD || (word >= FIRST_DETAILED && !rbk_game_tag(game, DETAILS_TAG));
    return is_detail ? rbki_tag_add(game, span_of(DETAILS_TAG), value, true, error) : RBK_OK;
}

/*
 * The standard's word that the game was loaded with, or NO_WORD if it no longer fits. The game may
 * have been played on or ended since, and the word must not hide how it ends now.
 */
static unsigned fitting_word(const rbk_game *game) {
    unsigned word = game->termination_word;
    int ending = game->now.outcome.ending;
    bool fits;
    if (!is_over(game))
        fits = word != TIME_FORFEIT;
    else if (WORDS[word].ending)
        fits = WORDS[word].ending == ending;
    else
        fits = word != UNTERMINATED && (!game->declared || ending == RBK_ENDING_ADJUDICATION);
    return fits ? word : NO_WORD;
}

const char *rbki_termination_of(const rbk_game *game) {
    if (fitting_word(game) != NO_WORD)
        return WORDS[fitting_word(game)].text;
    return is_over(game) ? rbk_ending_key(game->now.outcome.ending) : NULL;
}

bool rbki_termination_has_details(const rbk_game *game) {
    unsigned word = fitting_word(game);
    const char *details = word >= FIRST_DETAILED ? rbk_game_tag(game, DETAILS_TAG) : NULL;
    return details && span_matches(span_of(details), WORDS[word].text);
}
