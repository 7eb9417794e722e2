/* Finds the patterns of a library that fire on a board: diagrams by the incremental matcher, then
 * conditions, then overrides. Answers are kept until something that they depend on changes, so
 * asking about a board close to the last one is cheapest.
 * A finder belongs to one thread. Its library and predicates must outlive it. */
#ifndef RUNTIME_MATCH_FINDER_H
#define RUNTIME_MATCH_FINDER_H

#include "runtime/db/library.h"
#include "runtime/match/condition.h"
#include "runtime/match/match.h"

/* Zeroed options find the whole of the library segment. */
typedef struct {
    const char *const *segments; /* their names, ending with NULL */
    LibraryScope scope;
    /* Asked once for each pattern, when the finder is made. NULL wants all. */
    bool (*wanted)(const void *context, const PatternTable *table, const Pattern *pattern);
    const void *context;
} FinderOptions;

/* Narrows a search before any condition is asked. A zeroed one, or NULL, leaves it whole. */
typedef struct {
    Color color;
    Point at;                                              /* the match's move */
    Point covering;                                        /* one of the match's points */
    bool (*keep)(const void *context, const Match *match); /* a last say, if set */
    const void *context;
} MatchFilter;

/* Whether a pattern is wanted, or overrides one that is. */
bool finder_needs(const FinderOptions *options, const PatternTable *table, const Pattern *pattern);

typedef struct Finder Finder;

/* `predicates` and `options` may be NULL. */
Finder *finder_new(Library *library, const Predicates *predicates, const FinderOptions *options,
                   Error *error);
void finder_free(Finder *finder);

/* Shows each wanted pattern, disabled ones too, to `visit`. False as soon as that gives false. */
typedef bool PatternVisit(void *context, const PatternTable *table, const Pattern *pattern);
bool finder_each_pattern(const Finder *finder, PatternVisit *visit, void *context);

/* Replaces the content of `matches`, in no order (see matches_sort). Conditions may play on the
 * board, and leave it as it was. These three give false only when memory runs out. */
bool finder_find(Finder *finder, Board *board, const MatchFilter *filter, Matches *matches);
/* As many as finder_find would give, but quicker where patterns have no conditions. */
bool finder_count(Finder *finder, Board *board, const MatchFilter *filter, size_t *count);
/* Replaces the two lists with how the matches differ from those at the last call of this function,
 * in no order. At the first call all appear. A failed call changes nothing but the lists. */
bool finder_changes(Finder *finder, Board *board, const MatchFilter *filter, Matches *appeared,
                    Matches *vanished);

#endif
