/* Fits a game's network to samples from self_play, and writes its weights as a C file. */
#include "bots/network.h"
#include "bots/openings.h"
#include "core/random.h"
#include "sample.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum {
    MAX_WEIGHTS = (SASHAY_FEATURES + 1) * MAX_UNITS,
    WIDTH = 5, /* Of Magister's board. */
    BATCH = 512,
    HELD_BACK = 32 /* One run of samples in this many is kept out of the fit, to test it. */
};

static const float FIRST_RATE = 0.0015F, DECAY = 0.02F;

typedef struct example {
    float worth;
    uint16_t count, features[MAX_FEATURES];
} example;

typedef struct examples {
    example *items;
    size_t count, capacity;
} examples;

/* Laid out as in bots/network.h, with what Adam keeps for each weight. */
typedef struct network {
    int features, units;
    float weights[MAX_WEIGHTS], slopes[MAX_WEIGHTS], means[MAX_WEIGHTS], squares[MAX_WEIGHTS];
} network;

static example *append(examples *list) {
    if (list->count == list->capacity) {
        list->capacity = 2 * list->capacity + 1024;
        example *grown = realloc(list->items, list->capacity * sizeof *grown);
        if (!grown) {
            perror("bench_fit");
            exit(EXIT_FAILURE);
        }
        list->items = grown;
    }
    return &list->items[list->count++];
}

/* Neighbouring samples are from one game, so they are held back in long runs. */
static void read_examples(const judge *game, examples *fitted, examples *tested) {
    sample each;
    for (size_t i = 0; fread(&each, sizeof each, 1, stdin) == 1; i++) {
        example *next = append(i / 1000 % HELD_BACK == 0 ? tested : fitted);
        next->worth = each.worth;
        next->count = (uint16_t)game->list_features(&each.at, next->features);
    }
}

static float clamp(float value, float least, float most) {
    return value < least ? least : value > most ? most : value;
}

/* Returns the squared error. If it `learns`, it adds the error's slope at each weight. */
static float study(network *net, const example *shown, bool learns) {
    int units = net->units, last_row = net->features * units;
    float sums[MAX_UNITS] = {0};
    for (int i = 0; i < shown->count; i++)
        for (int unit = 0; unit < units; unit++)
            sums[unit] += net->weights[shown->features[i] * units + unit];
    float total = sums[0];
    for (int unit = 0; unit < units; unit++) {
        sums[unit] = clamp(sums[unit], 0, 1);
        total += sums[unit] * sums[unit] * net->weights[last_row + unit];
    }
    float expected = tanhf(total), error = expected - shown->worth;
    if (learns) {
        float slope = error * (1.02F - expected * expected); /* It never quite vanishes. */
        for (int unit = 0; unit < units; unit++) {
            net->slopes[last_row + unit] += slope * sums[unit] * sums[unit];
            sums[unit] *= sums[unit] < 1 ? 2 * slope * net->weights[last_row + unit] : 0;
        }
        sums[0] += slope;
        for (int i = 0; i < shown->count; i++)
            for (int unit = 0; unit < units; unit++)
                net->slopes[shown->features[i] * units + unit] += sums[unit];
    }
    return error * error;
}

static float one_at(const network *net, int index) {
    return index < net->features * net->units ? UNIT_ONE : OUTPUT_ONE;
}

/* One step of Adam with weight decay. Every weight must go on fitting in a byte. */
static void take_step(network *net, float rate) {
    for (int i = 0; i < (net->features + 1) * net->units; i++) {
        float slope = net->slopes[i], limit = INT8_MAX / one_at(net, i);
        net->slopes[i] = 0;
        net->means[i] += 0.1F * (slope - net->means[i]);
        net->squares[i] += 0.005F * (slope * slope + 1e-8F - net->squares[i]);
        float step = net->means[i] / sqrtf(net->squares[i]) + DECAY * net->weights[i];
        net->weights[i] = clamp(net->weights[i] - rate * step, -limit, limit);
    }
}

