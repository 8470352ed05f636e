/* Compiling a text: its faults, the ways in which people save it, and its limits. */
#include "support/allocator.h"
#include "support/card_texts.h"
#include "support/host.h"

#include <stdio.h>

/* A card whose instructions start in column 1 of line 3. */
#define RESOLVING(instructions) "define card Test do\nresolves do\n" instructions "\nend\nend\n"

/* A card whose one ability, or whose `resolves`, is line 2. */
#define PRINTED(line) "define card Test do\n" line "\nend\n"

static const struct fault {
    const char *text, *reason;
    uint32_t line, column;
    const char *hint; /* The message has these words. */
} FAULTS[] = {
    {RESOLVING("darw 1"), "unknown-command", 3, 1, "'draw'"},
    {RESOLVING("if your turn do mode A do draw 1"), "misplaced", 3, 17, "directly inside"},
    {RESOLVING("rest the second target"), "misplaced", 3, 1, "'targets'"},
    {RESOLVING("trigger the pass abilities of self"), "misplaced", 3, 1, "cannot trigger"},
    {RESOLVING("put 2 buff split among your cards in hand"), "misplaced", 3, 1, "hidden"},
    {PRINTED("resolves targets 1 ally do rest the second target"), "misplaced", 2, 28, "so many"},
    {PRINTED("resolves targets 1 ally but the first target do draw 1"), "misplaced", 2, 1,
     "before"},
    {PRINTED("resolves targets 1 ally targets 1 card in hand do draw 1"), "leak", 2, 1, "hidden"},
    {PRINTED("resolves do\nreveal your allies\nmake every ally but the revealed lose Taunt\nend"),
     "misplaced", 4, 1, "'remember'"},
    {PRINTED("resolves choose 2 do draw 1"), "misplaced", 2, 1, "'mode' blocks"},
    {PRINTED("resolves choose 2 do mode A do draw 1"), "misplaced", 2, 1, "number of modes"},
    {PRINTED("resolves choose 1 not chosen before do mode A do draw 1"), "misplaced", 2, 1,
     "ability"},
    {PRINTED("resolves modes 2 do mode A do draw 1"), "misplaced", 2, 21, "leave out"},
    {PRINTED("ability A triggers on enter or pass do draw 1"), "misplaced", 2, 1, "cannot trigger"},
    {RESOLVING("draw many"), "unexpected-word", 3, 6, "a number"},
    {RESOLVING("draw"), "unexpected-word", 3, 5, "a number"},
    {RESOLVING("deal 2 damgae to target"), "unexpected-word", 3, 8, "'damage'"},
    {RESOLVING("move target to gravyard"), "unexpected-word", 3, 16, "'graveyard'"},
    {RESOLVING("destroy your alies"), "unexpected-word", 3, 14, "'allies'"},
    {RESOLVING("destroy teh chosen"), "unexpected-word", 3, 9, "'the'"},
    {RESOLVING("remove 1 buff from aech unit"), "unexpected-word", 3, 25, "'each'"},
    {RESOLVING("turn to nroth"), "unexpected-word", 3, 9, "'north'"},
    {RESOLVING("put 1 shen on you"), "unknown-name", 3, 7, "'sheen'"},
    {RESOLVING("gain Phantasmagorai"), "unknown-name", 3, 6, "'Phantasmagoria'"},
    {RESOLVING("summon Tset"), "unknown-name", 3, 8, "'Test'"},
    {RESOLVING("put 1 sheen on slef"), "unknown-name", 3, 16, "'self'"},
    {RESOLVING("announce \"Caf\xc3\xa9\" fro 2"), "unexpected-word", 3, 17, "'for'"},
    {RESOLVING("announce \"Open"), "bad-word", 3, 10, "quote"},
    {RESOLVING("announce Caf\xe9"), "bad-word", 3, 10, "UTF-8"},
    {RESOLVING("expect x is 1"), "misplaced", 3, 1, "script"},
    {RESOLVING("show"), "misplaced", 3, 1, "script"},
    {RESOLVING("card Golem"), "misplaced", 3, 1, "script"},
    {RESOLVING("otherwise do draw 1"), "misplaced", 3, 1, "'if'"},
    {RESOLVING("draw 1\nas cost do rest self"), "misplaced", 4, 1, "first"},
    {RESOLVING("together do let x be 1"), "misplaced", 3, 13, "actions"},
    {RESOLVING("destroy target"), "misplaced", 3, 1, "'targets'"},
    {RESOLVING("deal sheen on it damage to each unit"), "misplaced", 3, 1, "'for each'"},
    {RESOLVING("as cost do choose 1 of allies\nrest the chosen"), "misplaced", 4, 1, "choice"},
    {RESOLVING("choose 1 of allies\nreflexive R do rest the chosen"), "misplaced", 4, 16, "choice"},
    {RESOLVING("draw 1 do mill 1"), "bad-block", 3, 7, "'do'"},
    {RESOLVING("if x is 1"), "bad-block", 3, 10, "'do'"},
    {RESOLVING("move self to graveyard under you"), "misplaced", 3, 1, "'under'"},
    {RESOLVING("move self to hand rested"), "misplaced", 3, 1, "'rested'"},
    {RESOLVING("move self to hand bottom"), "misplaced", 3, 1, "'bottom'"},
    {RESOLVING("if the top 1 of deck is ally do may Q do draw 1"), "leak", 3, 1, "asked"},
    {RESOLVING("for each your ally cards in hand do ask Q"), "leak", 3, 1, "asked"},
    {RESOLVING("if the top 1 of deck is ally do may play your cards in graveyard"), "leak", 3, 1,
     "asked"},
    {RESOLVING("if there is an ally card in hand do draw 1\notherwise do ask Q"), "leak", 3, 1,
     "asked"},
    {RESOLVING("let x be cost of the top 1 of deck\nif x is 1 do ask Q"), "leak", 4, 1, "asked"},
    {RESOLVING("let x be cost of the top 1 of deck\nchoose x of allies"), "leak", 4, 1, "X"},
    {RESOLVING("let x be cost of the top 1 of deck\nability A is static while x is 3"), "leak", 4,
     1, "X"},
    {RESOLVING(
         "let x be cost of the top 1 of deck\nability A silences every ally where cost of it is x"),
     "leak", 4, 1, "X"},
    {RESOLVING("reflexive R targets 1 card in memory do draw 1"), "leak", 3, 1, "target"},
    {PRINTED("resolves targets 1 opposing ally card in hand do draw 1"), "leak", 2, 1, "target"},
    {PRINTED("resolves targets 1 of the top 2 of deck do draw 1"), "leak", 2, 1, "target"},
    {PRINTED("resolves while there is an opposing ally card in hand do draw 1"), "leak", 2, 1,
     "hidden"},
    {PRINTED("resolves while the top 1 of deck is ally do draw 1"), "leak", 2, 1, "hidden"},
    {PRINTED("ability A is activated costs cost of opposing cards in memory"), "leak", 2, 1,
     "hidden"},
    {PRINTED("ability A changes price of self by count of opposing ally cards in hand"), "leak", 2,
     1, "hidden"},
    {PRINTED("ability A forbids activate of opponent while there is an ally card of you in hand"),
     "leak", 2, 1, "hidden"},
    {PRINTED("ability A brings self in with x gem"), "misplaced", 2, 1, "X has no value"},
    {PRINTED("ability A changes power of self by x"), "misplaced", 2, 1, "X has no value"},
    {PRINTED("ability A triggers on end-phase do draw x"), "misplaced", 2, 36, "X has no value"},
    {PRINTED("ability A triggers on end-phase do rest it"), "misplaced", 2, 36, "'it'"},
    {PRINTED("ability A triggers on finish do draw 1"), "bad-ability", 2, 1, "trigger on"},
    {PRINTED("ability A triggers on end-phase of self do draw 1"), "bad-ability", 2, 1, "no card"},
    {PRINTED("ability A forbids draw of each ally"), "bad-ability", 2, 1, "no card"},
    {PRINTED("ability A triggers on rest from hand do draw 1"), "bad-ability", 2, 1, "'from'"},
    {PRINTED("ability A triggers on rest about sheen do draw 1"), "bad-ability", 2, 1, "'about'"},
    {PRINTED("ability A triggers on rest combat do draw 1"), "bad-ability", 2, 1, "never"},
    {PRINTED("ability A adds 1 to rest"), "bad-ability", 2, 1, "no amount"},
    {PRINTED("ability A changes power of self by 1 once"), "bad-ability", 2, 1, "uses up"},
    {PRINTED("ability A forbids damage of self optional"), "bad-ability", 2, 1, "block"},
    {PRINTED("ability A replaces draw"), "bad-ability", 2, 1, "block"},
    {PRINTED("ability A replaces draw targets 1 ally do rest target"), "bad-ability", 2, 1,
     "choose"},
    {PRINTED("ability A diverts draw onto self"), "bad-ability", 2, 1, "diverted"},
    {PRINTED("ability A repeats triggers on draw immediately"), "bad-ability", 2, 1, "replacement"},
    {PRINTED("on enter immediately targets 1 ally do rest target"), "bad-ability", 2, 1, "choose"},
    {PRINTED("resolves do rest each ally with the same name"), "misplaced", 2, 13, "fit together"},
    {PRINTED("resolves do rest 2 of allies with the same name with different types"), "misplaced",
     2, 13, "one way"},
    {PRINTED("resolves targets 2 allies with total cost exactly 4 do rest target"), "misplaced", 2,
     1, "'at most'"},
    {PRINTED("ability A forbids draw as long as your turn"), "bad-ability", 2, 1, "'while'"},
    {PRINTED("ability A forbids draw until moved during the next turn of you"), "bad-ability", 2, 1,
     "one duration"},
    {PRINTED("ability A forbids draw while there was mill this way"), "misplaced", 2, 1,
     "'remember'"},
    {PRINTED("ability A forbids draw while there was pass this turn"), "misplaced", 2, 40,
     "only logged"},
    {PRINTED("ability A changes power of self by the Lost number"), "misplaced", 2, 1,
     "remembered"},
    {PRINTED("resolves do remember cost of the top 1 of deck as Top"), "leak", 2, 13, "hidden"},
    {"draw 1\n", "misplaced", 1, 1, "'define'"},
    {"case One\n", "misplaced", 1, 1, "script"},
    {"define card One\nend\n", "bad-block", 2, 1, "'end'"},
    {"\ndefine card One do\nability Taunt is static\n", "unclosed-block", 2, 1, "'end'"},
    {"define card One do\ndefine card Two\n", "misplaced", 2, 1, "'end'"},
    {"define card One\ndefine card ONE\n", "already-defined", 2, 1, "line 1"},
    {"define mastery Phantasmagoria\n", "already-defined", 1, 16, "built-in"},
    {"define card One cost 1 cost 2\n", "repeated-clause", 1, 24, "'cost'"},
    {"define card One lfie 2\n", "unexpected-word", 1, 17, "'life'"},
    {"define card Two Words\n", "unexpected-word", 1, 17, "quotes"},
    {"define card One life 2000000\n", "out-of-range", 1, 1, "'life'"},
    {"define card One do\nability A triggers on entre\nend", "unexpected-word", 2, 23, "'enter'"},
    {"define card One do\nability A silences allies\nend", "unexpected-word", 2, 20,
     "set of cards"},
    {"define card One do\nability A forbids die\nend", "bad-ability", 2, 1, "action"},
};

