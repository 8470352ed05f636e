/* Carrying out what a person types in a duel. */
#include "duel/faces.h"
#include "duel/screen.h"
#include "duel/sitting.h"
#include "errors.h"
#include "levels.h"
#include "lines.h"
#include "prompt.h"
#include "tables.h"
#include "terminal.h"

#include <string.h>
#include <strings.h>

static const char HELP[] =
    "  3, or 2 4 5    make those moves; the start of a card's name works too\n"
    "  pass, p        pass\n"
    "  end            pass for the rest of this turn\n"
    "  auto           from now on, be asked only when it usually matters\n"
    "  back           take back a play that you have not finished\n"
    "  undo           against a bot, take back your last choice\n"
    "  ? NAME, ? 3    show a card or mastery, or a move's card; ? shows your hand\n"
    "  why NAME       say why a card cannot be played, or a unit cannot attack\n"
    "  hint           list the moves from the best, with your chance of winning\n"
    "  level LEVEL    change the bot: beginner, easy, medium, hard or expert\n"
    "  table, moves   show the position, or the moves, again\n"
    "  graveyard      show that zone; also banishment, material, lineage and deck\n"
    "  log, rules     tell the duel so far; explain the game\n"
    "  save FILE      write the duel to a file, for --load\n"
    "  resign, quit   give up, or leave";

static const char *const RULES[] = {
    "You win when the other champion has as much damage as life, or when the other player has to "
    "draw from an empty deck.",
    "As your turn starts, your objects wake. Then you may materialize one card of your material "
    "deck: a Regalia, or the champion of the next level. Its memory cost banishes that many cards "
    "from your memory at random. The rest of your memory then returns to your hand, and you draw.",
    "In your main phase you activate cards from your hand. To pay a cost of 2, put 2 other cards "
    "of your hand into memory. A card needs its element, which your champions give you.",
    "An awake ally attacks by resting, and so does a champion with a weapon or an Attack card. An "
    "awake defender may rest to retaliate. Allies heal as each turn ends, and champions do not. "
    "Nobody attacks in the first turn.",
    "What is played waits on the stack. Whoever has Opportunity may answer with a fast card or an "
    "ability. When both players pass, the top of the stack resolves, or the phase moves on.",
};

/* One line that a person has typed. `rest` is what follows the command's word. */
typedef struct request {
    duel_sitting *sitting;
    const rbk_duel *view;
    const rbk_mastery *table; /* The view's. */
    char *rest;
    rbk_error *error;
} request;

/* Moving */

static rbk_status choose(const request *typed, const rbk_duel_move *moves, size_t count) {
    duel_sitting *self = typed->sitting;
    uint32_t before = self->played;
    rbk_status status = RBK_OK;
    for (size_t i = 0; i < count && status == RBK_OK; i++) {
        /* The numbers are those of one list, so a later one must not answer another question. */
        if (i && !duel_state(self->duel).picks)
            status =
                refuse(typed->error, RBK_ILLEGAL_MOVE,
                       "that choice was complete after %zu of those, so the rest are left out", i);
        else
            status = make_move(self, moves[i]);
    }
    if (self->played != before) {
        self->choices =
            need_memory(realloc(self->choices, (self->choice_count + 1) * sizeof *self->choices));
        self->choices[self->choice_count++] = before;
    }
    return status;
}

static rbk_status refuse_number(const request *typed) {
    uint32_t count = rbk_duel_count_moves(typed->view);
    return count ? refuse(typed->error, RBK_UNREADABLE, "the moves are numbered 1 to %u", count)
                 : explain(typed->error, RBK_GAME_OVER);
}

/* Returns the listed move that a word gives the number of, or one that is all zeros. */
static rbk_duel_move_info numbered_move(const rbk_duel *view, const char *word) {
    uint64_t number = 0;
    return listed_move(view,
                       read_number(word, UINT32_MAX, &number) ? (uint32_t)number - 1 : UINT32_MAX);
}

static rbk_status choose_by_numbers(const request *typed) {
    rbk_duel_move *moves = need_memory(calloc(strlen(typed->rest), sizeof *moves));
    size_t count = 0;
    bool is_listed = true;
    for (char *rest = typed->rest; rest && is_listed;) {
        const char *word = strsep(&rest, " ,");
        if (*word)
            is_listed = (moves[count++] = numbered_move(typed->view, word).move) != 0;
    }
    rbk_status status = is_listed ? choose(typed, moves, count) : refuse_number(typed);
    free(moves);
    return status;
}

