/* An observation's state, players and moves, and the call that writes all of it. */
#include "core/memory.h"
#include "duel/arrays/observer.h"
#include "mastery/rules/phases.h"
#include "mastery/storage/viewing.h"

enum {
    ITEMS_START = RBK_DUEL_STATE_COLUMNS + 2 * RBK_DUEL_PLAYER_COLUMNS
};

static int32_t item_of_option(const struct observer *seen, uint32_t option) {
    uint32_t decision = seen->table->decision.kind;
    return is_about_entries(decision) ? rbki_item_of_entry(seen, option)
           : is_about_cards(decision) ? rbki_item_of_card(seen, option)
                                      : 0;
}

static void write_move(struct observer *seen, struct legal_move move, int32_t *row) {
    uint32_t kind = kind_of_move(move.move), decision = seen->table->decision.kind;
    int32_t item =
        is_answer(kind) ? item_of_option(seen, move.detail) : rbki_item_of_card(seen, move.card);
    const struct ability *ability = kind == RBK_DUEL_KIND_USE || is_about_abilities(decision)
                                        ? find_ability(seen->table, move.detail)
                                        : NULL;
    uint32_t name = is_about_names(decision) ? move.detail : 0;
    if (ability) {
        item = item ? item : rbki_item_of_card(seen, ability->info.holder);
        name = ability->info.mastery;
        row[RBK_DUEL_MOVE_LABEL] = rbki_name_code(seen, ability->info.label);
    }
    row[RBK_DUEL_MOVE_KIND] = (int32_t)kind;
    row[RBK_DUEL_MOVE_ITEM] = item;
    row[RBK_DUEL_MOVE_NAME] =
        item ? row_of(seen, item)[RBK_DUEL_ITEM_NAME] : rbki_name_code(seen, name);
    if (kind == RBK_DUEL_KIND_USE)
        row[RBK_DUEL_MOVE_NUMBER] = (int32_t)(move.move & LAST_RANK);
    else if (kind == RBK_DUEL_KIND_NUMBER || kind == RBK_DUEL_KIND_OPTION)
        row[RBK_DUEL_MOVE_NUMBER] = (int32_t)subject_of(move.move);
}

static void write_player(struct observer *seen, uint32_t number, int32_t *row) {
    const struct player *player = player_of(seen->table, number);
    for (uint32_t zone = RBK_ZONE_DECK; zone <= RBK_ZONE_BANISHMENT; zone++)
        row[RBK_DUEL_PLAYER_DECK + zone - RBK_ZONE_DECK] =
            (int32_t)zone_of(seen->table, number, zone)->count;
    if (find_on_field(seen->table, player->info.champion))
        row[RBK_DUEL_PLAYER_CHAMPION] = rbki_item_of_card(seen, player->info.champion);
    row[RBK_DUEL_PLAYER_MASTERY] = rbki_name_code(seen, player->info.mastery);
    row[RBK_DUEL_PLAYER_DIRECTION] = player->info.direction;
    row[RBK_DUEL_PLAYER_EMPOWERMENT] = player->empowerment;
}

static void write_own_decision(struct observer *seen, uint32_t picks, int32_t *state) {
    const rbk_decision *decision = &seen->table->decision;
    state[RBK_DUEL_STATE_DECISION] = decision->kind;
    state[RBK_DUEL_STATE_CARD] = rbki_item_in_sight(seen, decision->card);
    state[RBK_DUEL_STATE_LABEL] = rbki_name_code(seen, decision->label);
    state[RBK_DUEL_STATE_LEAST] = (int32_t)decision->least;
    state[RBK_DUEL_STATE_MOST] = (int32_t)decision->most;
    state[RBK_DUEL_STATE_PICKS] = (int32_t)picks;
    for (uint32_t i = 0; i < picks; i++)
        row_of(seen, item_of_option(seen, option_at(seen->table, i)))[RBK_DUEL_ITEM_PICK] =
            (int32_t)i + 1;
}

static void write_state(struct observer *seen, const rbk_duel *duel, int32_t *state) {
    const rbk_mastery *table = duel->table;
    uint32_t decision = table->decision.kind;
    state[RBK_DUEL_STATE_ITEMS] = (int32_t)seen->item_count;
    state[RBK_DUEL_STATE_TURN] = (int32_t)table->state.turn;
    state[RBK_DUEL_STATE_TURN_SIDE] = side_of(seen, table->state.turn_player);
    state[RBK_DUEL_STATE_PHASE] = (int32_t)current_phase(table);
    state[RBK_DUEL_STATE_TO_MOVE] = side_of(seen, player_to_move(duel));
    state[RBK_DUEL_STATE_WINNER] = side_of(seen, table->state.winner);
    /* That a glimpsed card could be called is a secret. */
    state[RBK_DUEL_STATE_DECISION] =
        decision == RBK_DECISION_CALLING ? RBK_DECISION_GLIMPSE : (int32_t)decision;
    state[RBK_DUEL_STATE_ENTRY] = rbki_item_of_entry(seen, table->decision.entry);
    if (decision && table->decision.player == seen->viewer)
        write_own_decision(seen, duel->progress.picks, state);
    if (table->attack.id) {
        bool has_stage = duel->progress.attack == table->attack.id;
        state[RBK_DUEL_STATE_COMBAT] = 1 + (has_stage ? (int32_t)duel->progress.combat_stage : 0);
        state[RBK_DUEL_STATE_POWER] = rbki_read_attack(seen->ask).power;
    }
}