TEST(a_fault_is_refused_with_its_place_its_cause_and_the_likely_word) {
    int wrong = 0;
    for (const struct fault *fault = FAULTS; fault < FAULTS + COUNT_OF(FAULTS); fault++) {
        heap memory = {0};
        rbk_allocator allocator = heap_allocator(&memory);
        rbk_cards *cards = NULL;
        rbk_error error = {.size = sizeof error};
        rbk_status status =
            rbk_cards_compile(fault->text, strlen(fault->text), 0, &allocator, &cards, &error);
        if (status == RBK_UNREADABLE && strcmp(error.reason, fault->reason) == 0 &&
            error.line == fault->line && error.column == fault->column &&
            strstr(error.message, fault->hint) && !cards && !memory.bytes)
            continue;
        print_error("%s gave %s at %u:%u: %s\n", fault->text, error.reason, (unsigned)error.line,
                    (unsigned)error.column, error.message);
        wrong++;
    }
    assert_int_equal(wrong, 0);
}

/* Returns `text` between a head and a tail, with each `from` replaced by `to`. */
static char *rewritten(const char *text, const char *head, char from, const char *to,
                       const char *tail) {
    size_t room = strlen(head) + strlen(text) * (strlen(to) + 1) + strlen(tail) + 1;
    char *made = malloc(room);
    size_t length = (size_t)snprintf(made, room, "%s", head);
    for (; *text; text++)
        length += (size_t)snprintf(made + length, room - length, "%.*s",
                                   *text == from ? (int)strlen(to) : 1, *text == from ? to : text);
    (void)snprintf(made + length, room - length, "%s", tail);
    return made;
}

