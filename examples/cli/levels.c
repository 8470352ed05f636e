#include "levels.h"

#include "lines.h"

#include <rulebook/bots.h>

int32_t read_level(const char *word) {
    uint64_t number;
    if (read_number(word, RBK_BOT_EXPERT, &number) && number >= RBK_BOT_BEGINNER)
        return (int32_t)number;
    return find_key(word, rbk_bot_level_key, RBK_BOT_BEGINNER, RBK_BOT_EXPERT);
}
