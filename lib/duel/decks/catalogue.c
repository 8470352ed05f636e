#include "duel/decks/catalogue.h"

#include "core/random.h"
#include "mastery/actions/families.h"
#include "mastery/api/calls.h"
#include "mastery/effects/effects.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/words.h"

/* Whether any statement after the first `count` is a hand-off. */
static bool hands_off_after(const rbk_mastery *table, uint32_t count) {
    for (uint32_t each = count + 1; each <= COUNT(table, STATEMENTS); each++)
        if (is_hand_off(statement_at(table, each)))
            return true;
    return false;
}

rbk_status rbki_open_catalogue(struct catalogue *catalogue, const rbk_cards *cards,
                               const rbk_allocator *allocator) {
    *catalogue = (struct catalogue){.cards = cards};
    return hands_off_after(&cards->text, 0) ? rbki_new_table(allocator, &catalogue->trial, NULL)
                                            : RBK_OK;
}

void rbki_close_catalogue(struct catalogue *catalogue) {
    if (catalogue->trial)
        rbki_free_table(catalogue->trial);
}

uint64_t rbki_hash_cards(const rbk_cards *cards) {
    size_t length = COUNT(&cards->text, SOURCE);
    uint64_t hash = length, word;
    const char *source = ITEMS(char, &cards->text, SOURCE);
    for (; length >= sizeof word; length -= sizeof word, source += sizeof word) {
        memcpy(&word, source, sizeof word);
        hash = mix_bits(hash ^ word);
    }
    while (length--)
        hash = mix_bits(hash ^ (unsigned char)*source++);
    return hash;
}

static const char *name_defined_by(const rbk_mastery *text, uint32_t definition) {
    return rbki_name_text(text, defined_name(text, definition));
}

/* Returns the card whose name is a slip or two from `typed`, or 0. */
static uint32_t misspelt_card(const rbk_mastery *text, span typed) {
    struct guess guess = {.typed = typed};
    FOR_EACH_OUTERMOST(each, text)
        if (is_statement(text, each, DEFINE_CARD))
            rbki_consider(&guess, span_of(name_defined_by(text, each)));
    return guess.best.at ? *definition_of(text, rbki_find_name(text, guess.best)) : 0;
}

/* Returns the first card whose name is `typed` up to its comma, or 0. */
static uint32_t shortened_card(const rbk_mastery *text, span typed) {
    FOR_EACH_OUTERMOST(each, text) {
        const char *name = name_defined_by(text, each), *comma = strchr(name, ',');
        if (is_statement(text, each, DEFINE_CARD) && comma &&
            rbki_spans_match(typed, (span){name, comma}))
            return each;
    }
    return 0;
}

bool rbki_resembles_card(const struct catalogue *catalogue, span name) {
    const rbk_mastery *text = &catalogue->cards->text;
    struct spelling buffer;
    span typed = rbki_spell(name, &buffer);
    return *definition_of(text, rbki_find_name(text, typed)) || misspelt_card(text, typed);
}

static rbk_status fail_unknown(const rbk_mastery *text, span typed, rbk_error *fault) {
    uint32_t likely = misspelt_card(text, typed);
    likely = likely ? likely : shortened_card(text, typed);
    struct guess guess = {.best = likely ? span_of(name_defined_by(text, likely)) : (span){0}};
    return FAIL_ABOUT(fault, RBK_UNREADABLE, likely ? (int32_t)likely : -1, "unknown-card",
                      "no card is called '%.*s'%s%.*s%s", QUOTED(typed), SUGGESTION(guess));
}

/* Returns the definition that has `name` for its back face, or 0. */
static uint32_t definition_of_front(const rbk_mastery *text, rbk_name name) {
    FOR_EACH_OUTERMOST(each, text) {
        struct nodes clauses = arguments_of(text, each);
        FOR_EACH_NODE(clause, clauses)
            if (clause->name == name && clause->role < FIRST_ROLE &&
                is_statement(text, each, DEFINE_CARD) && defined_name(text, each) != name &&
                rbki_card_schema.fields[clause->role].offset == offsetof(rbk_card, back))
                return each;
    }
    return 0;
}

static rbk_status check_no_hand_off(const struct catalogue *catalogue, uint32_t definition,
                                    rbk_error *fault) {
    const rbk_mastery *text = &catalogue->cards->text;
    if (!catalogue->trial)
        return RBK_OK;
    struct text_mark mark = rbki_mark_text(catalogue->trial);
    uint32_t copy;
    rbk_status status = rbki_import(catalogue->trial, text, definition, &copy, fault);
    bool hands_off = status == RBK_OK && hands_off_after(catalogue->trial, mark.statements);
    rbki_return_to_mark(catalogue->trial, mark);
    if (hands_off)
        return FAIL(fault, RBK_UNREADABLE, "hands-off",
                    "%s hands off to a host, and a duel has no host to serve it",
                    name_defined_by(text, definition));
    return status;
}

static bool has_type(const rbk_card *card, rbk_name type) {
    for (size_t i = 0; type && i < COUNT_OF(card->types); i++)
        if (card->types[i] == type)
            return true;
    return false;
}

static bool prints_keyword(const rbk_mastery *text, uint32_t definition, const char *keyword) {
    rbk_name label = rbki_find_name(text, span_of(keyword));
    FOR_EACH_IN_BLOCK(each, text, definition) {
        const struct statement *statement = statement_at(text, each);
        if (!label || statement->op != DO_ABILITY || statement->kind != RBK_ABILITY_STATIC)
            continue;
        struct nodes clauses = arguments_of(text, each);
        FOR_EACH_NODE(clause, clauses)
            if (clause->op == NAME_PLAIN && clause->name == label)
                return true;
    }
    return false;
}

rbk_status rbki_look_up_card(const struct catalogue *catalogue, span name,
                             struct catalogue_card *card, rbk_error *fault) {
    const rbk_mastery *text = &catalogue->cards->text;
    struct spelling buffer;
    span typed = rbki_spell(name, &buffer);
    rbk_name found = rbki_find_name(text, typed);
    uint32_t definition = *definition_of(text, found);
    if (is_statement(text, definition, DEFINE_MASTERY) || (found && rbki_find_mastery(text, found)))
        return FAIL(fault, RBK_UNREADABLE, "mastery-card",
                    "%s is a mastery, which a player gains from a card and never has in a deck",
                    rbki_name_text(text, found));
    if (!is_statement(text, definition, DEFINE_CARD))
        return fail_unknown(text, typed, fault);

    rbk_card printed;
    const char *spelling = name_defined_by(text, definition);
    uint32_t front = definition_of_front(text, found);
    TRY(rbki_read_printed_card(text, definition, &printed, fault));
    if (printed.flags & RBK_CARD_TOKEN)
        return FAIL(fault, RBK_UNREADABLE, "token-card", "%s is a token, which is in no deck",
                    spelling);
    if (front && !printed.back)
        return FAIL(fault, RBK_UNREADABLE, "back-face", "%s is a back face; list its front, %s",
                    spelling, name_defined_by(text, front));
    TRY(check_no_hand_off(catalogue, definition, fault));

    bool is_champion = has_type(&printed, RBK_NAME_CHAMPION);
    *card = (struct catalogue_card){
        .definition = definition,
        .name = spelling,
        .is_material = is_champion || has_type(&printed, rbki_find_name(text, span_of("Regalia"))),
        .is_level_0_champion = is_champion && printed.level <= 0,
        .is_divine_relic = prints_keyword(text, definition, "Divine Relic")};
    return RBK_OK;
}
