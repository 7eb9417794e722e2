/* What a fight on a site is about, and so how its end is judged. */
#ifndef RUNTIME_READER_SITE_STAKE_H
#define RUNTIME_READER_SITE_STAKE_H

#include "runtime/reader/site/local_board.h"

enum { MOST_LIVES = 8 };

/* Either the lives of some groups or, with none, as much of the site as can be had. */
typedef struct {
    Color side; /* that wants the goal */
    int count;
    struct {
        Spots stones;
        int fatal; /* the group is dead once so many of them have been captured */
        Color owner;
    } lives[MOST_LIVES];
    Spots stones;              /* of them all */
    bool met[1 << MOST_LIVES]; /* whether the goal is, by a bit for each group that dies */

    float worth[MAX_SPOTS]; /* of owning each spot in the end; about 1 for all that is at stake */
} Stake;

/* Adds a group, which may give up a small part of its stones and still live. */
void stake_add_life(Stake *stake, Spots stones, Color owner);

/* Who has won whatever happens, if the `lost` stones die and the `secure` ones live; or EMPTY. */
Color stake_winner(const Stake *stake, Spots lost, Spots secure);

/* Who has won if the fight ends here. */
static inline Color stake_holder(const Stake *stake, const LocalBoard *local)
{
    return stake_winner(stake, local->taken, ~local->taken);
}

#endif
