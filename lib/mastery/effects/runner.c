/*
 * Runs a text. All that a resolution has done so far is data: its entry's `stage` is the next
 * statement and its `amount` is X, and the pools CHOSEN and LOOPS hold the rest.
 */
#include "mastery/actions/families.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/bills.h"
#include "mastery/rules/entry_sets.h"
#include "mastery/rules/secrets.h"
#include "mastery/state/chance.h"
#include "mastery/state/queue.h"

/*
 * LOOPS has the turns that each open loop has left, with the current one last. `list` is the loop's
 * statement, and `card` the card or player of that turn.
 */
static struct loop_turn *turn_at(const rbk_mastery *table, uint32_t index) {
    return &ITEMS(struct loop_turn, table, LOOPS)[index];
}

static void add_turn(struct instruction *loop, uint32_t value) {
    *APPEND(struct loop_turn, loop->table, LOOPS) = (struct loop_turn){loop->statement, value, 0};
}

/* Ends a loop's turn, and says whether it has another. A `repeat` has one item that counts down. */
static bool has_next_turn(rbk_mastery *table, uint32_t loop) {
    uint32_t *count = &COUNT(table, LOOPS);
    if (!*count || turn_at(table, *count - 1)->list != loop)
        return false;
    if (statement_at(table, loop)->op == DO_REPEAT && --turn_at(table, *count - 1)->card)
        return true;
    --*count;
    return *count && turn_at(table, *count - 1)->list == loop;
}

/* Moves on from a statement, and past any `otherwise` if it was a branch that has run. */
static void leave(rbk_mastery *table, uint32_t number, bool has_run) {
    struct entry *entry = &table->resolving;
    table->choices_made = 0;
    for (;; has_run = true) {
        uint32_t parent = parent_of(table, number), end = after_block(table, parent);
        entry->stage = after_block(table, number);
        while (has_run && entry->stage < end &&
               statement_at(table, entry->stage)->op == DO_OTHERWISE)
            entry->stage = after_block(table, entry->stage);
        if (entry->stage < end)
            return;
        if (parent == entry->statement) {
            entry->marks |= ENTRY_ENDING;
            return;
        }
        if (has_next_turn(table, parent)) {
            entry->stage = parent + 1;
            return;
        }
        number = parent;
    }
}

static void branch(rbk_mastery *table, bool is_taken) {
    uint32_t number = table->resolving.stage;
    if (is_taken && statement_at(table, number)->size > 1)
        table->resolving.stage++;
    else
        leave(table, number, is_taken);
}

/* Inside "for each", `it` is the card whose turn it is, or `you` the player. */
static struct scope scope_in_loops(struct inquiry *ask) {
    const rbk_mastery *table = ask->table;
    struct scope scope = scope_of_entry(ask, &table->resolving);

    for (uint32_t next = 0; next < COUNT(table, LOOPS);) {
        uint32_t loop = turn_at(table, next)->list;
        next = rbki_lower_bound(table, LOOPS, loop + 1);
        uint32_t value = turn_at(table, next - 1)->card;
        if (statement_at(table, loop)->op == DO_FOR_CARDS) {
            scope.it = value;
            scope.it_entry = turn_at(table, next - 1)->entry;
        } else if (statement_at(table, loop)->op == DO_FOR_PLAYERS && is_player(table, value)) {
            scope.you = (uint16_t)value;
        }
    }
    return scope;
}

