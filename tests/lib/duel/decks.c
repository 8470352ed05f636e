/* Reading deck lists, and checking them against the Standard format. */
#include "support/allocator.h"
#include "support/test.h"

#include <rulebook/decks.h>

#include <stdio.h>

static const char CARDS[] = "define card \"Spirit of Fire\" champion level 0 life 15\n"
                            "define card \"Ciel, Loyal Valet\" champion level 1 life 20\n"
                            "define card \"Tariff Ring\" type Regalia Item\n"
                            "define card Grail type Regalia Item do has \"Divine Relic\"\n"
                            "define card Seal type Regalia Item do has \"Divine Relic\"\n"
                            "define card \"Whimsy's Warden\" ally power 1 life 2\n"
                            "define card \"Xiao Qiao, Cinderkeeper\" ally power 1 life 2\n"
                            "define card \"Spellshield: Wind\" type Action\n"
                            "define card Cocoon ally life 1 back Moth\n"
                            "define card Moth ally life 3\n"
                            "define card Wisp token ally life 1\n"
                            "define card Oddity type Action do resolves do hand off juggle\n"
                            "define card Imp token ally life 1 do on enter do hand off juggle\n"
                            "define card Conjurer type Action do resolves do summon Imp\n"
                            "define card Caller type Action do resolves do summon Wisp\n"
                            "define mastery Juggling\n";

enum {
    FILLERS = 15 /* Four copies of each make a main deck. */
};

static rbk_cards *cards;
static rbk_deck *deck;

static int compile_cards(void **fixture) {
    (void)fixture;
    char text[4096];
    int length = snprintf(text, sizeof text, "%s", CARDS);
    for (int i = 0; i < FILLERS; i++)
        length += snprintf(text + length, sizeof text - length,
                           "define card Filler%c type Action\n"
                           "define card Trinket%c type Regalia Item\n",
                           'A' + i, 'A' + i);
    rbk_error error = {.size = sizeof error};
    if (rbk_cards_compile(text, (size_t)length, 0, NULL, &cards, &error) != RBK_OK)
        fail_msg("line %u: %s", error.line, error.message);
    return 0;
}

static int free_all(void **fixture) {
    (void)fixture;
    rbk_deck_free(deck);
    rbk_cards_free(cards);
    return 0;
}

static void read_list(const char *text) {
    rbk_deck_free(deck);
    deck = NULL;
    assert_ok(rbk_deck_read(cards, text, strlen(text), NULL, &deck, NULL));
}

/* Reads `text`, followed by a legal deck with no headings of its own but these two. */
static void read_before_legal_deck(const char *text) {
    char list[2048];
    int length = snprintf(list, sizeof list, "%s\nMaterial\nSpirit of Fire\nMain\n", text);
    for (int i = 0; i < FILLERS; i++)
        length += snprintf(list + length, sizeof list - length, "4 Filler%c\n", 'A' + i);
    read_list(list);
}

/* The rows, as "PART:COPIES NAME;" for each. */
static const char *rows_of(const char *list) {
    static char text[1024];
    read_list(list);
    int length = 0;
    *text = '\0';
    for (uint32_t i = 0; i < rbk_deck_count_rows(deck); i++) {
        rbk_deck_row row = {.size = sizeof row};
        char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
        assert_ok(rbk_deck_get_row(deck, i, &row));
        assert_ok(rbk_deck_write_name(deck, i, name, sizeof name, NULL));
        assert_int_equal(row.definition, rbk_cards_find(cards, name));
        length +=
            snprintf(text + length, sizeof text - length, "%u:%u %s;", row.part, row.copies, name);
    }
    return text;
}

static rbk_error fault_at(uint32_t index) {
    rbk_error fault = {.size = sizeof fault};
    assert_ok(rbk_deck_get_fault(deck, index, &fault));
    return fault;
}

/* The faults, as "LINE REASON;" for each. */
static const char *faults(void) {
    static char text[1024];
    int length = 0;
    *text = '\0';
    for (uint32_t i = 0; i < rbk_deck_count_faults(deck); i++)
        length += snprintf(text + length, sizeof text - length, "%u %s;", fault_at(i).line,
                           fault_at(i).reason);
    return text;
}

