/* Saving the commands of a sitting as a script. */
#include "errors.h"
#include "script.h"
#include "storage/shelf.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

const char *find_card_file(const char *script, const char *name, char beside[PATH_MAX]) {
    bool is_beside =
        script && *name != '/' && path_beside(script, name, beside) && access(beside, F_OK) == 0;
    return is_beside ? beside : name;
}

/* A relative path lets a script and its cards move together. Both arguments are resolved paths. */
static void write_load(FILE *out, const char *folder, const char *cards) {
    size_t shared = 0;
    for (size_t i = 0; cards[i] && (cards[i] == folder[i] || (!folder[i] && cards[i] == '/'));
         i++) {
        shared = cards[i] == '/' ? i : shared;
        if (!folder[i])
            break;
    }
    fputs("load \"", out);
    for (const char *at = folder + shared; *at; at++)
        fputs(at[0] == '/' && at[1] ? "../" : "", out);
    fprintf(out, "%s\"", cards + shared + 1);
}

typedef struct move {
    const char *source, *path;
    const char *at; /* What is left to copy of the commands. */
    uint32_t line;  /* The number of the line that starts there. */
    FILE *out;
} move;

static void copy_lines_above(move *text, uint32_t line) {
    const char *start = text->at;
    for (; text->line < line; text->line++) {
        text->at += strcspn(text->at, "\r\n");
        text->at += strncmp(text->at, "\r\n", 2) == 0 ? 2 : *text->at != '\0';
    }
    fwrite(start, 1, (size_t)(text->at - start), text->out);
}

static rbk_status move_load(move *text, uint32_t line, const char *name, rbk_error *error) {
    char beside[PATH_MAX], cards[PATH_MAX], folder[PATH_MAX];
    if (!realpath(find_card_file(text->source, name, beside), cards))
        return RBK_OK;
    if (same_path(cards, text->path))
        return refuse(error, RBK_INVALID_ARGUMENT, "that is the card file which the script loads");
    if (*name == '/' || (path_beside(text->path, name, beside) && same_path(beside, cards)) ||
        !path_beside(text->path, ".", beside) || !realpath(beside, folder))
        return RBK_OK;
    copy_lines_above(text, line);
    write_load(text->out, folder, cards);
    /* The old line stays as a comment, with any comment of its own. */
    fputs(" # ", text->out);
    return RBK_OK;
}

rbk_status save_script(const char *path, const contents *commands, const char *source,
                       rbk_error *error) {
    program *script = read_program(commands->data, commands->size, true, error);
    if (!script)
        return error->status;
    contents moved = {0};
    move text = {source, path, commands->data, 1,
                 need_memory(open_memstream(&moved.data, &moved.size))};
    rbk_status status = RBK_OK;
    for (uint32_t number = 1; status == RBK_OK && number <= script->count; number++) {
        const statement *command = statement_at(script, number);
        FOR_EACH_IN_SLOT(file, command->words, "FILE")
            status = move_load(&text, command->info.line, file->text, error);
    }
    fwrite(text.at, 1, (size_t)(commands->data + commands->size - text.at), text.out);
    free_program(script);
    if (close_memory(text.out, error) != RBK_OK)
        status = error->status;
    shelf files = {0};
    if (status == RBK_OK)
        status = shelve(&files, path, &moved, 0, BY_PERSON, error);
    free_shelf(&files);
    free(moved.data);
    return status;
}
