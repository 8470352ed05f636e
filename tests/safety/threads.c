/* Threads must get what one thread gets. run also watches them with ThreadSanitizer. */
#include "stories.h"
#include "support/card_texts.h"
#include "support/random_host.h"
#include "support/test.h"

#include <pthread.h>

enum {
    THREADS = 8
};

typedef struct job {
    int32_t system;
    uint64_t seed;
    const rbk_game *game;
    const rbk_mastery *table;
    const rbk_cards *cards;
    uint64_t digest;
} job;

static uint64_t digest_game_of_cards(const rbk_cards *cards, uint64_t seed) {
    dice d = {.seed = seed, .cards = cards};
    rbk_mastery *table = deal_table(&d, NULL);
    for (int call = 0; call < 200; call++)
        call_at_random(table, &d, NULL);
    uint64_t digest = digest_table(table);
    rbk_mastery_free(table);
    return digest;
}

static void *work(void *argument) {
    job *given = argument;
    if (given->game)
        given->digest = digest_game(given->game);
    else if (given->table)
        given->digest = digest_table(given->table);
    else if (given->cards)
        given->digest = digest_game_of_cards(given->cards, given->seed);
    else
        given->digest = digest_story(given->system, given->seed);
    return NULL;
}

/* The threads go first, so that they would meet anything that is set up on first use. */
static void assert_threads_agree(job pattern) {
    pthread_t threads[THREADS];
    job jobs[THREADS];
    for (int i = 0; i < THREADS; i++) {
        jobs[i] = pattern;
        jobs[i].seed = (uint64_t)i;
        assert_int_equal(pthread_create(&threads[i], NULL, work, &jobs[i]), 0);
    }
    for (int i = 0; i < THREADS; i++)
        assert_int_equal(pthread_join(threads[i], NULL), 0);
    for (int i = 0; i < THREADS; i++) {
        job alone = jobs[i];
        work(&alone);
        assert_int_equal(jobs[i].digest, alone.digest);
    }
}

TEST(each_thread_plays_on_its_own_handle) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_MASTERY; system++)
        assert_threads_agree((job){.system = system});
}

TEST(many_threads_read_one_game) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_SASHAY; system++) {
        rbk_game *game = play_game(system, 1);
        if (rbk_game_result(game) != RBK_ONGOING)
            assert_ok(rbk_game_undo(game, NULL));
        assert_threads_agree((job){.game = game});
        rbk_game_free(game);
    }
}

TEST(many_threads_read_one_table) {
    rbk_mastery *table = play_table(1);
    assert_threads_agree((job){.table = table});
    rbk_mastery_free(table);
}

TEST(many_threads_play_with_one_compiled_text) {
    rbk_cards *cards = sample_cards();
    assert_threads_agree((job){.cards = cards});
    rbk_cards_free(cards);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_thread_plays_on_its_own_handle),
        cmocka_unit_test(many_threads_read_one_game),
        cmocka_unit_test(many_threads_read_one_table),
        cmocka_unit_test(many_threads_play_with_one_compiled_text),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
