/* A diagnosis explained on standard output, for people and for scripts. */
#ifndef CLI_VIEWS_DIAGNOSIS_H
#define CLI_VIEWS_DIAGNOSIS_H

#include "cli/views/json.h"
#include "runtime/study/examples.h"

/* The board around the nearest placement, then what is wrong there or how its condition came out.
 * `shown`, if not NULL, is the part of the board to draw. */
void print_diagnosis(const Diagnosis *diagnosis, const Board *board, const PointSet *shown);

/* The board with a line of play numbered on it. `around` is drawn too. */
void print_line_of_play(const Board *board, const TracedLine *line, const PointSet *around);

/* Adds its fields to an object. */
void json_add_diagnosis(json_t *object, const Diagnosis *diagnosis, BoardSize size);
/* How an example of the file `path` came out, with its diagnosis. */
json_t *json_example(const ExampleResult *result, const Example *example, const char *path);

#endif
