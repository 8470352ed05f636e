#include "progress.h"

#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    BAR_WIDTH = 24,
    LINE_SIZE = 80,
    ECHO_WIDTH = 2 /* The ^C that a terminal puts after the bar. */
};

static int drawn_width;

void show_progress(const char *label, uint32_t done, uint32_t total, const char *note) {
    if (!isatty(STDERR_FILENO))
        return;
    /* A line that wrapped could not be drawn over, so it is cut to the terminal's width. */
    struct winsize screen = {0};
    ioctl(STDERR_FILENO, TIOCGWINSZ, &screen);
    int room = screen.ws_col - ECHO_WIDTH;
    char bar[BAR_WIDTH + 1] = "", line[LINE_SIZE];
    memset(bar, '#', (size_t)((uint64_t)BAR_WIDTH * done / total));
    snprintf(line, room > 0 && room < LINE_SIZE ? (size_t)room : LINE_SIZE, "%s [%-*s] %u/%u%s",
             label, BAR_WIDTH, bar, done, total, note);
    fprintf(stderr, "\r%-*s", drawn_width, line);
    drawn_width = (int)strlen(line);
}

void wipe_progress(void) {
    if (drawn_width)
        fprintf(stderr, "\r%*s\r", drawn_width + ECHO_WIDTH, "");
    drawn_width = 0;
}
