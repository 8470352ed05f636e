#include "uci/inbox.h"

#include "errors.h"

#include <stdlib.h>
#include <string.h>

static const char *verb_key(int32_t verb) {
    static const char *const KEYS[] = {[UCI_UCI] = "uci",
                                       [UCI_DEBUG] = "debug",
                                       [UCI_REGISTER] = "register",
                                       [UCI_IS_READY] = "isready",
                                       [UCI_UNKNOWN] = "",
                                       [UCI_SET_OPTION] = "setoption",
                                       [UCI_NEW_GAME] = "ucinewgame",
                                       [UCI_POSITION] = "position",
                                       [UCI_GO] = "go",
                                       [UCI_PONDER_HIT] = "ponderhit",
                                       [UCI_STOP] = "stop",
                                       [UCI_QUIT] = "quit"};
    return KEYS[verb];
}

char *next_word(char **rest) {
    char *word = *rest, *end = word + strcspn(word, " \t");
    *rest = end + strspn(end, " \t");
    *end = '\0';
    return word;
}

request *read_request(inbox *self, bool waits) {
    if (!(waits ? read_line(&self->input) : poll_line(&self->input)))
        return NULL;
    char *rest = self->input.text;
    request *made = need_memory(calloc(1, sizeof *made + strlen(rest) + 1));
    memcpy(made->arguments, rest, strlen(rest) + 1);
    /* The protocol has an engine skip unknown words. The empty word at the end is UCI_UNKNOWN. */
    int32_t verb = self->input.fault ? UCI_UNKNOWN : -1;
    while (verb < 0)
        verb = find_key(next_word(&rest), verb_key, 0, UCI_VERB_COUNT - 1);
    made->verb = (uci_verb)verb;
    if (verb != UCI_UNKNOWN)
        memcpy(made->arguments, rest, strlen(rest) + 1);
    return made;
}

void postpone(inbox *self, request *later) {
    *(self->first ? &self->last->next : &self->first) = later;
    self->last = later;
    self->postponed[later->verb]++;
}

request *next_request(inbox *self) {
    request *oldest = self->first;
    if (!oldest)
        return read_request(self, true);
    self->first = oldest->next;
    self->postponed[oldest->verb]--;
    return oldest;
}

void free_inbox(inbox *self) {
    while (self->first)
        free(next_request(self));
    free(self->input.text);
}
