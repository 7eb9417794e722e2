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

/* The moves for which a picture shows in one place. It is a hit at the first of them at which its
 * condition holds, unless an earlier part of the same showing was one. */
typedef struct {
    PlaceHit found; /* its move number is for a sequence; otherwise that of the hit goes there */
    int first, last;
    uint32_t showing; /* the index of the first of its parts */
    bool is_counted;  /* in that first part */
} HitSpan;

/* One thread's working memory. Zero it and set `query`. */
typedef struct {
    const Query *query;
    VECTOR(LocalEvent) local; /* the game's events inside the picture */
    VECTOR(HitSpan) showings; /* whose conditions have yet to be asked */
} HitVerifier;

/* Adds the hits, or for a picture with a condition its showings (conditions.h). Reads no further
 * than move `deadline`, unless that is NEVER. False when memory runs out. */
bool verify_place(HitVerifier *verifier, const SymmetryPlace *place, GameEvents events,
                  int deadline, PlaceHits *hits);
void hit_verifier_free(HitVerifier *verifier);

#endif
