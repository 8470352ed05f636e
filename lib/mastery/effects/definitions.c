/* Bringing defined cards and masteries to a table. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/durability.h"
#include "mastery/state/faces.h"
#include "mastery/state/history.h"
#include "mastery/state/moves.h"

static rbk_status add_printed_ability(rbk_mastery *table, uint32_t statement,
                                      struct ability_data ability, rbk_error *error) {
    struct scope scope = printed_scope(INQUIRY(table));
    uint32_t id;
    TRY(rbki_draft_ability(&scope, statement, &ability, error));
    TRY(rbki_check_ability(table, &ability, error));
    return rbki_grant_ability(table, ability, (struct nodes){0}, &id, error);
}

static rbk_status install_mastery(rbk_mastery *table, uint32_t statement, rbk_error *error) {
    struct scope scope = printed_scope(INQUIRY(table));
    rbk_definition mastery = {.name = defined_name(table, statement)};
    TRY(rbki_fill_record(&scope, statement, &rbki_definition_schema, &mastery, error));
    TRY(rbki_define_mastery(table, &mastery, error));
    FOR_EACH_IN_BLOCK(each, table, statement)
        if (statement_at(table, each)->op == DO_ABILITY)
            TRY(add_printed_ability(table, each, (struct ability_data){.mastery = mastery.name},
                                    error));
    return RBK_OK;
}

/* The statement of `table` that defines the name of `other`, or 0. */
static uint32_t definition_in(const rbk_mastery *table, const rbk_mastery *other, rbk_name name) {
    return *definition_of(table, rbki_find_name(table, span_of(rbki_name_text(other, name))));
}

static rbk_status import_one(rbk_mastery *table, const rbk_mastery *text, uint32_t statement,
                             uint32_t *copy, rbk_error *error) {
    rbk_name name = defined_name(text, statement);
    if (statement_at(text, statement)->op == DEFINE_TERM) {
        *copy = 0;
        return rbki_import_terms(table, text, name, error);
    }
    *copy = name ? definition_in(table, text, name) : 0;
    if (*copy && !rbki_is_same_statement(table, *copy, text, statement))
        return FAIL(error, RBK_ILLEGAL_ACTION, "already-defined",
                    "the table has another definition of '%s'", rbki_name_text(text, name));
    if (*copy)
        return RBK_OK;
    TRY(rbki_copy_statement(table, text, statement, copy, error));
    bool is_mastery = statement_at(table, *copy)->op == DEFINE_MASTERY;
    return is_mastery ? install_mastery(table, *copy, error) : RBK_OK;
}

/* Each copy appends its nodes to the pool, so one pass also reaches what the copies refer to. */
rbk_status rbki_import(rbk_mastery *table, const rbk_mastery *text, uint32_t statement,
                       uint32_t *copy, rbk_error *error) {
    uint32_t index = COUNT(table, NODES), unused;
    TRY(import_one(table, text, statement, copy, error));
    rbki_watch_as(table, text);
    for (; index < COUNT(table, NODES); index++) {
        struct node node = *node_at(table, index);
        bool is_reference =
            node.op == NAME_DEFINED || node.op == SET_NAMED || node.op == PLAYER_MASTERY;
        uint32_t meant = is_reference ? definition_in(text, table, node.name) : 0;
        if (meant && (node.op == NAME_DEFINED || statement_at(text, meant)->op == DEFINE_MASTERY))
            TRY(import_one(table, text, meant, &unused, error));
        if (node.name && COUNT(text, TERMS))
            TRY(rbki_import_terms(table, text,
                                  rbki_find_name(text, span_of(rbki_name_text(table, node.name))),
                                  error));
    }
    return RBK_OK;
}

static void apply_details(rbk_card *card, const rbk_card *details) {
    uint16_t flags = card->flags | details->flags, printed = card->printed;
    /* A cost that is given replaces an X, and may be of another kind. Elements go as one. */
    if (details->cost)
        printed &= ~RBK_PRINTED_X;
    if (details->printed & (RBK_PRINTED_RESERVE | RBK_PRINTED_MEMORY))
        printed &= ~(RBK_PRINTED_RESERVE | RBK_PRINTED_MEMORY);
    if (details->element)
        memset(card->more_elements, 0, sizeof card->more_elements);
    for (size_t f = 0; f < rbki_card_schema.count; f++) {
        const struct field *field = &rbki_card_schema.fields[f];
        bool is_given = field->count && rbki_get_field(details, field, 0);
        for (size_t i = 0; is_given && i < field->count; i++)
            rbki_set_field(card, field, i, rbki_get_field(details, field, i));
    }
    card->flags = flags;
    card->printed = printed | details->printed;
    card->controller = card->controller ? card->controller : card->owner;
}

