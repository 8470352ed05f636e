#include "match/workers.h"

#include "errors.h"

#include <string.h>

enum {
    /* As much as a main thread usually has. Some systems give other threads far less. */
    STACK_BYTES = 8 << 20
};

static void *work(void *shared) {
    workers *self = shared;
    uint32_t games = self->match->settings.games;
    for (uint32_t index; !self->is_cancelled && (index = self->begun++) < games;)
        self->summaries[index] = play_game(self->match, index + 1, &self->is_cancelled);
    return NULL;
}

rbk_status start_workers(workers *self, const match *played, rbk_error *error) {
    const match_settings *chosen = &played->settings;
    uint32_t wanted = chosen->threads < chosen->games ? chosen->threads : chosen->games;
    *self = (workers){.match = played,
                      .threads = need_memory(calloc(wanted, sizeof *self->threads)),
                      .summaries = need_memory(calloc(chosen->games, sizeof *self->summaries))};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    int cause = pthread_attr_setstacksize(&attributes, STACK_BYTES);
    while (!cause && self->thread_count < wanted) {
        cause = pthread_create(&self->threads[self->thread_count], &attributes, work, self);
        self->thread_count += !cause;
    }
    pthread_attr_destroy(&attributes);
    return cause ? refuse(error, RBK_LIMIT, "cannot start %u threads: %s", wanted, strerror(cause))
                 : RBK_OK;
}

game_summary *take_summary(workers *self) {
    if (self->handed_over == self->match->settings.games || !self->summaries[self->handed_over])
        return NULL;
    return self->summaries[self->handed_over++];
}

void stop_workers(workers *self) {
    self->is_cancelled = true;
    for (uint32_t i = 0; i < self->thread_count; i++)
        pthread_join(self->threads[i], NULL);
    for (uint32_t i = self->handed_over; i < self->match->settings.games; i++)
        free_summary(self->summaries[i]);
    free((void *)self->summaries);
    free(self->threads);
}
