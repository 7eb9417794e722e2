/* A library's written patterns and joseki, as ranking weighs them. Each pattern has a weight under
 * its name, and joseki moves have weights by their kind. Patterns whose conditions need more
 * reading than ladders are left to the engine. */
#ifndef RUNTIME_RANK_PATTERN_PRIORS_H
#define RUNTIME_RANK_PATTERN_PRIORS_H

#include "runtime/db/shape_index.h"
#include "runtime/joseki/book.h"

typedef enum { BINDS_NOT, BINDS_ALWAYS, BINDS_NEVER } MoveBinding;

typedef struct {
    const char *name;
    bool is_joseki;
    bool is_fixed;   /* by its author, with `weight`, `always` or `never` */
    bool is_learned; /* such a pattern is asked only about the favourite moves, as in learning */
    MoveBinding binding;
    float prior;  /* by its author's value */
    float weight; /* the learned one, or else the prior */
} PatternWeight;

#define NO_WEIGHT UINT32_MAX

/* One database's patterns. */
typedef struct {
    const PatternTable *table;
    Automaton automaton;       /* anchored on the `*` */
    uint32_t *pattern_weights; /* by pattern, or NO_WEIGHT */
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

#endif
