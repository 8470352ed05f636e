/* The calls that bring a compiled text's cards, masteries and commands to a table. */
#include "mastery/actions/families.h"
#include "mastery/api/calls.h"
#include "mastery/effects/effects.h"
#include "mastery/language/carried.h"
#include "mastery/language/forms.h"
#include "mastery/rules/permits.h"
#include "mastery/rules/ways.h"
#include "mastery/state/abilities.h"

/* Imports a statement, with the library's own definitions of the keywords that it names. */
static rbk_status import(rbk_mastery *table, const rbk_cards *cards, uint32_t statement,
                         uint32_t *copy, rbk_error *error) {
    uint32_t names = COUNT(table, NAMES);
    TRY(rbki_import(table, &cards->text, statement, copy, error));
    return rbki_learn_terms(table, names, cards->text.carried, error);
}

rbk_status rbk_mastery_load_masteries(rbk_mastery *table, const rbk_cards *cards,
                                      rbk_error *error) {
    if (!cards)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_begin_change(table, error));
    struct text_mark mark = rbki_mark_text(table);
    uint32_t copy;
    FOR_EACH_OUTERMOST(each, &cards->text)
        if (statement_at(&cards->text, each)->op == DEFINE_MASTERY ||
            statement_at(&cards->text, each)->op == DEFINE_TERM)
            TRY(keep_unless_failed(table, mark, import(table, cards, each, &copy, error)));
    return RBK_OK;
}

static rbk_status fail_undefined(const rbk_mastery *text, const char *name, rbk_error *error) {
    struct guess guess = {.typed = span_of(name)};
    FOR_EACH_OUTERMOST(each, text)
        rbki_consider(&guess, span_of(rbki_name_text(text, defined_name(text, each))));
    bool is_printable = rbki_check_name(guess.typed, NULL) == RBK_OK;
    /* The message may guess wildly. A host may act on the subject, so that is only a slip. */
    bool is_slip = guess.best.at && guess.edits <= 1 + span_length(guess.best) / 12;
    uint32_t meant = is_slip ? *definition_of(text, rbki_find_name(text, guess.best)) : 0;
    return FAIL_ABOUT(error, RBK_STALE, meant ? (int32_t)meant : -1, "no-such-definition",
                      "no card is defined as '%.*s'%s%.*s%s",
                      QUOTED(is_printable ? guess.typed : span_of("?")), SUGGESTION(guess));
}

static rbk_status import_named(rbk_mastery *table, const rbk_cards *cards, const char *name,
                               uint32_t *copy, rbk_error *error) {
    uint32_t statement = rbki_find_definition(cards, name);
    struct text_mark mark = rbki_mark_text(table);
    if (!statement)
        return fail_undefined(&cards->text, name, error);
    return keep_unless_failed(table, mark, import(table, cards, statement, copy, error));
}

rbk_status rbk_mastery_load_definition(rbk_mastery *table, const rbk_cards *cards, const char *name,
                                       rbk_error *error) {
    uint32_t copy;
    if (!cards || !name)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_begin_change(table, error));
    return import_named(table, cards, name, &copy, error);
}

rbk_status rbk_mastery_add_defined_card(rbk_mastery *table, const rbk_cards *cards,
                                        const char *name, const rbk_card *details, uint32_t *id,
                                        rbk_error *error) {
    rbk_card wanted;
    if (!cards || !name)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_read_card(table, &wanted, details, error));
    TRY(rbki_check_not_mastery(table, rbki_find_typed_name(table, span_of(name)), error));
    uint32_t copy = 0, added;
    struct text_mark mark = rbki_mark_text(table);
    TRY(import_named(table, cards, name, &copy, error));
    if (!copy)
        return keep_unless_failed(table, mark, fail_undefined(&cards->text, name, error));
    TRY(keep_unless_failed(table, mark,
                           rbki_lay_defined_card(table, copy, &wanted, &added, error)));
    if (id)
        *id = added;
    return rbki_end_laying_out(table);
}

rbk_status rbk_mastery_quote(const rbk_mastery *table, const rbk_entry *entry, int32_t *price,
                             rbk_error *error) {
    rbk_entry wanted;
    struct entry drafted;
    TRY(rbki_check_stop_allows_change(table, error));
    TRY(rbki_read_input(table, &rbki_entry_schema, &wanted, entry, error));
    struct inquiry *ask = INQUIRY(table);
    TRY(rbki_draft_push(ask, &wanted, &drafted, error));
    struct permission permission =
        wanted.kind == RBK_ENTRY_CARD
            ? rbki_permission(ask, find_card(table, wanted.source), drafted.info.controller)
            : (struct permission){true, NULL, as_amount(ask, rbki_price_of_ability(ask, &drafted))};
    TRY(rbki_unless_limited(ask, RBK_OK, error));
    if (!permission.is_given)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted.source, "not-permitted",
                          "nothing lets that card be activated from where it is");
    if (price)
        *price = permission.price;
    return RBK_OK;
}

