#include "mastery/actions/inactive.h"

#include "mastery/rules/activity.h"
#include "mastery/rules/unmet.h"
#include "mastery/state/names.h"

/* The end of a refusal's message. */
struct explanation {
    char text[sizeof(rbk_error){0}.message];
};

static struct explanation explanation_of(const rbk_mastery *table, struct unmet unmet) {
    struct explanation explanation = {{0}};
    writer out = writer_to(explanation.text, sizeof explanation.text - 1);
    rbki_write_text(&out, ": ");
    rbki_write_unmet(table, unmet, &out);
    return explanation;
}

rbk_status rbki_refuse_for_condition(const struct scope *scope, const struct node *condition,
                                     rbk_error *error) {
    struct unmet unmet = wants_message(error) ? rbki_unmet(*scope, condition) : (struct unmet){0};
    return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, scope->self, "inactive",
                      "that card's text does not let it be activated now%s",
                      unmet.sort ? explanation_of(scope->ask->table, unmet).text : "");
}

/* Whom an ability that does not work would act for, if `player` may be told what it needs. */
static struct actor would_be_actor(const rbk_mastery *table, const struct ability *ability,
                                   uint32_t bearer, uint32_t player) {
    const struct ability_data *info = &ability->info;
    const struct card *card = find_card(table, is_rule(info) ? bearer : info->holder);
    audience readers = (card ? rbki_visibility(card).sees_face : EVERYONE) & ~info->hidden_from;
    if (player && !(readers >> player & 1))
        return (struct actor){0};
    if (is_rule(info))
        return card ? (struct actor){bearer, card->info.controller} : (struct actor){0};
    return rbki_actor_in_place(table, ability, false);
}

rbk_status rbki_refuse_inactive(struct inquiry *ask, const struct ability *ability,
                                const rbk_entry *wanted, rbk_error *error) {
    const rbk_mastery *table = ask->table;
    struct unmet unmet = {0};
    if (wants_message(error)) {
        struct actor actor = would_be_actor(table, ability, wanted->source, wanted->controller);
        unmet = rbki_first_unmet(scope_of(ask, ability, actor, NULL), clauses_of(table, ability));
    }
    if (!unmet.sort)
        return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->ability, "inactive",
                          "that ability is locked, lost or not in its zone");
    const char *label = rbki_name_text(table, ability->info.label);
    return FAIL_ABOUT(error, RBK_ILLEGAL_ACTION, wanted->ability, "inactive", "%s is locked%s",
                      *label ? label : "that ability", explanation_of(table, unmet).text);
}
