#include "help.h"

#include "lines.h"
#include "questions.h"

#include <string.h>
#include <strings.h>

enum {
    WIDTH = 80,
    PATTERN_WIDTH = 49
};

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

static void print_questions(void) {
    puts("Questions, each of which also takes 'number of' before and 'seen by PLAYER' after");
    for (const topic *each = TOPICS; each->pattern; each++)
        print_row(each->pattern, each->summary);
}

void print_language(void) {
    for (const chapter *part = CHAPTERS; part->title; part++) {
        printf("%s\n", part->title);
        for (const form *each = part->forms; each->pattern; each++)
            print_row(each->pattern, each->summary);
    }
    print_questions();
}

static void print_keys(const char *(*key_of)(int32_t), int32_t last) {
    int column = printf(" ");
    for (int32_t value = 1; value <= last; value++)
        if (strcmp(key_of(value), "unknown") != 0)
            wrap(key_of(value), strlen(key_of(value)), 2, &column);
    putchar('\n');
}

static bool starts_with(const char *pattern, const char *verb) {
    for (size_t length;; pattern += length + 1) {
        length = strcspn(pattern, " |");
        if (strlen(verb) == length && strncasecmp(pattern, verb, length) == 0)
            return true;
        if (pattern[length] != '|')
            return false;
    }
}

static bool print_forms(const char *verb) {
    bool is_known = false;
    for (const chapter *part = CHAPTERS; part->title; part++) {
        for (const form *each = part->forms; each->pattern; each++) {
            if (!starts_with(each->pattern, verb))
                continue;
            print_row(each->pattern, each->summary);
            if (!each[1].pattern ||
                strcmp(long_clauses(each->pattern), long_clauses(each[1].pattern)) != 0)
                print_clauses(long_clauses(each->pattern));
            is_known = true;
        }
    }
    return is_known;
}

bool print_help_on(const char *subject) {
    if (same_word(subject, "all"))
        print_language();
    else if (same_word(subject, "questions"))
        print_questions();
    else if (same_word(subject, "events"))
        print_keys(rbk_event_key, RBK_EVENT_GAME_OVER);
    else if (same_word(subject, "zones"))
        print_keys(rbk_zone_key, RBK_ZONE_OUTSIDE);
    else
        return print_forms(subject);
    return true;
}

void print_verbs(void) {
    for (const chapter *part = CHAPTERS; part->title; part++) {
        int column = printf("  %-11s", part->title);
        for (const form *each = part->forms; each->pattern; each++) {
            size_t length = strcspn(each->pattern, " ");
            const form *first = part->forms;
            while (strcspn(first->pattern, " ") != length ||
                   strncmp(first->pattern, each->pattern, length) != 0)
                first++;
            if (first == each)
                wrap(each->pattern, length, 14, &column);
        }
        putchar('\n');
    }
}
