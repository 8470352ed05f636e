#include "mastery/state/translation.h"

#include <string.h>

/* The fields that pass unchanged, each with its place in struct ability_data. */
// clang-format off
#define EACH_KEPT_FIELD(DO) \
    DO(id, id) DO(holder, holder) DO(card, card) DO(source, source) DO(tag, tag) DO(uses, uses)    \
    DO(amount, amount) DO(flags, flags) DO(label, label) DO(mastery, mastery) DO(counter, counter) \
    DO(card_counter, card_counter) DO(kind, kind) DO(event, event) DO(controller, controller)      \
    DO(zone, zone) DO(given_zone, given_zone) DO(duration, duration) DO(whose_turn, whose_turn)    \
    DO(stats, stats) DO(per, per) DO(destination, destination) DO(modes, modes)                    \
    DO(with_flags, filter.with_flags) DO(without_flags, filter.without_flags)                      \
    DO(about, filter.about) DO(subject, filter.subject) DO(agent, filter.agent)                    \
    DO(from, filter.from) DO(to, filter.to) DO(least_targets, targets.least)                       \
    DO(most_targets, targets.most) DO(target_who, targets.who) DO(target_zone, targets.zone)       \
    DO(target_type, targets.type) DO(target_except, targets.except)
// clang-format on

#define TAKE(theirs, ours) template->info.ours = fields->theirs;
#define GIVE(theirs, ours) fields.theirs = info->ours;

/* Each of these fields becomes one node. All of them are 16 bits wide. */
static const struct leaf {
    uint8_t offset, op, role;
    bool is_name;
} LEAVES[] = {
    {offsetof(rbk_ability, needs_mastery), IF_MASTERY, ROLE_NEEDS, true},
    {offsetof(rbk_ability, needs_facing), IF_FACING, ROLE_NEEDS, false},
    {offsetof(rbk_ability, needs_bonus), IF_BONUS, ROLE_NEEDS, true},
    {offsetof(rbk_ability, needs_marker), IF_MARKED, ROLE_NEEDS, true},
    {offsetof(rbk_ability, needs_level), IF_LEVEL, ROLE_NEEDS, false},
    {offsetof(rbk_ability, needs_shared), IF_SHARED, ROLE_NEEDS, false},
    {offsetof(rbk_ability, type), TEST_TRAIT, ROLE_ONLY, true},
    {offsetof(rbk_ability, subtype), TEST_TRAIT, ROLE_ONLY, true},
    {offsetof(rbk_ability, except), TEST_TRAIT, ROLE_EXCEPT, true},
    {offsetof(rbk_ability, given_who), TEST_SIDE, ROLE_GIVEN, false},
    {offsetof(rbk_ability, given_type), TEST_TRAIT, ROLE_GIVEN, true},
    {offsetof(rbk_ability, given_marker), TEST_COUNTER, ROLE_GIVEN, true},
};

static struct node *add(struct node **end, uint8_t op, rbk_name name, int32_t value) {
    **end = (struct node){.op = op, .role = ROLE_VALUE, .name = name, .value = value, .size = 1};
    return (*end)++;
}

/* Makes all the nodes after `parent` its children. */
static void adopt(struct node *parent, const struct node *end) {
    parent->size = (uint32_t)(end - parent);
}

/* Writes the number that `per` stands for, such as `count of your omens`. */
static void translate_per(const rbk_ability *fields, struct node **end) {
    struct node *number = *end;
    if (fields->per == RBK_PER_COUNTER || fields->per == RBK_PER_MASTERY_COUNTER) {
        add(end, NUMBER_COUNTERS, fields->counter, 0);
        add(end, fields->per == RBK_PER_COUNTER ? SET_IT : PLAYER_YOU, 0, 0);
    } else {
        add(end, fields->per == RBK_PER_OMEN ? NUMBER_COUNT : NUMBER_DIFFERENT, 0, RBK_STAT_COST);
        struct node *omens = add(end, SET_GROUP, 0, zone_bit(RBK_ZONE_BANISHMENT));
        add(end, TEST_SIDE, 0, RBK_WHO_YOU);
        add(end, TEST_COUNTER, RBK_NAME_OMEN, 0);
        if (fields->counter)
            add(end, TEST_TRAIT, fields->counter, 0);
        adopt(omens, *end);
    }
    adopt(number, *end);
}

