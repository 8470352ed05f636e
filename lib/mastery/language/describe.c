#include "mastery/language/describe.h"

#include "core/names.h"
#include "mastery/actions/kinds.h"
#include "mastery/language/consents.h"
#include "mastery/rules/unmet.h"
#include "mastery/state/abilities.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"
#include "mastery/state/masteries.h"
#include "mastery/state/text.h"

static const char *const REASONS[] = {
    [RBK_CAUSE_LETHAL_DAMAGE] = ": the champion has lethal damage",
    [RBK_CAUSE_EMPTY_DECK] = ": there is no card to draw",
    [RBK_CAUSE_NO_CHAMPION] = ": the champion is gone",
    [RBK_CAUSE_COUNTER_LIMIT] = ": too many counters",
    [RBK_CAUSE_ENTRY_LIMIT] = ": too many entries",
    [RBK_CAUSE_ENDLESS_LOOP] = ": the triggers or instructions loop without end",
    [RBK_CAUSE_TABLE_LIMIT] = ": too many cards, abilities, actions, defenders or options",
    [RBK_CAUSE_NO_TARGET] = ": there are too few legal targets",
    [RBK_CAUSE_LEFT_STACK] = ": its card has left the stack",
    [RBK_CAUSE_SILENCED] = ": the card has lost that ability",
    [RBK_CAUSE_USED_UP] = ": it has been used this turn",
    [RBK_CAUSE_NO_MASTERY] = ": the player does not have that mastery",
    [RBK_CAUSE_IMMORTAL] = ": the object is immortal",
    [RBK_CAUSE_CLEAVE] = ": the attack has Cleave",
    [RBK_CAUSE_UNNEGATABLE] = ": the entry cannot be negated",
    [RBK_CAUSE_AMOUNT_LIMIT] = ": a number is too large",
    [RBK_CAUSE_DEPTH_LIMIT] = ": too many effects depend on one another",
    [RBK_CAUSE_NO_DURABILITY] = ": it has no durability left",
    [RBK_CAUSE_TIMING] = ": no attack can begin now",
    [RBK_CAUSE_NOT_NEXT_LEVEL] = ": it is no longer the next level",
};

static const char *const ZONES[] = {
    [RBK_ZONE_DECK] = "the deck",           [RBK_ZONE_MATERIAL] = "the material deck",
    [RBK_ZONE_HAND] = "the hand",           [RBK_ZONE_MEMORY] = "memory",
    [RBK_ZONE_FIELD] = "the field",         [RBK_ZONE_GRAVEYARD] = "the graveyard",
    [RBK_ZONE_BANISHMENT] = "banishment",   [RBK_ZONE_LINEAGE] = "the lineage",
    [RBK_ZONE_STACK] = "the stack",         [RBK_ZONE_OUTSIDE] = "outside the game",
    [RBK_ZONE_GONE] = "outside the game",   [RBK_ZONE_INTENT] = "the intent",
    [RBK_ZONE_LOADED] = "the loaded cards", [RBK_ZONE_PANTHEON] = "the pantheon",
};

static const char *const DIRECTIONS[] = {
    [RBK_NORTH] = "North", [RBK_EAST] = "East", [RBK_SOUTH] = "South", [RBK_WEST] = "West"};

/* A line in the making. */
struct line {
    const rbk_mastery *table;
    writer *out;
    struct aliases aliases;
};

static void say(struct line *line, const char *text) {
    rbki_write_text(line->out, text);
}

/* A name is spelled as it was given, but our own words get a capital at the start of the line. */
static void say_name(struct line *line, uint32_t name, const char *otherwise) {
    const char *text = rbki_name_text(line->table, name);
    if (!*text && !line->out->length)
        write_byte(line->out, (unsigned)(*otherwise++ - 'a' + 'A'));
    say(line, *text ? text : otherwise);
}

static void say_alias(struct line *line, uint32_t alias) {
    if (alias)
        rbki_write_format(line->out, " #%u", (unsigned)alias);
}

static void say_player(struct line *line, uint32_t number) {
    if (!is_player(line->table, number))
        say_name(line, 0, "a player");
    else if (player_of(line->table, number)->info.name)
        say(line, rbki_name_text(line->table, player_of(line->table, number)->info.name));
    else
        rbki_write_format(line->out, "Player %u", (unsigned)number);
}

static rbk_name name_of(const rbk_mastery *table, uint32_t id) {
    const struct card *card = find_card(table, id);
    return card ? card->info.name : 0;
}

