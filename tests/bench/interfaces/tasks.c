/*
 * The tasks of compare.py, in C. Each has a function that prepares its input, and one that is timed
 * and gives a number for the other languages to agree with.
 *
 * usage: bench_interfaces CARD_FILE DECK_FILE...
 */
#include "../counted.h"

#include <rulebook/rulebook.h>

#define NEW(type, ...) (&(type){.size = sizeof(type), __VA_ARGS__})

enum {
    SEED = 1,
    MOST_DECKS = 8,
    MOST_CARDS = 512,
    MOST_GAMES = 1024,
    MOST_ACTIONS = 4096,
    ROOM = 1 << 20
};

static char *lists[MOST_DECKS];
static rbk_cards *shipped, *thirty_cards;
static rbk_deck *decks[2];

/* The input of the present task. */
static rbk_game *game, *batched[MOST_GAMES];
static rbk_mastery *table;
static rbk_duel *duel;
static uint32_t ally;
static char text[ROOM];

static size_t pick(uint64_t *state, size_t count) {
    *state = *state * 48271 % 2147483647;
    return (size_t)(*state % count);
}

static uint32_t play_game(uint32_t most) {
    rbk_move moves[RBK_MAX_MOVES];
    uint64_t state = SEED;
    uint32_t played = 0;
    for (size_t count; played < most; played++) {
        must(rbk_game_list_moves(game, moves, COUNT_OF(moves), &count));
        if (!count)
            break;
        must(rbk_game_play(game, moves[pick(&state, count)], NULL));
    }
    return played;
}

static uint32_t play_duel(uint32_t most) {
    rbk_duel_move moves[MOST_CARDS];
    uint64_t state = SEED;
    uint32_t played = 0;
    rbk_duel_free(duel);
    must(rbk_duel_new(shipped, decks[0], decks[1], SEED, NULL, NULL, &duel, NULL));
    for (size_t count; played < most; played++) {
        must(rbk_duel_list_moves(duel, moves, COUNT_OF(moves), &count));
        if (!count)
            break;
        must(rbk_duel_play(duel, moves[pick(&state, count)], NULL));
    }
    return played;
}

static uint32_t new_game(int32_t system) {
    rbk_game_free(game);
    must(rbk_game_new(system, NULL, NULL, &game, NULL));
    return 0;
}

static uint32_t new_magister(uint32_t plies) {
    new_game(RBK_SYSTEM_MAGISTER);
    return play_game(plies);
}

static uint32_t new_sashay(uint32_t size) {
    (void)size;
    return new_game(RBK_SYSTEM_SASHAY);
}

static uint32_t new_opening(uint32_t size) {
    (void)size;
    return new_magister(4);
}

static uint32_t play_magister(uint32_t plies) {
    must(rbk_game_set_position(game, "gksmb/aaaaa/5/AAAAA/GKSMB w", NULL));
    return play_game(plies);
}

static uint32_t play_sashay(uint32_t plies) {
    must(rbk_game_set_position(game, "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w", NULL));
    return play_game(plies);
}

static uint32_t play_out(uint32_t playouts) {
    uint32_t plies = 0;
    rbk_playout playout = {.size = sizeof playout};
    for (uint32_t seed = 0; seed < playouts; seed++) {
        must(rbk_game_playout(game, &(uint64_t){seed}, 200, &playout, NULL));
        plies += playout.plies;
    }
    return plies;
}

static uint32_t new_batch(uint32_t games) {
    must(games <= MOST_GAMES ? RBK_OK : RBK_LIMIT);
    for (uint32_t i = 0; i < games; i++) {
        rbk_game_free(batched[i]);
        must(rbk_game_new(RBK_SYSTEM_MAGISTER, "move-limit=200", NULL, &batched[i], NULL));
    }
    return games;
}

/* Each language seeds a batch in its own way, so they agree only on its size. */
static uint32_t step_batch(uint32_t games) {
    static uint64_t random[MOST_GAMES];
    static int32_t results[MOST_GAMES], turns[MOST_GAMES];
    static uint8_t masks[MOST_GAMES * MOST_ACTIONS];
    for (uint32_t i = 0; i < games && !random[games - 1]; i++)
        random[i] = SEED + i;
    must(rbk_game_step_batch(batched, games,
                             NEW(rbk_batch, .flags = RBK_BATCH_RESET, .random = random,
                                 .results = results, .turns = turns, .masks = masks),
                             NULL));
    return games;
}

