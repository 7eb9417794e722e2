/* Combinatorial games whose endings are scores: Black's lead by area.
 *
 * A player may always pass, so nobody is harmed by having the move. A game in which it makes no
 * difference who starts is then worth exactly that number in any sum, and there are no
 * infinitesimals. Every other game is hot. */
#ifndef RUNTIME_EXACT_ENDGAME_VALUES_H
#define RUNTIME_EXACT_ENDGAME_VALUES_H

#include "runtime/base/map.h"
#include "runtime/board/point.h"
#include "runtime/search/search.h"

/* A place in Values. Games that are written alike have the same. */
typedef uint32_t Value;

enum { MOST_OPTIONS = 48 };

/* For BLACK and WHITE: the games that a move leads to. */
typedef struct {
    int counts[3];
    Value of[3][MOST_OPTIONS];
} Options;

typedef struct {
    uint32_t first[3]; /* where BLACK's and WHITE's options begin */
    int counts[3];     /* none, in a number */
    int stops[3];      /* the result if BLACK starts, and if WHITE does */
    double mean, temperature;
    Value negative; /* 0 until it is needed */
} ValueFacts;

typedef struct {
    VECTOR(ValueFacts) facts;
    VECTOR(Value) options;
    Map written, simplified;
    Search *comparing, *playing;
    double deadline; /* of wall_seconds, or 0 */
    /* Memory, time or a limit ran out. Calls still return, but what they give means nothing. */
    bool failed;
} Values;

/* Starts zeroed Values. False when memory runs out. Call values_free either way. */
bool values_init(Values *values, double deadline);
void values_free(Values *values);

Value value_number(Values *values, int number);
/* The game with these options, which must be hot, as it is written. They get sorted. */
Value value_written(Values *values, Options *options);
Value value_negative(Values *values, Value value);
/* The best that the options give when `color` starts; the worst possible if it has none. */
int options_stop(const Values *values, const Options *options, Color color);
/* Sorts the options, drops those that are doubled, and gives their hash. */
uint64_t options_key(Options *options);

/* The result when `color` starts and every move costs `tax`: a side of the thermograph. */
double value_wall(const Values *values, Value value, Color color, double tax);
/* A tax at which the game is only just worth playing in. */
double value_last_tax(const Values *values, Value value);

/* "{3 | {1 | -1}}", with "..." for the deepest parts if it is too long. */
typedef struct {
    char text[96];
} ValueText;

ValueText value_text(const Values *values, Value value);

/* The address holds until a game is added. */
static inline const ValueFacts *value_facts(const Values *values, Value value)
{
    return &values->facts.items[value];
}

static inline Value value_option(const Values *values, Value value, Color color, int index)
{
    return values->options.items[value_facts(values, value)->first[color] + (uint32_t)index];
}

static inline bool value_is_hot(const Values *values, Value value)
{
    return value_facts(values, value)->counts[BLACK] > 0;
}

/* What turns Black's lead into this side's. */
static inline int lead_sign(Color color)
{
    return color == BLACK ? 1 : -1;
}

#endif
