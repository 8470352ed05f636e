#include "mastery/actions/propose.h"
#include "mastery/effects/built_in.h"

void rbki_resolve_shifting_currents(rbk_mastery *table, const struct entry *entry) {
    if (entry->stage == 0)
        rbki_instruct(table, (rbk_event){.kind = RBK_EVENT_CHANGE_DIRECTION,
                                         .mastery = RBK_NAME_SHIFTING_CURRENTS,
                                         .flags = RBK_FLAG_OPTIONAL});
}
