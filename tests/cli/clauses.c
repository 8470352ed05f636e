/* Takes each statement out of each card file in turn. Its script must then fail. */
#include "mastery/session.h"
#include "support/test.h"

#include <stdlib.h>
#include <string.h>

/* What the script's `load` gets. */
static char cards[1 << 16];

static rbk_status read_cards(session *game, const char *path, contents *file) {
    (void)game, (void)path;
    *file = (contents){strdup(cards), strlen(cards)};
    return RBK_OK;
}

static void read_whole(const char *folder, const char *name, const char *ending, char *text) {
    snprintf(text, sizeof cards, "%s/%s/%s.%s", PROJECT_FOLDER, folder, name, ending);
    FILE *file = fopen(text, "rb");
    assert_non_null(file);
    text[fread(text, 1, sizeof cards - 1, file)] = '\0';
    assert_true(feof(file));
    assert_int_equal(fclose(file), 0);
}

static bool passes(const char *script) {
    session game;
    open_session(&game, NULL);
    game.read_cards = read_cards;
    bool has_passed = run_text(&game, script, strlen(script));
    close_session(&game);
    return has_passed;
}

/* The script's start, with only the case of that name if it has one. */
static void cut_to_case(const char *script, const char *name, char *part) {
    char title[300];
    snprintf(title, sizeof title, "\ncase \"%s\"", name);
    const char *first = strstr(script, "\ncase "), *start = strstr(script, title);
    const char *end = start ? strstr(start + 1, "\ncase ") : NULL;
    snprintf(part, sizeof cards, "%.*s%.*s", (int)(first - script), script,
             end ? (int)(end - start) : (int)strlen(script), start ? start : first);
}

/* An instruction gives way to one that does nothing, so that the text still compiles. */
static void leave_out(const char *whole, const rbk_cards *compiled, uint32_t number) {
    char text[4096];
    rbk_statement info = {.size = sizeof info};
    assert_ok(rbk_cards_get_statement(compiled, number, &info));
    assert_ok(rbk_cards_write_text(compiled, number, text, sizeof text, NULL));
    const char *at = whole;
    for (uint32_t line = 1; line < info.line; line++)
        at = strchr(at, '\n') + 1;
    at = strstr(at, text);
    snprintf(cards, sizeof cards, "%.*s%s%s", (int)(at - whole), whole,
             info.flags & RBK_STATEMENT_INSTRUCTION ? "if 0 is 1 do let X be 0" : "",
             at + strlen(text));
}

/* Returns the number of definitions. */
static size_t assert_each_clause_is_tested(const char *name) {
    static char whole[sizeof cards], script[sizeof cards], part[sizeof cards];
    rbk_cards *compiled;
    rbk_statement info = {.size = sizeof info};
    char card[256];
    size_t definitions = 0, untested = 0;
    read_whole("examples/cards", name, "cards", whole);
    read_whole("tests/cards", name, "txt", script);
    assert_ok(rbk_cards_compile(whole, strlen(whole), 0, NULL, &compiled, NULL));

    for (uint32_t number = 1; !rbk_cards_get_statement(compiled, number, &info); number++) {
        if (info.flags & RBK_STATEMENT_DEFINITION) {
            definitions++;
            assert_ok(rbk_cards_write_name(compiled, number, card, sizeof card, NULL));
            cut_to_case(script, card, part);
            memcpy(cards, whole, sizeof cards);
            assert_true(passes(part));
            continue;
        }
        leave_out(whole, compiled, number);
        if (!passes(part))
            continue;
        print_error("%s.cards: nothing misses line %u\n", name, info.line);
        untested++;
    }
    rbk_cards_free(compiled);
    assert_int_equal(untested, 0);
    return definitions;
}

TEST(fractured_memories) {
    assert_int_equal(assert_each_clause_is_tested("fractured-memories"), 31 + 2);
}

TEST(phantasmagoria) {
    assert_int_equal(assert_each_clause_is_tested("phantasmagoria"), 6);
}

TEST(servile_possessions) {
    assert_int_equal(assert_each_clause_is_tested("servile-possessions"), 37);
}

TEST(shifting_currents) {
    assert_int_equal(assert_each_clause_is_tested("shifting-currents"), 29);
}

TEST(divine_comedy) {
    assert_int_equal(assert_each_clause_is_tested("divine-comedy"), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fractured_memories),  cmocka_unit_test(phantasmagoria),
        cmocka_unit_test(servile_possessions), cmocka_unit_test(shifting_currents),
        cmocka_unit_test(divine_comedy),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
