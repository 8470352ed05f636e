/* What `expect`, `if`, `let` and `show` can ask about. */
#ifndef CLI_MASTERY_QUESTIONS_H
#define CLI_MASTERY_QUESTIONS_H

#include "items.h"

typedef struct topic {
    const char *pattern;
    const char *summary;
    void (*answer)(item_list *value, const word *words);
} topic;

extern const topic TOPICS[]; /* Up to one without a pattern. */

/* The caller frees the items. */
item_list answer_question(session *game, const question *asked);

#endif
