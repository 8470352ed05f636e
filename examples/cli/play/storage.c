/* Starting, saving and resuming, without showing anyone a Spy that is not theirs. */
#include "errors.h"
#include "narration.h"
#include "play/session.h"

#include <rulebook/bots.h>

#include <stdlib.h>
#include <string.h>

static void introduce(const session *self) {
    printf("%s.", self->settings.system == RBK_SYSTEM_SASHAY ? "Sashay" : "Magister");
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        int32_t player = self->settings.players[side];
        printf(" %s (%s): ", side_name(side), side == RBK_WHITE ? "capitals" : "small letters");
        if (player == PERSON)
            fputs(count_people(self) == 1 ? "you." : "a person.", stdout);
        else
            printf("%s bot.", rbk_bot_level_key(player));
    }
    putchar('\n');
    if (count_people(self) > 0)
        puts("Type help for the commands, or rules to learn the game.");
}

static void adopt(session *self, rbk_game *game) {
    if (self->seated != RBK_NONE && shares_secrets(self))
        hide_screen(self);
    rbk_game_free(self->game);
    self->game = game;
    self->seated = RBK_NONE;
    self->shown = 0;
    self->narrated = rbk_game_plies(game);
    self->saved_to[0] = '\0';
    self->saved = 0;
    rbk_game_free(self->loaded_view);
    self->loaded_view = NULL;
    note_new_game(&self->shelf);
    introduce(self);
}

rbk_status start_new_game(session *self) {
    const settings *chosen = &self->settings;
    rbk_game *game = NULL;
    rbk_status status = rbk_game_new(chosen->system, chosen->options, NULL, &game, &self->error);
    if (status == RBK_OK && chosen->position)
        status = rbk_game_set_position(game, chosen->position, &self->error);
    if (status == RBK_OK)
        adopt(self, game);
    else
        rbk_game_free(game);
    self->error.line = 0;
    return status;
}

/* Makes a full game that agrees with a view. */
static rbk_status fill_in_spies(session *self, const rbk_game *view, rbk_game **world) {
    rbk_status status = rbk_game_new(self->settings.system, NULL, NULL, world, &self->error);
    if (status == RBK_OK &&
        (status = rbk_game_sample(view, next_seed(self), *world, &self->error)) != RBK_OK)
        rbk_game_free(*world);
    return status;
}

static void give_person_side(session *self, int32_t side) {
    int32_t *players = self->settings.players;
    if (count_people(self) == 1 && players[side] != PERSON) {
        players[!side] = players[side];
        players[side] = PERSON;
    }
}

/* Takes `loaded` in hand, or frees it. */
static rbk_status resume(session *self, rbk_game *loaded) {
    rbk_game *game = loaded;
    rbk_game_info info = info_of(game);
    bool lacks_spies = info.system == RBK_SYSTEM_SASHAY && info.viewer != RBK_REFEREE &&
                       rbk_game_result(game) == RBK_ONGOING;
    rbk_status status = RBK_OK;
    if (info.system != self->settings.system)
        status = refuse(&self->error, RBK_WRONG_SYSTEM, "that game needs 'rulebook play %s'",
                        rbk_system_key(info.system));
    else if (lacks_spies)
        status = fill_in_spies(self, loaded, &game);
    if (status != RBK_OK) {
        rbk_game_free(loaded);
        return status;
    }

    bool is_players_view = lacks_spies && info.viewer != RBK_SPECTATOR;
    if (!self->settings.sides_chosen && (is_players_view || !rbk_game_result(game)))
        give_person_side(self, is_players_view ? info.viewer : rbk_game_turn(game));
    adopt(self, game);
    self->loaded_view = lacks_spies ? loaded : NULL;
    if (is_players_view)
        printf("The file does not name %s's Spy: one of the suspects has become it.\n",
               side_name(!info.viewer));
    else if (lacks_spies)
        puts("The file names neither Spy: one of each side's suspects has become it.");
    print_moves(game);
    return RBK_OK;
}

