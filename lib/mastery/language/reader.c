#include "mastery/language/reader.h"

#include "mastery/language/forms.h"
#include "mastery/language/stack_phrases.h"
#include "mastery/state/terms.h"
#include "mastery/state/wording.h"

enum {
    NODES_PER_WORD = 4, /* The most: "opponents" makes a group and three tests. */
    WORK_PER_BYTE = 256
};

struct reader {
    struct reading reading;
    bool is_script;
    uint32_t line;
    uint32_t source_offset; /* Where the text will lie in SOURCE. */
    uint32_t depth;
    struct open_block {
        uint32_t owner, latest; /* The statement whose block it is, and the last one inside. */
        bool is_inline;         /* Its one command follows `do` on the same line. */
    } open[RBK_CARDS_MAX_DEPTH];
};

static const struct statement *enclosing(const struct reader *reader) {
    return reader->depth
               ? statement_at(reader->reading.table, reader->open[reader->depth - 1].owner)
               : NULL;
}

static uint8_t traits_here(const struct reader *reader) {
    const struct statement *parent = enclosing(reader);
    if (!parent)
        return reader->is_script ? IN_SCRIPT : 0;
    return (parent->traits & ~(HAS_BLOCK | HAS_PICK)) |
           (makes_entry(parent->op) ? IN_RESOLUTION : 0);
}

static bool needs_block(const struct statement *statement) {
    uint32_t op = statement->op;
    if (op >= HOSTS_COMMAND)
        return statement->kind & OPENS_BLOCK;
    return op == DO_RESOLVES || op == DO_COST || op == DO_TOGETHER || op == DO_EFFECT ||
           (op >= DO_IF && op <= DO_OTHERWISE) || (op >= DO_FOR_CARDS && op <= DO_REPEAT);
}

static bool takes_block(const struct statement *statement) {
    uint32_t kind = statement->kind;
    if (statement->op == DO_ABILITY)
        return kind == RBK_ABILITY_TRIGGERED || kind == RBK_ABILITY_ACTIVATED ||
               kind == RBK_ABILITY_PERMIT || kind == RBK_ABILITY_COST || kind >= RBK_ABILITY_FORBID;
    if (statement->op == DO_PLAY)
        return statement->traits & IN_SCRIPT;
    return needs_block(statement) || is_definition(statement) || statement->op == DO_REFLEXIVE;
}

/* Why a statement cannot stand directly in a definition, as words to follow its verb; or null. */
static const char *fault_in_definition(const struct reader *reader,
                                       const struct statement *statement) {
    const rbk_mastery *table = reader->reading.table;
    uint32_t owner = reader->open[reader->depth - 1].owner;
    if (statement->op == DO_ABILITY || statement->op == DO_SAYS)
        return NULL;
    if (statement->op != DO_RESOLVES || statement_at(table, owner)->op != DEFINE_CARD)
        return "must be inside an ability, or a card's 'resolves'";
    for (uint32_t each = owner + 1; each <= COUNT(table, STATEMENTS);
         each = after_block(table, each))
        if (statement_at(table, each)->op == DO_RESOLVES)
            return "is given twice";
    return NULL;
}

static bool takes_only_cost(const struct statement *statement) {
    return statement->op == DO_ABILITY &&
           (statement->kind == RBK_ABILITY_PERMIT || statement->kind == RBK_ABILITY_COST);
}

static bool takes_cost(const struct statement *statement) {
    return statement->op == DO_RESOLVES || takes_only_cost(statement) ||
           (statement->op == DO_MAY && statement->kind != OFFER_UNLESS) ||
           (statement->op == DO_ABILITY && statement->kind == RBK_ABILITY_ACTIVATED);
}