/* Two copies of a card in a hand are the same choice, but two objects may differ. */
static bool is_same_choice(const rbk_mastery *table, const rbk_duel_move_info *one,
                           const rbk_duel_move_info *other) {
    rbk_card first = card_at(table, one->card), second = card_at(table, other->card);
    return one->kind == other->kind && one->ability == other->ability &&
           first.name == second.name && first.zone == RBK_ZONE_HAND && second.zone == RBK_ZONE_HAND;
}

/* Whether a word of the line starts with what was typed, so that "no" does not find "Innocent". */
static bool has_word(const char *line, const char *typed) {
    for (const char *word = line; word; word = strchr(word + 1, ' '))
        if (starts_with(word, typed))
            return true;
    return false;
}

static rbk_status run_why(const request *typed);

static rbk_status choose_by_words(const request *typed) {
    rbk_duel_move_info found = {0};
    for (uint32_t i = 0; i < rbk_duel_count_moves(typed->view); i++) {
        rbk_duel_move_info each = listed_move(typed->view, i);
        /* A stray letter or two must not make a move, short of saying yes or no. */
        bool is_enough = strlen(typed->rest) > 2 || each.kind == RBK_DUEL_KIND_YES ||
                         each.kind == RBK_DUEL_KIND_NO;
        if (!is_enough || !has_word(move_line(typed->view, each.move).text, typed->rest))
            continue;
        if (found.move && !is_same_choice(typed->table, &found, &each))
            return refuse(typed->error, RBK_AMBIGUOUS, "that fits several moves; type a number");
        found = found.move ? found : each;
    }
    if (found.move)
        return choose(typed, &found.move, 1);
    if (run_why(typed) == RBK_OK)
        return RBK_OK;
    return refuse(typed->error, RBK_UNREADABLE,
                  "that is no move or command; type a move's number, or help");
}

static rbk_status run_pass(const request *typed) {
    rbk_duel_move move = move_of_kind(typed->view, RBK_DUEL_KIND_DONE);
    if (!move)
        move = pass_move();
    return choose(typed, &move, 1);
}

static rbk_status run_end(const request *typed) {
    if (current_decision(typed->table).kind > RBK_DECISION_OPPORTUNITY)
        return refuse(typed->error, RBK_ILLEGAL_MOVE, "this question needs an answer first");
    /* Someone who has just typed `end` through the other's turn must not lose their own by it. */
    rbk_turn turn = current_turn(typed->table);
    bool is_past_main =
        turn.phase >= RBK_PHASE_MAIN || (turn.is_distorted && turn.phase == RBK_PHASE_MATERIALIZE);
    if (rbk_duel_turn(typed->view) == table_state(typed->table).turn_player && !is_past_main)
        return refuse(typed->error, RBK_ILLEGAL_MOVE,
                      "your main phase is still to come; 'pass' goes on towards it");
    rbk_status status = run_pass(typed);
    if (status == RBK_OK)
        typed->sitting->orders[typed->sitting->seated].ended_turn = table_state(typed->table).turn;
    return status;
}

static rbk_status run_auto(const request *typed) {
    bool *is_on = &typed->sitting->orders[typed->sitting->seated].passes_routinely;
    *is_on = !*is_on;
    puts(*is_on ? "You will be asked only in your main phase, and to answer a play or an attack."
                : "You will be asked at every Opportunity again.");
    return RBK_OK;
}

static rbk_status run_level(const request *typed) {
    int32_t level = read_level(typed->rest);
    if (level == RBK_NONE)
        return refuse(typed->error, RBK_UNREADABLE, LEVEL_ADVICE);
    if (typed->sitting->settings.people == 2)
        return refuse(typed->error, RBK_ILLEGAL_ACTION, "no bot is playing");
    typed->sitting->settings.level = level;
    printf("The bot is now %s.\n", rbk_bot_level_key(level));
    return RBK_OK;
}

/* Taking back */

static void forget_later_moves(duel_sitting *self) {
    while (self->choice_count && self->choices[self->choice_count - 1] >= self->played)
        self->choice_count--;
    uint32_t last_event = duel_state(self->duel).last_event;
    if (self->told[self->seated] > last_event)
        self->told[self->seated] = last_event;
    self->orders[self->seated].ended_turn = 0;
    puts("Taken back.");
}

static rbk_status run_back(const request *typed) {
    duel_sitting *self = typed->sitting;
    uint32_t half_made = duel_state(self->duel).half_made;
    if (rbk_duel_take_back(self->duel, typed->error) != RBK_OK)
        return typed->error->status;
    self->played -= half_made < self->played ? half_made : self->played;
    forget_later_moves(self);
    return RBK_OK;
}

