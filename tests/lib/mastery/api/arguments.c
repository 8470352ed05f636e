/* Every exported function, given null, nonsense, stale ids, short buffers and other struct sizes.
 */
#include "support/host.h"
#include "support/invariants.h"

#define assert_invalid(call) assert_status(call, RBK_INVALID_ARGUMENT)
#define assert_stale(call) assert_status(call, RBK_STALE)
#define assert_zero(call) assert_int_equal(call, 0)

enum {
    FAR = 1000000007
};

/* A table with something in every list, stopped at a question of the host's or else just before. */
static void fill_table(bool asks) {
    uint32_t hero = lay_champion("Ciel, Loyal Valet", 1, RBK_ZONE_FIELD),
             omen = lay_ally("Omen", 1, RBK_ZONE_BANISHMENT);
    lay_mastery(1, RBK_NAME_SHIFTING_CURRENTS);
    ABILITY(.kind = RBK_ABILITY_POWER, .controller = 1);
    lay_counters(omen, RBK_NAME_OMEN, 1);
    TRIGGER(.holder = hero, .event = RBK_EVENT_CUSTOM);
    PLAY(.kind = RBK_EVENT_ATTACK, .card = hero,
         .target = lay_champion("Rival", 2, RBK_ZONE_FIELD));
    PUSH(.kind = RBK_ENTRY_ABILITY, .controller = 1);
    assert_ok(rbk_mastery_begin_resolution(table, SIZED(rbk_entry, .controller = 1), NULL));
    ACT(.kind = RBK_EVENT_CUSTOM);
    for (int asked = 0; asked < 2; asked++) {
        step_to("resolve");
        assert_ok(rbk_mastery_ask(
            table, SIZED(rbk_decision, .kind = RBK_DECISION_YES_NO, .player = 1), NULL, 0, NULL));
        if (!asked || !asks)
            choose_as(1, RBK_YES);
    }
}

TEST(a_null_table_is_refused_or_has_nothing) {
    rbk_mastery *made;
    rbk_name interned;
    uint32_t id;
    rbk_mastery_free(NULL);
    rbk_mastery_clear_events(NULL);
    assert_invalid(rbk_mastery_clone(NULL, &made, NULL));
    assert_invalid(rbk_mastery_view(NULL, 1, &made, NULL));
    assert_invalid(rbk_mastery_load_save(NULL, "", 0, NULL));
    assert_invalid(rbk_mastery_intern(NULL, "a", &interned, NULL));
    assert_invalid(rbk_mastery_add_card(NULL, SIZED(rbk_card, .owner = 1), NULL, NULL));
    assert_invalid(rbk_mastery_set_card(NULL, SIZED(rbk_card, .owner = 1), NULL));
    assert_invalid(rbk_mastery_shuffle(NULL, 1, 0, NULL));
    assert_invalid(rbk_mastery_set_counters(NULL, RBK_ON_CARD, 1, 1, 1, NULL));
    assert_invalid(rbk_mastery_set_player(NULL, 1, BLANK(rbk_player), NULL));
    assert_invalid(rbk_mastery_define(NULL, BLANK(rbk_definition), NULL));
    assert_invalid(rbk_mastery_act(NULL, BLANK(rbk_event), NULL));
    assert_invalid(rbk_mastery_add_ability(NULL, BLANK(rbk_ability), NULL, NULL));
    assert_invalid(rbk_mastery_remove_ability(NULL, 1, NULL));
    assert_invalid(rbk_mastery_push(NULL, BLANK(rbk_entry), NULL, NULL));
    assert_invalid(rbk_mastery_check_push(NULL, BLANK(rbk_entry), NULL));
    assert_invalid(rbk_mastery_begin_resolution(NULL, BLANK(rbk_entry), NULL));
    assert_invalid(rbk_mastery_end_resolution(NULL, NULL));
    assert_invalid(rbk_mastery_set_entry_amount(NULL, 0, NULL));
    assert_invalid(rbk_mastery_drop_entry(NULL, 1, NULL));
    assert_invalid(rbk_mastery_step(NULL, BLANK(rbk_stop), NULL));
    assert_invalid(rbk_mastery_confirm(NULL, 1, NULL));
    assert_invalid(rbk_mastery_set_target(NULL, 1, NULL));
    assert_invalid(rbk_mastery_reply(NULL, NULL, NULL));
    assert_invalid(rbk_mastery_answer(NULL, 1, NULL, 0, NULL));
    assert_invalid(rbk_mastery_choose(NULL, 1, 0, NULL));
    assert_invalid(rbk_mastery_ask(NULL, BLANK(rbk_decision), NULL, 0, NULL));
    assert_invalid(rbk_mastery_report(NULL, BLANK(rbk_event), NULL));
    assert_invalid(rbk_mastery_take_trigger(NULL, &id, NULL));
    assert_invalid(rbk_mastery_resolve(NULL, 1, NULL));
    assert_zero(rbk_mastery_count_events(NULL));
    assert_zero(rbk_mastery_find_name(NULL, "Ally"));
}

