/* A local fight as a game for the search kernel: the one set of rules by which captures, links and
 * life are read, with the network's estimate of each position.
 *
 * The side that would lose if both stopped playing has to move, and may pass only when it is barred
 * from a ko. Endless repetition is its loss too. A side with ko threats may take a ko back at once,
 * and spends one each time. */
#ifndef RUNTIME_FIGHT_LOCAL_GAME_H
#define RUNTIME_FIGHT_LOCAL_GAME_H

#include "runtime/fight/evaluator.h"
#include "runtime/search/game.h"

enum {
    MOST_TARGETS = 8,
    /* Enough to win a ko of two steps against a local threat, but never a double ko. */
    KO_THREATS = 3,
};

typedef struct {
    Color side; /* that wants the goal */
    int target_count;
    Target targets[MOST_TARGETS];
    /* Whether the goal is met, for each set of the targets that go the side's way. */
    bool met[1 << MOST_TARGETS];
    PointSet zone;
    PointSet limit;     /* nobody plays outside it */
    PointSet forbidden; /* to the side that starts */
    PointSet barren[3]; /* for a group's owner: where he may not crawl out of the zone */
    bool closed;        /* no move outside the zone can matter */
    bool exhaustive;    /* no move of the zone is left out */
    bool brief;         /* it is read on a condition's small budget */
} FightRules;

/* The rules for one target, which its owner is taken to want. */
FightRules rules_of_target(const Target *target, const PointSet *zone, const Board *board);
/* Who wins if neither side plays. */
Color rules_waiting_winner(const FightRules *rules);

typedef struct {
    uint64_t situation; /* a hash of the stones, the ko, the turn and the threats */
    int16_t threats;    /* the side's if above 0, its opponent's if below */
    uint8_t captured;   /* the set of targets that are gone for good */
    uint8_t passes;     /* in a row, up to two, by the side that has just moved */
    bool repeats;
} FightPly;

typedef struct {
    Board *board;
    Evaluator *evaluator;
    const FightRules *rules;
    Color starter;
    BoardState before;
    uint64_t rules_key;
    int ply;
    FightPly plies[2 * MOST_PLIES];
    /* What the latest assessment found, for the moves that are listed after it. */
    PointSet playable;
    bool may_pass;
    int16_t priorities[GRID_POINTS];
    PointSet seen; /* every point that has been in a graph, or in a ladder that ended a line */
} LocalGame;

/* The board and the rules must stay until local_game_end, which takes back any moves. */
Game local_game_begin(LocalGame *local, Board *board, Evaluator *evaluator, const FightRules *rules,
                      Color starter, int threats);
void local_game_end(LocalGame *local);

/* The part of a key that tells the threats. */
uint64_t threats_key(int threats);
/* Whether the mover may play there, or pass, whatever the zone. */
bool local_game_allows(const LocalGame *local, Point move);
/* How likely a person is to play each point of the fight, and 0 for all others. */
void local_game_natural_moves(LocalGame *local, float shares[GRID_POINTS]);

#endif
