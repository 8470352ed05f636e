/* The bots' levels, as people type them. */
#ifndef CLI_LEVELS_H
#define CLI_LEVELS_H

#include <stdint.h>

#define LEVEL_ADVICE "a level is beginner, easy, medium, hard or expert"

/* Takes a level's key or its number. Returns RBK_NONE if the word is neither. */
int32_t read_level(const char *word);

#endif
