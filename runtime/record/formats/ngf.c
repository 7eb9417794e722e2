/* WBaduk's NGF: a heading in which each line's place gives its meaning, then a line a move such as
 * `PMABBQDDQ`: the move's number, its colour, and the point with B for the first line. */
#include "runtime/record/formats/servers.h"

#include <stdlib.h>
#include <string.h>

enum { HEADING_LINES = 12 };

typedef enum {
    SKIP,
    TITLE,
    SIZE,
    WHITE_NAME,
    BLACK_NAME,
    PLACE,
    HANDICAP,
    KOMI,
    DATE,
    RESULT
} Item;

/* The usual heading, and the older one that begins every line with GI. */
static const Item HEADINGS[2][HEADING_LINES] = {
    {TITLE, SIZE, WHITE_NAME, BLACK_NAME, PLACE, HANDICAP, SKIP, KOMI, DATE, SKIP, RESULT, SKIP},
    {TITLE, WHITE_NAME, BLACK_NAME, PLACE, RESULT, DATE, SIZE, HANDICAP, SKIP, KOMI, SKIP, SKIP},
};

/* "name      7D*" */
static void read_player(ServerReader *reader, const char *name, const char *rank, const char *text)
{
    const char *blank = strrchr(text, ' ');
    server_set(reader, name, text, blank ? (size_t)(blank - text) : strlen(text));
    if (blank)
        server_set(reader, rank, blank + 1, strlen(blank + 1));
}

static void read_result(ServerReader *reader, const char *text)
{
    bool black = strcasestr(text, "black win") || strcasestr(text, "white los");
    bool white = strcasestr(text, "white win") || strcasestr(text, "black los");
    const char *margin = strpbrk(text, "0123456789");
    const char *winner = black ? "B+" : "W+";
    if (!black && !white)
        server_set(reader, "RE", text, strlen(text));
    else if (strcasestr(text, "resign") || strcasestr(text, "time"))
        record_set(reader->record, reader->record->root, "RE", "%s%c", winner,
                   strcasestr(text, "time") ? 'T' : 'R');
    else if (margin)
        server_set_points(reader, "RE", winner, parse_hundredths(margin));
    else
        server_set(reader, "RE", winner, strlen(winner));
}

/* An even game's half point is left unwritten. */
static void read_komi(ServerReader *reader, const char *text)
{
    long komi = parse_hundredths(text);
    bool even = !node_text(reader->record->root, "HA");
    server_set_points(reader, "KM", "", komi + (even && komi % 100 == 0 ? 50 : 0));
}

static bool read_item(ServerReader *reader, Item item, const char *text)
{
    if (item == SIZE)
        return server_set_size(reader, strtol(text, NULL, 10));
    if (item == HANDICAP)
        return server_place_handicap(reader, strtol(text, NULL, 10));
    if (item == TITLE || item == PLACE)
        server_set(reader, item == TITLE ? "GN" : "PC", text, strlen(text));
    else if (item == WHITE_NAME)
        read_player(reader, "PW", "WR", text);
    else if (item == BLACK_NAME)
        read_player(reader, "PB", "BR", text);
    else if (item == KOMI)
        read_komi(reader, text);
    else if (item == DATE)
        server_set_date(reader, text);
    else if (item == RESULT)
        read_result(reader, text);
    return true;
}

static bool read_move(ServerReader *reader, const char *line)
{
    enum { COLOR = 4, X = 5, Y = 6 };
    if (strlen(line) <= Y || !strchr("BW", line[COLOR]))
        return server_fail(reader, "this PM line does not give a colour and a point");
    return server_add_move(reader, line[COLOR] == 'B' ? BLACK : WHITE,
                           server_point(reader, line[X] - 'B', line[Y] - 'B'));
}

static bool has_older_heading(TextLines lines)
{
    for (int i = 0; i < 2; i++)
        if (!text_lines_next(&lines) || !after_prefix(lines.text, "GI"))
            return false;
    return true;
}

bool ngf_read(ServerReader *reader)
{
    bool older = has_older_heading(reader->lines);
    for (TextLines *lines = &reader->lines; text_lines_next(lines);) {
        const char *text = older ? after_prefix(lines->text, "GI") : lines->text;
        bool ok = true;
        if (lines->number <= HEADING_LINES && text)
            ok = read_item(reader, HEADINGS[older][lines->number - 1], text);
        else if (after_prefix(lines->text, "PM"))
            ok = read_move(reader, lines->text);
        if (!ok)
            return false;
    }
    return true;
}
