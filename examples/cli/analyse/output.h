/* Where the annotated games go: to standard output, or into a file, which loses none of its own. */
#ifndef CLI_ANALYSE_OUTPUT_H
#define CLI_ANALYSE_OUTPUT_H

#include "storage/collection.h"

/* What the analysis has made of one game of the input. */
typedef struct verdict {
    extent source;   /* The game in the input. */
    contents record; /* The annotated game. It is empty for a faulty one. */
    bool is_hidden;  /* The text in the input may show a Spy, so none of it may be copied. */
} verdict;

typedef struct output {
    const char *path;        /* Null for standard output. */
    const collection *input; /* The games that are analysed. */
    bool is_in_place;        /* The file holds the input, and so has any Spies already. */
    int32_t format;
    contents before; /* What the file held when the analysis began. The caller frees it. */
} output;

/* Finds out what it can before the analysis, which may take minutes that a fault would waste. */
rbk_status open_output(output *self, const char *path, const char *input_path,
                       const collection *input, rbk_error *error);

/* `verdicts` are in the input's order. */
rbk_status deliver(const output *self, const verdict *verdicts, size_t count, rbk_error *error);

#endif
