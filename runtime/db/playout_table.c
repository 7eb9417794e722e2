#include "runtime/db/playout_table.h"

#include <string.h>

uint32_t playout_index(const Board *board, Color color, Point point)
{
    uint32_t index = playout_cells(board->colors, point);
    if (color == WHITE)
        index = playout_swap_sides(index);
    for (int cell = 0; cell < PLAYOUT_CELLS; cell++)
        if (block_liberties(board, point + PLAYOUT_STEPS[cell]) == 1)
            index |= PLAYOUT_ATARI_BITS[cell] << PLAYOUT_ATARI_SHIFT;
    return index;
}

bool playout_table_load(Library *library, uint16_t *strengths, Error *error)
{
    Segments segments;
    if (!library_segments(library, SEGMENT_PLAYOUT, PLAYOUT_SEGMENT, SCOPE_OR_STANDARD, &segments,
                          error))
        return false;
    if (segments.count == 0) {
        for (size_t i = 0; i < PLAYOUT_INDEXES; i++)
            strengths[i] = PLAYOUT_AVERAGE;
        return true;
    }
    const Segment *first = &segments.items[0];
    if (first->content.size != PLAYOUT_INDEXES * sizeof *strengths)
        return database_damaged(first->database, first->info, error);
    memcpy(strengths, first->content.data, first->content.size);
    return true;
}