static const char *faults_of(const char *first_lines) {
    read_before_legal_deck(first_lines);
    return faults();
}

static const char *title_of(const char *list) {
    static char title[100];
    read_list(list);
    assert_ok(rbk_deck_write_title(deck, title, sizeof title, NULL));
    return title;
}

TEST(a_legal_deck_has_no_fault) {
    assert_string_equal(faults_of("Sideboard\n2 Cocoon"), "");
    assert_ok(rbk_deck_check(deck, NULL));
    assert_int_equal(rbk_deck_count_cards(deck, RBK_DECK_MAIN), 60);
    assert_int_equal(rbk_deck_count_cards(deck, RBK_DECK_MATERIAL), 1);
    assert_int_equal(rbk_deck_count_cards(deck, RBK_DECK_SIDEBOARD), 2);
}

TEST(a_count_is_read_in_every_usual_form) {
    static const char *const LINES[] = {"4 Whimsy's Warden",
                                        "4x Whimsy's Warden",
                                        "4X whimsy's WARDEN",
                                        "4 x Whimsy's Warden",
                                        "4\xc3\x97 Whimsy's Warden",
                                        "Whimsy's Warden x4",
                                        "Whimsy's Warden X 4",
                                        "4\tWhimsy's Warden\t",
                                        "Whimsy's Warden\t4",
                                        "  04   Whimsy\xe2\x80\x99s\xc2\xa0Warden ",
                                        "\357\273\2774 Whimsy's Warden",
                                        "3 Whimsy's Warden\rWhimsy's Warden\r\n0 Cocoon\n"};
    for (size_t i = 0; i < COUNT_OF(LINES); i++)
        assert_string_equal(rows_of(LINES[i]), "1:4 Whimsy's Warden;");
    assert_string_equal(rows_of("2 Xiao Qiao, Cinderkeeper\n3 Spellshield: Wind"),
                        "1:2 Xiao Qiao, Cinderkeeper;1:3 Spellshield: Wind;");
}

TEST(a_heading_is_read_in_every_usual_form) {
    static const char *const HEADINGS[] = {
        "# Sideboard", "SIDEBOARD:",     "Side Deck",           "// side",         "[Sideboard]",
        "**Side:**",   "Sideboard (15)", "Sideboard - 2 cards", "== Sideboard ==", "Sideboard: 2"};
    for (size_t i = 0; i < COUNT_OF(HEADINGS); i++) {
        char list[100];
        snprintf(list, sizeof list, "1 Cocoon\n%s\n2 Cocoon", HEADINGS[i]);
        assert_string_equal(rows_of(list), "1:1 Cocoon;3:2 Cocoon;");
    }
    assert_string_equal(rows_of("# Material Deck\nGrail\nMain Deck:\nCocoon\n# Material\nSeal"),
                        "2:1 Grail;1:1 Cocoon;2:1 Seal;");
}

TEST(without_headings_a_card_goes_where_it_belongs) {
    assert_string_equal(rows_of("Spirit of Fire\n4 Cocoon\n# a remark\n----\nTariff Ring"),
                        "2:1 Spirit of Fire;1:4 Cocoon;2:1 Tariff Ring;");
}

TEST(a_title_is_told_from_a_first_card) {
    assert_string_equal(title_of("\nMy best deck\n4 Cocoon"), "My best deck");
    assert_string_equal(title_of("Ciel\n4 Cocoon"), "Ciel");
    assert_string_equal(title_of("2026 Nationals\n4 Cocoon"), "2026 Nationals");
    assert_string_equal(title_of("2 Colours\n\nMain\n4 Cocoon"), "2 Colours");
    assert_string_equal(title_of("Ciel, Loyal Valet\n# Main\n4 Cocoon"), "Ciel, Loyal Valet");
    assert_string_equal(title_of("Ciel, Loyal Valet\n4 Cocoon"), "");
    assert_string_equal(title_of("1 Ciel, Loyal Valet\nMain\n4 Cocoon"), "");
    assert_string_equal(faults_of("Tarif Ring\nGrail"), "1 unknown-card;");
    assert_string_equal(faults_of("A title\nAnother title"), "2 unknown-card;");
}

