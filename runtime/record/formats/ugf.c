/* Pandanet's UGF and UGI: `Key=value` lines under [Header], then under [Data] a line a stone such
 * as `QP,B1,1,0`: the point, the colour, the move's number (0 for a handicap stone) and its time.
 */
#include "runtime/record/formats/servers.h"

#include <stdlib.h>
#include <string.h>

/* What follows the first `index` commas. */
static const char *field(const char *text, int index)
{
    for (; index && *text; text++)
        index -= *text == ',';
    return text;
}

static void set_field(ServerReader *reader, const char *name, const char *text, int index)
{
    server_set(reader, name, field(text, index), strcspn(field(text, index), ","));
}

/* "B,7.50"; "W,C" is a win by resignation and "W,T" on time. */
static void read_winner(ServerReader *reader, const char *text)
{
    const char *how = field(text, 1);
    char result[] = {*text, '+', (char)(*how == 'C' ? 'R' : *how == 'T' ? 'T' : '\0'), '\0'};
    if (*text != 'B' && *text != 'W')
        return;
    if (parse_hundredths(how) > 0)
        server_set_points(reader, "RE", result, parse_hundredths(how));
    else
        server_set(reader, "RE", result, strlen(result));
}

static bool read_header(ServerReader *reader, const char *line, bool *from_bottom)
{
    static const struct {
        const char *key, *name;
        int field;
    } texts[] = {
        {"PlayerB=", "PB", 0}, {"PlayerB=", "BR", 1}, {"PlayerW=", "PW", 0},
        {"PlayerW=", "WR", 1}, {"Title=", "EV", 1},   {"Place=", "PC", 0},
        {"Rule=", "RU", 0},    {"Writer=", "US", 0},  {"Copyright=", "CP", 0},
    };
    const char *value = strchr(line, '=');
    if (!value)
        return true;
    value++;
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        if (after_prefix(line, texts[i].key))
            set_field(reader, texts[i].name, value, texts[i].field);
    if (after_prefix(line, "Hdcp=")) {
        if (strtol(value, NULL, 10) >= 2)
            set_field(reader, "HA", value, 0);
        if (*field(value, 1))
            server_set_points(reader, "KM", "", parse_hundredths(field(value, 1)));
    } else if (after_prefix(line, "Date=")) {
        server_set_date(reader, value);
    } else if (after_prefix(line, "Winner=")) {
        read_winner(reader, value);
    } else if (after_prefix(line, "CoordinateType=")) {
        *from_bottom = strcasecmp(value, "IGS") == 0;
    }
    return !after_prefix(line, "Size=") || server_set_size(reader, strtol(value, NULL, 10));
}

static bool read_stone(ServerReader *reader, const char *line, bool from_bottom)
{
    Record *record = reader->record;
    const char *who = field(line, 1);
    if (who == line + 3 && after_prefix(who, "MK"))
        return true;
    if (who != line + 3 || (*who != 'B' && *who != 'W') || !*field(line, 2))
        return server_fail(reader, "this line does not give a point, a colour and a move number");
    int row = line[1] - 'A';
    Point point =
        server_point(reader, line[0] - 'A', from_bottom ? record->size.height - 1 - row : row);
    if (strtol(field(line, 2), NULL, 10) > 0 || reader->last != record->root)
        return server_add_move(reader, *who == 'B' ? BLACK : WHITE, point);
    if (++reader->moves > MAX_BOARD_AREA)
        return server_fail(reader, "more stones are set up than the board has points");
    if (point != PASS)
        record_add_point(record, record->root, *who == 'B' ? "AB" : "AW", point);
    return true;
}

bool ugf_read(ServerReader *reader)
{
    enum { ELSEWHERE, HEADER, DATA } section = ELSEWHERE;
    bool from_bottom = true;
    bool has_moves = false;
    while (text_lines_next(&reader->lines)) {
        const char *line = reader->lines.text;
        bool ok = true;
        if (*line == '[')
            section = !strcasecmp(line, "[Header]") ? HEADER
                      : !strcasecmp(line, "[Data]") ? DATA
                                                    : ELSEWHERE;
        else if (section == HEADER)
            ok = read_header(reader, line, &from_bottom);
        else if (section == DATA && *line)
            ok = read_stone(reader, line, from_bottom);
        if (!ok)
            return false;
        has_moves |= section == DATA;
    }
    return has_moves || server_fail(reader, "the record is cut short before its [Data]");
}
