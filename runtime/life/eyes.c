#include "runtime/life/eyes.h"

#include "runtime/board/blocks.h"

typedef enum { EYE_FALSE, EYE_HALF, EYE_TRUE } EyeKind;

/* What the diagonals allow a point to become. Opposing stones in `harmless` do not count.
 * For a half eye, `*vital` is a diagonal that decides it. */
static EyeKind eye_kind(const Board *board, Color color, Point point, const PointSet *harmless,
                        Point *vital)
{
    bool on_edge = point_line(board->size, point) == 1;
    int taken = 0;
    int open = 0;
    for (int i = 0; i < 4; i++) {
        Point corner = point + DIAGONAL_STEPS[i];
        Color there = board_at(board, corner);
        if (set_has(harmless, corner))
            continue;
        taken += there == opponent(color);
        if (there == EMPTY && move_liberties(board, opponent(color), corner, 2) > 1) {
            open++;
            *vital = corner;
        }
    }
    /* The opponent gets every other open diagonal. */
    if (diagonals_spoil_eye(taken + open / 2, on_edge))
        return EYE_FALSE;
    return diagonals_spoil_eye(taken + (open + 1) / 2, on_edge) ? EYE_HALF : EYE_TRUE;
}

Point nakade_point(const PointSet *shape)
{
    Point points[LARGEST_NAKADE];
    int count = 0;
    FOR_EACH_IN_SET (point, shape) {
        if (count == LARGEST_NAKADE)
            return NO_POINT;
        points[count++] = point;
    }
    return count ? nakade_middle(points, count) : NO_POINT;
}

/* A space with no false point in it. */
static Eyes eyes_of_shape(const Board *board, const PointSet *shape)
{
    int size = set_count(shape);
    if (size <= 2)
        return (Eyes){size > 0, size > 0, NO_POINT};
    Point vital = nakade_point(shape);
    if (!vital)
        return (Eyes){2, 2, NO_POINT};
    return vital == PASS || board_at(board, vital) != EMPTY ? (Eyes){1, 1, NO_POINT}
                                                            : (Eyes){1, 2, vital};
}

/* Points on the rim of a space can be pushed in from outside, and then hold no eye. */
static EyeKind kind_in_space(const Board *board, Color color, Point point, const PointSet *space,
                             Point *vital)
{
    EyeKind kind = eye_kind(board, color, point, space, vital);
    FOR_EACH_NEIGHBOUR (next, point) {
        Color there = board_at(board, next);
        if (set_has(space, next) || there == color || there == OFF_BOARD)
            continue;
        if (there != EMPTY || kind != EYE_TRUE)
            return EYE_FALSE;
        kind = EYE_HALF;
        *vital = next;
    }
    return kind;
}

static Eyes eyes_of_space(const Board *board, Color color, const PointSet *space)
{
    PointSet sure = {0};
    PointSet possible = {0};
    Point rim = NO_POINT;
    FOR_EACH_IN_SET (point, space) {
        Point vital = NO_POINT;
        EyeKind kind = kind_in_space(board, color, point, space, &vital);
        if (kind == EYE_TRUE)
            set_add(&sure, point);
        if (kind != EYE_FALSE)
            set_add(&possible, point);
        if (kind == EYE_HALF)
            rim = vital;
    }
    Eyes worst = eyes_of_shape(board, &sure);
    Eyes best = eyes_of_shape(board, &possible);
    Eyes eyes = {MIN(worst.least, best.least), MAX(worst.most, best.most), NO_POINT};
    if (eyes.least < eyes.most)
        eyes.vital = worst.vital ? worst.vital : best.vital ? best.vital : rim;
    return eyes;
}

Eyes eyes_of_spaces(const Board *board, Color color, const PointSet *spaces)
{
    Eyes total = {0};
    int chances = 0;
    PointSet left = *spaces;
    for (Point first; (first = set_next(&left, NO_POINT));) {
        PointSet space = {0};
        set_add(&space, first);
        space = set_flood(&space, &left);
        set_subtract(&left, &space);
        Eyes eyes = eyes_of_space(board, color, &space);
        total.least += eyes.least;
        chances += eyes.most - eyes.least;
        total.vital = eyes.vital ? eyes.vital : total.vital;
    }
    total.most = MIN(total.least + (chances + 1) / 2, EYES_TO_LIVE);
    total.least = MIN(total.least + chances / 2, EYES_TO_LIVE);
    total.vital = total.least < total.most ? total.vital : NO_POINT;
    return total;
}
