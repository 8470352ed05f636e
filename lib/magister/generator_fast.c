/* The move generator, for processors with faster instructions. */
#define FOR_FAST_CPU
#include "magister/bulk.h"

#if HAS_FAST_CPU
#include "game/generator.h"

const generator rbki_magister_fast = GENERATOR;
#endif
