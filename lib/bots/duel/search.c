#include "bots/duel/search.h"

#include "core/random.h"
#include "mastery/state/decisions.h"
#include "mastery/state/entries.h"

enum {
    MOST_TRIAL_MOVES = 400,
    LEAST_BUDGET = 4000, /* The first round may take this many nodes, whatever the budget. */
    MOST_BUDGET = 1 << 30,
    LEAST_ROUNDS = 3,     /* It takes this many to rule out habit's own move. */
    FIRST_HEAD_START = 6, /* These two are in points. */
    HEAD_START = 2,
    LEEWAY = 400 /* In prospect, for each unit of the square root of the nodes that are left. */
};

static const struct level {
    uint32_t turns;     /* A trial lasts until this many turns have ended. */
    uint32_t nodes;     /* The budget. A response or a routine move gets an eighth of it. */
    uint32_t overlooks; /* The percentage of its cards that it does not think of in a turn. */
    /* How many points another move has to gain before the level gives up its habit for it. */
    int32_t loyalty;
    int32_t idleness; /* The same, where habit has nothing left to do in the player's own phase. */
} LEVELS[] = {
    [RBK_BOT_BEGINNER] = {1, 1, 70, 110, 60}, [RBK_BOT_EASY] = {1, 200, 33, 110, 30},
    [RBK_BOT_MEDIUM] = {1, 400, 0, 110, 10},  [RBK_BOT_HARD] = {1, 1500, 0, 33, 4},
    [RBK_BOT_EXPERT] = {2, 6000, 0, 0, 0},
};

static void rank_lines(rbk_duel_search *search) {
    for (uint32_t i = 0; i < search->line_count; i++) {
        const struct line *tried = tried_line(search, &search->lines[i]);
        search->ranking[i] = (struct sorted){.key = (uint32_t)tried->deficit, .value = i};
    }
    rbki_sort(search->ranking, search->line_count);
}

/*
 * The weakest levels forget some of the cards that they could activate, for a whole turn. An
 * opponent cannot see that, whereas a random move would look absurd.
 */
static bool overlooks(const rbk_duel *root, const struct legal_move *move, uint64_t seed,
                      uint32_t percentage) {
    const struct card *card = find_card(root->table, move->card);
    if (!card || kind_of_move(move->move) != RBK_DUEL_KIND_ACTIVATE)
        return false;
    uint64_t random = mix_bits(seed) + ((uint64_t)root->table->state.turn << 32) + card->info.alias;
    return random_below(&random, 100) < percentage;
}

static void list_lines(rbk_duel_search *search, uint64_t seed, uint32_t percentage) {
    const rbk_duel *root = search->root;
    const struct legal_move *moves = root->legal.items;
    struct sorted *order = search->ranking;
    struct inquiry *ask = INQUIRY(root->table);
    search->line_count = root->legal.count;
    search->plan_count = 0;
    for (uint32_t i = 0; i < search->line_count; i++) {
        int64_t appeal = rbki_appeal(ask, root, &moves[i]);
        order[i] = (struct sorted){.key = (uint64_t)(INT32_MAX - appeal), .value = i};
    }
    rbki_sort(order, search->line_count);
    for (uint32_t i = 0; i < search->line_count; i++) {
        const struct legal_move *move = &moves[order[i].value];
        uint32_t twin = i;
        for (uint32_t other = i; move->card && other-- && order[other].key == order[i].key;)
            twin = rbki_are_twins(root, move, &moves[order[other].value]) ? other : twin;
        search->lines[i] = (struct line){.move = move->move,
                                         .appeal = (int32_t)(INT32_MAX - (int64_t)order[i].key),
                                         .twin = twin,
                                         .plans = 1,
                                         .is_overlooked = overlooks(root, move, seed, percentage)};
        if (twin == i)
            search->plans[search->plan_count++] = (struct plan){.line = i};
        /* A new champion may punish the very cards that it unlocks, which habit would not see. */
        if (kind_of_move(move->move) == RBK_DUEL_KIND_MATERIALIZE &&
            card_is(find_card(root->table, move->card), RBK_NAME_CHAMPION)) {
            search->plans[search->plan_count++] =
                (struct plan){.line = i, .restraint = ACTIVATES_NOTHING};
            search->lines[i].plans++;
        }
    }
}

