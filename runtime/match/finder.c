#include "runtime/match/finder.h"

#include "runtime/match/matcher.h"

typedef enum {
    ROLE_IGNORED,
    ROLE_RIVAL, /* not wanted itself, but it overrides a pattern that is */
    ROLE_WANTED,
} PatternRole;

typedef struct {
    const PatternSet *set;
    Matcher *matcher;
    uint8_t *roles; /* by pattern */
    bool is_plain;  /* every hit is a match */
} FinderSource;

/* A hit of a pattern that overrides others. Its condition is asked only if that comes to matter. */
typedef struct {
    Match match;
    uint32_t next; /* one more than the index of the rival before it at the same move, or 0 */
    bool asked, fires;
} Rival;

struct Finder {
    const Predicates *predicates;
    VECTOR(FinderSource) sources;
    Hits hits;
    VECTOR(Rival) rivals;
    uint32_t last_rival[GRID_POINTS]; /* by move, like Rival.next */
    Matches counted;
};

static bool is_wanted(const FinderOptions *options, const PatternTable *table,
                      const Pattern *pattern)
{
    return !options->wanted || options->wanted(options->context, table, pattern);
}

bool finder_needs(const FinderOptions *options, const PatternTable *table, const Pattern *pattern)
{
    if (is_wanted(options, table, pattern))
        return true;
    for (size_t i = 0; pattern->overrides && i < table->pattern_count; i++)
        if (pattern_overrides(table, pattern, &table->patterns[i]) &&
            is_wanted(options, table, &table->patterns[i]))
            return true;
    return false;
}

static void assign_roles(FinderSource *source, const FinderOptions *options)
{
    const PatternTable *table = &source->set->table;
    source->is_plain = true;
    for (size_t i = 0; i < table->pattern_count; i++) {
        const Pattern *pattern = &table->patterns[i];
        bool wanted = is_wanted(options, table, pattern);
        source->roles[i] = wanted                                  ? ROLE_WANTED
                           : finder_needs(options, table, pattern) ? ROLE_RIVAL
                                                                   : ROLE_IGNORED;
        source->is_plain &= wanted && !pattern->condition && !(pattern->flags & PATTERN_OVERRIDDEN);
    }
}

static bool add_source(Finder *finder, const PatternSet *set, const FinderOptions *options)
{
    if (!VECTOR_PUSH(&finder->sources, (FinderSource){.set = set}))
        return false;
    FinderSource *source = &finder->sources.items[finder->sources.count - 1];
    source->matcher = matcher_new(&set->automaton);
    source->roles = malloc(set->table.pattern_count + 1);
    if (source->roles)
        assign_roles(source, options);
    return source->matcher && source->roles;
}

Finder *finder_new(Library *library, const Predicates *predicates, const FinderOptions *options,
                   Error *error)
{
    static const char *const usual[] = {LIBRARY_SEGMENT, NULL};
    FinderOptions chosen = options ? *options : (FinderOptions){0};
    Finder *finder = calloc(1, sizeof *finder);
    bool ok = finder || FAIL_MEMORY(error);
    for (const char *const *name = chosen.segments ? chosen.segments : usual; ok && *name; name++) {
        PatternSets sets;
        ok = library_patterns(library, *name, chosen.scope, &sets, error);
        for (size_t i = 0; ok && i < sets.count; i++)
            ok = add_source(finder, sets.items[i], &chosen) || FAIL_MEMORY(error);
    }
    if (!ok) {
        finder_free(finder);
        return NULL;
    }
    finder->predicates = predicates;
    return finder;
}

void finder_free(Finder *finder)
{
    if (!finder)
        return;
    for (size_t i = 0; i < finder->sources.count; i++) {
        matcher_free(finder->sources.items[i].matcher);
        free(finder->sources.items[i].roles);
    }
    VECTOR_FREE(&finder->sources);
    VECTOR_FREE(&finder->hits);
    VECTOR_FREE(&finder->rivals);
    VECTOR_FREE(&finder->counted);
    free(finder);
}

bool finder_each_pattern(const Finder *finder, PatternVisit *visit, void *context)
{
    for (size_t s = 0; s < finder->sources.count; s++) {
        const FinderSource *source = &finder->sources.items[s];
        const PatternTable *table = &source->set->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (source->roles[i] == ROLE_WANTED && !visit(context, table, &table->patterns[i]))
                return false;
    }
    return true;
}

