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

/*
 * These let the compiler work out what each byte does to a checksum. That is the XOR of what each
 * of its bits does, and each of those eight numbers is one step of the division from the next.
 */
#define BIT(byte, bit, effect) (((byte) >> (bit)&1U) * (effect))
#define CRC_OF(n, a, b, c, d, e, f, g, h)                                                          \
    (BIT(n, 0, a) ^ BIT(n, 1, b) ^ BIT(n, 2, c) ^ BIT(n, 3, d) ^ BIT(n, 4, e) ^ BIT(n, 5, f) ^     \
     BIT(n, 6, g) ^ BIT(n, 7, h))
#define FROM_4(n, ...)                                                                             \
    CRC_OF(n, __VA_ARGS__), CRC_OF((n) + 1, __VA_ARGS__), CRC_OF((n) + 2, __VA_ARGS__),            \
        CRC_OF((n) + 3, __VA_ARGS__)
#define FROM_16(n, ...)                                                                            \
    FROM_4(n, __VA_ARGS__), FROM_4((n) + 4, __VA_ARGS__), FROM_4((n) + 8, __VA_ARGS__),            \
        FROM_4((n) + 12, __VA_ARGS__)
#define FROM_64(n, ...)                                                                            \
    FROM_16(n, __VA_ARGS__), FROM_16((n) + 16, __VA_ARGS__), FROM_16((n) + 32, __VA_ARGS__),       \
        FROM_16((n) + 48, __VA_ARGS__)
#define EACH_BYTE(...)                                                                             \
    {                                                                                              \
        FROM_64(0, __VA_ARGS__), FROM_64(64, __VA_ARGS__), FROM_64(128, __VA_ARGS__),              \
            FROM_64(192, __VA_ARGS__)                                                              \
    }

/*
 * Row N says what a byte does to the checksum if N more bytes follow it, so that four can be taken
 * at once. A build that is optimised for size has only row 0, and takes one at a time.
 */
static const uint32_t EFFECTS[][256] = {
    EACH_BYTE(0x77073096U, 0xee0e612cU, 0x076dc419U, 0x0edb8832U, 0x1db71064U, 0x3b6e20c8U,
              0x76dc4190U, 0xedb88320U),
#ifndef __OPTIMIZE_SIZE__
    EACH_BYTE(0x191b3141U, 0x32366282U, 0x646cc504U, 0xc8d98a08U, 0x4ac21251U, 0x958424a2U,
              0xf0794f05U, 0x3b83984bU),
    EACH_BYTE(0x01c26a37U, 0x0384d46eU, 0x0709a8dcU, 0x0e1351b8U, 0x1c26a370U, 0x384d46e0U,
              0x709a8dc0U, 0xe1351b80U),
    EACH_BYTE(0xb8bc6765U, 0xaa09c88bU, 0x8f629757U, 0xc5b428efU, 0x5019579fU, 0xa032af3eU,
              0x9b14583dU, 0xed59b63bU),
#endif
};

/* The CRC-32 of zlib and PNG, so that other tools can check a save. */
static uint32_t checksum(const unsigned char *bytes, size_t size) {
    uint32_t crc = UINT32_MAX;
    const unsigned char *end = bytes + size;
#ifndef __OPTIMIZE_SIZE__
    for (const unsigned char *last = end - size % 4; bytes < last; bytes += 4) {
        crc ^= bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        crc = EFFECTS[3][crc & 0xff] ^ EFFECTS[2][crc >> 8 & 0xff] ^ EFFECTS[1][crc >> 16 & 0xff] ^
              EFFECTS[0][crc >> 24];
    }
#endif
    for (; bytes < end; bytes++)
        crc = crc >> 8 ^ EFFECTS[0][(crc ^ *bytes) & 0xff];
    return ~crc;
}

void rbki_save_begin(writer *out, int32_t system, unsigned format) {
    rbki_write_bytes(out, MAGIC, MAGIC_SIZE);
    write_byte(out, (unsigned)system);
    write_byte(out, format);
}

void rbki_write_number(writer *out, uint64_t number) {
    unsigned char bytes[2 * LONGEST_32_BIT_NUMBER];
    if (number < 0x80)
        write_byte(out, (unsigned)number);
    else
        rbki_write_bytes(out, bytes, (size_t)(put_number(bytes, number) - bytes));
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
    if (in->at < in->end && *in->at < 0x80 && *in->at <= largest && !in->failed)
        return *in->at++;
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
