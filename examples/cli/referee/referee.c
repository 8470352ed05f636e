/* rulebook referee: reads a command a line, and answers each with one line. */
#include "commands.h"
#include "errors.h"
#include "lines.h"
#include "referee/protocol.h"

#include <stdlib.h>
#include <string.h>

static void print_help(void) {
    puts("Usage: rulebook referee\n"
         "Answers each line of standard input with '= VALUE' or '? CODE: MESSAGE'.\n");
    for (const protocol_command *command = PROTOCOL; command->name; command++) {
        int width = printf("  %s ", command->name);
        printf("%-*s %s\n", 30 - width, command->arguments, command->summary);
    }
}

static rbk_status refuse_form(referee *self, const protocol_command *command, const char *fault) {
    return refuse(&self->error, RBK_UNREADABLE, "%s; the form is: %s%s%s", fault, command->name,
                  *command->arguments ? " " : "", command->arguments);
}

/* Shares out the line as the command's description of its arguments says. */
static rbk_status read_arguments(referee *self, const protocol_command *command, char *line) {
    char description[32];
    snprintf(description, sizeof description, "%s", command->arguments);
    char *wanted = description;
    for (int index = 0; *wanted; index++) {
        const char *argument = take_word(&wanted);
        if (!*line && *argument != '[')
            return refuse_form(self, command, "an argument is missing");
        if (strstr(argument, "...")) {
            self->text = line;
            return RBK_OK;
        }
        self->words[index] = take_word(&line);
        if (!self->words[index])
            return refuse_form(self, command, "a double quote is not closed");
    }
    if (*line)
        return refuse_form(self, command, "too many words (double quotes keep a name together)");
    return RBK_OK;
}

static rbk_status obey(referee *self, char *line) {
    const char *name = take_word(&line);
    const protocol_command *command = PROTOCOL;
    while (command->name && !(name && same_word(name, command->name)))
        command++;
    if (!command->name)
        return refuse(&self->error, RBK_UNREADABLE, "unknown command \"%.60s\"; help lists them",
                      name ? name : line);
    if (command->needs_game && !self->game && !self->duel)
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "there is no game yet: use new or load");
    rbk_status (*run)(referee *) = self->duel ? command->run_in_duel : command->run;
    if (!run)
        return refuse(&self->error, RBK_WRONG_SYSTEM, "that command is for %s",
                      self->duel ? "the board games" : "a duel");
    rbk_status status = read_arguments(self, command, line);
    return status == RBK_OK ? run(self) : status;
}

static void answer(referee *self, const line_reader *input) {
    char *value = NULL;
    size_t length = 0;
    self->value = open_memstream(&value, &length);
    rbk_status status = !self->value   ? explain(&self->error, RBK_OUT_OF_MEMORY)
                        : input->fault ? refuse(&self->error, RBK_UNREADABLE, "%s", input->fault)
                                       : obey(self, input->text);
    if (self->value)
        fclose(self->value);

    if (status == RBK_OK) {
        printf("=%s%s\n", length ? " " : "", length ? value : "");
    } else {
        /* A place within the command's own text would be taken for a place in the input. */
        if (self->text)
            self->error.line = 0;
        printf("? %s: ", rbk_status_key(status));
        print_error(stdout, &self->error);
    }
    self->text = NULL;
    free(value);
}

int referee_command(int argc, char **argv) {
    if (argc > 1 && !asks_for_help(argv[1]))
        return report_usage("the referee reads standard input, not", argv[1]);
    if (argc > 1) {
        print_help();
        return EXIT_SUCCESS;
    }
    referee self = {.error.size = sizeof self.error};
    line_reader input = {0};
    while (!self.done && fflush(stdout) == 0 && read_line(&input)) {
        strip_comment(input.text);
        if (*input.text || input.fault)
            answer(&self, &input);
    }
    put_game_away(&self);
    rbk_cards_free(self.shipped_cards);
    free_shelf(&self.shelf);
    free(input.text);
    return EXIT_SUCCESS;
}