/* "On Enter of Alice", or as much of that as is known. */
static void say_ability(struct line *line, uint32_t label, uint32_t card_name, uint32_t mastery) {
    uint32_t origin = card_name ? card_name : mastery;
    say_name(line, label ? label : origin, "an effect");
    if (label && origin && label != origin) {
        say(line, " of ");
        say_name(line, origin, "a card");
    }
}

static void say_holder(struct line *line, const rbk_event *event, uint32_t card, uint32_t name) {
    /* In a view a hidden card has no id, but then the event names no mastery either. */
    if (card || !(event->mastery || !event->id)) {
        say_name(line, name, "a card");
    } else {
        say_player(line, event->player);
        say(line, "'s ");
        say_name(line, event->mastery, "mastery");
    }
}

static void say_count(struct line *line, int32_t count, const char *kind, const char *noun) {
    rbki_write_format(line->out, "%d %s%s%s%s", (int)count, kind, *kind ? " " : "", noun,
                      count == 1 ? "" : "s");
}

static void say_destination(struct line *line, const rbk_event *event) {
    if (event->to == RBK_ZONE_DECK)
        say(line, event->flags & RBK_FLAG_BOTTOM ? "the bottom of " : "the top of ");
    say(line, NAME_AT(ZONES, event->to ? event->to : RBK_ZONE_HAND));
    if (event->flags & RBK_FLAG_FACE_DOWN)
        say(line, ", face down");
}

static void say_reason(struct line *line, const rbk_event *event) {
    if (event->cause == RBK_CAUSE_LOCKED) {
        say(line, ": ");
        rbki_write_unmet(line->table, unmet_in(event), line->out);
    } else if (event->cause >= RBK_CAUSE_LETHAL_DAMAGE) {
        say(line, NAME_AT(REASONS, event->cause));
    }
}

static void say_detail(struct line *line, const rbk_event *event, span slot) {
    writer *out = line->out;
    int amount = (int)event->amount;
    if (span_matches(slot, "cards"))
        say_count(line, amount, "", "card");
    else if (span_matches(slot, "counters"))
        say_count(line, amount, rbki_name_text(line->table, event->counter), "counter");
    else if (span_matches(slot, "omens"))
        say_count(line, amount, "", "omen");
    else if (span_matches(slot, "amount"))
        rbki_write_format(out, "%d", amount);
    else if (span_matches(slot, "extent") && amount)
        rbki_write_format(out, ", with %d", amount);
    else if (span_matches(slot, "damage"))
        rbki_write_format(out, "%u%s damage", amount < 0 ? 0U - (unsigned)amount : (unsigned)amount,
                          event->flags & RBK_FLAG_COMBAT ? " combat" : "");
    else if (span_matches(slot, "change"))
        rbki_write_format(out, "%s%d", amount < 0 ? "" : "+", amount);
    else if (span_matches(slot, "from-source") && event->source_name)
        rbki_write_format(out, " from %s", rbki_name_text(line->table, event->source_name));
    else if (span_matches(slot, "origin") && event->from)
        rbki_write_format(out, " from %s", NAME_AT(ZONES, event->from));
    else if (span_matches(slot, "face"))
        say(line, event->flags & RBK_FLAG_FACE_DOWN ? "face down" : "face up");
    else if (span_matches(slot, "destination"))
        say_destination(line, event);
    else if (span_matches(slot, "turn") && event->from && event->to)
        rbki_write_format(out, " from %s to %s", NAME_AT(DIRECTIONS, event->from),
                          NAME_AT(DIRECTIONS, event->to));
    else if (span_matches(slot, "action"))
        say(line,
            event_key(kind_of(event->kind)->from == RBK_HOLDS_EVENT ? event->from : event->kind));
    else if (span_matches(slot, "reason"))
        say_reason(line, event);
}

/* Fills a slot in braces of an event's sentence. Some slots stay empty for some events. */
static void say_slot(struct line *line, const rbk_event *event, span slot) {
    if (span_matches(slot, "player"))
        say_player(line, event->player);
    else if (span_matches(slot, "card") || (span_matches(slot, "cards") && event->card_name))
        say_name(line, event->card_name, "a card");
    else if (span_matches(slot, "source"))
        say_name(line, event->source_name, "a card");
    else if (span_matches(slot, "target"))
        say_name(line, event->target_name, "a unit");
    else if (span_matches(slot, "mastery"))
        say_name(line, event->mastery, "the mastery");
    else if (span_matches(slot, "label"))
        say_name(line, event->label, "something");
    else if (span_matches(slot, "holder"))
        say_holder(line, event, event->card, event->card_name);
    else if (span_matches(slot, "receiver"))
        say_holder(line, event, event->target, event->target_name);
    else if (span_matches(slot, "entry"))
        say_ability(line, event->label, event->card_name, event->mastery);
    else if (span_matches(slot, "effect"))
        say_ability(line, event->label, event->source_name, event->mastery);
    else
        say_detail(line, event, slot);
    if (span_matches(slot, "card") || span_matches(slot, "holder"))
        say_alias(line, line->aliases.card);
    else if (span_matches(slot, "source"))
        say_alias(line, line->aliases.source);
    else if (span_matches(slot, "target") || span_matches(slot, "receiver"))
        say_alias(line, line->aliases.target);
}

