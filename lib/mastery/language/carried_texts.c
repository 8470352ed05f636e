/* Each row has all the definitions of one word. doc/keywords.md tells users what they do. */
#include "mastery/language/carried.h"

// clang-format off
/* The rules give these their meaning in C, and the text only says how instances count. */
#define KEYWORD(word, traits) {word, NULL, "define keyword \"" word "\" " traits}

const struct carried_text rbki_carried_texts[] = {
    KEYWORD("Class Locked", "in any"),
    KEYWORD("Divine Relic", "in any"),
    KEYWORD("Fast Activation", "in any"),
    KEYWORD("Floating Memory", "in any"),
    KEYWORD("Imbue", "lowest in any"),
    KEYWORD("Interdiction", "in any"),
    KEYWORD("Level Locked", "highest in any"),
    KEYWORD("Pride", "highest"),
    {"Agility", NULL,
     "define status Agility separate until end-of-turn do\n"
     "    ability Agility triggers on end-phase do\n"
     "        choose X of your cards in memory\n"
     "        move the chosen to hand\n"
     "    end\n"
     "end"},
    {"enlighten", NULL,
     "define counter enlighten do\n"
     "    ability enlighten is activated while enlighten on self is at least 3 do\n"
     "        as cost do remove exactly 3 enlighten from self\n"
     "        draw 1\n"
     "    end\n"
     "end"},
    {"Hindered", NULL,
     "define keyword Hindered in any do ability Hindered brings self in rested"},
    {"Renewable", NULL,
     "define keyword Renewable do\n"
     "    ability Renewable redirects move into material of self to banishment\n"
     "end"},
    {"Vigor", NULL,
     "define keyword Vigor separate do ability Vigor triggers on end-phase of you do wake self"},
    {0},
};
// clang-format on
