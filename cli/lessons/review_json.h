/* Reviews and problems as JSON (docs/reference/json.md). */
#ifndef CLI_LESSONS_REVIEW_JSON_H
#define CLI_LESSONS_REVIEW_JSON_H

#include "cli/views/json.h"
#include "runtime/problems/exercise.h"
#include "runtime/review/lessons.h"

json_t *json_reviewed_move(const ReviewedMove *move, BoardSize size);
/* With its positions among the lessons. */
json_t *json_habit(const Habit *habit, const Lessons *lessons);
json_t *json_exercise(const Exercise *exercise, size_t number);

#endif
