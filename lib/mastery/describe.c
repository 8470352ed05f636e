/* English lines for events, entries and decisions. The present tense suits actions as well. */
#include "core/names.h"
#include "core/sized.h"
#include "core/writer.h"
#include "mastery/builtin/builtin.h"
#include "mastery/cards.h"
#include "mastery/decisions.h"
#include "mastery/names.h"
#include "mastery/stack.h"

static const char *const SENTENCES[] = {
    [RBK_EVENT_MOVE] = "{card} moves{origin} to {destination}",
    [RBK_EVENT_MOVE_ALL] = "{player} moves all cards{origin} to {destination}",
    [RBK_EVENT_DRAW] = "{player} draws {cards} into {destination}",
    [RBK_EVENT_MILL] = "{player} mills {cards}",
    [RBK_EVENT_DAMAGE] = "{card} takes {damage}{from-source}",
    [RBK_EVENT_ADD_COUNTERS] = "{holder} gets {counters}",
    [RBK_EVENT_REMOVE_COUNTERS] = "{holder} loses {counters}",
    [RBK_EVENT_MOVE_COUNTERS] = "{holder} gives {counters} to {receiver}",
    [RBK_EVENT_GAIN_MASTERY] = "{player} gains {mastery}",
    [RBK_EVENT_LOSE_MASTERY] = "{player} loses {mastery}",
    [RBK_EVENT_CHANGE_DIRECTION] = "{player} turns {mastery}{turn}",
    [RBK_EVENT_LEVEL_UP] = "{player} levels up into {card}",
    [RBK_EVENT_DELEVEL] = "{player} delevels",
    [RBK_EVENT_ATTACK] = "{card} attacks {target}",
    [RBK_EVENT_DEFEND] = "{card} becomes a defender",
    [RBK_EVENT_RETALIATE] = "{card} retaliates",
    [RBK_EVENT_COMBAT_DAMAGE] = "Combat damage has been dealt",
    [RBK_EVENT_END_COMBAT] = "Combat ends",
    [RBK_EVENT_BEGIN_TURN] = "{player}'s turn begins",
    [RBK_EVENT_END_PHASE] = "{player}'s end phase begins",
    [RBK_EVENT_END_TURN] = "{player}'s turn ends",
    [RBK_EVENT_OPEN_WINDOW] = "The players get Opportunity",
    [RBK_EVENT_NEGATE] = "{entry} is negated",
    [RBK_EVENT_COPY] = "{entry} is copied for {player}",
    [RBK_EVENT_LOSE] = "{player} loses{reason}",
    [RBK_EVENT_CUSTOM] = "{label} happens",
    [RBK_EVENT_ENTER] = "{card} enters the field",
    [RBK_EVENT_DIE] = "{card} dies",
    [RBK_EVENT_HIT] = "{source} hits {card}",
    [RBK_EVENT_KILL] = "{source} kills {card}",
    [RBK_EVENT_ACTIVATE] = "{player} activates {entry}",
    [RBK_EVENT_TRIGGER] = "{entry} triggers for {player}",
    [RBK_EVENT_STACK] = "{entry} goes on the stack",
    [RBK_EVENT_RESOLVE] = "{entry} resolves",
    [RBK_EVENT_FINISH] = "{entry} has resolved",
    [RBK_EVENT_DECLINE] = "{player} declines {entry}",
    [RBK_EVENT_DROP] = "{entry} is dropped{reason}",
    [RBK_EVENT_REPLACE] = "{effect} applies to the action '{action}'",
    [RBK_EVENT_PASS] = "{player} passes",
    [RBK_EVENT_SHUFFLE] = "{player}'s deck is shuffled",
    [RBK_EVENT_EFFECT] = "{effect} gives {change} power",
    [RBK_EVENT_LIMIT] = "A limit is reached{reason}",
    [RBK_EVENT_GAME_OVER] = "{player} wins",
};

_Static_assert(RBK_MASTERY_MAX_CHAIN == 10000, "a reason below states this limit");
static const char *const REASONS[] = {
    [RBK_CAUSE_LETHAL_DAMAGE] = ": the champion has lethal damage",
    [RBK_CAUSE_EMPTY_DECK] = ": there is no card to draw",
    [RBK_CAUSE_NO_CHAMPION] = ": the champion is gone",
    [RBK_CAUSE_COUNTER_LIMIT] = ": too many counters",
    [RBK_CAUSE_ENTRY_LIMIT] = ": too many entries",
    [RBK_CAUSE_ENDLESS_LOOP] = ": the triggers still loop after 10000 resolutions",
    [RBK_CAUSE_TABLE_LIMIT] = ": too many abilities, actions or defenders",
};