static bool passes(const MatchFilter *filter, const Match *match, BoardSize size)
{
    if (filter->covering) {
        PointSet points = match_points(match, size, 0);
        if (!set_has(&points, filter->covering))
            return false;
    }
    return !filter->keep || filter->keep(filter->context, match);
}

static bool add_rival(Finder *finder, const Match *match)
{
    if (!VECTOR_PUSH(&finder->rivals,
                     (Rival){.match = *match, .next = finder->last_rival[match->at]}))
        return false;
    finder->last_rival[match->at] = (uint32_t)finder->rivals.count;
    return true;
}

/* Turns the hits of one source into rivals, and into matches whose conditions are still to ask. */
static bool gather(Finder *finder, uint32_t index, BoardSize size, const MatchFilter *filter,
                   Matches *matches)
{
    const FinderSource *source = &finder->sources.items[index];
    const PatternTable *table = &source->set->table;
    for (size_t i = 0; i < finder->hits.count; i++) {
        Hit hit = finder->hits.items[i];
        const Pattern *pattern = diagram_pattern(table, hit_picture(hit));
        PatternRole role = (PatternRole)source->roles[pattern - table->patterns];
        if (role == ROLE_IGNORED || (filter->color && hit.color != filter->color))
            continue;
        Match match = {
            table,   pattern, index, hit_picture(hit), hit_placement(&source->set->automaton, hit),
            NO_POINT};
        match.at = diagram_move(table, match.diagram, match.placement, size);
        if (filter->at && match.at != filter->at)
            continue;
        if ((role == ROLE_WANTED && passes(filter, &match, size) && !VECTOR_PUSH(matches, match)) ||
            (pattern->overrides && !add_rival(finder, &match)))
            return false;
    }
    return true;
}

static bool holds(const Match *match, const ConditionContext *context)
{
    return !match->pattern->condition ||
           condition_evaluate(match->table, match->diagram, match->placement, context) ==
               TRUTH_TRUE;
}

static bool is_overridden(Finder *finder, const Match *match, const ConditionContext *context)
{
    if (!(match->pattern->flags & PATTERN_OVERRIDDEN))
        return false;
    for (uint32_t link = finder->last_rival[match->at]; link;) {
        Rival *rival = &finder->rivals.items[link - 1];
        link = rival->next;
        if (!pattern_overrides(match->table, rival->match.pattern, match->pattern) ||
            !matches_coincide(&rival->match, match, context->board->size))
            continue;
        if (!rival->asked)
            rival->fires = holds(&rival->match, context);
        rival->asked = true;
        if (rival->fires)
            return true;
    }
    return false;
}

static bool find_in_source(Finder *finder, uint32_t index, Board *board, const MatchFilter *filter,
                           Matches *matches)
{
    static const MatchFilter whole = {0};
    Matcher *matcher = finder->sources.items[index].matcher;
    while (finder->rivals.count)
        finder->last_rival[finder->rivals.items[--finder->rivals.count].match.at] = 0;
    finder->hits.count = 0;
    size_t kept = matches->count;
    if (!matcher_follow(matcher, board) || !matcher_hits(matcher, &finder->hits) ||
        !gather(finder, index, board->size, filter ? filter : &whole, matches))
        return false;
    ConditionContext context = {board, finder->predicates, NULL};
    for (size_t i = kept; i < matches->count; i++)
        if (holds(&matches->items[i], &context) &&
            !is_overridden(finder, &matches->items[i], &context))
            matches->items[kept++] = matches->items[i];
    matches->count = kept;
    return true;
}

bool finder_find(Finder *finder, Board *board, const MatchFilter *filter, Matches *matches)
{
    matches->count = 0;
    for (uint32_t i = 0; i < finder->sources.count; i++)
        if (!find_in_source(finder, i, board, filter, matches))
            return false;
    return true;
}

bool finder_count(Finder *finder, Board *board, const MatchFilter *filter, size_t *count)
{
    bool whole = !filter || (!filter->color && !filter->at && !filter->covering && !filter->keep);
    *count = finder->counted.count = 0;
    for (uint32_t i = 0; i < finder->sources.count; i++) {
        const FinderSource *source = &finder->sources.items[i];
        bool quick = whole && source->is_plain;
        if (quick ? !matcher_follow(source->matcher, board)
                  : !find_in_source(finder, i, board, filter, &finder->counted))
            return false;
        *count += quick ? matcher_count(source->matcher) : 0;
    }
    *count += finder->counted.count;
    return true;
}
