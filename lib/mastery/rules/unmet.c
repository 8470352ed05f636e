#include "mastery/rules/unmet.h"

#include "mastery/rules/secrets.h"
#include "mastery/rules/sets.h"
#include "mastery/state/counters.h"
#include "mastery/state/masteries.h"
#include "mastery/state/names.h"

static uint16_t sort_of(const struct node *condition) {
    switch (condition->op) {
    case IF_BONUS: return UNMET_BONUS;
    case IF_SHARED: return condition->size > 1 ? UNMET_WORDS : UNMET_SHARED;
    case IF_MASTERY: return UNMET_MASTERY;
    case IF_SHEEN:
    case IF_COUNTERS: return UNMET_COUNTERS;
    case IF_MARKED: return UNMET_OWN_COUNTERS;
    case IF_LEVEL: return UNMET_LEVEL;
    case IF_DAMAGE: return UNMET_DAMAGE;
    case IF_MEMORY: return UNMET_MEMORY;
    case IF_FACING: return UNMET_FACING;
    case IF_PHASE: return UNMET_PHASE;
    case IF_CHOSEN: return UNMET_CHOICE;
    case IF_STATUS: return UNMET_STATUS;
    case IF_ENABLED: return UNMET_ELEMENT;
    default: return UNMET_WORDS;
    }
}

bool rbki_is_quoted(const struct node *condition) {
    return sort_of(condition) == UNMET_WORDS;
}

/* X may come from a hidden card, and the card that a pronoun means may be hidden by now. */
static bool is_open_number(const struct scope *scope, const struct node *number) {
    const struct card *self = find_card(scope->ask->table, scope->self);
    bool is_self_open = !self || rbki_visibility(self).sees_face == EVERYONE;
    for (const struct node *node = number; node < number + number->size; node++)
        if (node->op == NUMBER_X || (node->op == SET_SELF && !is_self_open) ||
            (node->op > SET_SELF && node->op < SET_GROUP))
            return false;
    return !rbki_reads_secret(number, 0);
}

static struct unmet shortfall(uint16_t sort, rbk_name name, int32_t needed, int32_t present) {
    return (struct unmet){sort, needed > 0 && needed < EVENT_KINDS ? (uint16_t)needed : 0, name,
                          present};
}

static struct unmet quoted(struct scope *scope, const struct node *condition) {
    const struct node *test = condition + (condition->op == IF_NOT);
    bool compares = test->op >= IF_EQUAL && test->op <= IF_ODD;
    /* A keyword's condition has no words, but one such as Enlighten's only counts counters. */
    if (condition->op == IF_AT_LEAST && test[1].op == NUMBER_COUNTERS && test[2].op == SET_SELF &&
        is_open_number(scope, test + 1) && second_child(test)->op == NUMBER_CONSTANT)
        return shortfall(UNMET_OWN_COUNTERS, test[1].name, second_child(test)->value,
                         scope->ask->evaluator->number(scope, test + 1));
    if (!condition->name)
        return (struct unmet){0};
    if (!compares || !is_open_number(scope, test + 1))
        return (struct unmet){.sort = UNMET_WORDS, .name = condition->name};
    return (struct unmet){UNMET_COMPARISON, 0, condition->name,
                          scope->ask->evaluator->number(scope, test + 1)};
}

static struct unmet lacking_counters(struct scope *scope, const struct node *condition) {
    const rbk_mastery *table = scope->ask->table;
    bool is_sheen = condition->op == IF_SHEEN;
    if (is_sheen && player_of(table, scope->you)->info.mastery != RBK_NAME_FRACTURED_MEMORIES)
        return (struct unmet){.sort = UNMET_MASTERY, .name = RBK_NAME_FRACTURED_MEMORIES};
    rbk_name kind = is_sheen ? RBK_NAME_SHEEN : condition->name;
    int32_t needed = is_sheen ? condition->value
                     : is_open_number(scope, condition + 1)
                         ? scope->ask->evaluator->number(scope, condition + 1)
                         : 0;
    return shortfall(UNMET_COUNTERS, kind, needed, counters_on_mastery(table, scope->you, kind));
}

