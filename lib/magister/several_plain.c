/* Counting the moves of several positions at once, for any processor. */
#include "magister/several.h"
