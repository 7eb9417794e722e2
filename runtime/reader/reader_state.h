/* The inside of a Reader, for the layers that read with it. */
#ifndef RUNTIME_READER_READER_STATE_H
#define RUNTIME_READER_READER_STATE_H

#include "runtime/fight/evaluator.h"
#include "runtime/reader/cache.h"
#include "runtime/search/best_first.h"

struct Reader {
    BestFirst *search; /* cleared for each question, so that earlier ones never change its answer */
    Evaluator evaluator;
    FightModel *model; /* or NULL */
    Library *library;  /* that the knowledge came from, or NULL */
    Steering steering;
    bool hasty; /* settle for the certainty of a brief reading */
    AnswerCache cache;
};

#endif
