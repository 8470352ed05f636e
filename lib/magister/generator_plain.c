/* The move generator, for any processor. */
#include "magister/bulk.h"

#include "game/generator.h"

const generator rbki_magister_plain = GENERATOR;
