/* The referee's commands as they work in a duel. */
#ifndef CLI_REFEREE_DUEL_H
#define CLI_REFEREE_DUEL_H

#include "referee/protocol.h"

rbk_status run_new_duel(referee *self);
rbk_status load_duel(referee *self, const contents *file);
rbk_status snapshot_duel(referee *self);

rbk_status list_duel_moves(referee *self);
rbk_status check_duel_move(referee *self);
rbk_status describe_duel_move(referee *self);
rbk_status play_duel_move(referee *self);
rbk_status ask_duel_bot(referee *self, const rbk_bot_options *bot);
rbk_status take_back_in_duel(referee *self);
rbk_status undo_in_duel(referee *self);
rbk_status resign_duel(referee *self);

rbk_status show_duel(referee *self);
rbk_status tell_duel_turn(referee *self);
rbk_status tell_duel_question(referee *self);
rbk_status tell_duel_result(referee *self);
rbk_status tell_duel_log(referee *self);

#endif