void rbki_translate_ability(const rbk_ability *fields, struct template *template) {
    struct node *end = template->clauses;
    template->info = (struct ability_data){0};
    EACH_KEPT_FIELD(TAKE)
    for (const struct leaf *leaf = LEAVES; leaf < LEAVES + COUNT_OF(LEAVES); leaf++) {
        uint16_t value;
        memcpy(&value, (const char *)fields + leaf->offset, sizeof value);
        if (value)
            add(&end, leaf->op, leaf->is_name ? value : 0, leaf->is_name ? 0 : value)->role =
                leaf->role;
    }
    if (fields->needs_counter) {
        struct node *enough = add(&end, IF_COUNTERS, fields->needs_counter, 0);
        add(&end, NUMBER_CONSTANT, 0, fields->needs_count);
        adopt(enough, end);
        enough->role = ROLE_NEEDS;
    }
    /* With an event this counter is noted or spent. Without one it only says which cards fit. */
    if (fields->card_counter && !fields->event)
        add(&end, TEST_COUNTER, fields->card_counter, 0)->role = ROLE_ONLY;
    if (fields->per && fields->per != RBK_PER_TEXT)
        translate_per(fields, &end);
    *end = (struct node){0};
}

static void fill_in_leaf(rbk_ability *fields, const struct node *clause) {
    for (const struct leaf *leaf = LEAVES; leaf < LEAVES + COUNT_OF(LEAVES); leaf++) {
        uint16_t *field = (uint16_t *)((char *)fields + leaf->offset);
        /* A second trait goes in `subtype`, but a second Bonus joins the bits of the first. */
        if (leaf->op == clause->op && leaf->role == clause->role && !(leaf->is_name && *field)) {
            *field |= leaf->is_name ? clause->name : (uint8_t)clause->value;
            return;
        }
    }
}

rbk_ability rbki_ability_fields(const struct ability_data *info, struct nodes clauses) {
    rbk_ability fields = {0};
    EACH_KEPT_FIELD(GIVE)
    FOR_EACH_NODE(clause, clauses) {
        if (clause->role == ROLE_NEEDS && clause->op == IF_SHEEN) {
            fields.needs_mastery = RBK_NAME_FRACTURED_MEMORIES;
            fields.needs_counter = RBK_NAME_SHEEN;
            fields.needs_count = clamp_amount(clause->value);
        } else if (clause->op == IF_COUNTERS) {
            fields.needs_counter = clause->name;
            fields.needs_count = clamp_amount(clause[1].op == NUMBER_X ? info->x : clause[1].value);
        } else if (role_bit(clause)) {
            fill_in_leaf(&fields, clause);
        }
    }
    return fields;
}

void rbki_translate_targets(const rbk_entry *entry, struct node group[MOST_TARGET_NODES]) {
    uint32_t zone = entry->target_zone ? entry->target_zone : RBK_ZONE_FIELD;
    struct node *end = group;
    /* With no rule for its targets, an entry may aim at any card that its host names. */
    add(&end, SET_GROUP, 0,
        GROUP_NAMES_ZONES |
            (zone == RBK_ZONE_ANY || !entry->most_targets ? ALL_ZONES : zone_bit(zone)));
    if (entry->most_targets && entry->target_who)
        add(&end, TEST_SIDE, 0, entry->target_who);
    if (entry->most_targets && entry->target_type)
        add(&end, TEST_TRAIT, entry->target_type, 0);
    if (entry->most_targets && entry->target_except) {
        add(&end, TEST_NOT, 0, 0)->size = 2;
        add(&end, TEST_TRAIT, entry->target_except, 0);
    }
    adopt(group, end);
}
