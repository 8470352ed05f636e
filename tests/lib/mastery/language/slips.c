/* Misspelt words that would pass for names, and real names that look like misspelt words. */
#include "support/card_texts.h"
#include "support/host.h"

#include <ctype.h>
#include <stdio.h>

/* Every type, class, subtype and element that is printed on a card. */
static const char PRINTED_TRAITS[] =
    "Accessory Action Adjuvant Aethercharge Aetherwing Ally Angel Animal Anomaly Antelope Ape "
    "Apparition Arcane Armor Arrow Artifact Assassin Astra Attack Automaton Avatar Axe Barrier "
    "Bauble Bear Beast Bird Bishop Boar Book Boon Boots Bow Bull Bullet Castle Cat Cataclysm "
    "Catalyst Champion Chessman Cleric Cloak Command Component Construct Craft Crossroads Crux "
    "Crystal Curse Dagger Deer Device Distortion Dog Dolphin Domain Dragon Dryad Elemental "
    "Exalted Exia Factory Fairy Fan Farm Fatebound Fatestone Fire Fish Fist Flower Flowerbud "
    "Flute Food Fox Fractal Frog Gate Gloves Golem Greater Guardian Gun Hammer Harmony Herb Horse "
    "Human Instrument Isle Item King Kingdom Knight Lash Leaf Lesser Lion Lizard Luxem Mage Map "
    "Market Mastery Maul Melody Memorite Monkey Mouse Mushroom Neos Norm Obelisk Ocean Otter "
    "Pangolin Party Pawn Phantasia Phoenix Polearm Potion Powercell Queen Rabbit Raccoon Ranger "
    "Reaction Regalia Rhino Ring River Robe Rook Root Ruins Scepter Scripture Selkie Serpent "
    "Shadow Shard Sheep Shenju Shield Siegeable Skill Slime Snake Solvent Specter Spell Spire "
    "Spirit Squirrel Staff Status Suited Sword Tamer Tera Throne Tiger Token Trial Turtle "
    "Ultimate Umbra Unicorn Unique Wand Warrior Water Weapon Weasel Whale Whip Wind Wolf ";

#define RESOLVING(instruction) "define card Test do resolves targets 1 unit do " instruction

/* Compiles a text, with `word` in place of its `@`. */
static rbk_status compile_with(const char *text, const char *word, uint32_t flags,
                               rbk_error *error) {
    char filled[300];
    const char *mark = strchr(text, '@');
    snprintf(filled, sizeof filled, "%.*s%s%s", (int)(mark - text), text, word, mark + 1);
    rbk_cards *cards = NULL;
    rbk_status status = rbk_cards_compile(filled, strlen(filled), flags, NULL, &cards, error);
    rbk_cards_free(cards);
    return status;
}

static const struct slip {
    const char *text, *typed, *hint;
} SLIPS[] = {
    {"define card Test subtype Spell @ 2", "cots", "'cost'"},
    {"define card Test subtype Spell @", "cots", "'cost'"},
    {"define card Test subtype Human @ 3 powr 1", "LIF", "'life'"},
    {"define card Test subtype Specter @", "tokn", "'token'"},
    {"define card Test type Action @ Spell", "subtyp", "'subtype'"},
    {"define card Test type Action @ Fire", "elemnet", "'element'"},
    {"define card Test type Unique @", "champoin", "'Champion'"},
    {"define card Test type @", "aly", "'Ally'"},
    {"define card Test subtype Spell @", "2", "number"},
    {"define card Test element @", "-1", "number"},
    {"define card Test do ability A is static needs @ bonus", "clas", "'class'"},
    {"define card Test do ability A silences each @ ally", "oposing", "'opposing'"},
    {RESOLVING("destroy each @ unit"), "oposing", "'opposing'"},
    {RESOLVING("destroy each Otter @ unit"), "restd", "'rested'"},
    {RESOLVING("destroy each @ ally"), "non-tokn", "'token'"},
    {RESOLVING("destroy each @ ally"), "nontoken", "'non-'"},
    {RESOLVING("destroy each @ token ally"), "non", "'non-'"},
    {RESOLVING("destroy each @ down card"), "face", "'face-down'"},
    {RESOLVING("destroy each Human @ Specter ally"), "ro", "'or'"},
    {RESOLVING("destroy each Human or @ ally"), "atacking", "'attacking'"},
    {RESOLVING("destroy each cost @ card"), "2", "number"},
    {RESOLVING("destroy each level @ champion"), "2+", "number"},
    {RESOLVING("choose 1 of @ allies"), "yuor", "'your'"},
    {RESOLVING("choose 1 of @ allies"), "evry", "'every'"},
    {RESOLVING("choose 1 of Elf @ allies"), "awak", "'awake'"},
    {RESOLVING("if there is @ ally do draw 1"), "nno", "'no'"},
    {RESOLVING("if target is @ do draw 1"), "restde", "'rested'"},
    {RESOLVING("if @ bonus do draw 1"), "elment", "'element'"},
    {RESOLVING("controller of each @ ally: draw 1"), "othr", "'other'"},
    {"define card Test do ability A adds 1 to add-counters about @", "shen", "'sheen'"},
    {RESOLVING("put 1 @ on target"), "shen", "'sheen'"},
};