static uint32_t read_history(uint32_t size) {
    (void)size;
    uint32_t letters = 0;
    rbk_move_info move = {.size = sizeof move};
    for (uint32_t ply = 0, plies = rbk_game_plies(game); ply < plies; ply++) {
        must(rbk_game_get_move(game, ply, &move));
        letters += (uint32_t)strlen(move.notation);
    }
    return letters;
}

static uint32_t write_record(uint32_t size) {
    (void)size;
    size_t needed;
    must(rbk_game_write_record(game, RBK_REFEREE, text, sizeof text, &needed, NULL));
    return (uint32_t)needed - 1;
}

static uint32_t new_record(uint32_t plies) {
    return write_record(new_magister(plies));
}

static uint32_t read_record(uint32_t size) {
    (void)size;
    new_game(RBK_SYSTEM_MAGISTER);
    must(rbk_game_load_record(game, text, strlen(text), NULL, NULL));
    return rbk_game_plies(game);
}

static uint32_t reload_game(uint32_t size) {
    (void)size;
    size_t bytes;
    rbk_game *loaded;
    must(rbk_game_write_save(game, RBK_REFEREE, text, sizeof text, &bytes));
    must(rbk_game_new(RBK_SYSTEM_MAGISTER, NULL, NULL, &loaded, NULL));
    must(rbk_game_load_save(loaded, text, bytes, NULL));
    uint32_t plies = rbk_game_plies(loaded);
    rbk_game_free(loaded);
    return plies;
}

static uint32_t choose_move(uint32_t nodes) {
    rbk_move move;
    must(rbk_bot_choose_move(
        game, NEW(rbk_bot_options, .level = RBK_BOT_EXPERT, .seed = SEED, .nodes = nodes), &move,
        NULL));
    return move;
}

static uint32_t write_cards(uint32_t count) {
    size_t length = 0;
    for (unsigned i = 0; i < count; i++)
        length += (size_t)snprintf(text + length, sizeof text - length,
                                   "define card \"Card %u\" type Action cost 2 do\n"
                                   "on enter do draw 1\n"
                                   "resolves targets 1 ally do deal 2 damage to target\nend\n",
                                   i);
    return count;
}

static rbk_cards *compile(const char *source) {
    rbk_cards *cards;
    must(rbk_cards_compile(source, strlen(source), 0, NULL, &cards, NULL));
    return cards;
}

static uint32_t compile_cards(uint32_t size) {
    (void)size;
    uint32_t definitions[MOST_CARDS];
    size_t count;
    rbk_cards *cards = compile(text);
    must(rbk_cards_list_definitions(cards, definitions, COUNT_OF(definitions), &count));
    rbk_cards_free(cards);
    return (uint32_t)count;
}

/* Gives player 1 a hand with four of each card. */
static uint32_t lay_out(uint32_t cards) {
    rbk_mastery_free(table);
    must(rbk_mastery_new(NEW(rbk_mastery_options, .flags = RBK_MASTERY_AUTO_PASS), NULL, &table,
                         NULL));
    for (unsigned i = 0; i < cards; i++) {
        char name[16];
        (void)snprintf(name, sizeof name, "Card %u", i / 4);
        must(rbk_mastery_add_defined_card(table, thirty_cards, name,
                                          NEW(rbk_card, .owner = 1, .zone = RBK_ZONE_HAND), NULL,
                                          NULL));
    }
    return rbk_mastery_count_cards(table, 1, RBK_ZONE_HAND);
}

static uint32_t read_hand(uint32_t size) {
    (void)size;
    uint32_t ids[MOST_CARDS], total = 0;
    size_t count, needed;
    rbk_card card = {.size = sizeof card};
    must(rbk_mastery_list_cards(table, 1, RBK_ZONE_HAND, ids, COUNT_OF(ids), &count));
    for (size_t i = 0; i < count; i++) {
        must(rbk_mastery_get_card(table, ids[i], &card));
        must(rbk_mastery_write_name(table, card.name, text, sizeof text, &needed));
        total += (uint32_t)needed - 1 + (card.zone == RBK_ZONE_HAND) + (uint32_t)card.cost;
    }
    return total;
}

