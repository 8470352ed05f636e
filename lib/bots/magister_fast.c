/* The judge, for processors with faster instructions. */
#define FOR_FAST_CPU
#include "game/cpu.h"

#if HAS_FAST_CPU
#include "bots/magister.h"

const judge rbki_bot_magister_fast = JUDGE;
#endif