static rbk_status run_undo(const request *typed) {
    duel_sitting *self = typed->sitting;
    if (self->settings.people == 2 && duel_state(self->duel).half_made)
        return run_back(typed);
    if (self->settings.people == 2)
        return refuse(typed->error, RBK_SECRET,
                      "between two people a finished move stands, since it may have shown cards");
    uint32_t wanted = self->choice_count ? self->choices[self->choice_count - 1] : self->played;
    if (wanted == self->played || self->played - wanted > duel_state(self->duel).undoable)
        return refuse(typed->error, RBK_ILLEGAL_ACTION, "there is no choice of yours to take back");
    for (; self->played > wanted; self->played--)
        if (rbk_duel_undo(self->duel, typed->error) != RBK_OK)
            return typed->error->status;
    forget_later_moves(self);
    return RBK_OK;
}

static rbk_status run_resign(const request *typed) {
    duel_sitting *self = typed->sitting;
    if (!rbk_duel_turn(self->duel))
        return explain(typed->error, RBK_GAME_OVER);
    if (!prompt_confirm("Resign the duel?"))
        return RBK_OK;
    if (duel_state(self->duel).half_made && run_back(typed) != RBK_OK)
        return typed->error->status;
    if (rbk_duel_resign(self->duel, self->seated, typed->error) != RBK_OK)
        return typed->error->status;
    self->played++;
    return RBK_OK;
}

/* Looking */

static rbk_status run_card(const request *typed) {
    id_list hand = {0};
    uint32_t card = numbered_move(typed->view, typed->rest).card;
    if (!*typed->rest) {
        rbk_mastery_list_cards(typed->table, typed->sitting->seated, RBK_ZONE_HAND, INTO(hand));
        for (size_t i = 0; i < hand.count; i++)
            print_card(typed->table, hand.of[i]);
        if (!hand.count)
            puts("Your hand is empty. '? NAME' shows any card.");
    } else if (card_at(typed->table, card).name) {
        print_card(typed->table, card);
    } else if (!print_named_cards(typed->table, typed->sitting->cards, typed->rest)) {
        return refuse(typed->error, RBK_UNREADABLE, "that names no card, nor a move that has one");
    }
    return RBK_OK;
}

static void print_verdict(const char *subject, const char *deed, rbk_status status,
                          const rbk_error *why) {
    paragraph line;
    start_paragraph(&line);
    add_item(&line, "", status == RBK_OK ? "%s can %s now." : "%s cannot %s: %s.", subject, deed,
             why->message);
    print_paragraph(&line, "", 0);
}

static void explain_object(const request *typed, const rbk_card *card) {
    rbk_error why = {.size = sizeof why};
    spelling name = name_text(typed->table, card->name);
    print_verdict(name.text, "attack", rbk_duel_check_attack(typed->view, card->id, &why), &why);
    id_list abilities = {0};
    rbk_mastery_list_card_abilities(typed->table, card->id, INTO(abilities));
    for (size_t i = 0; i < abilities.count; i++) {
        rbk_ability ability = {.size = sizeof ability};
        rbk_mastery_get_ability(typed->table, abilities.of[i], &ability);
        if (ability.kind == RBK_ABILITY_ACTIVATED)
            print_verdict(name_text(typed->table, ability.label).text, "be used",
                          rbk_duel_check_play(typed->view, card->id, abilities.of[i], &why), &why);
    }
    /* The list leaves out a locked ability, which the refusal of the card itself tells of. */
    rbk_status status = rbk_duel_check_play(typed->view, card->id, 0, &why);
    if (status != RBK_OK && strcmp(why.reason, "inactive") == 0)
        print_verdict(name.text, "use an ability", status, &why);
}

static rbk_status run_why(const request *typed) {
    static const uint16_t ZONES[] = {RBK_ZONE_HAND,   RBK_ZONE_FIELD,     RBK_ZONE_MATERIAL,
                                     RBK_ZONE_MEMORY, RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT};
    bool is_found = false;
    id_list cards;
    for (size_t zone = 0; zone < sizeof ZONES / sizeof *ZONES && !is_found; zone++) {
        if (rbk_mastery_list_cards(typed->table, typed->sitting->seated, ZONES[zone], INTO(cards)))
            continue;
        for (size_t i = 0; i < cards.count; i++) {
            rbk_card card = card_at(typed->table, cards.of[i]);
            spelling name = name_text(typed->table, card.name);
            rbk_error why = {.size = sizeof why};
            /* Without a name, the question is about the whole hand. */
            if (*typed->rest ? !has_word(name.text, typed->rest) : card.zone != RBK_ZONE_HAND)
                continue;
            is_found = true;
            if (card.zone == RBK_ZONE_FIELD)
                explain_object(typed, &card);
            else
                print_verdict(name.text, "be played",
                              rbk_duel_check_play(typed->view, card.id, 0, &why), &why);
        }
    }
    return is_found ? RBK_OK : refuse(typed->error, RBK_UNREADABLE, "you have no such card");
}