static uint32_t lay_out_with_ally(uint32_t cards) {
    rbk_card card = {.size = sizeof card,
                     .owner = 1,
                     .zone = RBK_ZONE_FIELD,
                     .types = {RBK_NAME_ALLY},
                     .life = 2};
    lay_out(cards);
    must(rbk_mastery_intern(table, "Squire", &card.name, NULL));
    must(rbk_mastery_add_card(table, &card, &ally, NULL));
    return ally;
}

static uint32_t rest_and_wake(uint32_t actions) {
    uint32_t idle = 0;
    rbk_stop stop = {.size = sizeof stop};
    for (uint32_t i = 0; i < actions; i++) {
        must(rbk_mastery_act(
            table, NEW(rbk_event, .kind = i % 2 ? RBK_EVENT_WAKE : RBK_EVENT_REST, .card = ally),
            NULL));
        must(rbk_mastery_step(table, &stop, NULL));
        idle += stop.kind == RBK_STOP_IDLE;
    }
    return idle;
}

static uint32_t act(uint32_t size) {
    (void)size;
    rbk_mastery_clear_events(table);
    return rest_and_wake(100);
}

static uint32_t new_log(uint32_t events) {
    lay_out_with_ally(0);
    return rest_and_wake(events);
}

static uint32_t read_log(uint32_t size) {
    (void)size;
    size_t letters = 0, needed;
    rbk_event event = {.size = sizeof event};
    for (uint32_t i = 0, count = rbk_mastery_count_events(table); i < count; i++) {
        must(rbk_mastery_get_event(table, i, &event));
        must(rbk_mastery_describe_event(table, &event, text, sizeof text, &needed));
        letters += needed - 1;
    }
    return (uint32_t)letters;
}

static uint32_t hand_size_of_spent(rbk_mastery *spent) {
    uint32_t cards = rbk_mastery_count_cards(spent, 1, RBK_ZONE_HAND);
    rbk_mastery_free(spent);
    return cards;
}

static uint32_t view_table(uint32_t size) {
    (void)size;
    rbk_mastery *view;
    must(rbk_mastery_view(table, 1, &view, NULL));
    return hand_size_of_spent(view);
}

static uint32_t reload_table(uint32_t size) {
    (void)size;
    size_t bytes;
    rbk_mastery *loaded;
    must(rbk_mastery_write_save(table, text, sizeof text, &bytes));
    must(rbk_mastery_new(NULL, NULL, &loaded, NULL));
    must(rbk_mastery_load_save(loaded, text, bytes, NULL));
    return hand_size_of_spent(loaded);
}

static rbk_deck *read_deck(const char *list) {
    rbk_deck *deck = NULL;
    must(list ? rbk_deck_read(shipped, list, strlen(list), NULL, &deck, NULL)
              : RBK_INVALID_ARGUMENT);
    return deck;
}

static uint32_t read_decks(uint32_t count) {
    uint32_t cards = 0;
    for (uint32_t i = 0; i < count && i < MOST_DECKS; i++) {
        rbk_deck *deck = read_deck(lists[i]);
        cards += rbk_deck_count_cards(deck, RBK_DECK_MAIN);
        rbk_deck_free(deck);
    }
    return cards;
}

static uint32_t turn_of_spent(rbk_duel *spent) {
    uint32_t turn = rbk_duel_turn(spent);
    rbk_duel_free(spent);
    return turn;
}

static uint32_t view_duel(uint32_t size) {
    (void)size;
    rbk_duel *view;
    must(rbk_duel_view(duel, 1, &view, NULL));
    return turn_of_spent(view);
}

static uint32_t sample_duel(uint32_t size) {
    (void)size;
    rbk_duel *world;
    must(rbk_duel_clone(duel, &world, NULL));
    must(rbk_duel_sample(duel, 1, SEED, world, NULL));
    return turn_of_spent(world);
}

static uint32_t observe(uint32_t size) {
    (void)size;
    static int32_t numbers[ROOM / sizeof(int32_t)];
    uint32_t used = 0;
    must(rbk_duel_write_observation(duel, 1, RBK_DUEL_USUAL_ITEMS, RBK_DUEL_USUAL_MOVES, numbers,
                                    COUNT_OF(numbers), NULL, NULL));
    for (int column = 0; column < RBK_DUEL_STATE_COLUMNS; column++)
        used += numbers[column] != 0;
    return used;
}

