/* The one rule for a false eye, and the one for a dead shape. They know no board, so that the
 * playouts' quick board can use them too. */
#ifndef RUNTIME_BOARD_EYE_RULES_H
#define RUNTIME_BOARD_EYE_RULES_H

#include <stdlib.h>

#include "runtime/board/point.h"

enum { LARGEST_NAKADE = 6 };

/* Whether so many opposing stones on its diagonals make an eye false. */
static inline bool diagonals_spoil_eye(int opposing, bool on_edge)
{
    return opposing + on_edge >= 2;
}

/* The point from which one stone reduces a connected shape to a single eye, or NO_POINT if it has
 * none. The square four, which is dead as it stands, gives PASS.
 *
 *                   .         . .        .         . .
 *     . * .       . * .       . * .    . * .       . * .
 *                                        .           .
 */
static inline Point nakade_middle(const Point *points, int count)
{
    int links = 0, most = -1;
    Point middle = NO_POINT;
    for (int i = 0; i < count; i++) {
        int degree = 0;
        for (int j = 0; j < count; j++) {
            int gap = abs(points[i] - points[j]);
            degree += (gap == 1) | (gap == STRIDE);
        }
        links += degree;
        if (degree > most) {
            most = degree;
            middle = points[i];
        }
    }
    bool has_square = links / 2 == count;
    if (most == count - 1 || (has_square && count > 4 && most == count - 2))
        return middle;
    return has_square && count == 4 ? PASS : NO_POINT;
}

#endif