TEST(plain_queries_answer_null_and_nonsense_with_zero) {
    fill_table(false);
    const rbk_mastery *const tables[] = {NULL, table};
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        assert_zero(rbk_mastery_find_name(tables[i], NULL));
        assert_zero(rbk_mastery_card_is(tables[i], FAR, RBK_NAME_ALLY));
        assert_zero(rbk_mastery_card_is(tables[i], 1, FAR));
        assert_zero(rbk_mastery_find_card(tables[i], FAR, 1));
        assert_zero(rbk_mastery_count_cards(tables[i], FAR, RBK_ZONE_FIELD));
        assert_zero(rbk_mastery_count_cards(tables[i], 1, FAR));
        for (uint32_t place = 0; place < 6; place++)
            assert_zero(rbk_mastery_count_counters(tables[i], place, FAR, RBK_NAME_OMEN));
        assert_zero(rbk_mastery_has_bonus(tables[i], FAR, RBK_NAME_CIEL));
        assert_zero(rbk_mastery_has_bonus(tables[i], 1, FAR));
        assert_zero(rbk_mastery_count_sheen(tables[i], FAR));
        assert_zero(rbk_mastery_count_omens(tables[i], 0));
        assert_zero(rbk_mastery_ability_is_active(tables[i], FAR));
    }
    assert_zero(rbk_name_has_bonus(NULL, "Ciel"));
    assert_zero(rbk_name_has_bonus("Ciel", NULL));
    assert_zero(rbk_direction_clockwise(INT32_MIN));
    assert_zero(rbk_direction_opposite(INT32_MAX));
    assert_zero(rbk_direction_is_adjacent(0, -1));
    assert_int_equal(rbk_omen_power(UINT32_MAX) + rbk_omen_draws(UINT32_MAX), 4);
    const char *(*const keys[])(int32_t) = {rbk_zone_key,  rbk_direction_key, rbk_event_key,
                                            rbk_cause_key, rbk_ability_key,   rbk_entry_key,
                                            rbk_stop_key,  rbk_decision_key};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(keys[i](-1), "unknown");
        assert_string_equal(keys[i](FAR), "unknown");
        assert_string_not_equal(keys[i](1), "unknown");
    }
}

/* `call` reads `t` into `out`. No byte past the stated size may change. */
#define assert_reads_sized(call)                                                                   \
    do {                                                                                           \
        uint32_t words[64];                                                                        \
        const rbk_mastery *t = NULL;                                                               \
        void *out = words;                                                                         \
        words[0] = sizeof words;                                                                   \
        assert_invalid(call);                                                                      \
        t = table;                                                                                 \
        for (uint32_t size = 0; size < sizeof words; size += 4) {                                  \
            memset(words, 0xab, sizeof words);                                                     \
            words[0] = size;                                                                       \
            assert_status(call, size ? RBK_OK : RBK_INVALID_ARGUMENT);                             \
            assert_int_equal(words[size ? size / 4 : 1], 0xabababab);                              \
        }                                                                                          \
        assert_int_equal(words[COUNT_OF(words) - 2], 0);                                           \
        out = NULL;                                                                                \
        assert_invalid(call);                                                                      \
    } while (0)

TEST(structs_are_written_to_the_size_that_the_caller_gives) {
    fill_table(true);
    assert_reads_sized(rbk_mastery_get_info(t, out));
    assert_reads_sized(rbk_mastery_get_card(t, 1, out));
    assert_reads_sized(rbk_mastery_get_player(t, 1, out));
    assert_reads_sized(rbk_mastery_get_definition(t, RBK_NAME_PHANTASMAGORIA, out));
    assert_reads_sized(rbk_mastery_get_outcome(t, out));
    assert_reads_sized(rbk_mastery_get_event(t, 0, out));
    assert_reads_sized(rbk_mastery_get_attack(t, out));
    assert_reads_sized(rbk_mastery_get_ability(t, 1, out));
    assert_reads_sized(rbk_mastery_get_entry(t, 1, out));
    assert_reads_sized(rbk_mastery_get_entry_event(t, 1, out));
    assert_reads_sized(rbk_mastery_get_stop(t, out));
    assert_reads_sized(rbk_mastery_get_stop_event(t, out));
    assert_reads_sized(rbk_mastery_get_decision(t, out));
    assert_reads_sized(rbk_mastery_step((rbk_mastery *)t, out, NULL));
}

