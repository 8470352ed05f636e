#include <rulebook/mastery.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const char TEXT[] = "define card Squire ally cost 2 power 1 life 3\n"
                           "define card Spark type Action cost 2 do\n"
                           "    resolves targets 1 opposing ally do\n"
                           "        deal 2 damage to target\n"
                           "        hand off Fanfare for 1\n"
                           "    end\n"
                           "end\n";

static rbk_error error = {.size = sizeof error};

static void must(rbk_status status) {
    if (status == RBK_OK)
        return;
    fprintf(stderr, "%s: %s\n", rbk_status_key(status), error.message);
    exit(1);
}

/* The table never calls its host. It stops, and says what it needs. */
static void run(rbk_mastery *table) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_event event = {.size = sizeof event};
    char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
    must(rbk_mastery_step(table, &stop, &error));
    while (stop.kind == RBK_STOP_HAND_OFF) {
        must(rbk_mastery_get_stop_event(table, &event));
        must(rbk_mastery_write_name(table, stop.label, name, sizeof name, NULL));
        printf("The host does %s %d\n", name, event.amount);
        must(rbk_mastery_reply(table, NULL, &error));
        must(rbk_mastery_step(table, &stop, &error));
    }
}

int main(void) {
    rbk_cards *cards;
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    must(rbk_cards_compile(TEXT, strlen(TEXT), 0, NULL, &cards, &error));
    must(rbk_mastery_new(&options, NULL, &table, &error));

    rbk_card spark = {.size = sizeof spark, .owner = 1, .zone = RBK_ZONE_HAND};
    rbk_card squire = {.size = sizeof squire, .owner = 2, .zone = RBK_ZONE_FIELD};
    must(rbk_mastery_add_defined_card(table, cards, "Spark", &spark, &spark.id, &error));
    must(rbk_mastery_add_defined_card(table, cards, "Squire", &squire, &squire.id, &error));

    int32_t price;
    rbk_entry entry = {
        .size = sizeof entry, .kind = RBK_ENTRY_CARD, .source = spark.id, .target = squire.id};
    must(rbk_mastery_quote(table, &entry, &price, &error));
    printf("The host charges %d\n", price);
    must(rbk_mastery_push(table, &entry, NULL, &error));
    run(table);

    must(rbk_mastery_get_card(table, squire.id, &squire));
    printf("The Squire has %d damage\n", squire.damage);
    rbk_mastery_free(table);
    rbk_cards_free(cards);
    return 0;
}