TEST(an_unknown_card_comes_with_the_likely_name) {
    assert_string_equal(faults_of("Main\n4 Whimsys Wardne\n1 Xiao Qiao\n1 Zebra"),
                        "2 unknown-card;3 unknown-card;4 unknown-card;");
    assert_string_equal(fault_at(0).message,
                        "no card is called 'Whimsys Wardne'; did you mean 'Whimsy's Warden'?");
    assert_int_equal(fault_at(1).subject, rbk_cards_find(cards, "Xiao Qiao, Cinderkeeper"));
    assert_int_equal(fault_at(2).subject, -1);
    assert_refused(rbk_deck_check(deck, &error), RBK_UNREADABLE, "unknown-card");
}

TEST(a_misspelt_heading_is_one_fault) {
    assert_string_equal(faults_of("Main\n4 Cocoon\n# Sidebaord\n4 Cocoon"), "3 unknown-heading;");
    assert_string_equal(faults_of("Main\n4 Cocoon\nMateriel Deck\nGrail"), "3 unknown-heading;");
}

TEST(what_no_deck_can_hold_is_refused_by_name) {
    assert_string_equal(faults_of("Main\nJuggling\nPhantasmagoria\nWisp\nMoth\n1000 Cocoon"),
                        "2 mastery-card;3 mastery-card;4 token-card;5 back-face;6 bad-count;");
    assert_string_equal(faults_of("Side\nFractured Memories"), "2 mastery-card;");
    assert_string_equal(faults_of("Main\nOddity\nConjurer\nCaller\nConjurer"),
                        "2 hands-off;3 hands-off;5 hands-off;");
    assert_non_null(strstr(fault_at(1).message, "Conjurer"));
}

TEST(copies_are_limited_on_the_line_that_passes_the_limit) {
    assert_string_equal(faults_of("Main\n3 Cocoon\nCocoon\nSide\n4 Cocoon"), "");
    assert_string_equal(faults_of("Main\n3 Cocoon\n2 Cocoon\nCocoon"), "3 too-many-copies;");
    assert_refused(rbk_deck_check(deck, &error), RBK_INVALID_POSITION, "too-many-copies");
    assert_string_equal(faults_of("Material\n2 Grail"), "2 too-many-copies;");
    assert_string_equal(faults_of("Material\nGrail\nSeal"), "3 second-divine-relic;");
    assert_string_equal(faults_of("Material\nGrail\nSide\nSeal"), "");
}

TEST(a_card_must_be_in_its_own_deck) {
    assert_string_equal(faults_of("Main\nGrail\nCiel, Loyal Valet\nMaterial\n4 Cocoon"),
                        "2 wrong-deck;3 wrong-deck;5 wrong-deck;");
}

#define ELEVEN_TRINKETS                                                                            \
    "TrinketA\nTrinketB\nTrinketC\nTrinketD\nTrinketE\nTrinketF\nTrinketG\nTrinketH\nTrinketI\n"   \
    "TrinketJ\nTrinketK"

TEST(the_material_deck_and_the_sideboard_are_limited) {
    assert_string_equal(faults_of(ELEVEN_TRINKETS), "");
    assert_string_equal(faults_of(ELEVEN_TRINKETS "\nTrinketL"), "14 material-too-large;");
    assert_string_equal(faults_of("Side\n4 Grail\n3 Cocoon"), "");
    assert_string_equal(faults_of("Side\n4 Grail\n4 Cocoon\nCaller"), "3 sideboard-too-large;");
}

TEST(a_deck_needs_sixty_cards_and_a_level_0_champion) {
    read_list("Title\nMaterial\nCiel, Loyal Valet\nMain\n4 Cocoon\nSide\nSpirit of Fire");
    assert_string_equal(faults(), "4 too-few-cards;2 no-level-0-champion;");
    assert_string_equal(fault_at(0).message, "the main deck has 4 cards, and needs at least 60");
    read_list("Spirit of Fire\n59 Cocoon");
    assert_string_equal(faults(), "2 too-many-copies;2 too-few-cards;");
    read_list("Spirit of Fire\n4 Cocoon\n56 Zebra");
    assert_string_equal(faults(), "3 unknown-card;");
    read_list("");
    assert_string_equal(faults(), "1 too-few-cards;1 no-level-0-champion;");
}

