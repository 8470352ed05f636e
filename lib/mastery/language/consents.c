#include "mastery/language/consents.h"

#include "mastery/state/entries.h"
#include "mastery/state/names.h"

struct consent {
    const char *question, *yes, *no;
};

static const struct consent
    PREPARE = {"Remove preparation counters from your champion to prepare this card?", "prepare it",
               "do not prepare it"},
    IMBUE = {"Reveal the cards that you reserved, to imbue this card if they fit its Imbue?",
             "reveal them", "keep them hidden"},
    CRITICAL = {"Discard cards to stop Critical from doubling the damage?", "discard",
                "let it be doubled"},
    PRESERVE = {"Preserve this ephemeral card, rather than banish it?", "preserve it", "banish it"},
    ABILITY = {"Use this optional ability?", "use it", "do not use it"};

/* A card may have a variant, such as "Advanced Imbue". */
static bool is_imbue(const char *label) {
    size_t length = strlen(label), word = strlen("Imbue");
    return length >= word && strcmp(label + length - word, "Imbue") == 0;
}

/* The rules label their questions with a keyword, or with the ability that is optional. */
static const struct consent *consent_of(const rbk_mastery *table) {
    const rbk_decision *decision = &table->decision;
    if (decision->kind != RBK_DECISION_YES_NO || decision->is_host)
        return NULL;
    if (!decision->label)
        return &ABILITY;
    if (decision->entry)
        return decision->label == table->words[WORD_PREPARE]      ? &PREPARE
               : is_imbue(rbki_name_text(table, decision->label)) ? &IMBUE
                                                                  : NULL;
    return decision->label == table->words[WORD_CRITICAL]   ? &CRITICAL
           : decision->label == table->words[WORD_PRESERVE] ? &PRESERVE
                                                            : &ABILITY;
}

const char *rbki_question_of_rules(const rbk_mastery *table) {
    const rbk_decision *decision = &table->decision;
    /* Outside an entry, the rules ask for cards only for these keywords or maximum influence. */
    if (decision->kind == RBK_DECISION_CARDS && decision->label && !decision->entry &&
        !decision->is_host)
        return decision->label == table->words[WORD_UNIQUE]
                   ? "Keep which one? The others are sacrificed."
               : decision->label == table->words[WORD_CRITICAL]
                   ? "Discard which cards?"
                   : "Discard which cards, to get down to your maximum influence?";
    const struct consent *consent = consent_of(table);
    return consent ? consent->question : NULL;
}

void rbki_describe_consent(const rbk_mastery *table, bool is_yes, writer *out) {
    const struct consent *consent = consent_of(table);
    span label = span_of(rbki_name_text(table, table->decision.label));
    bool is_to_pay = span_matches(rbki_take_until(&label, " "), "pay") && span_take(&label, ' ') &&
                     !span_is_empty(label) && is_digit(*label.at);
    rbki_write_text(out, is_yes ? "Yes" : "No");
    if (consent)
        rbki_write_format(out, ", %s", is_yes ? consent->yes : consent->no);
    else if (is_to_pay && is_yes)
        rbki_write_format(out, ", pay %u", (unsigned)rbki_take_digits(&label, MAX_AMOUNT));
    else if (is_to_pay)
        rbki_write_text(out, ", do not pay");
}
