#include "mastery/language/forms.h"

#include "mastery/actions/kinds.h"
#include "mastery/language/stack_phrases.h"
#include "mastery/state/terms.h"
#include "mastery/state/wording.h"

// clang-format off
#define GROUPS \
    "[targets up to N:most GROUP:targets]... [targets ANY-NUMBER:most GROUP:targets]... "       \
    "[targets N:exactly GROUP:targets]... "
#define TARGETS GROUPS "[at random] [choose HOW-MANY:choices] "
#define USES "[once] [once-per-turn] "
#define TRAITS "[only TEST:only]... [except TEST:except]... "
#define RESTRICTIONS \
    "[needs RESTRICTION:needs]... [while CONDITION:while] [in any|ZONE:zone] [granted] "        \
    "[inherited] [given to SET:given] "                                                         \
    "[until end-of-combat|end-of-turn|next-turn|end-of-next-turn|moved] "                       \
    "[until the next-turn|end-of-next-turn of PLAYER:whose_turn] "                              \
    "[during the next turn of PLAYER:whose_turn] [as long as CONDITION:lasting]"
#define FILTERS \
    "[by self|you|opponent] " TRAITS "[about TOPIC:about] [from ZONE:from|DIRECTION:from] "      \
    "[to ZONE:to|DIRECTION:to] [combat|non-combat] [leveling|non-leveling] [milled] "           \
    "[non-sacrifice] [non-materialization] [immediately] [one-or-more] "                        \
    "[adjacent|clockwise|opposite] [counting COUNTER:card_counter] [when CONDITION:when] "      \
    "[optional] [as spell] " TARGETS USES RESTRICTIONS
#define ON_EVENT "[of WHO:who] " FILTERS
#define CONTINUOUS "[from ZONE:from] " TRAITS USES RESTRICTIONS
#define MEANS "[memory] [up to N:limit] [for WHO:who] " USES RESTRICTIONS
#define VERB "[to activate|materialize] "
#define WAIVING "[without paying] [for free] [ignoring elements]"
#define NEW_TRAITS \
    "[type CHOICE:new_type] [class CHOICE:new_class] [subtype CHOICE:new_subtype] "             \
    "[element CHOICE:new_element] "                                                             \
    "[type TRAIT:new_type...] [class TRAIT:new_class...] [subtype TRAIT:new_subtype...] "       \
    "[element TRAIT:new_element...] [name NAME:new_name] [types of SET:new_type] "              \
    "[classes of SET:new_class] [subtypes of SET:new_subtype] [elements of SET:new_element] "   \
    CONTINUOUS
