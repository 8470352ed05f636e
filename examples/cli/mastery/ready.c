/* The ready table, and bots that know no more of the game than a person at the prompt does. */
#include "errors.h"
#include "script.h"
#include "story.h"
#include "terminal.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

/* The cards are stand-ins: only the masteries that the champions grant are as printed. */
const char READY_TABLE[] =
    "players A B\n"
    "\n"
    "A: card \"Merlin, Memorite Vassal\" champion power 2 life 22\n"
    "Merlin: ability Glint triggers on attack of self do put 1 sheen on target\n"
    "A: mastery \"Fractured Memories\"\n"
    "A: card \"Ciel, Loyal Valet\" in material champion power 1 life 25\n"
    "Ciel: ability \"On Enter\" triggers on enter of self do gain \"Servile Possessions\"\n"
    "Ciel: ability Foretell triggers on draw of you to hand do banish it with 1 omen\n"
    "A: card Squire ally power 1 life 2\n"
    "A: cards 2 Omen in banishment with 1 omen\n"
    "A: cards 24 Knight in deck ally power 1 life 2\n"
    "\n"
    "B: card \"Alice, Distorted Queen\" champion power 2 life 22 with 2 sheen\n"
    "B: mastery Phantasmagoria with 2 haunt\n"
    "B: card \"Kongming, Wayward Maven\" in material champion power 2 life 25\n"
    "Kongming: ability \"On Enter\" triggers on enter of self do gain \"Shifting Currents\"\n"
    "Kongming: ability Tailwind gives 2 power to self needs facing east needs facing west\n"
    "Kongming: ability Insight triggers on change-direction of you to south do draw 1\n"
    "B: card Wraith ally subtype Specter power 1 life 2 with 2 sheen\n"
    "B: cards 24 Ghost in deck ally subtype Specter power 1 life 2\n";

enum {
    MOST_TURNS = 24,
    FIRST_TURN_TO_LEVEL = 5
};

typedef struct bots {
    session *game;
    uint64_t random;
} bots;

static bool is_playing(const bots *both) {
    return !both->game->fault && !table_state(both->game->now.table).is_over;
}

static uint32_t below(bots *both, size_t bound) {
    return rbk_random_below(&both->random, (uint32_t)bound);
}

static void type_line(bots *both, const char *line) {
    fprintf(both->game->out, "%s> %s%s\n", style(STYLE_BOLD), line, style(STYLE_PLAIN));
    run_text(both->game, line, strlen(line));
}

/* Answers at random, except that an offer is mostly taken. */
static void answer(bots *both, const rbk_decision *decision) {
    item_list options = new_list(both->game);
    add_options(&options);
    char line[2048] = "";
    FILE *typed = need_memory(fmemopen(line, sizeof line - 1, "w"));
    fputs("answer", typed);
    for (size_t left = options.count; left + decision->least > options.count; left--) {
        item *chosen = &options.items[below(both, left)];
        if (!chosen->id)
            chosen = &options.items[below(both, left)];
        putc(' ', typed);
        print_name(typed, chosen->name.text);
        *chosen = options.items[left - 1];
    }
    fclose(typed);
    free(options.items);
    type_line(both, line);
}

/* Types a command, and plays on until the table is idle. */
__attribute__((format(printf, 2, 3))) static void command(bots *both, const char *format, ...) {
    if (!is_playing(both))
        return;
    sentence line;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line.text, sizeof line.text, format, arguments);
    va_end(arguments);
    type_line(both, line.text);
    while (is_playing(both)) {
        rbk_decision decision = current_decision(both->game->now.table);
        if (decision.kind == RBK_DECISION_OPPORTUNITY)
            type_line(both, "resolve");
        else if (decision.kind)
            answer(both, &decision);
        else
            return;
    }
}

/* One word for each card of the ready table: a champion goes by its short name. */
static spelling word_for(const bots *both, uint32_t card) {
    spelling name = card_text(both->game, both->game->now.table, card);
    name.text[strcspn(name.text, ",")] = '\0';
    return name;
}

/* Returns a card of a zone, or 0 if there is none. */
static uint32_t pick(bots *both, uint32_t player, uint32_t zone) {
    id_list ids = {0};
    rbk_mastery_list_cards(both->game->now.table, player, zone, INTO(ids));
    return ids.count ? ids.of[below(both, ids.count)] : 0;
}

static void fight(bots *both, uint32_t you, uint32_t foe) {
    const rbk_mastery *table = both->game->now.table;
    uint32_t defender =
        below(both, 2) ? player_at(table, foe).champion : pick(both, foe, RBK_ZONE_FIELD);
    command(both, "%s: attack %s", word_for(both, player_at(table, you).champion).text,
            word_for(both, defender).text);
    if (rbk_mastery_card_is(table, defender, RBK_NAME_ALLY))
        command(both, "%s: retaliate", word_for(both, defender).text);
    command(both, "deal combat damage");
    command(both, "end combat");
}

static void play_turn(bots *both, uint32_t turn) {
    uint32_t you = table_state(both->game->now.table).turn_player;
    uint32_t champion = pick(both, you, RBK_ZONE_MATERIAL);
    if (champion && turn >= FIRST_TURN_TO_LEVEL && below(both, 2))
        command(both, "level up into %s", word_for(both, champion).text);
    command(both, "draw 1");
    uint32_t ally = pick(both, you, RBK_ZONE_HAND);
    if (ally)
        command(both, "move %s to field", word_for(both, ally).text);
    fight(both, you, you % 2 + 1);
    command(both, "begin end phase");
    command(both, "end turn");
}

bool watch_bots(session *game, uint64_t seed) {
    bots both = {.game = game, .random = seed};
    command(&both, "A: shuffle with seed %u", below(&both, 1000));
    command(&both, "B: shuffle with seed %u", below(&both, 1000));
    for (uint32_t turn = 1; turn <= MOST_TURNS && is_playing(&both); turn++) {
        putc('\n', game->out);
        if (turn > 1)
            command(&both, "begin turn");
        play_turn(&both, turn);
    }
    if (is_playing(&both))
        fprintf(game->out, "The bots stop after %d turns.\n", MOST_TURNS);
    putc('\n', game->out);
    tell_table(game);
    return !game->fault;
}
