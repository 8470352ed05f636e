/* rulebook play duel: gives each player their choices until the duel ends. */
#include "commands.h"
#include "duel/news.h"
#include "duel/paragraph.h"
#include "duel/screen.h"
#include "duel/sitting.h"
#include "errors.h"
#include "lines.h"
#include "prompt.h"
#include "tables.h"
#include "terminal.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    WATCHED_PAUSE_NS = 400000000
};

/* Starting. Each of these reports its own failure. */

static rbk_deck *take_deck(duel_sitting *self, uint32_t player, const name_list *shipped) {
    const char *name = self->settings.decks[player - 1];
    if (!name && !shipped->count) {
        report_usage("the shipped decks are not installed, so name two deck lists", NULL);
        return NULL;
    }
    if (!name)
        name = shipped->names[rbk_random_below(&self->random, (uint32_t)shipped->count)];
    rbk_deck *deck = load_legal_deck(self->cards, name);
    if (deck)
        tell_deck(player, name);
    return deck;
}

static bool deal(duel_sitting *self) {
    name_list shipped = list_shipped_decks();
    rbk_deck *first = take_deck(self, 1, &shipped), *second = take_deck(self, 2, &shipped);
    if (first && second &&
        rbk_duel_new(self->cards, first, second, self->settings.seed, &self->settings.options, NULL,
                     &self->duel, &self->error) != RBK_OK)
        report_error(NULL, &self->error);
    rbk_deck_free(first);
    rbk_deck_free(second);
    free_names(&shipped);
    return self->duel;
}

static bool resume(duel_sitting *self, const char *path) {
    contents file = {0};
    rbk_status status = read_file(path, &file, &self->error);
    if (status == RBK_OK)
        status = rbk_duel_read_save(file.data, file.size, NULL, &self->duel, &self->error);
    if (status == RBK_OK && duel_state(self->duel).is_view)
        status = refuse(&self->error, RBK_SECRET,
                        "this is one viewer's view, and play needs the hidden cards too");
    if (status == RBK_OK) {
        note_loading_whole(&self->shelf, path, &file);
        self->told[0] = self->told[1] = self->told[2] = duel_state(self->duel).last_event;
    } else {
        report_error(path, &self->error);
    }
    free(file.data);
    return status == RBK_OK;
}

static bool start(duel_sitting *self) {
    const duel_settings *chosen = &self->settings;
    const char *culprit = chosen->save;
    if ((chosen->save &&
         check_shelving(&self->shelf, chosen->save, RBK_FORMAT_SAVE, &self->error) != RBK_OK) ||
        load_cards(&chosen->own_cards, &self->cards, &culprit, &self->error) != RBK_OK) {
        report_error(culprit, &self->error);
        return false;
    }
    if (!(chosen->load ? resume(self, chosen->load) : deal(self)))
        return false;
    if (chosen->people == 0)
        printf("The bots are %s, and the seed is %" PRIu64 ".\n", rbk_bot_level_key(chosen->level),
               chosen->seed);
    if (chosen->people == 1)
        printf("You are Player %u. The bot is %s.\n", chosen->person,
               rbk_bot_level_key(chosen->level));
    if (chosen->people == 2 && !terminal_is_screen())
        puts("This output cannot be wiped between turns, so each player's hand stays in it.");
    if (chosen->people > 0)
        puts("Type a move's number. '? NAME' shows a card. Try also 'hint', 'rules' and 'help'.\n");
    return true;
}

/* Telling */

static void tell_at_reading_pace(duel_sitting *self) {
    if (tell_watcher(self->duel, &self->told[0], &self->shown_turn) && rbk_duel_turn(self->duel) &&
        terminal_is_screen()) {
        fflush(stdout);
        nanosleep(&(struct timespec){.tv_nsec = WATCHED_PAUSE_NS}, NULL);
    }
}

/* Sharing the screen */

static void hide_screen(duel_sitting *self) {
    terminal_clear();
    prompt_forget();
    self->seated = self->shown_turn = 0;
    self->asked = 0;
}

static void seat(duel_sitting *self, uint32_t player) {
    if (self->settings.people == 2 && self->seated != player) {
        if (self->seated)
            hide_screen(self);
        printf("Player %u is to move. Player %u, look away.\n", player, 3 - player);
        self->quit = prompt_is_interactive() && !prompt_read("Press Enter to see the table. ");
    }
    self->seated = player;
}

static bool has_opportunity(const rbk_duel *duel) {
    return current_decision(rbk_duel_table(duel)).kind == RBK_DECISION_OPPORTUNITY;
}

static rbk_status tell_seated(duel_sitting *self) {
    rbk_duel *view;
    if (view_duel(self->duel, self->seated, &view, &self->error) != RBK_OK)
        return self->error.status;
    tell_news(view, &self->told[self->seated]);
    print_stack(rbk_duel_table(view));
    rbk_duel_free(view);
    return RBK_OK;
}

/*
 * The turn player keeps the screen and asks aloud for a response, as at a table. The question comes
 * whatever the other's hand holds, so it tells nothing. Returns whether they pass.
 */
