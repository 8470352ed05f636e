/* The duel's bot: it tries each move in samples, and judges where a few more moves lead. */
#include "core/memory.h"
#include "core/random.h"
#include "core/sized.h"
#include "duel/duel.h"
#include "mastery/rules/stats.h"

#include <rulebook/duel_bots.h>

enum {
    TRIAL_MOVES = 24
};

struct line {
    rbk_duel_move move;
    uint32_t samples, total;
};

struct rbk_duel_search {
    rbk_allocator allocator;
    rbk_duel *root, *world;
    struct line *lines;
    uint32_t count, capacity, player, trials, most_trials, moves;
    uint64_t nodes, random;
};

static rbk_status new_world(const rbk_allocator *allocator, rbk_duel **world, rbk_error *error) {
    rbk_mastery *table;
    TRY(rbki_new_table(allocator, &table, error));
    return rbki_new_duel(table, world, error);
}

void rbk_duel_search_free(rbk_duel_search *search) {
    if (!search)
        return;
    rbk_allocator allocator = search->allocator;
    rbk_duel_free(search->root);
    rbk_duel_free(search->world);
    release(&allocator, search->lines, search->capacity * sizeof *search->lines);
    release(&allocator, search, sizeof *search);
}

rbk_status rbk_duel_search_new(const rbk_allocator *allocator, rbk_duel_search **search,
                               rbk_error *error) {
    rbk_allocator ours;
    if (!search)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(rbki_allocator_adopt(&ours, allocator, error));
    rbk_duel_search *made = allocate(&ours, sizeof *made);
    if (!made)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    *made = (rbk_duel_search){.allocator = ours};
    rbk_status status = new_world(&ours, &made->root, error);
    if (status == RBK_OK)
        status = new_world(&ours, &made->world, error);
    if (status == RBK_OK)
        *search = made;
    else
        rbk_duel_search_free(made);
    return status;
}

rbk_status rbk_duel_search_start(rbk_duel_search *search, const rbk_duel *duel,
                                 const rbk_bot_options *options, rbk_error *error) {
    rbk_bot_options given = {0};
    if (!search)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    search->count = 0;
    TRY(rbki_check_full(duel, error));
    if ((options && rbki_sized_read(&given, sizeof given, options, NULL) != RBK_OK) ||
        given.level < 0 || given.level > RBK_BOT_EXPERT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bot-options",
                    "the bot's options have a wrong size or level");
    if (is_over(duel))
        return FAIL_PLAINLY(error, RBK_GAME_OVER);
    uint32_t count = duel->legal.count;
    if (count > search->capacity) {
        struct line *lines = reallocate(&search->allocator, search->lines,
                                        search->capacity * sizeof *lines, count * sizeof *lines);
        if (!lines)
            return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
        search->lines = lines;
        search->capacity = count;
    }
    search->player = player_to_move(duel);
    search->random = mix_bits(given.seed) + duel->progress.moves;
    TRY(rbk_duel_sample(duel, search->player, random_bits(&search->random), search->root, error));
    for (uint32_t i = 0; i < count; i++)
        search->lines[i] = (struct line){.move = duel->legal.items[i].move};
    search->count = count;
    search->nodes = search->trials = search->moves = 0;
    search->most_trials =
        count > 1 ? count * (uint32_t)(given.level ? given.level : RBK_BOT_MEDIUM) : 0;
    return RBK_OK;
}

static int32_t standing(const rbk_mastery *table, uint32_t player) {
    int32_t worth = 10 * influence_of(table, player);
    FOR_EACH_CARD(card, table, player, RBK_ZONE_FIELD)
        worth += 8 * (rbki_stat(INQUIRY(table), card, RBK_STAT_LIFE).value - card->info.damage) +
                 12 * rbki_stat(INQUIRY(table), card, RBK_STAT_POWER).value;
    return worth;
}

