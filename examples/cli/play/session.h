/* One sitting of `rulebook play`: who plays, the game in hand, and who may see what. */
#ifndef CLI_PLAY_SESSION_H
#define CLI_PLAY_SESSION_H

#include "games.h"
#include "storage/shelf.h"

#include <limits.h>

enum {
    PERSON = 0 /* A player is this, or a bot's level. */
};

typedef struct settings {
    int32_t system;
    int32_t players[2];
    bool sides_chosen; /* Otherwise a lone person takes whichever side a loaded game needs. */
    bool house_rules;
    uint64_t seed;
    char options[LONGEST_TEXT];
    const char *position, *load, *save; /* Each is optional. */
    uint32_t game_number;               /* Which game of `load`, from 1; or 0. */
} settings;

typedef struct session {
    settings settings;
    rbk_game *game;
    uint64_t random;
    int32_t seated; /* The side of the person at the screen, or RBK_NONE. */
    bool flipped;   /* The board is turned away from the viewer. */
    bool quit;
    uint64_t shown;          /* The revision that is on the screen, or 0. */
    uint32_t narrated;       /* The plies that have been told. */
    char saved_to[PATH_MAX]; /* Where a bare `save` goes. */
    uint64_t saved;          /* The revision that was last saved, or 0. */
    shelf shelf;
    rbk_game *loaded_view; /* The view that the game was made from, or null. */
    rbk_error error;
} session;

/* settings.c */
/* Returns false, with the exit status, if there is to be no game. */
bool read_settings(int argc, char **argv, settings *chosen, int *exit_status);

/* session.c */
int count_people(const session *self);
bool has_secrets(const session *self);
bool shares_secrets(const session *self); /* Two people, one screen, and hidden Spies. */
int32_t viewer_of(const session *self);
uint64_t next_seed(session *self);
void show_board(const session *self, uint64_t marked);
void narrate_news(session *self);
void print_refusal(const session *self);
void seat(session *self, int32_t side); /* Hands the screen to that side's person. */
void hide_screen(session *self);
rbk_status ask_bot(session *self, int32_t level, rbk_move *move);

/* storage.c: on failure the game in hand stays. */
rbk_status start_new_game(session *self);
rbk_status resume_game(session *self, const char *path, uint32_t number); /* 0 is the first. */
rbk_status check_save_file(session *self, const char *path); /* Whether --save can work. */
rbk_status store_game(session *self, const char *path, saver by);

/* notes.c */
void copy_annotations(rbk_game *to, const rbk_game *from);
bool has_notes_between(const rbk_game *game, uint32_t first_ply, uint32_t last_ply);

/* setup.c: takes one side's setup, unless the person quits. */
rbk_status set_up_side(session *self, int32_t side);

/* turn.c: carries out a line that the seated person typed. */
rbk_status obey_person(session *self, char *line);

/* rules.c */
void print_rules(int32_t system);

#endif
