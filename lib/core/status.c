/* The names of the library's version, statuses and systems. */
#include "core/names.h"

#include <rulebook/core.h>

static const struct {
    const char *key, *message;
} STATUSES[] = {
    [RBK_OK] = {"ok", "done"},
    [RBK_INVALID_ARGUMENT] = {"invalid-argument", "an argument is null or out of range"},
    [RBK_OUT_OF_MEMORY] = {"out-of-memory", "there is not enough memory"},
    [RBK_SHORT_BUFFER] = {"short-buffer", "the buffer is too small"},
    [RBK_LIMIT] = {"limit", "a limit of the library was reached"},
    [RBK_UNREADABLE] = {"unreadable", "the text cannot be read"},
    [RBK_AMBIGUOUS] = {"ambiguous", "the text has more than one reading"},
    [RBK_CORRUPT_SAVE] = {"corrupt-save", "the save is damaged"},
    [RBK_NEWER_SAVE] = {"newer-save", "the save needs a later version of the library"},
    [RBK_WRONG_SYSTEM] = {"wrong-system", "that belongs to another game"},
    [RBK_INVALID_POSITION] = {"invalid-position", "the rules do not allow that position"},
    [RBK_ILLEGAL_MOVE] = {"illegal-move", "the rules do not allow that move"},
    [RBK_ILLEGAL_ACTION] = {"illegal-action", "that is not allowed as things stand"},
    [RBK_ILLEGAL_ANSWER] = {"illegal-answer", "that is not one of the possible answers"},
    [RBK_WRONG_PLAYER] = {"wrong-player", "it is for another player to act"},
    [RBK_GAME_OVER] = {"game-over", "the game is over"},
    [RBK_STALE] = {"stale", "that refers to something that has since changed or gone"},
    [RBK_SECRET] = {"secret", "that needs something this viewer does not know"},
};

const char *rbk_version_string(void) {
    return RBKI_VERSION;
}

const char *rbk_status_key(rbk_status status) {
    return (uint32_t)status < COUNT_OF(STATUSES) ? STATUSES[status].key : "unknown";
}

const char *rbk_status_message(rbk_status status) {
    return (uint32_t)status < COUNT_OF(STATUSES) ? STATUSES[status].message : "an unknown failure";
}

const char *rbk_system_key(int32_t system) {
    static const char *const KEYS[] = {[RBK_SYSTEM_MAGISTER] = "magister",
                                       [RBK_SYSTEM_SASHAY] = "sashay",
                                       [RBK_SYSTEM_MASTERY] = "mastery",
                                       [RBK_SYSTEM_DUEL] = "duel"};
    return NAME_AT(KEYS, system);
}
