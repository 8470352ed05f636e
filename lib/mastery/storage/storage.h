/* Saves and views. */
#ifndef RBKI_MASTERY_STORAGE_H
#define RBKI_MASTERY_STORAGE_H

#include "mastery/state/table.h"

rbk_status rbki_write_table(const rbk_mastery *table, void *buffer, size_t capacity,
                            size_t *needed);
rbk_status rbki_load_table(rbk_mastery *table, const void *bytes, size_t size, rbk_error *error);

/*
 * The end of loading, once each field has been read and found in range. It checks all that the
 * engine takes for granted, and builds what is derived, apart from the zones' lists.
 */
rbk_status rbki_restore(rbk_mastery *table, unsigned format, bool *is_sound, rbk_error *error);

/* `table` is no view itself. */
rbk_status rbki_make_view(const rbk_mastery *table, uint32_t viewer, rbk_mastery **view,
                          rbk_error *error);

#endif