static const char *sentence_for(const rbk_event *event) {
    const struct event_kind *row = kind_of(event->kind);
    if (has_failed(event) && row->role == IS_ACTION)
        return "The action '{action}' does not happen";
    if (event->kind == RBK_EVENT_GAME_OVER && !event->player)
        return "The game is a draw";
    if (event->kind == RBK_EVENT_ATTACK && !event->target && !event->target_name)
        return "{card} attacks";
    if (event->kind != RBK_EVENT_REPLACE)
        return row->sentence;
    if (has_failed(event))
        return "{effect} forbids the action '{action}'";
    if (event->to)
        return "{effect} sends {card} to {destination} instead";
    if (event->from == RBK_EVENT_DAMAGE && event->amount < 0)
        return "{effect} prevents {damage} to {card}";
    return event->amount ? "{effect} changes the action '{action}' by {change}" : row->sentence;
}

void rbki_describe_event(const rbk_mastery *table, rbk_event event, writer *out) {
    if (!event.id) {
        event.card_name = name_of(table, event.card);
        event.source_name = name_of(table, event.source);
        event.target_name = name_of(table, event.target);
    }
    rbki_word_event(table, &event, NULL, (struct aliases){0}, out);
}

void rbki_word_event(const rbk_mastery *table, const rbk_event *event, const char *sentence,
                     struct aliases aliases, writer *out) {
    const char *at = sentence ? sentence : sentence_for(event);
    for (const char *open; (open = strchr(at, '{'));) {
        span slot = {open + 1, strchr(open, '}')};
        rbki_write_bytes(out, at, (size_t)(open - at));
        say_slot(&(struct line){table, out, aliases}, event, slot);
        at = slot.end + 1;
    }
    rbki_write_format(out, "%s.", at);
}

static void say_entry(struct line *line, uint32_t id) {
    const struct entry *entry = rbki_find_entry(line->table, id);
    rbk_entry info = entry ? entry->info : (rbk_entry){0};
    say_ability(line, info.label, info.source_name, info.mastery);
}

void rbki_describe_entry(const rbk_mastery *table, const rbk_entry *entry, writer *out) {
    struct line line = {.table = table, .out = out};
    say_ability(&line, entry->label, entry->source_name, entry->mastery);
    say(&line, " (");
    say_player(&line, entry->controller);
    rbki_write_format(out, "'s %s%s%s", entry->flags & RBK_ENTRY_FLAG_COPY ? "copied " : "",
                      key_of(rbki_entry_keys, entry->kind),
                      entry->kind == RBK_ENTRY_REFLEXIVE ? " trigger" : "");
    if (entry->mode)
        rbki_write_format(out, ", mode %d", entry->mode);
    for (unsigned mode = entry->mode + 1U; mode <= MAX_MODES; mode++)
        if (entry->chosen_modes >> mode & 1)
            rbki_write_format(out, " and %u", mode);
    say(&line, ")");
}

