#include "arguments.h"

#include "support/allocator.h"
#include "support/test.h"

static rbk_game *fixture(size_t stage) {
    rbk_game *game, *view;
    bool is_magister = stage < 2;
    assert_ok(rbk_game_new(is_magister ? RBK_SYSTEM_MAGISTER : RBK_SYSTEM_SASHAY, "move-limit=99",
                           NULL, &game, NULL));
    assert_ok(rbk_game_set_tag(game, "Event", "A sweep", NULL));
    if (stage == 2)
        return game;
    if (!is_magister)
        assert_ok(rbk_game_set_position(game, "m4m/ddsddd/1d2d1/6/6/1D2D1/DDDSDD/M4M w", NULL));
    assert_ok(rbk_game_play_text(game, is_magister ? "a2a3" : "b3b4", NULL));
    assert_ok(rbk_game_offer_draw(game, RBK_WHITE, NULL));
    if (stage == 1 || stage == 3)
        assert_ok(rbk_game_resign(game, RBK_WHITE, NULL));
    if (stage < 5)
        return game;
    assert_ok(rbk_game_view(game, RBK_BLACK, &view, NULL));
    rbk_game_free(game);
    return view;
}

rbk_game *any_game(const char *wheel) {
    size_t stage = pick(wheel, 6, 7);
    return stage < 6 ? watch(fixture(stage)) : NULL;
}

int32_t between(const char *wheel, int32_t first, int32_t last) {
    const int32_t values[] = {first, last, first - 1, last + 1, last + 256, INT32_MIN, INT32_MAX};
    return values[pick(wheel, 2, COUNT_OF(values))];
}

const char *text(const char *good) {
    const char *const values[] = {good, NULL, "", "\xff\xfe"};
    return values[pick(good, 1, COUNT_OF(values))];
}

rbk_move any_move(void) {
    /* e4e3 and accepting in Magister; b6b5 and accepting in Sashay; then past the end. */
    const rbk_move values[] = {19 * 25 + 14, 625, 31 * 48 + 25, 4608, 4609, 65536, UINT32_MAX};
    return values[pick("move", 4, COUNT_OF(values))];
}

void *required(const char *wheel, size_t size) {
    return pick(wheel, 1, 2) ? NULL : scratch(size);
}

void *optional(const char *wheel, size_t size) {
    return pick(wheel, 2, 2) ? NULL : scratch(size);
}

enum {
    CURRENT,
    OLDEST,
    OLDER,
    NEWER,
    MISSING,
    UNSET,
    ODD,
    HUGE,
    UNKNOWN_FIELD,
    SHAPES
};

static unsigned char *shaped(size_t shape, const void *contents, uint32_t size) {
    if (shape == MISSING)
        return NULL;
    const uint32_t claims[SHAPES] = {size, 4, size - 8, size + 16, 0, 0, 5, UINT32_MAX, size + 16};
    uint32_t claim = claims[shape], room = claim < 4 || claim == UINT32_MAX ? 4 : claim;
    unsigned char *bytes = scratch(room);
    if (contents)
        memcpy(bytes, contents, room < size ? room : size);
    memcpy(bytes, &claim, sizeof claim);
    if (shape == UNKNOWN_FIELD)
        bytes[room - 1] = 1;
    return bytes;
}

void *output_struct(size_t size, bool is_optional) {
    return shaped(pick("output", MISSING + is_optional, UNKNOWN_FIELD), NULL, size);
}

const void *input_struct(const char *wheel, const void *contents, bool is_optional) {
    return shaped(pick(wheel, MISSING + is_optional, SHAPES), contents,
                  *(const uint32_t *)contents);
}

const rbk_allocator *any_allocator(void) {
    static heap counts;
    assert_int_equal(counts.bytes, 0);
    rbk_allocator allocator = heap_allocator(&counts);
    rbk_allocator *choice = scratch(sizeof allocator);
    *choice = allocator;
    switch (pick("allocator", 2, 5)) {
    case 1: return NULL;
    case 2: choice->resize = NULL; break;
    case 3: choice->reserved = 1; break;
    case 4: choice->size = 0; break;
    default: break;
    }
    return choice;
}

rbk_error *any_error(void) {
    const size_t shapes[] = {CURRENT, OLDEST, NEWER, MISSING, HUGE};
    size_t shape = shapes[pick("error", COUNT_OF(shapes), COUNT_OF(shapes))];
    return (rbk_error *)shaped(shape, NULL, sizeof(rbk_error));
}

static const size_t CAPACITIES[] = {5000, 7, 1, 0, 0, 5000};

static size_t pick_buffer(void) {
    return pick("buffer", COUNT_OF(CAPACITIES) - 1, COUNT_OF(CAPACITIES));
}

void *buffer(size_t item_size) {
    return pick_buffer() < 4 ? scratch(capacity() * item_size) : NULL;
}

size_t capacity(void) {
    return CAPACITIES[pick_buffer()];
}
