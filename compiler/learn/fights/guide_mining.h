/* Mines guides from the reader's own proofs: the 3x3 shapes in which the winning move was often one
 * that the network thought little of. */
#ifndef COMPILER_LEARN_FIGHTS_GUIDE_MINING_H
#define COMPILER_LEARN_FIGHTS_GUIDE_MINING_H

#include "compiler/learn/fights/drawing_fights.h"
#include "compiler/learn/training.h"

/* Reads `training->games` fights, and adds the patterns' text to `out` and their number to `count`.
 */
bool guides_mine(FightSource *source, const Training *training, Buffer *out, size_t *count,
                 Error *error);

/* What guides save: each fight is read without them and with them, until it is read out or for
 * MOST_GUIDED_VISITS. */
typedef struct {
    size_t fights;
    uint64_t visits[2];
    size_t read_out[2];
} GuideCheck;

enum { MOST_GUIDED_VISITS = 300 };

bool guides_check(GuideCheck *check, FightSource *source, Guides *guides, const Training *training,
                  Error *error);

#endif