void rbki_describe_decision(const rbk_mastery *table, writer *out) {
    static const char *const QUESTIONS[][2] = {
        [RBK_DECISION_OPPORTUNITY] = {" has Opportunity", " to respond to "},
        [RBK_DECISION_YES_NO] = {" chooses yes or no", " for "},
        [RBK_DECISION_DIRECTION] = {" chooses a direction", " for "},
        [RBK_DECISION_MODE] = {" chooses a mode", " for "},
        [RBK_DECISION_ORDER_TRIGGERS] = {" orders triggers, the first to resolve last", " for "},
        [RBK_DECISION_ORDER_CARDS] = {" orders cards, from the top", ", for "},
        [RBK_DECISION_REPLACEMENT] = {" chooses the next replacement effect", " during "},
        [RBK_DECISION_CARDS] = {" chooses cards", " for "},
        [RBK_DECISION_NUMBERS] = {" chooses", " for "},
        [RBK_DECISION_TARGETS] = {" chooses targets", " for "},
        [RBK_DECISION_ENTRY_TARGETS] = {" chooses targets on the stack", " for "},
        [RBK_DECISION_ORDER_RETALIATORS] = {" orders the retaliators' damage", " for "},
        [RBK_DECISION_CALLING] = {" may call a glimpsed card", " for "},
        [RBK_DECISION_NAMES] = {" chooses", " for "},
        [RBK_DECISION_CARD_NAME] = {" chooses a card name", " for "},
        [RBK_DECISION_GLIMPSE] = {" chooses the cards that go to the bottom", ", for "},
        [RBK_DECISION_PAYMENT] = {" chooses cards to pay with", " for "},
        [RBK_DECISION_WAY] = {" chooses how to play a card", " during "},
        [RBK_DECISION_WEAPON] = {" chooses a weapon to attack with", " for "},
        [RBK_DECISION_ATTACK_TARGET] = {" chooses what to attack", " for "},
        [RBK_DECISION_RETALIATORS] = {" chooses the units that retaliate", " for "},
    };
    const rbk_decision *decision = &table->decision;
    struct line line = {.table = table, .out = out};
    say_player(&line, decision->player);
    say(&line, QUESTIONS[decision->kind][0]);
    if (decision->kind == RBK_DECISION_NUMBERS && !decision->is_host)
        say(&line, " a number");
    else if (decision->kind == RBK_DECISION_NAMES)
        say(&line, " among these");
    if (decision->entry) {
        say(&line, QUESTIONS[decision->kind][1]);
        say_entry(&line, decision->entry);
    }
    const rbk_entry *resolving = &table->resolving.info;
    const struct built_in_mastery *mastery =
        resolving->flags & RBK_ENTRY_FLAG_BUILT_IN ? rbki_find_built_in(resolving->mastery) : NULL;
    bool is_masterys = decision->kind == RBK_DECISION_YES_NO && mastery && mastery->offer &&
                       !decision->is_host && decision->entry == resolving->id;
    const char *question =
        is_masterys || are_options_hidden(table) ? NULL : rbki_question_of_rules(table);
    if (is_masterys)
        rbki_write_format(out, ": whether to %s", mastery->offer);
    const struct card *object = find_card(table, decision->card);
    if (object) {
        say(&line, ", about ");
        say_name(&line, object->info.name, "an object");
    }
    say(&line, decision->label ? ": " : ".");
    say(&line, rbki_name_text(table, decision->label));
    if (question)
        rbki_write_format(out, "%s %s", decision->label ? "." : "", question);
}

static void say_replacement(struct line *line, uint32_t id) {
    const struct ability *ability = find_ability(line->table, id);
    struct ability_data info = ability ? ability->info : (struct ability_data){0};
    say_ability(line, info.label, name_of(line->table, info.holder), info.mastery);
    if (ability && !is_cost_rule(&info))
        rbki_write_format(line->out, " (%s)", key_of(rbki_ability_keys, info.kind));
}

static void say_mode(struct line *line, uint32_t mode) {
    const rbk_mastery *table = line->table;
    const struct entry *entry = rbki_find_entry(table, table->decision.entry);
    uint32_t statement = entry && mode && !table->decision.is_host
                             ? rbki_mode_statement(table, entry->statement, mode)
                             : 0;
    if (statement)
        say(line, rbki_name_text(table, argument_of(table, statement, ROLE_VALUE)->name));
    else
        rbki_write_format(line->out, "Mode %u", (unsigned)mode);
}

void rbki_describe_option(const rbk_mastery *table, uint32_t option, writer *out) {
    struct line line = {.table = table, .out = out};
    switch (table->decision.kind) {
    case RBK_DECISION_OPPORTUNITY: say(&line, "Pass"); break;
    case RBK_DECISION_YES_NO: say(&line, option ? "Yes" : "No"); break;
    case RBK_DECISION_DIRECTION:
        say(&line, option ? NAME_AT(DIRECTIONS, (int32_t)option) : "No");
        break;
    case RBK_DECISION_MODE: say_mode(&line, option); break;
    case RBK_DECISION_NAMES:
    case RBK_DECISION_CARD_NAME:
        say_name(&line, is_name(table, option) ? option : 0, "a name");
        break;
    case RBK_DECISION_ENTRY_TARGETS:
    case RBK_DECISION_ORDER_TRIGGERS: say_entry(&line, option); break;
    case RBK_DECISION_WAY:
        if (!option) {
            say(&line, "The usual way");
            break;
        }
        /* fall through */
    case RBK_DECISION_REPLACEMENT: say_replacement(&line, option); break;
    case RBK_DECISION_NUMBERS: rbki_write_format(out, "%u", (unsigned)option); break;
    default: say_name(&line, name_of(table, option), "a card"); break;
    }
}
