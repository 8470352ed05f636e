/* What every reader of a board game's save checks first. */
#ifndef RBKI_GAME_SAVE_H
#define RBKI_GAME_SAVE_H

#include <rulebook/core.h>

/* Refuses more than RBK_MAX_RECORD_BYTES, before any time is spent on the checksum. */
rbk_status rbki_require_save_size(size_t size, rbk_error *error);

#endif
