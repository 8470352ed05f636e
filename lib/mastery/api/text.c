/* The calls that compile a text and read what it holds. */
#include "core/memory.h"
#include "mastery/api/calls.h"
#include "mastery/language/carried.h"
#include "mastery/language/forms.h"
#include "mastery/language/reader.h"
#include "mastery/state/terms.h"

static void free_text(rbk_mastery *text) {
    if (text->carried)
        rbki_free_table(text->carried);
    rbki_free_table(text);
}

rbk_status rbk_cards_compile(const char *text, size_t size, uint32_t flags,
                             const rbk_allocator *allocator, rbk_cards **cards, rbk_error *error) {
    rbk_allocator ours;
    rbk_mastery *compiled;
    if (!cards || (!text && size) || flags & ~(uint32_t)RBK_CARDS_SCRIPT)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_allocator_adopt(&ours, allocator, error));
    TRY(rbki_new_table(&ours, &compiled, error));
    /* Proofreading evaluates the abilities, and for that the table must have players. */
    compiled->state = (rbk_mastery_info){.players = 2, .turn_player = 1};
    bool is_script = flags & RBK_CARDS_SCRIPT;
    span source = text ? (span){text, text + size} : span_of("");
    rbk_status status = rbki_read_text(compiled, source, is_script ? TEXT_IS_SCRIPT : 0, error);
    if (status == RBK_OK)
        status = rbki_proofread(compiled, is_script, error);
    if (status == RBK_OK)
        status = rbki_compile_carried(compiled, error);
    if (status == RBK_OK)
        *cards = (rbk_cards *)compiled;
    else
        free_text(compiled);
    return status;
}

void rbk_cards_free(rbk_cards *cards) {
    if (cards)
        free_text(&cards->text);
}

rbk_status rbk_cards_list_definitions(const rbk_cards *cards, uint32_t *buffer, size_t capacity,
                                      size_t *count) {
    if (!cards)
        return RBK_INVALID_ARGUMENT;
    struct list list = list_to(buffer, capacity);
    FOR_EACH_OUTERMOST(each, &cards->text)
        if (*definition_of(&cards->text, defined_name(&cards->text, each)) == each)
            list_add(&list, each);
    return rbki_finish_list(&list, count);
}

uint32_t rbki_find_definition(const rbk_cards *cards, const char *name) {
    struct spelling buffer;
    rbk_name found = rbki_find_name(&cards->text, rbki_spell(span_of(name), &buffer));
    const struct term *term = rbki_find_term(&cards->text, 0, found);
    uint32_t definition = *definition_of(&cards->text, found);
    return definition || !term ? definition : term->statement;
}

uint32_t rbk_cards_find(const rbk_cards *cards, const char *name) {
    return cards && name ? rbki_find_definition(cards, name) : 0;
}

rbk_status rbki_check_statement(const rbk_cards *cards, uint32_t statement, rbk_error *error) {
    if (cards && statement - 1 < COUNT(&cards->text, STATEMENTS))
        return RBK_OK;
    return FAIL_PLAINLY(error, cards ? RBK_STALE : RBK_INVALID_ARGUMENT);
}

rbk_status rbk_cards_write_name(const rbk_cards *cards, uint32_t statement, char *buffer,
                                size_t capacity, size_t *needed) {
    TRY(rbki_check_statement(cards, statement, NULL));
    writer out = writer_to(buffer, capacity);
    rbki_write_text(&out, rbki_name_text(&cards->text, defined_name(&cards->text, statement)));
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_cards_write_text(const rbk_cards *cards, uint32_t statement, char *buffer,
                                size_t capacity, size_t *needed) {
    TRY(rbki_check_statement(cards, statement, NULL));
    writer out = writer_to(buffer, capacity);
    span text = text_of(&cards->text, statement);
    rbki_write_bytes(&out, text.at, span_length(text));
    return rbki_finish_text(&out, needed);
}

static uint32_t flags_of(const struct statement *statement) {
    return (is_definition(statement) ? RBK_STATEMENT_DEFINITION : 0) |
           (statement->op == DEFINE_MASTERY ? RBK_STATEMENT_MASTERY : 0) |
           (statement->op >= HOSTS_COMMAND ? RBK_STATEMENT_HOSTS : 0) |
           (statement->traits & IN_RESOLUTION ? RBK_STATEMENT_INSTRUCTION : 0) |
           (statement->traits & HAS_BLOCK ? RBK_STATEMENT_HAS_BLOCK : 0) |
           (statement->op == DO_ACTION || statement->op == DO_TOGETHER ? RBK_STATEMENT_ACTION : 0);
}

rbk_status rbk_cards_get_statement(const rbk_cards *cards, uint32_t statement,
                                   rbk_statement *info) {
    TRY(rbki_check_statement(cards, statement, NULL));
    const struct statement *found = statement_at(&cards->text, statement);
    rbk_statement ours = {.line = found->line,
                          .parent = parent_of(&cards->text, statement),
                          .next = after_block(&cards->text, statement),
                          .flags = flags_of(found)};
    return rbki_sized_write(info, &ours, sizeof ours);
}

rbk_status rbk_cards_write_words(const rbk_cards *cards, uint32_t statement, char *buffer,
                                 size_t capacity, size_t *needed) {
    TRY(rbki_check_statement(cards, statement, NULL));
    writer out = writer_to(buffer, capacity);
    rbki_write_words(&cards->text, statement, false, &out);
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_cards_write_slots(const rbk_cards *cards, uint32_t statement, char *buffer,
                                 size_t capacity, size_t *needed) {
    TRY(rbki_check_statement(cards, statement, NULL));
    writer out = writer_to(buffer, capacity);
    rbki_write_words(&cards->text, statement, true, &out);
    return rbki_finish_text(&out, needed);
}

rbk_status rbk_cards_write_forms(char *buffer, size_t capacity, size_t *needed) {
    writer out = writer_to(buffer, capacity);
    rbki_write_forms(&out);
    return rbki_finish_text(&out, needed);
}