static const struct habit {
    const char *head;
    char from;
    const char *to, *tail;
} HABITS[] = {
    {"", '\n', "\r\n", ""},
    {"", '\n', "\r", ""},
    {"", '\n', " \t\n", "\n\n"},
    {"\xef\xbb\xbf", '\n', "\r\n", "\x1a"}, /* A byte-order mark, and Ctrl-Z. */
    {"", '\n', " # caf\xe9, in Latin-1\n", "# and no line end"},
    {"", ' ', "\t", ""},
    {"", ' ', "\xc2\xa0", ""},     /* No-break spaces */
    {"", '"', "\xe2\x80\x9d", ""}, /* Curly quotes */
    {"", 'e', "E", ""},
};

/* A table takes a second card of one name only if the two texts mean the same. */
TEST(a_file_as_people_save_it_means_what_a_clean_one_does) {
    static const char *const NAMES[] = {"Shard", "Volley", "Tithe",  "Foresee", "Rally",
                                        "Wisp",  "Guard",  "Herald", "Warden",  "Slash"};
    char *text = sample_text();
    rbk_cards *clean = compiled(text);
    for (const struct habit *habit = HABITS; habit < HABITS + COUNT_OF(HABITS); habit++) {
        char *saved = rewritten(text, habit->head, habit->from, habit->to, habit->tail);
        rbk_cards *cards = compiled(saved);
        new_table(2, 0);
        for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
            lay_defined(table, cards, NAMES[i], A, RBK_ZONE_HAND);
            reload_table();
            lay_defined(table, clean, NAMES[i], A, RBK_ZONE_HAND);
        }
        rbk_cards_free(cards);
        free(saved);
    }
    rbk_cards_free(clean);
    free(text);
}