static rbk_status run_hint(const request *typed) {
    return print_hint(typed->sitting, typed->view);
}

static rbk_status run_moves(const request *typed) {
    print_duel_moves(typed->view);
    return RBK_OK;
}

static rbk_status run_table(const request *typed) {
    print_position(typed->table);
    putchar('\n');
    return run_moves(typed);
}

static rbk_status run_log(const request *typed) {
    char *lines = log_after(typed->view, 0);
    print_lines_of(lines);
    free(lines);
    return RBK_OK;
}

static rbk_status run_rules(const request *typed) {
    (void)typed;
    for (size_t i = 0; i < sizeof RULES / sizeof *RULES; i++)
        print_labelled("-", 2, RULES[i]);
    return RBK_OK;
}

static rbk_status run_help(const request *typed) {
    (void)typed;
    puts(HELP);
    return RBK_OK;
}

/* Leaving */

static rbk_status run_save(const request *typed) {
    duel_sitting *self = typed->sitting;
    char *rest = typed->rest;
    const char *name = *rest == '"' ? take_word(&rest) : *rest ? rest : self->settings.save;
    if (!name || !*name)
        return refuse(typed->error, RBK_UNREADABLE, "name a file to save to");
    /* Asking whether to replace the file reads another line over this one. */
    char *path = need_memory(strdup(name));
    rbk_status status = shelve_duel(&self->shelf, path, self->duel, BY_PERSON, typed->error);
    free(path);
    if (status == RBK_OK)
        puts("Saved. 'rulebook play duel --load FILE' goes on from here.");
    return status;
}

static rbk_status run_quit(const request *typed) {
    typed->sitting->quit = true;
    return RBK_OK;
}

static const struct command {
    const char *words[3];
    rbk_status (*run)(const request *typed);
    bool takes_text;
} COMMANDS[] = {
    {{"pass", "p", "done"}, run_pass, false},
    {{"end", "e", "end turn"}, run_end, false},
    {{"auto"}, run_auto, false},
    {{"back", "b", "cancel"}, run_back, false},
    {{"undo", "u"}, run_undo, false},
    {{"resign", "concede"}, run_resign, false},
    {{"?", "card", "read"}, run_card, true},
    {{"why not", "why"}, run_why, true},
    {{"hint"}, run_hint, false},
    {{"level"}, run_level, true},
    {{"moves", "m", ""}, run_moves, false},
    {{"table", "board", "show"}, run_table, false},
    {{"log", "history"}, run_log, false},
    {{"rules"}, run_rules, false},
    {{"help", "h"}, run_help, false},
    {{"save"}, run_save, true},
    {{"quit", "q", "exit"}, run_quit, false},
};

/* Returns what follows the command's word in the line, or null if the line is something else. */
static char *text_after(const struct command *command, const char *word, char *line) {
    size_t length = strlen(word);
    if (strncasecmp(line, word, length) != 0)
        return NULL;
    char *rest = line + length;
    if (command->takes_text && *rest == ' ')
        return rest + 1;
    return !*rest || *word == '?' ? rest : NULL;
}

rbk_status obey_in_duel(duel_sitting *self, const rbk_duel *view, char *line) {
    request typed = {self, view, rbk_duel_table(view), NULL, &self->error};
    for (size_t i = 0; i < sizeof COMMANDS / sizeof *COMMANDS; i++)
        for (size_t w = 0; w < 3 && COMMANDS[i].words[w]; w++)
            if ((typed.rest = text_after(&COMMANDS[i], COMMANDS[i].words[w], line)))
                return COMMANDS[i].run(&typed);
    int32_t zone = find_key(line, rbk_zone_key, RBK_ZONE_DECK, RBK_ZONE_LINEAGE);
    if (zone > 0) {
        print_zone(typed.table, (uint32_t)zone);
        return RBK_OK;
    }
    typed.rest = line;
    return *line >= '0' && *line <= '9' ? choose_by_numbers(&typed) : choose_by_words(&typed);
}