static struct unmet look_into(struct scope *scope, const struct node *condition) {
    const rbk_mastery *table = scope->ask->table;
    const struct card *champion = champion_of(table, scope->you);
    uint16_t sort = sort_of(condition);
    int32_t present = 0;
    switch (sort) {
    case UNMET_WORDS: return quoted(scope, condition);
    case UNMET_OWN_COUNTERS: return shortfall(sort, condition->name, 1, 0);
    case UNMET_COUNTERS: return lacking_counters(scope, condition);
    case UNMET_LEVEL:
        present = scope->ask->evaluator->number(scope, &(struct node){.op = NUMBER_LV, .size = 1});
        break;
    case UNMET_DAMAGE: present = champion ? champion->info.damage : 0; break;
    case UNMET_MEMORY: present = (int32_t)zone_of(table, scope->you, RBK_ZONE_MEMORY)->count; break;
    case UNMET_FACING: present = player_of(table, scope->you)->info.direction; break;
    default: break;
    }
    return shortfall(sort, condition->name, condition->value, present);
}

/*
 * An explanation is asked for on a copy of the inquiry. Its work must not count against the limits,
 * or asking for it could change what happens.
 */
struct unmet rbki_unmet(struct scope scope, const struct node *condition) {
    struct inquiry aside = *scope.ask;
    scope.ask = &aside;
    if (!is_player(aside.table, scope.you))
        return (struct unmet){0};
    struct unmet unmet = look_into(&scope, condition);
    return aside.limit ? (struct unmet){0} : unmet;
}

struct unmet rbki_first_unmet(struct scope scope, struct nodes clauses) {
    struct inquiry aside = *scope.ask;
    scope.ask = &aside;
    FOR_EACH_NODE(clause, clauses)
        if (role_bit(clause) & ITS_CONDITIONS && !aside.evaluator->holds(&scope, clause))
            return rbki_unmet(scope, clause);
    return (struct unmet){0};
}

static void write_directions(writer *out, uint32_t directions) {
    const char *joint = "";
    for (int32_t direction = RBK_NORTH; direction <= RBK_WEST; direction <<= 1)
        if (directions & (uint32_t)direction) {
            rbki_write_format(out, "%s%s", joint, key_of(rbki_direction_keys, direction));
            joint = " or ";
        }
    rbki_write_text(out, *joint ? "" : "no way");
}

static void write_slot(const rbk_mastery *table, struct unmet unmet, char slot, writer *out) {
    uint32_t shared = unmet.needed & (RBK_SHARED_CLASS | RBK_SHARED_ELEMENT);
    switch (slot) {
    case 'N': rbki_write_text(out, rbki_name_text(table, unmet.name)); break;
    case 'P': rbki_write_format(out, "%d", (int)unmet.present); break;
    case 'D': write_directions(out, unmet.needed); break;
    case 'F': write_directions(out, (uint32_t)unmet.present); break;
    case 'S':
        rbki_write_text(out, shared == RBK_SHARED_CLASS     ? "Class Bonus"
                             : shared == RBK_SHARED_ELEMENT ? "Element Bonus"
                                                            : "Class and Element Bonuses");
        break;
    default:
        if (unmet.needed)
            rbki_write_format(out, "%u", (unsigned)unmet.needed);
        else
            rbki_write_text(out, "more");
    }
}

void rbki_write_unmet(const rbk_mastery *table, struct unmet unmet, writer *out) {
    /*
     * A `$` and a letter stand for the Name, the Count that is needed, the Present count, the
     * Shared Bonuses or the Directions that are needed, or the direction that is Faced.
     */
    static const char *const WORDINGS[] = {
        [UNMET_UNKNOWN] = "a restriction does not hold",
        [UNMET_WORDS] = "$N does not hold",
        [UNMET_COMPARISON] = "$N does not hold, as that number is $P",
        [UNMET_BONUS] = "it needs the $N Bonus",
        [UNMET_SHARED] = "it needs the $S",
        [UNMET_MASTERY] = "it needs the mastery $N",
        [UNMET_COUNTERS] = "it needs $C $N on the mastery, which has $P",
        [UNMET_OWN_COUNTERS] = "it needs $C $N on its card, which has $P",
        [UNMET_LEVEL] = "it needs $C for the champion's level, which is $P",
        [UNMET_DAMAGE] = "it needs $C damage on the champion, which has $P",
        [UNMET_MEMORY] = "it needs $C in memory, which holds $P",
        [UNMET_FACING] = "it needs the mastery to face $D, and that faces $F",
        [UNMET_PHASE] = "it needs the $N phase",
        [UNMET_CHOICE] = "it needs $N to have been chosen",
        [UNMET_STATUS] = "it needs the status $N",
        [UNMET_ELEMENT] = "it needs $N to be enabled"};
    for (const char *at = WORDINGS[unmet.sort < COUNT_OF(WORDINGS) ? unmet.sort : 0]; *at; at++) {
        if (*at == '$')
            write_slot(table, unmet, *++at, out);
        else
            write_byte(out, (unsigned char)*at);
    }
}
