#include "game/records/bookmark.h"

#include "core/save.h"
#include "core/sized.h"
#include "game/records/bounds.h"

rbk_status rbki_bookmark_read(rbk_bookmark *ours, const rbk_bookmark *theirs, const void *bytes,
                              size_t size, rbk_error *error) {
    TRY(rbki_sized_read(ours, sizeof *ours, theirs, error));
    if (!bytes || ours->size < sizeof *ours || ours->offset > size || ours->hint > size)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    return RBK_OK;
}

pgn_reader rbki_bookmark_begin(const rbk_bookmark *mark, const char *text, size_t size,
                               rbk_error *error) {
    size_t offset = (size_t)mark->offset;
    pgn_reader in = rbki_pgn_begin(text + offset, size - offset, 0, error);
    if (mark->hint > offset)
        in.no_brace_before = text + mark->hint;
    return in;
}

void rbki_bookmark_place(const rbk_bookmark *mark, rbk_error *place) {
    rbk_error origin = {
        .line = mark->lines + 1, .column = mark->columns + 1, .offset = (uint32_t)mark->offset};
    if (place->line)
        rbki_shift_place(place, &origin);
}

void rbki_bookmark_advance(rbk_bookmark *theirs, rbk_bookmark ours, const pgn_reader *in,
                           size_t size) {
    uint64_t start = ours.offset;
    if (in) {
        rbk_error next = {.size = sizeof next};
        rbki_error_locate(&next, in->start, in->rest.at);
        rbki_bookmark_place(&ours, &next);
        ours.lines = next.line - 1;
        ours.columns = next.column - 1;
    }
    ours.record_start = in ? start + (uint64_t)(in->record.at - in->start) : start;
    ours.record_end = in ? start + (uint64_t)(in->record.end - in->start) : size;
    ours.offset = in ? start + (uint64_t)(in->rest.at - in->start) : size;
    ours.games++;
    rbki_sized_write(theirs, &ours, sizeof ours);
}

rbk_status rbk_skip_game(const void *bytes, size_t size, rbk_bookmark *bookmark, rbk_error *error) {
    rbk_bookmark mark;
    TRY(rbki_bookmark_read(&mark, bookmark, bytes, size, error));
    const char *text = bytes, *end = text + size;
    if (rbki_looks_like_save(text + mark.offset, size - (size_t)mark.offset)) {
        rbki_bookmark_advance(bookmark, mark, NULL, size);
        return RBK_OK;
    }
    /*
     * The bookmark's `hint` remembers where the next `}` is. Without that, each game with an
     * unclosed comment would search all the rest of the file for one.
     */
    const char *from = rbki_bookmark_begin(&mark, text, size, NULL).no_brace_before;
    const char *brace = memchr(from, '}', (size_t)(end - from));
    mark.hint = (uint64_t)((brace ? brace : end) - text);

    /*
     * The game may have been refused for being too large, so the size limit does not apply to
     * skipping it.
     */
    pgn_reader in = rbki_bookmark_begin(&mark, text, size, NULL);
    in.rest.end = end;
    in.is_clipped = false;
    rbki_pgn_skip_game(&in);
    rbki_bookmark_advance(bookmark, mark, &in, size);
    return RBK_OK;
}
