#include "mastery/state/pools.h"

static bool is_before(const struct sorted *a, const struct sorted *b) {
    return a->key != b->key ? a->key < b->key : a->value < b->value;
}

static void swap(struct sorted *a, struct sorted *b) {
    struct sorted kept = *a;
    *a = *b;
    *b = kept;
}

static void sift_down(struct sorted *items, size_t parent, size_t count) {
    for (size_t child; (child = 2 * parent + 1) < count; parent = child) {
        child += child + 1 < count && is_before(&items[child], &items[child + 1]);
        if (!is_before(&items[parent], &items[child]))
            break;
        swap(&items[parent], &items[child]);
    }
}

void rbki_sort(struct sorted *items, size_t count) {
    /* Most lists come in order or in reverse, and need no heap sort. */
    size_t falls = 0;
    for (size_t i = 1; i < count; i++)
        falls += is_before(&items[i], &items[i - 1]);
    if (!falls)
        return;
    if (falls == count - 1) {
        for (size_t i = 0; i < count / 2; i++)
            swap(&items[i], &items[count - 1 - i]);
        return;
    }
    for (size_t parent = count / 2; parent-- > 0;)
        sift_down(items, parent, count);
    while (count-- > 1) {
        swap(&items[0], &items[count]);
        sift_down(items, 0, count);
    }
}