/* `call` fills `buffer` with items of `width` bytes. Exact blocks let ASan see any overrun. */
#define assert_fills(width, call)                                                                  \
    do {                                                                                           \
        const rbk_mastery *t = NULL;                                                               \
        void *buffer = NULL;                                                                       \
        size_t capacity = 0, needed = 0;                                                           \
        assert_invalid(call);                                                                      \
        t = table;                                                                                 \
        assert_status(call, RBK_SHORT_BUFFER);                                                     \
        capacity = needed;                                                                         \
        assert_invalid(call);                                                                      \
        for (capacity = needed - 1; capacity <= needed; capacity++) {                              \
            buffer = capacity ? malloc(capacity * (width)) : NULL;                                 \
            assert_status(call, capacity < needed ? RBK_SHORT_BUFFER : RBK_OK);                    \
            free(buffer);                                                                          \
        }                                                                                          \
    } while (0)
#define BUFFER buffer, capacity, &needed

TEST(lists_and_texts_report_their_size_and_keep_to_their_buffers) {
    fill_table(true);
    rbk_event event = last_event(RBK_EVENT_ATTACK);
    assert_fills(1, rbk_mastery_write_save(t, BUFFER));
    assert_fills(1, rbk_mastery_write_name(t, RBK_NAME_ALLY, BUFFER));
    assert_fills(1, rbk_mastery_describe_event(t, &event, BUFFER));
    assert_fills(1, rbk_mastery_describe_entry(t, 1, BUFFER));
    assert_fills(1, rbk_mastery_describe_decision(t, BUFFER));
    assert_fills(1, rbk_mastery_describe_option(t, 1, BUFFER));
    assert_fills(4, rbk_mastery_list_cards(t, 1, RBK_ZONE_FIELD, BUFFER));
    assert_fills(4, rbk_mastery_list_counters(t, RBK_ON_CARD, 2, BUFFER));
    assert_fills(4, rbk_mastery_list_omens(t, 1, RBK_NAME_ALLY, BUFFER));
    assert_fills(4, rbk_mastery_list_defenders(t, BUFFER));
    assert_fills(4, rbk_mastery_list_card_abilities(t, 1, BUFFER));
    assert_fills(4, rbk_mastery_list_mastery_abilities(t, 1, BUFFER));
    assert_fills(4, rbk_mastery_list_effects(t, 1, BUFFER));
    assert_fills(4, rbk_mastery_list_stack(t, BUFFER));
    assert_fills(4, rbk_mastery_list_waiting(t, BUFFER));
    assert_fills(4, rbk_mastery_list_options(t, BUFFER));
    assert_fills(4, rbk_mastery_list_answer(t, BUFFER));
}

