/* The commands that add, activate and remove stand-in abilities. */
#include "flow.h"
#include "names.h"

/* Clauses that only set bits. */
static const struct {
    const char *clause;
    uint32_t with_flags, without_flags;
    uint16_t flags, duration;
} SWITCHES[] = {
    {"optional", .flags = RBK_ABILITY_FLAG_OPTIONAL},
    {"unnegatable", .flags = RBK_ABILITY_FLAG_UNNEGATABLE},
    {"granted", .flags = RBK_ABILITY_FLAG_GRANTED},
    {"once-per-turn", .flags = RBK_ABILITY_FLAG_ONCE_PER_TURN},
    {"once", .flags = RBK_ABILITY_FLAG_ONCE},
    {"one-or-more", .flags = RBK_ABILITY_FLAG_ONE_OR_MORE},
    {"slow", .flags = RBK_ABILITY_FLAG_SLOW},
    {"combat", .with_flags = RBK_FLAG_COMBAT},
    {"non-combat", .without_flags = RBK_FLAG_COMBAT},
    {"leveling", .with_flags = RBK_FLAG_LEVEL},
    {"non-leveling", .without_flags = RBK_FLAG_LEVEL},
    {"milled", .with_flags = RBK_FLAG_MILLED},
    {"adjacent", .with_flags = RBK_FLAG_ADJACENT},
    {"clockwise", .with_flags = RBK_FLAG_CLOCKWISE},
    {"opposite", .with_flags = RBK_FLAG_OPPOSITE},
    {"end-of-combat", .duration = RBK_UNTIL_END_OF_COMBAT},
    {"end-of-turn", .duration = RBK_UNTIL_END_OF_TURN},
    {"moved", .duration = RBK_UNTIL_MOVED},
};

static void read_switch(const word *keyword, rbk_ability *ability) {
    for (size_t i = 0; i < sizeof SWITCHES / sizeof *SWITCHES; i++) {
        if (!says(keyword, SWITCHES[i].clause))
            continue;
        ability->flags |= SWITCHES[i].flags;
        ability->with_flags |= SWITCHES[i].with_flags;
        ability->without_flags |= SWITCHES[i].without_flags;
        ability->duration |= SWITCHES[i].duration;
    }
}

static uint16_t who_named(const word *who) {
    return says(who, "self")       ? RBK_WHO_SELF
           : says(who, "you")      ? RBK_WHO_YOU
           : says(who, "opponent") ? RBK_WHO_OPPONENT
                                   : RBK_WHO_ANY;
}

static void read_subject(session *game, const word *who, rbk_ability *ability) {
    /* An effect is on no card, so its `self` is the card that made it. */
    bool is_effect = !ability->holder && !ability->mastery;
    if (says(who, "any") || (who_named(who) && !(is_effect && says(who, "self"))))
        ability->subject = who_named(who);
    else
        ability->card = find_card(game, who);
}

static uint16_t place_named(const word *place) {
    return fills(place, "ZONE") ? zone_named(place) : direction_named(place);
}

static void read_filter(session *game, const word *clause, rbk_ability *ability) {
    const word *value = clause + 1;
    if (opens(clause, "by"))
        ability->agent = who_named(value);
    else if (opens(clause, "only") && ability->subtype)
        fail(game, BAD_SCRIPT, "an ability takes 'only' at most twice");
    else if (opens(clause, "only"))
        *(ability->type ? &ability->subtype : &ability->type) = intern(game, value);
    else if (opens(clause, "except"))
        ability->except = intern(game, value);
    else if (opens(clause, "about"))
        ability->about = intern(game, value);
    else if (opens(clause, "from"))
        ability->from = place_named(value);
    else if (opens(clause, "to"))
        ability->to = place_named(value);
    else if (opens(clause, "counting"))
        ability->card_counter = intern(game, value);
    else if (opens(clause, "in"))
        ability->zone = zone_named(value);
}

