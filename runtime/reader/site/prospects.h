/* Where stones on a site might yet get out or make eyes, if all went well for them. */
#ifndef RUNTIME_READER_SITE_PROSPECTS_H
#define RUNTIME_READER_SITE_PROSPECTS_H

#include "runtime/life/eyes.h"
#include "runtime/reader/site/local_board.h"

typedef struct {
    bool has_way_out; /* a path that no sound opposing stone bars; the rest is then not set */
    Spots wall;       /* the sound opposing stones */
    Spots room;       /* the stones themselves, and all that they can reach */
    Spots eye_spots;
} Prospects;

/* With `strict` only safe stones are sound. Without, so is a block with liberties behind it. */
Prospects prospects_of(const LocalBoard *local, Color color, Spots stones, bool strict);

/* How many eyes so many spots could hold, up to EYES_TO_LIVE. */
int most_eyes(const Site *site, Spots eye_spots);

static inline bool is_hopeless(const Site *site, const Prospects *prospects)
{
    return !prospects->has_way_out && most_eyes(site, prospects->eye_spots) < EYES_TO_LIVE;
}

#endif
