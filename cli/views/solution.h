/* A solution for people and as JSON. */
#ifndef CLI_VIEWS_SOLUTION_H
#define CLI_VIEWS_SOLUTION_H

#include "cli/views/json.h"
#include "runtime/match/match.h"
#include "runtime/solve/solve.h"

/* The verdict, the main line as a numbered diagram, and the other natural moves. */
/* `tesuji` is the pattern that fires on the move, or NULL. */
void solution_print(const Solution *solution, const Board *board, const Match *tesuji);
json_t *solution_json(const Solution *solution, const Board *board, const Match *tesuji);

#endif
