#include "match/csv.h"

#include "errors.h"
#include "lines.h"
#include "storage/locked_file.h"
#include "terminal.h"

#include <ctype.h>
#include <inttypes.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#define FIRST_COLUMNS "game,deck_1,deck_2,"

static const char HEADER[] = FIRST_COLUMNS "level,seed,first,result,ending,turns,"
                                           "mastery_1,gained_1,resolutions_1,"
                                           "mastery_2,gained_2,resolutions_2\r\n";

/* A spreadsheet rounds a number that has more than 15 digits. */
static const uint64_t LARGEST_EXACT_NUMBER = 999999999999999;

/* Fields */

/* Whether the text starts like `May 5` or `march-2`. */
static bool starts_like_date(const char *text) {
    static const char *const MONTHS[] = {"january",   "february", "march",    "april",
                                         "may",       "june",     "july",     "august",
                                         "september", "october",  "november", "december"};
    size_t letters = strcspn(text, " -/.,0123456789");
    if (letters < 3 || !isdigit((unsigned char)text[letters + strspn(text + letters, " -/.,")]))
        return false;
    for (size_t i = 0; i < sizeof MONTHS / sizeof *MONTHS; i++)
        if (strncasecmp(text, MONTHS[i], letters) == 0)
            return true;
    return false;
}

/* Whether a spreadsheet leaves the text as it is, and sees no formula, number or date in it. */
static bool stays_text(const char *text) {
    unsigned char first = (unsigned char)*text;
    /* The UTF-8 of currency signs starts with C2 or E2, and that of full-width forms with EF. */
    bool is_letter = first < 0x80 ? isalpha(first) : first > 0xC2 && first != 0xE2 && first != 0xEF;
    bool is_path = text[strspn(text, ".")] == '/';
    return (is_letter || is_path) && !starts_like_date(text) && !same_word(text, "true") &&
           !same_word(text, "false");
}

/* Quotes alone do not stop a spreadsheet from interpreting a field, but an apostrophe does. */
static void print_name(FILE *out, const char *name) {
    char *copy = need_memory(strdup(name));
    fputs(stays_text(name) ? ",\"" : ",\"'", out);
    for (char *rest = copy; rest;) {
        print_text(out, strsep(&rest, "\""));
        fputs(rest ? "\"\"" : "\"", out);
    }
    free(copy);
}

/* Prints the columns for the first mastery that the player gained. */
static void print_mastery(FILE *out, const ledger *game, uint32_t player) {
    for (size_t i = 0; i < game->count; i++) {
        const mastery_use *use = &game->uses[i];
        if (use->player == player && use->games) {
            print_name(out, use->mastery.text);
            fprintf(out, ",%" PRIu64 ",%" PRIu64, use->turns, use->resolutions);
            return;
        }
    }
    fputs(",,,", out);
}

void start_csv(csv_file *self) {
    self->lines = need_memory(open_memstream(&self->text.data, &self->text.size));
    fprintf(self->lines, "%s%s", BYTE_ORDER_MARK, HEADER);
}

void add_csv_line(csv_file *self, const match_settings *chosen, const game_summary *game) {
    FILE *out = self->lines;
    fprintf(out, "%u", game->number);
    print_name(out, chosen->decks[0]);
    print_name(out, chosen->decks[1]);
    fprintf(out, ",%s,%s%" PRIu64 ",player-%u,%s,%s,%u", match_level_key(chosen->level),
            chosen->seed > LARGEST_EXACT_NUMBER ? "'" : "", chosen->seed, game->first_player,
            rbk_duel_result_key(game->result), rbk_duel_ending_key(game->ending), game->turns);
    for (uint32_t player = 1; player <= 2; player++)
        print_mastery(out, &game->masteries, player);
    fputs("\r\n", out);
}

/* The file */

bool is_standard_output(const char *path) {
    struct stat named, output;
    return strcmp(path, "-") == 0 ||
           (stat(path, &named) == 0 && fstat(STDOUT_FILENO, &output) == 0 &&
            named.st_dev == output.st_dev && named.st_ino == output.st_ino);
}

static bool holds_match(const char *text) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    text += strncmp(text, BYTE_ORDER_MARK, mark) == 0 ? mark : 0;
    return strncmp(text, FIRST_COLUMNS, strlen(FIRST_COLUMNS)) == 0;
}

rbk_status check_csv_path(const char *path, rbk_error *error) {
    locked_file file;
    if (is_standard_output(path))
        return RBK_OK;
    if (lock_file(path, &file, error) != RBK_OK)
        return error->status;
    bool is_free = !file.old.size || holds_match(file.old.data);
    unlock_file(&file);
    return is_free ? RBK_OK
                   : refuse(error, RBK_INVALID_ARGUMENT,
                            "the file holds something other than a match, so name another");
}

/*
 * Without a byte-order mark, Excel reads UTF-8 as its system's code page. Most other programs do
 * better without one, so it stays only if the text is not all ASCII.
 */
static contents without_needless_mark(contents text) {
    size_t mark = strlen(BYTE_ORDER_MARK);
    for (size_t i = mark; i < text.size; i++)
        if (text.data[i] & 0x80)
            return text;
    return (contents){text.data + mark, text.size - mark};
}

static rbk_status write_csv(const char *path, contents text, rbk_error *error) {
    if (is_standard_output(path)) {
        fwrite(text.data, 1, text.size, stdout);
        return RBK_OK;
    }
    locked_file file;
    if (lock_file(path, &file, error) != RBK_OK)
        return error->status;
    rbk_status status = file.old.size && !same_contents(&file.old, &text)
                            ? set_aside_and_replace(&file, &text, stderr, error)
                            : rewrite_file(&file, &text, error);
    unlock_file(&file);
    return status;
}

rbk_status finish_csv(csv_file *self, const char *path, rbk_error *error) {
    rbk_status status = close_memory(self->lines, error);
    if (status == RBK_OK && path)
        status = write_csv(path, without_needless_mark(self->text), error);
    free(self->text.data);
    return status;
}
