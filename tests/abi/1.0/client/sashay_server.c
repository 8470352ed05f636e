/* A Sashay server and two remote clients, with nothing between them but bytes. */
#include "check.h"

#include <rulebook/sashay.h>

enum {
    A3 = 12,
    D3 = 15,
    A4 = 18,
    C6 = 32
};

typedef struct client {
    rbk_game *view; /* Null while it is offline. */
    uint64_t revision;
} client;

typedef struct request {
    char move[8];
    uint64_t revision;
} request;

typedef struct room {
    rbk_sashay *sashay;
    rbk_game *game;
    client clients[2];
} room;

static void go_offline(client *c) {
    rbk_game_free(c->view);
    c->view = NULL;
}

static void send_save(room *r, int32_t side) {
    unsigned char bytes[1024];
    size_t size;
    OK(rbk_game_write_save(r->game, side, bytes, sizeof bytes, &size));

    client *c = &r->clients[side];
    rbk_sashay *fresh;
    go_offline(c);
    OK(rbk_sashay_new(NULL, NULL, &fresh, NULL));
    c->view = rbk_sashay_game(fresh);
    OK(rbk_game_load_save(c->view, bytes, size, NULL));
    c->revision = rbk_game_revision(c->view);
    CHECK(c->revision == rbk_game_revision(r->game));
}

static void send_saves(room *r) {
    send_save(r, RBK_WHITE);
    send_save(r, RBK_BLACK);
}

static request compose(const client *c, const char *typed) {
    request message = {.revision = c->revision};
    rbk_move move;
    OK(rbk_game_read_move(c->view, typed, &move, NULL));
    OK(rbk_game_write_move(c->view, move, message.move, sizeof message.move, NULL));
    return message;
}

static rbk_status receive(room *r, int32_t side, request message) {
    rbk_move move;
    OK(rbk_game_read_move(r->game, message.move, &move, NULL));
    rbk_status status = rbk_game_submit(r->game, side, move, message.revision, NULL);
    for (client *c = r->clients; status == RBK_OK && c < r->clients + 2; c++) {
        if (!c->view)
            continue;
        OK(rbk_game_play_text(c->view, message.move, NULL));
        c->revision = rbk_game_revision(r->game);
    }
    return status;
}

static void play(room *r, int32_t side, const char *typed) {
    OK(receive(r, side, compose(&r->clients[side], typed)));
}

static void expect_board(const rbk_game *game, const char *expected) {
    char position[64];
    OK(rbk_game_write_position(game, RBK_REFEREE, position, sizeof position, NULL));
    SAME(position, expected);
}

static rbk_game_info info_of(const rbk_game *game) {
    rbk_game_info info = {.size = sizeof info};
    OK(rbk_game_get_info(game, &info));
    return info;
}

static void set_up(room *r) {
    char setup[32];
    rbk_sashay_advice advice = {.size = sizeof advice};
    CHECK(rbk_sashay_check_setup(RBK_WHITE, "DDDDDD/1D2D1/M4M", NULL, NULL) ==
          RBK_INVALID_POSITION);
    OK(rbk_sashay_check_setup(RBK_WHITE, "DDDSD1/1D1DD1/M3M1", &advice, NULL));
    CHECK(advice.open_files == 1U << 5);

    OK(rbk_sashay_write_random_setup(RBK_WHITE, 7, setup, sizeof setup, NULL));
    OK(rbk_sashay_set_up(r->sashay, RBK_WHITE, setup, NULL));
    OK(rbk_sashay_set_up(r->sashay, RBK_WHITE, "DDDSDD/1D2D1/M4M", NULL));
    send_saves(r);
    expect_board(r->clients[RBK_BLACK].view, "6/6/6/6/6/6/6/6 w");
    CHECK(info_of(r->clients[RBK_BLACK].view).awaited == 1U << RBK_BLACK);

    OK(rbk_sashay_set_up(r->sashay, RBK_BLACK, "m4m/1d2d1/ddsddd", NULL));
    send_saves(r);
    expect_board(r->clients[RBK_WHITE].view, "m4m/1d2d1/dddddd/6/6/DDDSDD/1D2D1/M4M w");
    expect_board(r->clients[RBK_BLACK].view, "m4m/1d2d1/ddsddd/6/6/DDDDDD/1D2D1/M4M w");
    CHECK(rbk_sashay_suspects(rbk_sashay_of(r->clients[RBK_WHITE].view), RBK_WHITE) ==
          SQUARE_SET(D3));
}

