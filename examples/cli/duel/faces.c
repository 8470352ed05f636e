#include "duel/faces.h"

#include "duel/stock.h"
#include "errors.h"
#include "lines.h"
#include "tables.h"
#include "terminal.h"

#include <ctype.h>
#include <string.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

enum {
    INDENT = 4,
    MOST_FACES = 3 /* If more cards fit a name, only their names are given. */
};

/* Keeps the letters and digits, in lower case. Bytes outside ASCII are kept too. */
static spelling squeezed(const char *text) {
    spelling result = {""};
    for (size_t length = 0; *text && length + 1 < sizeof result.text; text++) {
        unsigned char byte = (unsigned char)*text;
        if (strncmp(text, "\xe2\x80\x99", 3) == 0)
            text += 2; /* A curly apostrophe. */
        else if (byte >= 0x80 || isalnum(byte))
            result.text[length++] = (char)(byte < 0x80 ? tolower(byte) : byte);
    }
    return result;
}

bool starts_with(const char *name, const char *typed) {
    spelling part = squeezed(typed);
    return *part.text && strncmp(squeezed(name).text, part.text, strlen(part.text)) == 0;
}

static bool mentions(const char *name, const char *typed) {
    spelling part = squeezed(typed);
    return *part.text && strstr(squeezed(name).text, part.text);
}

static void add_names(paragraph *line, const char *separator, const rbk_mastery *table,
                      const rbk_name *names, size_t count) {
    for (size_t i = 0; i < count && names[i]; i++)
        add_item(line, i ? " " : separator, "%s", name_text(table, names[i]).text);
}

void add_stats(paragraph *line, const rbk_mastery *view, uint32_t card) {
    rbk_card face = card_at(view, card);
    rbk_stats now = {.size = sizeof now};
    rbk_mastery_get_stats(view, card, &now);
    bool is_in_play = face.zone == RBK_ZONE_FIELD;
    /* An element decides whether a card can be played. Norm never stands in the way. */
    bool has_element =
        !is_in_play && face.element && !same_word(name_text(view, face.element).text, "Norm");
    if (has_element) {
        add_names(line, ": ", view, &face.element, 1);
        add_names(line, " ", view, face.more_elements, COUNT_OF(face.more_elements));
    }
    add_names(line, has_element ? " " : ": ", view, face.types, COUNT_OF(face.types));
    if (rbk_mastery_card_is(view, card, RBK_NAME_CHAMPION))
        add_item(line, ", ", "level %d", now.level);
    if (!is_in_play && face.printed & RBK_PRINTED_X)
        add_item(line, ", ", "cost X");
    else if (!is_in_play && now.stats & (RBK_STAT_RESERVE | RBK_STAT_MEMORY))
        add_item(line, ", ", "%s %d", now.stats & RBK_STAT_MEMORY ? "memory cost" : "cost",
                 now.cost);
    if (!is_in_play && now.stats & RBK_STAT_RESERVE && now.price != now.cost)
        add_item(line, " ", "(now %d)", now.price);
    if (now.stats & RBK_STAT_POWER)
        add_item(line, ", ", "power %d", now.power);
    if (now.stats & RBK_STAT_LIFE)
        add_item(line, ", ", "life %d", now.life);
    if (!is_in_play && now.stats & RBK_STAT_DURABILITY)
        add_item(line, ", ", "durability %d", now.durability);
    if (!is_in_play && face.speed == RBK_SPEED_FAST)
        add_item(line, ", ", "fast");
}

static void print_heading(const char *name) {
    fputs(style(STYLE_BOLD), stdout);
    print_text(stdout, name);
    puts(style(STYLE_PLAIN));
}

static void print_summary(const rbk_mastery *table, rbk_name name) {
    size_t size = 0;
    rbk_mastery_write_summary(table, name, NULL, 0, &size);
    char *summary = need_memory(calloc(size + 1, 1));
    rbk_mastery_write_summary(table, name, summary, size, NULL);
    /* A summary's lines are cut for its file, and are wrapped afresh for the screen. */
    for (char *end = summary; (end = strchr(end, '\n'));)
        *end = ' ';
    print_labelled("", INDENT, summary);
    free(summary);
}

void print_card(const rbk_mastery *view, uint32_t card) {
    rbk_card face = card_at(view, card);
    print_heading(name_text(view, face.name).text);
    paragraph line;
    start_paragraph(&line);
    add_stats(&line, view, card);
    if (face.zone == RBK_ZONE_FIELD) {
        add_names(&line, "; ", view, &face.element, 1);
        add_names(&line, " ", view, face.more_elements, COUNT_OF(face.more_elements));
    }
    add_names(&line, "; ", view, face.classes, COUNT_OF(face.classes));
    add_names(&line, "; ", view, face.subtypes, COUNT_OF(face.subtypes));
    print_paragraph(&line, "", INDENT);
    print_summary(view, face.name);
}

