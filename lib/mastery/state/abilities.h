/*
 * Abilities, and the index that finds them without a search.
 *
 * An ability is attached to the card that has it, or that an effect is about. If only that card can
 * concern it, it is found through the card. Any other is a listener: it is in the list for its kind
 * of event or effect, and only while its card is in the zone where it works.
 *
 * An ability's clauses say when it works, which cards it concerns and what its amount is. They are
 * the arguments of its statement, or else nodes that were translated from a host's rbk_ability.
 */
#ifndef RBKI_MASTERY_ABILITIES_H
#define RBKI_MASTERY_ABILITIES_H

#include "mastery/state/cards.h"
#include "mastery/state/text.h"

/* A trigger on more than one kind of event listens under this number, which is no kind. */
enum {
    SEVERAL_EVENTS = 0
};

static inline struct ability *ability_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct ability, table, ABILITIES)[index];
}

/* Until removed abilities are swept out of the pool, each ability's id gives its place. */
static inline struct ability *find_ability(const rbk_mastery *table, uint32_t id) {
    if (id - 1 < COUNT(table, ABILITIES) && ability_at(table, id - 1)->info.id == id)
        return ability_at(table, id - 1)->info.kind ? ability_at(table, id - 1) : NULL;
    if (id <= LAST_ID)
        return id ? rbki_search(table, ABILITIES, id) : NULL;
    /* The higher ids are those of rules: see terms.h. */
    return id - LAST_ID <= COUNT(table, RULES)
               ? ITEMS(struct ability, table, RULES) + (id - LAST_ID - 1)
               : NULL;
}

static inline struct ability *linked(const rbk_mastery *table, ability_link link) {
    return link ? ability_at(table, link - 1U) : NULL;
}

/*
 * Steps along a list. For `link`, write `older` to follow the abilities of a card or a mastery, and
 * `next` to follow listeners.
 */
#define FOR_EACH_ABILITY(each, table, first, link)                                                 \
    for (struct ability * (each) = linked(table, first); (each);                                   \
         (each) = linked(table, (each)->link))

static inline struct ability *given_at(const rbk_mastery *table, uint32_t index) {
    return find_ability(table, ITEMS(uint32_t, table, GIVEN)[index]);
}

static inline bool is_replacement(const struct ability_data *ability) {
    return ability->kind >= RBK_ABILITY_FORBID;
}

/* The bit that stands for a kind of replacement in a table's `replacement_kinds`. */
static inline uint32_t replacement_bit(uint32_t kind) {
    return 1U << kind % 32;
}

/* `change` is 1 for an ability or rule that comes, and -1 for one that goes. */
static inline void count_replacement(rbk_mastery *table, const struct ability_data *ability,
                                     int change) {
    if (!is_replacement(ability))
        return;
    table->replacements_of[ability->event] += (uint16_t)change;
    table->replacement_kinds[ability->event] |= replacement_bit(ability->kind);
}

static inline bool is_prevention(const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_PREVENT || ability->kind == RBK_ABILITY_SHIELD ||
           ability->kind == RBK_ABILITY_PREVENT_ALL_BUT;
}

/* Whether it changes how a card enters the field, and no other move. */
static inline bool is_about_entering(const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_ENTER_RESTED || ability->kind == RBK_ABILITY_ENTER_WITH ||
           (ability->kind == RBK_ABILITY_AMEND && ability->event == RBK_EVENT_MOVE);
}

/* Whether the block of a replacement or a trigger runs without the stack. */
static inline bool runs_at_once(const rbk_mastery *table, const struct ability_data *ability) {
    return ability->statement && statement_at(table, ability->statement)->traits & HAS_BLOCK &&
           (ability->kind == RBK_ABILITY_INSTEAD || ability->kind == RBK_ABILITY_AMEND ||
            argument_of(table, ability->statement, ROLE_MANNER));
}

static inline bool is_cost_rule(const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_COST || ability->kind == RBK_ABILITY_PERMIT;
}

static inline bool is_stat_effect(const struct ability_data *ability) {
    return ability->kind >= RBK_ABILITY_CHANGE && ability->kind <= RBK_ABILITY_SWAP;
}

static inline uint8_t stats_changed_by(const struct ability_data *ability) {
    if (ability->kind == RBK_ABILITY_SWAP)
        return RBK_STAT_POWER | RBK_STAT_LIFE;
    return is_stat_effect(ability) ? ability->stats : 0;
}

static inline bool changes_life(const struct ability_data *ability) {
    return stats_changed_by(ability) & RBK_STAT_LIFE;
}

