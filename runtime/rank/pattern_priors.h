/* A library's written patterns and joseki, as ranking and the engine weigh them. Each pattern has a
 * weight under its name, and joseki moves have weights by their kind. */
#ifndef RUNTIME_RANK_PATTERN_PRIORS_H
#define RUNTIME_RANK_PATTERN_PRIORS_H

#include "runtime/db/shape_index.h"
#include "runtime/joseki/lookup.h"
#include "runtime/match/match.h"

typedef enum { BINDS_NOT, BINDS_ALWAYS, BINDS_NEVER } MoveBinding;

typedef struct {
    const char *name;
    bool is_joseki;
    bool is_fixed; /* by its author, with `weight`, `always` or `never` */
    bool is_learned;
    bool reads; /* more than ladders, so that ranking leaves it to the engine */
    MoveBinding binding;
    int value;    /* as pattern_signed_value gives it */
    float prior;  /* by its author's text */
    float weight; /* the learned one, moved by any change of the value since; or else the prior */
} PatternWeight;

/* A learned weight below this cannot make an unlikely move matter, so ranking asks its pattern only
 * about the favourite moves. Set by hand. */
static const float HEAVY_WEIGHT = 2;

static inline bool is_asked_everywhere(const PatternWeight *pattern_weight)
{
    return !pattern_weight->is_learned || pattern_weight->weight >= HEAVY_WEIGHT;
}

#define NO_WEIGHT UINT32_MAX

/* One database's patterns. */
typedef struct {
    const PatternTable *table;
    Automaton automaton;       /* anchored on the `*` */
    uint32_t *pattern_weights; /* by pattern, or NO_WEIGHT */
    bool is_mined;
} PriorSource;

/* The book's weights: one for each JosekiKind, then three that add to a good move's. */
enum { WEIGHT_MAIN_LINE = JOSEKI_MISTAKE + 1, WEIGHT_RARE, WEIGHT_UNDER_WAY, JOSEKI_WEIGHTS };

/* Threads may share it, and the library must outlive it. */
typedef struct {
    Library *library;
    VECTOR(PatternWeight) pattern_weights;
    PriorSource sources[MOST_DATABASES + 1];
    size_t source_count;
    JosekiBook book;
    uint32_t first_joseki;
} PatternPriors;

/* The mined patterns that `shapes` lacks count as written. It may be NULL, to leave all of them
 * out. Call pattern_priors_free whatever this gives. */
bool pattern_priors_open(PatternPriors *pattern_priors, Library *library, const ShapeIndex *shapes,
                         Error *error);
void pattern_priors_free(PatternPriors *pattern_priors);

/* The number of a written pattern's weight, or NO_WEIGHT. */
uint32_t pattern_priors_find(const PatternPriors *pattern_priors, const PatternTable *table,
                             const Pattern *pattern);

enum { MOST_JOSEKI_WEIGHTS = 4 };

/* The numbers of the weights that a move of the book earns. Gives how many. */
int pattern_priors_of_joseki(const PatternPriors *pattern_priors, const JosekiLookup *lookup,
                             const JosekiMove *known, uint32_t numbers[MOST_JOSEKI_WEIGHTS]);

#endif
