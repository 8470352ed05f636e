/* Clauses that the grammar accepts, but that mean nothing for their event or kind of ability. */
#include "mastery/actions/kinds.h"
#include "mastery/effects/effects.h"
#include "mastery/language/faults.h"
#include "mastery/rules/expressions.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/wording.h"

static bool event_reads(const struct ability_data *ability, unsigned fields) {
    return (kind_of(ability->event)->needs | kind_of(ability->event)->reads) & fields;
}

bool rbki_event_has_card(const struct ability_data *ability) {
    uint32_t event = ability->event;
    /* These learn their card only as they happen, which is too late for a replacement. */
    bool learns_it =
        event == RBK_EVENT_DRAW || event == RBK_EVENT_DELEVEL || event == RBK_EVENT_LOSE;
    return event_reads(ability, ITS_CARD | ITS_ENTRY) || kind_of(event)->role == CAN_TRIGGER ||
           (learns_it && !is_replacement(ability));
}

bool rbki_event_has_amount(const struct ability_data *ability) {
    return ability->event == RBK_EVENT_HIT ||
           (event_reads(ability, ITS_AMOUNT) && !is_about_entering(ability));
}

static const char *idle_filter(const rbk_mastery *table, const struct ability_data *ability) {
    const struct event_kind *row = kind_of(ability->event);
    const struct filter *filter = &ability->filter;
    const struct node *who = argument_of(table, ability->statement, ROLE_WHO);
    uint32_t flags = row->flags | (ability->event == RBK_EVENT_HIT ? RBK_FLAG_COMBAT : 0);
    if (row->from == RBK_HOLDS_ZONE)
        flags |= RBK_FLAG_COMBAT | RBK_FLAG_MILLED | RBK_FLAG_LEVEL;
    if (!rbki_event_has_card(ability) &&
        ((who && who->op != NUMBER_CONSTANT) || ability->card_counter ||
         argument_of(table, ability->statement, ROLE_ONLY)))
        return "that event has no card; say whose it is with 'of you' or 'of opponent'";
    if ((filter->from && !row->from) || (filter->to && !row->to))
        return "that event has no 'from' or 'to'";
    if (filter->about && row->role == IS_ACTION &&
        !event_reads(ability, ITS_COUNTER | ITS_MASTERY | ITS_LABEL | ITS_ENTRY))
        return "that event is 'about' no counter, mastery or label";
    if (filter->with_flags & ~flags)
        return "that event is never that kind of damage, move or turn";
    bool changes_amount = ability->kind == RBK_ABILITY_ADD || ability->kind == RBK_ABILITY_MULTIPLY;
    return changes_amount && !rbki_event_has_amount(ability) ? "that event has no amount" : NULL;
}

/* The cards that an effect diverts to are read long after its resolution has ended. */
static bool outlives_pronoun(const struct node *clause) {
    return clause && (has_node(clause, SET_TARGET) || has_node(clause, SET_CHOSEN));
}

static const char *idle_in_replacement(const rbk_mastery *table,
                                       const struct ability_data *ability) {
    uint32_t statement = ability->statement;
    const struct node *receiver = argument_of(table, statement, ROLE_RECEIVER);
    bool needs_block = ability->kind == RBK_ABILITY_INSTEAD ||
                       (ability->kind == RBK_ABILITY_AMEND && !receiver) ||
                       argument_of(table, statement, ROLE_MANNER);
    if (needs_block && !(statement_at(table, statement)->traits & HAS_BLOCK))
        return "this replacement needs 'do' and a block";
    return outlives_pronoun(receiver)
               ? "name that card with 'remember' first, so that the effect keeps it"
               : NULL;
}

