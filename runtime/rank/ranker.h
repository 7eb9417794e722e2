/* Ranks every move of a position by the learned model (docs/internals/training.md), reading only
 * ladders. With a database that holds no weights it goes by the authors' values alone. */
#ifndef RUNTIME_RANK_RANKER_H
#define RUNTIME_RANK_RANKER_H

#include "runtime/base/buffer.h"
#include "runtime/db/library.h"

/* A library's weights, ready for use. Threads may share it, and the library must outlive it. */
typedef struct RankModel RankModel;

RankModel *rank_model_open(Library *library, Error *error);
void rank_model_free(RankModel *model);

typedef enum {
    RANK_WHOLE,
    RANK_QUICK, /* without written patterns and joseki, and so without `always` and `never` */
    RANK_MINED, /* the same, but with the mined shapes that have been edited into patterns */
} RankEffort;

/* It belongs to one thread. It catches up with whatever board it is given, at a cost that depends
 * on the points that differ from last time. */
typedef struct Ranker Ranker;

/* NULL when memory runs out. */
Ranker *ranker_new(const RankModel *model, RankEffort effort);
void ranker_free(Ranker *ranker);

typedef struct {
    int count;                  /* of the legal moves. Superko is not tested, and PASS not listed */
    const Point *points;        /* row by row */
    const float *probabilities; /* that a professional would play there; they add up to 1 */
    const float *weights;       /* the probabilities go as their exponentials */
    const Point *favourites;    /* the few likeliest at first sight */
    int favourite_count;
} Ranking;

/* The board is played on and left as it was. The result holds until the next call, and is NULL
 * when memory runs out. */
const Ranking *ranker_rank(Ranker *ranker, Board *board, Color color);

/* The indexes of the `most` likeliest moves, the best first. Gives their number. */
int ranking_best(const Ranking *ranking, int most, int *indexes);
/* How many moves ranking_best puts before this one. */
int ranking_place(const Ranking *ranking, int index);
/* The index of a move, or -1 if it is not legal. */
int ranking_find(const Ranking *ranking, Point point);

typedef enum {
    REASON_PATTERN,
    REASON_JOSEKI,
    REASON_SHAPE, /* the nested mined shapes together, under the name of the largest */
    REASON_FEATURE,
    REASON_SURROUNDINGS,
} ReasonKind;

typedef struct {
    ReasonKind kind;
    const char *name; /* of the pattern, the joseki or the family of features */
    char text[64];    /* a few words for people, or "" */
    float weight;     /* a move's probability goes as the exponential of the sum of these */
} RankReason;

typedef VECTOR(RankReason) RankReasons;

/* Replaces `reasons` with what earned a move of the last ranking its place, the weightiest first.
 * The board must be as it was then. False when memory runs out. */
bool ranker_explain(Ranker *ranker, int index, RankReasons *reasons);

#endif