TEST(what_is_no_list_is_not_read) {
    static char lines[RBK_LIST_MAX_LINES + 1];
    memset(lines, '\n', sizeof lines);
    rbk_deck *none = NULL;
    assert_refused(rbk_deck_read(cards,
                                 "\xff\xfe"
                                 "4\0",
                                 4, NULL, &none, &error),
                   RBK_UNREADABLE, "not-text");
    assert_refused(rbk_deck_read(cards, "4 \033[2J", 6, NULL, &none, &error), RBK_UNREADABLE,
                   "not-text");
    assert_refused(rbk_deck_read(cards, lines, sizeof lines, NULL, &none, &error), RBK_LIMIT,
                   "text-too-long");
    assert_null(none);
    lines[RBK_LIST_MAX_LINES] = '\0';
    read_list(lines);
}

TEST(bad_arguments_are_refused) {
    rbk_deck *none;
    rbk_deck_row row = {.size = sizeof row};
    rbk_error fault = {.size = sizeof fault};
    char text[4];
    read_list("A title\nCocoon");
    assert_status(rbk_deck_read(NULL, "", 0, NULL, &none, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_read(cards, NULL, 1, NULL, &none, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_read(cards, "", 0, NULL, NULL, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_check(NULL, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_fault(NULL, 0, &fault), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_fault(deck, 2, &fault), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_fault(deck, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_row(NULL, 0, &row), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_row(deck, 1, &row), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_get_row(deck, 0, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_write_name(deck, 1, text, sizeof text, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_write_name(deck, 0, text, sizeof text, NULL), RBK_SHORT_BUFFER);
    assert_status(rbk_deck_write_title(NULL, text, sizeof text, NULL), RBK_INVALID_ARGUMENT);
    assert_status(rbk_deck_write_title(deck, text, sizeof text, NULL), RBK_SHORT_BUFFER);
    assert_int_equal(rbk_deck_count_cards(deck, 4), 0);
    assert_int_equal(
        rbk_deck_count_cards(NULL, 1) + rbk_deck_count_rows(NULL) + rbk_deck_count_faults(NULL), 0);
}

TEST(every_allocation_may_fail) {
    static const char LIST[] = "Title\nConjurer\nZebra\n" ELEVEN_TRINKETS;
    rbk_status status = RBK_OUT_OF_MEMORY;
    for (size_t request = 1; status != RBK_OK; request++) {
        heap counts = {.fail_at = request};
        rbk_allocator allocator = heap_allocator(&counts);
        rbk_deck *made = NULL;
        status = rbk_deck_read(cards, LIST, strlen(LIST), &allocator, &made, NULL);
        assert_status(status, counts.requests < request ? RBK_OK : RBK_OUT_OF_MEMORY);
        assert_int_equal(rbk_deck_count_faults(made), status == RBK_OK ? 4 : 0);
        rbk_deck_free(made);
        assert_int_equal(counts.bytes, 0);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_legal_deck_has_no_fault),
        cmocka_unit_test(a_count_is_read_in_every_usual_form),
        cmocka_unit_test(a_heading_is_read_in_every_usual_form),
        cmocka_unit_test(without_headings_a_card_goes_where_it_belongs),
        cmocka_unit_test(a_title_is_told_from_a_first_card),
        cmocka_unit_test(an_unknown_card_comes_with_the_likely_name),
        cmocka_unit_test(a_misspelt_heading_is_one_fault),
        cmocka_unit_test(what_no_deck_can_hold_is_refused_by_name),
        cmocka_unit_test(copies_are_limited_on_the_line_that_passes_the_limit),
        cmocka_unit_test(a_card_must_be_in_its_own_deck),
        cmocka_unit_test(the_material_deck_and_the_sideboard_are_limited),
        cmocka_unit_test(a_deck_needs_sixty_cards_and_a_level_0_champion),
        cmocka_unit_test(what_is_no_list_is_not_read),
        cmocka_unit_test(bad_arguments_are_refused),
        cmocka_unit_test(every_allocation_may_fail),
    };
    return cmocka_run_group_tests(tests, compile_cards, free_all);
}
