/*
 * The commands that only a script has, such as `card` and `expect`. The library reads them like any
 * other statement, and the script's host runs them.
 */
#include "mastery/language/forms.h"
#include "mastery/state/states.h"

// clang-format off
#define COMMAND(pattern, summary, kind) {pattern, summary, HOSTS_COMMAND, kind, NULL}
#define PHASE_WORDS "wake-up|materialize|recollection|draw|main|end"
#define CARD_COMMAND(pattern, summary)                                                             \
    {pattern " [damage N:damage] [with N COUNTER]... [controller PLAYER:controller] [ephemeral] "  \
     "[rested|awake] [face-down|face-up] [state " STATE_WORDS "]...", summary,                     \
     HOSTS_COMMAND, DESCRIBES_CARD, CARD_CLAUSES}

const struct form rbki_script_forms[] = {
    CHAPTER("Laying out"),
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
    CHAPTER("Playing on"),
    COMMAND("pass", "pass Opportunity", DRIVES_TABLE),
    COMMAND("resolve [all]", "all pass until the top entry, or all, resolve", DRIVES_TABLE),
    COMMAND("answer default|none", "give the first legal answer, or choose nothing", DRIVES_TABLE),
    COMMAND("answer OPTION...", "answer the decision; an order lists every option", DRIVES_TABLE),
    COMMAND("hand-offs wait|pass", "they take 'answer yes|no|N', or count as done", 0),
    CHAPTER("Duels"),
    COMMAND("start duel", "from here on, make only legal moves", DRIVES_TABLE),
    COMMAND("start duel from opening", "likewise, with champions still to arrive", DRIVES_TABLE),
    COMMAND("plays CARD", "begin to activate or materialize it", DRIVES_TABLE),
    COMMAND("uses NAME on CARD", "begin to activate that ability", DRIVES_TABLE),
    COMMAND("attacks with CARD", "begin to declare an attack", DRIVES_TABLE),
    COMMAND("takes back", "give up a half-made play or attack", DRIVES_TABLE),
    COMMAND("resigns", "concede the duel", DRIVES_TABLE),
    COMMAND("pass until " PHASE_WORDS, "all pass until the next stop in such a phase",
            DRIVES_TABLE),
    CHAPTER("Checks"),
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
    QUESTION("attackers", "the objects that may declare an attack now"),
    QUESTION("compelled attackers", "those of them that must"),
    QUESTION("weapons|victims of CARD", "with which it may attack now, and what"),
    QUESTION("attack tax of CARD", "the reserve that its attack costs, weapon and target aside"),
    QUESTION("retaliation of CARD", "legal, or the reason why not"),
    QUESTION("cards loaded into CARD", "in the order of loading"),
    QUESTION("hand-off", "the name of the one that waits"),
    QUESTION("zone|controller|abilities|icons of CARD", "abilities: not the locked or lost"),
    QUESTION("known ZONE of PLAYER", "the hidden cards there that a viewer keeps track of"),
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
    QUESTION("phase", "the phase under way"),
    QUESTION("subject of decision", "the object that a 'for each' is asking about"),
    QUESTION("turn number", "from 1"),
    QUESTION("legal plays|attacks", "in a duel: what the player to move can play, or attack with"),
    QUESTION("ending", "how the duel ended, or none"),
    QUESTION("winner|losers", "none while all play on"),
    QUESTION("log of EVENT", "what each such event was about, oldest first"),
    QUESTION("amounts|causes of EVENT", "likewise, how much and why"),
    QUESTION("adjacent|opposite to DIRECTION", "directions"),
    QUESTION("clockwise from DIRECTION", "the next direction"),
    QUESTION("NAME in main|material|sideboard", "legal or illegal in that part of a deck list"),
    {0},
};
// clang-format on

/* Whether the next word is one of those keywords. An error may then list them as wanted. */
static bool is_next(struct reading *reading, const char *keywords) {
    FOR_EACH_CHOICE(choice, keywords)
        rbki_miss(reading, choice, true);
    return rbki_says_any(reading->word, keywords);
}

/* One question may be the start of another, so a match counts only if the question ends there. */
static bool ends_question(struct reading *reading) {
    if (says(reading->word, "seen") && !rbki_match_words(reading, "seen by VIEWER"))
        return false;
    return !is_word(reading->word) || is_next(reading, "is|are");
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

/* Before more words, `at` is never a value. So `at laest 3` is refused, and not merely false. */
static bool read_values(struct reading *reading) {
    rbki_miss(reading, span_of("at"), true);
    if (says(reading->word, "at") && is_word(word_after(reading)))
        return rbki_match_words(reading, "at least|most N");
    return rbki_match_words(reading, "not VALUE...") || rbki_match_words(reading, "VALUE...");
}

const struct slot rbki_question_slots[] = {{"QUESTION", "a question", read_question, FOR_HOSTS},
                                           {"VALUES", "a value", read_values, FOR_HOSTS},
                                           {0}};
