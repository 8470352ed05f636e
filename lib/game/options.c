#include "game/options.h"

static const char MOVE_LIMIT[] = "move-limit";

static int value_count(const choice *option) {
    int count = 0;
    while (option->values[count])
        count++;
    return count;
}

static rbk_status refuse_move_limit(rbk_status status, rbk_error *error) {
    return FAIL(error, status, "option-value", "%s is a number of plies from 0 to %d", MOVE_LIMIT,
                RBK_MAX_PLIES);
}

static rbk_status refuse_value(const choice *option, rbk_status status, rbk_error *error) {
    const char *const *values = option->values;
    if (value_count(option) == 2)
        return FAIL(error, status, "option-value", "%s is %s or %s", option->name, values[0],
                    values[1]);
    return FAIL(error, status, "option-value", "%s is %s, %s or %s", option->name, values[0],
                values[1], values[2]);
}

rbk_status rbki_make_options(const game_rules *rules, uint32_t move_limit,
                             const int32_t choices[MAX_CHOICES], game_options *options,
                             rbk_error *error) {
    if (move_limit > RBK_MAX_PLIES)
        return refuse_move_limit(RBK_INVALID_ARGUMENT, error);
    *options = (game_options){.move_limit = move_limit};
    for (int i = 0; i < MAX_CHOICES && rules->choices[i].name; i++) {
        if (choices[i] < 0 || choices[i] >= value_count(&rules->choices[i]))
            return refuse_value(&rules->choices[i], RBK_INVALID_ARGUMENT, error);
        options->choices[i] = (uint8_t)choices[i];
    }
    return RBK_OK;
}

static rbk_status read_move_limit(span value, uint32_t *limit, rbk_error *error) {
    const char *at = value.at;
    for (*limit = 0; at < value.end && is_digit(*at) && *limit <= RBK_MAX_PLIES; at++)
        *limit = *limit * 10 + (uint32_t)(*at - '0');
    bool is_sound = at == value.end && !span_is_empty(value) && *limit <= RBK_MAX_PLIES;
    return is_sound ? RBK_OK : refuse_move_limit(RBK_UNREADABLE, error);
}

static rbk_status read_choice(const choice *option, span value, uint8_t *chosen, rbk_error *error) {
    for (*chosen = 0; option->values[*chosen]; ++*chosen)
        if (span_matches(value, option->values[*chosen]))
            return RBK_OK;
    return refuse_value(option, RBK_UNREADABLE, error);
}

/* The index of a choice, MAX_CHOICES for the move limit, or RBK_NONE. */
static int option_named(const game_rules *rules, span name) {
    for (int i = 0; i < MAX_CHOICES && rules->choices[i].name; i++)
        if (span_matches(name, rules->choices[i].name))
            return i;
    return span_matches(name, MOVE_LIMIT) ? MAX_CHOICES : RBK_NONE;
}

static rbk_status refuse_name(const game_rules *rules, span name, rbk_error *error) {
    char known[64] = "";
    writer list = writer_to(known, sizeof known - 1);
    for (int i = 0; i < MAX_CHOICES && rules->choices[i].name; i++)
        rbki_write_format(&list, "%s, ", rules->choices[i].name);
    return FAIL(error, RBK_UNREADABLE, "option-name", "\"%.*s\" is no option of %s, which has %s%s",
                QUOTED(name), rbk_system_key(rules->system), known, MOVE_LIMIT);
}

static span take_term(span *text) {
    span term = rbki_take_until(text, "=,");
    rbki_skip_spaces(text);
    return term;
}

static rbk_status read_option(const game_rules *rules, span *text, game_options *options,
                              unsigned *seen, rbk_error *error) {
    span name = take_term(text), value = {name.end, name.end};
    if (span_take(text, '=')) {
        rbki_skip_spaces(text);
        value = take_term(text);
    }
    int index = option_named(rules, name);
    if (index == RBK_NONE)
        return refuse_name(rules, name, error);
    if (has_bit(*seen, index))
        return FAIL(error, RBK_AMBIGUOUS, "option-twice", "%.*s is given twice", QUOTED(name));
    *seen |= 1U << index;
    if (index == MAX_CHOICES)
        return read_move_limit(value, &options->move_limit, error);
    return read_choice(&rules->choices[index], value, &options->choices[index], error);
}

rbk_status rbki_read_options(const game_rules *rules, const char *source, span text,
                             game_options *options, rbk_error *error) {
    *options = (game_options){0};
    unsigned seen = 0;
    for (rbki_skip_spaces(&text); !span_is_empty(text); rbki_skip_spaces(&text)) {
        const char *start = text.at;
        TRY(located(read_option(rules, &text, options, &seen, error), error, source, start));
        span_take(&text, ',');
    }
    return RBK_OK;
}

void rbki_write_options(writer *out, const game_rules *rules, const game_options *options) {
    const char *gap = "";
    for (int i = 0; i < MAX_CHOICES; i++) {
        if (options->choices[i]) {
            const choice *option = &rules->choices[i];
            rbki_write_format(out, "%s%s=%s", gap, option->name,
                              option->values[options->choices[i]]);
            gap = " ";
        }
    }
    if (options->move_limit)
        rbki_write_format(out, "%s%s=%u", gap, MOVE_LIMIT, (unsigned)options->move_limit);
}

rbk_status rbk_game_write_options(const rbk_game *game, char *buffer, size_t capacity,
                                  size_t *needed) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    rbki_write_options(&out, game->rules, &game->options);
    return rbki_finish_text(&out, needed);
}
