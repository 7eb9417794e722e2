/* From a goal to an answer by proof search: how much certainty is sought, which move is given, and
 * the line and the tree that show it. */
#ifndef RUNTIME_READER_ANSWERING_H
#define RUNTIME_READER_ANSWERING_H

#include "runtime/reader/reading.h"

/* The certainty from which an answer is called read out, and no guess. */
float certainty_to_read_out(const Reader *reader);

/* For the starter, as the reader is steered. It builds on what the reader's tree holds. Where the
 * zone is closed, an answer that is read out is read on until it is proved. */
Answer answer_goal(Reader *reader, Board *board, const Goal *goal, Color starter,
                   Allowance *allowance);

#endif
