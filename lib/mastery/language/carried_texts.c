/* Each row has all the definitions of one word. doc/keywords.md tells users what they do. */
#include "mastery/language/carried.h"

// clang-format off
/* The rules give these their meaning in C, and the text only says how instances count. */
#define KEYWORD(word, traits) {word, NULL, "define keyword \"" word "\" " traits}

const struct carried_text rbki_carried_texts[] = {
    KEYWORD("Aenean Progression", "in any"),
    KEYWORD("Aethercalling", "in any"),
    KEYWORD("Starcalling", "lowest in any"),
    KEYWORD("Class Locked", "in any"),
    KEYWORD("Divine Relic", "in any"),
    KEYWORD("Fast Activation", "in any"),
    KEYWORD("Imbue", "lowest in any"),
    KEYWORD("Interdiction", "in any"),
    KEYWORD("Level Locked", "highest in any"),
    KEYWORD("Prepare", "in any"),
    KEYWORD("Pride", "highest"),
    {"Agility", NULL,
     "define status Agility separate until end-of-turn do\n"
     "    ability Agility triggers on end-phase do\n"
     "        choose X of your cards in memory\n"
     "        move the chosen to hand\n"
     "    end\n"
     "end"},
    {"Bulwark", NULL,
     "define keyword Bulwark in any do\n"
     "    ability Bulwark brings self in with instances of Bulwark on self bulwark\n"
     "end\n"
     "define counter bulwark do\n"
     "    ability bulwark prevents all damage to self combat counting bulwark\n"
     "end"},
    {"Commanded Will", "Command",
     "define keyword \"Commanded Will\" do\n"
     "    ability \"Commanded Will\" changes power of self by keyword \"Commanded Will\" of self \\\n"
     "        while self is attacking and there is your card in intent having Command\n"
     "end"},
    {"Retort", NULL,
     "define keyword Retort do\n"
     "    ability Retort changes power of self by keyword Retort of self \\\n"
     "        while self is retaliating\n"
     "end"},
    {"static", "Arcane",
     "define counter static do\n"
     "    ability static triggers on hit by you when the source is Arcane optional do\n"
     "        remove exactly 1 static from self\n"
     "        if outcome is done do deal 1 damage to it\n"
     "    end\n"
     "end"},
    {"enlighten", NULL,
     "define counter enlighten do\n"
     "    ability enlighten is activated while enlighten on self is at least 3 do\n"
     "        as cost do remove exactly 3 enlighten from self\n"
     "        draw 1\n"
     "    end\n"
     "end"},
    {"Efficiency", NULL,
     "define keyword Efficiency in any do\n"
     "    ability Efficiency changes price of self by 0 minus lv to activate\n"
     "end"},
    {"Ephemerate", NULL,
     "define keyword Ephemerate lowest in any do\n"
     "    ability Ephemerate permits self from graveyard costs keyword Ephemerate of self ephemeral\n"
     "end"},
    {"Floating Memory", NULL,
     "define keyword \"Floating Memory\" in any do\n"
     "    ability \"Floating Memory\" pays 1 by banishing self memory in graveyard\n"
     "end"},
    {"Kindle", "Fire",
     "define keyword Kindle in any do\n"
     "    ability Kindle pays 1 by banishing your Fire cards in graveyard for self \\\n"
     "            up to keyword Kindle of self\n"
     "end"},
    {"Reservable", NULL, "define keyword Reservable do ability Reservable pays 1 by resting self"},
    {"Crowd's Favor", NULL,
     "define status \"Crowd's Favor\" do\n"
     "    ability \"Crowd's Favor\" triggers on gain-status of opponent about \"Crowd's Favor\" do\n"
     "        lose status \"Crowd's Favor\"\n"
     "    end\n"
     "    ability \"Crowd's Favor\" taxes attack by 1 when target is among your objects\n"
     "    ability \"Crowd's Favor\" triggers on target optional when target is among your objects do\n"
     "        unless that player pays 1 do negate it\n"
     "    end\n"
     "end"},
    {"Foster", "recollection",
     "define keyword Foster do\n"
     "    ability Foster triggers on begin-phase of you about recollection do foster self\n"
     "end"},
    {"Hindered", NULL,
     "define keyword Hindered in any do ability Hindered brings self in rested"},
    {"Link Shield", NULL,
     "define keyword \"Link Shield\" do\n"
     "    ability \"Link Shield\" replaces sacrifice of the linked do sacrifice self\n"
     "    ability \"Link Shield\" replaces destroy of the linked non-sacrifice do\n"
     "        heal it\n"
     "        destroy self\n"
     "    end\n"
     "end"},
    {"Preserve", NULL,
     "define keyword Preserve in any do\n"
     "    ability Preserve triggers on destroy of self to graveyard do preserve self\n"
     "end"},
    {"Renewable", NULL,
     "define keyword Renewable do\n"
     "    ability Renewable redirects move into material of self to banishment\n"
     "end"},
    {"Vigor", NULL,
     "define keyword Vigor separate do ability Vigor triggers on end-phase of you do wake self"},
    {"wither", "main",
     "define counter wither do\n"
     "    ability wither triggers on begin-phase of you about main one-or-more do\n"
     "        for each object of you with wither do unless you pay wither on it do sacrifice it\n"
     "        remove all wither from each object of you with wither\n"
     "    end\n"
     "end"},
    {0},
};
// clang-format on
