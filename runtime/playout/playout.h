/* Playing a game out at random, guided by the database's 3x3 shapes. */
#ifndef RUNTIME_PLAYOUT_PLAYOUT_H
#define RUNTIME_PLAYOUT_PLAYOUT_H

#include "runtime/db/library.h"
#include "runtime/playout/quick_board.h"
#include "runtime/playout/replies.h"

/* From a table of PLAYOUT_INDEXES weights for the side to move, drawn as Black.
 * Whatever the table says, suicide and filling one's own eye weigh nothing. */
void playout_policy_fill(PlayoutPolicy *policy, const uint16_t *for_black,
                         const float odds[PLAYOUT_ODDS]);
/* From the library's `playout` patterns. NULL on failure; free it with free(). */
PlayoutPolicy *playout_policy_load(Library *library, Error *error);

/* Whether a move on this empty point is neither suicide nor fills an eye, whatever it weighs. */
bool playout_may_play(const QuickBoard *board, Point point);

typedef struct {
    /* Which colour played first on each point, or EMPTY. */
    uint8_t first_player[GRID_POINTS];
    /* At the end: 1 for Black's points, -1 for White's, 0 for neither's. */
    int8_t owners[GRID_POINTS];
    int area_lead; /* their sum */
    int length;
    uint16_t moves[LONGEST_PLAYOUT];
} Playout;

/* A move for the side to move, or PASS if it has only wasteful ones. */
Point playout_choose(QuickBoard *board, Random *random);
/* Plays until both sides pass. Unless `replies` is NULL, it uses them and adds to them. */
void playout_run(QuickBoard *board, Replies *replies, Random *random, Playout *playout);
/* The area lead, less what territory counting gives nothing for: the stones that the playout placed
 * until the last neutral point was filled, and the eyes of a seki. */
int playout_territory_lead(const Playout *playout, const QuickBoard *end);

#endif
