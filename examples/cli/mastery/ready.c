/* The table that `rulebook play mastery` starts from. */
#include "script.h"

/* The cards are stand-ins: only the masteries that the champions grant are as printed. */
const char READY_TABLE[] =
    "players A B\n"
    "\n"
    "A: card \"Merlin, Memorite Vassal\" champion power 2 life 22\n"
    "Merlin: ability Glint triggers on attack of self do put 1 sheen on target\n"
    "A: mastery \"Fractured Memories\"\n"
    "A: card \"Ciel, Loyal Valet\" in material champion power 1 life 25\n"
    "Ciel: ability \"On Enter\" triggers on enter of self do gain \"Servile Possessions\"\n"
    "Ciel: ability Foretell triggers on draw of you to hand do banish it with 1 omen\n"
    "A: card Squire ally power 1 life 2\n"
    "A: cards 2 Omen in banishment with 1 omen\n"
    "A: cards 24 Knight in deck ally power 1 life 2\n"
    "\n"
    "B: card \"Alice, Distorted Queen\" champion power 2 life 22 with 2 sheen\n"
    "B: mastery Phantasmagoria with 2 haunt\n"
    "B: card \"Kongming, Wayward Maven\" in material champion power 2 life 25\n"
    "Kongming: ability \"On Enter\" triggers on enter of self do gain \"Shifting Currents\"\n"
    "Kongming: ability Tailwind gives 2 power to self needs facing east needs facing west\n"
    "Kongming: ability Insight triggers on change-direction of you to south do draw 1\n"
    "B: card Wraith ally subtype Specter power 1 life 2 with 2 sheen\n"
    "B: cards 24 Ghost in deck ally subtype Specter power 1 life 2\n";
