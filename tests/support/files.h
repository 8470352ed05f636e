/* The files in tests/data, and forged saves. */
#ifndef TESTS_SUPPORT_FILES_H
#define TESTS_SUPPORT_FILES_H

#include <stddef.h>

/* Returns the whole file with a NUL after it, for the caller to free. `size` is optional. */
char *read_data(const char *name, size_t *size);

/* Makes the checksum of an altered save right again. */
void reseal_save(unsigned char *save, size_t size);

#endif
