/* A card game whose cards are text, and a tool that runs a script. */
#include "../../1.0/client/table.h"

#define SQUIRE "define card Squire ally cost 2 power 1 life 3"

static const char CARDS[] = SQUIRE "\n"
                                   "define card Spark type Action cost 2 do\n"
                                   "    resolves targets 1 opposing ally do\n"
                                   "        deal 2 damage to target\n"
                                   "        hand off Glimpse for 1\n"
                                   "    end\n"
                                   "end\n"
                                   "define mastery Patience class Mage type Skill\n";

static void browse(const rbk_cards *cards) {
    uint32_t definitions[4];
    size_t count;
    char text[200];
    rbk_statement statement = {.size = sizeof statement};
    OK(rbk_cards_list_definitions(cards, definitions, COUNT(definitions), &count));
    CHECK(count == 3 && definitions[1] == rbk_cards_find(cards, "Spark"));
    OK(rbk_cards_write_name(cards, definitions[0], text, sizeof text, NULL));
    SAME(text, "Squire");
    OK(rbk_cards_write_text(cards, definitions[0], text, sizeof text, NULL));
    CHECK(strncmp(text, SQUIRE, strlen(SQUIRE)) == 0);
    OK(rbk_cards_get_statement(cards, definitions[2], &statement));
    CHECK(statement.line == 8 && statement.flags & RBK_STATEMENT_MASTERY);
    CHECK(rbk_cards_write_forms(NULL, 0, &count) == RBK_SHORT_BUFFER && count > 1);
}

static uint32_t play_spark(rbk_mastery *table, const rbk_cards *cards) {
    uint32_t spark, squire;
    int32_t price;
    OK(rbk_mastery_load_masteries(table, cards, NULL));
    OK(rbk_mastery_load_definition(table, cards, "Squire", NULL));
    OK(rbk_mastery_add_defined_card(table, cards, "Spark", &CARD(.owner = 1, .zone = RBK_ZONE_HAND),
                                    &spark, NULL));
    OK(rbk_mastery_add_defined_card(table, cards, "Squire",
                                    &CARD(.owner = 2, .zone = RBK_ZONE_FIELD), &squire, NULL));
    rbk_entry entry = *ENTRY(.kind = RBK_ENTRY_CARD, .source = spark, .target = squire);
    OK(rbk_mastery_quote(table, &entry, &price, NULL));
    CHECK(price == 2);
    OK(rbk_mastery_push(table, &entry, NULL, NULL));
    CHECK(step_to(table, RBK_STOP_HAND_OFF).label == name_of(table, "Glimpse"));
    OK(rbk_mastery_reply(table, NULL, NULL));
    step_to(table, RBK_STOP_IDLE);
    CHECK(card_of(table, squire).damage == 2 && card_of(table, spark).zone == RBK_ZONE_GRAVEYARD);
    return squire;
}

static void run_a_script(rbk_mastery *table, uint32_t squire) {
    static const char SCRIPT[] = "destroy Squire\n";
    rbk_cards *script;
    uint32_t found;
    char words[64];
    OK(rbk_cards_compile(SCRIPT, strlen(SCRIPT), RBK_CARDS_SCRIPT, NULL, &script, NULL));
    OK(rbk_cards_write_words(script, 1, words, sizeof words, NULL));
    SAME(words, "destroy\nSquire\n");
    OK(rbk_mastery_find_named_card(table, "Squire", &found, NULL));
    OK(rbk_mastery_run_command(table, script, 1, 0, 1000, NULL));
    step_to(table, RBK_STOP_IDLE);
    CHECK(found == squire && card_of(table, squire).zone == RBK_ZONE_GRAVEYARD);
    rbk_cards_free(script);
}

int main(void) {
    rbk_cards *cards;
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options,
                                   .flags = RBK_MASTERY_CARD_RULES | RBK_MASTERY_AUTO_PASS};
    OK(rbk_cards_compile(CARDS, strlen(CARDS), 0, NULL, &cards, NULL));
    OK(rbk_mastery_new(&options, NULL, &table, NULL));
    browse(cards);
    uint32_t squire = play_spark(table, cards);
    rbk_cards_free(cards);
    run_a_script(table, squire);
    rbk_mastery_free(table);
    return 0;
}
