#include "mastery/language/script_forms.h"

#include "mastery/language/single_words.h"

// clang-format off
#define COMMAND(pattern, summary, kind) {pattern, summary, HOSTS_COMMAND, kind, NULL}
#define CARD_COMMAND(pattern, summary)                                                             \
    {pattern " [damage N:damage] [with N COUNTER]... [controller PLAYER:controller] [ephemeral] "  \
     "[rested|awake] [face-down|face-up]", summary, HOSTS_COMMAND, DESCRIBES_CARD, CARD_CLAUSES}

const struct form rbki_layout_forms[] = {
    COMMAND("players NAME... [under reasons|may-2026|august-2026|card-rules...]",
            "start again from an empty table", STANDS_ALONE),
    COMMAND("load FILE", "read the definitions of a card file", STANDS_ALONE),
    CARD_COMMAND("card NAME [as ALIAS] [in ZONE:zone]", "lay out a card, by default on the field"),
    CARD_COMMAND("cards N NAME in ZONE:zone", "lay out NAME1, NAME2 and so on"),
    CARD_COMMAND("cards NAME... in ZONE:zone", "lay out several; a deck from the top"),
    CARD_COMMAND("set CARD [as ALIAS] [in ZONE:zone]", "change a card"),
    COMMAND("mastery none|MASTERY [with N COUNTER]... [facing DIRECTION]",
            "lay out your mastery", 0),
    COMMAND("define NAME [class CLASS] [type TYPE] [facing DIRECTION]",
            "a mastery, for abilities to come", 0),
    {0},
};

const struct form rbki_playing_forms[] = {
    COMMAND("pass", "pass Opportunity", DRIVES_TABLE),
    COMMAND("resolve [all]", "all pass until the top entry, or all, resolve", DRIVES_TABLE),
    COMMAND("answer default|none", "give the first legal answer, or choose nothing", DRIVES_TABLE),
    COMMAND("answer OPTION...", "answer the decision; an order lists every option", DRIVES_TABLE),
    COMMAND("hand-offs wait|pass", "they take 'answer yes|no|N', or count as done", 0),
    {0},
};

const struct form rbki_check_forms[] = {
    COMMAND("expect refusal [because REASON]", "the rules must refuse the command after 'do'",
            OPENS_BLOCK | DRIVES_TABLE),
    COMMAND("expect QUESTION is|are VALUES", "also 'is not', 'is at least', 'is at most'", 0),
    {"if QUESTION is|are VALUES", "run the block only then", HOSTS_IF, OPENS_BLOCK, NULL},
    {"let x be QUESTION", "X then stands for that number", HOSTS_LET, 0, NULL},
    COMMAND("show", "print the table", 0),
    COMMAND("show QUESTION", "print the value", 0),
    COMMAND("case NAME", "go back to where the first case began", STANDS_ALONE),
    {0},
};

#define QUESTION(pattern, summary) {pattern, summary, 0, 0, NULL}

const struct form rbki_questions[] = {
    QUESTION("mastery|direction|champion of PLAYER", "what the player has now"),
    QUESTION("omens of PLAYER", "how many there are"),
    QUESTION("class|type of MASTERY", "its type line"),
    QUESTION("power|life|cost|level of CARD", "a number; none if it lacks the stat"),
    QUESTION("damage|state of CARD", "a number; rested or awake"),
    QUESTION("keyword NAME of CARD", "its amount, or none"),
    QUESTION("price of CARD", "to activate it; none if that is not allowed"),
    QUESTION("price of NAME on CARD", "likewise, for an ability"),
    QUESTION("legal targets of CARD", "if it were played now"),
    QUESTION("legal targets of NAME on CARD", "likewise, for an ability"),
    QUESTION("targets|defenders", "of the top entry; of the attack"),
    QUESTION("hand-off", "the name of the one that waits"),
    QUESTION("zone|controller|abilities|icons of CARD", "abilities: not the locked or lost"),
    QUESTION("ZONE of PLAYER", "its cards; a deck from the top"),
    QUESTION("stack", "its entries, from the top"),
    QUESTION("kinds|controllers on stack", "likewise"),
    QUESTION("COUNTER on HOLDER", "how many a card or a player's mastery has"),
    QUESTION("attack power|bonus", "of the attack under way"),
    QUESTION("BONUS bonus of PLAYER", "open or locked"),
    QUESTION("sheen N+ of PLAYER", "open or locked"),
    QUESTION("decision|decider|options", "what is being asked, and of whom"),
    QUESTION("answer", "yes or no, after 'ask'"),
    QUESTION("outcome|amount", "of the latest action: done or failed; how much"),
    QUESTION("x|mode|uses", "of the entry that is resolving"),
    QUESTION("turn player", "whose turn it is"),
    QUESTION("winner|losers", "none while all play on"),
    QUESTION("log of EVENT", "what each such event was about, oldest first"),
    QUESTION("amounts|causes of EVENT", "likewise, how much and why"),
    QUESTION("adjacent|opposite to DIRECTION", "directions"),
    QUESTION("clockwise from DIRECTION", "the next direction"),
    QUESTION("NAME in main|material|sideboard", "legal or illegal in that part of a deck list"),
    {0},
};
// clang-format on

