/* The judge, for any processor. */
#include "bots/magister.h"

const judge rbki_bot_magister_plain = JUDGE;
