#include "session.h"

#include "errors.h"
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
    game->fault_line = game->running ? game->running->info.line : 0;
    game->fault_column = 0;
    size_t size;
    FILE *message = need_memory(open_memstream(&game->message, &size));
    va_list arguments;
    va_start(arguments, format);
    vfprintf(message, format, arguments);
    va_end(arguments);
    fclose(message);
}

void add_to_fault(session *game, const char *line) {
    char *before = game->message;
    size_t size;
    FILE *message = need_memory(open_memstream(&game->message, &size));
    fprintf(message, "%s\n  %s", before, line);
    fclose(message);
    free(before);
}

bool check(session *game, rbk_status status) {
    if (status == RBK_UNREADABLE) {
        fail(game, BAD_SCRIPT, "%s", game->error.message);
    } else if (status != RBK_OK && !game->fault) {
        memcpy(game->reason, game->error.reason, sizeof game->reason);
        fail(game, game->resolving ? BAD_SCRIPT : REFUSED, "refused (%s): %s", game->reason,
             game->error.message);
    }
    return !game->fault;
}

bool check_limit(session *game, rbk_status status) {
    if (status == RBK_LIMIT)
        fail(game, BAD_SCRIPT,
             "the abilities on the table are too much to work out within the limits");
    return status == RBK_OK;
}

void forget_fault(session *game) {
    free(game->message);
    game->message = NULL;
    game->fault = NO_FAULT;
}

rbk_event current_hand_off(const rbk_mastery *table) {
    rbk_stop stop = {.size = sizeof stop};
    rbk_event event = {.size = sizeof event};
    if (rbk_mastery_get_stop(table, &stop) == RBK_OK && stop.kind == RBK_STOP_HAND_OFF &&
        stop.label)
        rbk_mastery_get_stop_event(table, &event);
    return event;
}

void free_moment(moment *self) {
    rbk_mastery_free(self->table);
    rbk_duel_free(self->duel);
}

void start_table(session *game, rbk_mastery_options options, const word *player_names) {
    rbk_mastery *table;
    options.size = sizeof options;
    if (!check(game, rbk_mastery_new(&options, NULL, &table, &game->error)))
        return;
    free_moment(&game->now);
    game->now = (moment){.table = table};
    for (uint32_t number = 1; number <= options.players; number++) {
        rbk_player player = {.size = sizeof player,
                             .name = intern_new(game, &player_names[number - 1])};
        check(game, rbk_mastery_set_player(table, number, &player, &game->error));
    }
    bring_definitions(game);
}

void open_session(session *game, FILE *out) {
    static const word PLAYERS[] = {{.text = "A"}, {.text = "B"}};
    *game = (session){.out = out, .most_steps = MOST_STEPS, .error.size = sizeof game->error};
    start_table(game, (rbk_mastery_options){.players = 2}, PLAYERS);
}

void add_program(session *game, program *script) {
    script->earlier = game->programs;
    script->first_tag = game->last_tag;
    game->last_tag += script->count;
    game->programs = script;
}

void close_session(session *game) {
    forget_fault(game);
    while (game->programs)
        game->programs = free_program(game->programs);
    free_moment(&game->now);
    free_moment(&game->before_cases);
}

bool take_step(session *game) {
    if (game->steps_left)
        game->steps_left--;
    else
        fail(game, BAD_SCRIPT, "one command may take at most %zu steps", game->most_steps);
    return !game->fault;
}

static const handler *find_handler(const handler *chapter, const statement *command) {
    while (chapter->words && !says(command->words, chapter->words))
        chapter++;
    return chapter->words && command->info.flags & RBK_STATEMENT_HOSTS ? chapter : NULL;
}

/* Only moves may change a duel, so nothing is laid out or done there, short of starting again. */
static const handler *handler_for(const session *game, const statement *command) {
    static const handler *const CHAPTERS[] = {FLOW_HANDLERS, DUEL_HANDLERS, CHECK_HANDLERS, NULL};
    for (const handler *const *chapter = CHAPTERS; *chapter; chapter++) {
        const handler *found = find_handler(*chapter, command);
        if (found)
            return found;
    }
    bool may_lay_out = !game->now.duel || says(command->words, "players");
    return may_lay_out ? find_handler(LAYOUT_HANDLERS, command) : NULL;
}

