/* rulebook uci: the search as an engine for chess programs, by the Universal Chess Interface. */
#include "commands.h"
#include "errors.h"
#include "uci/engine.h"

#include <stdlib.h>

static const char HELP[] =
    "Usage: rulebook uci, or rulebook-uci\n"
    "Runs the bots' search as an engine for GUIs and match runners, by the Universal Chess\n"
    "Interface. To try it by hand, type:\n\n"
    "  uci                              list the options\n"
    "  position startpos moves b1c3     or: position fen gksmb/aaaaa/5/AAAAA/GKSMB w\n"
    "  go movetime 1000                 or: nodes N, depth N, wtime N btime N, infinite\n"
    "  stop\n"
    "  quit\n";

void report_to_gui(const rbk_error *error) {
    fputs("info string error: ", stdout);
    print_error(stdout, error);
}

static rbk_status carry_out(engine *self, uci_verb verb, char *rest) {
    switch (verb) {
    case UCI_POSITION: return set_position(self, rest);
    case UCI_SET_OPTION: return set_option(self, rest);
    case UCI_NEW_GAME: return rbk_search_clear(self->search);
    case UCI_GO: go(self, rest); return RBK_OK;
    case UCI_IS_READY: puts("readyok"); return RBK_OK;
    case UCI_UCI:
        printf("id name rulebook %s\nid author The rulebook project\n", rbk_version_string());
        print_options();
        puts("uciok");
        return RBK_OK;
    case UCI_UNKNOWN:
        if (self->inbox.input.fault)
            return refuse(&self->error, RBK_UNREADABLE, "%s", self->inbox.input.fault);
        return *rest ? refuse(&self->error, RBK_UNREADABLE, "unknown command '%.32s'", rest)
                     : RBK_OK;
    default: return RBK_OK; /* Outside a search, `stop` and `ponderhit` mean nothing. */
    }
}

void obey(engine *self, request *next) {
    if (carry_out(self, next->verb, next->arguments) != RBK_OK)
        report_to_gui(&self->error);
    fflush(stdout);
    free(next);
}

int uci_command(int argc, char **argv) {
    if (argc > 1 && asks_for_help(argv[1])) {
        fputs(HELP, stdout);
        return EXIT_SUCCESS;
    }
    if (argc > 1)
        return report_usage("uci reads its commands from standard input, and cannot take", argv[1]);
    engine self = {.system = RBK_SYSTEM_MAGISTER,
                   .lines = 1,
                   .overhead = USUAL_OVERHEAD,
                   .error.size = sizeof self.error};
    if (rbk_search_new((size_t)USUAL_MEBIBYTES << 20, NULL, &self.search, &self.error) != RBK_OK)
        return report_error(NULL, &self.error);
    for (request *next; !ferror(stdout) && (next = next_request(&self.inbox));) {
        if (next->verb == UCI_QUIT) {
            free(next);
            break;
        }
        obey(&self, next);
    }
    free_inbox(&self.inbox);
    free(self.position);
    rbk_search_free(self.search);
    return EXIT_SUCCESS;
}