/* Lists the turns of a loop, the first one last, and enters its block if there are any. */
static rbk_status begin_loop(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    struct statement loop = *statement_of(doing);
    uint32_t before = COUNT(table, LOOPS);
    if (loop.size > 1 && loop.op == DO_FOR_CARDS &&
        rbki_means_entries(&doing->scope, argument(doing, ROLE_CARDS))) {
        TRY(rbki_collect_entries(doing, ROLE_CARDS));
        TRY(rbki_reserve(table, LOOPS, COUNT(table, SCRATCH), doing->error));
        for (uint32_t i = COUNT(table, SCRATCH); i-- > 0;)
            *APPEND(struct loop_turn, table, LOOPS) = (struct loop_turn){
                doing->statement, sorted_at(table, i)->extra, collected(table, i)};
    } else if (loop.size > 1 && loop.op == DO_FOR_CARDS) {
        TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
        TRY(rbki_reserve(table, LOOPS, COUNT(table, SCRATCH), doing->error));
        for (uint32_t i = COUNT(table, SCRATCH); i-- > 0;)
            add_turn(doing, collected(table, i));
    } else if (loop.size > 1 && loop.op == DO_REPEAT) {
        TRY(rbki_reserve(table, LOOPS, 1, doing->error));
        int32_t times = rbki_number(&doing->scope, argument(doing, ROLE_VALUE));
        TRY(check_scope(&doing->scope));
        if (times > 0)
            add_turn(doing, (uint32_t)times);
    } else if (loop.size > 1) {
        TRY(rbki_reserve(table, LOOPS, table->state.players, doing->error));
        const struct node *only = argument(doing, ROLE_HOLDER);
        uint16_t named = only ? rbki_party(&doing->scope, only).player : 0;
        TRY(check_scope(&doing->scope));
        for (uint32_t seat = table->state.players; seat-- > 0;) {
            uint16_t player = in_turn_order(table, seat);
            if (is_playing(table, player) && (!only || player == named) &&
                !(loop.kind == RBK_WHO_OPPONENT && player == doing->scope.you))
                add_turn(doing, player);
        }
    }
    branch(table, COUNT(table, LOOPS) > before);
    return RBK_OK;
}

/* Carries out any statement but those that choose which statement comes next. */
static rbk_status perform(struct instruction *doing) {
    struct scope *scope = &doing->scope;
    int32_t value;
    switch (statement_of(doing)->op) {
    case DO_ACTION:
    case DO_TOGETHER: return rbki_do_actions(doing);
    case DO_SUMMON: return rbki_do_summon(doing);
    case DO_DUPLICATE: return rbki_do_duplicate(doing);
    case DO_SUMMON_COPIES: return rbki_do_summon_copies(doing);
    case DO_BECOME_COPY: return rbki_do_become_copy(doing);
    case DO_SHUFFLE:
        value = rbki_number(scope, argument(doing, ROLE_VALUE));
        TRY(check_scope(scope));
        return rbki_shuffle(doing->table, scope->you, (uint32_t)value, doing->error);
    case DO_SHUFFLE_DECK: return rbki_shuffle_by_chance(doing->table, scope->you, doing->error);
    case DO_CHOOSE_NAME: return rbki_choose_name(doing);
    case DO_SHOW:
    case DO_DIG:
    case DO_PUT_BACK: return rbki_do_with_hidden_cards(doing);
    case DO_SEED:
        value = rbki_number(scope, argument(doing, ROLE_VALUE));
        TRY(check_scope(scope));
        rbki_set_seed(doing->table, (uint32_t)value);
        return RBK_OK;
    case DO_ABILITY: return rbki_do_ability(doing);
    case DO_PLAY:
    case DO_ACTIVATE:
    case DO_REVOKE:
    case DO_EFFECT:
    case DO_REFLEXIVE:
    case DO_DROP: return rbki_do_with_stack(doing);
    case DO_SPLIT: return rbki_do_split(doing);
    case DO_NEW_TARGETS: return rbki_choose_new_targets(doing);
    case DO_REDIRECT: return rbki_do_redirect(doing);
    case DO_TRIGGER: return rbki_do_trigger(doing);
    case DO_LEVEL_UP: return rbki_do_level_up(doing);
    case DO_FULL_PLAY: return rbki_do_full_play(doing);
    case DO_ASK: return rbki_do_ask(doing, 0, true);
    case DO_LET:
        value = as_signed_amount(scope->ask, rbki_number(scope, argument(doing, ROLE_VALUE)));
        TRY(check_scope(scope));
        doing->table->resolving.info.amount = value;
        return RBK_OK;
    case DO_CHOOSE: return rbki_choose_cards(doing);
    case DO_CHOOSE_NUMBER: return rbki_choose_number(doing);
    case DO_REMEMBER: return rbki_remember(doing);
    case DO_TAKE: return rbki_take_cards(doing);
    default: return RBK_OK;
    }
}

