/* What the passes that grow an automaton share. */
#ifndef COMPILER_AUTOMATON_BUILDER_H
#define COMPILER_AUTOMATON_BUILDER_H

#include "compiler/automaton/expand.h"
#include "runtime/base/map.h"

typedef struct {
    const Expansion *expansion;
    uint8_t known[SPOTS]; /* what each spot may still hold, given the states passed so far */
    Buffer *out;          /* the header and the leaves */
    VECTOR(State) states;
    Map stored_states, stored_leaves; /* from content to link, so that equal ones are shared */
    size_t leaf_count;
    bool failed; /* memory ran out */
} AutomatonBuilder;

/* Roughly how often a cell near a stone holds each thing in real games: an estimate, set by hand.
 */
static const double USUAL_ODDS[SEEN_KINDS] = {0.5, 0.24, 0.22, 0.04};

/* Whether the states passed so far have not yet made a test certain. */
static inline bool is_open(const AutomatonBuilder *builder, ScanCell spot, unsigned accepts)
{
    return builder->known[spot] & ~accepts;
}

static inline int16_t spot_step(ScanCell spot)
{
    Offset offset = spot_offset(spot);
    return (int16_t)(offset.y * VIEW_STRIDE + offset.x);
}

static inline unsigned spot_reach_bit(ScanCell spot)
{
    return reach_bit(spot_offset(spot).x, spot_offset(spot).y);
}

/* states.c: the automaton for some shapes. Its leaves hold at most `budget` lanes in all, or
 * `count` if that is more. */
Link build_states(AutomatonBuilder *builder, const Shape *shapes, size_t count, size_t budget,
                  int depth);

/* leaves.c: a chain of leaves that makes every test of these shapes that is still open. */
Link build_leaves(AutomatonBuilder *builder, const Shape *shapes, size_t count);

#endif
