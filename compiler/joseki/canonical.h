/* The canonical form of a joseki position: the same for all its reflections and both colours. */
#ifndef COMPILER_JOSEKI_CANONICAL_H
#define COMPILER_JOSEKI_CANONICAL_H

#include "runtime/db/joseki_graph.h"

typedef struct {
    uint64_t key;
    unsigned frames; /* a bit for each that gives the key; several if the position is symmetric */
    Offset extent;   /* how far its stones reach from the corner */
    int stones;
    bool is_wide; /* it reaches another corner */
} Canonical;

/* A position is seen from the corner that has the nearest stone. */
Canonical canonical_form(const Board *board, Color to_move);

/* Of these frames, the one in which the point lies nearest the corner, so that the mirror images of
 * a move in a symmetric position become one. */
Frame canonical_frame(unsigned frames, BoardSize size, Point point);

static inline Frame first_frame(unsigned frames)
{
    return __builtin_ctz(frames);
}

#endif
