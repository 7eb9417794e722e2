/* Running a pattern's examples and counterexamples. */
#ifndef RUNTIME_STUDY_EXAMPLES_H
#define RUNTIME_STUDY_EXAMPLES_H

#include "runtime/record/position.h"
#include "runtime/study/diagnosis.h"

typedef enum {
    EXAMPLE_PASSED,
    EXAMPLE_SILENT,      /* it should fire, and the diagnosis says why it does not */
    EXAMPLE_FIRES,       /* a counterexample fires */
    EXAMPLE_ILLEGAL,     /* it fires, but its move is against the rules */
    EXAMPLE_REFUTED,     /* it fires, but the reader refutes what it claims */
    EXAMPLE_UNCONFIRMED, /* it fires, but the reader cannot settle what it claims */
} ExampleOutcome;

typedef struct {
    ExampleOutcome outcome;
    Position position;
    Point point; /* its `*`, or NO_POINT */
    Diagnosis diagnosis;
    int claims_confirmed;
    Purpose claim;   /* the one that is refuted or unconfirmed */
    TracedLine line; /* the move, then the reader's line against that claim */
} ExampleResult;

/* An example passes if the pattern fires and the reader confirms each capture, rescue, connection,
 * cut, kill and life that it claims. After success, call example_result_free. */
bool example_run(const PatternTable *table, const Pattern *pattern, const Example *example,
                 const Predicates *predicates, ExampleResult *result, Error *error);
/* The same for a diagram that is not yet one of its examples. */
bool example_try(const PatternTable *table, const Pattern *pattern, const char *text,
                 bool is_counterexample, const Predicates *predicates, ExampleResult *result,
                 Error *error);
/* Asks the reader about the claims of `result->diagnosis.nearest` in `result->position`. With
 * `deep` it takes nothing from the brief reading on which conditions rely. */
ExampleOutcome example_check_claims(ExampleResult *result, bool deep, const Predicates *predicates);
void example_result_free(ExampleResult *result);

/* "passed", "does-not-fire" and so on. */
const char *example_outcome_name(ExampleOutcome outcome);

#endif
