/* What holds even if one side passes for ever. */
#ifndef RUNTIME_LIFE_UNCONDITIONAL_H
#define RUNTIME_LIFE_UNCONDITIONAL_H

#include "runtime/board/board.h"

/* The stones that no run of opposing moves can capture, by Benson's algorithm. */
PointSet invincible_stones(const Board *board, Color color);

/* Those stones, and the regions between them in which no run of opposing moves can make two eyes or
 * a seki. Whatever lies there is settled: own stones alive, opposing ones dead, the rest territory.
 */
PointSet unconditional_area(const Board *board, Color color);

#endif
