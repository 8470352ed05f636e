/* The move generator, for processors with faster instructions. */
#define FOR_FAST_CPU
#include "sashay/bulk.h"

#if HAS_FAST_CPU
#include "game/generator.h"

const generator rbki_sashay_fast = GENERATOR;
#endif