/* Whether habit is nearly always right about the move, so that only an expert tries others. */
static bool is_routine(const rbk_duel *root) {
    const rbk_mastery *table = root->table;
    uint32_t kind = table->decision.kind, player = player_to_move(root);
    if (kind != RBK_DECISION_OPPORTUNITY)
        return kind == RBK_DECISION_PAYMENT || kind == RBK_DECISION_GLIMPSE;
    if (table->stacked)
        return entry_at(table, table->stacked - 1)->info.controller == player;
    return !table->attack.id &&
           current_phase(table) ==
               (player == table->state.turn_player ? RBK_PHASE_END : RBK_PHASE_MAIN);
}

/* Habit's move, among those that the level has thought of. */
static const struct line *usual_line(const rbk_duel_search *search) {
    const struct line *line = search->lines;
    while (line->is_overlooked && line + 1 < search->lines + search->line_count)
        line++;
    return line;
}

/*
 * The levels differ mostly in how readily they leave the obvious move, which makes a weaker one
 * plain but not absurd. Habit only guesses at what a card's text asks, so there all take the best.
 */
static int32_t allowance_in_points(const rbk_duel_search *search, const struct level *level) {
    uint32_t kind = search->root->table->decision.kind;
    if (is_asking(search->root))
        return kind == RBK_DECISION_ATTACK_TARGET || kind == RBK_DECISION_RETALIATORS
                   ? level->loyalty
                   : 0;
    return has_free_hand(search->root) && !usual_line(search)->appeal ? level->idleness
                                                                      : level->loyalty;
}

/*
 * Every other trial goes on to make habit's attack, so none would show that it backfires. One more
 * plan therefore makes habit's next move, and leaves that attack out.
 */
static void doubt_attack(rbk_duel_search *search) {
    uint32_t next = (uint32_t)(usual_line(search) - search->lines) + 1;
    rbk_duel_move attack = search->lines[next - 1].move;
    if (kind_of_move(attack) != RBK_DUEL_KIND_ATTACK || next == search->line_count ||
        search->lines[next].appeal <= 0)
        return;
    search->plans[search->plan_count++] = (struct plan){.line = next, .shunned = attack};
    search->lines[next].plans++;
}

void rbki_start_race(rbk_duel_search *search, const rbk_bot_options *options) {
    const rbk_mastery *table = search->root->table;
    const struct level *level = &LEVELS[options->level];
    uint32_t decision = table->decision.kind;
    list_lines(search, options->seed, level->overlooks);
    doubt_attack(search);
    rank_lines(search);
    search->allowance = rbki_prospect(allowance_in_points(search, level));
    /* A response is for the turn under way, and a direction for the player's next. */
    bool is_response = !is_asking(search->root) && !has_free_hand(search->root);
    search->turns = is_response ? 1 : decision == RBK_DECISION_DIRECTION ? 3 : level->turns;
    /*
     * The second player does not recollect in their first turn. So the cards that they pay with
     * before it are still in memory then, and a trial has to last through that turn.
     */
    if (is_response && search->root->progress.late_starter == search->player)
        search->turns = 2;
    search->budget = options->nodes > MOST_BUDGET              ? MOST_BUDGET
                     : options->nodes                          ? options->nodes
                     : is_response || is_routine(search->root) ? level->nodes / 8
                                                               : level->nodes;
    search->prospect = rbki_prospect(rbki_lead(table, search->player));
    search->nodes = search->rounds = 0;
    search->is_second_race = search->is_habit_harmful = false;
    search->trial = (struct trial){0};
    /* The order of a pile of cards matters too little, and too late, for a trial to show. */
    search->is_done =
        search->plan_count == 1 || decision == RBK_DECISION_ORDER_CARDS ||
        (options->level < RBK_BOT_EXPERT && !options->nodes && is_routine(search->root));
}

/* Whether plans differ in the choice that waits. Its answers must mean the same in any sample. */
static bool is_part_of_plan(const rbk_duel *world) {
    const rbk_mastery *table = world->table;
    uint32_t kind = table->decision.kind;
    if (!is_asking(world) || world->legal.count == 1 || kind == RBK_DECISION_PAYMENT ||
        is_ordering(kind))
        return false;
    const struct card *card = is_about_cards(kind) ? find_card(table, option_at(table, 0)) : NULL;
    return !card || !(zone_bit(card->info.zone) & HIDDEN_ZONES);
}

/* In the first round a plan takes habit's answer to a choice, and each other answer gets a plan. */
static const struct legal_move *branch(rbk_duel_search *search, struct plan *plan,
                                       uint32_t choice) {
    const rbk_duel *world = search->world;
    const struct legal_move *usual = rbki_habit(world, NO_RESTRAINT, 0);
    struct line *line = &search->lines[plan->line];
    for (uint32_t i = 0; i < world->legal.count && line->plans < PLANS_PER_LINE; i++) {
        if (&world->legal.items[i] == usual)
            continue;
        struct plan *other = &search->plans[search->plan_count++];
        *other = *plan;
        other->choices[choice] = world->legal.items[i].move;
        line->plans++;
    }
    return usual;
}

