/* One finding of the analysis, and its text in the pattern language. */
#ifndef COMPILER_DERIVE_RULE_H
#define COMPILER_DERIVE_RULE_H

#include "compiler/derive/regions.h"
#include "runtime/base/buffer.h"

typedef struct {
    RegionPicture drawing;
    Claim claim;
    bool needs_move;      /* the `*`; otherwise it holds though O starts */
    bool dropped;         /* others say all that it does */
    uint8_t layer;        /* how many outside liberties the analysis had come to */
    uint8_t liberties[2]; /* that `a` and `b` need outside */
    uint32_t region;      /* the number of the region that it was found in */
} Rule;

typedef VECTOR(Rule) RuleList;

/* The tag of a claim's patterns: "eye", "one-eye". */
const char *claim_name(Claim claim);

/* The rule's `a` is the attacker's prey. */
static inline bool claim_is_attack(Claim claim)
{
    return claim == CLAIM_NO_EYE || claim == CLAIM_ONE_EYE || claim == CLAIM_CAPTURE;
}

/* Adds those that were not dropped, as patterns. Rules for one eye space that differ only in their
 * diagrams share a pattern. */
void rules_write(const RuleList *rules, bool of_spaces, Buffer *out);

#endif
