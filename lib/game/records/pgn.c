#include "game/records/pgn.h"

#include "core/sized.h"
#include "game/array.h"
#include "game/records/builder.h"
#include "game/records/size.h"
#include "game/records/tag_text.h"

pgn_reader rbki_pgn_begin(const char *text, size_t size, size_t offset, rbk_error *error) {
    bool is_clipped = size - offset > RBK_MAX_RECORD_BYTES;
    const char *start = text + offset;
    return (pgn_reader){.source = text,
                        .start = start,
                        .rest = {start, is_clipped ? start + RBK_MAX_RECORD_BYTES : text + size},
                        .is_clipped = is_clipped,
                        .no_brace_before = start,
                        .error = error};
}

rbk_status rbki_pgn_finish(pgn_reader *in, rbk_status status) {
    if (status == RBK_OUT_OF_MEMORY)
        return FAIL_PLAINLY(in->error, RBK_OUT_OF_MEMORY);
    if (in->is_clipped && span_is_empty(in->rest))
        return located(require_record_size(SIZE_MAX, in->error), in->error, in->source, in->start);
    span read = {in->start, in->rest.at};
    while (read.end < in->rest.end && is_continuation_byte(*read.end))
        read.end++;
    const char *fault = rbki_utf8_fault(read);
    if (fault)
        return FAIL_TO_READ(in, fault, "encoding", "this is not UTF-8: save the file as UTF-8");
    return status;
}

rbk_status rbki_pgn_read(pgn_reader *in, pgn_reading *read, void *into) {
    /*
     * The first reading may fail and the second succeed, so faults go to a copy of the caller's
     * error until the outcome is known.
     */
    rbk_error *error = in->error, fault = {.size = sizeof fault};
    pgn_reader again = *in;
    in->error = error ? &fault : NULL;
    rbk_status status = read(in, into);
    if (status != RBK_OK && status != RBK_OUT_OF_MEMORY &&
        memchr(in->start, END_OF_FILE, (size_t)(in->rest.at - in->start))) {
        again.error = NULL;
        again.is_ctrl_z_text = true;
        rbk_status second = read(&again, into);
        if (second == RBK_OUT_OF_MEMORY)
            status = FAIL_PLAINLY(&fault, RBK_OUT_OF_MEMORY);
        if (second == RBK_OK) {
            *in = again;
            status = RBK_OK;
        }
    }
    in->error = error;
    if (status != RBK_OK)
        rbki_sized_write(error, &fault, sizeof fault);
    return status;
}

void rbki_shift_place(rbk_error *place, const rbk_error *origin) {
    if (place->line == 1)
        place->column += origin->column - 1;
    place->line += origin->line - 1;
    place->offset += origin->offset;
}

/*
 * Turns the last warning that was kept into one that says how many are left out, itself included.
 * Its line and column stay.
 */
static void count_dropped_warning(pgn_reader *in, rbk_error *last) {
    rbk_error place = *last;
    rbki_report(last, RBK_OK, -1, "more-warnings", "%u warnings from here on are left out",
                (unsigned)++in->dropped_warnings + 1);
    last->line = place.line;
    last->column = place.column;
    last->offset = place.offset;
}

rbk_status rbki_pgn_warn(pgn_reader *in, const char *at, const char *reason, const char *format,
                         ...) {
    if (!in->game)
        return RBK_OK;
    TRY(rbki_need_tree(in->game));
    annotations *tree = in->game->annotations;
    uint32_t count = tree->warning_count;
    if (count == RBK_MAX_WARNINGS) {
        count_dropped_warning(in, &tree->warnings[count - 1]);
        return RBK_OK;
    }
    rbk_error *all = with_room(&in->game->allocator, tree->warnings, &tree->warning_capacity,
                               count + 1, sizeof *all);
    if (!all)
        return RBK_OUT_OF_MEMORY;
    tree->warnings = all;
    rbk_error *warning = &all[tree->warning_count++];
    warning->size = sizeof *warning;
    va_list arguments;
    va_start(arguments, format);
    rbki_report_arguments(warning, RBK_OK, -1, reason, format, arguments);
    va_end(arguments);

    /*
     * Lines are counted on from the previous warning, so that many warnings do not each read the
     * game from its start.
     */
    rbk_error origin = {.line = 1, .column = 1};
    if (count && in->start + all[count - 1].offset <= at)
        origin = all[count - 1];
    rbki_error_locate(warning, in->start + origin.offset, at);
    rbki_shift_place(warning, &origin);
    return RBK_OK;
}

span rbki_take_line(span *text) {
    const char *start = text->at;
    while (text->at < text->end && !is_line_end(*text->at))
        text->at++;
    return (span){start, text->at};
}

bool rbki_has_blank_line(span text) {
    rbki_take_line(&text);
    while (rbki_take_line_end(&text)) {
        span line = rbki_take_line(&text);
        rbki_skip_spaces(&line);
        if (span_is_empty(line) && !span_is_empty(text))
            return true;
    }
    return false;
}

