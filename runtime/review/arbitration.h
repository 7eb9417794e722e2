/* A review whose costs come from an arbiter. */
#ifndef RUNTIME_REVIEW_ARBITRATION_H
#define RUNTIME_REVIEW_ARBITRATION_H

#include "runtime/review/examiner.h"

/* Gives the review its leads and its mistakes, with our own reasons. */
bool arbitrate(Inquiry *inquiry, Error *error);

#endif
