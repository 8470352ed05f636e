/* The exported functions of the duel's bot, and the memory of its search. */
#include "bots/duel/search.h"
#include "core/memory.h"
#include "core/random.h"
#include "core/sized.h"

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
    rbk_duel_free(search->sample);
    rbk_duel_free(search->world);
    release(&allocator, search->plans, room_for_lines(search->capacity));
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
        status = new_world(&ours, &made->sample, error);
    if (status == RBK_OK)
        status = new_world(&ours, &made->world, error);
    if (status != RBK_OK) {
        rbk_duel_search_free(made);
        return status;
    }
    made->world->lists_no_responses = true;
    *search = made;
    return RBK_OK;
}

static rbk_status read_options(const rbk_bot_options *theirs, rbk_bot_options *ours,
                               rbk_error *error) {
    *ours = (rbk_bot_options){0};
    if ((theirs && rbki_sized_read(ours, sizeof *ours, theirs, NULL) != RBK_OK) ||
        ours->level < 0 || ours->level > RBK_BOT_EXPERT)
        return FAIL(error, RBK_INVALID_ARGUMENT, "bot-options",
                    "the bot's options have a wrong size or level");
    ours->level = ours->level ? ours->level : RBK_BOT_MEDIUM;
    return RBK_OK;
}

static rbk_status check_position(const rbk_duel *duel, rbk_error *error) {
    TRY(rbki_check_full(duel, error));
    return is_over(duel) ? FAIL_PLAINLY(error, RBK_GAME_OVER) : RBK_OK;
}

static rbk_status reserve_lines(rbk_duel_search *search, uint32_t count, rbk_error *error) {
    if (count <= search->capacity)
        return RBK_OK;
    struct plan *plans = reallocate(&search->allocator, search->plans,
                                    room_for_lines(search->capacity), room_for_lines(count));
    if (!plans)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    search->capacity = count;
    search->plans = plans;
    search->ranking = (void *)(plans + (size_t)count * PLANS_PER_LINE);
    search->lines = (void *)(search->ranking + count);
    return RBK_OK;
}

rbk_status rbk_duel_search_start(rbk_duel_search *search, const rbk_duel *duel,
                                 const rbk_bot_options *options, rbk_error *error) {
    rbk_bot_options ours;
    if (!search)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    search->line_count = 0;
    search->nodes = 0;
    TRY(read_options(options, &ours, error));
    TRY(check_position(duel, error));
    search->player = player_to_move(duel);
    /* The count of moves stands still in a half-made play, so its choices meet the same samples. */
    search->random = mix_bits(mix_bits(ours.seed) + duel->progress.moves);
    TRY(rbk_duel_sample(duel, search->player, random_bits(&search->random), search->root, error));
    TRY(check_position(search->root, error));
    TRY(reserve_lines(search, search->root->legal.count, error));
    rbki_start_race(search, &ours);
    return RBK_OK;
}

rbk_status rbk_duel_search_get_info(const rbk_duel_search *search, rbk_duel_search_info *info) {
    if (!search)
        return RBK_INVALID_ARGUMENT;
    rbk_duel_search_info ours = {.done = !search->line_count || search->is_done,
                                 .nodes = search->nodes,
                                 .lines = search->line_count};
    return rbki_sized_write(info, &ours, sizeof ours);
}

static rbk_status check_started(const rbk_duel_search *search) {
    return !search ? RBK_INVALID_ARGUMENT : search->line_count ? RBK_OK : RBK_ILLEGAL_ACTION;
}

rbk_status rbk_duel_search_think(rbk_duel_search *search, uint64_t nodes,
                                 rbk_duel_search_info *info) {
    if (info && !rbki_sized_is_valid(info))
        return RBK_INVALID_ARGUMENT;
    TRY(check_started(search));
    for (; nodes && !search->is_done; nodes--) {
        rbk_status status = rbki_advance_race(search);
        if (status != RBK_OK) {
            search->line_count = 0;
            return status;
        }
    }
    return info ? rbk_duel_search_get_info(search, info) : RBK_OK;
}

rbk_status rbk_duel_search_get_move(const rbk_duel_search *search, rbk_duel_move *move) {
    if (!move)
        return RBK_INVALID_ARGUMENT;
    TRY(check_started(search));
    *move = rbki_chosen_line(search)->move;
    return RBK_OK;
}

rbk_status rbk_duel_search_get_line(const rbk_duel_search *search, uint32_t index,
                                    rbk_duel_search_line *line) {
    TRY(check_started(search));
    if (index >= search->line_count)
        return RBK_INVALID_ARGUMENT;
    const struct line *tried = tried_line(search, line_at(search, index));
    int32_t prospect = search->prospect - (tried->samples ? tried->deficit : 0);
    rbk_duel_search_line ours = {.move = line_at(search, index)->move,
                                 .expected =
                                     rbki_chance_of(prospect < -CERTAIN ? -CERTAIN : prospect),
                                 .samples = tried->samples};
    return rbki_sized_write(line, &ours, sizeof ours);
}

rbk_status rbk_bot_choose_duel_move(const rbk_duel *duel, const rbk_bot_options *options,
                                    rbk_duel_move *move, rbk_error *error) {
    rbk_bot_options ours;
    if (!move)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    TRY(read_options(options, &ours, error));
    TRY(check_position(duel, error));
    /* Most stops allow only a pass. */
    if (duel->legal.count == 1) {
        *move = duel->legal.items[0].move;
        return RBK_OK;
    }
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
