#include "duel/news.h"

#include "duel/paragraph.h"
#include "duel/screen.h"
#include "duels.h"
#include "tables.h"
#include "terminal.h"

#include <stdlib.h>
#include <string.h>

void tell_deck(uint32_t player, const char *name) {
    printf("Player %u plays ", player);
    print_text(stdout, name);
    puts(".");
}

bool tell_news(const rbk_duel *seen, uint32_t *told) {
    char *news = log_after(seen, *told);
    bool has_news = *news;
    for (char *rest = news; rest && *rest;) {
        const char *event = strsep(&rest, "\n");
        size_t length = strlen(event), times = 1;
        for (; rest && strncmp(rest, event, length) == 0 && rest[length] == '\n'; times++)
            rest += length + 1;
        paragraph line;
        start_paragraph(&line);
        add_item(&line, "", "%s", event);
        if (times > 1)
            add_item(&line, " ", "(%zu times)", times);
        print_paragraph(&line, "", 2);
    }
    free(news);
    *told = duel_state(seen).last_event;
    return has_news;
}

bool tell_watcher(const rbk_duel *duel, uint32_t *told, uint32_t *shown_turn) {
    const rbk_mastery *table = rbk_duel_table(duel);
    bool has_news = tell_news(duel, told), is_over = !rbk_duel_turn(duel);
    if (is_over ||
        (*shown_turn != table_state(table).turn && current_turn(table).phase == RBK_PHASE_MAIN)) {
        *shown_turn = table_state(table).turn;
        print_position(table);
        putchar('\n');
    }
    if (is_over)
        puts(question_line(duel).text);
    return has_news;
}