static const struct legal_move *next_move(rbk_duel_search *search) {
    const rbk_duel *world = search->world;
    struct trial *trial = &search->trial;
    struct plan *plan = &search->plans[trial->plan];
    const struct legal_move *move = NULL;
    if (!trial->moves) {
        move = rbki_find_legal(world, search->lines[plan->line].move);
    } else if (!is_asking(world)) {
        trial->is_planning &= !allows_slow_speed(world->table);
    } else if (trial->is_planning && trial->choices < MOST_CHOICES &&
               player_to_move(world) == search->player && is_part_of_plan(world)) {
        uint32_t choice = trial->choices++;
        bool is_past_its_choices = true;
        for (uint32_t later = choice; later < MOST_CHOICES; later++)
            is_past_its_choices &= !plan->choices[later];
        move = is_past_its_choices && !search->rounds
                   ? branch(search, plan, choice)
                   : rbki_find_legal(world, plan->choices[choice]);
    }
    bool is_own = player_to_move(world) == search->player;
    return move ? move
                : rbki_habit(world, is_own ? plan->restraint : NO_RESTRAINT,
                             is_own ? plan->shunned : 0);
}

static int64_t square_root(uint64_t number) {
    uint64_t root = 0;
    for (uint64_t bit = 1 << 15; bit; bit >>= 1)
        root |= (root | bit) * (root | bit) <= number ? bit : 0;
    return (int64_t)root;
}

/*
 * How far a plan's total may fall behind the leader's. A larger budget can afford to be surer, and
 * as the budget runs out the leeway shrinks to nothing.
 */
static int64_t leeway(const rbk_duel_search *search) {
    uint64_t left = search->nodes < search->budget ? search->budget - search->nodes : 0;
    return LEEWAY * square_root(left);
}

/* Finds an earlier plan that has come to just the same, as the same moves in another order do. */
static const struct plan *find_original(const struct plan *plan, const struct plan *others,
                                        uint32_t count) {
    for (const struct plan *other = others; plan->lead && other < others + count; other++)
        if (other->lead == plan->lead && other->total >= plan->total && other->line <= plan->line)
            return other;
    return NULL;
}

/* Adds up the round, and returns the leader's total. A huge first round may have been cut short. */
static int64_t add_up(rbk_duel_search *search) {
    int64_t best = INT64_MIN;
    search->rounds++;
    for (uint32_t i = 0; i < search->plan_count; i++) {
        struct plan *plan = &search->plans[i];
        search->lines[plan->line].deficit = 2 * CERTAIN;
        if (i >= search->trial.plan)
            continue;
        plan->total += plan->latest;
        if (plan->total > best) {
            best = plan->total;
            search->is_habit_harmful = plan->shunned;
        }
        search->lines[plan->line].samples = search->rounds;
    }
    return best;
}

/*
 * If passing has beaten habit's own move, habit spoils this turn, and has spoiled the trials of the
 * other moves too. They then race again, each as the last thing that the player does in the turn.
 */
static void race_again_if_spoiled(rbk_duel_search *search) {
    const struct line *best = line_at(search, 0);
    if (search->is_second_race || best == search->lines || !has_free_hand(search->root) ||
        kind_of_move(best->move) != RBK_DUEL_KIND_PASS ||
        search->root->progress.stage == STAGE_MATERIALIZING)
        return;
    for (uint32_t i = 0; i < search->line_count; i++) {
        search->plans[i] = (struct plan){.line = i, .restraint = ONLY_PASSES};
        search->lines[i].plans = 1;
    }
    search->plan_count = search->line_count;
    search->rounds = 0;
    search->budget = search->nodes + search->budget / 2;
    search->is_second_race = true;
    search->is_done = false;
}

static void end_round(rbk_duel_search *search) {
    struct plan *plans = search->plans;
    int64_t best = add_up(search), rounds = search->rounds, allowed = leeway(search);
    uint32_t kept = 0;
    bool is_decided = true;
    for (uint32_t i = 0; i < search->trial.plan; i++) {
        struct line *line = &search->lines[plans[i].line];
        const struct plan *original = find_original(&plans[i], plans, kept);
        int64_t behind = best - plans[i].total, deficit = (behind + rounds - 1) / rounds;
        bool is_best_of_line = deficit < line->deficit;
        if (is_best_of_line) {
            line->deficit = (int32_t)deficit;
            line->twin = (original ? original : &plans[i])->line;
        }
        /* One lucky sample must not be enough to turn the bot from its habit. */
        bool is_protected = is_best_of_line && !plans[i].line && rounds < LEAST_ROUNDS;
        if (is_protected || (behind <= allowed && !original)) {
            plans[kept++] = plans[i];
            is_decided &= plans[i].line == plans[0].line;
        }
    }
    search->prospect = (int32_t)(best / rounds);
    search->is_done = is_decided || (!allowed && rounds >= LEAST_ROUNDS);
    search->plan_count = kept;
    search->trial.plan = 0;
    rank_lines(search);
    if (search->is_done)
        race_again_if_spoiled(search);
}