static bool read_any_word(struct reading *reading) {
    return can_be_name(reading->word) && rbki_advance(reading);
}

static bool read_amount(struct reading *reading) {
    int32_t number;
    return (says(reading->word, "x") || rbki_read_integer(reading->word, "", &number)) &&
           rbki_advance(reading);
}

/* One question may be the start of another, so a match counts only if the question ends there. */
static bool ends_question(struct reading *reading) {
    if (says(reading->word, "seen") && !rbki_match_words(reading, "seen by VIEWER"))
        return false;
    return !is_word(reading->word) || rbki_is_next(reading, "is|are");
}

static bool read_question(struct reading *reading) {
    rbki_match_words(reading, "number of");
    struct bookmark start = bookmark_of(reading);
    for (const struct form *question = rbki_questions; question->pattern; question++) {
        const char *pattern = question->pattern;
        /* Any word can fill a slot, and an error would then blame the word after a misspelt one. */
        if (is_upper(*pattern) && !rbki_says_any(word_after(reading), strchr(pattern, ' ') + 1))
            continue;
        if (rbki_match_words(reading, pattern) && ends_question(reading))
            return true;
        rbki_go_back(reading, start);
    }
    return false;
}

/* A value is mostly a name. One in lower case may be a slip, which would make an `if` false. */
static bool read_value(struct reading *reading) {
    if (is_word(reading->word) && !is_upper(*reading->word.start) &&
        !rbki_says_any(reading->word, "no|none"))
        rbki_suspect_name(reading, "");
    return read_any_word(reading);
}

/* Before more words, `at` is never a value. So `at laest 3` is refused, and not merely false. */
static bool read_values(struct reading *reading) {
    if (rbki_is_next(reading, "at") && is_word(word_after(reading)))
        return rbki_match_words(reading, "at least|most N");
    return rbki_match_words(reading, "not VALUE...") || rbki_match_words(reading, "VALUE...");
}

const struct slot rbki_hosts_slots[] = {
    {"QUESTION", "a question", read_question, false, false},
    {"VALUES", "a value", read_values, false, false},
    {"VALUE", "a value", read_value, true, false},
    {"N", "a number", read_amount, true, false},
    {"N+", "a number and a plus", rbki_read_threshold, true, false},
    {"ZONE", "a zone", rbki_read_zone, true, false},
    {"DIRECTION", "a direction", rbki_read_direction, true, false},
    {"EVENT", "a kind of event", rbki_read_event, true, false},
    {"COUNTER", "a kind of counter", rbki_read_counter, true, false},
    {"CLASS", "a class", rbki_read_trait, true, false},
    {"TYPE", "a type", rbki_read_trait, true, false},
    {"NAME", "a name", read_any_word, true, false},
    {"ALIAS", "a name", read_any_word, true, false},
    {"BONUS", "a champion's name", read_any_word, true, false},
    {"PLAYER", "a player", read_any_word, true, false},
    {"VIEWER", "a player or 'spectator'", read_any_word, true, false},
    {"CARD", "a card", read_any_word, true, false},
    {"MASTERY", "a mastery", read_any_word, true, false},
    {"HOLDER", "a card or a player", read_any_word, true, false},
    {"OPTION", "an option", read_any_word, true, false},
    {"REASON", "the key of a reason", read_any_word, true, false},
    {"FILE", "a file", read_any_word, true, false},
};
