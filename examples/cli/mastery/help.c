#include "help.h"

#include "lines.h"
#include "questions.h"

#include <string.h>
#include <strings.h>

enum {
    WIDTH = 80,
    PATTERN_WIDTH = 46
};

/* Prints one more piece of an indented paragraph. */
static void wrap(const char *piece, size_t length, int indent, int *column) {
    if (*column + 1 + (int)length > WIDTH)
        *column = printf("\n%*s", indent - 1, "") - 1;
    *column += printf(" %.*s", (int)length, piece);
}

static void print_row(const char *pattern, const char *summary, bool with_clauses) {
    const char *clause = strchr(pattern, '[');
    bool is_short = strlen(pattern) < PATTERN_WIDTH;
    int head = clause && !is_short ? (int)(clause - pattern) - 1 : (int)strlen(pattern);
    int column = printf("  %.*s%s", head, pattern, pattern[head] && !with_clauses ? " [...]" : "");
    printf("%*s %s\n", column < PATTERN_WIDTH ? PATTERN_WIDTH - column : 0, "", summary);
    if (!pattern[head] || !with_clauses)
        return;
    column = printf("     ");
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
        print_row(each->pattern, each->summary, false);
}

void print_language(void) {
    for (const chapter *part = CHAPTERS; part->title; part++) {
        printf("%s\n", part->title);
        for (const form *each = part->forms; each->pattern; each++)
            print_row(each->pattern, each->summary, false);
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
            if (starts_with(each->pattern, verb)) {
                print_row(each->pattern, each->summary, true);
                is_known = true;
            }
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