static void carry_out(session *game, const statement *command) {
    program *script = command->script;
    const handler *own = handler_for(game, command);
    if (own) {
        own->run(game, command->words);
    } else if (game->now.duel) {
        fail(game, BAD_SCRIPT,
             "only moves change a duel: plays, uses, attacks with, answer, pass and resolve");
    } else if (command->info.flags & RBK_STATEMENT_DEFINITION) {
        script->reached = command->number;
        bring_definitions(game);
    } else if (CALL(game, rbk_mastery_run_command, script->compiled, command->number, game->now.x,
                    script->first_tag)) {
        game->now.awaits_outcome |= !!(command->info.flags & RBK_STATEMENT_ACTION);
    }
}

static void run_statement(session *game, const statement *command, rbk_event meanings) {
    const statement *outer = game->running;
    rbk_event outer_meanings = game->meanings;
    game->running = command;
    game->meanings = meanings;
    if (command->speaker) {
        /* The speaker, or its controller, becomes `you`. A card also becomes `self`. */
        party speaker = find_party(game, command->speaker);
        game->meanings.player = speaker.player;
        game->meanings.source = speaker.card ? speaker.card : meanings.source;
    }
    if (take_step(game))
        carry_out(game, command);
    if (!game->resolving && !game->now.duel)
        settle(game);
    game->meanings = outer_meanings;
    game->running = outer;
}

static void run_range(session *game, const program *script, uint32_t first, uint32_t end) {
    for (uint32_t at = first; at < end && !game->fault; at = statement_at(script, at)->info.next) {
        if (!game->running)
            game->steps_left = game->most_steps;
        rbk_event meanings = {.size = sizeof meanings, .amount = game->now.x};
        meanings.player = table_state(game->now.table).turn_player;
        run_statement(game, statement_at(script, at), meanings);
    }
}

void run_block(session *game) {
    const statement *command = game->running;
    /* In a resolution the table runs the block, if the reply to its hand-off says so. */
    if (game->resolving)
        game->reply = true;
    else
        run_range(game, command->script, command->number + 1, command->info.next);
}

/* Runs a command that the table has handed off in a resolution. The stop's tag says which. */
static void run_instruction(session *game, const rbk_stop *stop) {
    const program *script = game->programs;
    rbk_event event = {.size = sizeof event};
    while (script->first_tag >= stop->tag)
        script = script->earlier;
    rbk_mastery_get_stop_event(game->now.table, &event);
    game->resolving = stop->entry;
    game->reply = 0;
    run_statement(game, statement_at(script, stop->tag - script->first_tag), event);
    rbk_event reply = {.size = sizeof reply, .amount = game->reply};
    if (!game->fault)
        CALL(game, rbk_mastery_reply, &reply);
    game->resolving = 0;
}

void settle(session *game) {
    rbk_stop stop = {.size = sizeof stop};
    while (take_step(game)) {
        game->error.line = 0;
        rbk_status status = rbk_mastery_step(game->now.table, &stop, &game->error);
        tell_events(game);
        /* A step fails only for a script's faulty instruction, whose line the error has. */
        if (!check(game, status)) {
            game->fault = BAD_SCRIPT;
            game->fault_line = game->error.line ? game->error.line : game->fault_line;
            return;
        }
        if (stop.kind == RBK_STOP_HAND_OFF && !stop.label)
            run_instruction(game, &stop);
        else if (stop.kind == RBK_STOP_HAND_OFF && !game->now.holds_hand_offs)
            CALL(game, rbk_mastery_reply, NULL);
        else if (stop.kind == RBK_STOP_RESOLVE)
            check(game, rbk_mastery_end_resolution(game->now.table, &game->error));
        else if (stop.kind != RBK_STOP_BUSY && stop.kind != RBK_STOP_LIMIT)
            return;
    }
}

bool run_program(session *game, program *script) {
    add_program(game, script);
    if (!game->now.duel)
        bring_tokens(game, script);
    run_range(game, script, 1, script->count + 1);
    if (game->programs == script && !script->is_needed_later)
        game->programs = free_program(script);
    return !game->fault;
}

bool run_text(session *game, const char *text, size_t size) {
    program *script = read_program(text, size, true, &game->error);
    if (!script) {
        fail(game, BAD_SCRIPT, "%s", game->error.message);
        game->fault_line = game->error.line;
        game->fault_column = game->error.column;
        return false;
    }
    if (!script->count)
        fail(game, BAD_SCRIPT, "the script holds no commands");
    return run_program(game, script);
}
