/* The program rulebook-uci is `rulebook uci` for clients that take a path and no arguments. */
#include "commands.h"

int main(int argc, char **argv) {
    return run_as_main(uci_command, argc, argv);
}
