/* How players treat a library's patterns in a collection of games (docs/guide/writing-patterns.md).
 */
#ifndef RUNTIME_STUDY_USAGE_H
#define RUNTIME_STUDY_USAGE_H

#include "runtime/games/filter.h"
#include "runtime/match/finder.h"
#include "runtime/record/collection.h"

enum { MOST_SAMPLES = 20 };

/* A place in a game. The position is the one after `move_number` moves. */
typedef struct {
    const char *game;
    BoardSize size;
    int move_number;
    Move move;
    uint64_t lot; /* the samples with the lowest are kept, which is a fair and repeatable draw */
    size_t file_number; /* in a game database, the game's number */
} UsageExample;

typedef struct {
    UsageExample items[MOST_SAMPLES];
    int count;
} UsageExamples;

/* An occasion as it arose, with what is needed to set its position up again. */
typedef struct {
    UsageExample place;
    Match match;
    bool taken;
    const char *sgf; /* the whole game */
} KeptOccasion;

/* An occasion is one colour having the pattern at one move in one game, on its own turn. */
typedef struct {
    const PatternTable *table;
    const Pattern *pattern;
    size_t arose;   /* occasions */
    size_t at_once; /* the move was played on the first such turn */
    size_t later;   /* or on a later one, while the pattern still fired */
    size_t games;   /* in which it arose */
    size_t named;   /* for a count of names: the moves whose first name it is */
    UsageExamples taken, ignored;
    VECTOR(KeptOccasion) kept; /* a fair draw from those that have a move */
} PatternUsage;

typedef struct {
    Library *library;
    FinderOptions options;
    bool names; /* count only `named`, which is far quicker where patterns read */
    int samples;
    size_t keep; /* how many occasions of each pattern to keep */
    GameFilter filter;
    Color color;               /* the only side whose turns count, or EMPTY */
    int first_move, moves_end; /* only positions after so many moves; an end of 0 is none */
    CollectionWalk walk; /* set its threads, sample size, warnings and progress; it counts games */

    /* Filled in by usage_count_games. */
    VECTOR(PatternUsage) patterns; /* the wanted ones, in the library's order */
    size_t games;                  /* that passed the filter */
    size_t moves;                  /* but passes */
    Arena arena;
} UsageCount;

/* Call usage_count_free whatever this gives. */
bool usage_count_games(UsageCount *counting, const char *const *paths, size_t path_count,
                       Error *error);
void usage_count_free(UsageCount *counting);

#endif
