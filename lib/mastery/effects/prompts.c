/* The English with which an instruction asks a player, made from the instruction's own words. */
#include "mastery/effects/instruction.h"
#include "mastery/state/wording.h"
#include "mastery/state/words.h"

/* Where the language is terser than English. The first row that fits is taken. */
static const struct {
    const char *written, *plain;
} PHRASES[] = {
    {"each player chooses", "choose"},
    {"each opponent chooses", "choose"},
    {"level up into", "level up into"},
    {"level up", "level up into one of these"},
    {"may", "you may"},
    {"must", "you must"},
    {"any of", "any number of"},
    {"count of", "the number of"},
    {"controller of", "the controller of"},
    {"the rest", "the cards shown"},
    {"the revealed", "the revealed cards"},
    {"the chosen name", "the chosen name"},
    {"the chosen type", "the chosen type"},
    {"the chosen by their controllers", "what was chosen"},
    {"the chosen", "what was chosen"},
    {"on top", "on top of the deck"},
    {"on bottom", "on the bottom of the deck"},
    {"to deck bottom", "to the bottom of the deck"},
    {"to deck", "to the top of the deck"},
    {"deck", "the deck"},
    {"material", "the material deck"},
    {"graveyard", "the graveyard"},
    {"field", "the field"},
    {"lineage", "the lineage"},
    {"self", "this card"},
    {"target", "the target"},
    {"face-down", "face down"},
    {"where it is", "that are"},
    {"or it is", "or"},
    {"having", "with"},
};

struct prompt {
    const struct instruction *doing;
    writer out;
    bool is_anothers; /* The text's "you" is not the player who is asked. */
    char bytes[RBK_MASTERY_MAX_NAME_BYTES];
};

static void begin_prompt(struct prompt *prompt, const struct instruction *doing) {
    prompt->doing = doing;
    prompt->out = writer_to(prompt->bytes, sizeof prompt->bytes);
    prompt->is_anothers = false;
}

static bool is_too_long(const struct prompt *prompt) {
    return prompt->out.length > sizeof prompt->bytes;
}

static rbk_status store(struct instruction *doing, const struct prompt *prompt, rbk_name *label) {
    rbk_status status =
        is_too_long(prompt)
            ? RBK_LIMIT
            : rbki_intern(doing->table, (span){prompt->bytes, prompt->bytes + prompt->out.length},
                          label, NULL);
    if (status != RBK_OK)
        *label = 0;
    return status == RBK_OUT_OF_MEMORY ? FAIL_PLAINLY(doing->error, status) : RBK_OK;
}

/* If the text has that phrase from `word` on, this moves `word` to the phrase's last word. */
static bool take_phrase(struct word *word, const char *end, const char *phrase) {
    span wanted = span_of(phrase);
    struct word last = *word, next = *word;
    FOR_EACH_WORD(each, wanted) {
        if (!is_word(next) || !says_span(next, each.text))
            return false;
        last = next;
        next = rbki_word_at(next.end, end);
    }
    *word = last;
    return true;
}

static bool write_phrase(struct prompt *prompt, struct word *word, const char *end) {
    uint32_t initial = word->initials ? letter_bit(*word->text.at) : 0;
    for (size_t i = 0; i < COUNT_OF(PHRASES); i++) {
        /* Bots meet these questions in every playout, so most rows must be ruled out cheaply. */
        const char *written = PHRASES[i].written;
        if (letter_bit(*written) == initial && says_span(*word, choice_at(written)) &&
            take_phrase(word, end, written)) {
            rbki_write_text(&prompt->out, PHRASES[i].plain);
            return true;
        }
    }
    return false;
}

static bool read_number(const struct prompt *prompt, struct word word, int32_t *number) {
    const struct instruction *doing = prompt->doing;
    *number = doing->scope.x;
    return says(word, "x") ? !(doing->table->resolving.marks & ENTRY_HAS_SECRET_X)
                           : rbki_read_integer(word, "", number);
}

/* The word after a number names a kind of counter if the statement has it as a plain name. */
static bool is_counter_in(const rbk_mastery *table, uint32_t statement, struct word word) {
    struct nodes arguments = arguments_of(table, statement);
    FOR_EACH_NODE(argument, arguments)
        if (argument->op == NAME_PLAIN &&
            rbki_spans_match(word.text, span_of(rbki_name_text(table, argument->name))))
            return true;
    return false;
}

