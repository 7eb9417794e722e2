#include "runtime/match/finder.h"

#include "runtime/match/firing.h"

typedef struct {
    const PatternSet *set;
    Matcher *matcher;
    bool *wanted;  /* by pattern */
    bool is_plain; /* every hit is a match */
} FinderSource;

struct Finder {
    const Predicates *predicates;
    VECTOR(FinderSource) sources;
    Hits hits;
    Firing firing;
    Matches counted;
};

static bool is_wanted(const FinderOptions *options, const PatternTable *table,
                      const Pattern *pattern)
{
    return !(pattern->flags & PATTERN_REPLACED) &&
           (!options->wanted || options->wanted(options->context, table, pattern));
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

static void choose_patterns(FinderSource *source, const FinderOptions *options)
{
    const PatternTable *table = &source->set->table;
    source->is_plain = true;
    for (size_t i = 0; i < table->pattern_count; i++) {
        const Pattern *pattern = &table->patterns[i];
        source->wanted[i] = is_wanted(options, table, pattern);
        source->is_plain &= source->wanted[i] && pattern_always_fires(pattern);
    }
}

static bool add_source(Finder *finder, const PatternSet *set, const FinderOptions *options)
{
    if (!VECTOR_PUSH(&finder->sources, (FinderSource){.set = set}))
        return false;
    FinderSource *source = &finder->sources.items[finder->sources.count - 1];
    source->matcher = matcher_new(&set->automaton);
    source->wanted = calloc(set->table.pattern_count + 1, sizeof(bool));
    if (source->wanted)
        choose_patterns(source, options);
    return source->matcher && source->wanted;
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
        free(finder->sources.items[i].wanted);
    }
    VECTOR_FREE(&finder->sources);
    VECTOR_FREE(&finder->hits);
    firing_free(&finder->firing);
    VECTOR_FREE(&finder->counted);
    free(finder);
}

bool finder_each_pattern(const Finder *finder, PatternVisit *visit, void *context)
{
    for (size_t s = 0; s < finder->sources.count; s++) {
        const FinderSource *source = &finder->sources.items[s];
        const PatternTable *table = &source->set->table;
        for (size_t i = 0; i < table->pattern_count; i++)
            if (source->wanted[i] && !visit(context, table, &table->patterns[i]))
                return false;
    }
    return true;
}

static bool passes(const MatchFilter *filter, const Match *match, BoardSize size)
{
    if (filter->at && match->at != filter->at)
        return false;
    if (filter->covering) {
        PointSet points = match_points(match, size, 0);
        if (!set_has(&points, filter->covering))
            return false;
    }
    return !filter->keep || filter->keep(filter->context, match);
}

static bool find_in_source(Finder *finder, uint32_t index, Board *board, const MatchFilter *filter,
                           Matches *matches)
{
    const FinderSource *source = &finder->sources.items[index];
    const PatternTable *table = &source->set->table;
    finder->hits.count = 0;
    if (!matcher_follow(source->matcher, board) || !matcher_hits(source->matcher, &finder->hits))
        return false;
    Firing *firing = &finder->firing;
    firing_begin(firing, table, &source->set->automaton, &finder->hits,
                 (ConditionContext){board, finder->predicates, NULL});
    for (size_t i = 0; i < finder->hits.count; i++) {
        Hit hit = finder->hits.items[i];
        if (!source->wanted[table->diagrams[hit_picture(hit)].pattern] ||
            (filter && filter->color && hit.color != filter->color))
            continue;
        Match match = firing_match(firing, hit);
        match.source = index;
        if ((!filter || passes(filter, &match, board->size)) &&
            (pattern_always_fires(match.pattern) || firing_fires(firing, &match)) &&
            !VECTOR_PUSH(matches, match))
            return false;
    }
    return !firing->out_of_memory;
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
