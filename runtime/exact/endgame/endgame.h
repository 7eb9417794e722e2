/* Decomposition search (docs/internals/exact.md): what is not settled falls into regions, each is
 * solved as a combinatorial game, and their sum is played out. All scores are Black's lead by area,
 * without komi. */
#ifndef RUNTIME_EXACT_ENDGAME_ENDGAME_H
#define RUNTIME_EXACT_ENDGAME_ENDGAME_H

#include "runtime/base/error.h"
#include "runtime/exact/endgame/local_game.h"

/* The points that are taken to be decided: safe stones, their territory, and dead stones in it. */
typedef struct {
    PointSet of[3]; /* nobody's, as in a seki; BLACK's; and WHITE's */
    bool assumed;   /* by judgement, and not proved */
} Settled;

/* What is settled even if its owner passes for ever. */
Settled settled_for_certain(const Board *board);
/* The largest count of points in a region of the rest. */
int settled_largest_region(const Settled *settled, const Board *board);

typedef enum { REGION_SETTLED, REGION_GOTE, REGION_SENTE, REGION_KO, REGION_TOO_LARGE } RegionKind;

typedef struct {
    PointSet points;
    RegionKind kind;
    Color sente; /* whose, or EMPTY */
    bool leaks;  /* it borders on territory with no wall between, and play there is not followed */
    /* For BLACK and WHITE: the game that the side can count on. They differ only by ko. */
    ValueText values[3];
    double mean, temperature; /* with a ko, the mean is half-way and the temperature rough */
    Point moves[3];           /* each side's best here, or NO_POINT */
    LocalEndgame game;        /* its values mean nothing once endgame_solve has returned */
} EndgameRegion;

typedef struct {
    VECTOR(EndgameRegion) regions; /* the hottest first */
    int settled_lead;
    int least, most; /* the result lies between these */
    Point move;      /* makes sure of the mover's bound; may be PASS */
    bool assumed;    /* as the settled points were */
} Endgame;

/* `deadline` is of wall_seconds, or 0. Fails past it, or when the sum is past its limits. Call
 * endgame_free either way. */
bool endgame_solve(Endgame *endgame, const Board *board, Color mover, const Settled *settled,
                   double deadline, Error *error);
void endgame_free(Endgame *endgame);

static inline bool endgame_is_proved(const Endgame *endgame)
{
    return !endgame->assumed && endgame->least == endgame->most;
}

#endif
