#include "input.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

uint32_t take_below(input *in, uint32_t bound) {
    uint32_t number = 0;
    for (uint32_t span = bound - 1; span && in->left; span >>= 8, in->left--)
        number = number << 8 | *in->at++;
    return bound ? number % bound : 0;
}

char *take_line(input *in) {
    size_t length = 0;
    while (length < in->left && in->at[length] != '\n' && in->at[length] != '\0')
        length++;
    char *line = calloc(length + 1, 1);
    REQUIRE(line);
    memcpy(line, in->at, length);
    length += length < in->left;
    in->at += length;
    in->left -= length;
    return line;
}

void *copy_exactly(const void *bytes, size_t size) {
    void *copy = malloc(size ? size : 1);
    REQUIRE(copy);
    return memcpy(copy, bytes, size);
}

uint8_t *take_damage(input *in, const void *bytes, size_t *size) {
    uint8_t *work = malloc(*size + in->left + 1);
    REQUIRE(work);
    memcpy(work, bytes, *size);
    while (in->left && *size) {
        uint32_t kind = take_below(in, 4);
        size_t at = take_below(in, (uint32_t)*size);
        if (kind == 0) {
            memmove(work + at, work + at + 1, --*size - at);
            continue;
        }
        if (kind == 1)
            memmove(work + at + 1, work + at, (*size)++ - at);
        work[at] = (uint8_t)take_below(in, 256);
    }
    uint8_t *damaged = copy_exactly(work, *size);
    free(work);
    return damaged;
}

void violated(const char *claim, const char *file, int line) {
    (void)fprintf(stderr, "%s:%d: this does not hold: %s\n", file, line, claim);
    abort();
}

static bool is_printable_utf8(const unsigned char *text) {
    while (*text) {
        unsigned lead = *text++;
        if (lead < ' ' || (lead >= 0x7f && lead < 0xc2) || lead > 0xf4)
            return false;
        for (int more = (lead >= 0xc2) + (lead >= 0xe0) + (lead >= 0xf0); more > 0; more--)
            if ((*text++ & 0xc0) != 0x80)
                return false;
    }
    return true;
}

bool succeeded(rbk_status status, const rbk_error *error) {
    if (status == RBK_OK)
        return true;
    REQUIRE(error->status == status);
    REQUIRE(error->reason[0] && memchr(error->reason, 0, sizeof error->reason));
    REQUIRE(error->message[0] && memchr(error->message, 0, sizeof error->message));
    REQUIRE(is_printable_utf8((const unsigned char *)error->message));
    return false;
}