static uint32_t chance_of(const rbk_duel *world, uint32_t player) {
    int32_t result = rbk_duel_result(world);
    if (result)
        return result == RBK_DUEL_RESULT_DRAW ? 500 : result == (int32_t)player ? 1000 : 0;
    int64_t lead = standing(world->table, player) - standing(world->table, 3 - player);
    return (uint32_t)(500 + 500 * lead / (200 + (lead < 0 ? -lead : lead)));
}

static rbk_status step(rbk_duel_search *search) {
    struct line *line = &search->lines[search->trials % search->count];
    rbk_duel *world = search->world;
    if (!search->moves)
        TRY(rbk_duel_sample(search->root, search->player, search->trials / search->count, world,
                            NULL));
    const struct legal_move *move =
        search->moves++ ? &world->legal.items[random_below(&search->random, world->legal.count)]
                        : rbki_find_legal(world, line->move);
    if (move)
        TRY(rbki_make_move(world, *move, NULL));
    if (!move || is_over(world) || search->moves == TRIAL_MOVES) {
        line->samples++;
        line->total += chance_of(world, search->player);
        search->trials++;
        search->moves = 0;
    }
    return RBK_OK;
}

rbk_status rbk_duel_search_get_info(const rbk_duel_search *search, rbk_duel_search_info *info) {
    if (!search)
        return RBK_INVALID_ARGUMENT;
    rbk_duel_search_info ours = {.done = !search->count || search->trials == search->most_trials,
                                 .nodes = search->nodes,
                                 .lines = search->count};
    return rbki_sized_write(info, &ours, sizeof ours);
}

rbk_status rbk_duel_search_think(rbk_duel_search *search, uint64_t nodes,
                                 rbk_duel_search_info *info) {
    if (!search || (info && !rbki_sized_is_valid(info)))
        return RBK_INVALID_ARGUMENT;
    if (!search->count)
        return RBK_ILLEGAL_ACTION;
    for (; nodes && search->trials < search->most_trials; nodes--, search->nodes++) {
        rbk_status status = step(search);
        if (status != RBK_OK) {
            search->count = 0;
            return status;
        }
    }
    return info ? rbk_duel_search_get_info(search, info) : RBK_OK;
}

static uint32_t expected(const struct line *line) {
    return line->samples ? line->total / line->samples : 500;
}

static const struct line *line_with_rank(const rbk_duel_search *search, uint32_t index) {
    const struct line *line = search->lines;
    for (;; line++) {
        uint32_t rank = 0;
        for (const struct line *other = search->lines; other < search->lines + search->count;
             other++)
            rank += expected(other) + (other < line) > expected(line);
        if (rank == index)
            return line;
    }
}

rbk_status rbk_duel_search_get_move(const rbk_duel_search *search, rbk_duel_move *move) {
    if (!search || !move)
        return RBK_INVALID_ARGUMENT;
    if (!search->count)
        return RBK_ILLEGAL_ACTION;
    *move = line_with_rank(search, 0)->move;
    return RBK_OK;
}

rbk_status rbk_duel_search_get_line(const rbk_duel_search *search, uint32_t index,
                                    rbk_duel_search_line *line) {
    if (search && !search->count)
        return RBK_ILLEGAL_ACTION;
    if (!search || index >= search->count)
        return RBK_INVALID_ARGUMENT;
    const struct line *found = line_with_rank(search, index);
    rbk_duel_search_line ours = {
        .move = found->move, .expected = expected(found), .samples = found->samples};
    return rbki_sized_write(line, &ours, sizeof ours);
}

rbk_status rbk_bot_choose_duel_move(const rbk_duel *duel, const rbk_bot_options *options,
                                    rbk_duel_move *move, rbk_error *error) {
    if (!duel || !move)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    rbk_duel_search *search;
    TRY(rbk_duel_search_new(allocator_of(duel), &search, error));
    rbk_status status = rbk_duel_search_start(search, duel, options, error);
    if (status == RBK_OK && rbk_duel_search_think(search, UINT64_MAX, NULL) != RBK_OK)
        status = FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    if (status == RBK_OK)
        status = rbk_duel_search_get_move(search, move);
    rbk_duel_search_free(search);
    return status;
}
