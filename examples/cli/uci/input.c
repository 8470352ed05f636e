#include "uci/input.h"

#include "lines.h"

#include <errno.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    CHUNK = 4096
};

static void read_more(input *in) {
    if (in->capacity - in->filled <= CHUNK) {
        in->capacity = 2 * (in->filled + CHUNK);
        in->bytes = realloc(in->bytes, in->capacity);
        if (!in->bytes) {
            perror("rulebook");
            exit(EXIT_FAILURE);
        }
    }
    ssize_t count = read(STDIN_FILENO, in->bytes + in->filled, CHUNK);
    if (count > 0)
        in->filled += (size_t)count;
    else if (count == 0 || errno != EINTR)
        in->has_ended = true;
    if (in->has_ended && in->filled)
        in->bytes[in->filled++] = '\n';
}

char *next_line(input *in, bool waits) {
    if (in->taken) {
        in->filled -= in->taken;
        memmove(in->bytes, in->bytes + in->taken, in->filled);
        in->taken = 0;
    }
    for (size_t at = 0;; at++) {
        while (at == in->filled) {
            struct pollfd watched = {.fd = STDIN_FILENO, .events = POLLIN};
            if (in->has_ended || (!waits && poll(&watched, 1, 0) <= 0))
                return NULL;
            read_more(in);
        }
        if (in->bytes[at] == '\n' || in->bytes[at] == '\r') {
            in->bytes[at] = '\0';
            in->taken = at + 1;
            tidy_line(in->bytes);
            return in->bytes;
        }
    }
}
