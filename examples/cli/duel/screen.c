#include "duel/screen.h"

#include "duel/faces.h"
#include "tables.h"
#include "terminal.h"

#include <string.h>

enum {
    INDENT = 12
};

static void add_counters(paragraph *line, const rbk_mastery *view, uint32_t place, uint32_t id) {
    uint32_t kinds[RBK_MASTERY_MAX_COUNTER_KINDS];
    size_t count = 0;
    rbk_mastery_list_counters(view, place, id, kinds, RBK_MASTERY_MAX_COUNTER_KINDS, &count);
    for (size_t i = 0; i < count; i++)
        add_item(line, ", ", "%d %s", rbk_mastery_count_counters(view, place, id, kinds[i]),
                 name_text(view, kinds[i]).text);
}

static void add_keywords(paragraph *line, const rbk_mastery *view, uint32_t card) {
    id_list abilities = {0}, labels = {0};
    rbk_mastery_list_card_abilities(view, card, INTO(abilities));
    for (size_t i = 0; i < abilities.count; i++) {
        rbk_ability ability = {.size = sizeof ability};
        rbk_mastery_get_ability(view, abilities.of[i], &ability);
        size_t earlier = 0;
        while (earlier < labels.count && labels.of[earlier] != ability.label)
            earlier++;
        int32_t amount = 0;
        if (ability.kind != RBK_ABILITY_STATIC || earlier < labels.count ||
            rbk_mastery_has_keyword(view, card, ability.label, &amount) != 1)
            continue;
        labels.of[labels.count++] = ability.label;
        add_item(line, ", ", amount ? "%s %d" : "%s", name_text(view, ability.label).text, amount);
    }
}

/* Adds what has happened to a card, as against what is printed on it. */
static void add_condition(paragraph *line, const rbk_mastery *view, const rbk_card *card) {
    if (card->damage)
        add_item(line, ", ", "%d damage", card->damage);
    add_counters(line, view, RBK_ON_CARD, card->id);
    if (card->zone != RBK_ZONE_FIELD)
        return;
    add_keywords(line, view, card->id);
    const struct {
        bool holds;
        const char *word;
    } states[] = {{card->states & RBK_STATE_DISTANT, "distant"},
                  {card->states & RBK_STATE_FOSTERED, "fostered"},
                  {card->flags & RBK_CARD_EPHEMERAL, "ephemeral"},
                  {card->flags & RBK_CARD_TOKEN, "token"},
                  {card->flags & RBK_CARD_RESTED, "RESTED"}};
    for (size_t i = 0; i < sizeof states / sizeof *states; i++)
        if (states[i].holds)
            add_item(line, ", ", "%s", states[i].word);
    uint32_t linked = rbk_mastery_linked_object(view, card->id);
    if (linked)
        add_item(line, ", ", "linked to %s", name_text(view, card_at(view, linked).name).text);
    id_list loaded = {0};
    rbk_mastery_list_loaded(view, card->id, INTO(loaded));
    if (loaded.count)
        add_item(line, ", ", "%zu loaded", loaded.count);
}

static void print_card_line(const rbk_mastery *view, uint32_t id, const char *label) {
    rbk_card card = card_at(view, id);
    paragraph line;
    start_paragraph(&line);
    /* Moves tell like cards apart by their aliases. */
    add_item(&line, "", "%s #%u", card.name ? name_text(view, card.name).text : "A face-down card",
             card.alias);
    if (card.name)
        add_stats(&line, view, id);
    add_condition(&line, view, &card);
    print_paragraph(&line, label, INDENT);
}

/* Prints a line for each card, and returns false if the viewer may not see the zone. */
static bool print_cards(const rbk_mastery *view, uint32_t player, uint32_t zone,
                        const char *label) {
    id_list cards;
    if (rbk_mastery_list_cards(view, player, zone, INTO(cards)) != RBK_OK)
        return false;
    /* The champion heads its side, although it arrives anew with every level. */
    uint32_t champion = zone == RBK_ZONE_FIELD ? player_at(view, player).champion : 0;
    if (champion)
        print_card_line(view, champion, label);
    for (size_t i = 0; i < cards.count; i++)
        if (!champion || cards.of[i] != champion)
            print_card_line(view, cards.of[i], i || champion ? "" : label);
    return true;
}

static void print_names(const rbk_mastery *view, uint32_t player, uint32_t zone,
                        const char *label) {
    id_list cards;
    paragraph line;
    start_paragraph(&line);
    if (rbk_mastery_list_cards(view, player, zone, INTO(cards)) == RBK_OK)
        for (size_t i = 0; i < cards.count; i++)
            add_item(&line, "; ", "%s", name_text(view, card_at(view, cards.of[i]).name).text);
    print_paragraph(&line, label, INDENT);
}

