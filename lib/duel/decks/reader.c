/* Reading a deck list, a line at a time. */
#include "core/memory.h"
#include "duel/decks/lines.h"
#include "duel/decks/standard.h"

struct list_reader {
    rbk_deck *deck;
    struct catalogue catalogue;
    struct deck_tally tally;
    span rest;
    uint32_t line;
    uint32_t part;    /* That of the latest heading. Before any, a card goes where it belongs. */
    bool has_started; /* A title, heading or card has been read, so no title can follow. */
};

static bool is_control(char c) {
    return c == 0x7f || ((unsigned char)c < ' ' && !strchr("\t\n\v\f\r", c));
}

/* Refuses what is not a deck list at all, and what is past a limit. */
static rbk_status check_text(span text, rbk_error *error) {
    const char *fault = rbki_utf8_fault(text);
    for (const char *at = text.at; !fault && at < text.end; at++)
        fault = is_control(*at) ? at : NULL;
    if (fault)
        return FAIL_AT(
            error, text.at, fault, RBK_UNREADABLE, "not-text",
            "a deck list is UTF-8 text with no control characters; save it as plain text");
    span rest = text;
    for (uint32_t count = 0; !span_is_empty(rest); count++) {
        if (count == RBK_LIST_MAX_LINES)
            return FAIL_AT(error, text.at, rest.at, RBK_LIMIT, "text-too-long",
                           "a deck list has at most %d lines", RBK_LIST_MAX_LINES);
        rbki_take_list_line(&rest);
    }
    return RBK_OK;
}

static bool heading_comes_next(span rest) {
    enum list_line_kind kind = LINE_IS_BLANK;
    while (!span_is_empty(rest) && (kind == LINE_IS_BLANK || kind == LINE_IS_COMMENT))
        kind = rbki_take_list_line(&rest).kind;
    return kind == LINE_IS_HEADING;
}

/*
 * Tells a title from a first card. Decks are named after their champions, and titles such as
 * "2026 Nationals" start with a number, so a heading on the next line is taken as a sign.
 */
static bool is_title(const struct list_reader *reader, const struct list_line *line) {
    bool is_like_card = rbki_resembles_card(&reader->catalogue, line->name);
    if (heading_comes_next(reader->rest))
        return !line->has_count || !is_like_card;
    return !is_like_card && (!line->has_count || line->copies > RBK_LIST_MAX_COPIES);
}

static rbk_status keep_title(rbk_deck *deck, span title) {
    deck->title = allocate(&deck->allocator, span_length(title));
    if (!deck->title)
        return RBK_OUT_OF_MEMORY;
    deck->title_length = span_length(title);
    memcpy(deck->title, title.at, deck->title_length);
    return RBK_OK;
}

static void start_part(struct list_reader *reader, uint32_t part) {
    reader->part = part;
    if (!reader->tally.first_line[part])
        reader->tally.first_line[part] = reader->line;
}

/* The lines after a misspelt heading are read as its writer meant, so that they raise no faults. */
static rbk_status read_misspelt_heading(struct list_reader *reader, const struct list_line *line,
                                        rbk_error *fault) {
    start_part(reader, line->part);
    return FAIL(fault, RBK_UNREADABLE, "unknown-heading",
                "'%.*s' is no heading; did you mean '%s'?", QUOTED(line->name),
                rbki_deck_part_name(line->part));
}

static rbk_status read_card(struct list_reader *reader, const struct list_line *line,
                            rbk_error *fault) {
    if (line->copies > RBK_LIST_MAX_COPIES)
        return FAIL(fault, RBK_UNREADABLE, "bad-count", "a line has at most %d copies of a card",
                    RBK_LIST_MAX_COPIES);
    struct catalogue_card card;
    rbk_status status = rbki_look_up_card(&reader->catalogue, line->name, &card, fault);
    if (status != RBK_OK) {
        if (!reader->part || reader->part == RBK_DECK_MAIN)
            reader->tally.unread_main_cards += line->copies;
        return status;
    }
    /* Players keep a card that they have cut in the list, with a count of 0. */
    if (!line->copies)
        return RBK_OK;
    uint32_t home = card.is_material ? RBK_DECK_MATERIAL : RBK_DECK_MAIN;
    rbk_deck_row row = {.part = reader->part ? reader->part : home,
                        .copies = line->copies,
                        .line = reader->line,
                        .definition = card.definition};
    return rbki_add_to_deck(reader->deck, &reader->tally, &card, row);
}

/* Fails with the fault that makes a line unreadable, or for lack of memory. */
static rbk_status read_line(struct list_reader *reader, const struct list_line *line,
                            rbk_error *fault) {
    if (line->kind == LINE_IS_BLANK || (line->kind == LINE_IS_COMMENT && !line->part))
        return RBK_OK;
    bool is_first = !reader->has_started;
    reader->has_started = true;
    if (line->kind == LINE_IS_HEADING) {
        start_part(reader, line->part);
        return RBK_OK;
    }
    if (line->part &&
        (line->kind == LINE_IS_COMMENT || !rbki_resembles_card(&reader->catalogue, line->name)))
        return read_misspelt_heading(reader, line, fault);
    if (is_first && is_title(reader, line))
        return keep_title(reader->deck, line->whole);
    return read_card(reader, line, fault);
}

static rbk_status read_lines(struct list_reader *reader) {
    while (!span_is_empty(reader->rest)) {
        struct list_line line = rbki_take_list_line(&reader->rest);
        rbk_error fault = {.size = sizeof fault};
        reader->line++;
        rbk_status status = read_line(reader, &line, &fault);
        if (status == RBK_OUT_OF_MEMORY)
            return status;
        if (status != RBK_OK)
            TRY(rbki_add_deck_fault(reader->deck, &fault, reader->line));
    }
    return rbki_finish_deck(reader->deck, &reader->tally);
}

rbk_status rbk_deck_read(const rbk_cards *cards, const char *text, size_t size,
                         const rbk_allocator *allocator, rbk_deck **deck, rbk_error *error) {
    rbk_allocator ours;
    if (!cards || !deck || (!text && size))
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_allocator_adopt(&ours, allocator, error));
    struct list_reader reader = {.rest = text ? (span){text, text + size} : span_of("")};
    TRY(check_text(reader.rest, error));

    reader.deck = allocate(&ours, sizeof *reader.deck);
    if (!reader.deck)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *reader.deck = (rbk_deck){.allocator = ours, .cards_hash = rbki_hash_cards(cards)};
    rbk_status status = rbki_open_catalogue(&reader.catalogue, cards, &ours);
    if (status == RBK_OK)
        status = read_lines(&reader);
    rbki_close_catalogue(&reader.catalogue);
    if (status != RBK_OK) {
        rbk_deck_free(reader.deck);
        return FAIL_PLAINLY(error, status);
    }
    *deck = reader.deck;
    return RBK_OK;
}
