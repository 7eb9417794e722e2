/* Judging the occasions that a count of usage kept: by the referee, or else by the reader. */
#ifndef CLI_REFEREE_AUDIT_H
#define CLI_REFEREE_AUDIT_H

#include "cli/referee/referee.h"
#include "runtime/base/buffer.h"
#include "runtime/study/usage.h"

/* From best to worst. */
typedef enum { CLAIM_NONE, CLAIM_HOLDS, CLAIM_UNSURE, CLAIM_FAILS, CLAIM_STATES } ClaimState;

typedef struct {
    const KeptOccasion *occasion;
    ClaimState state;
    PurposeKind claim;     /* the one that fails */
    double loss;           /* with a referee: in points */
    Point better;          /* with a referee: its own move */
    Buffer counterexample; /* only for the worst */
} Finding;

typedef struct {
    const PatternUsage *usage;
    VECTOR(Finding) findings; /* worst first */
    size_t worst;             /* how many of them have a counterexample */
    size_t states[CLAIM_STATES];
    double mean_loss, median_loss;
} PatternAudit;

typedef struct {
    const UsageCount *usage;
    Referee *referee;       /* may be NULL */
    PatternAudit *patterns; /* filled in: one for each of the count's */
} Audit;

/* A position that the referee refuses is left out, with a warning. Call audit_free whatever this
 * gives. */
bool audit_run(Audit *audit, Error *error);
void audit_free(Audit *audit);

#endif
