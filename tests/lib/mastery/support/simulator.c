#include "simulator.h"

#include "support/test.h"

struct simulator simulator;

void open_simulator(uint32_t flags, void (*decide)(rbk_mastery *asking)) {
    rbk_mastery_options options = {.size = sizeof options, .flags = RBK_MASTERY_GUEST | flags};
    simulator = (struct simulator){.turn_player = 1, .decide = decide};
    assert_ok(rbk_mastery_new(&options, NULL, &simulator.guest, NULL));
}

/* The guest is told no stats, since it must not need them. */
uint32_t mirror(struct piece *piece) {
    if (!piece->id) {
        rbk_card card = {.size = sizeof card,
                         .owner = piece->card.owner,
                         .zone = piece->card.zone,
                         .types = {piece->card.types[0]},
                         .subtypes = {piece->card.subtypes[0]}};
        assert_ok(rbk_mastery_intern(simulator.guest, piece->name, &card.name, NULL));
        assert_ok(rbk_mastery_add_card(simulator.guest, &card, &piece->id, NULL));
    }
    return piece->id;
}

static struct piece *piece_with_id(uint32_t id) {
    for (uint32_t i = 0; id && i < simulator.piece_count; i++)
        if (simulator.pieces[i].id == id)
            return &simulator.pieces[i];
    return NULL;
}

static void report(rbk_event event) {
    event.size = sizeof event;
    assert_ok(rbk_mastery_report(simulator.guest, &event, NULL));
}

static bool is_public(uint16_t zone) {
    return zone == RBK_ZONE_FIELD || zone == RBK_ZONE_GRAVEYARD || zone == RBK_ZONE_BANISHMENT;
}

static void add_to_pile(struct piece *piece) {
    struct pile *pile = &simulator.piles[piece->card.owner][piece->card.zone];
    pile->pieces[pile->count++] = piece;
}

struct piece *lay_piece(const char *name, rbk_card card) {
    assert_true(simulator.piece_count < MOST_PIECES);
    struct piece *laid = &simulator.pieces[simulator.piece_count++];
    *laid = (struct piece){.card = card, .name = name};
    add_to_pile(laid);
    if (is_public(card.zone))
        mirror(laid);
    return laid;
}

static void move(struct piece *piece, uint16_t to) {
    if (piece->id || is_public(to))
        report((rbk_event){.kind = RBK_EVENT_MOVE,
                           .card = mirror(piece),
                           .to = to,
                           .source = piece->killer ? piece->killer->id : 0,
                           .flags = (to == RBK_ZONE_DECK ? RBK_FLAG_BOTTOM : 0U) |
                                    (piece->killer ? RBK_FLAG_COMBAT : 0U)});
    struct pile *pile = &simulator.piles[piece->card.owner][piece->card.zone];
    uint32_t kept = 0;
    for (uint32_t i = 0; i < pile->count; i++)
        if (pile->pieces[i] != piece)
            pile->pieces[kept++] = pile->pieces[i];
    pile->count = kept;
    piece->card.zone = to;
    piece->card.damage = 0;
    piece->killer = NULL;
    add_to_pile(piece);
}

static int32_t move_several(uint16_t player, uint16_t from, uint16_t to, int32_t most) {
    struct pile *pile = &simulator.piles[player][from];
    int32_t moved = 0;
    for (; moved < most && pile->count; moved++)
        move(pile->pieces[0], to);
    return moved;
}

static void deal_damage(struct piece *source, struct piece *unit, int32_t amount, uint32_t flags) {
    if (amount <= 0 || unit->card.zone != RBK_ZONE_FIELD)
        return;
    unit->card.damage += amount;
    if (flags & RBK_FLAG_COMBAT && unit->card.damage >= unit->card.life)
        unit->killer = source;
    report((rbk_event){.kind = RBK_EVENT_DAMAGE,
                       .source = source ? mirror(source) : 0,
                       .card = unit->id,
                       .amount = amount,
                       .flags = flags});
}

