#include "runtime/rank/sieve.h"

bool sieve_add(Sieve *sieve, const PatternTable *table, const Diagram *diagram)
{
    if (!sieve->answers && !(sieve->answers = calloc(1, 1 << PLAYOUT_ATARI_SHIFT)))
        return false;
    Picture picture = table_picture(table, diagram);
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        uint32_t mask = 0;
        for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
            mask |= (uint32_t)cell_beside_move(&picture, diagram, orientation, cell).accepts
                    << SEEN_KINDS * cell;
        if (!VECTOR_PUSH(&sieve->masks, mask))
            return false;
    }
    return true;
}

void sieve_free(Sieve *sieve)
{
    VECTOR_FREE(&sieve->masks);
    free(sieve->answers);
}

bool sieve_passes(Sieve *sieve, const Board *board, Color color, Point point)
{
    uint32_t cells = playout_cells(board->colors, point);
    cells = color == BLACK ? cells : playout_swap_sides(cells);
    if (!sieve->answers[cells]) {
        uint32_t seen = 0;
        for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
            seen |= 1U << (SEEN_KINDS * cell + (int)playout_seen(cells, cell));
        bool passes = false;
        for (size_t i = 0; i < sieve->masks.count; i++)
            passes |= !(seen & ~sieve->masks.items[i]);
        sieve->answers[cells] = (uint8_t)(1 + passes);
    }
    return sieve->answers[cells] > 1;
}
