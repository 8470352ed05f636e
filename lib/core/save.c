#include "core/save.h"

#include "core/error.h"

#include <string.h>

enum {
    MAGIC_SIZE = 4,
    SYSTEM_AT = 4,
    FORMAT_AT = 5,
    HEADER_SIZE = 6
};

/* No UTF-8 text starts with 0x89, so a save is never mistaken for a record. */
static const unsigned char MAGIC[MAGIC_SIZE] = {0x89, 'R', 'B', 'K'};

/* These let the compiler work out the table of what four bits do to a checksum. */
#define CRC_BIT(crc) ((crc) >> 1 ^ ((crc)&1) * 0xedb88320U)
#define CRC_NIBBLE(n) CRC_BIT(CRC_BIT(CRC_BIT(CRC_BIT((uint32_t)(n)))))
#define FOUR_FROM(n) CRC_NIBBLE(n), CRC_NIBBLE((n) + 1), CRC_NIBBLE((n) + 2), CRC_NIBBLE((n) + 3)

/* The CRC-32 of zlib and PNG, so that other tools can check a save. */
static uint32_t checksum(const unsigned char *bytes, size_t size) {
    static const uint32_t NIBBLES[] = {FOUR_FROM(0), FOUR_FROM(4), FOUR_FROM(8), FOUR_FROM(12)};
    uint32_t crc = UINT32_MAX;
    for (size_t i = 0; i < size; i++) {
        crc ^= bytes[i];
        crc = crc >> 4 ^ NIBBLES[crc & 15];
        crc = crc >> 4 ^ NIBBLES[crc & 15];
    }
    return ~crc;
}

void rbki_save_begin(writer *out, int32_t system, unsigned format) {
    rbki_write_bytes(out, MAGIC, MAGIC_SIZE);
    write_byte(out, (unsigned)system);
    write_byte(out, format);
}

void rbki_write_number(writer *out, uint64_t number) {
    for (; number >= 0x80; number >>= 7)
        write_byte(out, (unsigned)(number & 0x7f) | 0x80);
    write_byte(out, (unsigned)number);
}

rbk_status rbki_save_finish(writer *out, size_t *needed) {
    bool fits = out->buffer && out->length <= out->capacity;
    uint32_t crc = fits ? checksum(out->buffer, out->length) : 0;
    for (int i = 0; i < SAVE_CHECKSUM_SIZE; i++)
        write_byte(out, crc >> 8 * i & 0xff);
    return rbki_finish_bytes(out, needed);
}

bool rbki_looks_like_save(const void *bytes, size_t size) {
    return size >= MAGIC_SIZE && memcmp(bytes, MAGIC, MAGIC_SIZE) == 0;
}

rbk_status rbki_save_peek(const void *bytes, size_t size, int32_t *system, rbk_error *error) {
    const unsigned char *save = bytes;
    if (!bytes)
        return FAIL_PLAINLY(error, RBK_INVALID_ARGUMENT);
    if (!rbki_looks_like_save(bytes, size))
        return FAIL(error, RBK_CORRUPT_SAVE, "not-a-save", "this is not a rulebook save");
    if (size < HEADER_SIZE + SAVE_CHECKSUM_SIZE)
        return FAIL(error, RBK_CORRUPT_SAVE, "checksum", "the save is cut short");
    uint32_t stored = 0;
    for (size_t i = 1; i <= SAVE_CHECKSUM_SIZE; i++)
        stored = stored << 8 | save[size - i];
    if (stored != checksum(save, size - SAVE_CHECKSUM_SIZE))
        return FAIL(error, RBK_CORRUPT_SAVE, "checksum", "the save is damaged or cut short");
    *system = save[SYSTEM_AT];
    return RBK_OK;
}

rbk_status rbki_save_open(const void *bytes, size_t size, int32_t system, unsigned newest,
                          reader *in, rbk_error *error) {
    const unsigned char *save = bytes;
    int32_t found;
    TRY(rbki_save_peek(bytes, size, &found, error));
    if (found != system)
        return FAIL(error, RBK_WRONG_SYSTEM, "wrong-system", "this is a save of %s, not of %s",
                    rbk_system_key(found), rbk_system_key(system));
    unsigned format = save[FORMAT_AT];
    if (format > newest)
        return FAIL(error, RBK_NEWER_SAVE, "newer-save",
                    "the save has format %u, and this version reads up to %u", format, newest);
    *in = (reader){save + HEADER_SIZE, save + size - SAVE_CHECKSUM_SIZE, format == 0, format};
    return RBK_OK;
}

uint64_t rbki_read_number(reader *in, uint64_t largest) {
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && in->at < in->end && !in->failed; shift += 7) {
        uint64_t byte = *in->at++;
        /*
         * A needless zero byte is refused, so that each number can be written in only one way. So
         * is a bit past the 64th.
         */
        if ((shift > 0 && byte == 0) || (shift == 63 && byte > 1))
            break;
        number |= (byte & 0x7f) << shift;
        if (number > largest)
            break;
        if (byte < 0x80)
            return number;
    }
    in->failed = true;
    return 0;
}

const void *rbki_read_bytes(reader *in, size_t size) {
    in->failed |= size > (size_t)(in->end - in->at);
    if (in->failed)
        return NULL;
    in->at += size;
    return in->at - size;
}

rbk_status rbki_save_close(const reader *in, rbk_error *error) {
    if (in->failed || in->at != in->end)
        return FAIL(error, RBK_CORRUPT_SAVE, "contents", "the save's contents are not valid");
    return RBK_OK;
}
