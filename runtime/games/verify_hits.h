/* The verification of the prefilter's candidates: replays one game in one place, and finds the
 * hits exactly. */
#ifndef RUNTIME_GAMES_VERIFY_HITS_H
#define RUNTIME_GAMES_VERIFY_HITS_H

#include "runtime/games/search.h"
#include "runtime/games/symmetry.h"

typedef struct {
    int move_number;
    GameEvent event;
} LocalEvent;

typedef struct {
    int move_number;
    LocalEvent next; /* the continuation, if its event is a move */
} LocalHit;

typedef struct {
    const SymmetryPlace *place;
    LocalHit hit;
} PlaceHit;

typedef VECTOR(PlaceHit) PlaceHits;

/* One thread's working memory. Zero it and set `query`. */
typedef struct {
    const Query *query;
    VECTOR(LocalEvent) local; /* the game's events inside the picture */

    Board *board; /* for conditions */
    size_t events_played;
} HitVerifier;

/* Adds the hits. Reads no further than move `deadline`, unless that is NEVER. False when memory
 * runs out. */
bool verify_place(HitVerifier *verifier, const SymmetryPlace *place, GameEvents events,
                  BoardSize size, int deadline, PlaceHits *hits);
void hit_verifier_free(HitVerifier *verifier);

#endif
