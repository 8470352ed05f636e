/* The move generator, for any processor. */
#include "sashay/bulk.h"

#include "game/generator.h"

const generator rbki_sashay_plain = GENERATOR;
