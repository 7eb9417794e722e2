#include "runtime/board/point.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

static const char COLUMNS[] = "ABCDEFGHJKLMNOPQRSTUVWXYZ";

char column_letter(int x)
{
    return COLUMNS[x];
}

Vertex vertex(BoardSize size, Point point)
{
    Vertex result = {"pass"};
    if (size_holds(size, point_x(point), point_y(point)))
        snprintf(result.text, sizeof result.text, "%c%d", column_letter(point_x(point)),
                 (uint8_t)(size.height - point_y(point)));
    return result;
}

Point vertex_parse(BoardSize size, const char *text)
{
    if (strcasecmp(text, "pass") == 0)
        return PASS;
    const char *column = text[0] ? strchr(COLUMNS, toupper((unsigned char)text[0])) : NULL;
    size_t digits = column ? strspn(text + 1, "0123456789") : 0;
    if (digits < 1 || digits > 2 || text[1 + digits])
        return NO_POINT;
    int row = digits == 1 ? text[1] - '0' : 10 * (text[1] - '0') + text[2] - '0';
    int x = (int)(column - COLUMNS);
    return size_holds(size, x, size.height - row) ? point_at(x, size.height - row) : NO_POINT;
}

const char *color_letter(Color color)
{
    return color == BLACK ? "B" : "W";
}

const char *color_name(Color color)
{
    return color == BLACK ? "Black" : "White";
}

Color color_parse(const char *text)
{
    for (Color color = BLACK; color <= WHITE; color++)
        if (strcasecmp(text, color_letter(color)) == 0 || strcasecmp(text, color_name(color)) == 0)
            return color;
    return EMPTY;
}

static int most_handicap(BoardSize size)
{
    int shorter = MIN(size.width, size.height);
    if (shorter < 7)
        return 0;
    return shorter > 7 && size.width % 2 && size.height % 2 ? MAX_FIXED_HANDICAP : 4;
}

/* `place` 0, 1 or 2: the near star line, the middle, or the far one. */
static int star_line(int length, int place)
{
    int margin = length >= 12 ? 3 : 2;
    return place == 0 ? margin : place == 1 ? length / 2 : length - 1 - margin;
}

bool handicap_points(BoardSize size, int count, Point points[MAX_FIXED_HANDICAP])
{
    static const Offset order[] = {{0, 2}, {2, 0}, {0, 0}, {2, 2}, {0, 1}, {2, 1}, {1, 2}, {1, 0}};
    if (count < 2 || count > most_handicap(size))
        return false;
    for (int i = 0; i < count; i++) {
        bool centre = count >= 5 && count % 2 && i == count - 1;
        Offset place = centre ? (Offset){1, 1} : order[i];
        points[i] = point_at(star_line(size.width, place.x), star_line(size.height, place.y));
    }
    return true;
}

bool is_star_point(BoardSize size, Point point)
{
    Point stars[MAX_FIXED_HANDICAP];
    int count = MIN(most_handicap(size), MIN(size.width, size.height) < 15 ? 5 : 9);
    if (!handicap_points(size, count, stars))
        return false;
    while (count--)
        if (stars[count] == point)
            return true;
    return false;
}