static const char *idle_duration(const rbk_mastery *table, const struct ability_data *ability) {
    const struct node *lasting = argument_of(table, ability->statement, ROLE_LASTING);
    struct nodes clauses = arguments_of(table, ability->statement);
    uint32_t durations = 0;
    FOR_EACH_NODE(clause, clauses)
        durations +=
            clause->role < FIRST_ROLE && rbki_ability_data_schema.fields[clause->role].offset ==
                                             offsetof(struct ability_data, duration);
    if (durations > 1)
        return "an ability has one duration; say the rest with 'while'";
    if (lasting && !(statement_at(table, ability->statement)->traits & (IN_RESOLUTION | IN_SCRIPT)))
        return "'as long as' ends an effect for good; a printed ability takes 'while'";
    return NULL;
}

static const char *fault_of_alteration(const rbk_mastery *table,
                                       const struct ability_data *ability) {
    struct nodes clauses = arguments_of(table, ability->statement);
    const struct node *who = node_with_role(clauses, ROLE_WHO);
    int32_t way = alteration_of(table, ability);
    uint32_t changes = 0;
    FOR_EACH_NODE(clause, clauses)
        changes += clause->role >= ROLE_NEW_TYPE && clause->role <= ROLE_NEW_NAME;
    if (way == ENABLES_ELEMENTS)
        return NULL;
    if (way == TAKES_CONTROL) {
        bool is_live = !rbki_fixed_set(table, ability->statement, ROLE_WHO, ability);
        bool goes_by_side =
            who->op == NUMBER_CONSTANT || has_node(who, TEST_SIDE) || has_node(who, TEST_OF);
        return is_live && goes_by_side
                   ? "a change of control would take these cards out of the set; "
                     "use 'each' in an instruction, or 'owned by'"
                   : NULL;
    }
    if (!changes)
        return "say what they become, with 'type', 'class', 'subtype', 'element' or 'name'";
    if (way == ADDS_TRAITS && node_with_role(clauses, ROLE_NEW_NAME))
        return "a card has one name, so write 'just' with 'name'";
    const struct node *lender = lending_clause(table, ability->statement);
    if (lender && (changes > 1 || way == REPLACES_TRAITS))
        return "the traits of other cards are taken with 'also', and on a line of their own";
    return NULL;
}

/* A card's Link stands in for its `resolves`, as the text that says what the card targets. */
static const char *idle_link(const rbk_mastery *table, const struct ability_data *ability) {
    uint32_t parent = parent_of(table, ability->statement);
    uint32_t resolves = rbki_find_in_block(table, parent, DO_RESOLVES);
    if (!is_link(table, ability) || ability->targets.least != 1)
        return "only Link and Link Shield have a target, and they have 1";
    return resolves && !argument_of(table, resolves, ROLE_TARGETS)
               ? "this card's 'resolves' must have the same 'targets' as its Link"
               : NULL;
}

static const char *idle_in_cost(const rbk_mastery *table, const struct ability_data *ability) {
    uint32_t wording = wording_of(table, ability->statement), to = ability->destination;
    bool has_block = statement_at(table, ability->statement)->size > 1;
    const struct node *payers = argument_of(table, ability->statement, ROLE_CARDS);
    if (is_stat_effect(ability) && ability->stats != RBK_STAT_PRICE &&
        wording & (SAYS_ACTIVATE | SAYS_MATERIALIZE))
        return "'to activate' and 'to materialize' are about a price";
    if (ability->kind == RBK_ABILITY_PERMIT && ability->stats & RBK_STAT_COST &&
        wording & SAYS_FREE)
        return "a permission either sets a cost or waives it";
    if (ability->kind == RBK_ABILITY_PERMIT && wording & SAYS_BOTTOM && to != RBK_ZONE_DECK &&
        to != RBK_ZONE_LINEAGE)
        return "'bottom' needs 'then into deck' or 'then into lineage'";
    if (ability->kind != RBK_ABILITY_COST)
        return NULL;
    if (!(wording & SAYS_WAIVES) && has_block == !(wording & SAYS_ADDS))
        return has_block ? "this ability takes no block" : "'adds cost' needs 'do as cost do'";
    zone_set own_deck = wording & SAYS_BANISHING ? zone_bit(RBK_ZONE_MATERIAL) : 0;
    if (payers && (payers->op == SET_GROUP
                       ? payers->value & GROUP_NAMES_ZONES && rbki_is_hidden(payers, own_deck)
                       : payers->op != SET_SELF && payers->op != SET_NAMED))
        return "what pays a part is self, or a group in the open zones; "
               "'your cards in material' can be banished too";
    return NULL;
}