/* Whoever has accepted an offer pays its cost, although the rest of its block is not theirs. */
static void find_payer(struct instruction *doing) {
    const rbk_mastery *table = doing->table;
    uint32_t cost = rbki_cost_around(table, doing->statement);
    uint32_t offer = cost ? parent_of(table, cost) : 0;
    const struct node *speaker =
        is_statement(table, offer, DO_MAY) ? argument_of(table, offer, ROLE_SPEAKER) : NULL;
    uint16_t payer = speaker ? rbki_party(&doing->scope, speaker).player : 0;
    doing->scope.you = payer ? payer : doing->scope.you;
}

static rbk_status run(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    bool is_taken;
    if (parent_of(table, doing->statement) != table->resolving.statement)
        find_payer(doing);
    TRY(rbki_read_speaker(doing));
    if (UNLIKELY(statement_of(doing)->traits & HAS_PICK) && !table->choices_made)
        return rbki_pick_cards(doing);
    switch (statement_of(doing)->op) {
    case DO_IF:
    case DO_OTHERWISE:
        is_taken = rbki_holds(&doing->scope, argument(doing, ROLE_VALUE));
        TRY(check_scope(&doing->scope));
        branch(table, is_taken);
        return RBK_OK;
    case DO_MODE:
        branch(table,
               table->resolving.info.chosen_modes >> rbki_mode_number(table, doing->statement) & 1);
        return RBK_OK;
    case DO_COST: /* That of a card or ability has run already, but that of a `may` runs now. */
        branch(table, statement_at(table, parent_of(table, doing->statement))->op == DO_MAY);
        return RBK_OK;
    case DO_MAY:
        TRY(rbki_make_offer(doing, &is_taken));
        if (!doing->is_waiting)
            branch(table, is_taken);
        return RBK_OK;
    case DO_FOR_CARDS:
    case DO_FOR_PLAYERS:
    case DO_REPEAT: return begin_loop(doing);
    case HOSTS_COMMAND:
    case HOSTS_IF:
    case HOSTS_LET:
        table->stop = (rbk_stop){.kind = RBK_STOP_HAND_OFF,
                                 .entry = table->resolving.info.id,
                                 .player = doing->scope.you,
                                 .tag = statement_of(doing)->tag};
        return RBK_OK;
    default:
        TRY(perform(doing));
        if (!doing->is_waiting)
            leave(table, doing->statement, false);
        return RBK_OK;
    }
}

/*
 * Whether the resolving text may set X where others cannot see how. It is asked before the text
 * starts, since which branch is taken may be a secret too. An X that is chosen as a cost is
 * announced.
 */
static bool hides_x(const rbk_mastery *table) {
    const struct entry *entry = &table->resolving;
    uint32_t root = entry->statement;
    bool is_cost = statement_at(table, root)->op == DO_COST, sets_x = false;
    bool has_secret = entry->trigger.info.card && entry->trigger.card.sees_face != EVERYONE;
    for (uint32_t each = root + 1; each < after_block(table, root); each++) {
        uint32_t op = statement_at(table, each)->op;
        if (op == DO_CHOOSE_NUMBER && !is_cost &&
            statement_at(table, parent_of(table, each))->op != DO_COST)
            return true;
        sets_x |= op == DO_LET;
    }
    for (uint32_t each = root + 1; sets_x && each < after_block(table, root); each++) {
        struct nodes arguments = arguments_of(table, each);
        for (const struct node *node = arguments.first; node != arguments.end; node++)
            has_secret |= rbki_is_hidden(node, 0) || node->op == IF_ANSWER;
    }
    return sets_x && (has_secret || entry->hidden_from);
}

