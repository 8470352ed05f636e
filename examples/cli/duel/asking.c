/* Showing a person the position, the question and their moves in a duel. */
#include "duel/faces.h"
#include "duel/screen.h"
#include "duel/sitting.h"
#include "tables.h"
#include "terminal.h"

void print_duel_moves(const rbk_duel *view) {
    const rbk_mastery *table = rbk_duel_table(view);
    fputs(style(STYLE_BOLD), stdout);
    print_labelled("", 0, question_line(view).text);
    fputs(style(STYLE_PLAIN), stdout);
    for (uint32_t i = 0; i < rbk_duel_count_moves(view); i++) {
        rbk_duel_move_info move = listed_move(view, i);
        char number[16];
        snprintf(number, sizeof number, "%3u", i + 1);
        paragraph line;
        start_paragraph(&line);
        add_item(&line, "", "%s", move_line(view, move.move).text);
        if (move.kind != RBK_DUEL_KIND_USE && card_at(table, move.card).name)
            add_stats(&line, table, move.card);
        print_paragraph(&line, number, 5);
    }
    rbk_duel_info state = duel_state(view);
    bool takes_several = current_decision(table).most > state.picks + 1;
    if (takes_several || state.half_made)
        printf("%s%s%s%s\n", style(STYLE_FAINT),
               takes_several ? "Several numbers may go on one line. " : "",
               state.half_made ? "'back' takes it all back." : "", style(STYLE_PLAIN));
}

/* The whole position is long, so it is shown where a plan is made, and else once in a turn. */
static bool needs_whole_position(const duel_sitting *self, const rbk_duel *view) {
    const rbk_mastery *table = rbk_duel_table(view);
    rbk_decision decision = current_decision(table);
    rbk_attack attack = {.size = sizeof attack};
    rbk_mastery_get_attack(table, &attack);
    return !rbk_duel_turn(view) || self->shown_turn != table_state(table).turn ||
           (decision.kind == RBK_DECISION_OPPORTUNITY && !decision.entry && !attack.id &&
            decision.player == table_state(table).turn_player &&
            current_turn(table).phase == RBK_PHASE_MAIN);
}

/* A question in a resolution only names its card, and the card's text says what is at stake. */
static void print_asking_card(const rbk_duel *view) {
    const rbk_mastery *table = rbk_duel_table(view);
    rbk_decision decision = current_decision(table);
    uint32_t source = entry_at(table, decision.entry).source;
    if (decision.kind > RBK_DECISION_OPPORTUNITY && !duel_state(view).half_made &&
        card_at(table, source).name)
        print_card(table, source);
}

void ask_person(duel_sitting *self, const rbk_duel *view) {
    const rbk_mastery *table = rbk_duel_table(view);
    if (self->asked == rbk_duel_revision(view))
        return;
    self->asked = rbk_duel_revision(view);
    if (needs_whole_position(self, view)) {
        self->shown_turn = table_state(table).turn;
        print_position(table);
        putchar('\n');
    } else if (!duel_state(view).half_made) {
        print_stack(table);
    }
    print_asking_card(view);
    print_duel_moves(view);
    if (!rbk_duel_turn(view))
        puts("Type log to read the duel through, or quit.");
}
