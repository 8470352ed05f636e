/* Making tokens, and the cards that a text generates. */
#include "mastery/actions/propose.h"
#include "mastery/actions/stack.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/chance.h"
#include "mastery/state/faces.h"
#include "mastery/state/knowledge.h"
#include "mastery/state/log.h"
#include "mastery/state/moves.h"
#include "mastery/state/states.h"

/* With `is_card` it is a generated card, which unlike a token can exist in any zone. */
static rbk_status make_outside(rbk_mastery *table, uint16_t player, bool is_card,
                               uint32_t definition, rbk_card token, uint32_t *id,
                               rbk_error *error) {
    token.owner = token.controller = player;
    token.zone = RBK_ZONE_OUTSIDE;
    token.flags = (is_card ? 0 : RBK_CARD_TOKEN) |
                  (token.flags & (RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE)) |
                  (token.printed & RBK_PRINTED_IMMORTAL ? RBK_CARD_IMMORTAL : 0);
    token.damage = token.states = token.back = 0;
    TRY(rbki_reserve(table, CHOSEN, 1, error));
    if (definition) {
        TRY(rbki_lay_defined_card(table, definition, &token, id, error));
    } else {
        TRY(rbki_make_room_for_card(table, error));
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

rbk_status rbki_make_token(struct instruction *doing, uint32_t definition, rbk_card token,
                           uint32_t *id) {
    bool is_card = statement_of(doing)->op == DO_SUMMON && statement_of(doing)->kind == AS_CARD;
    return make_outside(doing->table, doing->scope.you, is_card, definition, token, id,
                        doing->error);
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
    uint16_t states = card->info.states & ACTIVATION_STATES;
    uint32_t token;
    rbk_status status = make_outside(table, copy->info.controller, false, card->definition,
                                     face_of(card), &token, NULL);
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
