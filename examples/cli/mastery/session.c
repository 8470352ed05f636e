#include "session.h"

#include "lines.h"
#include "names.h"
#include "story.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

enum {
    MOST_STEPS = 1000000
};

void fail(session *game, fault kind, const char *format, ...) {
    if (game->fault)
        return;
    game->fault = kind;
    game->fault_line = game->running ? game->running->line : 0;
    size_t size;
    FILE *message = open_memstream(&game->message, &size);
    if (!message)
        return;
    va_list arguments;
    va_start(arguments, format);
    vfprintf(message, format, arguments);
    va_end(arguments);
    fclose(message);
}

bool check(session *game, rbk_status status) {
    if (status != RBK_OK && !game->fault) {
        memcpy(game->reason, game->error.reason, sizeof game->reason);
        fail(game, game->is_resolving ? BAD_SCRIPT : REFUSED, "refused (%s): %s", game->reason,
             game->error.message);
    }
    return !game->fault;
}

bool check_plainly(session *game, rbk_status status) {
    if (status != RBK_OK)
        fail(game, BAD_SCRIPT, "%s", rbk_status_message(status));
    return !game->fault;
}

void forget_fault(session *game) {
    free(game->message);
    game->message = NULL;
    game->fault = NO_FAULT;
}

/* Every word of a script is printable, so its messages are too. */
void print_fault(const session *game, FILE *stream) {
    fprintf(stream, "%s\n", game->message ? game->message : rbk_status_message(RBK_OUT_OF_MEMORY));
}

rbk_decision current_decision(const rbk_mastery *table) {
    rbk_decision decision = {.size = sizeof decision};
    rbk_mastery_get_decision(table, &decision);
    return decision;
}

rbk_mastery_info table_state(const rbk_mastery *table) {
    rbk_mastery_info state = {.size = sizeof state};
    rbk_mastery_get_info(table, &state);
    return state;
}

void start_table(session *game, rbk_mastery_options options, const word *player_names) {
    rbk_mastery *table;
    options.size = sizeof options;
    if (!check(game, rbk_mastery_new(&options, NULL, &table, &game->error)))
        return;
    rbk_mastery_free(game->now.table);
    game->now = (moment){.table = table};
    for (uint32_t number = 1; number <= options.players; number++) {
        rbk_player player = {.size = sizeof player,
                             .name = intern_new(game, &player_names[number - 1])};
        check(game, rbk_mastery_set_player(table, number, &player, &game->error));
    }
}

void open_session(session *game, FILE *out) {
    static const word PLAYERS[] = {{.text = "A"}, {.text = "B"}};
    *game = (session){.out = out, .most_steps = MOST_STEPS, .error.size = sizeof game->error};
    start_table(game, (rbk_mastery_options){.players = 2}, PLAYERS);
}

void close_session(session *game) {
    forget_fault(game);
    free_program(&game->script);
    rbk_mastery_free(game->now.table);
    rbk_mastery_free(game->before_cases.table);
}

void copy_moment(session *game, moment *to, const moment *from) {
    rbk_mastery *copy = NULL;
    rbk_status status = rbk_mastery_clone(from->table, &copy, NULL);
    check_plainly(game, status);
    if (status != RBK_OK)
        return;
    rbk_mastery_free(to->table);
    *to = *from;
    to->table = copy;
}

uint32_t tag_of(const session *game, const statement *command) {
    return (uint32_t)(command - game->script.statements) + 1;
}

bool take_step(session *game) {
    if (game->steps_left)
        game->steps_left--;
    else
        fail(game, BAD_SCRIPT, "one command may take at most %zu steps", game->most_steps);
    return !game->fault;
}

static void run_statement(session *game, const statement *command, scope meanings) {
    const statement *outer = game->running;
    scope outer_meanings = game->meanings;
    game->running = command;
    game->meanings = meanings;
    if (command->speaker)
        hear_speaker(game, command->speaker);
    if (take_step(game))
        command->form->run(game, command);
    if (!game->is_resolving && !game->is_together)
        settle(game);
    game->meanings = outer_meanings;
    game->running = outer;
}

