#include "prompt.h"

#include "lines.h"
#include "terminal.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

static volatile sig_atomic_t caught_signal;
static int empty_input;

#ifdef HAVE_LIBEDIT
#include <editline/readline.h>

static char *read_edited(const char *prompt) {
    static char *line;
    free(line);
    line = readline(prompt);
    if (line)
        tidy_line(line);
    if (line && *line)
        add_history(line);
    return line;
}
#endif

static char *read_plain(const char *prompt) {
    static line_reader reader;
    /* Ctrl-D ends one prompt, and someone at a terminal can still answer the next. */
    reader.has_ended = false;
    for (;;) {
        fputs(prompt, stdout);
        fflush(stdout);
        if (!read_line(&reader))
            return NULL;
        if (!reader.fault)
            break;
        printf("Ignored: %s.\n", reader.fault);
    }
    if (!prompt_is_interactive()) {
        print_text(stdout, reader.text);
        putchar('\n');
    }
    return reader.text;
}

bool prompt_is_interactive(void) {
    /* The answer must not change when the terminal hangs up. */
    static int answer = -1;
    if (answer < 0)
        answer = isatty(STDIN_FILENO);
    return answer;
}

/* A read that is waiting starts again after this, and meets the end of input. */
static void end_input(int number) {
    caught_signal = number;
    dup2(empty_input, STDIN_FILENO);
}

void prompt_catch_signals(void) {
    static const int SIGNALS[] = {SIGINT, SIGHUP, SIGTERM, SIGPIPE};
    prompt_is_interactive();
    empty_input = open("/dev/null", O_RDONLY);
    struct sigaction action = {.sa_handler = end_input, .sa_flags = SA_RESTART}, old;
    for (size_t i = 0; i < sizeof SIGNALS / sizeof *SIGNALS; i++)
        if (sigaction(SIGNALS[i], NULL, &old) == 0 && old.sa_handler != SIG_IGN)
            sigaction(SIGNALS[i], &action, NULL);
}

bool prompt_was_interrupted(void) {
    return caught_signal != 0;
}

void prompt_release_signal(void) {
    /* This may itself meet a closed pipe. */
    fflush(stdout);
    if (!caught_signal)
        return;
    signal(caught_signal, SIG_DFL);
    raise(caught_signal);
}

char *prompt_read(const char *prompt) {
    char *(*read_from)(const char *) = read_plain;
#ifdef HAVE_LIBEDIT
    if (prompt_is_interactive() && terminal_is_screen())
        read_from = read_edited;
#endif
    fflush(stdout);
    char *line = caught_signal ? NULL : read_from(prompt);
    if (line && !caught_signal)
        return line;
    putchar('\n');
    return NULL;
}

bool prompt_confirm(const char *question) {
    if (!prompt_is_interactive())
        return true;
    puts(question);
    const char *answer = prompt_read("yes or no> ");
    return answer && (same_word(answer, "yes") || same_word(answer, "y"));
}

void prompt_forget(void) {
#ifdef HAVE_LIBEDIT
    if (history_length > 0)
        clear_history();
#endif
}
