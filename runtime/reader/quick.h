/* Reading for conditions and whole-board judgement: no steering, and answers that are kept until
 * something near them changes. A quick reading settles for less certainty, on a small budget. */
#ifndef RUNTIME_READER_QUICK_H
#define RUNTIME_READER_QUICK_H

#include "runtime/reader/cache.h"

/* Like reader_read. */
Verdict quick_read(Reader *reader, Board *board, const Goal *goal, Color starter);
/* The same, but given up as unknown if the side `hoping`, unless that is EMPTY, comes to look
 * unlikely to win. Most of a condition's reading is spent on moves that do not work. */
Verdict quick_read_hoping(Reader *reader, Board *board, const Goal *goal, Color starter,
                          Color hoping);
/* The whole of the first answer, with its line, read afresh. */
Answer quick_explain(Reader *reader, Board *board, const Goal *goal, Color starter);

/* The same with its tree too. Given a budget of nodes, it is a full reading, and has no line. */
Answer quick_prove(Reader *reader, Board *board, const Goal *goal, Color starter, Budget budget,
                   ProofTree *tree);

/* Like the first two, as far as `solve` reads a named goal. */
Verdict kept_read(Reader *reader, Board *board, const Goal *goal, Color starter);
Answer kept_explain(Reader *reader, Board *board, const Goal *goal, Color starter);

/* Its counts say how much has been saved. */
const AnswerCache *quick_cache(const Reader *reader);

#endif
