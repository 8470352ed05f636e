#include "support/files.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

char *read_data(const char *name, size_t *size) {
    char path[1024];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    FILE *file = fopen(path, "rb");
    long length = file && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    char *contents = length < 0 ? NULL : calloc((size_t)length + 1, 1);
    if (!contents || fseek(file, 0, SEEK_SET) != 0 ||
        fread(contents, 1, (size_t)length, file) != (size_t)length) {
        perror(path);
        exit(EXIT_FAILURE);
    }
    fclose(file);
    if (size)
        *size = (size_t)length;
    return contents;
}

void reseal_save(unsigned char *save, size_t size) {
    if (size < 4)
        return;
    uint32_t crc = UINT32_MAX;
    for (size_t bit = 0; bit < (size - 4) * 8; bit++)
        crc = (crc ^ save[bit / 8] >> bit % 8) & 1 ? crc >> 1 ^ 0xedb88320U : crc >> 1;
    for (size_t i = 0; i < 4; i++)
        save[size - 4 + i] = (unsigned char)(~crc >> 8 * i);
}