static void read_restriction(session *game, const word *clause, rbk_ability *ability) {
    if (opens(clause, "needs NAME bonus")) {
        ability->needs_bonus = intern(game, clause + 1);
    } else if (opens(clause, "needs facing")) {
        ability->needs_facing |= direction_named(clause + 2);
    } else if (opens(clause, "needs marker")) {
        ability->needs_marker = intern(game, clause + 2);
    } else if (ability->needs_counter) {
        fail(game, BAD_SCRIPT, "an ability can need only one kind of counter");
    } else if (opens(clause, "needs sheen")) {
        ability->needs_mastery = RBK_NAME_FRACTURED_MEMORIES;
        ability->needs_counter = RBK_NAME_SHEEN;
        ability->needs_count = amount_of(game, clause + 2);
    } else {
        ability->needs_count = amount_of(game, clause + 1);
        ability->needs_counter = intern(game, clause + 2);
    }
}

static void read_modes(session *game, const word *amount, rbk_ability *ability) {
    int32_t modes = amount_of(game, amount);
    ability->modes = modes < 0 || modes > UINT16_MAX ? UINT16_MAX : (uint16_t)modes;
}

static void read_ability(session *game, phrase text, rbk_ability *ability) {
    bool is_in_head = true;
    for (const word *each = text.words + 2; each < text.words + text.count; each++) {
        is_in_head &= !each->clause;
        if (fills(each, "EVENT"))
            ability->event = event_named(each);
        else if (fills(each, "WHO"))
            read_subject(game, each, ability);
        else if (is_in_head && fills(each, "N"))
            ability->amount = amount_of(game, each);
        else if (is_in_head && fills(each, "ZONE"))
            ability->destination = zone_named(each);
        else if (is_in_head && says(each, "damage"))
            ability->event = RBK_EVENT_DAMAGE;
        else if (opens(each, "needs"))
            read_restriction(game, each, ability);
        else if (opens(each, "modes"))
            read_modes(game, each + 1, ability);
        else if (each->clause)
            read_filter(game, each, ability);
        if (!each->slot)
            read_switch(each, ability);
    }
}

static void run_ability(session *game, const statement *command) {
    party owner = {.player = game->meanings.you};
    if (command->speaker)
        owner = find_party(game, command->speaker);
    rbk_ability ability = {.size = sizeof ability,
                           .kind = command->form->kind,
                           .label = intern(game, &command->text.words[1]),
                           .tag = tag_of(game, command),
                           .holder = owner.card,
                           .mastery = owner.mastery,
                           .controller = owner.player};
    read_ability(game, command->text, &ability);
    /* To the library, preventing 0 is preventing all. */
    if (ability.kind == RBK_ABILITY_PREVENT && !ability.amount &&
        !says(&command->text.words[3], "all"))
        return;
    uint32_t id;
    if (check(game, rbk_mastery_add_ability(game->now.table, &ability, &id, &game->error)) && id)
        game->now.last_ability = id;
}

static bool is_meant(const session *game, uint32_t id, rbk_name label, uint32_t holder) {
    rbk_ability ability = {.size = sizeof ability};
    return rbk_mastery_get_ability(game->now.table, id, &ability) == RBK_OK &&
           ability.label == label &&
           (holder ? ability.holder == holder : ability.controller == game->meanings.you);
}

/* The speaker's ability of that name: a mastery's, or else the newest. */
static uint32_t find_ability(session *game, const statement *command) {
    const char *name = command->text.words[1].text;
    rbk_name label = rbk_mastery_find_name(game->now.table, name);
    uint32_t holder = command->speaker ? find_party(game, command->speaker).card : 0;
    uint32_t ids[RBK_MASTERY_MAX_DEFINED_ABILITIES];
    size_t count = 0;
    rbk_mastery_list_mastery_abilities(game->now.table, game->meanings.you, ids,
                                       RBK_MASTERY_MAX_DEFINED_ABILITIES, &count);
    for (size_t i = 0; i < count; i++)
        if (is_meant(game, ids[i], label, holder))
            return ids[i];
    for (uint32_t id = game->now.last_ability; id; id--)
        if (is_meant(game, id, label, holder))
            return id;
    fail(game, BAD_SCRIPT, "%s has no ability called '%s'",
         command->speaker ? command->speaker->text : "the player", name);
    return 0;
}

