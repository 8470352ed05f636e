#include "match/report.h"

#include "terminal.h"

#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

void add_to_totals(match_totals *totals, const game_summary *game) {
    game_length length = {game->number, game->turns};
    if (!totals->games || length.turns < totals->shortest.turns)
        totals->shortest = length;
    if (!totals->games || length.turns > totals->longest.turns)
        totals->longest = length;
    totals->games++;
    totals->results[game->first_player][game->result]++;
    totals->endings[game->ending]++;
    totals->turns += game->turns;
    add_ledger(&totals->masteries, &game->masteries, game->result);
}

uint32_t count_results(const match_totals *totals, uint32_t result) {
    return totals->results[1][result] + totals->results[2][result];
}

static const char *plural(uint32_t count) {
    return count == 1 ? "" : "s";
}

/*
 * Prints a share with Wilson's 95% interval. Unlike the usual error on either side, that one is
 * also right for a few games, and for a deck that won them all.
 */
static void print_share(FILE *out, double wins, double games) {
    const double z = 1.96;
    double middle = (wins + z * z / 2) / (games + z * z);
    double reach = z * sqrt(wins * (games - wins) / games + z * z / 4) / (games + z * z);
    fprintf(out, "%.1f%% (%.1f%% to %.1f%%, at 95%% confidence)", 100 * wins / games,
            100 * fmax(middle - reach, 0), 100 * (middle + reach));
}

static void print_wins(FILE *out, const match_totals *totals, uint32_t player) {
    fprintf(out, "  Won %u: ", count_results(totals, player));
    print_share(out, count_results(totals, player), totals->games);
    fputs(".\n", out);
    for (int is_second = 0; is_second <= 1; is_second++) {
        const uint32_t *results = totals->results[is_second ? 3 - player : player];
        uint32_t games = results[RBK_DUEL_RESULT_PLAYER_1] + results[RBK_DUEL_RESULT_PLAYER_2] +
                         results[RBK_DUEL_RESULT_DRAW];
        if (games)
            fprintf(out, "  Going %s, won %u of %u.\n", is_second ? "second" : "first",
                    results[player], games);
    }
}

static int compare_deeds(const void *one, const void *other) {
    return strcmp(((const deed *)one)->what, ((const deed *)other)->what);
}

static void print_mastery(FILE *out, const mastery_use *use) {
    fputs("  Gained ", out);
    print_text(out, use->mastery.text);
    fprintf(out, " in %u game%s, on average in turn %.1f, and won %u.\n", use->games,
            plural(use->games), (double)use->turns / use->games, use->wins);
    if (!use->deed_count) {
        fputs("  None of its abilities resolved.\n", out);
        return;
    }
    fputs("  In such a game, the mastery averaged:\n", out);
    qsort(use->deeds, use->deed_count, sizeof *use->deeds, compare_deeds);
    for (size_t i = 0; i < use->deed_count; i++) {
        fprintf(out, "  %7.2f ", (double)use->deeds[i].amount / use->games);
        print_text(out, use->deeds[i].what);
        putc('\n', out);
    }
}

static void print_player(FILE *out, const char *deck, const match_totals *totals, uint32_t player) {
    fprintf(out, "\nPlayer %u: ", player);
    print_text(out, deck);
    putc('\n', out);
    print_wins(out, totals, player);
    bool has_mastery = false;
    for (size_t i = 0; i < totals->masteries.count; i++) {
        if (totals->masteries.uses[i].player != player)
            continue;
        print_mastery(out, &totals->masteries.uses[i]);
        has_mastery = true;
    }
    if (!has_mastery)
        fputs("  Never gained a mastery.\n", out);
}

static void print_games(FILE *out, const match_totals *totals) {
    static const char *const ENDINGS[] = {[RBK_DUEL_ENDING_CHAMPION] = "the loss of a champion",
                                          [RBK_DUEL_ENDING_EMPTY_DECK] = "an empty deck",
                                          [RBK_DUEL_ENDING_EFFECT] = "a card's effect",
                                          [RBK_DUEL_ENDING_RESIGNATION] = "resignation",
                                          [RBK_DUEL_ENDING_LIMIT] = "reaching a limit"};
    fprintf(out, "\nA game took %.1f turns on average, from %u (game %u) to %u (game %u).\n",
            (double)totals->turns / totals->games, totals->shortest.turns, totals->shortest.number,
            totals->longest.turns, totals->longest.number);
    for (int ending = RBK_DUEL_ENDING_CHAMPION; ending <= RBK_DUEL_ENDING_LIMIT; ending++)
        if (totals->endings[ending])
            fprintf(out, "  %u ended by %s.\n", totals->endings[ending], ENDINGS[ending]);
    uint32_t draws = count_results(totals, RBK_DUEL_RESULT_DRAW);
    if (draws)
        fprintf(out, "  %u of those %s drawn.\n", draws, draws == 1 ? "was" : "were");
}

void print_report(FILE *out, const match_settings *chosen, const match_totals *totals) {
    fprintf(out, "%u game%s at level %s, with seed %" PRIu64 ".\n", totals->games,
            plural(totals->games), match_level_key(chosen->level), chosen->seed);
    for (uint32_t player = 1; player <= 2; player++)
        print_player(out, chosen->decks[player - 1], totals, player);
    print_games(out, totals);
    fprintf(out, "To read a game, add --seed %" PRIu64 " --tell NUMBER.\n", chosen->seed);
}
