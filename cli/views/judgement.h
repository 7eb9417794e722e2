/* The judge's view of a board and its count, for people and as JSON (docs/reference/json.md). */
#ifndef CLI_VIEWS_JUDGEMENT_H
#define CLI_VIEWS_JUDGEMENT_H

#include "cli/views/json.h"
#include "runtime/engine/engine.h"

json_t *json_appraisal(const Appraisal *appraisal, const Board *board, const Terms *terms);
/* Groups, influence and territory, each on a board, and then the score. */
void print_appraisal(const Appraisal *appraisal, const Board *board, const Terms *terms);
/* The last of those boards, and the score. */
void print_count(const Count *count, const Board *board, const Terms *terms);

#endif
