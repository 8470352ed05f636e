/* Copies of cards: tokens, and objects that become copies. Only the printed face is copied. */
#include "mastery/actions/abilities.h"
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/state/faces.h"

static rbk_status find_original(struct instruction *doing, uint32_t role,
                                const struct card **original) {
    *original = find_card(doing->table, rbki_first_in_set(&doing->scope, argument(doing, role)));
    TRY(check_scope(&doing->scope));
    return *original && !is_face_down(*original)
               ? RBK_OK
               : FAIL_TO_DO(doing, "there is no face-up card to copy");
}

rbk_status rbki_do_duplicate(struct instruction *doing) {
    const struct card *original;
    uint32_t id;
    TRY(find_original(doing, ROLE_CARDS, &original));
    return rbki_make_token(doing, original->definition, face_of(original), &id);
}

/* Running out of memory must change nothing, so this reserves for all the copies at once. */
static rbk_status make_room_for_copies(struct instruction *doing, struct printed_count printed) {
    size_t more[POOL_COUNT] = {0}, count = COUNT(doing->table, SCRATCH);
    more[CARDS] = more[TO_CHECK] = more[QUEUE] = more[FACES] = count;
    more[CHOSEN] = count + 1;
    more[ABILITIES] = more[GIVEN] = printed.abilities + 1;
    return rbki_reserve_all(doing->table, more, doing->error);
}

rbk_status rbki_do_summon_copies(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    rbk_event move = {.kind = RBK_EVENT_MOVE, .to = RBK_ZONE_FIELD};
    struct printed_count printed = {0};
    TRY(rbki_fill_record(&doing->scope, doing->statement, &rbki_event_schema, &move, doing->error));
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        rbki_count_printed(table, collected_card(table, i)->definition, &printed);
    TRY(make_room_for_copies(doing, printed));

    uint32_t made = 0;
    move.amount = clamp_amount(move.amount);
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        const struct card *original = collected_card(table, i);
        if (!original || is_face_down(original))
            continue;
        uint32_t token;
        TRY(rbki_make_token(doing, original->definition, face_of(original), &token));
        sorted_at(table, made++)->value = token;
    }
    COUNT(table, CHOSEN) = 0;
    for (uint32_t i = 0; i < made; i++, move.flags |= RBK_FLAG_TOGETHER) {
        move.card = collected(table, i);
        if (is_resolving(table))
            *APPEND(uint32_t, table, CHOSEN) = move.card;
        rbki_instruct(table, move);
    }
    set_outcome(table, made, made);
    return RBK_OK;
}

static void become_copy(rbk_mastery *table, struct card *card, const rbk_card *face,
                        uint32_t definition) {
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (is_copied_ability(table, card, &ability->info))
            rbki_remove_ability(table, ability);
    rbki_allow_other_faces(table, card);
    rbki_show_face(table, card, face, definition, RBK_STATE_COPIED);
    rbki_print_abilities(
        table, definition,
        (struct ability_data){.holder = card->info.id, .duration = RBK_UNTIL_MOVED});
}

/*
 * Only a champion can become a copy of a champion, and it can become a copy of nothing else,
 * because a player's champion must stay the top of their lineage.
 */
static bool can_become(const struct card *card, const rbk_card *face) {
    return card && is_in_play(card->info.zone) && !is_face_down(card) &&
           rbki_is_printed_with(&card->info, RBK_NAME_CHAMPION) ==
               rbki_is_printed_with(face, RBK_NAME_CHAMPION);
}

rbk_status rbki_do_become_copy(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    const struct card *original;
    TRY(find_original(doing, ROLE_HOLDER, &original));
    rbk_card face = face_of(original);
    uint32_t definition = original->definition, made = 0;
    struct printed_count printed = {0};
    TRY(rbki_collect(doing, argument(doing, ROLE_CARDS)));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++)
        rbki_count_printed(table, definition, &printed);
    TRY(make_room_for_copies(doing, printed));
    TRY(rbki_make_room_for_abilities(table, printed.abilities, printed.silences, doing->error));
    for (uint32_t i = 0; i < COUNT(table, SCRATCH); i++) {
        struct card *card = collected_card(table, i);
        if (can_become(card, &face)) {
            become_copy(table, card, &face, definition);
            made++;
        }
    }
    table->are_checks_due = true;
    set_outcome(table, made, made);
    return RBK_OK;
}
