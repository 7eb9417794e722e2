/* The one-hot features that the reader's network sees on each node of a fight's graph. */
#ifndef RUNTIME_FIGHT_FEATURES_H
#define RUNTIME_FIGHT_FEATURES_H

#include "runtime/fight/common_fate.h"

/* Each family, with its number of features and its name in the weights. "Turn" is whether the
 * target's owner is to move, and "side" whether a block is the owner's. */
#define FOR_EACH_FEATURE_FAMILY(FAMILY)                                                            \
    FAMILY(CONTEXT, 3 * 2 * 5, "goal-turn-threats")                                                \
    FAMILY(SHAPE, 1107, "point-shape")                                                             \
    FAMILY(LIBERTIES_AFTER, 2 * 6 * 6, "point-liberties-after")                                    \
    FAMILY(CAPTURES, 2 * 4 * 4, "point-captures")                                                  \
    FAMILY(LINES, 4 * 4, "point-lines")                                                            \
    FAMILY(RIM, 3 * 2 * 2, "point-rim")                                                            \
    FAMILY(BY_TARGET, 3 * 2 * 5, "point-by-target")                                                \
    FAMILY(KO, 3 * 4, "point-ko")                                                                  \
    FAMILY(CONTACTS, 5 * 5, "point-contacts")                                                      \
    FAMILY(REGION, 2 * 12, "eye-space")                                                            \
    FAMILY(WAY, 8 * 8, "way-between")                                                              \
    FAMILY(LIBERTIES, 2 * 2 * 12, "block-liberties")                                               \
    FAMILY(STONES, 2 * 8, "block-stones")                                                          \
    FAMILY(OUTSIDE, 3 * 2 * 4, "block-outside-liberties")                                          \
    FAMILY(STAKE, 3 * 2 * 4, "block-stake")                                                        \
    FAMILY(SHORTFALL, 2 * 9, "block-shortfall")                                                    \
    FAMILY(LADDER, 2 * 2 * 2, "block-ladder")                                                      \
    FAMILY(EYES, 4, "block-eyes")

#define FEATURE_RANGE(family, count, name)                                                         \
    FEATURE_##family, LAST_##family = FEATURE_##family + (count)-1,
enum { BEFORE_FEATURES = NO_FEATURE, FOR_EACH_FEATURE_FAMILY(FEATURE_RANGE) FIGHT_FEATURES };

/* Numbers the 3x3 shapes round an empty point, so that mirror images get the same number. */
typedef struct {
    uint16_t numbers[1 << 16];
} ShapeNumbers;

void shape_numbers_init(ShapeNumbers *shapes);

/* Completes a built graph. Ladders are played on the view's board. */
void fate_graph_describe(FateGraph *fate, const FightView *view, const ShapeNumbers *shapes);

#endif