rbk_status resume_game(session *self, const char *path, uint32_t number) {
    contents file;
    if (read_file(path, &file, &self->error) != RBK_OK)
        return self->error.status;
    rbk_game *game;
    rbk_bookmark mark;
    rbk_status status = pick_game(&file, number, self->settings.system, &mark, &game, &self->error);
    if (status == RBK_OK) {
        report_warnings(path, game);
        status = resume(self, game);
    }
    if (status == RBK_OK) {
        known_file *known = note_loading(&self->shelf, path, &file, &mark);
        if (known)
            known->has_spies = !self->loaded_view;
        collection all = {0};
        if (!number && mark.offset < file.size && list_games(&file, &all, &self->error) == RBK_OK)
            printf("This is game 1 of %zu in the file. For another, type load FILE NUMBER.\n",
                   all.count);
        free(all.records);
    }
    free(file.data);
    return status;
}

/* Names the players, unless a loaded game has names already. */
static void tag_players(session *self) {
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        int32_t player = self->settings.players[side];
        char name[LONGEST_TEXT] = "Person";
        if (player != PERSON)
            snprintf(name, sizeof name, "Bot (%s)", rbk_bot_level_key(player));
        if (is_unknown(rbk_game_tag(self->game, side_name(side))))
            rbk_game_set_tag(self->game, side_name(side), name, NULL);
    }
}

/* The game's own file keeps its format whatever its name, or a save's Spies would come to light. */
static int32_t format_for(const session *self, const char *path) {
    const known_file *file = find_file(&self->shelf, path);
    return file && file->format ? file->format : format_of_name(path);
}

static rbk_status check_format(session *self, const char *path) {
    if (shares_secrets(self) && format_for(self, path) == RBK_FORMAT_RECORD)
        return refuse(&self->error, RBK_SECRET,
                      "a record would show both Spies; a name ending in .rbk keeps them unseen");
    return RBK_OK;
}

rbk_status check_save_file(session *self, const char *path) {
    if (check_format(self, path) != RBK_OK)
        return self->error.status;
    return check_shelving(&self->shelf, path, format_for(self, path), &self->error);
}

static rbk_status encode_for(session *self, int32_t viewer, int32_t format, contents *encoded) {
    rbk_game *view;
    if (rbk_game_view(self->game, viewer, &view, &self->error) != RBK_OK)
        return self->error.status;
    if (rbk_game_has_annotations(self->loaded_view))
        copy_annotations(view, self->loaded_view);
    rbk_status status = encode_game(view, RBK_REFEREE, format, encoded, &self->error);
    rbk_game_free(view);
    return status;
}

rbk_status store_game(session *self, const char *path, saver by) {
    if (info_of(self->game).awaited)
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "there is no game before both setups");
    if (check_format(self, path) != RBK_OK)
        return self->error.status;
    tag_players(self);
    /* Tags raise the revision, but the board has not changed. */
    self->shown = rbk_game_revision(self->game);

    const known_file *file = find_file(&self->shelf, path);
    bool withholds = count_people(self) == 1 && has_secrets(self) && !(file && file->has_spies);
    int32_t format = format_for(self, path);
    contents encoded = {0};
    rbk_status status =
        encode_for(self, withholds ? viewer_of(self) : RBK_REFEREE, format, &encoded);
    if (status == RBK_OK)
        status = shelve(&self->shelf, path, &encoded, format, by, &self->error);
    free(encoded.data);
    if (status != RBK_OK)
        return status;
    if (path != self->saved_to)
        snprintf(self->saved_to, sizeof self->saved_to, "%s", path);
    self->saved = rbk_game_revision(self->game);
    puts(withholds ? "Saved, without the bot's Spy: on loading, one of the suspects becomes it."
                   : "Saved.");
    if (withholds && rbk_game_has_annotations(self->game))
        puts("The comments and variations are left out, since they could name it.");
    return RBK_OK;
}
