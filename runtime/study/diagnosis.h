/* Why a pattern fires at a point, or why it does not. */
#ifndef RUNTIME_STUDY_DIAGNOSIS_H
#define RUNTIME_STUDY_DIAGNOSIS_H

#include "runtime/match/condition.h"
#include "runtime/match/match.h"

/* From farthest to nearest. */
typedef enum {
    VERDICT_WRONG_SHAPE,
    VERDICT_CONDITION_FALSE,
    VERDICT_CONDITION_UNKNOWN,
    VERDICT_OVERRIDDEN,
    VERDICT_DISABLED, /* it would fire otherwise */
    VERDICT_FIRES,
} MatchVerdict;

typedef struct {
    Offset cell; /* of the diagram */
    Point point; /* NO_POINT if it hangs over the edge */
    Color found;
    unsigned accepts;
} WrongCell;

typedef struct {
    MatchVerdict verdict;
    Match nearest; /* the placement that comes closest to firing */
    bool edges_fit;
    int wrong_count;
    WrongCell wrong[MAX_BOARD_AREA];
    ConditionTrace trace;  /* where the shape fits and there is a condition */
    const char *overrider; /* its name, for VERDICT_OVERRIDDEN */
} Diagnosis;

typedef struct {
    const PatternTable *table;
    const Pattern *pattern;
    Point point; /* the pattern's `*`, or any of its cells if it has none; NO_POINT for anywhere */
    Color color; /* EMPTY for either, the side to move for choice */
} DiagnosisQuery;

/* It tries every placement in turn, so it is also the finder's plain twin. */
void diagnose(DiagnosisQuery question, Board *board, const Predicates *predicates,
              Diagnosis *diagnosis);
void diagnosis_free(Diagnosis *diagnosis);

/* "fires", "wrong-shape", "condition-false" and so on. */
const char *verdict_name(MatchVerdict verdict);

#endif
