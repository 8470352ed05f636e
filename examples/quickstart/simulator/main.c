/* A simulator that had zones, a stack and combat before it had masteries, and so uses guest mode.
 * It plays a scene with each of the four, and prints what its own state has become. */
#include "calls.h"
#include "guest.h"

static struct card *put_champion(struct game *game, int owner, const char *name, int power) {
    return put_card(game, (struct card){name, CHAMPION, .owner = owner, .power = power, .life = 20,
                                        .zone = FIELD});
}

static void fractured_memories(struct game *game, struct card *merlin, struct card *rival) {
    add_counters(game, rival->owner, rival, RBK_NAME_SHEEN, 3);
    attack(game, merlin, rival);
    drain_log(game->table, stdout);
    printf("damage %d, sheen %d\n", rival->damage, (int)rbk_mastery_count_sheen(game->table, 1));
}

static void phantasmagoria(struct game *game, struct card *alice, struct card *rival) {
    struct card *wisp =
        put_card(game, (struct card){"Wisp", ALLY, .is_specter = true, .life = 1, .zone = FIELD});
    struct card *bolt = put_card(game, (struct card){"Bolt", .power = 2, .zone = HAND});
    cast(game, bolt, wisp);
    attack(game, alice, rival);
    end_turn(game);
    drain_log(game->table, stdout);
    printf("deck %d, graveyard %d\n", game->piles[0][DECK].count, game->piles[0][GRAVEYARD].count);
}

static void servile_possessions(struct game *game, struct card *ciel, struct card *rival) {
    for (int i = 0; i < 5; i++) {
        struct card *omen = put_card(game, (struct card){"Trinket", .zone = BANISHMENT});
        add_counters(game, ciel->owner, omen, RBK_NAME_OMEN, 1);
    }
    attack(game, ciel, rival);
    drain_log(game->table, stdout);
    printf("damage %d, memory %d\n", rival->damage, game->piles[0][MEMORY].count);
}

static void shifting_currents(struct game *game, struct card *kongming, struct card *rival) {
    attack(game, kongming, rival);
    end_turn(game);
    drain_log(game->table, stdout);
    printf("facing %s\n", rbk_direction_key(get_player(game->table, 1).direction));
}

static const struct scene {
    const char *champion;
    rbk_name mastery;
    void (*play)(struct game *game, struct card *champion, struct card *rival);
} SCENES[] = {
    {"Merlin, Memorite Vassal", RBK_NAME_FRACTURED_MEMORIES, fractured_memories},
    {"Alice, Distorted Queen", RBK_NAME_PHANTASMAGORIA, phantasmagoria},
    {"Ciel, Loyal Valet", RBK_NAME_SERVILE_POSSESSIONS, servile_possessions},
    {"Kongming, Wayward Maven", RBK_NAME_SHIFTING_CURRENTS, shifting_currents},
};

int main(void) {
    for (size_t i = 0; i < sizeof SCENES / sizeof *SCENES; i++) {
        struct game game = {.decide = answer_eagerly};
        invite_guest(&game, 0);
        struct card *champion = put_champion(&game, 0, SCENES[i].champion, 2);
        struct card *rival = put_champion(&game, 1, "Spirit of Dusk", 0);
        for (int cards = 0; cards < 4; cards++)
            put_card(&game, (struct card){"Bolt", .power = 2, .zone = DECK});
        gain_mastery(&game, 0, SCENES[i].mastery);
        puts(SCENES[i].champion);
        SCENES[i].play(&game, champion, rival);
        rbk_mastery_free(game.table);
    }
    return 0;
}
