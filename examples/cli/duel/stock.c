#include "duel/stock.h"

#include "errors.h"
#include "files.h"
#include "lines.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

static const char DECK_ENDING[] = ".txt";

void add_to_names(name_list *list, const char *name) {
    list->names = need_memory(realloc(list->names, (list->count + 1) * sizeof *list->names));
    list->names[list->count++] = need_memory(strdup(name));
}

void free_names(name_list *list) {
    while (list->count)
        free(list->names[--list->count]);
    free(list->names);
    list->names = NULL;
}

static bool find_program(char path[PATH_MAX]) {
#ifdef __APPLE__
    char started_as[PATH_MAX];
    uint32_t size = sizeof started_as;
    return _NSGetExecutablePath(started_as, &size) == 0 && realpath(started_as, path);
#else
    return realpath("/proc/self/exe", path) != NULL;
#endif
}

/*
 * Gives the path of a shipped file or folder. It is looked for relative to the program, first as in
 * a build folder and then as installed, so that either can be moved. The last resort is the folder
 * that the build was configured to install to.
 */
static void find_shipped(const char *name, char path[PATH_MAX]) {
    static const char *const FOLDERS[] = {DATA_IN_BUILD, DATA_FROM_PROGRAM};
    char program[PATH_MAX], relative[PATH_MAX];
    bool has_program = find_program(program);
    for (size_t i = 0; has_program && i < sizeof FOLDERS / sizeof *FOLDERS; i++) {
        snprintf(relative, sizeof relative, "%s/%s", FOLDERS[i], name);
        if (path_beside(program, relative, path) && access(path, F_OK) == 0)
            return;
    }
    snprintf(path, PATH_MAX, "%s/%s", DATA_INSTALLED, name);
}

static int compare_names(const void *one, const void *other) {
    return strcmp(*(char *const *)one, *(char *const *)other);
}

name_list list_shipped_decks(void) {
    char path[PATH_MAX];
    find_shipped("decks", path);
    name_list decks = {0};
    DIR *folder = opendir(path);
    for (const struct dirent *each; folder && (each = readdir(folder));) {
        const char *ending = strrchr(each->d_name, '.');
        if (!ending || strcmp(ending, DECK_ENDING) != 0)
            continue;
        add_to_names(&decks, each->d_name);
        decks.names[decks.count - 1][ending - each->d_name] = '\0';
    }
    if (folder)
        closedir(folder);
    if (decks.count)
        qsort(decks.names, decks.count, sizeof *decks.names, compare_names);
    return decks;
}

/* Adds a file to `text`, with a line end in case its last line lacks one. */
static rbk_status append_file(contents *text, const char *path, rbk_error *error) {
    contents file;
    if (read_file(path, &file, error) != RBK_OK)
        return error->status;
    text->data = need_memory(realloc(text->data, text->size + file.size + 1));
    memcpy(text->data + text->size, file.data, file.size);
    text->size += file.size;
    text->data[text->size++] = '\n';
    free(file.data);
    return RBK_OK;
}

rbk_status load_cards(const name_list *own, rbk_cards **cards, const char **culprit,
                      rbk_error *error) {
    static char shipped[PATH_MAX];
    find_shipped("grand-archive.cards", shipped);
    contents text = {0};
    uint32_t *lines_above = need_memory(calloc(own->count + 1, sizeof *lines_above));
    rbk_status status = append_file(&text, *culprit = shipped, error);
    for (size_t i = 0; status == RBK_OK && i < own->count; i++) {
        lines_above[i] = count_line_ends(text.data, text.size);
        status = append_file(&text, *culprit = own->names[i], error);
    }
    if (status == RBK_OK &&
        (status = rbk_cards_compile(text.data, text.size, 0, NULL, cards, error)) != RBK_OK) {
        size_t file = own->count;
        while (file && error->line && error->line <= lines_above[file - 1])
            file--;
        *culprit = file ? own->names[file - 1] : shipped;
        error->line -= file && error->line ? lines_above[file - 1] : 0;
    }
    free(lines_above);
    free(text.data);
    return status;
}

static rbk_status find_shipped_deck(const char *name, char path[PATH_MAX], rbk_error *error) {
    name_list decks = list_shipped_decks();
    size_t index = 0;
    while (index < decks.count && !same_word(decks.names[index], name))
        index++;
    bool is_found = index < decks.count;
    if (is_found) {
        char relative[PATH_MAX];
        snprintf(relative, sizeof relative, "decks/%s%s", decks.names[index], DECK_ENDING);
        find_shipped(relative, path);
    }
    free_names(&decks);
    if (is_found)
        return RBK_OK;
    return refuse(error, RBK_UNREADABLE,
                  "there is no such file or shipped deck; 'rulebook decks' lists the decks");
}

rbk_status load_deck(const rbk_cards *cards, const char *name, rbk_deck **deck, rbk_error *error) {
    char shipped[PATH_MAX];
    struct stat found;
    bool is_file = strchr(name, '/') || (stat(name, &found) == 0 && !S_ISDIR(found.st_mode));
    contents list;
    if ((!is_file && find_shipped_deck(name, shipped, error) != RBK_OK) ||
        read_file(is_file ? name : shipped, &list, error) != RBK_OK)
        return error->status;
    rbk_status status = rbk_deck_read(cards, list.data, list.size, NULL, deck, error);
    free(list.data);
    return status;
}

/* Reports a deck's faults on standard error, and returns whether it has any. */
static bool report_deck_faults(const char *name, const rbk_deck *deck) {
    rbk_error fault = {.size = sizeof fault};
    for (uint32_t i = 0; rbk_deck_get_fault(deck, i, &fault) == RBK_OK; i++)
        report_error(name, &fault);
    return rbk_deck_count_faults(deck) > 0;
}

rbk_deck *load_legal_deck(const rbk_cards *cards, const char *name) {
    rbk_error error = {.size = sizeof error};
    rbk_deck *deck = NULL;
    if (load_deck(cards, name, &deck, &error) != RBK_OK)
        report_error(name, &error);
    else if (!report_deck_faults(name, deck))
        return deck;
    rbk_deck_free(deck);
    return NULL;
}
