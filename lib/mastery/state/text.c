#include "mastery/state/text.h"

#include "mastery/state/terms.h"

uint32_t rbki_find_in_block(const rbk_mastery *table, uint32_t number, uint32_t op) {
    if (number)
        FOR_EACH_IN_BLOCK(each, table, number)
            if (statement_at(table, each)->op == op)
                return each;
    return 0;
}

bool rbki_is_same_statement(const rbk_mastery *table, uint32_t number, const rbk_mastery *other,
                            uint32_t other_number) {
    const struct statement *ours = statement_at(table, number);
    const struct statement *theirs = statement_at(other, other_number);
    for (const struct statement *end = ours + ours->size; ours < end; ours++, theirs++) {
        if (ours->size != theirs->size || ours->op != theirs->op || ours->kind != theirs->kind ||
            ours->node_count != theirs->node_count)
            return false;
        const struct node *a = node_at(table, ours->first_node);
        const struct node *b = node_at(other, theirs->first_node);
        for (const struct node *last = a + ours->node_count; a < last; a++, b++)
            if (a->op != b->op || a->role != b->role || a->value != b->value ||
                a->size != b->size || !rbki_is_same_name(table, a->name, other, b->name))
                return false;
    }
    return true;
}

static rbk_status copy_nodes(rbk_mastery *table, const rbk_mastery *from, uint32_t first,
                             uint32_t count, rbk_error *error) {
    TRY(rbki_reserve(table, NODES, count, error));
    for (uint32_t i = 0; i < count; i++) {
        struct node node = *node_at(from, first + i);
        TRY(rbki_copy_name(table, from, &node.name, error));
        *APPEND(struct node, table, NODES) = node;
    }
    return RBK_OK;
}

rbk_status rbki_copy_statement(rbk_mastery *table, const rbk_mastery *from, uint32_t number,
                               uint32_t *copy, rbk_error *error) {
    const struct statement *root = statement_at(from, number), *last = root + root->size - 1;
    uint32_t first_node = COUNT(table, NODES), offset = COUNT(table, SOURCE);
    if (root->length > RBK_CARDS_MAX_BYTES - offset)
        return FAIL(error, RBK_LIMIT, "text-too-long", "a table holds at most %d bytes of text",
                    RBK_CARDS_MAX_BYTES);
    if (root->op == DEFINE_TERM)
        TRY(rbki_make_room_for_term(table, error));
    TRY(rbki_reserve(table, STATEMENTS, root->size, error));
    TRY(rbki_reserve(table, SOURCE, root->length, error));
    rbk_status status = copy_nodes(table, from, root->first_node,
                                   last->first_node + last->node_count - root->first_node, error);
    if (status != RBK_OK) {
        COUNT(table, NODES) = first_node;
        return status;
    }
    memcpy(rbki_insert(table, SOURCE, offset, root->length), text_of(from, number).at,
           root->length);
    *copy = COUNT(table, STATEMENTS) + 1;
    for (const struct statement *each = root; each <= last; each++) {
        struct statement *added = APPEND(struct statement, table, STATEMENTS);
        *added = *each;
        added->first_node = first_node + (each->first_node - root->first_node);
        added->offset = offset + (each->offset - root->offset);
    }
    statement_at(table, *copy)->parent = 0;
    if (root->op == DEFINE_TERM)
        rbki_add_term(table, *copy);
    else if (is_definition(root))
        *definition_of(table, defined_name(table, *copy)) = *copy;
    return RBK_OK;
}

void rbki_tag_statements(rbk_mastery *table, uint32_t number, uint32_t first) {
    for (uint32_t each = number; each < after_block(table, number); each++)
        statement_at(table, each)->tag = first + (each - number);
}

struct text_mark rbki_mark_text(const rbk_mastery *table) {
    return (struct text_mark){COUNT(table, NAMES),     COUNT(table, STATEMENTS),
                              COUNT(table, MASTERIES), COUNT(table, TEMPLATES),
                              COUNT(table, NODES),     COUNT(table, SOURCE),
                              table->watched};
}

void rbki_forget_statements(rbk_mastery *table, uint32_t count) {
    if (count == COUNT(table, STATEMENTS))
        return;
    for (uint32_t each = count + 1; each <= COUNT(table, STATEMENTS);
         each = after_block(table, each))
        if (*definition_of(table, defined_name(table, each)) == each)
            *definition_of(table, defined_name(table, each)) = 0;
    rbki_forget_terms(table, count);
    COUNT(table, NODES) = statement_at(table, count + 1)->first_node;
    COUNT(table, SOURCE) = statement_at(table, count + 1)->offset;
    COUNT(table, STATEMENTS) = count;
}

void rbki_return_to_mark(rbk_mastery *table, struct text_mark mark) {
    rbki_forget_statements(table, mark.statements);
    rbki_forget_names(table, mark.names);
    COUNT(table, MASTERIES) = mark.masteries;
    COUNT(table, TEMPLATES) = mark.templates;
    table->watched = mark.watched;
    COUNT(table, NODES) = mark.nodes;
    COUNT(table, SOURCE) = mark.source;
}

uint32_t rbki_mode_statement(const rbk_mastery *table, uint32_t root, uint32_t mode) {
    if (!root || !mode)
        return root;
    FOR_EACH_IN_BLOCK(each, table, root)
        if (statement_at(table, each)->op == DO_MODE && !--mode)
            return each;
    return 0;
}

uint32_t rbki_mode_number(const rbk_mastery *table, uint32_t number) {
    uint32_t mode = 1;
    for (uint32_t each = parent_of(table, number) + 1; each < number;
         each = after_block(table, each))
        mode += statement_at(table, each)->op == DO_MODE;
    return mode;
}

uint32_t rbki_mode_of_targets(const rbk_mastery *table, uint32_t number) {
    for (uint32_t at = number; at; at = parent_of(table, at)) {
        uint32_t op = statement_at(table, at)->op;
        if (argument_of(table, at, ROLE_TARGETS))
            return op == DO_MODE ? rbki_mode_number(table, at) : 0;
        if (at != number && makes_entry(op))
            break;
    }
    return 0;
}

uint32_t rbki_count_groups(const rbk_mastery *table, uint32_t number) {
    struct nodes arguments = arguments_of(table, number);
    uint32_t count = 0;
    FOR_EACH_NODE(each, arguments)
        count += each->role == ROLE_TARGETS;
    return count;
}
