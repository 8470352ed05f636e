/* rulebook match: has bots play two decks against each other many times, or tells one such game. */
#include "commands.h"
#include "duel/news.h"
#include "errors.h"
#include "match/csv.h"
#include "match/report.h"
#include "match/workers.h"
#include "progress.h"
#include "prompt.h"
#include "terminal.h"

#include <inttypes.h>
#include <time.h>

enum {
    PAUSE_NS = 20000000, /* Between one look for finished games and the next. */
    PAUSES_PER_BAR = 10
};

static int report_failed_game(uint32_t number, const rbk_error *error) {
    char subject[32];
    snprintf(subject, sizeof subject, "game %u", number);
    return report_error(subject, error);
}

static int tell_game(const match *self) {
    const match_settings *chosen = &self->settings;
    printf("Game %u at level %s, with seed %" PRIu64 ".\n", chosen->told_game,
           match_level_key(chosen->level), chosen->seed);
    for (uint32_t player = 1; player <= 2; player++)
        tell_deck(player, chosen->decks[player - 1]);
    match_game game;
    rbk_error error = {.size = sizeof error};
    uint32_t told = 0, shown_turn = 0;
    rbk_status status = deal_game(self, chosen->told_game, &game, &error);
    for (; status == RBK_OK; status = advance_game(&game, &error)) {
        tell_watcher(game.duel, &told, &shown_turn);
        if (!rbk_duel_turn(game.duel))
            break;
    }
    rbk_duel_free(game.duel);
    return status == RBK_OK ? EXIT_SUCCESS : report_failed_game(chosen->told_game, &error);
}

static void show_score(const match_totals *totals, uint32_t games, double seconds) {
    char note[64];
    int length =
        snprintf(note, sizeof note, ", wins %u:%u", count_results(totals, RBK_DUEL_RESULT_PLAYER_1),
                 count_results(totals, RBK_DUEL_RESULT_PLAYER_2));
    if (totals->games) {
        double left = seconds / totals->games * (games - totals->games) + 1;
        snprintf(note + length, sizeof note - (size_t)length, ", %.0f %s left",
                 left < 100 ? left : left / 60, left < 100 ? "s" : "min");
    }
    show_progress("Games", totals->games, games, note);
}

/* Adds up games until the last, an interruption or a failure, and returns an exit status. */
static int gather_games(const match *self, match_totals *totals, csv_file *csv) {
    const match_settings *chosen = &self->settings;
    workers players;
    rbk_error error = {.size = sizeof error};
    time_t started = time(NULL);
    bool has_started = start_workers(&players, self, &error) == RBK_OK;
    for (uint32_t pauses = 0;
         error.status == RBK_OK && totals->games < chosen->games && !prompt_was_interrupted();) {
        game_summary *game = take_summary(&players);
        if (!game) {
            if (pauses++ % PAUSES_PER_BAR == 0)
                show_score(totals, chosen->games, difftime(time(NULL), started));
            nanosleep(&(struct timespec){.tv_nsec = PAUSE_NS}, NULL);
        } else if (game->error.status != RBK_OK) {
            error = game->error;
        } else {
            add_to_totals(totals, game);
            if (chosen->csv)
                add_csv_line(csv, chosen, game);
        }
        free_summary(game);
    }
    stop_workers(&players);
    wipe_progress();
    if (error.status == RBK_OK)
        return EXIT_SUCCESS;
    return has_started ? report_failed_game(totals->games + 1, &error) : report_error(NULL, &error);
}

static int play_match(const match *self) {
    const match_settings *chosen = &self->settings;
    rbk_error error = {.size = sizeof error};
    if (chosen->csv && check_csv_path(chosen->csv, &error) != RBK_OK)
        return report_error(chosen->csv, &error);
    prompt_catch_signals();
    match_totals totals = {0};
    csv_file csv;
    start_csv(&csv);
    int status = gather_games(self, &totals, &csv);
    if (totals.games < chosen->games)
        fprintf(stderr, "Stopped after %u of %u games.\n", totals.games, chosen->games);
    if (totals.games)
        print_report(chosen->csv && is_standard_output(chosen->csv) ? stderr : stdout, chosen,
                     &totals);
    if (finish_csv(&csv, totals.games ? chosen->csv : NULL, &error) != RBK_OK)
        status = report_error(chosen->csv, &error);
    free_ledger(&totals.masteries);
    prompt_release_signal();
    return status;
}

/* Reports all faults of both decks, so that one run shows everything that has to be mended. */
static bool load_decks(match *self) {
    rbk_error error = {.size = sizeof error};
    const char *culprit;
    if (load_cards(&self->settings.own_cards, &self->cards, &culprit, &error) != RBK_OK) {
        report_error(culprit, &error);
        return false;
    }
    for (int i = 0; i < 2; i++)
        self->decks[i] = load_legal_deck(self->cards, self->settings.decks[i]);
    return self->decks[0] && self->decks[1];
}

int match_command(int argc, char **argv) {
    match self = {0};
    int status;
    if (read_match_settings(argc, argv, &self.settings, &status))
        status = !load_decks(&self)        ? EXIT_FAILURE
                 : self.settings.told_game ? tell_game(&self)
                                           : play_match(&self);
    for (int i = 0; i < 2; i++)
        rbk_deck_free(self.decks[i]);
    rbk_cards_free(self.cards);
    free_names(&self.settings.own_cards);
    return status;
}
