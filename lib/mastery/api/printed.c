/* The calls that read what a definition prints, and the elements that a card needs. */
#include "mastery/api/calls.h"
#include "mastery/rules/elements.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/masteries.h"
#include "mastery/state/words.h"

static rbk_status write_summary(const rbk_mastery *table, uint32_t definition, char *buffer,
                                size_t capacity, size_t *needed) {
    writer out = writer_to(buffer, capacity);
    for (uint32_t each = definition + 1; definition && each < after_block(table, definition);
         each = after_block(table, each)) {
        if (statement_at(table, each)->op != DO_SAYS)
            continue;
        span text = text_of(table, each);
        span line = rbki_word_at(rbki_word_at(text.at, text.end).end, text.end).text;
        rbki_write_text(&out, out.length ? "\n" : "");
        rbki_write_bytes(&out, line.at, span_length(line));
    }
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_cards_write_summary(const rbk_cards *cards, uint32_t statement, char *buffer,
                                   size_t capacity, size_t *needed) {
    TRY(rbki_check_statement(cards, statement, NULL));
    return write_summary(&cards->text, statement, buffer, capacity, needed);
}

rbk_status rbk_mastery_write_summary(const rbk_mastery *table, uint32_t name, char *buffer,
                                     size_t capacity, size_t *needed) {
    if (!table || !is_name(table, name))
        return RBK_INVALID_ARGUMENT;
    const struct built_in_mastery *mastery = rbki_find_built_in(name);
    if (!mastery)
        return write_summary(table, *definition_of(table, name), buffer, capacity, needed);
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, mastery->says);
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_cards_get_card(const rbk_cards *cards, uint32_t statement, rbk_card *card) {
    rbk_card printed;
    TRY(rbki_check_statement(cards, statement, NULL));
    if (!is_statement(&cards->text, statement, DEFINE_CARD))
        return RBK_INVALID_ARGUMENT;
    TRY(rbki_read_printed_card(&cards->text, statement, &printed, NULL));
    return rbki_sized_write(card, &printed, sizeof printed);
}

rbk_status rbk_cards_spell_name(const rbk_cards *cards, uint32_t name, char *buffer,
                                size_t capacity, size_t *needed) {
    if (!cards || !is_name(&cards->text, name))
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, rbki_name_text(&cards->text, name));
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_mastery_check_elements(const rbk_mastery *table, uint32_t player, uint32_t card,
                                      rbk_error *error) {
    if (!table)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!is_player(table, player))
        return FAIL_PLAYER(error, player);
    if (!find_card(table, card))
        return FAIL_STALE(error, "card", card);
    struct inquiry *ask = INQUIRY(table);
    return rbki_unless_limited(ask, rbki_check_elements(ask, player, find_card(table, card), error),
                               error);
}

int32_t rbk_mastery_is_enabled(const rbk_mastery *table, uint32_t player, uint32_t element) {
    if (!is_player(table, player) || !element || !is_name(table, element))
        return 0;
    struct inquiry *ask = INQUIRY(table);
    bool is_enabled = rbki_is_enabled(ask, player, element);
    return ask->limit ? -1 : is_enabled;
}
