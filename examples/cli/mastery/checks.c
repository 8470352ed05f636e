/* The commands that ask questions, and the cases that share a table. */
#include "definitions.h"
#include "lines.h"
#include "questions.h"
#include "story.h"

#include <stdlib.h>

static bool read_value(const item_list *value, int32_t *number) {
    return value->count == 1 && read_integer(value->items->name.text, "", number);
}

/* The name that a pronoun stands for; empty for any other word. */
static spelling spell(session *game, const word *pronoun) {
    const rbk_mastery *table = game->now.table;
    if (says(pronoun, "you"))
        return name_text(table, player_at(table, game->meanings.you).name);
    return is_card_pronoun(pronoun) ? card_text(game, table, find_card(game, pronoun))
                                    : (spelling){""};
}

static bool equals(item_list *value, phrase wanted) {
    int32_t number;
    if (wanted.count == 1 && says(wanted.words, "none"))
        return !value->count;
    if (wanted.count == 1 && is_amount(wanted.words) && read_value(value, &number))
        return number == amount_of(value->game, wanted.words);
    if (wanted.count != value->count)
        return false;
    for (size_t i = 0; i < wanted.count; i++) {
        spelling meant = spell(value->game, &wanted.words[i]);
        const char *name = *meant.text ? meant.text : wanted.words[i].text;
        if (value->is_unordered ? !take_item(value, name) : !answers_to(&value->items[i], name))
            return false;
    }
    return true;
}

static const word *end_of_question(const question *asked) {
    return asked->viewer ? asked->viewer + 1 : asked->text.words + asked->text.count;
}

/* The words after `is`. */
static phrase claim_of(const statement *command) {
    size_t first = (size_t)(end_of_question(&command->asked) - command->text.words) + 1;
    return (phrase){command->text.words + first, command->text.count - first};
}

static bool holds(item_list *value, phrase claim) {
    const word *words = claim.words;
    if (claim.count > 1 && says(words, "not"))
        return !equals(value, (phrase){claim.words + 1, claim.count - 1});
    if (claim.count < 2 || !says(words, "at"))
        return equals(value, claim);
    int32_t number;
    if (claim.count != 3 || !(says(&words[1], "least") || says(&words[1], "most")) ||
        !is_amount(&words[2])) {
        fail(value->game, BAD_SCRIPT, "write 'at least' or 'at most', and a number");
        return false;
    }
    int32_t bound = amount_of(value->game, &words[2]);
    return read_value(value, &number) &&
           (says(&words[1], "least") ? number >= bound : number <= bound);
}

static void print_words(FILE *stream, const word *first, const word *end) {
    for (const word *each = first; each < end; each++) {
        if (each > first)
            fputs(fills(each - 1, "VALUE") && !says(each - 1, "not") && !says(each - 1, "at") &&
                          !says(each - 1, "least") && !says(each - 1, "most")
                      ? ", "
                      : " ",
                  stream);
        print_name(stream, each->text);
    }
}

static void report_unmet(session *game, const statement *command, const item_list *actual) {
    phrase claim = claim_of(command);
    char *text = NULL;
    size_t size;
    FILE *report = open_memstream(&text, &size);
    if (!report) {
        check_plainly(game, RBK_OUT_OF_MEMORY);
        return;
    }
    print_words(report, command->text.words + 1, end_of_question(&command->asked));
    fputs("\n  expected: ", report);
    print_words(report, claim.words, claim.words + claim.count);
    fputs("\n  actual:   ", report);
    print_items(report, actual);
    fclose(report);
    fail(game, UNMET, "%s", text);
    free(text);
}

static void run_expect(session *game, const statement *command) {
    item_list value = answer_question(game, &command->asked);
    if (!holds(&value, claim_of(command)))
        report_unmet(game, command, &value);
    free(value.items);
    game->expectations += !game->fault;
    if (game->fault || !game->out)
        return;
    fputs("As expected, ", game->out);
    print_words(game->out, command->text.words + 1, command->text.words + command->text.count);
    fputs(".\n", game->out);
}

static void run_expect_refusal(session *game, const statement *command) {
    const word *wanted = find_slot(command->text, "NAME");
    run_block(game, command);
    if (game->fault && game->fault != REFUSED)
        return;
    bool is_refused = game->fault;
    bool is_met = is_refused && (!wanted || same_word(wanted->text, game->reason));
    if (is_met && game->out) {
        fputs("As expected, that is ", game->out);
        print_fault(game, game->out);
    }
    forget_fault(game);
    game->expectations += is_met;
    if (!is_met)
        fail(game, UNMET, "refusal\n  expected: %s\n  actual:   %s",
             wanted ? wanted->text : "any refusal", is_refused ? game->reason : "none");
}

static void run_if(session *game, const statement *command) {
    item_list value = answer_question(game, &command->asked);
    bool is_true = holds(&value, claim_of(command));
    free(value.items);
    if (is_true)
        run_block(game, command);
}

static void run_let(session *game, const statement *command) {
    item_list value = answer_question(game, &command->asked);
    if (!read_value(&value, game->resolving ? &game->reply : &game->now.x))
        fail(game, BAD_SCRIPT, "X must be a number; 'number of' counts a list");
    free(value.items);
}

static void run_show(session *game, const statement *command) {
    item_list value = answer_question(game, &command->asked);
    if (game->out && !game->fault) {
        print_words(game->out, command->text.words + 1, end_of_question(&command->asked));
        fputs(": ", game->out);
        print_items(game->out, &value);
        putc('\n', game->out);
    }
    free(value.items);
}

static void run_show_table(session *game, const statement *command) {
    (void)command;
    if (game->out)
        tell_table(game);
}

static void run_case(session *game, const statement *command) {
    if (game->before_cases.table) {
        copy_moment(game, &game->now, &game->before_cases);
        if (!current_decision(game->now.table).kind && !table_state(game->now.table).is_over)
            bring_definitions(game);
    } else {
        rbk_mastery_clear_events(game->now.table);
        copy_moment(game, &game->before_cases, &game->now);
    }
    if (game->out)
        fprintf(game->out, "\nCase: %s\n", command->text.words[1].text);
}

const form CHECK_FORMS[] = {
    {"expect refusal [because NAME]", "the rules must refuse the command after 'do'",
     run_expect_refusal, HAS_BLOCK | DRIVES_TABLE},
    {"expect QUESTION... is|are VALUE...", "also 'is not', 'is at least', 'is at most'", run_expect,
     0},
    {"if QUESTION... is|are VALUE...", "run the commands after 'do' only then", run_if, HAS_BLOCK},
    {"let x be QUESTION...", "X then stands for that number", run_let, 0},
    {"show", "print the table", run_show_table, 0},
    {"show QUESTION...", "print the value", run_show, 0},
    {"case NAME", "go back to where the first case began", run_case, STANDS_ALONE},
    {0},
};
