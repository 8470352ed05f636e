/*
 * usage: test_clauses NAME
 * Takes each statement, and each clause that limits one, out of examples/cards/NAME.cards in turn.
 * The case of tests/cards/NAME.txt that is named after the card must then fail.
 */
#include "mastery/session.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROOM = 1 << 17
};

static const char *file_name;
static char whole[ROOM], script[ROOM];
static rbk_cards *compiled;

static char card_case[ROOM]; /* The start of the script, and the case of the card under test. */
static char needed[ROOM];    /* That card's definition, and after it the others that may matter. */
static char changed[ROOM];   /* The same with something left out, which the script's `load` gets. */

static void read_whole(const char *folder, const char *name, const char *ending, char *text) {
    snprintf(text, ROOM, "%s/%s/%s%s", PROJECT_FOLDER, folder, name, ending);
    FILE *file = fopen(text, "rb");
    assert_non_null(file);
    text[fread(text, 1, ROOM - 1, file)] = '\0';
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
}

static rbk_status read_cards(session *game, const char *path, contents *file) {
    static char other[ROOM];
    const char *name = strrchr(path, '/') + 1;
    bool is_under_test =
        strcspn(name, ".") == strlen(file_name) && !strncmp(name, file_name, strlen(file_name));
    (void)game;
    if (!is_under_test)
        read_whole("examples/cards", name, "", other);
    const char *text = is_under_test ? changed : other;
    *file = (contents){strdup(text), strlen(text)};
    return RBK_OK;
}

static bool case_passes(void) {
    session game;
    open_session(&game, NULL);
    game.read_cards = read_cards;
    bool has_passed = run_text(&game, card_case, strlen(card_case));
    close_session(&game);
    return has_passed;
}

static rbk_statement statement_of(const rbk_cards *cards, uint32_t number) {
    rbk_statement info = {.size = sizeof info};
    rbk_cards_get_statement(cards, number, &info);
    return info;
}

/* A definition that has no case of its own is tried with all the cases. */
static void cut_to_case(const char *name) {
    char title[300];
    snprintf(title, sizeof title, "\ncase \"%s\"", name);
    const char *first = strstr(script, "\ncase "), *start = strstr(script, title);
    const char *end = start ? strstr(start + 1, "\ncase ") : NULL;
    snprintf(card_case, ROOM, "%.*s%.*s", (int)(first - script), script,
             end ? (int)(end - start) : (int)strlen(script), start ? start : first);
}

static void add_to_needed(uint32_t definition) {
    size_t length = strlen(needed);
    assert_ok(rbk_cards_write_text(compiled, definition, needed + length, ROOM - length - 1, NULL));
    memcpy(needed + strlen(needed), "\n", 2);
}

/* Compiling the whole file for each trial would take most of the time. */
static void gather_needed(uint32_t definition) {
    char name[256];
    needed[0] = '\0';
    add_to_needed(definition);
    for (uint32_t each = 1; statement_of(compiled, each).line;
         each = statement_of(compiled, each).next) {
        assert_ok(rbk_cards_write_name(compiled, each, name, sizeof name, NULL));
        if (each != definition && (strstr(card_case, name) || strstr(needed, name)))
            add_to_needed(each);
    }
}

static void replace(const char *from, const char *to, const char *with) {
    snprintf(changed, ROOM, "%.*s%s%s", (int)(from - needed), needed, with, to);
}

static bool compiles(void) {
    rbk_cards *cards = NULL;
    rbk_status status = rbk_cards_compile(changed, strlen(changed), 0, NULL, &cards, NULL);
    rbk_cards_free(cards);
    return status == RBK_OK;
}

/* The words that start a clause which restricts its statement. */
static bool starts_limit(const char *at) {
    static const char *const WORDS[] = {" needs ", " while ", " when ", " until ", " once"};
    for (size_t i = 0; i < sizeof WORDS / sizeof *WORDS; i++)
        if (!strncmp(at, WORDS[i], strlen(WORDS[i])))
            return true;
    return false;
}

/* A clause is the fewest words from `start` without which the text still compiles. */
static bool leave_out_clause(const char *start, const char *end) {
    for (const char *to = start + 1; to <= end; to++) {
        if (to < end && *to != ' ')
            continue;
        replace(start, to, "");
        if (compiles())
            return true;
    }
    return false;
}

static size_t report_if_unmissed(const char *card, const char *text) {
    if (!case_passes())
        return 0;
    print_error("%s: nothing misses '%.*s'\n", card, (int)strcspn(text, "\n"), text);
    return 1;
}

/* Tries the statement that lies from `start` to `end`, and counts what nothing misses of it. */
static size_t count_unmissed(const char *card, const char *start, const char *end, uint32_t flags) {
    /* An instruction gives way to one that does nothing, so that the text still compiles. */
    replace(start, end, flags & RBK_STATEMENT_INSTRUCTION ? "if 0 is 1 do let X be 0" : "");
    size_t unmissed = report_if_unmissed(card, start);
    bool is_quoted = false;
    for (const char *at = start; at < end; at++) {
        is_quoted ^= *at == '"';
        if (!is_quoted && (!strncmp(at, " do ", 4) || !strncmp(at, " do\n", 4)))
            break;
        if (!is_quoted && starts_limit(at) && leave_out_clause(at, end))
            unmissed += report_if_unmissed(card, at + 1);
    }
    return unmissed;
}

static size_t try_definition(uint32_t definition) {
    static char text[ROOM];
    char card[256];
    assert_ok(rbk_cards_write_name(compiled, definition, card, sizeof card, NULL));
    cut_to_case(card);
    gather_needed(definition);
    memcpy(changed, needed, ROOM);
    if (!case_passes())
        fail_msg("%s: its case fails with nothing left out", card);

    size_t unmissed = 0;
    rbk_statement top = statement_of(compiled, definition);
    for (uint32_t number = definition + 1; number < top.next; number++) {
        rbk_statement info = statement_of(compiled, number);
        assert_ok(rbk_cards_write_text(compiled, number, text, sizeof text, NULL));
        const char *start = needed;
        for (uint32_t line = top.line; line < info.line; line++)
            start = strchr(start, '\n') + 1;
        start = strstr(start, text);
        /* What a card says to players changes nothing that a script could see. */
        if (strncmp(text, "says ", 5) != 0)
            unmissed += count_unmissed(card, start, start + strlen(text), info.flags);
    }
    return unmissed;
}

TEST(a_script_misses_each_clause) {
    size_t unmissed = 0;
    read_whole("examples/cards", file_name, ".cards", whole);
    read_whole("tests/cards", file_name, ".txt", script);
    assert_ok(rbk_cards_compile(whole, strlen(whole), 0, NULL, &compiled, NULL));
    assert_int_not_equal(statement_of(compiled, 1).line, 0);
    for (uint32_t each = 1; statement_of(compiled, each).line;
         each = statement_of(compiled, each).next)
        unmissed += try_definition(each);
    rbk_cards_free(compiled);
    assert_int_equal(unmissed, 0);
}

int main(int argc, char **argv) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_script_misses_each_clause)};
    if (argc != 2)
        return EXIT_FAILURE;
    file_name = argv[1];
    return cmocka_run_group_tests(tests, NULL, NULL);
}
