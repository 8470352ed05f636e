#include "stories.h"

#include "mastery/support/random_host.h"

enum {
    PLAYERS = 4,
    DECK_SIZE = 30,
    TURNS = 8,
    RANDOM_CALLS = 400
};

static void add_card(rbk_mastery *table, const char *name, rbk_card card) {
    card.size = sizeof card;
    insist(rbk_mastery_intern(table, name, &card.name, NULL));
    insist(rbk_mastery_add_card(table, &card, NULL, NULL));
}

static void seat(rbk_mastery *table, uint16_t player, uint64_t seed) {
    static const char *const champions[] = {"Merlin", "Alice", "Ciel", "Kongming"};
    rbk_card champion = {
        .owner = player, .zone = RBK_ZONE_FIELD, .types = {RBK_NAME_CHAMPION}, .life = 99};
    champion.power = 1;
    add_card(table, champions[player - 1], champion);
    rbk_card ally = {.owner = player, .types = {RBK_NAME_ALLY}, .subtypes = {RBK_NAME_SPECTER}};
    for (int i = 0; i < DECK_SIZE; i++) {
        ally.zone = i < 3 ? RBK_ZONE_FIELD : RBK_ZONE_DECK;
        ally.power = ally.life = 1 + i % 3;
        add_card(table, i % 2 ? "Wisp" : "Shade", ally);
    }
    insist(rbk_mastery_shuffle(table, player, seed, NULL));
}

/* Answers each decision with a random choice or order of its options, until none is left. */
static void run(rbk_mastery *table, uint64_t *random) {
    rbk_stop stop = {.size = sizeof stop};
    for (;;) {
        insist(rbk_mastery_step(table, &stop, NULL));
        if (stop.kind != RBK_STOP_DECISION)
            return;
        rbk_decision decision = {.size = sizeof decision};
        uint32_t options[PLAYERS * DECK_SIZE];
        size_t count;
        insist(rbk_mastery_get_decision(table, &decision));
        insist(rbk_mastery_list_options(table, options, sizeof options / sizeof *options, &count));
        uint32_t other = rbk_random_below(random, (uint32_t)count), first = options[0];
        options[0] = options[other];
        options[other] = first;
        insist(rbk_mastery_answer(table, decision.player, options, decision.least, NULL));
    }
}

static void act(rbk_mastery *table, uint64_t *random, rbk_event action) {
    action.size = sizeof action;
    insist(rbk_mastery_act(table, &action, NULL));
    run(table, random);
}

static uint32_t any_unit(const rbk_mastery *table, uint32_t player, uint64_t *random) {
    uint32_t cards[DECK_SIZE];
    size_t count;
    insist(rbk_mastery_list_cards(table, player, RBK_ZONE_FIELD, cards, DECK_SIZE, &count));
    return cards[rbk_random_below(random, (uint32_t)count)];
}

static void take_turn(rbk_mastery *table, uint16_t player, uint64_t *random) {
    uint32_t attacker = any_unit(table, player, random);
    uint32_t target = any_unit(table, player % PLAYERS + 1, random);
    rbk_event sheen = {.kind = RBK_EVENT_ADD_COUNTERS, .card = target, .counter = RBK_NAME_SHEEN};
    sheen.amount = 2;
    act(table, random, (rbk_event){.kind = RBK_EVENT_BEGIN_TURN, .player = player});
    act(table, random, (rbk_event){.kind = RBK_EVENT_DRAW, .player = player, .amount = 1});
    act(table, random, (rbk_event){.kind = RBK_EVENT_MILL, .player = player, .amount = 2});
    act(table, random, sheen);
    act(table, random, (rbk_event){.kind = RBK_EVENT_ATTACK, .card = attacker, .target = target});
    act(table, random, (rbk_event){.kind = RBK_EVENT_COMBAT_DAMAGE});
    act(table, random, (rbk_event){.kind = RBK_EVENT_END_COMBAT});
    act(table, random, (rbk_event){.kind = RBK_EVENT_END_PHASE});
    act(table, random, (rbk_event){.kind = RBK_EVENT_END_TURN});
}

static rbk_mastery *play_turns(uint64_t seed) {
    rbk_mastery_options options = {.size = sizeof options, .players = PLAYERS};
    rbk_mastery *table;
    insist(rbk_mastery_new(&options, NULL, &table, NULL));
    for (int player = 1; player <= PLAYERS; player++) {
        seat(table, player, rbk_random_below(&seed, UINT32_MAX));
        rbk_name mastery = RBK_NAME_FRACTURED_MEMORIES + player - 1;
        act(table, &seed,
            (rbk_event){.kind = RBK_EVENT_GAIN_MASTERY, .player = player, .mastery = mastery});
    }
    for (int turn = 0; turn < TURNS; turn++)
        take_turn(table, turn % PLAYERS + 1, &seed);
    return table;
}

static rbk_mastery *play_at_random(uint64_t seed) {
    dice d = {.seed = seed};
    rbk_mastery *table = deal_table(&d, NULL);
    for (int calls = 0; calls < RANDOM_CALLS; calls++)
        call_at_random(table, &d, NULL);
    return table;
}

rbk_mastery *play_table(uint64_t seed) {
    return seed % 2 ? play_turns(seed) : play_at_random(seed);
}

/* The log is read from a loaded copy, so that loading counts too. */
static void add_table(uint64_t *digest, const rbk_mastery *table) {
    size_t size = 0;
    rbk_mastery_write_save(table, NULL, 0, &size);
    void *save = malloc(size + 1);
    rbk_mastery *copy;
    insist(rbk_mastery_write_save(table, save, size, NULL));
    add_bytes(digest, save, size);
    insist(rbk_mastery_clone(table, &copy, NULL));
    insist(rbk_mastery_load_save(copy, save, size, NULL));
    for (uint32_t index = 0; index < rbk_mastery_count_events(table); index++) {
        rbk_event event = {.size = sizeof event};
        char line[1024];
        insist(rbk_mastery_get_event(copy, index, &event));
        insist(rbk_mastery_describe_event(table, &event, line, sizeof line, &size));
        add_bytes(digest, line, size);
    }
    rbk_mastery_free(copy);
    free(save);
}

uint64_t digest_table(const rbk_mastery *table) {
    uint64_t digest = 0;
    rbk_mastery_info state = {.size = sizeof state};
    insist(rbk_mastery_get_info(table, &state));
    add_table(&digest, table);
    for (uint32_t viewer = 1; viewer <= state.players; viewer++) {
        rbk_mastery *view;
        insist(rbk_mastery_view(table, viewer, &view, NULL));
        add_table(&digest, view);
        rbk_mastery_free(view);
        add_number(&digest, (uint32_t)rbk_mastery_count_sheen(table, viewer));
        add_number(&digest, rbk_mastery_count_omens(table, viewer));
    }
    return digest;
}
