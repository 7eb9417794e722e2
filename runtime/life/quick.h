/* Quick reading, for conditions and whole-board judgement: a short horizon, a small budget, no
 * steering, and answers that are kept until something near them changes. */
#ifndef RUNTIME_LIFE_QUICK_H
#define RUNTIME_LIFE_QUICK_H

#include "runtime/tactics/cache.h"

/* Like reader_read. */
Verdict quick_read(Reader *reader, Board *board, const Goal *goal, Color starter);
/* The whole of that answer, with its line, read afresh. */
Answer quick_explain(Reader *reader, Board *board, const Goal *goal, Color starter);

/* Its counts say how much has been saved. */
const AnswerCache *quick_cache(const Reader *reader);

#endif