static uint32_t read_duel_log(uint32_t size) {
    (void)size;
    size_t needed;
    uint32_t lines = 0;
    must(rbk_duel_write_log(duel, 0, text, sizeof text, &needed));
    for (const char *at = text; (at = strchr(at, '\n')); at++)
        lines++;
    return lines;
}

/* Plays to a position in which the bot has something to think about. */
static uint32_t new_choice(uint32_t size) {
    (void)size;
    play_duel(200);
    while (rbk_duel_count_moves(duel) < 4)
        must(rbk_duel_play(duel, rbk_duel_move_at(duel, 0), NULL));
    return 0;
}

static uint32_t choose_duel_move(uint32_t nodes) {
    rbk_duel_move move;
    size_t needed;
    must(rbk_bot_choose_duel_move(
        duel, NEW(rbk_bot_options, .level = RBK_BOT_EXPERT, .seed = SEED, .nodes = nodes), &move,
        NULL));
    must(rbk_duel_write_move(move, text, sizeof text, &needed));
    return (uint32_t)needed - 1;
}

static uint32_t reload_duel(uint32_t size) {
    (void)size;
    size_t bytes;
    rbk_duel *loaded;
    must(rbk_duel_write_save(duel, text, sizeof text, &bytes));
    must(rbk_duel_read_save(text, bytes, NULL, &loaded, NULL));
    return turn_of_spent(loaded);
}

static const struct task {
    const char *name;
    uint32_t (*prepare)(uint32_t size), (*run)(uint32_t size);
} TASKS[] = {
    {"magister", new_magister, play_magister},
    {"sashay", new_sashay, play_sashay},
    {"playout", new_opening, play_out},
    {"batch", new_batch, step_batch},
    {"history", new_magister, read_history},
    {"write-record", new_magister, write_record},
    {"read-record", new_record, read_record},
    {"game-save", new_magister, reload_game},
    {"bot", new_opening, choose_move},
    {"hand", lay_out, read_hand},
    {"act", lay_out_with_ally, act},
    {"log", new_log, read_log},
    {"lay-out", lay_out, lay_out},
    {"table-view", lay_out, view_table},
    {"table-save", lay_out, reload_table},
    {"compile", write_cards, compile_cards},
    {"deck", read_decks, read_decks},
    {"duel", play_duel, play_duel},
    {"duel-view", play_duel, view_duel},
    {"duel-sample", play_duel, sample_duel},
    {"observe", play_duel, observe},
    {"duel-log", play_duel, read_duel_log},
    {"duel-bot", new_choice, choose_duel_move},
    {"duel-save", play_duel, reload_duel},
};

static char *read_file(const char *path) {
    FILE *file = fopen(path, "rb");
    char *contents = calloc(ROOM, 1);
    must(file && contents && fread(contents, 1, ROOM - 1, file) ? RBK_OK : RBK_INVALID_ARGUMENT);
    (void)fclose(file);
    return contents;
}

static void serve(const struct task *task, uint32_t size, double allowed) {
    task->prepare(size);
    uint32_t result = task->run(size), done = 0;
    double start = seconds(), spent;
    /* Reading the clock is slow beside the smallest tasks, so it is read less and less often. */
    do {
        for (uint32_t until = done + done / 4 + 1; done < until; done++)
            task->run(size);
        spent = seconds() - start;
    } while (spent < allowed);
    printf("%u %g\n", (unsigned)result, spent / done);
    (void)fflush(stdout);
}

int main(int argc, char **argv) {
    must(argc >= 4 ? RBK_OK : RBK_INVALID_ARGUMENT);
    char *source = read_file(argv[1]);
    shipped = compile(source);
    free(source);
    for (int i = 0; i < MOST_DECKS && i + 2 < argc; i++)
        lists[i] = read_file(argv[i + 2]);
    decks[0] = read_deck(lists[0]);
    decks[1] = read_deck(lists[1]);
    write_cards(30);
    thirty_cards = compile(text);

    for (char line[64], *rest; fgets(line, sizeof line, stdin);) {
        const struct task *task;
        rest = line + strcspn(line, " \n");
        *rest++ = '\0';
        FIND_ROW(task, TASKS, line);
        uint32_t size = (uint32_t)strtoul(rest, &rest, 10);
        serve(task, size, strtod(rest, NULL));
    }
    return 0;
}
