/* "You may" and "unless": a question whose answer decides whether a block runs. */
#include "mastery/actions/propose.h"
#include "mastery/effects/instruction.h"
#include "mastery/rules/bills.h"
#include "mastery/state/decisions.h"
#include "mastery/state/log.h"

static int32_t price_of_offer(struct instruction *doing) {
    return statement_of(doing)->kind == OFFER_QUESTION
               ? 0
               : as_amount(doing->scope.ask,
                           rbki_number(&doing->scope, argument(doing, ROLE_VALUE)));
}

rbk_status rbki_make_offer(struct instruction *doing, bool *runs_block) {
    rbk_mastery *table = doing->table;
    int32_t price = price_of_offer(doing);
    uint32_t cost = rbki_find_in_block(table, doing->statement, DO_COST);
    bool is_accepted = (!price && !cost) || is_guest(table) ||
                       rbki_can_accept(&doing->scope, doing->statement, price);
    TRY(check_scope(&doing->scope));
    /* A player who cannot accept is not asked, unless that would tell what is hidden. */
    if (is_accepted || (cost && rbki_is_cost_secret(table, cost))) {
        TRY(rbki_do_ask(doing, price, is_accepted));
        if (doing->is_waiting)
            return RBK_OK;
        is_accepted = answer_at(table, 0);
    }
    if (!is_accepted) {
        struct logged declined =
            rbki_entry_event(table, RBK_EVENT_DECLINE, &table->resolving, RBK_CAUSE_RULES);
        declined.info.player = doing->scope.you; /* The offer may be made to another player. */
        rbki_note_witnessed(table, &declined);
        set_outcome(table, false, 0);
    } else if (price) {
        rbki_instruct(
            table, (rbk_event){.kind = RBK_EVENT_PAY, .player = doing->scope.you, .amount = price});
    }
    *runs_block = is_accepted != (statement_of(doing)->kind == OFFER_UNLESS);
    return RBK_OK;
}