const char *rbki_idle_clause(const rbk_mastery *table, const struct ability_data *ability) {
    if (ability->kind == RBK_ABILITY_STATIC && ability->targets.most)
        return idle_link(table, ability);
    if (wording_of(table, ability->statement) & SAYS_RANDOM && !ability->targets.most)
        return "'at random' is about the 'targets' of the same line";
    bool is_never_used = ability->kind == RBK_ABILITY_SILENCE ||
                         ability->kind == RBK_ABILITY_ALTER ||
                         (is_stat_effect(ability) && ability->stats != RBK_STAT_PRICE);
    bool makes_entries = ability->kind <= RBK_ABILITY_ACTIVATED ||
                         statement_at(table, ability->statement)->traits & HAS_BLOCK;
    if (is_never_used && has_limited_uses(ability))
        return "nothing uses up this kind of effect; end it with 'until'";
    const char *fault = is_replacement(ability) ? idle_in_replacement(table, ability) : NULL;
    if (fault || (fault = idle_duration(table, ability)) || (fault = idle_in_cost(table, ability)))
        return fault;
    if (!is_replacement(ability) && ability->kind != RBK_ABILITY_TRIGGERED &&
        argument_of(table, ability->statement, ROLE_MANNER))
        return "only the block of a replacement or a trigger can run 'immediately'";
    if (runs_at_once(table, ability) && (ability->targets.most || ability->modes ||
                                         rbki_find_in_block(table, ability->statement, DO_MODE)))
        return "a block that uses no stack has no targets or modes; use 'choose'";
    if (ability->flags & RBK_ABILITY_FLAG_ONE_OR_MORE && ability->kind != RBK_ABILITY_TRIGGERED &&
        !(lasts_one_batch(ability) && counts_uses(table, ability)))
        return "'one-or-more' is for a trigger, or for a replacement with 'once', "
               "'once-per-turn' or 'while uses'";
    /* A player may decline any replacement but a prohibition. */
    uint32_t about_block = RBK_ABILITY_FLAG_SPELL |
                           (ability->kind > RBK_ABILITY_FORBID ? 0 : RBK_ABILITY_FLAG_OPTIONAL);
    if (!makes_entries && (ability->targets.most || ability->flags & about_block))
        return "'optional', 'targets' and 'as spell' are about a block, and this ability has none";
    if (ability->kind == RBK_ABILITY_ALTER)
        return fault_of_alteration(table, ability);
    bool has_filter =
        kind_of(ability->event)->role >= CAN_TRIGGER && ability->event != RBK_EVENT_CUSTOM;
    return has_filter ? idle_filter(table, ability) : NULL;
}

const char *rbki_idle_move_clause(const rbk_mastery *table, uint32_t statement) {
    struct scope scope = printed_scope(INQUIRY(table));
    rbk_event move = {0};
    rbki_fill_record(&scope, statement, &rbki_event_schema, &move, NULL);
    uint32_t to = move.to, flags = move.flags;
    if (argument_of(table, statement, ROLE_RECEIVER) &&
        (!can_be_anothers(to) || to == RBK_ZONE_STACK))
        return "'under' is for a move to the field, an intent or a lineage";
    if (flags & RBK_FLAG_TRANSFORMED && (to != RBK_ZONE_FIELD || flags & RBK_FLAG_FACE_DOWN))
        return "'transformed' is for a move to the field, face up";
    if (flags & RBK_FLAG_RESTED && to != RBK_ZONE_FIELD)
        return "'rested' is for a move to the field";
    bool has_bottom = to == RBK_ZONE_DECK || to == RBK_ZONE_LINEAGE;
    return flags & RBK_FLAG_BOTTOM && !has_bottom ? "'bottom' is for a deck or a lineage" : NULL;
}
