/* A pattern that fires: its diagram fits, its condition is true, and nothing overrides it. */
#ifndef RUNTIME_MATCH_MATCH_H
#define RUNTIME_MATCH_MATCH_H

#include "runtime/db/patterns.h"

typedef struct {
    const PatternTable *table;
    const Pattern *pattern;
    uint32_t source; /* which of its finder's tables, for ordering */
    uint32_t diagram;
    Placement placement; /* with the match's colour */
    Point at;            /* the `*`, or NO_POINT */
} Match;

typedef VECTOR(Match) Matches;

static inline const char *match_name(const Match *match)
{
    return table_text(match->table, match->pattern->name);
}

/* What people call a pattern: its title, or its name if it has none. */
static inline const char *pattern_title(const PatternTable *table, const Pattern *pattern)
{
    return table_text(table, pattern->title ? pattern->title : pattern->name);
}

/* The points with this label, or with 0 all of the match's points but wildcards. */
PointSet match_points(const Match *match, BoardSize size, uint8_t label);

/* By pattern, then colour, then move, then placement: the same on every run. */
void matches_sort(Matches *matches);

/* For qsort: the highest value first, and otherwise as matches_sort. */
int match_compare_by_value(const void *left, const void *right);

/* The moves of its follow-up that lie on the board, after the `*`. Gives how many, at most `most`.
 */
int match_follow_up(const Match *match, BoardSize size, Move *moves, int most);

/* Whether two matches are of one colour and about the same move or, with none, the same points. */
bool matches_coincide(const Match *a, const Match *b, BoardSize size);

/* Sorts, and keeps a pattern once for each colour and move, as values and statistics count it. */
void matches_collapse(Matches *matches, BoardSize size);

/* Takes out `vanished`, which it holds, and merges in `appeared`. All three are sorted. False if
 * memory runs out, and then nothing has changed. */
bool matches_apply(Matches *matches, const Matches *appeared, const Matches *vanished);

#endif
