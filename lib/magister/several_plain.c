/* Perft and batches on several positions at once, for any processor. */
#include "magister/several.h"
