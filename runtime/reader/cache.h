/* Answers kept with the points that they depend on, so that a distant move does not cost them. */
#ifndef RUNTIME_READER_CACHE_H
#define RUNTIME_READER_CACHE_H

#include "runtime/reader/goal.h"

/* An Answer without its working. */
typedef struct {
    Result result, guess;
    Point move;
    PointSet depends;
    uint8_t hopeless;
    bool given_up;
} Verdict;

static inline Verdict verdict_of(const Answer *answer)
{
    return (Verdict){answer->result,  answer->guess,    answer->move,
                     answer->depends, answer->hopeless, answer->given_up};
}

/* A zeroed cache is empty. It never holds more than a few megabytes. */
typedef struct {
    struct CacheSlot *slots;
    uint64_t clock;
    uint64_t hits, misses;
} AnswerCache;

/* `question` is a hash of all that was asked. False if no answer to it stands on this board. */
bool cache_find(AnswerCache *cache, uint64_t question, const Board *board, Verdict *verdict);
void cache_put(AnswerCache *cache, uint64_t question, const Board *board, const Verdict *verdict);
/* Leaves it empty. */
void cache_free(AnswerCache *cache);

#endif
