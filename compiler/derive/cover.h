/* Which fillings of a region the rules so far speak of, however they have to be turned and shifted.
 */
#ifndef COMPILER_DERIVE_COVER_H
#define COMPILER_DERIVE_COVER_H

#include "compiler/derive/rule.h"
#include "compiler/derive/symmetry.h"

/* A set of fillings: the ACCEPT_ bits of each free point. */
typedef struct {
    uint8_t accepts[MOST_FREE_POINTS];
} FillingSet;

/* Goes through a family's fillings, by number. */
typedef struct {
    uint32_t number;
    int wheel_count;
    struct {
        uint32_t step;
        uint8_t turns, turned;
    } wheels[MOST_FREE_POINTS];
} FamilyWalk;

FamilyWalk family_walk(const Layout *layout, const FillingSet *family);

/* False after the last. */
static inline bool family_step(FamilyWalk *walk)
{
    for (int i = 0; i < walk->wheel_count; i++) {
        if (walk->wheels[i].turned++ < walk->wheels[i].turns) {
            walk->number += walk->wheels[i].step;
            return true;
        }
        walk->number -= walk->wheels[i].step * walk->wheels[i].turns;
        walk->wheels[i].turned = 0;
    }
    return false;
}

typedef struct {
    RegionPicture region;
    Layout layout;
    bool is_space;
    Symmetries symmetries; /* of a space */
    size_t fillings;
    bool *wanted;        /* by filling: whether a rule has to speak of it, if it is won */
    uint32_t *counts[2]; /* by filling: the rules that need no move, and those that do */
} Cover;

enum { COVER_BYTES = sizeof(bool) + 2 * sizeof(uint32_t) }; /* for each filling */

/* False without memory. It is to be freed in either case. */
bool cover_begin(Cover *cover, const RegionPicture *region, bool is_space);
void cover_free(Cover *cover);
/* Forgets all rules. */
void cover_clear(Cover *cover);

/* Counts a rule in, or out again. Each block has `liberties` outside, if it touches what is there.
 */
void cover_count(Cover *cover, const Rule *rule, int liberties, bool in);

static inline bool cover_lacks(const Cover *cover, uint32_t filling, bool needs_move)
{
    return cover->wanted[filling] && !cover->counts[0][filling] &&
           !(needs_move && cover->counts[1][filling]);
}

/* The fillings of a rule that is drawn on the region itself. */
FillingSet cover_family(const Cover *cover, const Rule *rule);
/* How many of the `liberties` a block of the region has. */
int cover_liberties(const Cover *cover, int block, int liberties);

#endif