static const struct slip SLIPS_IN_COMMANDS[] = {
    {"card Test subtype Spell @ 2", "cots", "'cost'"},
    {"cards 2 Test in hand type Item @", "restd", "'rested'"},
    {"set Test subtype Human @ 1 sheen", "wiht", "'with'"},
    {"card Test with 1 @", "hant", "'haunt'"},
    {"define Test class @", "Clerc", "'Cleric'"},
    {"destroy each @ unit", "oposing", "'opposing'"},
    {"effect Test do if outcome is @ do draw 1", "doen", "'done'"},
    {"if omens of A is @ 3 do draw 1", "nto", "'not'"},
    {"if omens of A is @ least 3 do draw 1", "ta", "'at'"},
    {"effect Test do if self is @ do draw 1", "restd", "'rested'"},
};

static void assert_slip(const struct slip *slip, uint32_t flags) {
    rbk_error error = {.size = sizeof error};
    if (compile_with(slip->text, slip->typed, flags, &error) != RBK_UNREADABLE ||
        !strstr(error.message, slip->hint) ||
        error.offset != (size_t)(strchr(slip->text, '@') - slip->text))
        fail_msg("%s with %s: %s", slip->text, slip->typed, error.message);
}

TEST(a_slip_is_refused_with_the_likely_word_on_cards_and_in_scripts) {
    for (size_t i = 0; i < COUNT_OF(SLIPS); i++) {
        assert_slip(&SLIPS[i], 0);
        assert_slip(&SLIPS[i], RBK_CARDS_SCRIPT);
    }
    for (size_t i = 0; i < COUNT_OF(SLIPS_IN_COMMANDS); i++)
        assert_slip(&SLIPS_IN_COMMANDS[i], RBK_CARDS_SCRIPT);
}

TEST(a_name_stands_in_quotes_or_where_the_keyword_could_not) {
    static const char *const NAMES[][2] = {
        {"define card Test subtype Spell @", "\"cots\" \"2\""},
        {"define card Test do ability A forbids custom about @", "Taunt"}, /* haunt */
        {RESOLVING("destroy each @ unit"), "\"oposing\""},
        {"define card Test subtype @", "Tower"},         /* power */
        {RESOLVING("put 2 @ on target"), "time"},        /* times */
        {RESOLVING("draw @ on target"), "prize"},        /* price */
        {RESOLVING("choose 1 of @ allies"), "Elf"},      /* self */
        {RESOLVING("if target is @ do draw 1"), "Bat"},  /* but */
        {RESOLVING("move all @ to graveyard"), "omens"}, /* omen */
    };
    for (size_t i = 0; i < COUNT_OF(NAMES); i++)
        assert_ok(compile_with(NAMES[i][0], NAMES[i][1], 0, NULL));
}

TEST(no_printed_trait_is_refused_in_any_letter_case) {
    static const char *const PLACES[] = {
        "define card Test type @",
        "define card Test type Item @ cost 1",
        "define card Test subtype Human @",
        "define card Test type Unique @ Domain",
        "define card Test element @",
        "define mastery Test class @ type Skill",
        "define card Test do ability A triggers on die only @ except Human",
        "define card Test do resolves targets 1 @ card do draw 1",
        RESOLVING("destroy each @ ally"),
        RESOLVING("destroy each non-@ ally"),
        RESOLVING("destroy your Human @ cards"),
        RESOLVING("destroy each Human Beast @ card"),
        RESOLVING("destroy each Human or @ card"),
        RESOLVING("choose 1 of @ cards"),
        RESOLVING("draw count of @ cards"),
        RESOLVING("for each @ card do draw 1"),
        RESOLVING("if there is @ card do draw 1"),
        RESOLVING("if target is @ do draw 1"),
        "card Test subtype Human @ in hand",
        "set Test type Item @",
    };
    char word[32];
    int length, refused = 0;
    for (const char *at = PRINTED_TRAITS; sscanf(at, "%31s%n", word, &length) == 1; at += length) {
        for (int round = 0; round < 3; round++) {
            for (size_t i = 0; i < COUNT_OF(PLACES); i++) {
                rbk_error error = {.size = sizeof error};
                if (compile_with(PLACES[i], word, RBK_CARDS_SCRIPT, &error) == RBK_OK)
                    continue;
                print_error("%s in %s: %s\n", word, PLACES[i], error.message);
                refused++;
            }
            for (char *letter = word; *letter; letter++)
                *letter = (char)(round ? toupper(*letter) : tolower(*letter));
        }
    }
    assert_int_equal(refused, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slip_is_refused_with_the_likely_word_on_cards_and_in_scripts),
        cmocka_unit_test(a_name_stands_in_quotes_or_where_the_keyword_could_not),
        cmocka_unit_test(no_printed_trait_is_refused_in_any_letter_case),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
