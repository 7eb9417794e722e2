/* The lead over a game, as an <svg> element. */
#ifndef CLI_LESSONS_LEAD_GRAPH_H
#define CLI_LESSONS_LEAD_GRAPH_H

#include "runtime/review/review.h"

/* Each mistake is a stone of its player's colour on the curve. */
void write_lead_graph(const Review *review, Buffer *out);

#endif
