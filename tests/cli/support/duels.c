#include "cli/support/duels.h"

#include <stdio.h>

int enter_folder_with_plain_deck(void **state) {
    if (enter_scratch_folder(state))
        return 1;
    FILE *cards = fopen("plain.cards", "w"), *list = fopen("plain.txt", "w");
    assert_true(cards && list);
    fputs("define card \"Plain Spirit\" champion level 0 life 15 do on enter do\n"
          "    draw 4\n"
          "    gain \"Shifting Currents\"\n"
          "end\n",
          cards);
    fputs("1 Plain Spirit\n", list);
    for (int letter = 'A'; letter <= 'O'; letter++) {
        fprintf(cards,
                "define card \"Plain Recruit %c\" ally cost 2 power 1 life 2 do "
                "says \"A plain ally.\"\n",
                letter);
        fprintf(list, "4 Plain Recruit %c\n", letter);
    }
    return fclose(cards) | fclose(list);
}
