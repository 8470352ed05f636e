/* The judge, for any processor. */
#include "bots/sashay.h"

const judge rbki_bot_sashay_plain = JUDGE;
