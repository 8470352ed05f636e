/* What `expect`, `if`, `let` and `show` can ask about. */
#ifndef CLI_MASTERY_QUESTIONS_H
#define CLI_MASTERY_QUESTIONS_H

#include "items.h"

/* `words` start with the question. The caller frees the items. */
item_list answer_question(session *game, const word *words);

#endif
