/* The commands that a GUI sends, and those of them that must wait until a search has ended. */
#ifndef CLI_UCI_INBOX_H
#define CLI_UCI_INBOX_H

#include "lines.h"

typedef enum uci_verb {
    UCI_UCI,
    UCI_DEBUG,
    UCI_REGISTER,
    UCI_IS_READY,
    UCI_UNKNOWN,
    /* This one and all after it keep their order, so during a search they wait for its end. */
    UCI_SET_OPTION,
    UCI_NEW_GAME,
    UCI_POSITION,
    UCI_GO,
    UCI_PONDER_HIT,
    UCI_STOP,
    UCI_QUIT,
    UCI_VERB_COUNT
} uci_verb;

/* One line of input. Whoever is given it frees it, or postpones it. */
typedef struct request {
    struct request *next;
    uci_verb verb;
    char arguments[]; /* The words after the verb. For UCI_UNKNOWN, the whole line. */
} request;

/* Start with all zero. */
typedef struct inbox {
    line_reader input;
    request *first, *last;            /* The postponed requests, oldest first. */
    size_t postponed[UCI_VERB_COUNT]; /* How many of them have each verb. */
} inbox;

/* Cuts the next word off a line, and gives "" at its end. Quotes mean nothing in UCI. */
char *next_word(char **rest);

/* Reads a line. Null at the end of input, and unless it `waits`, while no whole line has come. */
request *read_request(inbox *self, bool waits);

void postpone(inbox *self, request *later);

/* The oldest postponed request, or else the next line. Null at the end of input. */
request *next_request(inbox *self);

void free_inbox(inbox *self);

#endif
