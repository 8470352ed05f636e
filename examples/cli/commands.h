/* The program's commands. Each takes its own name as argv[0], and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include <stdbool.h>
#include <stdint.h>

int play_command(int argc, char **argv);
int replay_command(int argc, char **argv);
int analyse_command(int argc, char **argv);
int referee_command(int argc, char **argv);
int uci_command(int argc, char **argv);
int play_mastery_command(int argc, char **argv);
int play_duel_command(int argc, char **argv);
int decks_command(int argc, char **argv);
int match_command(int argc, char **argv);
int script_command(int argc, char **argv);

/* Lets two bots play a duel between shipped decks, and returns the exit status. */
int watch_duel(uint64_t seed);

/* Does all that a `main` must do around a command, and returns the exit status. */
int run_as_main(int (*command)(int argc, char **argv), int argc, char **argv);

bool asks_for_help(const char *word);

/* Reads the value of `--seed`, and returns an exit status. */
int read_seed(const char *word, uint64_t *seed);

/* Returns a seed that nobody can guess, for when none is given. */
uint64_t fresh_seed(void);

#endif
