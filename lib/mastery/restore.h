/* What loading does after each field has been read and found in range. */
#ifndef RBKI_MASTERY_RESTORE_H
#define RBKI_MASTERY_RESTORE_H

#include "mastery/table.h"

/* Checks all that the engine takes for granted, and builds what is derived, but for the zones. */
bool rbki_restore(rbk_mastery *table);

#endif