static rbk_status check_rows(const char *reason, const char *what, uint32_t count, uint32_t rows,
                             rbk_error *error) {
    return count <= rows ? RBK_OK
                         : FAIL_ABOUT(error, RBK_LIMIT, count, reason,
                                      "the %s need %u rows, and the observation has %u", what,
                                      (unsigned)count, (unsigned)rows);
}

/* What the caller has asked for. The buffer is big enough. */
struct request {
    uint32_t viewer, item_rows, move_rows;
    int32_t *buffer;
};

static rbk_status write_arrays(const rbk_duel *duel, struct request request, rbk_error *error) {
    const rbk_mastery *table = duel->table;
    uint32_t move_count = request.viewer == player_to_move(duel) ? duel->legal.count : 0;
    TRY(check_rows("too-many-moves", "moves", move_count, request.move_rows, error));
    size_t sortable = 1 + COUNT(table, CARDS) + COUNT(table, ABILITIES) + COUNT(table, KNOWN);
    size_t room = sortable * sizeof(struct sorted) + COUNT(table, CARDS) * sizeof(uint32_t);
    int32_t *state = request.buffer, *players = state + RBK_DUEL_STATE_COLUMNS;
    int32_t *moves = state + ITEMS_START + (size_t)request.item_rows * RBK_DUEL_ITEM_COLUMNS;
    struct observer seen = {.table = table,
                            .ask = INQUIRY(table),
                            .viewer = request.viewer,
                            .items = state + ITEMS_START,
                            .item_rows = request.item_rows,
                            .order = allocate(allocator_of(duel), room)};
    if (!seen.order)
        return FAIL_PLAINLY(error, RBK_OUT_OF_MEMORY);
    seen.card_items = memset(seen.order + sortable, 0, COUNT(table, CARDS) * sizeof(uint32_t));

    rbki_write_items(&seen);
    write_state(&seen, duel, state);
    write_player(&seen, own_player(&seen), players);
    write_player(&seen, 3 - own_player(&seen), players + RBK_DUEL_PLAYER_COLUMNS);
    state[RBK_DUEL_STATE_MOVES] = (int32_t)move_count;
    for (size_t i = 0; i < move_count; i++)
        write_move(&seen, duel->legal.items[i], moves + i * RBK_DUEL_MOVE_COLUMNS);

    release(allocator_of(duel), seen.order, room);
    TRY(check_rows("too-many-items", "items", seen.item_count, request.item_rows, error));
    return rbki_unless_limited(seen.ask, RBK_OK, error);
}

/* The text of a card cannot test a secret, but a card may work from where the viewer cannot see. */
static bool may_change_stats_unseen(const rbk_mastery *table, const struct ability *ability,
                                    uint32_t viewer) {
    const struct ability_data *info = &ability->info;
    if (!info->hidden_from && (info->zone == RBK_ZONE_FIELD || !info->holder))
        return false;
    bool bears_on_stats = is_stat_effect(info) || info->kind == RBK_ABILITY_SILENCE ||
                          info->kind == RBK_ABILITY_POWER || info->kind == RBK_ABILITY_STATIC;
    if (!bears_on_stats || (!info->hidden_from && is_found_by_card(info)))
        return false;
    const struct card *holder = find_card(table, info->holder);
    return (!holder || works_in(info, holder->info.zone)) &&
           !rbki_can_see_ability(table, ability, viewer);
}

/* These cases are rare, and only a view can tell what the viewer makes of them. */
static bool needs_view(const rbk_duel *duel, uint32_t viewer) {
    const rbk_mastery *table = duel->table;
    if (table->state.is_view)
        return viewer != table->state.viewer;
    if (viewer == player_to_move(duel) ? is_about_abilities(table->decision.kind)
                                       : duel->progress.half_made)
        return true;
    FOR_EACH_ITEM(struct ability, ability, table, ABILITIES)
        if (may_change_stats_unseen(table, ability, viewer))
            return true;
    return false;
}

rbk_status rbk_duel_write_observation(const rbk_duel *duel, uint32_t viewer, uint32_t item_rows,
                                      uint32_t move_rows, int32_t *buffer, size_t capacity,
                                      size_t *needed, rbk_error *error) {
    if (!duel)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (viewer > 2)
        return FAIL_PLAYER(error, viewer);
    if (item_rows > RBK_DUEL_MAX_ROWS || move_rows > RBK_DUEL_MAX_ROWS)
        return FAIL_LIMIT(error, "rows", RBK_DUEL_MAX_ROWS);
    size_t size = ITEMS_START + (size_t)item_rows * RBK_DUEL_ITEM_COLUMNS +
                  (size_t)move_rows * RBK_DUEL_MOVE_COLUMNS;
    if (needed)
        *needed = size;
    if (!buffer || capacity < size)
        return FAIL_PLAINLY(error, RBK_SHORT_BUFFER);

    rbk_duel *view = NULL;
    if (needs_view(duel, viewer))
        TRY(viewer ? rbk_duel_view(duel, viewer, &view, error)
                   : rbk_duel_spectate(duel, &view, error));
    struct request request = {viewer, item_rows, move_rows,
                              memset(buffer, 0, size * sizeof *buffer)};
    rbk_status status = write_arrays(view ? view : duel, request, error);
    rbk_duel_free(view);
    return status;
}
