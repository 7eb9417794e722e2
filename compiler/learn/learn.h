/* Learning from games (docs/guide/learning.md): harvest, fit, write, and check on games held out.
 */
#ifndef COMPILER_LEARN_LEARN_H
#define COMPILER_LEARN_LEARN_H

#include "compiler/learn/learned_files.h"
#include "compiler/learn/ranking/accuracy.h"
#include "compiler/learn/ranking/shard.h"

enum { FEWEST_GAMES = 20, USUAL_SHAPES = 150000, MOST_SHAPES = 1000000 };

typedef struct {
    CorpusSource source;
    size_t most_games; /* a sample of so many; 0 is all */
    uint64_t seed;
    size_t most_shapes;
    const char *const *shards; /* merged in place of a harvest */
    size_t shard_count;
    Library *library; /* whose written patterns and joseki are weighed */
    LearnedFolder output;
    double checkpoint_seconds;
} LearnOptions;

typedef struct {
    size_t games, duplicates; /* learned from, and left out */
    size_t shapes, playout_patterns;
    size_t pattern_weights, patterns_weighed;
    GameScores validation; /* for the caller to free */
} LearnReport;

/* The whole model. If it is killed, the same call goes on from its last checkpoint. */
bool learn_model(const LearnOptions *options, LearnReport *report, Error *error);
/* Only the weights of written patterns and joseki, on top of the rest of the library's model. */
bool learn_written(const LearnOptions *options, LearnReport *report, Error *error);
/* Only one shard of the harvest, for learn_model to merge. */
bool learn_shard(const LearnOptions *options, ShardPlace place, const char *path, Error *error);

#endif
