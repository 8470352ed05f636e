/* Perft and batches on several positions at once, for processors with faster instructions. */
#define FOR_FAST_CPU
#include "game/cpu.h"

#if HAS_FAST_CPU
#include "magister/several.h"
#endif
