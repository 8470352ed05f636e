/* The instructions that make a card. It starts outside the game, so it arrives by a plain move. */
#include "mastery/actions/propose.h"
#include "mastery/effects/definitions.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/entries.h"
#include "mastery/state/moves.h"
#include "mastery/state/names.h"

/* With no definition it has only what `token` says. */
static rbk_status make_token(struct instruction *doing, uint32_t definition, rbk_card token,
                             uint32_t *id) {
    rbk_mastery *table = doing->table;
    token.owner = token.controller = doing->scope.you;
    token.zone = RBK_ZONE_OUTSIDE;
    token.flags = RBK_CARD_TOKEN | (token.flags & (RBK_CARD_HAS_POWER | RBK_CARD_HAS_LIFE));
    token.damage = 0;
    TRY(rbki_reserve(table, CHOSEN, 1, doing->error));
    if (definition) {
        TRY(rbki_lay_defined_card(table, definition, &token, id, doing->error));
    } else {
        TRY(rbki_make_room_for_card(table, doing->error));
        *id = rbki_add_card(table, &token)->info.id;
    }
    COUNT(table, CHOSEN) = 0;
    if (is_resolving(table))
        *APPEND(uint32_t, table, CHOSEN) = *id;
    set_outcome(table, true, 1);
    return RBK_OK;
}

rbk_status rbki_do_summon(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    rbk_name name = argument(doing, ROLE_VALUE)->name;
    uint32_t definition = *definition_of(table, name);
    rbk_event move = {.kind = RBK_EVENT_MOVE, .to = RBK_ZONE_FIELD};
    if (!definition || statement_at(table, definition)->op != DEFINE_CARD)
        return FAIL_NAME(doing->error, "no card is defined as '%s'", rbki_name_text(table, name));
    TRY(rbki_fill_record(&doing->scope, doing->statement, &rbki_event_schema, &move, doing->error));
    TRY(make_token(doing, definition, (rbk_card){0}, &move.card));
    move.amount = clamp_amount(move.amount);
    rbki_instruct(table, move);
    return RBK_OK;
}

rbk_status rbki_do_duplicate(struct instruction *doing) {
    uint32_t id = rbki_first_in_set(&doing->scope, argument(doing, ROLE_CARDS));
    const struct card *original = find_card(doing->table, id);
    TRY(check_scope(&doing->scope));
    if (!original || is_face_down(original))
        return FAIL_TO_DO(doing, "there is no face-up card to duplicate");
    return make_token(doing, original->definition, original->info, &id);
}
