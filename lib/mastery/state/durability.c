#include "mastery/state/durability.h"

#include "mastery/state/counters.h"
#include "mastery/state/names.h"

rbk_status rbki_name_durability(rbk_mastery *table, const rbk_card *card, rbk_error *error) {
    rbk_name name;
    return has_durability_stat(card) ? rbki_intern(table, span_of("durability"), &name, error)
                                     : RBK_OK;
}

void rbki_give_durability(rbk_mastery *table, struct card *object, int32_t amount) {
    /* A guest's host reports the counters itself. */
    if (is_guest(table) || is_face_down(object) || !table->words[WORD_DURABILITY])
        return;
    if (amount > 0)
        rbki_change_counters(table, (struct holder){object->info.id, RBK_ON_CARD},
                             table->words[WORD_DURABILITY], clamp_amount(amount));
    else
        object->has_lost_durability = table->may_have_worn_or_stranded = true;
}