/* A command makes the same checks, and ends in the same way, as the call that it stands for. */
static rbk_status run_command(rbk_mastery *table, uint32_t number, int32_t x, rbk_error *error) {
    uint32_t op = statement_at(table, number)->op;
    bool can_tidy = rbki_can_tidy(table, 0, 0);
    if (op == DO_EFFECT || op == DO_FULL_PLAY)
        TRY(rbki_check_not_resolving(table, error));
    if (op == DO_SHUFFLE || op == DO_ASK)
        TRY(rbki_check_no_actions(table, error));
    TRY(rbki_run_command(table, number, x, error));

    bool is_needed_later =
        op == DO_ABILITY || op == DO_PLAY || op == DO_EFFECT || op == DO_REFLEXIVE;
    if (!is_needed_later && after_block(table, number) > COUNT(table, STATEMENTS))
        rbki_forget_statements(table, number - 1);
    if (op == DO_ASK)
        return RBK_OK;
    if (op == DO_ABILITY || op == DO_REVOKE)
        return rbki_end_laying_out(table);
    return rbki_tidy_and_end_response(table, can_tidy);
}

rbk_status rbk_mastery_run_command(rbk_mastery *table, const rbk_cards *script, uint32_t statement,
                                   int32_t x, uint32_t first_tag, rbk_error *error) {
    TRY(rbki_check_statement(script, statement, error));
    const struct statement *command = statement_at(&script->text, statement);
    if ((command->traits & (IN_SCRIPT | IN_RESOLUTION)) != IN_SCRIPT ||
        command->op >= HOSTS_COMMAND)
        return FAIL(error, RBK_INVALID_ARGUMENT, "not-a-command",
                    "that statement is the host's, or part of a definition or resolution");
    if (first_tag > UINT32_MAX - COUNT(&script->text, STATEMENTS))
        return FAIL(error, RBK_INVALID_ARGUMENT, "out-of-range", "the tags would pass 32 bits");
    TRY(rbki_begin_change(table, error));

    struct text_mark mark = rbki_mark_text(table);
    uint32_t copy;
    TRY(keep_unless_failed(table, mark, import(table, script, statement, &copy, error)));
    rbki_tag_statements(table, copy, first_tag + statement);
    return keep_unless_failed(table, mark, run_command(table, copy, x, error));
}

/* A stat that a clause sets to 0 must not be taken for one that was left out. */
static rbk_status fill_card(struct scope *scope, uint32_t statement, rbk_card *card) {
    const rbk_mastery *table = scope->ask->table;
    TRY(rbki_fill_record(scope, statement, &rbki_card_schema, card, scope->error));
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments) {
        const struct field *field =
            argument->role < FIRST_ROLE ? &rbki_card_schema.fields[argument->role] : NULL;
        if (field && field->type == FIELD_STAT && !rbki_get_field(card, field, 0))
            rbki_set_field(card, field, 0, (uint32_t)RBK_ZERO_STAT);
    }
    return RBK_OK;
}

rbk_status rbk_mastery_fill_card(rbk_mastery *table, const rbk_cards *script, uint32_t statement,
                                 const rbk_event *meanings, const rbk_card *card, rbk_card *filled,
                                 rbk_error *error) {
    TRY(rbki_check_statement(script, statement, error));
    const struct statement *command = statement_at(&script->text, statement);
    if (command->op != HOSTS_COMMAND || !(command->kind & DESCRIBES_CARD))
        return FAIL(error, RBK_INVALID_ARGUMENT, "not-a-command",
                    "that statement is no 'card', 'cards' or 'set'");
    rbk_event event;
    rbk_card ours;
    TRY(rbki_check_live(table, error));
    TRY(rbki_read_input(table, &rbki_event_schema, &event, meanings, error));
    TRY(rbki_read_input(table, &rbki_card_schema, &ours, card, error));

    /* The statement is copied for a moment, so that its names become the table's. */
    struct text_mark mark = rbki_mark_text(table);
    struct scope scope = {.ask = INQUIRY(table),
                          .self = event.source,
                          .it = event.card,
                          .you = event.player ? event.player : table->state.turn_player,
                          .x = event.amount,
                          .event = &event,
                          .error = error};
    uint32_t copy;
    TRY(keep_unless_failed(table, mark,
                           rbki_copy_statement(table, &script->text, statement, &copy, error)));
    TRY(keep_unless_failed(table, mark, fill_card(&scope, copy, &ours)));
    rbki_forget_statements(table, mark.statements);
    TRY(keep_unless_failed(table, mark,
                           rbki_learn_terms(table, mark.names, script->text.carried, error)));
    rbk_status status =
        keep_unless_failed(table, mark, rbki_sized_write(filled, &ours, sizeof ours));
    return status == RBK_OK ? RBK_OK : FAIL_PLAINLY(error, status);
}

rbk_status rbk_mastery_find_named_card(const rbk_mastery *table, const char *name, uint32_t *card,
                                       rbk_error *error) {
    uint32_t found;
    if (!table || !name || !card)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_check_name(span_of(name), error));
    TRY(rbki_card_named(table, name, &found, error));
    if (!found)
        return FAIL(error, RBK_UNREADABLE, "no-such-card", "no card in the game is called '%s'",
                    name);
    *card = found;
    return RBK_OK;
}
