/* Telling in plain words what has happened, and how the table stands. */
#ifndef CLI_MASTERY_STORY_H
#define CLI_MASTERY_STORY_H

#include "items.h"

typedef struct sentence {
    char text[6 * RBK_MASTERY_MAX_NAME_BYTES];
} sentence;

/* The decision that waits, without its options. */
sentence decision_text(const session *game);

/* Prints the events that are new, and an action that came to nothing. */
void tell_events(session *game);

/* Prints who is being asked what, if anyone, and how to answer. */
void tell_decision(session *game);

void tell_table(session *game);

#endif