/* Lists the cards that the viewer can see, those on the field first. */
static void list_in_sight(const rbk_mastery *view, id_list *seen) {
    static const uint16_t ZONES[] = {RBK_ZONE_FIELD,     RBK_ZONE_STACK,     RBK_ZONE_HAND,
                                     RBK_ZONE_INTENT,    RBK_ZONE_MEMORY,    RBK_ZONE_MATERIAL,
                                     RBK_ZONE_LINEAGE,   RBK_ZONE_GRAVEYARD, RBK_ZONE_LOADED,
                                     RBK_ZONE_BANISHMENT};
    seen->count = 0;
    for (size_t zone = 0; zone < COUNT_OF(ZONES); zone++) {
        for (uint32_t player = 1; player <= 2; player++) {
            size_t count;
            if (rbk_mastery_list_cards(view, player, ZONES[zone], seen->of + seen->count,
                                       RBK_MASTERY_MAX_CARDS - seen->count, &count) == RBK_OK)
                seen->count += count;
        }
    }
}

/* What is not in sight is laid out on a table of its own, so that it is printed in the same way. */
static void print_unseen(const rbk_cards *cards, const char *name) {
    rbk_mastery *table;
    if (rbk_mastery_new(NULL, NULL, &table, NULL) != RBK_OK)
        need_memory(NULL);
    rbk_card details = {.size = sizeof details, .owner = 1, .zone = RBK_ZONE_OUTSIDE};
    uint32_t card;
    if (rbk_mastery_add_defined_card(table, cards, name, &details, &card, NULL) == RBK_OK) {
        print_card(table, card);
    } else {
        rbk_mastery_load_definition(table, cards, name, NULL);
        print_heading(name);
        print_summary(table, rbk_mastery_find_name(table, name));
    }
    rbk_mastery_free(table);
}

/* How well a name fits what was typed. */
enum fit {
    FITS_NOT,
    FITS_IN_PART,
    FITS_IN_SIGHT,
    FITS_WHOLLY
};

typedef struct search {
    const char *typed;
    enum fit best;
    name_list found;            /* The names that fit that well. */
    uint32_t cards[MOST_FACES]; /* For the first of them, a card in sight, or 0. */
} search;

static void consider(search *self, const char *name, uint32_t card, bool is_in_sight) {
    if (!mentions(name, self->typed))
        return;
    enum fit fit = mentions(self->typed, name) ? FITS_WHOLLY
                   : is_in_sight               ? FITS_IN_SIGHT
                                               : FITS_IN_PART;
    if (fit > self->best) {
        free_names(&self->found);
        self->best = fit;
    }
    bool is_new = fit == self->best;
    for (size_t i = 0; is_new && i < self->found.count; i++)
        is_new = !same_word(self->found.names[i], name);
    if (is_new && self->found.count < MOST_FACES)
        self->cards[self->found.count] = card;
    if (is_new)
        add_to_names(&self->found, name);
}

bool print_named_cards(const rbk_mastery *view, const rbk_cards *cards, const char *typed) {
    search names = {.typed = typed};
    id_list ids;
    list_in_sight(view, &ids);
    for (size_t i = 0; i < ids.count; i++)
        consider(&names, name_text(view, card_at(view, ids.of[i]).name).text, ids.of[i], true);
    for (uint32_t player = 1; player <= 2; player++)
        consider(&names, name_text(view, player_at(view, player).mastery).text, 0, true);
    for (uint32_t name = RBK_NAME_FRACTURED_MEMORIES; name <= RBK_NAME_SHIFTING_CURRENTS; name++)
        consider(&names, name_text(view, name).text, 0, false);
    rbk_cards_list_definitions(cards, INTO(ids));
    for (size_t i = 0; i < ids.count; i++) {
        spelling name = {""};
        rbk_cards_write_name(cards, ids.of[i], name.text, sizeof name.text, NULL);
        consider(&names, name.text, 0, false);
    }

    paragraph many;
    start_paragraph(&many);
    for (size_t i = 0; i < names.found.count; i++) {
        if (names.found.count > MOST_FACES)
            add_item(&many, "; ", "%s", names.found.names[i]);
        else if (names.cards[i])
            print_card(view, names.cards[i]);
        else
            print_unseen(cards, names.found.names[i]);
    }
    print_paragraph(&many, "Which one? ", (int)strlen("Which one? "));
    free_names(&names.found);
    return names.best != FITS_NOT;
}