/* Magister's rules are the same in a mirror, so each position teaches two. */
static void mirror(example *shown) {
    for (uint16_t *each = shown->features; each < shown->features + shown->count; each++) {
        int place = *each % (MAGISTER_FEATURES / 2);
        if (place < MAGISTER_PLACES)
            *each = (uint16_t)(*each + WIDTH - 1 - 2 * (place % WIDTH));
    }
}

/* Today's weights hold what earlier games taught. A new row or unit needs small random ones. */
static void load_weights(network *net, const int8_t *weights) {
    for (int i = 0; i < (net->features + 1) * net->units; i++)
        net->weights[i] = (float)weights[i] / one_at(net, i);
}

static void fit(network *net, examples *fitted, int epochs) {
    uint64_t random = 1;
    for (int epoch = 0; epoch < epochs; epoch++) {
        for (size_t i = 1; i < fitted->count; i++) {
            example *other = &fitted->items[random_below(&random, (uint32_t)i + 1)];
            example moved = *other;
            *other = fitted->items[i];
            fitted->items[i] = moved;
        }
        for (size_t i = 0; i < fitted->count; i++) {
            if (net->features == MAGISTER_FEATURES && random_below(&random, 2))
                mirror(&fitted->items[i]);
            study(net, &fitted->items[i], true);
            float progress = ((float)epoch + (float)i / (float)fitted->count) / (float)epochs;
            if (i % BATCH == BATCH - 1)
                take_step(net, FIRST_RATE * fminf(20 * progress, 1 - progress));
        }
    }
    for (int i = 0; i < (net->features + 1) * net->units; i++)
        net->weights[i] = roundf(net->weights[i] * one_at(net, i)) / one_at(net, i);
}

static double mean_error(network *net, const examples *list) {
    double total = 0;
    for (size_t i = 0; i < list->count; i++)
        total += study(net, &list->items[i], false);
    return total / (double)list->count;
}

static void write_weights(const network *net, const char *game) {
    printf("/*\n * Generated by `tests/bench/bots/tune %s GAMES NODES SEED`, which refits these "
           "weights\n"
           " * to games of self-play. Do not edit. network.h says how they are laid out.\n */\n"
           "#include \"bots/network.h\"\n\n/* clang-format off */\n"
           "const int8_t rbki_bot_%s_weights[] = {\n",
           game, game);
    for (int i = 0; i < (net->features + 1) * net->units; i++)
        printf("%ld,%s", lroundf(net->weights[i] * one_at(net, i)),
               (i + 1) % net->units ? "" : "\n");
    puts("};");
}

int main(int argc, char **argv) {
    int32_t system = argc == 3 ? system_named(argv[1]) : 0;
    if (!system) {
        fputs("usage: bench_fit magister|sashay EPOCHS <SAMPLES >WEIGHTS.c\n", stderr);
        return 2;
    }
    static network net;
    bool is_sashay = system == RBK_SYSTEM_SASHAY;
    net.features = is_sashay ? SASHAY_FEATURES : MAGISTER_FEATURES;
    net.units = is_sashay ? SASHAY_UNITS : MAGISTER_UNITS;
    load_weights(&net, is_sashay ? rbki_bot_sashay_weights : rbki_bot_magister_weights);
    examples fitted = {0}, tested = {0};
    read_examples(is_sashay ? &rbki_bot_sashay_plain : &rbki_bot_magister_plain, &fitted, &tested);
    if (fitted.count) {
        double before = mean_error(&net, &tested);
        fit(&net, &fitted, (int)strtol(argv[2], NULL, 10));
        fprintf(stderr,
                "Mean squared error: %.4f on %zu positions; on %zu held back, %.4f from %.4f\n",
                mean_error(&net, &fitted), fitted.count, tested.count, mean_error(&net, &tested),
                before);
    }
    write_weights(&net, argv[1]);
    free(fitted.items);
    free(tested.items);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
