#include "storage/editor.h"

#include "errors.h"
#include "lines.h"
#include "storage/stray_lines.h"

#include <stdlib.h>
#include <string.h>

rbk_status start_editing(editor *self, const collection *old, rbk_error *error) {
    *self = (editor){.old = old, .games = old->count, .line_end = "\n"};
    const char *first = old->is_text && old->file->size ? strpbrk(old->file->data, "\r\n") : NULL;
    if (first && *first == '\r')
        self->line_end = first[1] == '\n' ? "\r\n" : "\r";
    self->stream = open_memstream(&self->result.data, &self->result.size);
    return explain(error, self->stream ? RBK_OK : RBK_OUT_OF_MEMORY);
}

static void copy_up_to(editor *self, size_t offset) {
    if (offset > self->copied)
        fwrite(self->old->file->data + self->copied, 1, offset - self->copied, self->stream);
    self->copied = offset;
}

/* Adds what line ends are lacking for there to be `wanted` in the `size` bytes of `spaces`. */
static void complete_line_ends(editor *self, const char *spaces, size_t size, uint32_t wanted) {
    for (uint32_t count = count_line_ends(spaces, size); count < wanted; count++)
        fputs(self->line_end, self->stream);
}

/* Makes the result end in that many line ends, unless it is still at the top of the file. */
static void end_lines(editor *self, uint32_t wanted) {
    fflush(self->stream);
    const contents *text = &self->result;
    size_t start = text->size;
    while (start && (text->data[start - 1] == '\r' || text->data[start - 1] == '\n'))
        start--;
    bool is_only_mark =
        start == strlen(BYTE_ORDER_MARK) && memcmp(text->data, BYTE_ORDER_MARK, start) == 0;
    if (start && !is_only_mark)
        complete_line_ends(self, text->data + start, text->size - start, wanted);
}

/* Writes the record up to its result, without the blank line that the library puts below it. */
static extent write_record(editor *self, const contents *record) {
    size_t start = (size_t)ftell(self->stream);
    for (size_t i = 0; i < record->size - strlen("\n\n"); i++)
        if (record->data[i] == '\n')
            fputs(self->line_end, self->stream);
        else
            putc(record->data[i], self->stream);
    return (extent){start, (size_t)ftell(self->stream)};
}

static void keep_line(void *context, const char *line, size_t length) {
    editor *self = context;
    end_lines(self, 1);
    fwrite(line, 1, length, self->stream);
    fputs(self->line_end, self->stream);
}

extent replace_record(editor *self, extent old, const contents *record, bool keeps_lines) {
    copy_up_to(self, old.start);
    contents old_text = text_at(self->old->file, old);
    if (keeps_lines && self->old->is_text)
        visit_stray_lines(&old_text, record, keep_line, self);
    extent written = write_record(self, record);
    self->copied = old.end;
    /* Without a blank line below a record, other programs lose the tags of the next. */
    const char *below = self->old->file->data + old.end;
    complete_line_ends(self, below, strspn(below, " \t\r\n"), 2);
    return written;
}

void remove_record(editor *self, extent old) {
    copy_up_to(self, old.start);
    self->copied = old.end;
    self->games--;
}

extent add_record(editor *self, const contents *record) {
    const collection *old = self->old;
    /* A last game that is nothing but tags gets a result, or the new tags would join its own. */
    size_t last_end = old->count ? old->records[old->count - 1].end : 0;
    bool lacks_result = self->copied < last_end && old->file->data[last_end - 1] == ']';
    copy_up_to(self, old->file->size);
    end_lines(self, 2);
    if (lacks_result) {
        putc('*', self->stream);
        end_lines(self, 2);
    }
    extent written = write_record(self, record);
    end_lines(self, 2);
    self->games++;
    return written;
}

rbk_status finish_editing(editor *self, rbk_error *error) {
    copy_up_to(self, self->old->file->size);
    return close_memory(self->stream, error);
}

rbk_status check_editing(const editor *self, rbk_error *error) {
    collection edited;
    rbk_status status = list_games(&self->result, &edited, error);
    free(edited.records);
    if (status == RBK_OK && edited.count != self->games)
        return refuse(error, RBK_INVALID_ARGUMENT,
                      "cannot write the file: a faulty game in it would run on into this one; "
                      "'rulebook replay' shows the fault");
    return status;
}
