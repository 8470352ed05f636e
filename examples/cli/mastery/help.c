/* The language's own description, printed from its patterns. */
#include "errors.h"
#include "lines.h"
#include "script.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 80,
    PATTERN_WIDTH = 49
};

/* One form of the language. The phrases that fill slots have an empty summary. */
typedef struct row {
    const char *title, *pattern, *summary;
    const char *verbs; /* The pattern's first word. */
    bool starts_chapter;
} row;

/* The rows up to one without a title. They are made once, and kept until the program ends. */
static const row *list_rows(void) {
    static row *rows;
    if (rows)
        return rows;
    size_t size = 0;
    rbk_cards_write_forms(NULL, 0, &size);
    rows = need_memory(calloc(size, sizeof *rows + 1));
    char *text = (char *)(rows + size);
    rbk_cards_write_forms(text, size, NULL);
    for (row *each = rows; *text; each++) {
        each->title = strsep(&text, "\t");
        each->pattern = strsep(&text, "\t");
        each->summary = strsep(&text, "\n");
        each->verbs = need_memory(strndup(each->pattern, strcspn(each->pattern, " ")));
        each->starts_chapter = each == rows || strcmp(each->title, each[-1].title) != 0;
    }
    return rows;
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

/* Prints the chapters of one kind, or `all`. Phrases run on in a paragraph. */
static void print_chapters(const char *kind) {
    int column = 0;
    for (const row *each = list_rows(); each->title; each++) {
        if (!same_word(kind, "all") && !same_word(kind, *each->summary ? each->title : "phrases"))
            continue;
        if (each->starts_chapter) {
            printf("%s%s\n", column ? "\n" : "", each->title);
            column = *each->summary ? 0 : printf(" ");
        }
        if (*each->summary) {
            print_row(each->pattern, each->summary);
            continue;
        }
        if (!each->starts_chapter)
            column += printf(",");
        wrap(each->pattern, strlen(each->pattern), 2, &column);
    }
    if (column)
        putchar('\n');
}

static void print_keys(const char *(*key_of)(int32_t), int32_t last) {
    int column = printf(" ");
    for (int32_t value = 1; value <= last; value++)
        if (strcmp(key_of(value), "unknown") != 0)
            wrap(key_of(value), strlen(key_of(value)), 2, &column);
    putchar('\n');
}

static bool print_forms(const char *verb) {
    bool is_known = false;
    for (const row *each = list_rows(); each->title; each++) {
        if (!*each->summary || !says(&(word){.text = verb}, each->verbs))
            continue;
        print_row(each->pattern, each->summary);
        /* Forms in a row that have the same clauses share one list of them. */
        if (!each[1].title ||
            strcmp(long_clauses(each->pattern), long_clauses(each[1].pattern)) != 0)
            print_clauses(long_clauses(each->pattern));
        is_known = true;
    }
    return is_known;
}

bool print_help_on(const char *subject) {
    if (says(&(word){.text = subject}, "all|questions|phrases"))
        print_chapters(subject);
    else if (same_word(subject, "events"))
        print_keys(rbk_event_key, RBK_EVENT_OMENS_COUNTED);
    else if (same_word(subject, "zones"))
        print_keys(rbk_zone_key, RBK_ZONE_PANTHEON);
    else
        return print_forms(subject);
    return true;
}

void print_verbs(void) {
    int column = 0;
    for (const row *each = list_rows(), *first = each; each->title && *each->summary; each++) {
        if (each->starts_chapter) {
            first = each;
            column = printf("%s  %-12s", column ? "\n" : "", each->title);
        }
        const row *same = first;
        while (same < each && strcmp(same->verbs, each->verbs) != 0)
            same++;
        if (same == each)
            wrap(each->verbs, strlen(each->verbs), 15, &column);
    }
    putchar('\n');
}
