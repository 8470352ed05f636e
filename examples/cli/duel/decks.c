/* rulebook decks: lists the shipped decks, or checks deck lists and prints them tidily. */
#include "commands.h"
#include "duel/stock.h"
#include "errors.h"
#include "terminal.h"

#include <getopt.h>

static const char HELP[] =
    "Usage: rulebook decks [--cards FILE]... [DECK...]\n"
    "Checks each deck against the Standard format, and prints it or its faults. A deck\n"
    "is a file, or the name of a shipped deck. Without one, lists those names.\n"
    "\n"
    "  --cards FILE    add the cards that a file of your own defines\n";

static int print_shipped_names(void) {
    name_list decks = list_shipped_decks();
    for (size_t i = 0; i < decks.count; i++)
        puts(decks.names[i]);
    int status = decks.count ? EXIT_SUCCESS : EXIT_FAILURE;
    if (!decks.count)
        fputs("rulebook: the shipped decks are not installed\n", stderr);
    free_names(&decks);
    return status;
}

static void print_part(const rbk_deck *deck, uint32_t part, const char *heading) {
    if (!rbk_deck_count_cards(deck, part))
        return;
    printf("%s (%u)\n", heading, rbk_deck_count_cards(deck, part));
    rbk_deck_row row = {.size = sizeof row};
    for (uint32_t i = 0; rbk_deck_get_row(deck, i, &row) == RBK_OK; i++) {
        char name[RBK_MASTERY_MAX_NAME_BYTES + 1];
        if (row.part == part && rbk_deck_write_name(deck, i, name, sizeof name, NULL) == RBK_OK)
            printf("%u %s\n", row.copies, name);
    }
    putchar('\n');
}

static int check_decks(const name_list *own_cards, char **names) {
    rbk_error error = {.size = sizeof error};
    rbk_cards *cards;
    const char *culprit;
    if (load_cards(own_cards, &cards, &culprit, &error) != RBK_OK)
        return report_error(culprit, &error);
    int status = EXIT_SUCCESS;
    for (char **name = names; *name; name++) {
        rbk_deck *deck = load_legal_deck(cards, *name);
        if (!deck)
            status = EXIT_FAILURE;
        if (deck && names[1]) {
            fputs("// ", stdout);
            print_text(stdout, *name);
            putchar('\n');
        }
        print_part(deck, RBK_DECK_MATERIAL, "Material Deck");
        print_part(deck, RBK_DECK_MAIN, "Main Deck");
        print_part(deck, RBK_DECK_SIDEBOARD, "Sideboard");
        rbk_deck_free(deck);
    }
    rbk_cards_free(cards);
    return status;
}

int decks_command(int argc, char **argv) {
    static const struct option OPTIONS[] = {
        {"cards", required_argument, NULL, 'c'}, {"help", no_argument, NULL, 'h'}, {0}};
    name_list own_cards = {0};
    int option;
    while ((option = getopt_long(argc, argv, ":h", OPTIONS, NULL)) == 'c')
        add_to_names(&own_cards, optarg);
    int status = EXIT_SUCCESS;
    if (option == 'h')
        fputs(HELP, stdout);
    else if (option != -1)
        status = report_bad_option(option, argv);
    else
        status = optind < argc ? check_decks(&own_cards, argv + optind) : print_shipped_names();
    free_names(&own_cards);
    return status;
}
