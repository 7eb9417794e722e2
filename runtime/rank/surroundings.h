/* A shortlisted move's surroundings as a list of small facts: "an opposing stone with two liberties
 * a knight's move away, on the side of the last move". Each fact is an input of the network of
 * move_network.h.
 *
 * The board is first turned so that equal surroundings look alike. An answer near the last move is
 * seen with that move to its right; any other move is seen with the centre to its right. */
#ifndef RUNTIME_RANK_SURROUNDINGS_H
#define RUNTIME_RANK_SURROUNDINGS_H

#include "runtime/rank/scored_moves.h"

/* Each class of move has a network of its own. */
typedef enum {
    MOVE_CLASS_CONTACT, /* the first five tell where the last move is */
    MOVE_CLASS_DIAGONAL,
    MOVE_CLASS_JUMP,
    MOVE_CLASS_KNIGHT,
    MOVE_CLASS_NEARBY,
    MOVE_CLASS_LOW, /* and the others, far from it, tell the line */
    MOVE_CLASS_THIRD_LINE,
    MOVE_CLASS_HIGH,
    MOVE_CLASS_COUNT,
} MoveClass;

enum {
    STONE_CELLS = 88, /* the lengths of spiral that each kind of fact covers */
    WEAKNESS_CELLS = 36,
    SIZE_CELLS = 12,
    OLDER_MOVE_CELLS = 48,
    OLDEST_MOVE_CELLS = 20,
    WEAKNESSES = 3, /* one, two or three liberties */
    FAR_MOVES = 4 * ORIENTATIONS,
    EDGE_REACH = 9,
    PROBES = 12,
    PROBE_GRADES = 4,
    DENSITIES = 6,
    DEPTHS = SHAPE_SIZES + 1,
    ODDS_GRADES = 16,
    TACTICAL_CELLS = LIBERTY_GRADES * LIBERTY_GRADES * LIBERTIES_AFTER + LADDER_KINDS +
                     BLOCK_SIZES * (CAPTURE_KINDS + ESCAPE_KINDS + 2 + ATARI_KINDS),
};

/* Where each kind of fact starts. Learned files depend on this order. */
enum {
    FACT_ALWAYS = 0,
    FACT_STONE = 1,
    FACT_WEAKNESS = FACT_STONE + 2 * STONE_CELLS,
    FACT_BIG_BLOCK = FACT_WEAKNESS + 2 * WEAKNESSES * WEAKNESS_CELLS,
    FACT_EDGE = FACT_BIG_BLOCK + 2 * SIZE_CELLS,
    FACT_LAST_MOVES = FACT_EDGE + 4 * EDGE_REACH,
    FACT_OLDER_MOVES = FACT_LAST_MOVES + 2 * (STONE_CELLS + FAR_MOVES),
    FACT_OLDEST_MOVES = FACT_OLDER_MOVES + 2 * OLDER_MOVE_CELLS,
    FACT_PROBE = FACT_OLDEST_MOVES + 2 * OLDEST_MOVE_CELLS,
    FACT_DENSITY = FACT_PROBE + PROBES * PROBE_GRADES,
    FACT_LAST_DENSITY = FACT_DENSITY + DENSITIES * DENSITIES,
    FACT_SHAPE_GRADE = FACT_LAST_DENSITY + DENSITIES * DENSITIES,
    FACT_SHAPE_DEPTH = FACT_SHAPE_GRADE + 2 * SHAPE_GRADES,
    FACT_ODDS = FACT_SHAPE_DEPTH + 2 * DEPTHS,
    FACT_PHASE = FACT_ODDS + ODDS_GRADES,
    FACT_LAST_MOVE_KIND = FACT_PHASE + PHASES,
    FACT_LAST_STEP = FACT_LAST_MOVE_KIND + LAST_MOVE_KINDS,
    FACT_KO = FACT_LAST_STEP + ROUGH_DISTANCES,
    FACT_TACTICS = FACT_KO + 1,
    FACT_COUNT = FACT_TACTICS + TACTICAL_CELLS,

    MOST_FACTS = STONE_CELLS + WEAKNESS_CELLS + SIZE_CELLS + PROBES + RECENT_MOVES + 32,
};

/* Grids with room above and below, so that a look past the edge needs no test. */
enum { GRID_MARGIN = 8 * STRIDE, WIDE_POINTS = GRID_POINTS + 2 * GRID_MARGIN };

typedef struct {
    const ScoredMoves *scored;
    uint8_t stones[WIDE_POINTS]; /* 0, 1 for the mover's, 2 for the opponent's */
    uint8_t weaknesses[WIDE_POINTS], big_blocks[WIDE_POINTS];
    uint8_t densities[2][WIDE_POINTS]; /* each side's stones, blurred */

    int16_t steps[ORIENTATIONS][STONE_CELLS], probes[ORIENTATIONS][PROBES];
    uint8_t cells[2 * SPIRAL_REACH + 1][2 * SPIRAL_REACH + 1]; /* from an offset to the spiral */
} Surroundings;

void surroundings_init(Surroundings *surroundings);
/* Once a position. `scored` must stay as it is while facts are listed. */
void surroundings_prepare(Surroundings *surroundings, const ScoredMoves *scored);
/* The facts about the scored move of this index, and their number. */
int surroundings_list(const Surroundings *surroundings, int index, MoveClass *move_class,
                      uint16_t facts[MOST_FACTS]);

#endif
