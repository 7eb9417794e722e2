#include "runtime/record/formats/servers.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "runtime/record/formats/sgf.h"
#include "runtime/record/game_info.h"

bool server_fail(const ServerReader *reader, const char *why)
{
    return FAIL(reader->error, "%s:%d: %s", reader->record->name, reader->lines.number, why);
}

bool server_set_size(ServerReader *reader, long size)
{
    if (size < MIN_BOARD_SIZE || size > MAX_BOARD_SIZE)
        return server_fail(reader, "the board size is not from 2 to 25");
    reader->record->size = (BoardSize){(int)size, (int)size};
    return true;
}

void server_set(ServerReader *reader, const char *name, const char *text, size_t length)
{
    for (; length && *text == ' '; length--)
        text++;
    while (length && text[length - 1] == ' ')
        length--;
    if (length && !node_text(reader->record->root, name))
        record_set(reader->record, reader->record->root, name, "%.*s", (int)length, text);
}

void server_set_points(ServerReader *reader, const char *name, const char *prefix, long hundredths)
{
    Buffer text = {0};
    hundredths %= 100 * 100 * 100;
    buffer_printf(&text, "%s%s%ld", prefix, hundredths < 0 ? "-" : "", labs(hundredths) / 100);
    long fraction = labs(hundredths) % 100;
    if (fraction)
        buffer_printf(&text, fraction % 10 ? ".%02ld" : ".%ld",
                      fraction % 10 ? fraction : fraction / 10);
    server_set(reader, name, buffer_text(&text), text.size);
    reader->record->failed |= text.failed;
    buffer_free(&text);
}

void server_set_date(ServerReader *reader, const char *text)
{
    int day = date_parse(text);
    if (day % 100 && !node_text(reader->record->root, "DT"))
        record_set(reader->record, reader->record->root, "DT", "%04d-%02d-%02d", day / 10000,
                   day / 100 % 100, day % 100);
}

bool server_place_handicap(ServerReader *reader, long stones)
{
    Record *record = reader->record;
    Point points[MAX_FIXED_HANDICAP];
    if (stones < 2 || node_text(record->root, "HA"))
        return true;
    if (stones > MAX_FIXED_HANDICAP || !handicap_points(record->size, (int)stones, points))
        return server_fail(reader, "this board has no fixed handicap of so many stones");
    record_set(record, record->root, "HA", "%ld", stones);
    for (int i = 0; i < stones; i++)
        record_add_point(record, record->root, "AB", points[i]);
    return true;
}

Point server_point(const ServerReader *reader, long x, long y)
{
    BoardSize size = reader->record->size;
    return x >= 0 && y >= 0 && x < size.width && y < size.height ? point_at((int)x, (int)y) : PASS;
}

bool server_add_move(ServerReader *reader, Color color, Point point)
{
    if (++reader->moves > MOST_RECORD_PARTS)
        return server_fail(reader, "the record has more moves than the limit");
    reader->last = record_add_node(reader->record, reader->last, (Move){color, point});
    return reader->last || FAIL_MEMORY(reader->error);
}

long parse_hundredths(const char *text)
{
    char *rest = NULL;
    long hundredths = labs(strtol(text, &rest, 10) % 10000) * 100;
    if (rest[0] == '.' && isdigit((unsigned char)rest[1]))
        hundredths += 10 * (rest[1] - '0') + (isdigit((unsigned char)rest[2]) ? rest[2] - '0' : 0);
    return text[strspn(text, " ")] == '-' ? -hundredths : hundredths;
}
