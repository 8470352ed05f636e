#include <rulebook/mastery.h>
#include <stdio.h>

int main(void) {
    rbk_mastery *table;
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_AUTO_PASS};
    if (rbk_mastery_new(&options, NULL, &table, NULL) != RBK_OK)
        return 1;

    /* Lay out a Kongming with Shifting Currents, and begin the end phase. */
    rbk_card champion = {
        .size = sizeof champion, .owner = 1, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_CHAMPION}};
    rbk_player player = {.size = sizeof player, .mastery = RBK_NAME_SHIFTING_CURRENTS};
    rbk_event event = {.size = sizeof event, .kind = RBK_EVENT_END_PHASE};
    rbk_mastery_intern(table, "Kongming, Wayward Maven", &champion.name, NULL);
    rbk_mastery_add_card(table, &champion, NULL, NULL);
    rbk_mastery_set_player(table, 1, &player, NULL);
    rbk_mastery_act(table, &event, NULL);

    /* The table never calls its host. It stops, and says what it needs. */
    rbk_stop stop = {.size = sizeof stop};
    while (rbk_mastery_step(table, &stop, NULL) == RBK_OK && stop.kind == RBK_STOP_DECISION)
        rbk_mastery_choose(table, stop.player, RBK_WEST, NULL);

    char line[200];
    for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++) {
        rbk_mastery_describe_event(table, &event, line, sizeof line, NULL);
        puts(line);
    }
    rbk_mastery_get_player(table, 1, &player);
    puts(rbk_direction_key(player.direction)); /* west */
    rbk_mastery_free(table);
    return 0;
}