TEST(a_fault_is_on_the_same_line_whatever_ends_the_lines) {
    for (const struct habit *habit = HABITS; habit < HABITS + COUNT_OF(HABITS); habit++) {
        char *saved =
            rewritten(RESOLVING("draw many"), habit->head, habit->from, habit->to, habit->tail);
        rbk_cards *cards;
        rbk_error error = {.size = sizeof error};
        assert_status(rbk_cards_compile(saved, strlen(saved), 0, NULL, &cards, &error),
                      RBK_UNREADABLE);
        assert_int_equal(error.line, 3);
        assert_int_equal(error.column, 6);
        free(saved);
    }
}

TEST(utf_16_is_named_as_the_cause) {
    static const char WIDE[] = "\xff\xfe#\0 \0C\0a\0r\0d\0s\0\n\0";
    rbk_cards *cards;
    assert_refused(rbk_cards_compile(WIDE, sizeof WIDE - 1, 0, NULL, &cards, &error),
                   RBK_UNREADABLE, "not-text");
}

TEST(an_empty_text_defines_nothing) {
    rbk_cards *cards;
    size_t count = 1;
    assert_ok(rbk_cards_compile(NULL, 0, 0, NULL, &cards, NULL));
    assert_ok(rbk_cards_list_definitions(cards, NULL, 0, &count));
    assert_int_equal(count, 0);
    rbk_cards_free(cards);
}

/* Compiles a card whose one line has `middle` so many times. */
static rbk_status compile_repeated(const char *head, const char *middle, size_t times,
                                   const char *tail, rbk_error *error) {
    char *marks = calloc(times + 1, 1);
    memset(marks, '*', times);
    char *text = rewritten(marks, head, '*', middle, tail);
    rbk_cards *cards = NULL;
    rbk_status status = rbk_cards_compile(text, strlen(text), 0, NULL, &cards, error);
    rbk_cards_free(cards);
    free(text);
    free(marks);
    return status;
}

#define ONE_LINE "define card Test do resolves do "

TEST(blocks_nest_up_to_their_limit) {
    assert_ok(compile_repeated(ONE_LINE, "repeat 2 do ", RBK_CARDS_MAX_DEPTH - 2, "draw 1", NULL));
    assert_refused(
        compile_repeated(ONE_LINE, "repeat 2 do ", RBK_CARDS_MAX_DEPTH - 1, "draw 1", &error),
        RBK_LIMIT, "too-deep");
}

TEST(sets_nest_up_to_their_limit) {
    const char *head = ONE_LINE "destroy ", *level = "each ally but ";
    assert_ok(compile_repeated(head, level, RBK_CARDS_MAX_NESTING - 1, "self", NULL));
    assert_refused(compile_repeated(head, level, RBK_CARDS_MAX_NESTING, "self", &error), RBK_LIMIT,
                   "too-deep");
}

