/* The engine's candidates, for people and as JSON (docs/reference/json.md). */
#ifndef CLI_VIEWS_DECISION_H
#define CLI_VIEWS_DECISION_H

#include "cli/views/json.h"
#include "runtime/engine/explain.h"

enum { USUAL_CANDIDATES_SHOWN = 6 };

/* Each shows the best `most` candidates, and those that a `never` forbids. */
json_t *json_decision(const Decision *decision, int most);
void write_candidates(const Decision *decision, int most, Buffer *text);

/* The board with the candidates lettered, then the candidates and the choice. */
void print_decision(const Decision *decision, const Board *board, int most);
/* The choice alone, on one line. */
void print_choice(const Decision *decision, FILE *stream);

#endif
