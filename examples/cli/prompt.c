#include "prompt.h"

#include "lines.h"
#include "terminal.h"

#include <stdlib.h>
#include <unistd.h>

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
    reader.stream = stdin;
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
    return isatty(STDIN_FILENO);
}

char *prompt_read(const char *prompt) {
    char *(*read_from)(const char *) = read_plain;
#ifdef HAVE_LIBEDIT
    if (prompt_is_interactive() && terminal_is_screen())
        read_from = read_edited;
#endif
    fflush(stdout);
    char *line = read_from(prompt);
    if (!line)
        putchar('\n');
    return line;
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
