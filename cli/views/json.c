#include "cli/views/json.h"

#include <string.h>

#include "runtime/base/utf8.h"

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    Buffer mended = {0};
    for (size_t left = strlen(text); left;) {
        size_t good = utf8_valid_length(text, left);
        buffer_add(&mended, text, good);
        if (good < left) {
            utf8_add(&mended, UTF8_REPLACEMENT);
            good++;
        }
        text += good;
        left -= good;
    }
    json_t *value = json_string(buffer_text(&mended));
    buffer_free(&mended);
    return value;
}

json_t *json_point(BoardSize size, Point point)
{
    return point == NO_POINT ? json_null() : json_string(vertex(size, point).text);
}

json_t *json_points(BoardSize size, const PointSet *points)
{
    json_t *list = json_array();
    FOR_EACH_IN_SET (point, points)
        json_array_append_new(list, json_point(size, point));
    return list;
}

json_t *json_color(Color color)
{
    return is_stone(color) ? json_string(color_letter(color)) : json_null();
}

void json_print_line(json_t *value)
{
    json_dumpf(value, stdout, JSON_COMPACT | JSON_REAL_PRECISION(10));
    putchar('\n');
    json_decref(value);
}
