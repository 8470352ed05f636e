#include "game/options.h"

#include "core/writer.h"

/* The options that every game has. Their numbers follow those of the game's own choices. */
enum {
    MOVE_LIMIT = MAX_CHOICES,
    QUIET_LIMIT,
    OPTION_COUNT
};

static const struct {
    const char *name;
    uint32_t most;
} LIMITS[OPTION_COUNT] = {[MOVE_LIMIT] = {"move-limit", RBK_MAX_PLIES},
                          [QUIET_LIMIT] = {"quiet-limit", RBK_MAX_QUIET_LIMIT}};

/* The name of an option, or null if this game has no choice of that number. */
static const char *name_of(const game_rules *rules, int option) {
    return option < MAX_CHOICES ? rules->choices[option].name : LIMITS[option].name;
}

static int value_count(const choice *option) {
    int count = 0;
    while (option->values[count])
        count++;
    return count;
}

static rbk_status refuse_limit(int option, rbk_status status, rbk_error *error) {
    return FAIL(error, status, "option-value", "%s is a number of plies from 0 to %u",
                LIMITS[option].name, (unsigned)LIMITS[option].most);
}

static rbk_status refuse_value(const choice *option, rbk_status status, rbk_error *error) {
    const char *const *values = option->values;
    if (value_count(option) == 2)
        return FAIL(error, status, "option-value", "%s is %s or %s", option->name, values[0],
                    values[1]);
    return FAIL(error, status, "option-value", "%s is %s, %s or %s", option->name, values[0],
                values[1], values[2]);
}

/* Packs the options' values, which the caller has already checked. */
static game_options options_from(const game_rules *rules, const uint32_t values[OPTION_COUNT]) {
    game_options options = {.move_limit = values[MOVE_LIMIT],
                            .quiet_limit = values[QUIET_LIMIT],
                            .has_house_rules = values[QUIET_LIMIT] != 0};
    for (int i = 0; i < MAX_CHOICES; i++) {
        options.choices[i] = (uint8_t)values[i];
        options.has_house_rules |= values[i] && rules->choices[i].is_house_rule;
    }
    return options;
}

rbk_status rbki_make_options(const game_rules *rules, uint32_t move_limit, uint32_t quiet_limit,
                             const int32_t choices[MAX_CHOICES], game_options *options,
                             rbk_error *error) {
    uint32_t values[OPTION_COUNT] = {[MOVE_LIMIT] = move_limit, [QUIET_LIMIT] = quiet_limit};
    for (int option = MOVE_LIMIT; option < OPTION_COUNT; option++)
        if (values[option] > LIMITS[option].most)
            return refuse_limit(option, RBK_INVALID_ARGUMENT, error);
    for (int i = 0; i < MAX_CHOICES && rules->choices[i].name; i++) {
        if (choices[i] < 0 || choices[i] >= value_count(&rules->choices[i]))
            return refuse_value(&rules->choices[i], RBK_INVALID_ARGUMENT, error);
        values[i] = (uint32_t)choices[i];
    }
    *options = options_from(rules, values);
    return RBK_OK;
}

static rbk_status read_limit(int option, span value, uint32_t *limit, rbk_error *error) {
    span rest = value;
    *limit = rbki_take_digits(&rest, UINT32_MAX);
    bool is_sound = span_is_empty(rest) && !span_is_empty(value) && *limit <= LIMITS[option].most;
    return is_sound ? RBK_OK : refuse_limit(option, RBK_UNREADABLE, error);
}

static rbk_status read_choice(const choice *option, span value, uint32_t *chosen,
                              rbk_error *error) {
    for (*chosen = 0; option->values[*chosen]; ++*chosen)
        if (span_matches(value, option->values[*chosen]))
            return RBK_OK;
    return refuse_value(option, RBK_UNREADABLE, error);
}

static int option_named(const game_rules *rules, span name) {
    for (int option = 0; option < OPTION_COUNT; option++)
        if (name_of(rules, option) && span_matches(name, name_of(rules, option)))
            return option;
    return RBK_NONE;
}

static rbk_status refuse_name(const game_rules *rules, span name, rbk_error *error) {
    char known[96] = "";
    writer list = writer_to(known, sizeof known - 1);
    for (int option = 0; option < OPTION_COUNT; option++)
        if (name_of(rules, option))
            rbki_write_format(&list, "%s%s", list.length ? ", " : "", name_of(rules, option));
    return FAIL(error, RBK_UNREADABLE, "option-name", "\"%.*s\" is no option of %s, which has %s",
                QUOTED(name), rbk_system_key(rules->system), known);
}

static span take_term(span *text) {
    span term = rbki_take_until(text, "=,");
    rbki_skip_spaces(text);
    return term;
}

static rbk_status read_option(const game_rules *rules, span *text, uint32_t values[OPTION_COUNT],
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
    if (index >= MAX_CHOICES)
        return read_limit(index, value, &values[index], error);
    return read_choice(&rules->choices[index], value, &values[index], error);
}

rbk_status rbki_read_options(const game_rules *rules, const char *source, span text,
                             game_options *options, rbk_error *error) {
    uint32_t values[OPTION_COUNT] = {0};
    unsigned seen = 0;
    for (rbki_skip_spaces(&text); !span_is_empty(text); rbki_skip_spaces(&text)) {
        const char *start = text.at;
        TRY(located(read_option(rules, &text, values, &seen, error), error, source, start));
        span_take(&text, ',');
    }
    *options = options_from(rules, values);
    return RBK_OK;
}

static uint32_t value_of(const game_options *options, int option) {
    if (option < MAX_CHOICES)
        return options->choices[option];
    return option == MOVE_LIMIT ? options->move_limit : options->quiet_limit;
}

rbk_status rbk_game_write_options(const rbk_game *game, char *buffer, size_t capacity,
                                  size_t *needed) {
    if (!game)
        return RBK_INVALID_ARGUMENT;
    writer out = writer_to(buffer, capacity);
    for (int option = 0; option < OPTION_COUNT; option++) {
        uint32_t value = value_of(&game->options, option);
        if (!value)
            continue;
        rbki_write_format(&out, "%s%s=", out.length ? " " : "", name_of(game->rules, option));
        if (option < MAX_CHOICES)
            rbki_write_text(&out, game->rules->choices[option].values[value]);
        else
            rbki_write_format(&out, "%u", (unsigned)value);
    }
    return rbki_finish_text(&out, needed);
}
