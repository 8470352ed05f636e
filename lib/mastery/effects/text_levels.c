/* "Level up your champion": its player picks a card of the next level from the material deck. */
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/leveling.h"
#include "mastery/state/cards.h"
#include "mastery/state/decisions.h"

rbk_status rbki_do_level_up(struct instruction *doing) {
    rbk_mastery *table = doing->table;
    uint16_t player = doing->scope.you;
    if (rbki_take_answer(table, RBK_DECISION_CARDS)) {
        set_outcome(table, false, 0);
        if (COUNT(table, ANSWER))
            rbki_instruct(table,
                          (rbk_event){.kind = RBK_EVENT_LEVEL_UP, .card = answer_at(table, 0)});
        return RBK_OK;
    }
    rbk_name purpose;
    TRY(rbki_word_choice(doing, &purpose));
    TRY(rbki_reserve_options(table, zone_of(table, player, RBK_ZONE_MATERIAL)->count,
                             doing->error));
    FOR_EACH_CARD(card, table, player, RBK_ZONE_MATERIAL)
        if (rbki_check_next_level(doing->scope.ask, card, NULL) == RBK_OK)
            add_option(table, card->info.id);
    if (doing->scope.ask->limit) {
        COUNT(table, OPTIONS) = 0;
        return check_scope(&doing->scope);
    }
    /* The player is asked even with no option, since to skip that would tell what they lack. */
    uint32_t count = COUNT(table, OPTIONS) > 0;
    rbki_ask_in_text(
        doing, (rbk_decision){
                   .kind = RBK_DECISION_CARDS, .label = purpose, .least = count, .most = count});
    return RBK_OK;
}
