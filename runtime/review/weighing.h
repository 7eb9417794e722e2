/* From the suspect moves to the few that are mistakes. */
#ifndef RUNTIME_REVIEW_WEIGHING_H
#define RUNTIME_REVIEW_WEIGHING_H

#include "runtime/review/examiner.h"

/* Weighs each suspect against its rival by tree search, and gives the review those that are clearly
 * worse. */
bool weigh_suspects(Inquiry *inquiry, Error *error);

#endif