TEST(no_long_line_exhausts_the_stack) {
    static const char *const LINES[][3] = {
        {ONE_LINE "draw ", "1 plus ", "1"},
        {ONE_LINE "if ", "x is 1 and ", "x is 1 do draw 1"},
        {ONE_LINE "destroy each ", "rested ", "ally"},
        {ONE_LINE "destroy each ", "rested or ", "awake ally"},
        {ONE_LINE "destroy each ally ", "with sheen ", ""},
        {ONE_LINE "destroy ", "self ", ""},
    };
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_ok(compile_repeated(LINES[i][0], LINES[i][1], 20000, LINES[i][2], NULL));
    static const char *const NESTS[][3] = {
        {ONE_LINE "draw ", "count of each ally where ", "x is 1"},
        {ONE_LINE "draw ", "count of the top ", "1 of deck"},
        {ONE_LINE "draw count of allies of ", "controller of each ally of ", "you"},
    };
    for (size_t i = 0; i < COUNT_OF(NESTS); i++)
        assert_status(compile_repeated(NESTS[i][0], NESTS[i][1], 20000, NESTS[i][2], NULL),
                      RBK_LIMIT);
}

TEST(a_text_and_a_name_have_a_largest_size) {
    char *text = malloc(RBK_CARDS_MAX_BYTES + 1);
    rbk_cards *cards;
    memset(text, '#', RBK_CARDS_MAX_BYTES + 1);
    assert_refused(rbk_cards_compile(text, RBK_CARDS_MAX_BYTES + 1, 0, NULL, &cards, &error),
                   RBK_LIMIT, "text-too-long");
    assert_ok(rbk_cards_compile(text, RBK_CARDS_MAX_BYTES, 0, NULL, &cards, NULL));
    rbk_cards_free(cards);
    free(text);
    assert_ok(compile_repeated("define card ", "n", RBK_MASTERY_MAX_NAME_BYTES, "", NULL));
    assert_refused(
        compile_repeated("define card ", "n", RBK_MASTERY_MAX_NAME_BYTES + 1, "", &error),
        RBK_LIMIT, "name-too-long");
}

TEST(every_allocation_in_compiling_may_fail) {
    char *text = sample_text();
    size_t request = 1;
    for (rbk_status status = RBK_OUT_OF_MEMORY; status != RBK_OK; request++) {
        heap memory = {.fail_at = request};
        rbk_allocator allocator = heap_allocator(&memory);
        rbk_cards *cards = NULL;
        status = rbk_cards_compile(text, strlen(text), 0, &allocator, &cards, NULL);
        assert_status(status, memory.requests >= request ? RBK_OUT_OF_MEMORY : RBK_OK);
        rbk_cards_free(cards);
        assert_int_equal(memory.bytes, 0);
    }
    assert_true(request > 10);
    free(text);
}

TEST(definitions_are_found_by_name_and_give_back_their_text) {
    rbk_cards *cards = compiled("define card One\n\n# Two\ndefine card \"Two, Too\" do\n"
                                "  ability Taunt is static\nend\n");
    uint32_t listed[2];
    char text[80];
    assert_ok(rbk_cards_list_definitions(cards, listed, 2, NULL));
    assert_int_equal(rbk_cards_find(cards, " two,  TOO"), listed[1]);
    assert_int_equal(rbk_cards_find(cards, "Taunt"), 0);
    assert_ok(rbk_cards_write_name(cards, listed[1], text, sizeof text, NULL));
    assert_string_equal(text, "Two, Too");
    assert_ok(rbk_cards_write_text(cards, listed[1], text, sizeof text, NULL));
    assert_string_equal(text, "define card \"Two, Too\" do\n  ability Taunt is static\nend");
    assert_status(rbk_cards_write_text(cards, 4, text, sizeof text, NULL), RBK_STALE);
    rbk_cards_free(cards);
}

/* The help of release 1.1's program reads the row after each one that has a summary. */
TEST(the_last_form_is_a_phrase) {
    static char forms[65536];
    assert_status(rbk_cards_write_forms(forms, sizeof forms, NULL), RBK_OK);
    assert_string_equal(forms + strlen(forms) - 2, "\t\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fault_is_refused_with_its_place_its_cause_and_the_likely_word),
        cmocka_unit_test(a_file_as_people_save_it_means_what_a_clean_one_does),
        cmocka_unit_test(a_fault_is_on_the_same_line_whatever_ends_the_lines),
        cmocka_unit_test(utf_16_is_named_as_the_cause),
        cmocka_unit_test(an_empty_text_defines_nothing),
        cmocka_unit_test(blocks_nest_up_to_their_limit),
        cmocka_unit_test(sets_nest_up_to_their_limit),
        cmocka_unit_test(no_long_line_exhausts_the_stack),
        cmocka_unit_test(a_text_and_a_name_have_a_largest_size),
        cmocka_unit_test(every_allocation_in_compiling_may_fail),
        cmocka_unit_test(definitions_are_found_by_name_and_give_back_their_text),
        cmocka_unit_test(the_last_form_is_a_phrase),
    };
    return cmocka_run_group_tests(tests, NULL, clear_table);
}