/* Why a statement cannot stand where it does, as words to follow its verb; or null. */
static const char *fault_of_place(const struct reader *reader, const struct statement *statement) {
    const struct statement *parent = enclosing(reader);
    uint32_t op = statement->op, latest = parent ? reader->open[reader->depth - 1].latest : 0;
    uint32_t before = latest ? statement_at(reader->reading.table, latest)->op : 0;
    bool is_scripts = op >= HOSTS_COMMAND || op == DO_EFFECT || op == DO_SHUFFLE || op == DO_SEED;
    uint32_t hosts_kind = op >= HOSTS_COMMAND ? statement->kind : 0;
    if (is_definition(statement) || hosts_kind & STANDS_ALONE)
        return parent ? "cannot be inside a block; is an 'end' missing?" : NULL;
    if (is_scripts && !(statement->traits & IN_SCRIPT))
        return "belongs in a script, not in a card's text";
    if (!parent && !reader->is_script)
        return "must be inside a 'define'";
    if (parent && is_definition(parent))
        return fault_in_definition(reader, statement);
    if (op == DO_SAYS)
        return "must be directly inside a 'define'";
    if (op == DO_RESOLVES)
        return "must be directly inside 'define card'; is an 'end' missing?";
    if (op == DO_COST && (!parent || latest || !takes_cost(parent)))
        return "must come first in 'resolves', a 'may', or an ability that is activated or sets a "
               "cost";
    if (op != DO_COST && parent && takes_only_cost(parent))
        return "must be inside 'as cost' here";
    if (op == DO_FULL_PLAY &&
        (statement->kind == PLAY_AS_HOST) == !!(statement->traits & IN_RESOLUTION))
        return statement->kind == PLAY_AS_HOST
                   ? "is a script's command; in a resolution write 'may play'"
                   : "must be part of a resolution";
    if ((op == DO_EFFECT || hosts_kind & DRIVES_TABLE) && statement->traits & IN_RESOLUTION)
        return "cannot be part of a resolution; is an 'end' missing?";
    if ((is_flow(op) || op == DO_CHOOSE_NAME) && !(statement->traits & IN_RESOLUTION))
        return "must be part of a resolution";
    if (op == DO_OTHERWISE && before != HOSTS_IF && (before < DO_IF || before > DO_OTHERWISE))
        return "must follow an 'if' or a 'may'";
    return NULL;
}

/* Marks a statement that has a choice among its arguments, and returns its fault or null. */
static const char *note_pick(const struct reader *reader, struct statement *statement) {
    const rbk_mastery *table = reader->reading.table;
    for (uint32_t i = statement->first_node; i < COUNT(table, NODES); i++) {
        const struct node *node = node_at(table, i);
        if (node->op != SET_PICK)
            continue;
        if (statement->traits & HAS_PICK || (node->role != ROLE_CARDS && node->role != ROLE_HOLDER))
            return "can choose only the cards that it is done to, and only once";
        if (!(statement->traits & IN_RESOLUTION) || enclosing(reader)->op == DO_TOGETHER)
            return "can choose cards only in a resolution, and outside 'together'";
        statement->traits |= HAS_PICK;
    }
    return NULL;
}

static rbk_status check_statement(const struct reader *reader, struct statement *statement,
                                  struct word first, struct word verb) {
    const struct statement *parent = enclosing(reader);
    const char *fault = fault_of_place(reader, statement);
    bool has_block = statement->traits & HAS_BLOCK;
    bool has_speaker = verb.start != first.start;
    fault = fault ? fault : note_pick(reader, statement);
    if (!fault && has_speaker && !(statement->traits & (IN_SCRIPT | IN_RESOLUTION)))
        fault = "takes nothing before it here";
    if (!fault && has_speaker && statement->op >= HOSTS_COMMAND && !reader->reading.is_stored &&
        !says(rbki_word_at(first.end, verb.start), ":"))
        fault = "takes only one name before its colon";
    if (fault)
        return REJECT(&reader->reading, verb.start, "misplaced", "'%.*s' %s", QUOTED(verb.text),
                      fault);
    if (parent && parent->op == DO_TOGETHER && statement->op != DO_ACTION)
        return REJECT(&reader->reading, verb.start, "misplaced",
                      "only actions can happen together, and '%.*s' is none", QUOTED(verb.text));
    if (has_block ? !takes_block(statement) : needs_block(statement) || reader->reading.first_lines)
        return REJECT(&reader->reading, reader->reading.end, "bad-block",
                      has_block ? "this command takes no 'do'"
                                : "this command needs 'do' and a block");
    if (has_block && reader->depth == RBK_CARDS_MAX_DEPTH)
        return FAIL_AT(reader->reading.error, reader->reading.text, reader->reading.end, RBK_LIMIT,
                       "too-deep", "blocks nest at most %d deep", RBK_CARDS_MAX_DEPTH);
    return RBK_OK;
}

/* Reads what stands before a colon, if there is one, and leaves the reading at the verb. */
static void read_speaker(struct reading *reading) {
    struct word colon = reading->word;
    if (!memchr(colon.start, ':', (size_t)(reading->end - colon.start)))
        return;
    while (is_word(colon) && !says(colon, ":"))
        colon = rbki_word_at(colon.end, reading->end);
    const char *end = reading->end;
    reading->end = colon.start;
    if (is_word(colon) && rbki_match_command(reading, "HOLDER:speaker", NULL))
        reading->word = rbki_word_at(colon.end, end);
    reading->end = end;
}