/* These say whether an effect on stats could ever lower a stat, and ever raise one. */
static inline bool can_lower(const struct ability *effect) {
    const struct ability_data *info = &effect->info;
    return info->kind != RBK_ABILITY_CHANGE || info->amount < 0 ||
           (info->per == RBK_PER_TEXT && !effect->is_a_count);
}

static inline bool can_raise(const struct ability_data *effect) {
    return effect->kind != RBK_ABILITY_CHANGE || effect->amount > 0;
}

/* A set of the roles that a clause can have. */
enum role_set {
    ITS_VALUE = 1 << (ROLE_VALUE - FIRST_ROLE),
    ITS_BEARERS = 1 << (ROLE_GIVEN - FIRST_ROLE),
    ITS_NEEDS = 1 << (ROLE_NEEDS - FIRST_ROLE),
    ITS_CONDITIONS = ITS_NEEDS | 1 << (ROLE_WHILE - FIRST_ROLE),
    ITS_SUBJECTS = 1 << (ROLE_WHO - FIRST_ROLE) | 1 << (ROLE_ONLY - FIRST_ROLE) |
                   1 << (ROLE_EXCEPT - FIRST_ROLE),
    ITS_OCCASIONS = 1 << (ROLE_WHEN - FIRST_ROLE)
};

static inline uint32_t role_bit(const struct node *clause) {
    uint32_t place = (uint32_t)clause->role - FIRST_ROLE;
    return place <= ROLE_EXCEPT - FIRST_ROLE ? 1U << place : 0;
}

static inline struct nodes clauses_of(const rbk_mastery *table, const struct ability *ability) {
    if (ability->info.statement)
        return arguments_of(table, ability->info.statement);
    const struct node *first = ITEMS(struct node, table, CLAUSES) + ability->first_clause;
    return (struct nodes){first, first + ability->clause_nodes};
}

/* What an ability of the kind RBK_ABILITY_ALTER does: an `enum alteration`. */
static inline int32_t alteration_of(const rbk_mastery *table, const struct ability_data *ability) {
    const struct node *clause = argument_of(table, ability->statement, ROLE_ALTERATION);
    return clause ? clause->value : 0;
}

static inline bool has_limited_uses(const struct ability_data *ability) {
    return ability->flags & (RBK_ABILITY_FLAG_ONCE | RBK_ABILITY_FLAG_ONCE_PER_TURN);
}

/* Whether using an effect can bring it to an end, as with `once` or `while uses is at most 2`. */
static inline bool counts_uses(const rbk_mastery *table, const struct ability_data *ability) {
    const struct node *condition = argument_of(table, ability->statement, ROLE_WHILE);
    return has_limited_uses(ability) || (condition && has_node(condition, NUMBER_USES));
}

/* "The next time one or more": it applies to all of some simultaneous actions, as one use. */
static inline bool lasts_one_batch(const struct ability_data *ability) {
    return is_replacement(ability) && ability->statement &&
           ability->flags & RBK_ABILITY_FLAG_ONE_OR_MORE;
}

static inline bool is_printed(const struct ability_data *ability) {
    return ability->holder && ability->duration == RBK_UNTIL_REMOVED;
}

static inline bool is_given_to_champion(const struct ability_data *ability) {
    return ability->flags & (RBK_ABILITY_FLAG_GRANTED | RBK_ABILITY_FLAG_INHERITED);
}

/* Whether cards other than its holder use it as their own. */
static inline bool is_given(const struct ability_data *ability) {
    return is_given_to_champion(ability) || ability->given_zone;
}

static inline bool is_about_self(const struct ability_data *ability) {
    return ability->filter.subject == RBK_WHO_SELF || ability->filter.agent == RBK_WHO_SELF;
}

static inline bool is_keyword(const struct ability_data *ability, uint32_t label) {
    return ability->kind == RBK_ABILITY_STATIC && label && ability->label == label;
}

/* These kinds are filed with the replacements, but only the questions about attacks read them. */
static inline bool is_rule_of_attack(const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_TAX || ability->kind == RBK_ABILITY_ALLOW ||
           ability->kind == RBK_ABILITY_COMPEL;
}

/* Intercept is a keyword, but the table runs it as a trigger on attacks. */
static inline bool is_intercept(const rbk_mastery *table, const struct ability_data *ability) {
    return is_keyword(ability, table->words[WORD_INTERCEPT]);
}

static inline bool is_link(const rbk_mastery *table, const struct ability_data *ability) {
    return ability->kind == RBK_ABILITY_STATIC && ability->label &&
           (ability->label == table->words[WORD_LINK] ||
            ability->label == table->words[WORD_LINK_SHIELD]);
}

