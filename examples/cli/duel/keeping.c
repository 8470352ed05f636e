#include "duel/keeping.h"

#include "errors.h"
#include "lines.h"

#include <string.h>
#include <unistd.h>

bool read_duel_rule(const char *text, rbk_duel_options *options) {
    if (same_word(text, "first=1") || same_word(text, "first=2"))
        options->first_player = same_word(text, "first=1") ? 1 : 2;
    else if (same_word(text, "edition=may-2026"))
        options->flags = RBK_MASTERY_MAY_2026;
    else if (same_word(text, "edition=august-2026"))
        options->flags = RBK_MASTERY_AUGUST_2026;
    else
        return false;
    return true;
}

int read_deck_or_rule(const char *word, const char *decks[2], rbk_duel_options *options) {
    if (read_duel_rule(word, options))
        return EXIT_SUCCESS;
    if (strchr(word, '=') && access(word, F_OK) != 0)
        return report_usage("a rule is " RULE_ADVICE ", not", word);
    if (decks[1])
        return report_usage("a duel has two decks, and not also", word);
    decks[decks[0] != NULL] = word;
    return EXIT_SUCCESS;
}

rbk_status shelve_duel(shelf *files, const char *path, const rbk_duel *duel, saver by,
                       rbk_error *error) {
    contents save = {0};
    rbk_duel_write_save(duel, NULL, 0, &save.size);
    save.data = need_memory(calloc(save.size + 1, 1));
    rbk_status status = explain(error, rbk_duel_write_save(duel, save.data, save.size, NULL));
    if (status == RBK_OK)
        status = shelve(files, path, &save, RBK_FORMAT_SAVE, by, error);
    free(save.data);
    return status;
}