void rbki_pgn_skip_spaces(pgn_reader *in) {
    for (span *rest = &in->rest;;) {
        rbki_skip_spaces(rest);
        if (comes_next(*rest, '%') && (rest->at == in->source || is_line_end(rest->at[-1])))
            rbki_take_line(rest);
        else if (in->is_ctrl_z_text || !span_take(rest, END_OF_FILE))
            return;
    }
}

/* Lines that start with `;` one after another are one comment. */
static span take_line_comment(span *text) {
    span comment = rbki_take_line(text);
    for (span rest = *text; rbki_take_line_end(&rest); *text = rest) {
        while (span_take(&rest, ' ') || span_take(&rest, '\t'))
            continue;
        if (!comes_next(rest, ';'))
            break;
        comment.end = rbki_take_line(&rest).end;
    }
    comment.end -= span_is_empty(*text) && comment.end[-1] == END_OF_FILE;
    return comment;
}

static rbk_status take_brace_comment(pgn_reader *in, span *comment) {
    const char *open = in->rest.at, *from = open > in->no_brace_before ? open : in->no_brace_before;
    const char *close =
        from < in->rest.end ? memchr(from, '}', (size_t)(in->rest.end - from)) : NULL;
    if (!close) {
        in->rest.at = in->is_clipped ? in->rest.end : open;
        return FAIL_TO_READ(in, open, "comment", "this comment has no closing }");
    }
    *comment = (span){open + 1, close};
    in->rest.at = close + 1;
    return RBK_OK;
}

/*
 * Warns of a comment that has a tag in it. If a `}` is forgotten, the comment runs on to the next
 * `}`, which may be in another game.
 */
static rbk_status doubt_comment(pgn_reader *in, span comment) {
    for (span rest = comment; (rest.at = memchr(rest.at, '[', span_length(rest))); rest.at++) {
        span name = rbki_quoted_tag_name(rest);
        if (!span_is_empty(name))
            return rbki_pgn_warn(in, comment.at - 1, "swallowed-tags",
                                 "this comment takes in the tag %.*s, and so perhaps another game: "
                                 "is a } missing?",
                                 QUOTED(name));
    }
    return RBK_OK;
}

rbk_status rbki_pgn_read_comment(pgn_reader *in, node_id node, remark_kind kind) {
    bool has_semicolons = comes_next(in->rest, ';');
    remark comment = {.kind = kind};
    if (has_semicolons)
        comment.text = take_line_comment(&in->rest);
    else
        TRY(take_brace_comment(in, &comment.text));
    if (!in->game)
        return RBK_OK;
    if (!has_semicolons)
        TRY(doubt_comment(in, comment.text));
    return rbki_remark_on(in->game, node, comment, has_semicolons);
}

rbk_status rbki_pgn_read_comments(pgn_reader *in, node_id node) {
    for (rbki_pgn_skip_spaces(in); starts_with_comment(in->rest); rbki_pgn_skip_spaces(in))
        TRY(rbki_pgn_read_comment(in, node, COMMENT_AFTER));
    return RBK_OK;
}

rbk_status rbki_require_nesting(uint32_t depth, rbk_error *error) {
    if (depth > RBK_MAX_NESTING)
        return FAIL(error, RBK_LIMIT, "nesting", "variations nest at most %d deep",
                    RBK_MAX_NESTING);
    return RBK_OK;
}

/*
 * Steps past the end of a variation. `*deepest` starts as the variation's own depth, and ends as
 * the greatest depth that was met inside it.
 */
static rbk_status pass_variation(pgn_reader *in, const char *open, uint32_t *deepest) {
    for (uint32_t depth = *deepest, outside = depth - 1; depth > outside;) {
        rbki_pgn_skip_spaces(in);
        if (span_is_empty(in->rest) || comes_next(in->rest, '['))
            return FAIL_TO_READ(in, open, "variation", "this variation has no closing )");
        span comment;
        if (comes_next(in->rest, ';')) {
            rbki_take_line(&in->rest);
        } else if (comes_next(in->rest, '{')) {
            TRY(take_brace_comment(in, &comment));
            TRY(doubt_comment(in, comment));
        } else {
            depth += (*in->rest.at == '(') - (*in->rest.at == ')');
            *deepest = depth > *deepest ? depth : *deepest;
            TRY(located(rbki_require_nesting(depth, in->error), in->error, in->source,
                        in->rest.at));
            in->rest.at++;
        }
    }
    return RBK_OK;
}

rbk_status rbki_pgn_skip_variation(pgn_reader *in, const char *open, uint32_t depth) {
    return pass_variation(in, open, &depth);
}

uint32_t rbki_pgn_nesting_of(span variation) {
    pgn_reader in = rbki_pgn_begin(variation.at, span_length(variation), 0, NULL);
    uint32_t deepest = 1;
    bool is_one = span_take(&in.rest, '(') &&
                  pass_variation(&in, variation.at, &deepest) == RBK_OK &&
                  in.rest.at == variation.end;
    return is_one ? deepest : 0;
}
