/* What the training of the reading and ownership networks shares: settings, progress and saving. */
#ifndef COMPILER_LEARN_TRAINING_H
#define COMPILER_LEARN_TRAINING_H

#include "compiler/learn/learned_files.h"
#include "runtime/base/parallel.h"
#include "runtime/network/network.h"

typedef struct {
    size_t games;
    uint64_t seed;
    size_t memory; /* for the samples, in bytes */
    const Progress *progress;
} Training;

/* Reports progress, and fails if that asks for a stop. */
static inline bool training_goes_on(const Training *training, const char *stage, size_t done,
                                    size_t total, Error *error)
{
    return progress_report(training->progress, stage, done, total) || FAIL(error, "stopped");
}

/* To three places. False if a weight would not compile. */
bool weights_write_row(Buffer *text, const float *weights, int count);
/* Like learned_file_finish, but fails unless every row was `sound`. */
bool weights_file_finish(const LearnedFolder *folder, LearnedFile file, Buffer *text, bool sound,
                         Error *error);

/* Writes the network in the pattern language. */
bool network_save(const Network *network, const LearnedFolder *folder, LearnedFile file,
                  Error *error);

#endif