TEST(null_inputs_values_out_of_range_and_stale_ids_change_nothing) {
    rbk_mastery *made;
    rbk_name interned;
    fill_table(false);
    save before = save_of(table);
    assert_invalid(rbk_mastery_clone(table, NULL, NULL));
    assert_invalid(rbk_mastery_view(table, 1, NULL, NULL));
    assert_invalid(rbk_mastery_view(table, 3, &made, NULL));
    assert_invalid(rbk_mastery_load_save(table, NULL, 10, NULL));
    assert_invalid(rbk_mastery_intern(table, NULL, &interned, NULL));
    assert_invalid(rbk_mastery_intern(table, "a", NULL, NULL));
    assert_invalid(rbk_mastery_add_card(table, BLANK(rbk_card), NULL, NULL));
    assert_invalid(rbk_mastery_list_cards(table, 1, RBK_ZONE_ANY, NULL, 0, NULL));
    assert_invalid(rbk_mastery_list_counters(table, 0, 1, NULL, 0, NULL));
    assert_invalid(rbk_mastery_shuffle(table, 0, 0, NULL));
    assert_invalid(rbk_mastery_set_entry_amount(table, INT32_MIN, NULL));
    assert_invalid(rbk_mastery_set_entry_amount(table, INT32_MAX, NULL));
    assert_invalid(rbk_mastery_set_counters(table, RBK_ON_LAST_KNOWN, 1, 1, 1, NULL));
    assert_invalid(rbk_mastery_set_counters(table, RBK_ON_CARD, 1, 0, 1, NULL));
    assert_invalid(rbk_mastery_set_counters(table, RBK_ON_CARD, 1, FAR, 1, NULL));
    assert_invalid(rbk_mastery_set_counters(table, RBK_ON_CARD, 1, 1, INT32_MIN, NULL));
    assert_status(rbk_mastery_set_counters(table, RBK_ON_CARD, 1, 1, INT32_MAX, NULL), RBK_LIMIT);
    assert_invalid(rbk_mastery_set_player(table, FAR, BLANK(rbk_player), NULL));
    assert_invalid(rbk_mastery_check_deck_card(table, 0, "a", NULL));
    assert_invalid(rbk_mastery_check_deck_card(table, FAR, "a", NULL));
    assert_invalid(rbk_mastery_check_deck_card(table, RBK_DECK_MAIN, NULL, NULL));
    assert_invalid(rbk_mastery_get_event(table, FAR, BLANK(rbk_event)));
    assert_invalid(rbk_mastery_describe_event(table, NULL, NULL, 0, NULL));
    assert_invalid(rbk_mastery_describe_event(table, BLANK(rbk_event), NULL, 0, NULL));
    assert_invalid(
        rbk_mastery_describe_event(table, SIZED(rbk_event, .kind = UINT16_MAX), NULL, 0, NULL));
    assert_invalid(rbk_mastery_describe_option(table, FAR, NULL, 0, NULL));
    assert_status(rbk_mastery_describe_decision(table, NULL, 0, NULL), RBK_ILLEGAL_ACTION);
    assert_invalid(rbk_mastery_answer(table, 1, NULL, 1, NULL));
    assert_invalid(rbk_mastery_ask(table,
                                   SIZED(rbk_decision, .kind = RBK_DECISION_NUMBERS, .player = 1),
                                   &(uint32_t){0}, SIZE_MAX, NULL));
    assert_invalid(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_DIE), NULL));
    assert_invalid(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_DRAW, .amount = -1), NULL));
    assert_invalid(rbk_mastery_act(
        table, SIZED(rbk_event, .kind = RBK_EVENT_ADD_COUNTERS, .amount = 1), NULL));
    assert_stale(rbk_mastery_write_name(table, FAR, NULL, 0, NULL));
    assert_stale(rbk_mastery_get_card(table, FAR, BLANK(rbk_card)));
    assert_stale(rbk_mastery_set_card(table, SIZED(rbk_card, .id = FAR, .owner = 1), NULL));
    assert_stale(rbk_mastery_set_counters(table, RBK_ON_CARD, FAR, 1, 1, NULL));
    assert_stale(rbk_mastery_set_counters(table, RBK_ON_MASTERY, 2, 1, 1, NULL));
    assert_stale(rbk_mastery_get_definition(table, FAR, BLANK(rbk_definition)));
    assert_stale(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_DAMAGE, .card = FAR), NULL));
    assert_stale(
        rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_NEGATE, .entry = FAR), NULL));
    assert_stale(rbk_mastery_act(table, SIZED(rbk_event, .kind = RBK_EVENT_GAIN_MASTERY), NULL));
    assert_stale(rbk_mastery_add_ability(
        table, SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .holder = FAR), NULL, NULL));
    assert_stale(rbk_mastery_remove_ability(table, FAR, NULL));
    assert_stale(rbk_mastery_get_ability(table, 0, BLANK(rbk_ability)));
    assert_stale(rbk_mastery_list_card_abilities(table, FAR, NULL, 0, NULL));
    assert_stale(rbk_mastery_push(table, SIZED(rbk_entry, .kind = RBK_ENTRY_CARD), NULL, NULL));
    assert_stale(rbk_mastery_push(table, SIZED(rbk_entry, .kind = RBK_ENTRY_TRIGGER, .target = FAR),
                                  NULL, NULL));
    assert_stale(rbk_mastery_drop_entry(table, FAR, NULL));
    assert_stale(rbk_mastery_get_entry(table, 0, BLANK(rbk_entry)));
    assert_stale(rbk_mastery_get_entry_event(table, FAR, BLANK(rbk_event)));
    assert_stale(rbk_mastery_describe_entry(table, FAR, NULL, 0, NULL));
    assert_true(matches_save(table, before));
    free(before.bytes);
}

