/* The commands that ask questions, and the cases that share a table. */
#include "errors.h"
#include "lines.h"
#include "story.h"

#include <stdlib.h>

static bool read_value(const item_list *value, int32_t *number) {
    return value->count == 1 && read_integer(value->items->name.text, number);
}

/* Whether the value has that word, at that place if order matters. A pronoun stands for a name. */
static bool has_value(item_list *value, const word *wanted, size_t place) {
    session *game = value->game;
    const rbk_mastery *table = game->now.table;
    spelling meant =
        says(wanted, "you") ? name_text(table, player_at(table, game->meanings.player).name)
        : says(wanted, "self|it|target") ? card_text(game, table, find_card(game, wanted))
                                         : (spelling){""};
    const char *name = *meant.text ? meant.text : wanted->text;
    return value->is_ordered ? answers_to(&value->items[place], name)
                             : take_item(value, name) != NULL;
}

static bool equals(item_list *value, const word *wanted) {
    size_t count = 0;
    int32_t number;
    while (*wanted[count].text)
        count++;
    if (count == 1 && says(wanted, "none"))
        return !value->count;
    if (count == 1 && is_amount(wanted) && read_value(value, &number))
        return number == amount_of(value->game, wanted);
    bool is_equal = count == value->count;
    for (size_t i = 0; is_equal && i < count; i++)
        is_equal = has_value(value, &wanted[i], i);
    return is_equal;
}

/* Finds the `is` or `are` of an `expect` or `if`. */
static const word *end_of_question(const word *words) {
    while (*words->slot || !says(words, "is|are"))
        words++;
    return words;
}

static bool holds(item_list *value, const word *claim) {
    int32_t number;
    if (fills(claim, "VALUE"))
        return equals(value, claim);
    if (says(claim, "not"))
        return !equals(value, claim + 1);
    int32_t bound = amount_of(value->game, &claim[2]);
    return read_value(value, &number) &&
           (says(&claim[1], "least") ? number >= bound : number <= bound);
}

/* Prints words, and then `after`. With a null `end`, it prints all the words that are left. */
static void print_words(FILE *stream, const word *first, const word *end, const char *after) {
    for (const word *each = first; each != end && *each->text; each++) {
        if (each > first)
            fputs(fills(each - 1, "VALUE") ? ", " : " ", stream);
        print_name(stream, each->text);
    }
    fputs(after, stream);
}

static void report_unmet(session *game, const word *question, const item_list *actual) {
    char *text = NULL;
    size_t size;
    FILE *report = need_memory(open_memstream(&text, &size));
    print_words(report, question, end_of_question(question), "\n  expected: ");
    print_words(report, end_of_question(question) + 1, NULL, "\n  actual:   ");
    print_items(report, actual, "");
    fclose(report);
    fail(game, UNMET, "%s", text);
    free(text);
}

/* Whether the claim of an `expect` or `if` holds. If it must and does not, that is a fault. */
static bool is_true(session *game, const word *question, bool must_hold) {
    item_list value = answer_question(game, question);
    bool does_hold = holds(&value, end_of_question(question) + 1);
    if (must_hold && !does_hold)
        report_unmet(game, question, &value);
    free(value.items);
    return does_hold;
}

static void expect_refusal(session *game, const word *wanted) {
    run_block(game);
    if (game->fault && game->fault != REFUSED)
        return;
    bool is_refused = game->fault;
    bool is_met = is_refused && (!wanted || same_word(wanted->text, game->reason));
    if (is_met)
        TELL(game, "As expected, that is %s\n", game->message);
    forget_fault(game);
    if (!is_met)
        fail(game, UNMET, "refusal\n  expected: %s\n  actual:   %s",
             wanted ? wanted->text : "any refusal", is_refused ? game->reason : "none");
}

static void run_expect(session *game, const word *words) {
    if (game->running->info.flags & RBK_STATEMENT_HAS_BLOCK) {
        expect_refusal(game, find_slot(words, "REASON"));
    } else if (is_true(game, &words[1], true) && !game->fault && game->out) {
        fputs("As expected, ", game->out);
        print_words(game->out, &words[1], NULL, ".\n");
    }
    game->expectations += !game->fault;
}

static void run_if(session *game, const word *words) {
    if (is_true(game, &words[1], false))
        run_block(game);
}

static void run_let(session *game, const word *words) {
    item_list value = answer_question(game, &words[3]);
    if (!read_value(&value, game->resolving ? &game->reply : &game->now.x))
        fail(game, BAD_SCRIPT, "X must be a number; 'number of' counts a list");
    free(value.items);
}

static void run_show(session *game, const word *words) {
    if (!*words[1].text) {
        if (game->out)
            tell_table(game);
        return;
    }
    item_list value = answer_question(game, &words[1]);
    if (game->out && !game->fault) {
        print_words(game->out, &words[1], NULL, ": ");
        print_items(game->out, &value, "\n");
    }
    free(value.items);
}

static void copy_moment(session *game, moment *to, const moment *from) {
    moment copy = *from;
    copy.duel = NULL;
    if (!check(game, rbk_mastery_clone(from->table, &copy.table, &game->error)))
        return;
    if (from->duel && !check(game, rbk_duel_clone(from->duel, &copy.duel, &game->error))) {
        free_moment(&copy);
        return;
    }
    free_moment(to);
    *to = copy;
}

static void run_case(session *game, const word *words) {
    if (game->before_cases.table) {
        copy_moment(game, &game->now, &game->before_cases);
        if (!game->now.duel && !current_decision(game->now.table).kind &&
            !table_state(game->now.table).is_over)
            bring_definitions(game);
    } else {
        /* A duel's log is its own, so there a case starts with the events so far. */
        if (!game->now.duel) {
            rbk_mastery_clear_events(game->now.table);
            game->now.told = (tally){0};
        }
        copy_moment(game, &game->before_cases, &game->now);
    }
    TELL(game, "\nCase: %s\n", words[1].text);
}

const handler CHECK_HANDLERS[] = {
    {"expect", run_expect}, {"if", run_if},     {"let", run_let},
    {"show", run_show},     {"case", run_case}, {0},
};
