/* The second step of a search: follows one game in one place, and finds the hits exactly. */
#ifndef RUNTIME_GAMES_FOLLOW_H
#define RUNTIME_GAMES_FOLLOW_H

#include "runtime/games/search.h"
#include "runtime/games/variant.h"

typedef struct {
    int move_number;
    GameEvent event;
} LocalEvent;

typedef struct {
    int move_number;
    LocalEvent next; /* the continuation, if its event is a move */
} SiteHit;

typedef struct {
    const Site *site;
    SiteHit hit;
} PlaceHit;

typedef VECTOR(PlaceHit) PlaceHits;

/* One thread's working memory. Zero it and set `query`. */
typedef struct {
    const Query *query;
    VECTOR(LocalEvent) local; /* the game's events inside the picture */

    Board *board; /* for conditions */
    size_t events_played;
} SiteFollower;

/* Adds the hits. Reads no further than move `deadline`, unless that is NEVER. False when memory
 * runs out. */
bool follow_site(SiteFollower *follower, const Site *site, GameEvents events, BoardSize size,
                 int deadline, PlaceHits *hits);
void site_follower_free(SiteFollower *follower);

#endif
