#include "calls.h"

#include <stdlib.h>

void exit_unless_ok(rbk_status status, const rbk_error *error, const char *caller) {
    if (status == RBK_OK)
        return;
    fprintf(stderr, "%s: %s\n", caller,
            error->status ? error->message : rbk_status_message(status));
    exit(EXIT_FAILURE);
}

rbk_name intern(rbk_mastery *table, const char *text) {
    rbk_name name;
    MUST(rbk_mastery_intern(table, text, &name, &error));
    return name;
}

rbk_player get_player(const rbk_mastery *table, uint32_t number) {
    rbk_player player = {.size = sizeof player};
    MUST(rbk_mastery_get_player(table, number, &player));
    return player;
}

rbk_card get_card(const rbk_mastery *table, uint32_t id) {
    rbk_card card = {.size = sizeof card};
    MUST(rbk_mastery_get_card(table, id, &card));
    return card;
}

rbk_stop step(rbk_mastery *table) {
    rbk_stop stop = {.size = sizeof stop};
    MUST(rbk_mastery_step(table, &stop, &error));
    return stop;
}

static int is_bookkeeping(const rbk_event *event) {
    return event->kind == RBK_EVENT_PASS || event->kind == RBK_EVENT_STACK ||
           event->kind == RBK_EVENT_FINISH;
}

void drain_log(rbk_mastery *table, FILE *out) {
    for (uint32_t i = 0; out && i < rbk_mastery_count_events(table); i++) {
        char line[1024];
        rbk_event event = {.size = sizeof event};
        MUST(rbk_mastery_get_event(table, i, &event));
        MUST(rbk_mastery_describe_event(table, &event, line, sizeof line, NULL));
        if (!is_bookkeeping(&event))
            fprintf(out, "  %s\n", line);
    }
    rbk_mastery_clear_events(table);
}

void answer_eagerly(rbk_mastery *table) {
    rbk_decision decision = {.size = sizeof decision};
    uint32_t options[256];
    size_t count;
    MUST(rbk_mastery_get_decision(table, &decision));
    MUST(rbk_mastery_list_options(table, options, sizeof options / sizeof *options, &count));
    /* Declining is always listed first, so the last options are the eager ones. */
    MUST(rbk_mastery_answer(table, decision.player, options + count - decision.most, decision.most,
                            &error));
}
