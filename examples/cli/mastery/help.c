#include "help.h"

#include "errors.h"
#include "lines.h"
#include "program.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 80,
    PATTERN_WIDTH = 49
};

/* One form of the language. The phrases that fill slots have an empty summary. */
typedef struct row {
    const char *title, *pattern, *summary;
} row;

/* The rows up to one without a title, in one block for the caller to free. */
static row *list_rows(void) {
    size_t size = 0;
    rbk_cards_write_forms(NULL, 0, &size);
    row *rows = need_memory(calloc(size, sizeof *rows + 1));
    char *text = (char *)(rows + size);
    rbk_cards_write_forms(text, size, NULL);
    for (row *each = rows; *text; each++) {
        each->title = strsep(&text, "\t");
        each->pattern = strsep(&text, "\t");
        each->summary = strsep(&text, "\n");
    }
    return rows;
}

static bool starts_chapter(const row *rows, const row *one) {
    return one == rows || strcmp(one->title, one[-1].title) != 0;
}

/* Prints one more piece of an indented paragraph. */
static void wrap(const char *piece, size_t length, int indent, int *column) {
    if (*column + 1 + (int)length > WIDTH)
        *column = printf("\n%*s", indent - 1, "") - 1;
    *column += printf(" %.*s", (int)length, piece);
}

/* The clauses that do not fit in a pattern's row; else the empty end of the pattern. */
static const char *long_clauses(const char *pattern) {
    size_t length = strlen(pattern);
    return pattern + (length < PATTERN_WIDTH - 2 ? length : strcspn(pattern, "["));
}

static void print_row(const char *pattern, const char *summary) {
    const char *clauses = long_clauses(pattern);
    int column = printf("  %.*s%s", (int)(clauses - pattern), pattern, *clauses ? "[...]" : "");
    printf("%*s %s\n", column < PATTERN_WIDTH ? PATTERN_WIDTH - column : 0, "", summary);
}

static void print_clauses(const char *clause) {
    if (!*clause)
        return;
    int column = printf("     ");
    while (clause) {
        const char *next = strchr(clause + 1, '[');
        wrap(clause, next ? (size_t)(next - clause) - 1 : strlen(clause), 6, &column);
        clause = next;
    }
    putchar('\n');
}

/* Prints the chapters of one kind, or with null all of them. Phrases run on in a paragraph. */
static void print_chapters(const char *kind) {
    row *rows = list_rows();
    int column = 0;
    for (const row *each = rows; each->title; each++) {
        if (kind && !same_word(kind, *each->summary ? each->title : "phrases"))
            continue;
        if (starts_chapter(rows, each)) {
            printf("%s%s\n", column ? "\n" : "", each->title);
            column = *each->summary ? 0 : printf(" ");
        }
        if (*each->summary) {
            print_row(each->pattern, each->summary);
            continue;
        }
        if (!starts_chapter(rows, each))
            column += printf(",");
        wrap(each->pattern, strlen(each->pattern), 2, &column);
    }
    if (column)
        putchar('\n');
    free(rows);
}

static void print_keys(const char *(*key_of)(int32_t), int32_t last) {
    int column = printf(" ");
    for (int32_t value = 1; value <= last; value++)
        if (strcmp(key_of(value), "unknown") != 0)
            wrap(key_of(value), strlen(key_of(value)), 2, &column);
    putchar('\n');
}

static bool starts_with(const char *pattern, const char *verb) {
    char first[WIDTH];
    snprintf(first, sizeof first, "%.*s", (int)strcspn(pattern, " "), pattern);
    return says(&(word){.text = verb}, first);
}

static bool print_forms(const char *verb) {
    bool is_known = false;
    row *rows = list_rows();
    for (const row *each = rows; each->title; each++) {
        if (!*each->summary || !starts_with(each->pattern, verb))
            continue;
        print_row(each->pattern, each->summary);
        if (strcmp(long_clauses(each->pattern), long_clauses(each[1].pattern)) != 0)
            print_clauses(long_clauses(each->pattern));
        is_known = true;
    }
    free(rows);
    return is_known;
}

bool print_help_on(const char *subject) {
    if (same_word(subject, "all"))
        print_chapters(NULL);
    else if (same_word(subject, "questions") || same_word(subject, "phrases"))
        print_chapters(subject);
    else if (same_word(subject, "events"))
        print_keys(rbk_event_key, RBK_EVENT_OMENS_COUNTED);
    else if (same_word(subject, "zones"))
        print_keys(rbk_zone_key, RBK_ZONE_INTENT);
    else
        return print_forms(subject);
    return true;
}

void print_verbs(void) {
    row *rows = list_rows();
    int column = 0;
    for (const row *each = rows, *first = rows; each->title && *each->summary; each++) {
        size_t length = strcspn(each->pattern, " ");
        if (starts_chapter(rows, each)) {
            first = each;
            column = printf("%s  %-12s", column ? "\n" : "", each->title);
        }
        const row *same = first;
        while (same < each && (strcspn(same->pattern, " ") != length ||
                               strncmp(same->pattern, each->pattern, length) != 0))
            same++;
        if (same == each)
            wrap(each->pattern, length, 15, &column);
    }
    putchar('\n');
    free(rows);
}
