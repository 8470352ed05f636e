/*
 * Prints the constants, keys, built-in names and the language's commands. interface.sh finds the
 * constants and the key functions, and writes listed.inc.
 */
#include <rulebook/bots.h>
#include <rulebook/rulebook.h>
#include <stdio.h>
#include <string.h>

enum {
    HIGHEST_KEYED = 1024,
    ROOM_FOR_FORMS = 1 << 18
};

static void print_keys(const char *function, const char *(*key_of)(int32_t)) {
    for (int32_t value = -1; value <= HIGHEST_KEYED; value++)
        if (strcmp(key_of(value), "unknown") != 0)
            printf("key %s(%d) %s\n", function, value, key_of(value));
}

static rbk_status print_pieces(int32_t system) {
    rbk_game *game = NULL;
    rbk_status status = rbk_game_new(system, NULL, NULL, &game, NULL);
    for (int32_t piece = 0; rbk_game_piece_letter(game, piece); piece++)
        printf("piece %s %d %c %s\n", rbk_system_key(system), piece,
               rbk_game_piece_letter(game, piece), rbk_game_piece_name(game, piece));
    rbk_game_free(game);
    return status;
}

static rbk_status print_names(void) {
    rbk_mastery *table = NULL;
    rbk_status status = rbk_mastery_new(NULL, NULL, &table, NULL);
    char text[RBK_MASTERY_MAX_NAME_BYTES + 1];
    for (uint32_t name = 1; rbk_mastery_write_name(table, name, text, sizeof text, NULL) == RBK_OK;
         name++)
        printf("name %u %s\n", name, text);
    rbk_mastery_free(table);
    return status;
}

/* A command is the first word of a form's pattern, and so is no string of its own in lib/. */
static rbk_status print_commands(void) {
    static char forms[ROOM_FOR_FORMS];
    rbk_status status = rbk_cards_write_forms(forms, sizeof forms, NULL);
    char word[32];
    for (char *line = strtok(forms, "\n"); line; line = strtok(NULL, "\n"))
        if (sscanf(line, "%*[^\t]\t%31[a-z-]", word) == 1)
            printf("word %s\n", word);
    return status;
}

int main(void) {
#define CONSTANT(name) printf("constant %s %lld\n", #name, (long long)(name));
#define KEYS(function) print_keys(#function, function);
#include "listed.inc"
    return print_pieces(RBK_SYSTEM_MAGISTER) || print_pieces(RBK_SYSTEM_SASHAY) || print_names() ||
           print_commands();
}