static bool passes_from_across(duel_sitting *self, uint32_t player) {
    if (!has_opportunity(self->duel) || !self->seated || self->seated == player ||
        player == table_state(rbk_duel_table(self->duel)).turn_player ||
        tell_seated(self) != RBK_OK)
        return false;
    print_labelled("", 0, question_line(self->duel).text);
    for (;;) {
        const char *line = prompt_read("Ask them: Enter passes, and 'r' hands over to respond> ");
        self->quit = !line || same_word(line, "quit");
        if (self->quit || same_word(line, "r") || same_word(line, "respond"))
            return false;
        if (same_word(line, "end"))
            self->orders[player].ended_turn = table_state(rbk_duel_table(self->duel)).turn;
        if (!*line || same_word(line, "p") || same_word(line, "pass") || same_word(line, "end"))
            return true;
        puts("Press Enter if they pass, or type end if they pass all this turn, or r, or quit.");
    }
}

/* Taking turns */

static bool is_ordered_to_pass(const duel_sitting *self, uint32_t player) {
    const standing_orders *orders = &self->orders[player];
    rbk_duel_info state = duel_state(self->duel);
    return (orders->passes_routinely && state.is_routine) ||
           (orders->ended_turn == table_state(rbk_duel_table(self->duel)).turn &&
            state.is_waivable);
}

/* Returns the move that is made for a person without asking, or 0. */
static rbk_duel_move move_made_for(duel_sitting *self, uint32_t player) {
    /* Another person would learn from the skipped question that a hand holds no answer. */
    if (self->settings.people == 1 && rbk_duel_count_moves(self->duel) == 1)
        return rbk_duel_move_at(self->duel, 0);
    bool passes = is_ordered_to_pass(self, player) ||
                  (self->settings.people == 2 && passes_from_across(self, player));
    return passes ? move_of_kind(self->duel, RBK_DUEL_KIND_PASS) : 0;
}

static rbk_status converse(duel_sitting *self) {
    rbk_duel *view;
    if (view_duel(self->duel, self->seated, &view, &self->error) != RBK_OK)
        return self->error.status;
    /* A play's events are told once it is complete, since it may yet be taken back. */
    if (!duel_state(view).half_made)
        tell_news(view, &self->told[self->seated]);
    ask_person(self, view);
    char prompt[24] = "duel over> ";
    if (rbk_duel_turn(view))
        snprintf(prompt, sizeof prompt, "Player %u> ", self->seated);
    char *line = prompt_read(prompt);
    self->quit = !line;
    if (line && obey_in_duel(self, view, line) != RBK_OK) {
        printf("%sRefused:%s ", style(STYLE_WARNING), style(STYLE_PLAIN));
        print_error(stdout, &self->error);
    }
    rbk_duel_free(view);
    return RBK_OK;
}

static rbk_status take_turn(duel_sitting *self) {
    const duel_settings *chosen = &self->settings;
    uint32_t player = rbk_duel_turn(self->duel);
    if (chosen->people == 0)
        tell_at_reading_pace(self);
    if (!player) {
        self->quit = chosen->people == 0;
        self->seated = chosen->people == 1 ? chosen->person : self->seated;
        return self->quit ? RBK_OK : converse(self);
    }
    if (chosen->people == 0 || (chosen->people == 1 && player != chosen->person))
        return let_bot_move(self);
    rbk_duel_move move = move_made_for(self, player);
    if (move)
        return make_move(self, move);
    if (!self->quit)
        seat(self, player);
    return self->quit ? RBK_OK : converse(self);
}

/* A failure here would lose the duel, so someone at the keyboard may name another file. */
static int save_on_leaving(duel_sitting *self) {
    char path[PATH_MAX];
    snprintf(path, sizeof path, "%s", self->settings.save);
    while (shelve_duel(&self->shelf, path, self->duel, BY_NOBODY, &self->error) != RBK_OK) {
        report_error(path, &self->error);
        const char *other =
            prompt_is_interactive() ? prompt_read("Another file, or Enter to leave> ") : NULL;
        if (!other || !*other)
            return EXIT_FAILURE;
        snprintf(path, sizeof path, "%s", other);
    }
    puts("Saved.");
    return EXIT_SUCCESS;
}

static int play(duel_sitting *self) {
    if (!start(self))
        return EXIT_FAILURE;
    if (self->settings.save)
        prompt_catch_signals();
    int status = EXIT_SUCCESS;
    while (!self->quit && !prompt_was_interrupted() && status == EXIT_SUCCESS)
        if (take_turn(self) != RBK_OK)
            status = report_error(NULL, &self->error);
    if (self->settings.people == 2 && rbk_duel_turn(self->duel))
        hide_screen(self);
    return self->settings.save && save_on_leaving(self) != EXIT_SUCCESS ? EXIT_FAILURE : status;
}

static int sit_down(duel_settings chosen) {
    /* The picking of decks is kept apart from the duel's dice, which have the same seed. */
    duel_sitting self = {.settings = chosen, .random = ~chosen.seed};
    self.error.size = sizeof self.error;
    int status = play(&self);
    rbk_duel_free(self.duel);
    rbk_cards_free(self.cards);
    free(self.choices);
    free_shelf(&self.shelf);
    prompt_release_signal();
    return status;
}

int watch_duel(uint64_t seed) {
    return sit_down((duel_settings){
        .level = RBK_BOT_MEDIUM, .seed = seed, .options.size = sizeof(rbk_duel_options)});
}

int play_duel_command(int argc, char **argv) {
    duel_settings chosen;
    int status;
    if (read_duel_settings(argc, argv, &chosen, &status))
        status = sit_down(chosen);
    free_names(&chosen.own_cards);
    return status;
}