void rbki_count_printed(const rbk_mastery *table, uint32_t definition,
                        struct printed_count *count) {
    if (!definition)
        return;
    FOR_EACH_IN_BLOCK(each, table, definition) {
        bool is_ability = statement_at(table, each)->op == DO_ABILITY;
        count->abilities += is_ability;
        count->silences += is_ability && statement_at(table, each)->kind == RBK_ABILITY_SILENCE;
    }
}

/* The reader has checked each ability, and there is room, so these cannot fail. */
void rbki_print_abilities(rbk_mastery *table, uint32_t definition,
                          struct ability_data each_of_them) {
    if (definition)
        FOR_EACH_IN_BLOCK(each, table, definition)
            if (statement_at(table, each)->op == DO_ABILITY)
                add_printed_ability(table, each, each_of_them, NULL);
}

static bool prints_level(const rbk_mastery *table, uint32_t definition) {
    struct nodes clauses = arguments_of(table, definition);
    FOR_EACH_NODE(clause, clauses)
        if (clause->role < FIRST_ROLE &&
            rbki_card_schema.fields[clause->role].offset == offsetof(rbk_card, level))
            return true;
    return false;
}

rbk_status rbki_lay_defined_card(rbk_mastery *table, uint32_t definition, const rbk_card *details,
                                 uint32_t *id, rbk_error *error) {
    rbk_card info;
    TRY(rbki_check_not_mastery(table, defined_name(table, definition), error));
    TRY(rbki_read_printed_card(table, definition, &info, error));
    apply_details(&info, details);
    /* A token is a copy of one face, and has no other. */
    uint32_t back = info.flags & RBK_CARD_TOKEN ? 0 : *definition_of(table, info.back);
    back = back != definition && is_statement(table, back, DEFINE_CARD) ? back : 0;
    info.back = back ? info.back : 0;
    struct printed_count count = {0};
    rbki_count_printed(table, definition, &count);
    rbki_count_printed(table, back, &count);
    TRY(rbki_reserve(table, TO_CHECK, 1, error));
    TRY(rbki_name_durability(table, &info, error));
    if (back) {
        rbk_card back_face;
        TRY(rbki_read_printed_card(table, back, &back_face, error));
        TRY(rbki_name_durability(table, &back_face, error));
    }
    TRY(rbki_reserve(table, FACES, back != 0, error));
    TRY(rbki_make_room_for_abilities(table, count.abilities, count.silences, error));
    TRY(rbki_make_room_for_card(table, error));

    struct card *card = rbki_add_card(table, &info);
    card->definition = definition;
    card->is_level_zero |= !info.level && prints_level(table, definition);
    *id = card->info.id;
    if (back)
        rbki_allow_other_faces(table, card);
    rbki_print_abilities(table, definition, (struct ability_data){.holder = *id});
    rbki_print_abilities(table, back, (struct ability_data){.holder = *id});
    return RBK_OK;
}

rbk_status rbki_lay_another(rbk_mastery *table, uint32_t id, rbk_error *error) {
    const struct card *model = find_card(table, id);
    uint32_t abilities = 0, silences = 0, oldest = 0;
    FOR_EACH_ABILITY(ability, table, model->abilities, older) {
        abilities++;
        silences += ability->info.kind == RBK_ABILITY_SILENCE;
        oldest = ability->info.id;
    }
    TRY(rbki_reserve(table, FACES, model->info.back != 0, error));
    TRY(rbki_make_room_for_abilities(table, abilities, silences, error));
    TRY(rbki_make_room_for_card(table, error));
    model = find_card(table, id);
    struct card *card = rbki_add_card(table, &model->info);
    card->definition = model->definition;
    card->is_level_zero = model->is_level_zero;
    if (card->info.back)
        rbki_allow_other_faces(table, card);
    for (uint32_t i = 0; i < abilities; i++) {
        struct ability_data ability = find_ability(table, oldest + i)->info;
        ability.holder = card->info.id;
        rbki_add_ability(table, &ability, (struct nodes){0});
    }
    return RBK_OK;
}
