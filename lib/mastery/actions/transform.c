/* Turning a double-faced object over. */
#include "mastery/actions/families.h"
#include "mastery/rules/expressions.h"
#include "mastery/state/faces.h"
#include "mastery/state/moves.h"

bool rbki_can_transform(const rbk_mastery *table, const struct card *card) {
    return card->info.back && !(card->info.states & RBK_STATE_COPIED) && own_face_of(table, card) &&
           is_statement(table, *definition_of(table, card->info.back), DEFINE_CARD);
}

void rbki_show_other_face(rbk_mastery *table, struct card *card) {
    uint32_t back = *definition_of(table, card->info.back);
    rbk_card face;
    if (card->info.states & RBK_STATE_TRANSFORMED)
        rbki_show_front(table, card);
    else if (rbki_read_printed_card(table, back, &face, NULL) == RBK_OK)
        rbki_show_face(table, card, &face, back, RBK_STATE_TRANSFORMED);
    /* The abilities of the face that is now up are newer than any effect so far. */
    uint32_t now = next_id(&table->clock);
    FOR_EACH_ABILITY(ability, table, card->abilities, older)
        if (is_printed(&ability->info))
            ability->timestamp = now;
    if (card_is(card, RBK_NAME_CHAMPION))
        rbki_crown(table, card);
}

static uint16_t obstacle_to_transforming(const rbk_mastery *table, const rbk_event *action) {
    const struct card *card = find_card(table, action->card);
    return rbki_can_transform(table, card) && !is_face_down(card) ? 0 : NO_EFFECT;
}

static bool transform(rbk_mastery *table, rbk_event *action) {
    rbki_show_other_face(table, find_card(table, action->card));
    return rbki_announce(table, action);
}

const struct action_steps rbki_transform = {.obstacle = obstacle_to_transforming,
                                            .happen = transform};
