/* The line formats of Go servers: Tygem's GIB, WBaduk's NGF and Pandanet's UGF. */
#ifndef RUNTIME_RECORD_FORMATS_SERVERS_H
#define RUNTIME_RECORD_FORMATS_SERVERS_H

#include "runtime/record/lines.h"
#include "runtime/record/record.h"

/* Which of the three a text is; else SGF if it holds a game, and otherwise a diagram. */
RecordFormat record_format(const char *text, size_t size);
Record *server_record_parse(RecordFormat format, const char *text, const char *name, Error *error);

/* The rest is what the three readers share. */

typedef struct {
    Record *record;
    RecordNode *last;
    TextLines lines;
    size_t moves;
    Error *error;
} ServerReader;

bool gib_read(ServerReader *reader);
bool ngf_read(ServerReader *reader);
bool ugf_read(ServerReader *reader);

/* Names the line and gives false. */
bool server_fail(const ServerReader *reader, const char *why);
bool server_set_size(ServerReader *reader, long size);
/* Sets a property of the game unless the text is empty. Blanks at its ends are dropped. */
void server_set(ServerReader *reader, const char *name, const char *text, size_t length);
/* Komi, or a result's margin after `prefix`, from hundredths of a point. */
void server_set_points(ServerReader *reader, const char *name, const char *prefix, long hundredths);
void server_set_date(ServerReader *reader, const char *text);
bool server_place_handicap(ServerReader *reader, long stones);
/* x and y count from the top left. A place off the board is a pass, as all three write it. */
Point server_point(const ServerReader *reader, long x, long y);
bool server_add_move(ServerReader *reader, Color color, Point point);
/* "6.50" as 650, in any locale. */
long parse_hundredths(const char *text);

#endif
