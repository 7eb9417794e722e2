/* A record's game information: players, date, komi and result. */
#ifndef RUNTIME_RECORD_GAME_INFO_H
#define RUNTIME_RECORD_GAME_INFO_H

#include "runtime/record/record.h"

/* The texts belong to the record, and are NULL where it is silent. */
typedef struct {
    const char *players[3], *ranks[3]; /* of BLACK and WHITE */
    const char *title, *event, *date, *result, *rules;
    bool has_komi;
    double komi; /* in points, whatever unit the server wrote */
    int handicap;
    Color winner; /* EMPTY for a draw, or where it is not known */
    int day;      /* 19410315, with zeros for the parts that are not known */
} GameInfo;

GameInfo record_info(const Record *record);

/* The first date in a text such as "1941-03-15,16" or "1941", as GameInfo's `day`. */
int date_parse(const char *text);

#endif