/* Whether `wanted`, where 0 is the field, takes in a zone. Cards in an intent count as objects. */
static inline bool zone_fits(uint32_t wanted, uint32_t zone) {
    if (wanted == RBK_ZONE_ANY)
        return zone != RBK_ZONE_GONE;
    if (!wanted || wanted == RBK_ZONE_FIELD)
        return zone == RBK_ZONE_FIELD || zone == RBK_ZONE_INTENT;
    return wanted == zone;
}

/* The zones that zone_fits takes in. */
static inline zone_set zones_meant(uint32_t wanted) {
    if (wanted == RBK_ZONE_ANY)
        return ALL_ZONES;
    return !wanted || wanted == RBK_ZONE_FIELD ? 1 << RBK_ZONE_FIELD | 1 << RBK_ZONE_INTENT
                                               : zone_bit(wanted);
}

static inline bool works_in(const struct ability_data *ability, uint32_t zone) {
    return zone_fits(ability->zone, zone) ||
           (zone == RBK_ZONE_LINEAGE && ability->flags & RBK_ABILITY_FLAG_INHERITED) ||
           (zone == RBK_ZONE_PANTHEON && ability->zone == RBK_ZONE_FIELD);
}

/* Gives a key that sorts abilities by timestamp. Its low 32 bits are the ability's id. */
static inline uint64_t age_of(const struct ability *ability) {
    return (uint64_t)ability->timestamp << 32 | ability->info.id;
}

static inline uint32_t attached_to(const struct ability_data *ability) {
    return ability->holder ? ability->holder : ability->mastery ? 0 : ability->card;
}

/* Whether only the card that it is attached to can concern it, so that it need not listen. */
static inline bool is_found_by_card(const struct ability_data *ability) {
    return !is_given(ability) && ability->event != RBK_EVENT_STACK &&
           (ability->holder ? is_about_self(ability) : attached_to(ability));
}

/*
 * Puts an ability at the end of the pool, and its clauses in CLAUSES unless it has a text. There
 * must be room for both. It is in no list of the index yet.
 */
struct ability *rbki_append_ability(rbk_mastery *table, const struct ability_data *info,
                                    struct nodes clauses);

/* Works out a new ability's `roles`, `trait` and `wording` from its clauses. */
void rbki_note_clauses(const rbk_mastery *table, struct ability *ability);

/* Appends and indexes a sound ability, and gives its new id. */
uint32_t rbki_add_ability(rbk_mastery *table, const struct ability_data *info,
                          struct nodes clauses);

/* Enters an ability of the pool in the index. GIVEN must have room for it. */
void rbki_index_ability(rbk_mastery *table, struct ability *ability);

/* A removed ability stays where it is until a sweep, so pointers hold and its links can be read. */
void rbki_remove_ability(rbk_mastery *table, struct ability *ability);
void rbki_remove_abilities(rbk_mastery *table, const ability_link *newest);
void rbki_sweep_abilities(rbk_mastery *table);

void rbki_set_duration(rbk_mastery *table, struct ability *ability, uint8_t duration);

/* Counts a use, which may be its last. */
void rbki_use_ability(rbk_mastery *table, struct ability *ability);

/*
 * Removes the abilities that end now. RBK_UNTIL_END_OF_TURN takes those of the combat too, and
 * RBK_UNTIL_NEXT_TURN stands for the start of the turn player's turn.
 */
void rbki_expire_abilities(rbk_mastery *table, uint32_t duration);

/* The card has changed zone, so its printed abilities are new ones, and may now work or not. */
void rbki_renew_abilities(rbk_mastery *table, struct card *card);

/* The card's move has triggered all that it will, so the effects that ended with it are removed. */
void rbki_settle_abilities(rbk_mastery *table, struct card *card);

/* Moves an effect from the card that it is attached to, to another. */
void rbki_reattach(rbk_mastery *table, struct ability *effect, uint32_t card);

/* A champion stays one object as it levels, so the effects on it pass to its new top card. */
void rbki_hand_over_effects(rbk_mastery *table, struct card *covered, struct card *top);

/* If this is false, the card certainly lacks the keyword. */
static inline bool may_have_keyword(const rbk_mastery *table, const struct card *card,
                                    uint32_t label) {
    return may_hold(card->keywords, label) || table->listeners.given_keywords[label % SIEVE_BITS];
}

/* The zones from which a card's permission to play itself can work. */
static inline zone_set zones_permitted_from(const struct ability_data *permit) {
    return permit->filter.from ? zones_meant(permit->filter.from) : ALL_ZONES;
}

#endif
