/* Prints a digest for each system and seed. Every platform must print the same. */
#include "stories.h"

#include <inttypes.h>
#include <stdio.h>

int main(void) {
    for (int32_t system = RBK_SYSTEM_MAGISTER; system <= RBK_SYSTEM_MASTERY; system++)
        for (uint64_t seed = 0; seed < 40; seed++)
            printf("%s %" PRIu64 " %016" PRIx64 "\n", rbk_system_key(system), seed,
                   digest_story(system, seed));
    for (uint64_t seed = 0; seed < 3; seed++)
        printf("bot-duel %" PRIu64 " %016" PRIx64 "\n", seed, digest_bot_duel(seed));
    return 0;
}