/* Writes a statement without its speaker, who is the player that does it, and without its block. */
static void write_statement(struct prompt *prompt, uint32_t statement) {
    const rbk_mastery *table = prompt->doing->table;
    writer *out = &prompt->out;
    span text = text_of(table, statement);
    if (argument_of(table, statement, ROLE_SPEAKER))
        FOR_EACH_WORD(word, text)
            if (!can_be_name(word))
                text.at = word.end;
    size_t start = out->length;
    bool counts_cards = false;
    FOR_EACH_WORD(word, text) {
        int32_t number;
        if (out->length > start)
            write_byte(out, ' ');
        if (read_number(prompt, word, &number)) {
            struct word next = rbki_word_at(word.end, text.end);
            const char *plural = number == 1 ? "" : "s";
            rbki_write_format(out, "%d", (int)number);
            if (counts_cards) {
                rbki_write_format(out, " card%s", plural);
            } else if (is_word(next) && is_counter_in(table, statement, next)) {
                word = next;
                rbki_write_format(out, " %.*s counter%s", (int)span_length(word.text), word.text.at,
                                  plural);
            }
        } else if (prompt->is_anothers && rbki_says_any(word, "you|your")) {
            rbki_write_text(out, says(word, "you") ? "them" : "their");
        } else if (!write_phrase(prompt, &word, text.end)) {
            rbki_write_spelling(out, word.text);
        }
        counts_cards = says(word, "draw") || says(word, "mill");
        if (says(word, "of") &&
            !rbki_says_any(rbki_word_at(word.end, text.end),
                           "your|the|that|each|you|it|self|target|controller|deck"))
            rbki_write_text(out, " the");
    }
}

/* Such a statement starts with its verb, and so reads as a thing that somebody does. */
static bool is_deed(const rbk_mastery *table, uint32_t statement) {
    uint32_t op = statement_at(table, statement)->op;
    return (op == DO_ACTION || op == DO_SUMMON || op == DO_SHOW) &&
           !argument_of(table, statement, ROLE_SPEAKER);
}

rbk_status rbki_word_choice(struct instruction *doing, rbk_name *label) {
    const rbk_mastery *table = doing->table;
    struct prompt prompt;
    begin_prompt(&prompt, doing);
    write_statement(&prompt, doing->statement);
    /* A bare `choose` does not say what the cards are for, but the next instruction may. */
    uint32_t next = after_block(table, doing->statement);
    uint32_t block = parent_of(table, doing->statement);
    if (statement_of(doing)->op != DO_CHOOSE || !block || next == after_block(table, block) ||
        !is_deed(table, next))
        return store(doing, &prompt, label);
    size_t length = prompt.out.length;
    struct nodes arguments = arguments_of(table, next);
    bool uses_choice = false;
    FOR_EACH_NODE(argument, arguments)
        uses_choice |= has_node(argument, SET_CHOSEN);
    prompt.is_anothers = doing->scope.you != table->resolving.info.controller;
    rbki_write_text(&prompt.out, ", to ");
    write_statement(&prompt, next);
    if (!uses_choice || is_too_long(&prompt))
        prompt.out.length = length;
    return store(doing, &prompt, label);
}

/* Inside `for each player`, an offer with a speaker leaves it unclear whose the block is. */
static bool is_doer_known(const struct instruction *doing) {
    const rbk_mastery *table = doing->table;
    for (uint32_t each = doing->statement; each && doing->speaker.player;
         each = parent_of(table, each))
        if (statement_at(table, each)->op == DO_FOR_PLAYERS)
            return false;
    return true;
}

/* Writes a sentence on what an answer leads to. A block that is not plain deeds is only named. */
static void write_consequence(struct prompt *prompt, uint32_t block, bool is_for_yes,
                              bool is_brief) {
    const rbk_mastery *table = prompt->doing->table;
    if (!block || statement_at(table, block)->size == 1)
        return;
    rbki_write_text(&prompt->out, is_for_yes ? " If you do, " : " If you do not, ");
    FOR_EACH_IN_BLOCK(each, table, block)
        is_brief |= !is_deed(table, each);
    if (is_brief) {
        rbki_write_text(&prompt->out, "what the card says for that case happens.");
        return;
    }
    rbki_write_text(&prompt->out, prompt->is_anothers ? "your opponent will " : "you will ");
    FOR_EACH_IN_BLOCK(each, table, block) {
        rbki_write_text(&prompt->out, each == block + 1 ? "" : ", then ");
        write_statement(prompt, each);
    }
    write_byte(&prompt->out, '.');
}

static void write_offer(struct prompt *prompt, const struct instruction *doing, int32_t price,
                        bool is_brief) {
    const rbk_mastery *table = doing->table;
    uint32_t offer = doing->statement, other = after_block(table, offer);
    bool runs_for_yes = statement_of(doing)->kind == OFFER_TO_PAY;
    if (other == after_block(table, parent_of(table, offer)) ||
        statement_at(table, other)->op != DO_OTHERWISE || argument_of(table, other, ROLE_VALUE))
        other = 0;
    begin_prompt(prompt, doing);
    prompt->is_anothers =
        doing->speaker.player && doing->speaker.player != table->resolving.info.controller;
    rbki_write_format(&prompt->out, "Pay %d?", (int)price);
    write_consequence(prompt, runs_for_yes ? offer : other, true, is_brief);
    write_consequence(prompt, runs_for_yes ? other : offer, false, is_brief);
}

rbk_status rbki_word_offer(struct instruction *doing, int32_t price, rbk_name *label) {
    struct prompt prompt;
    write_offer(&prompt, doing, price, !is_doer_known(doing));
    if (is_too_long(&prompt))
        write_offer(&prompt, doing, price, true);
    return store(doing, &prompt, label);
}