static const char *const ZONES[] = {
    [RBK_ZONE_DECK] = "the deck",         [RBK_ZONE_MATERIAL] = "the material deck",
    [RBK_ZONE_HAND] = "the hand",         [RBK_ZONE_MEMORY] = "memory",
    [RBK_ZONE_FIELD] = "the field",       [RBK_ZONE_GRAVEYARD] = "the graveyard",
    [RBK_ZONE_BANISHMENT] = "banishment", [RBK_ZONE_LINEAGE] = "the lineage",
    [RBK_ZONE_STACK] = "the stack",       [RBK_ZONE_OUTSIDE] = "outside the game",
};

static const char *const DIRECTIONS[] = {
    [RBK_NORTH] = "North", [RBK_EAST] = "East", [RBK_SOUTH] = "South", [RBK_WEST] = "West"};

/* A line in the making. */
struct line {
    const rbk_mastery *table;
    writer out;
};

static void say(struct line *line, const char *text) {
    rbki_write_text(&line->out, text);
}

/* A name is spelled as it was given, but our own words get a capital at the start of the line. */
static void say_name(struct line *line, uint32_t name, const char *otherwise) {
    const char *text = rbki_name_text(line->table, name);
    if (!*text && !line->out.length)
        write_byte(&line->out, (unsigned)(*otherwise++ - 'a' + 'A'));
    say(line, *text ? text : otherwise);
}

static void say_player(struct line *line, uint32_t number) {
    if (!is_player(line->table, number))
        say_name(line, 0, "a player");
    else if (player_of(line->table, number)->info.name)
        say(line, rbki_name_text(line->table, player_of(line->table, number)->info.name));
    else
        rbki_write_format(&line->out, "Player %u", (unsigned)number);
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
    rbki_write_format(&line->out, "%d %s%s%s%s", (int)count, kind, *kind ? " " : "", noun,
                      count == 1 ? "" : "s");
}

static bool say_party(struct line *line, const rbk_event *event, span slot) {
    if (span_matches(slot, "player"))
        say_player(line, event->player);
    else if (span_matches(slot, "card"))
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
        return false;
    return true;
}

static void say_destination(struct line *line, const rbk_event *event) {
    if (event->to == RBK_ZONE_DECK)
        say(line, event->flags & RBK_FLAG_BOTTOM ? "the bottom of " : "the top of ");
    say(line, NAME_AT(ZONES, event->to ? event->to : RBK_ZONE_HAND));
    if (event->flags & RBK_FLAG_FACE_DOWN)
        say(line, ", face down");
}

static void say_detail(struct line *line, const rbk_event *event, span slot) {
    writer *out = &line->out;
    int amount = (int)event->amount;
    if (span_matches(slot, "cards") && event->card_name)
        say_name(line, event->card_name, "a card");
    else if (span_matches(slot, "cards"))
        say_count(line, amount, "", "card");
    else if (span_matches(slot, "counters"))
        say_count(line, amount, rbki_name_text(line->table, event->counter), "counter");
    else if (span_matches(slot, "damage"))
        rbki_write_format(out, "%u%s damage", amount < 0 ? 0U - (unsigned)amount : (unsigned)amount,
                          event->flags & RBK_FLAG_COMBAT ? " combat" : "");
    else if (span_matches(slot, "change"))
        rbki_write_format(out, "%s%d", amount < 0 ? "" : "+", amount);
    else if (span_matches(slot, "from-source") && event->source_name)
        rbki_write_format(out, " from %s", rbki_name_text(line->table, event->source_name));
    else if (span_matches(slot, "origin") && event->from)
        rbki_write_format(out, " from %s", NAME_AT(ZONES, event->from));
    else if (span_matches(slot, "destination"))
        say_destination(line, event);
    else if (span_matches(slot, "turn") && event->from && event->to)
        rbki_write_format(out, " from %s to %s", NAME_AT(DIRECTIONS, event->from),
                          NAME_AT(DIRECTIONS, event->to));
    else if (span_matches(slot, "action"))
        say(line, rbk_event_key(event->kind == RBK_EVENT_REPLACE ? event->from : event->kind));
    else if (span_matches(slot, "reason") && event->cause >= RBK_CAUSE_LETHAL_DAMAGE)
        say(line, NAME_AT(REASONS, event->cause));
}

static const char *sentence_for(const rbk_event *event) {
    bool has_failed = event->flags & RBK_FLAG_FAILED;
    if (has_failed && event->kind <= LAST_ACTION)
        return "The action '{action}' does not happen";
    if (event->kind == RBK_EVENT_GAME_OVER && !event->player)
        return "The game is a draw";
    if (event->kind != RBK_EVENT_REPLACE)
        return SENTENCES[event->kind];
    if (has_failed)
        return "{effect} forbids the action '{action}'";
    if (event->to)
        return "{effect} sends {card} to {destination} instead";
    if (event->from == RBK_EVENT_DAMAGE && event->amount < 0)
        return "{effect} prevents {damage} to {card}";
    return event->amount ? "{effect} changes the action '{action}' by {change}"
                         : SENTENCES[event->kind];
}