/* Reads the statement at `start` afresh, and finds its verb. */
static bool read_once(struct reading *reading, struct statement *statement, struct bookmark start,
                      struct word *verb) {
    struct mismatch nearest = reading->nearest;
    rbki_go_back(reading, start);
    reading->is_script = statement->traits & IN_SCRIPT;
    read_speaker(reading);
    *verb = reading->word;
    reading->nearest = nearest;
    if (rbki_read_short_form(reading, statement) || rbki_read_form(reading, statement))
        return true;
    /* On a card, a faulty `if` or `define` must not be reported as a command of scripts. */
    if (reading->status || (!reading->is_script && reading->nearest.at > verb->start))
        return false;
    /* The host finds its own speaker, so the nodes that were made for that are dropped. */
    rbki_go_back(reading, start);
    reading->word = *verb;
    return rbki_read_hosts_form(reading, statement);
}

/* Reads a statement, tries each of its suspects as slips.c tells, and explains any failure. */
static rbk_status read_statement(struct reading *reading, struct statement *statement,
                                 struct word *verb) {
    struct bookmark start = bookmark_of(reading);
    struct slips *slips = &reading->slips;
    while (read_once(reading, statement, start, verb)) {
        struct slip suspect = slips->suspect;
        if (!suspect.at || reading->is_stored)
            return RBK_OK;
        slips->on_trial = suspect.at;
        if (suspect.is_certain || read_once(reading, statement, start, verb))
            return rbki_refuse_slip(reading, suspect);
        *slips = (struct slips){.cleared = suspect.at};
    }
    TRY(reading->status);
    if (!is_word(*verb))
        return REJECT(reading, verb->start, "unknown-command", "a command is missing");
    reading->work_left = UINT64_MAX;
    reading->nearest.is_second_reading = true;
    read_once(reading, statement, start, verb);
    rbki_report_mismatch(reading, *verb);
    return reading->status;
}

static uint32_t offset_of(const struct reader *reader, const char *at) {
    return reader->source_offset + (uint32_t)(at - reader->reading.text);
}

static rbk_status add_definition(struct reading *reading, uint32_t number, struct word verb) {
    rbk_mastery *table = reading->table;
    rbk_name name = defined_name(table, number);
    struct statement statement = *statement_at(table, number);
    bool is_term = statement.op == DEFINE_TERM;
    const struct term *term = is_term ? rbki_find_term(table, statement.kind, name) : NULL;
    uint32_t earlier = term ? term->statement : is_term ? 0 : *definition_of(table, name);
    if (earlier)
        return REJECT(reading, verb.start, "already-defined", "'%s' is already defined, on line %u",
                      rbki_name_text(table, name), (unsigned)statement_at(table, earlier)->line);
    if (!is_term) {
        *definition_of(table, name) = number;
        return RBK_OK;
    }
    TRY(located(rbki_make_room_for_term(table, reading->error), reading->error, reading->text,
                verb.start));
    rbki_add_term(table, number);
    return RBK_OK;
}

/* In `each ally: gains Stealth` all those cards gain it, and `you` stays who it was. */
static rbk_status find_who_gains(struct reading *reading, const struct statement *statement,
                                 struct word verb) {
    struct node *first = node_at(reading->table, statement->first_node);
    struct nodes arguments = {first, node_at(reading->table, COUNT(reading->table, NODES))};
    if (node_with_role(arguments, ROLE_GIVEN))
        return RBK_OK;
    if (first->role != ROLE_SPEAKER)
        return REJECT(reading, verb.start, "misplaced",
                      "say who gains the keyword, as in 'self: gains Stealth'");
    if (first->op >= SET_SELF && first->op != SET_NAMED)
        first->role = ROLE_GIVEN;
    return RBK_OK;
}

/* In `your allies: on hit` each of them gains the ability, though a speaker is a single card. */
static void give_to_group(rbk_mastery *table, const struct statement *statement) {
    struct nodes arguments = {node_at(table, statement->first_node),
                              node_at(table, COUNT(table, NODES))};
    struct node *first = node_at(table, statement->first_node);
    if (arguments.first != arguments.end && first->role == ROLE_SPEAKER && first->op == SET_GROUP &&
        !node_with_role(arguments, ROLE_GIVEN))
        first->role = ROLE_GIVEN;
}

