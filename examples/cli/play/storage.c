/* Starting, saving and resuming, without showing anyone a Spy that is not theirs. */
#include "errors.h"
#include "lines.h"
#include "narration.h"
#include "play/session.h"
#include "prompt.h"

#include <rulebook/bots.h>

#include <string.h>
#include <unistd.h>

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

/* Replaces a view by a full game that agrees with it. */
static rbk_status fill_in_spies(session *self, rbk_game **game) {
    rbk_game *world = NULL;
    rbk_status status = rbk_game_new(self->settings.system, NULL, NULL, &world, &self->error);
    if (status == RBK_OK)
        status = rbk_game_sample(*game, next_seed(self), world, &self->error);
    rbk_game_free(*game);
    *game = world;
    return status;
}

static void give_person_side(session *self, int32_t side) {
    int32_t *players = self->settings.players;
    if (count_people(self) == 1 && players[side] != PERSON) {
        players[!side] = players[side];
        players[side] = PERSON;
    }
}

rbk_status resume_game(session *self, const char *path) {
    rbk_game *game;
    rbk_status status = load_game(path, &game, &self->error);
    if (status != RBK_OK)
        return status;
    rbk_game_info info = info_of(game);
    bool lacks_spies = info.system == RBK_SYSTEM_SASHAY && info.viewer != RBK_REFEREE &&
                       rbk_game_result(game) == RBK_ONGOING;
    if (info.system != self->settings.system)
        status = refuse(&self->error, RBK_WRONG_SYSTEM, "that game needs 'rulebook play %s'",
                        rbk_system_key(info.system));
    else if (lacks_spies)
        status = fill_in_spies(self, &game);
    if (status != RBK_OK) {
        rbk_game_free(game);
        return status;
    }

    bool is_players_view = lacks_spies && info.viewer != RBK_SPECTATOR;
    if (!self->settings.sides_chosen && (is_players_view || !rbk_game_result(game)))
        give_person_side(self, is_players_view ? info.viewer : rbk_game_turn(game));
    adopt(self, game);
    if (is_players_view)
        printf("The file does not name %s's Spy: one of the suspects has become it.\n",
               side_name(!info.viewer));
    else if (lacks_spies)
        puts("The file names neither Spy: one of each side's suspects has become it.");
    print_moves(game);
    return RBK_OK;
}

/* Names the players, unless a loaded game has names already. */
static void tag_players(session *self) {
    for (int32_t side = RBK_WHITE; side <= RBK_BLACK; side++) {
        int32_t player = self->settings.players[side];
        char name[LONGEST_TEXT] = "Person";
        if (player != PERSON)
            snprintf(name, sizeof name, "Bot (%s)", rbk_bot_level_key(player));
        if (!rbk_game_tag(self->game, side_name(side)))
            rbk_game_set_tag(self->game, side_name(side), name, NULL);
    }
}

static int32_t format_of(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && same_word(ending, ".rbk") ? RBK_FORMAT_SAVE : RBK_FORMAT_RECORD;
}

rbk_status check_file_name(session *self, const char *path) {
    if (shares_secrets(self) && format_of(path) == RBK_FORMAT_RECORD)
        return refuse(&self->error, RBK_SECRET,
                      "a record would show both Spies; a name ending in .rbk keeps them unseen");
    return RBK_OK;
}

rbk_status store_game(session *self, const char *path) {
    if (info_of(self->game).awaited)
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "there is no game before both setups");
    if (check_file_name(self, path) != RBK_OK)
        return self->error.status;
    if (strcmp(path, self->saved_to) != 0 && access(path, F_OK) == 0 &&
        !prompt_confirm("That file exists. Replace it?"))
        return refuse(&self->error, RBK_ILLEGAL_ACTION, "the game was not saved");

    tag_players(self);
    /* Tags raise the revision, but the board has not changed. */
    self->shown = rbk_game_revision(self->game);
    int32_t viewer = count_people(self) == 1 ? viewer_of(self) : RBK_REFEREE;
    rbk_status status = save_game(self->game, viewer, format_of(path), path, &self->error);
    if (status != RBK_OK)
        return status;
    if (path != self->saved_to)
        snprintf(self->saved_to, sizeof self->saved_to, "%s", path);
    if (count_people(self) == 1 && has_secrets(self))
        puts("Saved, without the bot's Spy: on loading, one of the suspects becomes it.");
    else
        puts("Saved.");
    return RBK_OK;
}