static scope scope_outside(const session *game) {
    return (scope){.you = table_state(game->now.table).turn_player, .x = game->now.x};
}

static void run_range(session *game, size_t first, size_t end) {
    for (size_t at = first; at < end && !game->fault; at = game->script.statements[at].end) {
        if (!game->running)
            game->steps_left = game->most_steps;
        run_statement(game, &game->script.statements[at],
                      game->is_together ? game->meanings : scope_outside(game));
    }
}

void run_block(session *game, const statement *command) {
    size_t first = tag_of(game, command);
    /* Instructions run one at a time, since any of them may stop for a decision. */
    if (game->is_resolving && !game->is_together)
        game->now.resolution.next = first;
    else
        run_range(game, first, command->end);
}

bool run_from(session *game, size_t first) {
    run_range(game, first, game->script.count);
    return !game->fault;
}

static void begin_resolution(session *game, const rbk_stop *stop) {
    rbk_entry entry = {.size = sizeof entry};
    rbk_event event = {.size = sizeof event};
    check_plainly(game, rbk_mastery_get_entry(game->now.table, stop->entry, &entry));
    check_plainly(game, rbk_mastery_get_stop_event(game->now.table, &event));
    game->now.resolution = (struct resolution){
        .entry = entry,
        .meanings = {.you = entry.controller,
                     .self = entry.source,
                     .it = event.card,
                     .target = entry.target ? entry.target : event.target,
                     .x = entry.amount},
        .next = stop->tag,
        .end = game->script.statements[stop->tag - 1].end,
    };
}

static void run_instruction(session *game, const rbk_stop *stop) {
    struct resolution *resolution = &game->now.resolution;
    if (resolution->entry.id != stop->entry)
        begin_resolution(game, stop);
    if (resolution->next == resolution->end) {
        check(game, rbk_mastery_end_resolution(game->now.table, &game->error));
        return;
    }
    const statement *instruction = &game->script.statements[resolution->next];
    resolution->next = instruction->end;
    game->is_resolving = true;
    run_statement(game, instruction, resolution->meanings);
    game->is_resolving = false;
}

void settle(session *game) {
    rbk_stop stop = {.size = sizeof stop};
    while (take_step(game) && check(game, rbk_mastery_step(game->now.table, &stop, &game->error))) {
        tell_events(game);
        if (stop.kind == RBK_STOP_RESOLVE)
            run_instruction(game, &stop);
        else if (stop.kind != RBK_STOP_BUSY && stop.kind != RBK_STOP_LIMIT)
            return;
    }
}

static void reject_line(session *game, size_t line, const char *complaint) {
    if (game->fault)
        return;
    fail(game, BAD_SCRIPT, "%s", complaint);
    game->fault_line = line;
}

static void read_program(session *game, FILE *stream) {
    program *script = &game->script;
    line_reader reader = {.stream = stream};
    while (!game->fault && read_line(&reader))
        if (reader.fault || !add_line(script, reader.text, reader.number))
            reject_line(game, reader.number, reader.fault ? reader.fault : script->complaint);
    free(reader.text);
    if (script->depth)
        reject_line(game, script->statements[script->open[script->depth - 1].owner].line,
                    "this 'do' has no 'end'");
}

bool run_text(session *game, const char *text, size_t size) {
    FILE *stream = size ? fmemopen((void *)text, size, "r") : NULL;
    if (stream) {
        read_program(game, stream);
        fclose(stream);
    } else if (size) {
        check_plainly(game, RBK_OUT_OF_MEMORY);
    }
    if (!game->script.count)
        fail(game, BAD_SCRIPT, "the script holds no commands");
    return run_from(game, 0);
}
