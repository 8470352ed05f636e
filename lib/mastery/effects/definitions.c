/* Bringing defined cards and masteries to a table, and making tokens of such cards. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/families.h"
#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/chance.h"
#include "mastery/state/durability.h"
#include "mastery/state/faces.h"
#include "mastery/state/history.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/log.h"
#include "mastery/state/moves.h"
#include "mastery/state/states.h"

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

rbk_status rbki_make_token(struct instruction *doing, uint32_t definition, rbk_card token,
                           uint32_t *id) {
    rbk_mastery *table = doing->table;
    token.owner = token.controller = doing->scope.you;
    token.zone = RBK_ZONE_OUTSIDE;
    bool is_card = statement_of(doing)->op == DO_SUMMON && statement_of(doing)->kind == AS_CARD;
    token.flags = (is_card ? 0 : RBK_CARD_TOKEN) |
                  (token.flags & (RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE)) |
                  (token.printed & RBK_PRINTED_IMMORTAL ? RBK_CARD_IMMORTAL : 0);
    token.damage = token.states = token.back = 0;
    TRY(rbki_reserve(table, CHOSEN, 1, doing->error));
    if (definition) {
        TRY(rbki_lay_defined_card(table, definition, &token, id, doing->error));
    } else {
        TRY(rbki_make_room_for_card(table, doing->error));
        *id = rbki_add_card(table, &token)->info.id;
    }
    COUNT(table, CHOSEN) = 0;
    if (is_resolving(table)) {
        *APPEND(uint32_t, table, CHOSEN) = *id;
        find_card(table, *id)->fate = FATE_UNSUMMONED;
        table->are_checks_due = true;
    }
    set_outcome(table, true, 1);
    return RBK_OK;
}

/* The names of the cards that an instruction makes: arguments from the node `first` up to `end`. */
struct names {
    uint32_t first, end;
    uint32_t times; /* How many cards it makes of each. */
};

/* Gives the definition of the card that a node names, or 0 if the node is some other argument. */
static uint32_t definition_at(const rbk_mastery *table, uint32_t index) {
    const struct node *name = node_at(table, index);
    return name->op == NAME_DEFINED ? *definition_of(table, name->name) : 0;
}

/* Running out of memory must change nothing, so this reserves for all the new cards at once. */
static rbk_status make_room_for_cards(struct instruction *doing, struct names names) {
    rbk_mastery *table = doing->table;
    struct printed_count printed = {0};
    size_t more[POOL_COUNT] = {0}, count = 0;
    for (uint32_t i = names.first; i < names.end; i++) {
        if (node_at(table, i)->op != NAME_DEFINED)
            continue;
        if (!is_statement(table, definition_at(table, i), DEFINE_CARD))
            return FAIL_NAME(doing->error, "no card is defined as '%s'",
                             rbki_name_text(table, node_at(table, i)->name));
        rbki_count_printed(table, definition_at(table, i), &printed);
        count += names.times;
    }
    if (count > RBK_MASTERY_MAX_CARDS)
        return FAIL_LIMIT(doing->error, "cards", RBK_MASTERY_MAX_CARDS);
    if (count <= 1)
        return RBK_OK;
    more[CARDS] = more[TO_CHECK] = more[QUEUE] = more[FACES] = more[HANDLED] = count + 1;
    more[CHOSEN] = count + 1;
    more[ABILITIES] = more[GIVEN] = (size_t)printed.abilities * names.times + 1;
    more[KNOWN] = count * (table->state.players + 1U);
    return rbki_reserve_all(table, more, doing->error);
}

static rbk_status summon(struct instruction *doing, struct names names) {
    rbk_mastery *table = doing->table;
    uint32_t way = statement_of(doing)->kind, first = table->last_card + 1;
    rbk_event move = {.kind = RBK_EVENT_MOVE,
                      .to = way == AS_CARD ? RBK_ZONE_HAND : RBK_ZONE_FIELD};
    TRY(rbki_fill_record(&doing->scope, doing->statement, &rbki_event_schema, &move, doing->error));
    TRY(make_room_for_cards(doing, names));
    for (uint32_t i = names.first; i < names.end; i++)
        for (uint32_t made = 0; definition_at(table, i) && made < names.times; made++)
            TRY(rbki_make_token(doing, definition_at(table, i), (rbk_card){0}, &move.card));
    uint32_t count = table->last_card + 1 - first;
    move.amount = clamp_amount(move.amount);
    COUNT(table, CHOSEN) = 0;
    for (uint32_t i = 0; i < count; i++, move.flags |= RBK_FLAG_TOGETHER) {
        move.card = first + i;
        if (is_resolving(table))
            *APPEND(uint32_t, table, CHOSEN) = move.card;
        rbki_instruct(table, move);
        /* Everyone knows which card is generated, wherever it goes. */
        if (way == AS_CARD) {
            rbki_handle(table, find_card(table, move.card));
            rbki_show(table, find_card(table, move.card), EVERYONE);
        }
    }
    set_outcome(table, count, count);
    if (way == AS_HERB)
        rbki_instruct(
            table,
            (rbk_event){.kind = RBK_EVENT_GATHER, .player = doing->scope.you, .card = move.card});
    return RBK_OK;
}

rbk_status rbki_do_summon(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    const struct statement *statement = statement_of(doing);
    const struct node *number = argument(doing, ROLE_EXACTLY);
    struct names names = {statement->first_node, statement->first_node + statement->node_count,
                          number ? (uint32_t)clamp_amount(rbki_number(&doing->scope, number)) : 1};
    TRY(check_scope(&doing->scope));
    struct chance before = table->chance;
    if (statement->kind == AS_HERB) {
        names.first = (uint32_t)(argument(doing, ROLE_VALUE) - node_at(table, 0));
        names.first += rbki_random_below(table, names.end - names.first);
        names.end = names.first + 1;
    }
    rbk_status status = summon(doing, names);
    if (status != RBK_OK)
        table->chance = before;
    return status;
}

rbk_status rbki_summon_for_copy(rbk_mastery *table) {
    /* An Attack's token moves and attacks, and in the same step its card may leave the stack. */
    TRY(rbki_reserve(table, QUEUE, 3, NULL));
    const struct entry *copy = &table->resolving;
    const struct card *card = find_in(table, copy->info.source, RBK_ZONE_STACK);
    /* A player has one champion, so a copy of a Champion's materialization makes nothing. */
    if (copy->info.kind != RBK_ENTRY_CARD || !card || has_trait(card, RBK_NAME_CHAMPION) ||
        !rbki_resolves_into_play(table, copy, card))
        return RBK_OK;
    struct instruction doing = {table, copy->statement,
                                .scope = scope_of_entry(inquiry_of(table), copy)};
    uint16_t states = card->info.states & ACTIVATION_STATES;
    uint32_t token;
    rbk_status status = rbki_make_token(&doing, card->definition, card->info, &token);
    if (status == RBK_OK) {
        /* It arrives from the stack, as the card would, and so is imbued if the card was. */
        struct card *made = find_card(table, token);
        rbki_move_card(table, made, (struct position){.zone = RBK_ZONE_STACK}, false);
        rbki_settle_card(table, made);
        made->info.states = states;
        rbki_enqueue_arrival(table, copy, made);
    }
    if (status == RBK_LIMIT)
        rbki_reach_limit(table, RBK_CAUSE_TABLE_LIMIT);
    return status == RBK_OUT_OF_MEMORY ? status : RBK_OK;
}
