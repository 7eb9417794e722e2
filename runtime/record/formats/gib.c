/* Tygem's GIB: lines of `\[KEY=value\]`, then `INI` with the handicap, `STO` for each stone and
 * `SKI` for each pass. */
#include "runtime/record/formats/servers.h"

#include <stdlib.h>
#include <string.h>

/* "name (3D)" */
static void read_player(ServerReader *reader, const char *name, const char *rank, const char *text)
{
    size_t length = strlen(text);
    const char *bracket = length && text[length - 1] == ')' ? strrchr(text, '(') : NULL;
    server_set(reader, name, text, bracket ? (size_t)(bracket - text) : length);
    if (bracket)
        server_set(reader, rank, bracket + 1, strlen(bracket) - 2);
}

/* One of the numbers in "GRLT:1,ZIPSU:110,GONGJE:65", or -1. */
static long field(const char *line, const char *key)
{
    const char *found = strstr(line, key);
    return found ? strtol(found + strlen(key), NULL, 10) % 100000 : -1;
}

static void read_outcome(ServerReader *reader, long code, long tenths)
{
    static const char *const results[] = {"B+", "W+", "", "B+R", "W+R", "", "", "B+T", "W+T"};
    if ((code == 0 || code == 1) && tenths > 0)
        server_set_points(reader, "RE", results[code], 10 * tenths);
    else if (code >= 0 && code < (long)COUNT_OF(results))
        server_set(reader, "RE", results[code], strlen(results[code]));
}

static void read_header(ServerReader *reader, char *line)
{
    char *end = strstr(line, "\\]");
    if (end)
        *end = '\0';
    const char *value = strchr(line, '=');
    if (!value)
        return;
    value++;
    if (after_prefix(line, "GAMEBLACKNAME=")) {
        read_player(reader, "PB", "BR", value);
    } else if (after_prefix(line, "GAMEWHITENAME=")) {
        read_player(reader, "PW", "WR", value);
    } else if (after_prefix(line, "GAMENAME=")) {
        server_set(reader, "GN", value, strlen(value));
    } else if (after_prefix(line, "GAMEPLACE=")) {
        server_set(reader, "PC", value, strlen(value));
    } else if (after_prefix(line, "GAMEGONGJE=")) {
        server_set_points(reader, "KM", "", 10 * field(line, "="));
    } else if (after_prefix(line, "GAMEDATE=") || after_prefix(line, "GAMEINFOSUB=")) {
        server_set_date(reader, strstr(value, "GDATE:") ? strstr(value, "GDATE:") : value);
    } else if (after_prefix(line, "GAMEINFOMAIN=")) {
        read_outcome(reader, field(value, "GRLT:"), field(value, "ZIPSU:"));
        if (strstr(value, "GONGJE:"))
            server_set_points(reader, "KM", "", 10 * field(value, "GONGJE:"));
    }
}

/* Gives how many numbers follow the line's first word. */
static int read_numbers(char *line, long *numbers, int most)
{
    int count = 0;
    for (char *at = line + strcspn(line, " "), *end = NULL; count < most; at = end, count++) {
        numbers[count] = strtol(at, &end, 10);
        if (end == at)
            break;
    }
    return count;
}

static bool read_action(ServerReader *reader, char *line)
{
    enum { HANDICAP = 2, COLOR = 2, X = 3, Y = 4, FIELDS = 5 };
    long fields[FIELDS];
    int count = read_numbers(line, fields, FIELDS);
    if (after_prefix(line, "INI ") && count > HANDICAP)
        return server_place_handicap(reader, fields[HANDICAP]);
    if (after_prefix(line, "SKI ")) {
        Color previous = reader->last->move.color;
        Color first = node_text(reader->record->root, "HA") ? WHITE : BLACK;
        return server_add_move(reader, previous ? opponent(previous) : first, PASS);
    }
    if (!after_prefix(line, "STO "))
        return true;
    if (count < FIELDS || (fields[COLOR] != BLACK && fields[COLOR] != WHITE))
        return server_fail(reader, "this STO line does not give a colour and a point");
    return server_add_move(reader, (Color)fields[COLOR],
                           server_point(reader, fields[X], fields[Y]));
}

bool gib_read(ServerReader *reader)
{
    bool has_moves = false;
    while (text_lines_next(&reader->lines)) {
        char *line = reader->lines.text;
        has_moves |= strcmp(line, "\\GS") == 0;
        if (after_prefix(line, "\\["))
            read_header(reader, line + 2);
        else if (!read_action(reader, line))
            return false;
    }
    return has_moves || server_fail(reader, "the record is cut short before its moves");
}