#define ABILITY_LEAD "ability NAME:label "
#define ABILITY(pattern, shared, summary, kind) \
    {ABILITY_LEAD pattern, summary, DO_ABILITY, RBK_ABILITY_##kind, shared}

static const struct form FORMS[] = {
    CHAPTER("Definitions"),
    {"define card NAME:value", "its abilities follow 'do'", DEFINE_CARD, 0, CARD_CLAUSES},
    {"define mastery NAME:value [class TRAIT:class_name] [type TRAIT:type] "
     "[facing DIRECTION:direction]", "likewise", DEFINE_MASTERY, 0, NULL},
    {"define keyword NAME:value [highest|lowest|separate] [in any]",
     "each card with the keyword has the abilities after 'do'", DEFINE_TERM, TERM_KEYWORD, NULL},
    {"define counter NAME:value", "likewise for a kind of counter",
     DEFINE_TERM, TERM_COUNTER, NULL},
    {"define status NAME:value [highest|lowest|separate] [until end-of-turn]",
     "likewise for a player", DEFINE_TERM, TERM_STATUS, NULL},
    {"resolves [modes N:modes] [unnegatable] " TARGETS "[while CONDITION:while]",
     "what the card does when it is activated", DO_RESOLVES, 0, NULL},
    {"says LINE:value", "a line for players, about what the card does", DO_SAYS, 0, NULL},
    {"as cost", "instructions that run as it is activated", DO_COST, 0, NULL},
    CHAPTER("Abilities"),
    ABILITY("triggers on EVENT:event [for N:value] [modes N:modes] [unnegatable] "
            "[or EVENT:or]... [if CONDITION:if]",
            ON_EVENT, "a trigger; its instructions follow 'do'", TRIGGERED),
    ABILITY("is activated [costs N:value] [slow] [by anyone] [modes N:modes] [unnegatable] "
            "[as spell]",
            TARGETS USES RESTRICTIONS, "an activated ability, likewise", ACTIVATED),
    ABILITY("is static [for N:value]", RESTRICTIONS, "a keyword, such as Taunt", STATIC),
    {"has NAME:label targets N:exactly GROUP:targets", "a Link or a Link Shield",
     DO_ABILITY, RBK_ABILITY_STATIC, NULL},
    {"has NAME:label N:value", "likewise", DO_ABILITY, RBK_ABILITY_STATIC, RESTRICTIONS},
    {"has NAME:label", "likewise", DO_ABILITY, RBK_ABILITY_STATIC, RESTRICTIONS},
    {"gains NAME:label N:value", "likewise", DO_ABILITY, RBK_ABILITY_STATIC, RESTRICTIONS},
    {"gains NAME:label", "likewise", DO_ABILITY, RBK_ABILITY_STATIC, RESTRICTIONS},
    ABILITY("changes price of abilities of WHO:who by N:value [about NAME:about]",
            USES RESTRICTIONS,
            "their activated abilities cost more, or less", COST),
    ABILITY("changes STAT:stats... of WHO:who by N:value", VERB CONTINUOUS, "more, or less",
            CHANGE),
    ABILITY("sets STAT:stats... of WHO:who to N:value", VERB CONTINUOUS, "a new base value",
            SET_BASE),
    ABILITY("swaps power and life of WHO:who", CONTINUOUS, "they change places", SWAP),
    ABILITY("silences WHO:who", CONTINUOUS, "cards lose their abilities", SILENCE),
    ABILITY("removes NAME:about from WHO:who", CONTINUOUS, "they lose that one ability", SILENCE),
    ABILITY("bars NAME:about from WHO:who", CONTINUOUS, "they lose it, and cannot gain it", SILENCE),
    {"make WHO:who lose NAME:about", "likewise", DO_ABILITY, RBK_ABILITY_SILENCE, CONTINUOUS},
    ABILITY("makes WHO:who also|just", NEW_TRAITS, "they have more types, or other ones", ALTER),
    {"make WHO:who also|just", "likewise", DO_ABILITY, RBK_ABILITY_ALTER, NEW_TRAITS},
    ABILITY("controls WHO:who", CONTINUOUS, "you control them while it lasts", ALTER),
    ABILITY("enables all elements", RESTRICTIONS, "you may play cards of any element", ALTER),
    ABILITY("enables TRAIT:new_element...", RESTRICTIONS, "or of these", ALTER),
    ABILITY("permits WHO:who [costs N:value] [ephemeral] [fast] [by anyone] [to play] "
            "[then into ZONE:destination] [bottom] " WAIVING, CONTINUOUS,
            "you may activate them where they are", PERMIT),
    ABILITY("pays N:value by resting|banishing|sacrificing SET:cards [including GROUP:receiver]", MEANS,
            "each such card can pay a part of a cost", COST),
    ABILITY("pays N:value by removing COUNTER:counter from SET:cards", MEANS,
            "each such counter can", COST),
    ABILITY("ignores elements of WHO:who", VERB CONTINUOUS, "you need not have those enabled",
            COST),
    ABILITY("hastens WHO:who", CONTINUOUS, "you may activate them at fast speed", COST),
    ABILITY("spares the attacker of WHO:who", CONTINUOUS, "your Attack cards rest no unit", COST),
    ABILITY("waives starcalling cost of WHO:who", CONTINUOUS, "you may starcall them for nothing",
            COST),
    ABILITY("waives cost of WHO:who", CONTINUOUS,
            "they may be played for the 'as cost' after 'do' instead", COST),
    ABILITY("adds cost to WHO:who", VERB CONTINUOUS, "they also take the 'as cost' after 'do'",
            COST),
    ABILITY("limits payment of WHO:who to NAME:about", RESTRICTIONS,
            "only abilities of that name can pay for them", COST),
    ABILITY("gives N:value power to WHO:who", TRAITS USES RESTRICTIONS,
            "attacks get more power", POWER),
    ABILITY("repeats triggers on EVENT:event", ON_EVENT,
            "your cards' own triggers fire twice", REPEAT),
    ABILITY("forbids EVENT:event", ON_EVENT, "it does not happen", FORBID),
    ABILITY("taxes EVENT:event by N:value", ON_EVENT, "attacking or wielding costs reserve", TAX),
    ABILITY("allows EVENT:event",
            ON_EVENT, "an ally may wield, any object attack, or a champion take any level", ALLOW),
    ABILITY("compels EVENT:event", ON_EVENT, "they must attack if they can", COMPEL),
    ABILITY("adds N:value to EVENT:event", ON_EVENT, "change an amount", ADD),
    ABILITY("multiplies EVENT:event by N:value", ON_EVENT, "likewise", MULTIPLY),
    ABILITY("redirects EVENT:event into ZONE:destination", ON_EVENT,
            "a move or draw goes there instead", REDIRECT),
    ABILITY("prevents all but N:value damage to WHO:who", FILTERS, "no more than N is dealt",
            PREVENT_ALL_BUT),
    ABILITY("prevents all|N:value damage to WHO:who", FILTERS, "prevention, each time", PREVENT),
    ABILITY("shields WHO:who from N:value damage", FILTERS,
            "prevention, until N is used up", SHIELD),
    ABILITY("brings WHO:who in rested", FILTERS, "they enter the field rested", ENTER_RESTED),
    ABILITY("brings WHO:who in with N:value COUNTER:counter", FILTERS, "or with more counters",
            ENTER_WITH),
    {"this attack gets N:value power", "until its combat ends",
     DO_ABILITY, RBK_ABILITY_POWER, NULL},
    ABILITY("brings WHO:who in under PLAYER:receiver", FILTERS, "or under that player's control",
            AMEND),
    ABILITY("acts as WHO:who enters", FILTERS, "its block runs without the stack", AMEND),
    ABILITY("replaces EVENT:event", ON_EVENT, "its block runs instead, without the stack", INSTEAD),
    ABILITY("diverts EVENT:event onto SET:receiver", ON_EVENT,
            "damage or counters go to that object instead", AMEND),
    ABILITY("makes damage to WHO:who unpreventable", FILTERS, "it cannot be prevented",
            UNPREVENTABLE),
    ABILITY("limits influence of WHO:who to N:value", RESTRICTIONS,
            "they discard down to that as their turn ends", LIMIT_INFLUENCE),
    {"revoke NAME:value", "remove your ability", DO_REVOKE, 0, NULL},
    CHAPTER("Instructions"),
    {"together", "the actions after 'do' are simultaneous", DO_TOGETHER, 0, NULL},
    {"summon a copy of SET:cards [with N:amount COUNTER:counter] [rested]",
     "a token copy of each, and these become 'the chosen'", DO_SUMMON_COPIES, 0, NULL},
    {"make SET:cards a copy of SET:holder", "until they leave the field", DO_BECOME_COPY, 0, NULL},
    {"summon TOKEN:value [and TOKEN:value]... [with N:amount COUNTER:counter] [rested]",
     "a new token, which becomes 'the chosen'", DO_SUMMON, 0, NULL},
    {"summon N:exactly TOKEN:value [with N:amount COUNTER:counter] [rested]",
     "so many at once", DO_SUMMON, 0, NULL},
    {"duplicate SET:cards",
     "a token copy, outside the game, becomes 'the chosen'", DO_DUPLICATE, 0, NULL},
    {"shuffle with seed N:value", "shuffle your deck", DO_SHUFFLE, 0, NULL},
    {"seed N:value", "set the seed of all that is random", DO_SEED, 0, NULL},
    {"if CONDITION:value", "run the block only then", DO_IF, 0, NULL},
    {"may play|activate|materialize GROUP:cards " WAIVING,
     "you may play one of them now, and pay for it", DO_FULL_PLAY, PLAY_IF_WANTED, NULL},
    {"must play|activate GROUP:cards " WAIVING, "you do, if you can",
     DO_FULL_PLAY, PLAY_IF_POSSIBLE, NULL},
    {"materialize GROUP:cards " WAIVING, "likewise", DO_FULL_PLAY, PLAY_IF_POSSIBLE, NULL},
    {"may pay N:value [asking NAME:holder]", "run the block if you can pay, and do", DO_MAY, OFFER_TO_PAY, NULL},
    {"unless PLAYER:speaker pay|pays N:value [asking NAME:holder]",
     "run the block if that player does not", DO_MAY, OFFER_UNLESS, NULL},
    {"may NAME:value", "run the block if you say yes to this question", DO_MAY, 0, NULL},
    {"otherwise [if CONDITION:value]",
     "after an 'if' or 'may' that did not run", DO_OTHERWISE, 0, NULL},
    {"ask NAME:value", "you are asked this question, for yes or no", DO_ASK, 0, NULL},
    {"let x be N:value", "X then stands for that number", DO_LET, 0, NULL},
    {"let the chosen be GROUP:cards", "remember those cards", DO_TAKE, 0, NULL},
    {"remember GROUP:cards|N:value as NAME:holder on self",
     "for the card's other abilities", DO_REMEMBER, ON_SELF, NULL},
    {"remember GROUP:cards|N:value as NAME:holder",
     "as 'the NAME cards' or 'the NAME number'", DO_REMEMBER, 0, NULL},
    {"choose x up to N:most", "you choose a number from 0", DO_CHOOSE_NUMBER, 0, NULL},
    {"choose up to N:most of GROUP:cards",
     "you choose cards, which become 'the chosen'", DO_CHOOSE, 0, NULL},
    {"choose N:exactly of GROUP:cards at random", "chance chooses", DO_CHOOSE, AT_RANDOM, NULL},
    {"choose any|N:exactly of GROUP:cards", "likewise", DO_CHOOSE, 0, NULL},
    {"for each player",
     "in turn order, each is 'you' in the block", DO_FOR_PLAYERS, RBK_WHO_ANY, NULL},
    {"for each opponent", "likewise", DO_FOR_PLAYERS, RBK_WHO_OPPONENT, NULL},
    {"for each of SET:cards", "each card is 'it' in the block", DO_FOR_CARDS, 0, NULL},
    {"for each GROUP:cards", "likewise", DO_FOR_CARDS, 0, NULL},
    {"for PLAYER:holder", "that player is 'you' in the block", DO_FOR_PLAYERS, RBK_WHO_ANY, NULL},
    {"repeat N:value", "run the block so many times", DO_REPEAT, 0, NULL},
    CHAPTER("Hidden cards"),
    {"reveal until GROUP:cards [up to N:most]",
     "from the top of your deck; the card that fits becomes 'the chosen'", DO_DIG, 0, NULL},
    {"reveal SET:cards", "they become 'the revealed' and 'the rest'",
     DO_SHOW, RBK_EVENT_REVEAL, NULL},
    {"look at SET:cards", "they become 'the rest'", DO_SHOW, RBK_EVENT_LOOK, NULL},
    {"scavenge N:most for GROUP:cards", "the first that fits goes to your hand",
     DO_DIG, TO_BOTTOM | IN_RANDOM_ORDER, NULL},
    {"search for N:exactly of GROUP:cards",
     "as 'choose', but a described card need not be found", DO_CHOOSE, BY_SEARCH, NULL},
    {"each player chooses any|N:exactly of GROUP:cards",
     "in turn order; all those cards become 'the chosen'", DO_CHOOSE, BY_EACH_PLAYER, NULL},
    {"each player chooses up to N:most of GROUP:cards", "likewise",
     DO_CHOOSE, BY_EACH_PLAYER, NULL},
    {"each opponent chooses any|N:exactly of GROUP:cards",
     "likewise", DO_CHOOSE, BY_EACH_OPPONENT, NULL},
    {"each opponent chooses up to N:most of GROUP:cards",
     "likewise", DO_CHOOSE, BY_EACH_OPPONENT, NULL},
    {"put SET:cards on top in any order", "of their decks", DO_PUT_BACK, 0, NULL},
    {"put SET:cards on bottom in any order", "likewise", DO_PUT_BACK, TO_BOTTOM, NULL},
    {"put SET:cards on top in random order", "likewise", DO_PUT_BACK, IN_RANDOM_ORDER, NULL},
    {"put SET:cards on bottom in random order",
     "likewise", DO_PUT_BACK, TO_BOTTOM | IN_RANDOM_ORDER, NULL},
    {"choose a card name on self", "for the card's other abilities", DO_CHOOSE_NAME, ON_SELF, NULL},
    {"choose a card name", "for 'with the chosen name'", DO_CHOOSE_NAME, 0, NULL},
    {"choose the name of SET:cards on self", "for the card's other abilities",
     DO_CHOOSE_NAME, ON_SELF, NULL},
    {"choose the name of SET:cards", "for 'with the chosen name'", DO_CHOOSE_NAME, 0, NULL},
    {"choose N:exactly from TRAIT:value... on self", "for the card's other abilities",
     DO_CHOOSE_NAME, ON_SELF, NULL},
    {"choose N:exactly from TRAIT:value...", "for 'of the chosen type'", DO_CHOOSE_NAME, 0, NULL},
    {"shuffle", "shuffle your deck", DO_SHUFFLE_DECK, 0, NULL},
    {"generate TOKEN:value [and TOKEN:value]... [into ZONE:to] [bottom]",
     "a new card, by default in your hand, becomes 'the chosen'", DO_SUMMON, AS_CARD, NULL},
    {"generate N:exactly TOKEN:value [into ZONE:to] [bottom]", "so many", DO_SUMMON, AS_CARD, NULL},
    {"gather", "summon one of the six herbs at random", DO_SUMMON, AS_HERB, NULL},
    CHAPTER("The stack"),
    {"play SET:cards paying", "take a card through all the steps of being played",
     DO_FULL_PLAY, PLAY_AS_HOST, NULL},
    {"play SET:cards at SET:receiver paying", "likewise, with that target",
     DO_FULL_PLAY, PLAY_AS_HOST, NULL},
    {"activate NAME:value at SET:receiver paying [by PLAYER:holder]",
     "likewise, an ability with that target", DO_FULL_PLAY, PLAY_AS_HOST, NULL},
    {"activate NAME:value paying [by PLAYER:holder]", "likewise, an ability",
     DO_FULL_PLAY, PLAY_AS_HOST, NULL},
    {"play SET:source [at SET:target] [for N:amount] [mode N:mode]",
     "put a card on the stack", DO_PLAY, 0, NULL},
    {"activate NAME:value [at SET:target] [for N:amount] [mode N:mode]",
     "put your ability on the stack", DO_ACTIVATE, 0, NULL},
    {"effect NAME:label [at SET:target] [for N:amount]",
     "resolve the instructions after 'do' at once", DO_EFFECT, 0, NULL},
    {"reflexive NAME:label [optional] [as spell] " TARGETS "[modes N:modes]",
     "'when you do' makes a new trigger", DO_REFLEXIVE, 0, NULL},
    {"mode NAME:value " GROUPS "[needs RESTRICTION:needs]... [while CONDITION:while]",
     "one of the things to choose among", DO_MODE, 0, NULL},
    {"choose new targets for ENTRY:entry", "you may change each of its targets",
     DO_NEW_TARGETS, 0, NULL},
    {"redirect ENTRY:entry to SET:cards [in place of GROUP:holder]", "change one of its targets",
     DO_REDIRECT, 0, NULL},
    {"trigger the EVENT:value abilities of SET:cards", "as if that had happened to them",
     DO_TRIGGER, 0, NULL},
    {"deal N:amount damage split among SET:cards [unpreventable]", "you divide it",
     DO_SPLIT, RBK_EVENT_DAMAGE, NULL},
    {"put N:amount COUNTER:counter split among SET:cards", "likewise",
     DO_SPLIT, RBK_EVENT_ADD_COUNTERS, NULL},
    {"move up to N:amount COUNTER:counter from among SET:cards to HOLDER:receiver",
     "you pick how many each card gives", DO_SPLIT, RBK_EVENT_MOVE_COUNTERS, NULL},
    {"level up", "into a card of the next level that you choose", DO_LEVEL_UP, 0, NULL},
    {"drop ENTRY:entry", "take it off the stack, negatable or not", DO_DROP, 0, NULL},
    {0},
};

// clang-format on

const struct form *rbki_form_of(const struct statement *statement) {
    const struct form *form = FORMS;
    while (form->pattern && (form->op != statement->op || form->kind != statement->kind))
        form++;
    return form->pattern ? form : NULL;
}

static struct form form_of(const struct command *command, uint8_t kind) {
    return (struct form){command->pattern, command->summary, DO_ACTION, kind, NULL};
}

void rbki_join_directions(rbk_mastery *table, uint32_t first) {
    int32_t directions = 0;
    for (int pass = 0; pass < 2; pass++) {
        for (uint32_t i = first; i < COUNT(table, NODES); i += node_at(table, i)->size) {
            struct node *clause = node_at(table, i);
            if (clause->op == IF_FACING && clause->role == ROLE_NEEDS)
                clause->value = directions |= clause->value;
        }
    }
}

/*
 * A card's first element has a field of its own, and the others share the next. In a definition, a
 * cost of X is a fact about the card and not a number to work out.
 */
static void sort_card_clauses(struct reading *reading, const struct statement *statement) {
    uint8_t element = rbki_role_called(reading, span_of("element"));
    uint8_t cost = rbki_role_called(reading, span_of("cost"));
    bool has_element = false;
    for (uint32_t i = statement->first_node; i < COUNT(reading->table, NODES);
         i += node_at(reading->table, i)->size) {
        struct node *clause = node_at(reading->table, i);
        if (clause->role == element && has_element)
            clause->role = rbki_role_called(reading, span_of("more_elements"));
        has_element |= clause->role == element;
        if (clause->role == cost && clause->op == NUMBER_X && is_definition(statement))
            *clause = (struct node){.op = NUMBER_BITS,
                                    .role = rbki_role_called(reading, span_of("printed")),
                                    .value = RBK_PRINTED_X,
                                    .size = 1};
    }
}

/* The herbs are the arguments of `gather`, so that they are checked and copied as any token is. */
static bool name_herbs(struct reading *reading) {
    static const char *const HERBS[] = {"Blightroot", "Fraysia",     "Manaroot",
                                        "Razorvine",  "Silvershine", "Springleaf"};
    for (size_t i = 0; i < COUNT_OF(HERBS) && !reading->status; i++) {
        rbk_name name = 0;
        reading->status = rbki_intern(reading->table, span_of(HERBS[i]), &name, reading->error);
        struct node *node = node_at(reading->table, rbki_open_node(reading, NAME_DEFINED, 0));
        node->name = name;
        node->role = ROLE_VALUE;
    }
    return !reading->status;
}

static bool try_form(struct reading *reading, struct form form, struct statement *statement) {
    /* Outside a resolution, a script's `if` and `let` are run by the host. */
    if ((form.op == DO_IF || form.op == DO_LET) &&
        (statement->traits & (IN_SCRIPT | IN_RESOLUTION)) == IN_SCRIPT)
        return false;
    statement->op = form.op;
    statement->kind = form.kind;
    reading->vocabulary = rbki_vocabulary_of(form.op);
    reading->takes_waiver =
        form.op == DO_FULL_PLAY || (form.op == DO_ABILITY && form.kind == RBK_ABILITY_PERMIT);
    reading->is_script = statement->traits & IN_SCRIPT && !is_definition(statement);
    if (reading->status || !rbki_match_command(reading, form.pattern, form.shared))
        return false;
    if (reading->vocabulary->schema == &rbki_card_schema)
        sort_card_clauses(reading, statement);
    return true;
}

/* The forms of abilities all begin alike, and are told apart by the word after the label. */
static bool is_other_ability(const struct form *form, struct word after_label) {
    return form->op == DO_ABILITY && *form->pattern == *ABILITY_LEAD &&
           to_lower(*after_label.start) != form->pattern[strlen(ABILITY_LEAD)];
}

/*
 * The actions are tried from the last kind to the first, because later kinds have the more
 * particular patterns: "move 2 sheen from" must be tried before "move".
 */
static bool try_every_form(struct reading *reading, struct statement *statement) {
    struct verb verb = verb_of(reading);
    struct word after_label = {0};
    for (const struct form *form = FORMS; form->pattern; form++) {
        if (!has_initial(verb, form->pattern) || !*form->pattern ||
            (is_word(after_label) && is_other_ability(form, after_label)) ||
            !is_verb_of(verb, form->pattern))
            continue;
        if (try_form(reading, *form, statement))
            return true;
        /* The first is tried whatever that word is, so that an error is reported there. */
        if (form->op == DO_ABILITY && !verb.is_any && !reading->slips.on_trial)
            after_label = rbki_word_at(word_after(reading).end, reading->end);
    }
    for (uint8_t kind = EVENT_KINDS; kind-- > 0;)
        for (const struct command *each = kind_of(kind)->commands; each && each->pattern; each++)
            if (is_verb_of(verb, each->pattern) &&
                try_form(reading, form_of(each, kind), statement))
                return true;
    reading->is_script = statement->traits & IN_SCRIPT;
    return false;
}

bool rbki_read_form(struct reading *reading, struct statement *statement) {
    if (!try_every_form(reading, statement))
        return false;
    rbki_join_directions(reading->table, statement->first_node);
    return statement->op != DO_SUMMON || statement->kind != AS_HERB || name_herbs(reading);
}

/*
 * In two places the verb alone is read. On a card, the command will be refused whatever follows. In
 * a save, nothing needs its arguments, and reading them could add names that the save lacks.
 */
bool rbki_read_hosts_form(struct reading *reading, struct statement *statement) {
    bool is_verb_enough = reading->is_stored || !reading->is_script;
    struct verb verb = verb_of(reading);
    for (const struct form *form = rbki_script_forms; form->pattern; form++) {
        if (!is_verb_of(verb, form->pattern))
            continue;
        statement->op = form->op;
        statement->kind = statement->traits & HAS_BLOCK ? OPENS_BLOCK : 0;
        if (*form->pattern && (is_verb_enough ? rbki_says_any(reading->word, form->pattern)
                                              : try_form(reading, *form, statement)))
            return true;
    }
    return false;
}

static void write_without_roles(writer *out, const char *pattern) {
    while (*pattern)
        if (*pattern == ':')
            pattern += strcspn(pattern, "| .]");
        else
            write_byte(out, (unsigned char)*pattern++);
}

static void write_form(writer *out, const char *title, struct form form) {
    rbki_write_format(out, "%s\t", title);
    write_without_roles(out, form.pattern);
    if (form.shared) {
        write_byte(out, ' ');
        write_without_roles(out, form.shared);
    }
    rbki_write_format(out, "\t%s\n", form.summary);
}

static void write_chapters(writer *out, const struct form *form) {
    for (const char *title = form->summary; form->pattern; form++)
        if (*form->pattern)
            write_form(out, title, *form);
        else
            title = form->summary;
}

void rbki_write_forms(writer *out) {
    write_chapters(out, rbki_script_forms);
    for (uint32_t kind = 0; kind < EVENT_KINDS; kind++)
        for (const struct command *each = kind_of(kind)->commands; each && each->pattern; each++)
            write_form(out, "Actions", form_of(each, (uint8_t)kind));
    write_chapters(out, FORMS);
    for (const struct short_form *each = rbki_short_forms; each->pattern; each++)
        write_form(out, "Short forms",
                   (struct form){.pattern = each->pattern, .summary = each->meaning});
    rbki_write_phrases(out);
    rbki_write_stack_phrases(out);
    for (const struct form *question = rbki_questions; question->pattern; question++)
        write_form(out, "Questions", *question);
    /* The last row has no summary, because hosts read the row after each one that has. */
    rbki_write_text(out,
                    "Questions\tnumber of QUESTION\thow long a list is\n"
                    "Questions\tQUESTION seen by VIEWER\tin a player's or the spectator's view\n"
                    "Values\tVALUE...\t\nValues\tnot VALUE...\t\nValues\tat least|most N\t\n");
}