static void serve_request(void) {
    rbk_event request = {.size = sizeof request};
    assert_ok(rbk_mastery_get_stop_event(simulator.guest, &request));
    int32_t wanted = request.kind == RBK_EVENT_MOVE_ALL ? MOST_PIECES : request.amount;
    if (request.kind == RBK_EVENT_DAMAGE)
        deal_damage(piece_with_id(request.source), piece_with_id(request.card), wanted, 0);
    else
        request.amount = move_several(request.player, request.from, request.to, wanted);
    if (request.kind == RBK_EVENT_DRAW) {
        simulator.has_lost[request.player] |= request.amount < wanted;
        report((rbk_event){.kind = RBK_EVENT_DRAW,
                           .player = request.player,
                           .to = request.to,
                           .amount = request.amount});
    }
    assert_ok(rbk_mastery_reply(simulator.guest, &request, NULL));
}

static void catch_up(void) {
    for (rbk_stop stop = {.size = sizeof stop}; stop.kind != RBK_STOP_IDLE;) {
        assert_ok(rbk_mastery_step(simulator.guest, &stop, NULL));
        if (stop.kind == RBK_STOP_REQUEST)
            serve_request();
        else if (stop.kind == RBK_STOP_DECISION)
            simulator.decide(simulator.guest);
        else
            assert_string_equal(rbk_stop_key(stop.kind), "idle");
    }
}

void tell_guest(rbk_event event) {
    report(event);
    catch_up();
}

bool has_simulation_ended(void) {
    return simulator.has_lost[1] || simulator.has_lost[2];
}

static void check_state(void) {
    for (uint32_t i = 0; i < simulator.piece_count; i++) {
        struct piece *unit = &simulator.pieces[i];
        if (unit->card.zone != RBK_ZONE_FIELD || unit->card.damage < unit->card.life)
            continue;
        if (unit->card.types[0] == RBK_NAME_CHAMPION)
            simulator.has_lost[unit->card.owner] = true;
        else
            move(unit, RBK_ZONE_GRAVEYARD);
    }
}

/* Returns the new height of the stack. */
static uint32_t stack_triggers(uint32_t *stack, uint32_t height) {
    catch_up();
    for (;; height++) {
        assert_true(height < MOST_PIECES);
        assert_ok(rbk_mastery_take_trigger(simulator.guest, &stack[height], NULL));
        if (!stack[height])
            return height;
    }
}

static void resolve_stack(void) {
    uint32_t stack[MOST_PIECES], height = 0;
    for (;;) {
        /* What the damage triggered goes below what the deaths trigger. */
        height = stack_triggers(stack, height);
        check_state();
        height = stack_triggers(stack, height);
        if (has_simulation_ended() || !height)
            return;
        assert_ok(rbk_mastery_resolve(simulator.guest, stack[--height], NULL));
    }
}

void simulate_spell(struct piece *spell, struct piece *target) {
    deal_damage(spell, target, spell->card.power, 0);
    move(spell, RBK_ZONE_GRAVEYARD);
    resolve_stack();
}

/* A defender with power always retaliates. */
void simulate_attack(struct piece *attacker, struct piece *defender) {
    rbk_attack attack = {.size = sizeof attack};
    report((rbk_event){.kind = RBK_EVENT_ATTACK, .card = attacker->id, .target = defender->id});
    resolve_stack();
    if (has_simulation_ended())
        return;
    assert_ok(rbk_mastery_get_attack(simulator.guest, &attack));
    deal_damage(attacker, defender, attacker->card.power + attack.bonus, RBK_FLAG_COMBAT);
    deal_damage(defender, attacker, defender->card.power, RBK_FLAG_COMBAT);
    resolve_stack();
    tell_guest((rbk_event){.kind = RBK_EVENT_END_COMBAT});
}

void simulate_end_of_turn(void) {
    report((rbk_event){.kind = RBK_EVENT_END_PHASE, .player = simulator.turn_player});
    resolve_stack();
    for (uint32_t i = 0; i < simulator.piece_count; i++)
        if (simulator.pieces[i].card.types[0] == RBK_NAME_ALLY)
            simulator.pieces[i].card.damage = 0;
    tell_guest((rbk_event){.kind = RBK_EVENT_END_TURN, .player = simulator.turn_player});
    simulator.turn_player = 3 - simulator.turn_player;
    tell_guest((rbk_event){.kind = RBK_EVENT_BEGIN_TURN, .player = simulator.turn_player});
}