/* Of two wins the quicker counts for more, and of two losses the one in the later turn. */
static int32_t prospect_of_result(const rbk_duel_search *search) {
    const rbk_mastery_info *end = &search->world->table->state;
    if (end->winner == search->player)
        return CERTAIN - (int32_t)search->trial.moves;
    return end->winner ? (int32_t)(end->turn - search->root->table->state.turn) - CERTAIN : 0;
}

/* Habit's own move gets a head start, so that another is chosen only for a real gain. */
static void end_trial(rbk_duel_search *search) {
    struct trial *trial = &search->trial;
    struct plan *plan = &search->plans[trial->plan];
    int32_t head_start = plan->line ? 0 : search->rounds ? HEAD_START : FIRST_HEAD_START;
    bool has_result = is_over(search->world);
    plan->lead = has_result ? 0 : trial->leads / (int32_t)trial->judged;
    plan->latest = has_result ? prospect_of_result(search) : rbki_prospect(plan->lead + head_start);
    *trial = (struct trial){.plan = trial->plan + 1};
    if (trial->plan == search->plan_count ||
        (!search->rounds && search->nodes > search->budget + LEAST_BUDGET))
        end_round(search);
}

rbk_status rbki_advance_race(rbk_duel_search *search) {
    struct trial *trial = &search->trial;
    rbk_duel *world = search->world;
    if (!trial->moves) {
        if (!trial->plan)
            TRY(rbk_duel_sample(search->root, search->player, random_bits(&search->random),
                                search->sample, NULL));
        TRY(rbk_duel_copy(search->sample, world, NULL));
        trial->is_planning = true;
    }
    /* Nobody will read the log, and an empty one never has to grow. */
    COUNT(world->table, LOG) = 0;
    if (!is_over(world))
        TRY(rbki_make_move(world, *next_move(search), NULL));
    search->nodes++;
    bool is_endless = ++trial->moves == MOST_TRIAL_MOVES;
    /* The mean over several turns varies less from sample to sample than the last lead alone. */
    if (is_endless || (world->table->state.turn > search->root->table->state.turn + trial->judged &&
                       !is_asking(world) && allows_slow_speed(world->table))) {
        trial->leads += rbki_lead(world->table, search->player);
        trial->judged++;
    }
    if (is_endless || is_over(world) || trial->judged == search->turns)
        end_trial(search);
    return RBK_OK;
}

/* Whether a line gives up no more than so much of the best prospect, and does not lose the game. */
static bool is_within(const rbk_duel_search *search, const struct line *line, int32_t allowance) {
    int32_t deficit = tried_line(search, line)->deficit;
    return deficit <= allowance && search->prospect - deficit > MOST_TRIAL_MOVES - CERTAIN;
}

/* Habit's move may fall short of the best by the level's allowance, but never short of passing. */
static bool keeps_to_habit(const rbk_duel_search *search) {
    const struct line *usual = usual_line(search);
    for (const struct line *line = search->lines; line < search->lines + search->line_count; line++)
        if (kind_of_move(line->move) == RBK_DUEL_KIND_PASS &&
            !is_within(search, usual, tried_line(search, line)->deficit))
            return false;
    return !search->is_habit_harmful && is_within(search, usual, search->allowance);
}

/* No level misses a win that it has seen, or throws the game away. */
const struct line *rbki_chosen_line(const rbk_duel_search *search) {
    const struct line *best = line_at(search, 0);
    if (search->prospect >= CERTAIN - MOST_TRIAL_MOVES)
        return best;
    if (keeps_to_habit(search))
        return usual_line(search);
    /*
     * The trials of other moves went on to play the overlooked card, so even a useless move may
     * rank high. Only one that habit would make can stand in for it.
     */
    for (uint32_t rank = 1; best->is_overlooked && rank < search->line_count; rank++) {
        const struct line *line = line_at(search, rank);
        if (!line->is_overlooked && line->appeal >= 0 && is_within(search, line, CERTAIN / 2))
            return line;
    }
    return best;
}