static rbk_status add_statement(struct reader *reader, span command, size_t words, bool has_block) {
    struct reading *reading = &reader->reading;
    rbk_mastery *table = reading->table;
    TRY(rbki_reserve(table, STATEMENTS, 1, reading->error));
    TRY(rbki_reserve(table, NODES, NODES_PER_WORD * (words + 1), reading->error));
    struct statement statement = {.size = 1,
                                  .first_node = COUNT(table, NODES),
                                  .offset = offset_of(reader, command.at),
                                  .length = (uint32_t)span_length(command),
                                  .line = reader->line,
                                  .traits = traits_here(reader) | (has_block ? HAS_BLOCK : 0)};
    reading->end = command.end;
    reading->word = rbki_word_at(command.at, command.end);
    reading->work_left = WORK_PER_BYTE * (uint64_t)span_length(command);
    reading->nearest = (struct mismatch){.at = command.at};
    reading->slips = (struct slips){.cleared = command.at};
    reading->first_lines = NULL;
    reading->while_words = reading->if_words = span_of("");

    struct word first = reading->word, verb;
    TRY(read_statement(reading, &statement, &verb));
    if (is_definition(&statement))
        statement.traits &= ~IN_SCRIPT;
    TRY(check_statement(reader, &statement, first, verb));
    /* The library's own keywords are read into a host's table, and must add no names to it. */
    if (!reader->depth || enclosing(reader)->op != DEFINE_TERM)
        TRY(rbki_quote_conditions(reading, &statement));
    if (statement.traits & IN_RESOLUTION && rbki_says_any(verb, "has|gains"))
        TRY(find_who_gains(reading, &statement, verb));
    else if (statement.traits & IN_RESOLUTION && statement.op == DO_ABILITY)
        give_to_group(table, &statement);

    uint32_t number = COUNT(table, STATEMENTS) + 1;
    if (reader->depth) {
        statement.parent = number - reader->open[reader->depth - 1].owner;
        reader->open[reader->depth - 1].latest = number;
    }
    statement.node_count = COUNT(table, NODES) - statement.first_node;
    *APPEND(struct statement, table, STATEMENTS) = statement;
    rbki_bind_targets(table, number);
    /* A stored text is not proofread, and running one with these faults would be unsafe. */
    if (statement.op == DO_MODE && rbki_mode_number(table, number) > MAX_MODES)
        return REJECT(reading, verb.start, "misplaced", "there is room for only %d modes",
                      MAX_MODES);
    if (words > MAX_GROUPS && rbki_count_groups(table, number) > MAX_GROUPS)
        return REJECT(reading, verb.start, "repeated-clause",
                      "there is room for only %d groups of targets", MAX_GROUPS);
    return is_definition(&statement) ? add_definition(reading, number, verb) : RBK_OK;
}

/* Closes the inline blocks that end here. With `is_end`, the innermost block is closed first. */
static void close_blocks(struct reader *reader, const char *end, bool is_end) {
    for (; reader->depth && (is_end || reader->open[reader->depth - 1].is_inline); is_end = false) {
        uint32_t owner = reader->open[--reader->depth].owner;
        struct statement *statement = statement_at(reader->reading.table, owner);
        statement->size = COUNT(reader->reading.table, STATEMENTS) + 1 - owner;
        statement->length = offset_of(reader, end) - statement->offset;
    }
}

static rbk_status add_commands(struct reader *reader, struct word word, const char *line_end);

/* Begins a short form's block. These statements have no text, so they go by that of the form. */
static rbk_status add_first_lines(struct reader *reader, span lines) {
    rbk_mastery *table = reader->reading.table;
    uint32_t owner = COUNT(table, STATEMENTS);
    struct open_block *block = &reader->open[reader->depth - 1];
    const char *text = reader->reading.text;
    bool is_inline = block->is_inline;
    block->is_inline = false;
    reader->reading.text = lines.at;
    rbk_status status = add_commands(reader, rbki_word_at(lines.at, lines.end), lines.end);
    reader->reading.text = text;
    block->is_inline = is_inline;
    for (uint32_t each = owner + 1; each <= COUNT(table, STATEMENTS); each++) {
        statement_at(table, each)->offset = statement_at(table, owner)->offset;
        statement_at(table, each)->length = statement_at(table, owner)->length;
    }
    return status;
}

/* Adds the command that starts at `word`, and whatever follows its `do` on the line. */
static rbk_status add_commands(struct reader *reader, struct word word, const char *line_end) {
    while (is_word(word)) {
        span command = {word.start, word.start};
        size_t words = 0;
        for (; is_word(word) && !says(word, "do"); word = rbki_word_at(word.end, line_end), words++)
            command.end = word.end;
        TRY(add_statement(reader, command, words, is_word(word)));
        if (!is_word(word)) {
            close_blocks(reader, command.end, false);
            break;
        }
        word = rbki_word_at(word.end, line_end);
        reader->open[reader->depth++] =
            (struct open_block){COUNT(reader->reading.table, STATEMENTS), 0, is_word(word)};
        if (reader->reading.first_lines)
            TRY(add_first_lines(reader, span_of(reader->reading.first_lines)));
    }
    return RBK_OK;
}