static void say_event(struct line *line, const rbk_event *event) {
    const char *at = sentence_for(event);
    for (const char *open; (open = strchr(at, '{'));) {
        span slot = {open + 1, strchr(open, '}')};
        rbki_write_bytes(&line->out, at, (size_t)(open - at));
        if (!say_party(line, event, slot))
            say_detail(line, event, slot);
        at = slot.end + 1;
    }
    say(line, at);
    say(line, ".");
}

rbk_status rbk_mastery_describe_event(const rbk_mastery *table, const rbk_event *event,
                                      char *buffer, size_t capacity, size_t *needed) {
    rbk_event ours;
    if (!table || rbki_sized_read(&ours, sizeof ours, event, NULL) != RBK_OK ||
        ours.kind >= COUNT_OF(SENTENCES) || !SENTENCES[ours.kind])
        return RBK_INVALID_ARGUMENT;
    if (!ours.id) {
        ours.card_name = name_of(table, ours.card);
        ours.source_name = name_of(table, ours.source);
        ours.target_name = name_of(table, ours.target);
    }
    struct line line = {table, writer_to(buffer, capacity)};
    say_event(&line, &ours);
    return rbki_finish_text(&line.out, needed);
}

static void say_entry(struct line *line, uint32_t id) {
    const struct entry *entry = rbki_find_entry(line->table, id);
    rbk_entry info = entry ? entry->info : (rbk_entry){0};
    say_ability(line, info.label, info.source_name, info.mastery);
}

rbk_status rbk_mastery_describe_entry(const rbk_mastery *table, uint32_t id, char *buffer,
                                      size_t capacity, size_t *needed) {
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const struct entry *entry = rbki_find_entry(table, id);
    if (!entry)
        return RBK_STALE;
    struct line line = {table, writer_to(buffer, capacity)};
    say_entry(&line, id);
    say(&line, " (");
    say_player(&line, entry->info.controller);
    rbki_write_format(
        &line.out, "'s %s%s%s", entry->info.flags & RBK_ENTRY_FLAG_COPY ? "copied " : "",
        rbk_entry_key(entry->info.kind), entry->info.kind == RBK_ENTRY_REFLEXIVE ? " trigger" : "");
    if (entry->info.mode)
        rbki_write_format(&line.out, ", mode %d", entry->info.mode);
    say(&line, ")");
    return rbki_finish_text(&line.out, needed);
}

rbk_status rbk_mastery_describe_decision(const rbk_mastery *table, char *buffer, size_t capacity,
                                         size_t *needed) {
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
    };
    if (!table)
        return RBK_INVALID_ARGUMENT;
    const rbk_decision *decision = &table->decision;
    if (!decision->kind)
        return RBK_ILLEGAL_ACTION;
    struct line line = {table, writer_to(buffer, capacity)};
    say_player(&line, decision->player);
    say(&line, QUESTIONS[decision->kind][0]);
    if (decision->entry) {
        say(&line, QUESTIONS[decision->kind][1]);
        say_entry(&line, decision->entry);
    }
    const struct builtin *builtin = rbki_builtin_of(&table->resolving);
    if (decision->kind == RBK_DECISION_YES_NO && builtin && builtin->offer && !decision->is_host)
        rbki_write_format(&line.out, ": whether to %s", builtin->offer);
    say(&line, decision->label ? ": " : ".");
    say(&line, rbki_name_text(table, decision->label));
    return rbki_finish_text(&line.out, needed);
}

static void say_replacement(struct line *line, uint32_t id) {
    const struct ability *ability = find_ability(line->table, id);
    struct terms info = ability ? ability->info : (struct terms){0};
    say_ability(line, info.label, name_of(line->table, info.holder), info.mastery);
    if (ability)
        rbki_write_format(&line->out, " (%s)", rbk_ability_key(info.kind));
}

rbk_status rbk_mastery_describe_option(const rbk_mastery *table, uint32_t index, char *buffer,
                                       size_t capacity, size_t *needed) {
    if (table && are_options_hidden(table))
        return RBK_SECRET;
    if (!table || index >= COUNT(table, OPTIONS))
        return RBK_INVALID_ARGUMENT;
    uint32_t option = option_at(table, index);
    struct line line = {table, writer_to(buffer, capacity)};
    switch (table->decision.kind) {
    case RBK_DECISION_OPPORTUNITY: say(&line, "Pass"); break;
    case RBK_DECISION_YES_NO: say(&line, option ? "Yes" : "No"); break;
    case RBK_DECISION_DIRECTION:
        say(&line, option ? NAME_AT(DIRECTIONS, (int32_t)option) : "No");
        break;
    case RBK_DECISION_MODE: rbki_write_format(&line.out, "Mode %u", (unsigned)option); break;
    case RBK_DECISION_ORDER_TRIGGERS: say_entry(&line, option); break;
    case RBK_DECISION_REPLACEMENT: say_replacement(&line, option); break;
    case RBK_DECISION_NUMBERS: rbki_write_format(&line.out, "%u", (unsigned)option); break;
    default: say_name(&line, name_of(table, option), "a card"); break;
    }
    return rbki_finish_text(&line.out, needed);
}
