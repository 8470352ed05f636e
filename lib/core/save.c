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
#define CRC_OF(n)                                                                                  \
    (BIT(n, 0, 0x77073096U) ^ BIT(n, 1, 0xee0e612cU) ^ BIT(n, 2, 0x076dc419U) ^                    \
     BIT(n, 3, 0x0edb8832U) ^ BIT(n, 4, 0x1db71064U) ^ BIT(n, 5, 0x3b6e20c8U) ^                    \
     BIT(n, 6, 0x76dc4190U) ^ BIT(n, 7, 0xedb88320U))
#define FROM_4(n) CRC_OF(n), CRC_OF((n) + 1), CRC_OF((n) + 2), CRC_OF((n) + 3)
#define FROM_16(n) FROM_4(n), FROM_4((n) + 4), FROM_4((n) + 8), FROM_4((n) + 12)
#define FROM_64(n) FROM_16(n), FROM_16((n) + 16), FROM_16((n) + 32), FROM_16((n) + 48)

/* The CRC-32 of zlib and PNG, so that other tools can check a save. */
static uint32_t checksum(const unsigned char *bytes, size_t size) {
    static const uint32_t EFFECTS[] = {FROM_64(0), FROM_64(64), FROM_64(128), FROM_64(192)};
    uint32_t crc = UINT32_MAX;
    const unsigned char *end = bytes + size;
    for (; end - bytes >= 4; bytes += 4) {
        crc ^= bytes[0] | bytes[1] << 8 | bytes[2] << 16 | (uint32_t)bytes[3] << 24;
        UNROLLED_FOR(int i = 0; i < 4; i++)
            crc = crc >> 8 ^ EFFECTS[crc & 0xff];
    }
    for (; bytes < end; bytes++)
        crc = crc >> 8 ^ EFFECTS[(crc ^ *bytes) & 0xff];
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