static rbk_status check_words(const struct reading *reading, span line) {
    if (rbki_is_plain_text(line) && !memchr(line.at, '"', span_length(line)))
        return RBK_OK;
    const char *nul = memchr(line.at, '\0', span_length(line));
    if (nul)
        return REJECT(reading, nul, "not-text",
                      "the line holds a NUL byte: the text must be UTF-8, not UTF-16");
    for (struct word word = rbki_word_at(line.at, line.end); is_word(word);
         word = rbki_word_at(word.end, line.end))
        if (rbki_word_fault(word))
            return REJECT(reading, word.start, "bad-word", "%s", rbki_word_fault(word));
    return RBK_OK;
}

static rbk_status add_line(struct reader *reader, span line) {
    TRY(check_words(&reader->reading, line));
    struct word first = rbki_word_at(line.at, line.end);
    if (!says(first, "end") || is_word(rbki_word_at(first.end, line.end)))
        return add_commands(reader, first, line.end);
    if (!reader->depth)
        return REJECT(&reader->reading, first.start, "bad-block",
                      "this 'end' has no 'do' before it");
    close_blocks(reader, first.end, true);
    return RBK_OK;
}

/* A comment may be in any encoding. Hosts must get UTF-8 back, so other bytes become `?`. */
static rbk_status keep_source(rbk_mastery *table, span text, rbk_error *error) {
    TRY(rbki_reserve(table, SOURCE, span_length(text), error));
    char *kept = rbki_insert(table, SOURCE, COUNT(table, SOURCE), (uint32_t)span_length(text));
    memcpy(kept, text.at, span_length(text));
    for (span rest = text; (rest.at = rbki_utf8_fault(rest)); rest.at++)
        kept[rest.at - text.at] = '?';
    return RBK_OK;
}

rbk_status rbki_read_text(rbk_mastery *table, span text, uint32_t flags, rbk_error *error) {
    static const struct slots SLOTS = {rbki_word_slots, rbki_phrase_slots, rbki_question_slots};
    struct reader reader = {.reading = {.table = table,
                                        .slots = &SLOTS,
                                        .text = text.at,
                                        .is_stored = flags & TEXT_IS_STORED,
                                        .error = error},
                            .is_script = flags & TEXT_IS_SCRIPT,
                            .source_offset = COUNT(table, SOURCE)};
    if (span_length(text) > RBK_CARDS_MAX_BYTES - reader.source_offset)
        return FAIL(error, RBK_LIMIT, "text-too-long", "a text has at most %d bytes",
                    RBK_CARDS_MAX_BYTES);
    /* Old DOS programs end a file with Ctrl-Z. */
    text.end -= !span_is_empty(text) && text.end[-1] == '\x1a';
    uint32_t lines = 0;
    for (span rest = text; !span_is_empty(rest);) {
        reader.line = lines + 1;
        TRY(add_line(&reader, rbki_take_joined_line(&rest, &lines)));
    }
    if (reader.depth)
        return REJECT(&reader.reading,
                      text.at + (enclosing(&reader)->offset - reader.source_offset),
                      "unclosed-block", "this 'do' has no 'end'");
    return keep_source(table, text, error);
}

void rbki_write_words(const rbk_mastery *table, uint32_t number, bool with_slots, writer *out) {
    const struct statement *statement = statement_at(table, number);
    const struct node *node = node_at(table, statement->first_node);
    const struct node *last = node + statement->node_count;
    span text = text_of(table, number);
    FOR_EACH_WORD(word, text) {
        while (node < last && node->role < FIRST_HOSTS_ROLE)
            node++;
        bool fills_slot = node < last && ITEMS(char, table, SOURCE) + node->value == word.start;
        const char *slot = fills_slot ? rbki_word_slots[node++->role - FIRST_HOSTS_ROLE].name : "";
        if (with_slots)
            rbki_write_format(out, "%s\t", slot);
        rbki_write_text(out, word.is_quoted ? "\"" : "");
        /* A host can read a negative number without knowing every kind of dash. */
        int32_t integer;
        if (rbki_read_integer(word, "", &integer) && rbki_take_dash(&word.text))
            write_byte(out, '-');
        rbki_write_spelling(out, word.text);
        write_byte(out, '\n');
    }
}
