#include "mastery/rules/inquiry.h"

#include "mastery/rules/funds.h"

rbk_status rbki_unless_limited(const struct inquiry *ask, rbk_status status, rbk_error *error) {
    switch (ask->limit) {
    case 0: return status;
    case RBK_CAUSE_ENDLESS_LOOP: return FAIL_LIMIT(error, "steps", (int)ask->most_steps);
    case RBK_CAUSE_DEPTH_LIMIT:
        return FAIL_LIMIT(error, "dependencies", RBK_MASTERY_MAX_DEPENDENCIES);
    case RBK_CAUSE_TABLE_LIMIT:
        return FAIL(error, RBK_LIMIT, "too-large",
                    "the limits are %d cost blocks in a play, %d cards in one cost or choice, and "
                    "%d traits on a card",
                    RBK_MASTERY_MAX_COSTS, MOST_CLAIMS, RBK_MASTERY_MAX_TRAITS);
    default: return FAIL(error, RBK_LIMIT, "too-large", "an amount is within %d of 0", MAX_AMOUNT);
    }
}

bool rbki_may_nest(struct inquiry *ask, const struct question *question) {
    if (ask->circle != NO_CIRCLE)
        return ask->circle == CIRCLE_CUT && question->depth == 1;
    for (const struct question *outer = question->outer; outer; outer = outer->outer) {
        if (outer->subject == question->subject && outer->about == question->about) {
            ask->circle = CIRCLE_FOUND;
            ask->has_met_circle = true;
            return false;
        }
    }
    if (question->depth >= RBK_MASTERY_MAX_DEPENDENCIES)
        ask->limit = RBK_CAUSE_DEPTH_LIMIT;
    return !ask->limit;
}
