/*
 * usage: bench_records [SHAPE COUNT]
 * Reads a file of one shape, and writes and reloads each game both ways. It prints the most bytes
 * that the library held. Without arguments it lists the shapes.
 */
#include "measure.h"
#include "support/allocator.h"

#include <rulebook/rulebook.h>

#include <string.h>

#define MAGISTER "[Variant \"magister\"]\n\n"
#define BARE "[FEN \"4m/5/5/5/1M3 w\"]\n\n"

/* A file is its head, then COUNT times each of the two repeated parts. */
static const struct {
    const char *name, *head, *repeated[2];
} SHAPES[] = {
    {"games", "", {MAGISTER "1. a3 {Good} e3 (1... b3) *\n\n", ""}},
    {"faulty-games", "", {MAGISTER "1. a4 *\n\n", ""}},
    {"unclosed-comments", "", {MAGISTER "1. a3 {Good *\n\n", ""}},
    {"games-with-warnings", "", {"[White Ann]\n" MAGISTER "1. a3 *\n\n", ""}},
    {"comments", BARE, {"Mb3 {[%clk 0:05:00]} Me2 {a} Mb1 {b} Me5 {c} ", ""}},
    {"comments-on-one-move", MAGISTER "1. a3 ", {"{Again and again} ", ""}},
    {"variations", BARE, {"Mb3 (Mb4 Me3) Me2 Mb1 (Mb4) Me5 ", ""}},
    {"variations-of-one-move", MAGISTER "1. a3 ", {"(1. b3 e3) ", ""}},
    {"unplayable-variations", MAGISTER "1. a3 ", {"(1. b3 e1) ", ""}},
    {"nested-variations", BARE "Mb3 ", {"(Mb3 Me2 Mb1 Me5 Mb3 ", ")"}},
};

static void store_and_reload(rbk_game *game) {
    size_t size;
    rbk_game_write_record(game, RBK_REFEREE, NULL, 0, &size, NULL);
    size_t room = 2 * size;
    char *bytes = malloc(room);
    must(rbk_game_write_record(game, RBK_REFEREE, bytes, size, NULL, NULL));
    must(rbk_game_load_record(game, bytes, size - 1, NULL, NULL));
    must(rbk_game_write_save(game, RBK_REFEREE, bytes, room, &size));
    must(rbk_game_load_save(game, bytes, size, NULL));
    free(bytes);
}

static size_t go_through(const char *text, size_t size) {
    heap counts = {0};
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_bookmark mark = {.size = sizeof mark};
    while (mark.offset < size) {
        rbk_game *game = NULL;
        rbk_error error = {.size = sizeof error};
        if (rbk_read_game(text, size, &mark, 0, &allocator, &game, &error) == RBK_OK)
            store_and_reload(game);
        else
            must(rbk_skip_game(text, size, &mark, NULL));
        rbk_game_free(game);
    }
    return counts.peak;
}

int main(int argc, char **argv) {
    for (size_t shape = 0; shape < sizeof SHAPES / sizeof *SHAPES; shape++) {
        if (argc < 3)
            puts(SHAPES[shape].name);
        if (argc < 3 || strcmp(argv[1], SHAPES[shape].name) != 0)
            continue;
        char *text;
        size_t size;
        FILE *file = open_memstream(&text, &size);
        fputs(SHAPES[shape].head, file);
        for (int part = 0; part < 2; part++)
            for (long count = strtol(argv[2], NULL, 10); count > 0; count--)
                fputs(SHAPES[shape].repeated[part], file);
        fclose(file);
        printf("%zu\n", go_through(text, size));
        free(text);
    }
    return 0;
}
