/* A move with one purpose, as a generator puts it to the coordinator. */
#ifndef RUNTIME_ENGINE_PROPOSALS_PROPOSAL_H
#define RUNTIME_ENGINE_PROPOSALS_PROPOSAL_H

#include "runtime/match/match.h"
#include "runtime/rank/pattern_priors.h"
#include "runtime/reader/reader.h"

typedef enum {
    SOURCE_PATTERN,
    SOURCE_JOSEKI,
    SOURCE_RANKING,
    SOURCE_CAPTURE,
    SOURCE_CONNECTION,
    SOURCE_LIFE,
    SOURCE_TERRITORY,
    SOURCE_KO,
    SOURCE_ENDGAME,
} ProposalSource;

typedef enum {
    CHECK_NOT_MADE,
    CHECK_PASSED,
    CHECK_UNDECIDED,
    CHECK_FAILED, /* the proposal then counts for nothing */
} ProposalCheck;

enum { SHOWN_LINE = 10 };

typedef struct {
    Point move;
    ProposalSource source;
    /* For a pattern, what its own text adds to the move's log-odds; for a fight or for territory,
     * roughly points; otherwise the weight. */
    float value;
    float uncertainty; /* of what it is about, from 0, settled, to 1, decided by the next move */
    float weight;      /* what it adds to the move's log-odds, in the end */
    /* Only for SOURCE_PATTERN. */
    Match match;
    const PatternWeight *pattern_weight;
    float stake;   /* in points */
    char text[96]; /* "captures C3"; a pattern's own words are in its table */
    Goal goal;     /* what must hold after the move; its `a` is NO_POINT if nothing must */
    ProposalCheck check;
    int line_length;
    Point line[SHOWN_LINE]; /* the reading behind the check, from the opponent's answer on */
} Proposal;

typedef VECTOR(Proposal) Proposals;

/* "pattern", "capture" and so on. */
const char *proposal_source_name(ProposalSource source);

#endif
