/* The ways in which the host reads its table. */
#include "host.h"

/* `call` fills `got`. */
#define RETURN_STRUCT(type, call)                                                                  \
    type got = {.size = sizeof got};                                                               \
    assert_ok(call);                                                                               \
    return got

#define RETURN_IDS(function, ...)                                                                  \
    struct ids got = {0};                                                                          \
    assert_ok(function(__VA_ARGS__, got.of, COUNT_OF(got.of), &got.count));                        \
    return got

rbk_card card_of(uint32_t id) {
    RETURN_STRUCT(rbk_card, rbk_mastery_get_card(table, id, &got));
}

rbk_stats stats_of(uint32_t id) {
    RETURN_STRUCT(rbk_stats, rbk_mastery_get_stats(table, id, &got));
}

rbk_player player_of(uint32_t number) {
    RETURN_STRUCT(rbk_player, rbk_mastery_get_player(table, number, &got));
}

rbk_entry entry_of(uint32_t id) {
    RETURN_STRUCT(rbk_entry, rbk_mastery_get_entry(table, id, &got));
}

rbk_event outcome(void) {
    RETURN_STRUCT(rbk_event, rbk_mastery_get_outcome(table, &got));
}

rbk_event stop_event(void) {
    RETURN_STRUCT(rbk_event, rbk_mastery_get_stop_event(table, &got));
}

rbk_attack attack(void) {
    RETURN_STRUCT(rbk_attack, rbk_mastery_get_attack(table, &got));
}

rbk_decision decision(void) {
    RETURN_STRUCT(rbk_decision, rbk_mastery_get_decision(table, &got));
}

rbk_mastery_info table_state(void) {
    RETURN_STRUCT(rbk_mastery_info, rbk_mastery_get_info(table, &got));
}

static rbk_event logged(uint32_t index) {
    RETURN_STRUCT(rbk_event, rbk_mastery_get_event(table, index, &got));
}

struct ids cards_in(uint32_t number, uint32_t zone) {
    RETURN_IDS(rbk_mastery_list_cards, table, number, zone);
}

struct ids omens(rbk_name trait) {
    RETURN_IDS(rbk_mastery_list_omens, table, A, trait);
}

struct ids abilities_of(uint32_t id) {
    RETURN_IDS(rbk_mastery_list_card_abilities, table, id);
}

struct ids targets_of(uint32_t entry) {
    RETURN_IDS(rbk_mastery_list_targets, table, entry);
}

struct ids defenders(void) {
    RETURN_IDS(rbk_mastery_list_defenders, table);
}

struct ids stack(void) {
    RETURN_IDS(rbk_mastery_list_stack, table);
}

struct ids options(void) {
    RETURN_IDS(rbk_mastery_list_options, table);
}

uint32_t last_answer(void) {
    uint32_t option;
    assert_ok(rbk_mastery_list_answer(table, &option, 1, NULL));
    return option;
}

rbk_entry top(void) {
    return entry_of(stack().of[0]);
}

uint32_t champion(uint32_t number) {
    return player_of(number).champion;
}

int32_t damage(uint32_t number) {
    return card_of(champion(number)).damage;
}

uint16_t direction(void) {
    return player_of(A).direction;
}

int32_t sheen(void) {
    return rbk_mastery_count_sheen(table, A);
}

int32_t haunt(void) {
    return mastery_counters(A, RBK_NAME_HAUNT);
}

uint32_t count_in(uint32_t zone) {
    return rbk_mastery_count_cards(table, A, zone);
}

int32_t counters_on(uint32_t id, rbk_name counter) {
    return rbk_mastery_count_counters(table, RBK_ON_CARD, id, counter);
}

int32_t mastery_counters(uint32_t number, rbk_name counter) {
    return rbk_mastery_count_counters(table, RBK_ON_MASTERY, number, counter);
}

int32_t sheen_on(uint32_t id) {
    return counters_on(id, RBK_NAME_SHEEN);
}

bool is_active(uint32_t ability) {
    return rbk_mastery_ability_is_active(table, ability);
}

bool has_keyword(uint32_t id, const char *keyword) {
    return rbk_mastery_has_keyword(table, id, rbk_mastery_find_name(table, keyword), NULL);
}

bool has_failed(void) {
    return outcome().flags & RBK_FLAG_FAILED;
}

uint32_t count_logged(uint16_t kind) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < rbk_mastery_count_events(table); i++)
        count += logged(i).kind == kind;
    return count;
}

rbk_event last_event(uint16_t kind) {
    for (uint32_t i = rbk_mastery_count_events(table); i-- > 0;)
        if (logged(i).kind == kind)
            return logged(i);
    return (rbk_event){0};
}

static char text[8192];

/* Where the next item of `text` goes. */
static char *next_item(const char *separator) {
    size_t length = strlen(text), gap = length ? strlen(separator) : 0;
    assert_true(length < sizeof text / 2);
    if (gap)
        memcpy(text + length, separator, gap + 1);
    return text + length + gap;
}

const char *names_text(const uint32_t *names, size_t count) {
    *text = '\0';
    for (size_t i = 0; i < count; i++)
        assert_ok(rbk_mastery_write_name(table, names[i], next_item(", "), sizeof text / 4, NULL));
    return text;
}

const char *zone_text(uint32_t number, uint32_t zone) {
    struct ids cards = cards_in(number, zone);
    for (size_t i = 0; i < cards.count; i++)
        cards.of[i] = card_of(cards.of[i]).name;
    return names_text(cards.of, cards.count);
}

const char *options_text(void) {
    size_t count;
    *text = '\0';
    rbk_mastery_list_options(table, NULL, 0, &count);
    for (uint32_t i = 0; i < count; i++)
        assert_ok(rbk_mastery_describe_option(table, i, next_item(", "), sizeof text / 4, NULL));
    return text;
}

const char *drain_log(void) {
    rbk_event event = {.size = sizeof event};
    *text = '\0';
    for (uint32_t i = 0; rbk_mastery_get_event(table, i, &event) == RBK_OK; i++)
        assert_ok(rbk_mastery_describe_event(table, &event, next_item(" "), sizeof text / 4, NULL));
    rbk_mastery_clear_events(table);
    return text;
}