static void start(rbk_mastery *table) {
    struct entry *entry = &table->resolving;
    const struct statement *root = statement_at(table, entry->statement);
    entry->marks |= ENTRY_IS_STARTED;
    entry->stage = entry->statement + 1;
    table->choices_made = 0;
    table->own_outcome = (rbk_event){0};
    /* The entry of a card with no `resolves` points at its definition, and has nothing to run. */
    if (root->size == 1 || is_definition(root))
        entry->marks |= ENTRY_ENDING;
    else if (hides_x(table))
        entry->marks |= ENTRY_HAS_SECRET_X;
}

rbk_status rbki_run_instruction(rbk_mastery *table, rbk_error *error) {
    /* Starting is a step of its own, since a step that runs out of memory must change nothing. */
    if (!(table->resolving.marks & ENTRY_IS_STARTED)) {
        start(table);
        return RBK_OK;
    }
    struct inquiry *ask = inquiry_of(table);
    uint64_t steps_before = ask->steps;
    struct instruction doing = {table, table->resolving.stage, .scope = scope_in_loops(ask)};
    rbk_error fault;
    fault.size = sizeof fault;
    doing.error = doing.scope.error = is_in_script(table, doing.statement) ? &fault : NULL;
    rbk_status status = run(&doing);
    if (status == RBK_OUT_OF_MEMORY)
        return status;
    /* A script's names are looked up only now, so its mistakes could not be found earlier. */
    if (doing.error && (status == RBK_UNREADABLE || status == RBK_INVALID_ARGUMENT)) {
        rbki_report(error, status, -1, fault.reason, "%s", fault.message);
        rbki_error_set_line(error, statement_of(&doing)->line);
        return status;
    }
    if (status == RBK_LIMIT) {
        uint16_t cause = is_stack_full(table) ? RBK_CAUSE_ENTRY_LIMIT : RBK_CAUSE_TABLE_LIMIT;
        rbki_abandon(table, ask->limit ? ask->limit : cause);
    } else if (status != RBK_OK) {
        /* An instruction that cannot be carried out just fails, and the next one follows. */
        COUNT(table, ANSWERED) = 0;
        set_outcome(table, false, 0);
        leave(table, table->resolving.stage, false);
    }
    /* Each turn of a loop and each card looked at counts, so no text runs for ever. */
    table->steps += 1 + (uint32_t)(ask->steps - steps_before);
    if (table->steps > RBK_MASTERY_MAX_STEPS) {
        table->steps = RBK_MASTERY_MAX_STEPS;
        if (table->stop.kind == RBK_STOP_BUSY && !table->answered)
            rbki_abandon(table, RBK_CAUSE_ENDLESS_LOOP);
    }
    return RBK_OK;
}

rbk_status rbki_run_command(rbk_mastery *table, uint32_t statement, int32_t x, rbk_error *error) {
    struct scope scope = {
        .ask = inquiry_of(table), .you = table->state.turn_player, .x = x, .error = error};
    struct instruction doing = {table, statement, scope, .error = error};
    TRY(rbki_read_speaker(&doing));
    return perform(&doing);
}

rbk_event rbki_meanings_in_script(const rbk_mastery *table) {
    struct scope scope = scope_in_loops(INQUIRY(table));
    return (rbk_event){.kind = RBK_EVENT_HAND_OFF,
                       .player = scope.you,
                       .source = scope.self,
                       .card = scope.it,
                       .target = scope.entry->target ? scope.entry->target : scope.event->target,
                       .amount = scope.x};
}

void rbki_resume_script(rbk_mastery *table, const int32_t *amount) {
    uint32_t op = statement_at(table, table->resolving.stage)->op;
    table->stop = (rbk_stop){.kind = RBK_STOP_BUSY};
    if (op == HOSTS_LET && amount)
        table->resolving.info.amount = *amount;
    branch(table, op == HOSTS_IF && amount && *amount);
    if (table->steps == RBK_MASTERY_MAX_STEPS)
        rbki_abandon(table, RBK_CAUSE_ENDLESS_LOOP);
}
