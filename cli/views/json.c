#include "cli/views/json.h"

#include <string.h>

#include "runtime/base/utf8.h"

json_t *json_text(const char *text)
{
    if (!text)
        return json_null();
    Buffer mended = {0};
    utf8_add_mended(&mended, text, strlen(text));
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

char *json_dump_safely(const json_t *value, size_t flags)
{
    char *text = json_dumps(value, flags);
    size_t size = text ? strlen(text) : 0;
    Buffer safe = {0};
    size_t copied = 0;
    for (size_t at = 0, length = 1; at < size; at += MAX(length, 1U)) {
        uint32_t character = (uint8_t)text[at];
        length = character < 0x80 ? 1 : utf8_decode(text + at, size - at, &character);
        if (character >= 0x7f && steers_terminal(character)) {
            buffer_printf(&safe, "%.*s\\u%04X", (int)(at - copied), text + copied, character);
            copied = at + length;
        }
    }
    if (!copied)
        return text;
    buffer_add_text(&safe, text + copied);
    free(text);
    if (safe.failed)
        buffer_free(&safe);
    return safe.data;
}

void json_print_line(json_t *value)
{
    char *text = json_dump_safely(value, JSON_COMPACT | JSON_REAL_PRECISION(10));
    fputs(text ? text : "", stdout);
    free(text);
    putchar('\n');
    json_decref(value);
}