TEST(options_are_checked) {
    const rbk_mastery_options bad[] = {{0},
                                       {.size = 16, .players = 1},
                                       {.size = 16, .players = 9},
                                       {.size = 16, .first_player = 3},
                                       {.size = 16, .flags = 2 * RBK_MASTERY_REASONS}};
    rbk_mastery *made;
    for (size_t i = 0; i < COUNT_OF(bad); i++)
        assert_invalid(rbk_mastery_new(&bad[i], NULL, &made, NULL));
    assert_invalid(rbk_mastery_new(NULL, NULL, NULL, NULL));
    assert_invalid(
        rbk_mastery_new(NULL, &(rbk_allocator){.size = sizeof(rbk_allocator)}, &made, NULL));
    clear_table(NULL);
    assert_ok(rbk_mastery_new(&(rbk_mastery_options){.size = 16, .players = 8, .first_player = 8},
                              NULL, &table, NULL));
    assert_int_equal(table_state().turn_player, 8);
    new_table(2, RBK_MASTERY_GUEST);
    assert_invalid(rbk_mastery_take_trigger(table, NULL, NULL));
}

typedef rbk_status taker(const void *input);

#define TAKER(function, ...)                                                                       \
    static rbk_status give_to_##function(const void *in) {                                         \
        return rbk_mastery_##function(table, __VA_ARGS__, NULL);                                   \
    }
TAKER(add_card, in, NULL)
TAKER(set_card, in)
TAKER(set_player, 1, in)
TAKER(define, in)
TAKER(act, in)
TAKER(report, in)
TAKER(add_ability, in, NULL)
TAKER(push, in, NULL)
TAKER(check_push, in)
TAKER(begin_resolution, in)
TAKER(ask, in, NULL, 0)

/* Gives the call a block of exactly `size` bytes, in which the byte `spoiled`, if any, is 0xff. */
static rbk_status give(taker *take, const void *sound, uint32_t size, uint32_t spoiled) {
    new_table(2, RBK_MASTERY_GUEST);
    lay_champion("Hero", 1, RBK_ZONE_FIELD);
    uint32_t known = *(const uint32_t *)sound;
    unsigned char *block = calloc(1, size);
    memcpy(block, sound, size < known ? size : known);
    memcpy(block, &size, sizeof size);
    if (spoiled)
        block[spoiled] = 0xff;
    rbk_status status = take(block);
    free(block);
    step();
    assert_string_equal(broken_invariant(table), "");
    return status;
}

TEST(input_structs_may_be_older_or_larger_or_hold_anything) {
    const struct {
        taker *take;
        const void *sound;
    } calls[] = {
        {give_to_add_card, SIZED(rbk_card, .owner = 1)},
        {give_to_set_card, SIZED(rbk_card, .id = 1, .owner = 1)},
        {give_to_set_player, SIZED(rbk_player, .mastery = RBK_NAME_SHIFTING_CURRENTS)},
        {give_to_define, SIZED(rbk_definition, .name = RBK_NAME_SKILL)},
        {give_to_act, SIZED(rbk_event, .kind = RBK_EVENT_DAMAGE, .card = 1, .amount = 1)},
        {give_to_report, SIZED(rbk_event, .kind = RBK_EVENT_MOVE, .card = 1, .to = RBK_ZONE_HAND)},
        {give_to_add_ability, SIZED(rbk_ability, .kind = RBK_ABILITY_STATIC, .holder = 1)},
        {give_to_push, SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, .source = 1)},
        {give_to_check_push, SIZED(rbk_entry, .kind = RBK_ENTRY_ABILITY, .source = 1)},
        {give_to_begin_resolution, SIZED(rbk_entry, .controller = 1)},
        {give_to_ask, SIZED(rbk_decision, .kind = RBK_DECISION_YES_NO, .player = 1)},
    };
    for (size_t i = 0; i < COUNT_OF(calls); i++) {
        uint32_t size = *(const uint32_t *)calls[i].sound, refused = 0;
        assert_ok(give(calls[i].take, calls[i].sound, size + 8, 0));
        assert_invalid(give(calls[i].take, calls[i].sound, size + 8, size + 7));
        for (uint32_t older = 4; older < size; older += 4)
            give(calls[i].take, calls[i].sound, older, 0);
        for (uint32_t at = 4; at < size; at++)
            refused += give(calls[i].take, calls[i].sound, size, at) != RBK_OK;
        assert_true(refused > 0);
        new_table(2, RBK_MASTERY_GUEST);
        assert_invalid(calls[i].take(NULL));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        table_test(a_null_table_is_refused_or_has_nothing),
        table_test(plain_queries_answer_null_and_nonsense_with_zero),
        table_test(structs_are_written_to_the_size_that_the_caller_gives),
        table_test(lists_and_texts_report_their_size_and_keep_to_their_buffers),
        table_test(null_inputs_values_out_of_range_and_stale_ids_change_nothing),
        table_test(options_are_checked),
        table_test(input_structs_may_be_older_or_larger_or_hold_anything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