static void survive_a_bad_network(room *r) {
    client *white = &r->clients[RBK_WHITE], *black = &r->clients[RBK_BLACK];
    request first = compose(white, "A3-A4");
    CHECK(receive(r, RBK_BLACK, first) == RBK_WRONG_PLAYER);
    go_offline(black);
    OK(receive(r, RBK_WHITE, first));
    CHECK(receive(r, RBK_WHITE, first) == RBK_STALE);

    send_save(r, RBK_BLACK);
    rbk_move_info missed = {.size = sizeof missed};
    OK(rbk_game_get_move(black->view, 0, &missed));
    CHECK(missed.from == A3 && missed.to == A4 && info_of(black->view).viewer == RBK_BLACK);
    SAME(rbk_sashay_kind_key(missed.kind), "sashay");

    /* The board is as it was, so only the revision tells that this retry is an old one. */
    play(r, RBK_BLACK, "f6f5");
    play(r, RBK_WHITE, "a4a3");
    play(r, RBK_BLACK, "f5f6");
    CHECK(receive(r, RBK_WHITE, first) == RBK_STALE && rbk_game_plies(r->game) == 4);
}

static void think_from_a_view(const room *r) {
    rbk_game *view, *world;
    uint64_t count;
    OK(rbk_game_view(r->game, RBK_WHITE, &view, NULL));
    CHECK(rbk_game_hash(view) == rbk_game_hash(r->clients[RBK_WHITE].view));
    CHECK(rbk_game_piece_at(view, RBK_REFEREE, C6, NULL) == RBK_SASHAY_DANCER);
    CHECK(rbk_game_perft(view, 1, &count, NULL) == RBK_SECRET);

    OK(rbk_game_clone(view, &world, NULL));
    OK(rbk_game_sample(view, 7, world, NULL));
    uint64_t spy = rbk_sashay_suspects(rbk_sashay_of(world), RBK_BLACK);
    CHECK(spy && !(spy & (spy - 1)) && spy & rbk_sashay_suspects(rbk_sashay_of(view), RBK_BLACK));
    rbk_game_free(world);
    rbk_game_free(view);
}

static void end_in_each_way(room *r) {
    play(r, RBK_WHITE, "a3a4=");
    CHECK(info_of(r->clients[RBK_BLACK].view).requester == RBK_WHITE);
    play(r, RBK_BLACK, "accept");
    CHECK(rbk_game_ending(r->game) == RBK_ENDING_REPETITION);
    OK(rbk_game_undo(r->game, NULL));
    OK(rbk_game_undo(r->game, NULL));

    OK(rbk_game_offer_draw(r->game, RBK_BLACK, NULL));
    send_saves(r);
    CHECK(info_of(r->clients[RBK_WHITE].view).offers == 1U << RBK_BLACK);
    OK(rbk_game_accept_draw(r->game, RBK_WHITE, NULL));
    CHECK(rbk_game_result(r->game) == RBK_DRAW);
    OK(rbk_game_undo(r->game, NULL));

    OK(rbk_game_end(r->game, RBK_BLACK_WINS, RBK_ENDING_TIMEOUT, NULL));
    send_saves(r);
    CHECK(rbk_game_ending(r->clients[RBK_WHITE].view) == RBK_ENDING_TIMEOUT);
    expect_board(r->clients[RBK_WHITE].view, "m4m/1d2d1/ddsddd/6/6/DDDSDD/1D2D1/M4M w");
}

int main(void) {
    room r = {0};
    rbk_sashay_options options = {.size = sizeof options, .first = RBK_WHITE};
    OK(rbk_sashay_new(&options, NULL, &r.sashay, NULL));
    r.game = rbk_sashay_game(r.sashay);

    set_up(&r);
    survive_a_bad_network(&r);
    think_from_a_view(&r);
    end_in_each_way(&r);

    go_offline(&r.clients[RBK_WHITE]);
    go_offline(&r.clients[RBK_BLACK]);
    rbk_sashay_free(r.sashay);
    return 0;
}
