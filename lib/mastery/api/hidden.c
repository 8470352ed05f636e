/* The calls about chance, and about what players know of hidden cards. */
#include "mastery/api/calls.h"
#include "mastery/state/chance.h"

rbk_status rbk_mastery_set_seed(rbk_mastery *table, uint64_t seed, rbk_error *error) {
    TRY(rbki_check_live(table, error));
    rbki_set_seed(table, seed);
    return RBK_OK;
}
