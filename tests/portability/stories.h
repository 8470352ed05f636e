/* Seeded play in all three systems, and digests of all that can be read from it. */
#ifndef TESTS_PORTABILITY_STORIES_H
#define TESTS_PORTABILITY_STORIES_H

#include <rulebook/mastery.h>
#include <rulebook/rulebook.h>

#include <stdlib.h>

/* A board game some way in, or over. */
rbk_game *play_game(int32_t system, uint64_t seed);

/* Makes only `const` calls on the game. */
uint64_t digest_game(const rbk_game *game);

/* With an odd seed, orderly turns of all four masteries; with an even one, any calls at all. */
rbk_mastery *play_table(uint64_t seed);

/* Makes only `const` calls on the table. */
uint64_t digest_table(const rbk_mastery *table);

/* Plays, digests and frees a game or table of any system. */
uint64_t digest_story(int32_t system, uint64_t seed);

/* Two bots play a duel, and the digest has all that they thought of each move. */
uint64_t digest_bot_duel(uint64_t seed);

static inline void insist(rbk_status status) {
    if (status != RBK_OK)
        abort();
}

static inline void add_number(uint64_t *digest, uint64_t number) {
    *digest = (*digest ^ number) * UINT64_C(0x9e3779b97f4a7c15) + 1;
    *digest ^= *digest >> 32;
}

static inline void add_bytes(uint64_t *digest, const void *bytes, size_t size) {
    for (size_t i = 0; i < size; i++)
        add_number(digest, ((const unsigned char *)bytes)[i]);
}

#endif