static void print_mastery(const rbk_mastery *view, uint32_t number) {
    rbk_player player = player_at(view, number);
    paragraph line;
    start_paragraph(&line);
    add_item(&line, "", "%s", player.mastery ? name_text(view, player.mastery).text : "none yet");
    if (player.direction)
        add_item(&line, ", ", "facing %s", rbk_direction_key(player.direction));
    add_counters(&line, view, RBK_ON_MASTERY, number);
    uint32_t omens = rbk_mastery_count_omens(view, number);
    if (omens)
        add_item(&line, ", ", "%u omen%s", omens, omens == 1 ? "" : "s");
    print_paragraph(&line, "  Mastery", INDENT);
}

static void print_player_name(const rbk_mastery *view, uint32_t player) {
    printf("%sPlayer %u%s%s", style(STYLE_BOLD), player,
           player == table_state(view).viewer ? " (you)" : "", style(STYLE_PLAIN));
}

static void print_side(const rbk_mastery *view, uint32_t player) {
    static const uint16_t COUNTED[] = {RBK_ZONE_HAND,     RBK_ZONE_MEMORY,    RBK_ZONE_DECK,
                                       RBK_ZONE_MATERIAL, RBK_ZONE_GRAVEYARD, RBK_ZONE_BANISHMENT};
    print_player_name(view, player);
    putchar('\n');
    paragraph counts;
    start_paragraph(&counts);
    for (size_t i = 0; i < sizeof COUNTED / sizeof *COUNTED; i++)
        add_item(&counts, ", ", "%s %u", rbk_zone_key(COUNTED[i]),
                 rbk_mastery_count_cards(view, player, COUNTED[i]));
    print_paragraph(&counts, "  Cards", INDENT);
    print_mastery(view, player);
    print_cards(view, player, RBK_ZONE_FIELD, "  Field");
    print_cards(view, player, RBK_ZONE_INTENT, "  Intent");
    print_names(view, player, RBK_ZONE_MEMORY, "  Memory");
    print_cards(view, player, RBK_ZONE_HAND, "  Hand");
}

static void print_attack(const rbk_mastery *view) {
    rbk_attack attack = {.size = sizeof attack};
    if (rbk_mastery_get_attack(view, &attack) != RBK_OK || !attack.attacker || attack.is_dealt)
        return;
    id_list defenders = {0};
    rbk_mastery_list_defenders(view, INTO(defenders));
    paragraph line;
    start_paragraph(&line);
    add_item(&line, "", "%s attacks", name_text(view, card_at(view, attack.attacker).name).text);
    for (size_t i = 0; i < defenders.count; i++)
        add_item(&line, i ? " and " : " ", "%s",
                 name_text(view, card_at(view, defenders.of[i]).name).text);
    add_item(&line, " ", "with %d power", attack.power);
    print_paragraph(&line, "Combat", INDENT);
}

void print_stack(const rbk_mastery *view) {
    print_attack(view);
    id_list entries = {0};
    rbk_mastery_list_stack(view, INTO(entries));
    for (size_t i = 0; i < entries.count; i++) {
        char text[4 * RBK_MASTERY_MAX_NAME_BYTES] = "";
        rbk_mastery_describe_entry(view, entries.of[i], text, sizeof text, NULL);
        print_labelled(i ? "" : entries.count > 1 ? "Stack, top" : "Stack", INDENT, text);
    }
}

void print_position(const rbk_mastery *view) {
    rbk_mastery_info state = table_state(view);
    uint32_t near = state.viewer ? state.viewer : 2;
    printf("\n%s--- Turn %u, Player %u's %s phase ---%s\n", style(STYLE_FAINT), state.turn,
           state.turn_player, rbk_phase_key(current_turn(view).phase), style(STYLE_PLAIN));
    print_side(view, 3 - near);
    print_side(view, near);
    print_stack(view);
}

static void print_known_cards(const rbk_mastery *view, uint32_t player, uint32_t zone) {
    paragraph line;
    start_paragraph(&line);
    rbk_known_card known = {.size = sizeof known};
    for (uint32_t i = 0; rbk_mastery_get_known_card(view, i, &known) == RBK_OK; i++) {
        if (known.owner != player || (known.zone != zone && known.other_zone != zone))
            continue;
        add_item(&line, "; ", "%s", name_text(view, known.name).text);
        if (known.other_zone)
            add_item(&line, " ", "(in hand or memory)");
        else if (known.first_place && known.first_place == known.last_place)
            add_item(&line, " ", "(number %u from the top)", known.first_place);
        else if (known.first_place)
            add_item(&line, " ", "(number %u to %u)", known.first_place, known.last_place);
    }
    print_paragraph(&line, "  Seen", INDENT);
}

void print_zone(const rbk_mastery *view, uint32_t zone) {
    for (uint32_t player = 1; player <= 2; player++) {
        uint32_t count = rbk_mastery_count_cards(view, player, zone);
        print_player_name(view, player);
        printf(": %u card%s\n", count, count == 1 ? "" : "s");
        if (!print_cards(view, player, zone, ""))
            print_known_cards(view, player, zone);
    }
}