static void run_activate(session *game, const statement *command) {
    push_entry(game, command,
               (rbk_entry){.kind = RBK_ENTRY_ABILITY, .ability = find_ability(game, command)});
}

static void run_revoke(session *game, const statement *command) {
    uint32_t ability = find_ability(game, command);
    check(game, rbk_mastery_remove_ability(game->now.table, ability, &game->error));
}

#define TERMS                                                                                      \
    "[needs NAME bonus] [needs sheen N+] [needs N COUNTER] [needs facing DIRECTION]... [in ZONE] " \
    "[needs marker COUNTER] [granted] [until end-of-combat|end-of-turn|moved]"
#define TRAITS "[only NAME]... [except NAME] "
#define USES "[once] [once-per-turn] "
#define FILTERS                                                                                    \
    "[by self|you|opponent] " TRAITS "[about NAME] [from ZONE|DIRECTION] [to ZONE|DIRECTION] "     \
    "[combat|non-combat] [leveling|non-leveling] [milled] [adjacent|clockwise|opposite] "          \
    "[counting COUNTER] " USES TERMS
#define ON_EVENT "[of WHO] " FILTERS

const form ABILITY_FORMS[] = {
    {"ability NAME triggers on EVENT [optional] [modes N] [one-or-more] [unnegatable] " ON_EVENT,
     "a trigger; its instructions follow 'do'", run_ability, TAKES_INSTRUCTIONS,
     RBK_ABILITY_TRIGGERED},
    {"ability NAME is activated [slow] [unnegatable] " USES TERMS, "an activated ability, likewise",
     run_ability, TAKES_INSTRUCTIONS, RBK_ABILITY_ACTIVATED},
    {"ability NAME is static " TERMS, "a keyword, such as Taunt", run_ability, 0,
     RBK_ABILITY_STATIC},
    {"ability NAME silences WHO [from ZONE] " TRAITS TERMS, "cards lose their abilities",
     run_ability, 0, RBK_ABILITY_SILENCE},
    {"ability NAME gives N power to WHO " TRAITS TERMS, "attacks get more power", run_ability, 0,
     RBK_ABILITY_POWER},
    {"ability NAME repeats triggers on EVENT " ON_EVENT, "your cards' own triggers fire twice",
     run_ability, 0, RBK_ABILITY_REPEAT},
    {"ability NAME forbids EVENT " ON_EVENT, "it does not happen", run_ability, 0,
     RBK_ABILITY_FORBID},
    {"ability NAME adds N to EVENT " ON_EVENT, "change an amount", run_ability, 0, RBK_ABILITY_ADD},
    {"ability NAME multiplies EVENT by N " ON_EVENT, "likewise", run_ability, 0,
     RBK_ABILITY_MULTIPLY},
    {"ability NAME redirects EVENT into ZONE " ON_EVENT, "a move or draw goes there instead",
     run_ability, 0, RBK_ABILITY_REDIRECT},
    {"ability NAME prevents N|all damage to WHO " FILTERS, "prevention, each time", run_ability, 0,
     RBK_ABILITY_PREVENT},
    {"ability NAME shields WHO from N damage " FILTERS, "prevention, until N is used up",
     run_ability, 0, RBK_ABILITY_SHIELD},
    {"activate NAME [at TARGET] [for N]", "put your ability on the stack", run_activate, 0, 0},
    {"revoke NAME", "remove your ability", run_revoke, 0, 0},
    {0},
};
