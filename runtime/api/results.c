#include "runtime/api/results.h"

#include <string.h>

static char *add_point(PointsText *out, char *end, BoardSize size, Point point)
{
    if (end > out->text)
        *end++ = ' ';
    return stpcpy(end, vertex(size, point).text);
}

const char *points_text(PointsText *out, BoardSize size, const PointSet *points)
{
    char *end = out->text;
    *end = '\0';
    FOR_EACH_IN_SET (point, points)
        end = add_point(out, end, size, point);
    return out->text;
}

const char *line_text(PointsText *out, BoardSize size, const Point *line, int length)
{
    char *end = out->text;
    *end = '\0';
    for (int i = 0; i < MIN(length, MAX_BOARD_AREA / 2); i++)
        end = add_point(out, end, size, line[i]);
    return out->text;
}
