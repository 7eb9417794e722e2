#include "runtime/match/finder.h"

#include "runtime/match/firing.h"
#include "runtime/match/kept_hits.h"

typedef struct {
    const PatternSet *set;
    KeptHits *memory;
    bool *wanted;  /* by pattern */
    bool is_plain; /* every hit is a match */
} FinderSource;

struct Finder {
    const Predicates *predicates;
    VECTOR(FinderSource) sources;
    size_t reported; /* how many matches stood at the last finder_changes */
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
    for (size_t i = 0; i < list_count(table, pattern->overrides); i++)
        if (is_wanted(options, table, &table->patterns[list_item(table, pattern->overrides, i)]))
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
    source->wanted = calloc(set->table.pattern_count + 1, sizeof(bool));
    if (!source->wanted)
        return false;
    choose_patterns(source, options);
    source->memory = kept_hits_new(set, source->wanted, (uint32_t)finder->sources.count - 1);
    return source->memory != NULL;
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
        kept_hits_free(finder->sources.items[i].memory);
        free(finder->sources.items[i].wanted);
    }
    VECTOR_FREE(&finder->sources);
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

static bool is_whole(const MatchFilter *filter)
{
    return !filter || (!filter->color && !filter->at && !filter->covering && !filter->keep);
}

static bool passes(const void *argument, const Match *match, BoardSize size)
{
    const MatchFilter *filter = argument;
    if ((filter->color && match->placement.color != filter->color) ||
        (filter->at && match->at != filter->at))
        return false;
    if (filter->covering) {
        PointSet points = match_points(match, size, 0);
        if (!set_has(&points, filter->covering))
            return false;
    }
    return !filter->keep || filter->keep(filter->context, match);
}

/* Adds the number found to `count`. */
static bool search(const Finder *finder, const FinderSource *source, Board *board,
                   const MatchFilter *filter, size_t *count)
{
    KeptHits *memory = source->memory;
    if (!kept_hits_follow(memory, board))
        return false;
    ConditionContext context = {board, finder->predicates, NULL};
    kept_hits_search(memory, &context, is_whole(filter) ? NULL : passes, filter);
    *count += memory->found_count;
    return true;
}

bool finder_find(Finder *finder, Board *board, const MatchFilter *filter, Matches *matches)
{
    matches->count = 0;
    for (size_t s = 0; s < finder->sources.count; s++) {
        const FinderSource *source = &finder->sources.items[s];
        size_t count = 0;
        if (!search(finder, source, board, filter, &count) || !VECTOR_RESERVE(matches, count + 1))
            return false;
        kept_hits_list(source->memory, matches);
    }
    return true;
}

bool finder_count(Finder *finder, Board *board, const MatchFilter *filter, size_t *count)
{
    *count = 0;
    for (size_t s = 0; s < finder->sources.count; s++) {
        const FinderSource *source = &finder->sources.items[s];
        if (is_whole(filter) && source->is_plain
                ? !kept_hits_count_hits(source->memory, board, count)
                : !search(finder, source, board, filter, count))
            return false;
    }
    return true;
}

bool finder_changes(Finder *finder, Board *board, const MatchFilter *filter, Matches *appeared,
                    Matches *vanished)
{
    appeared->count = vanished->count = 0;
    size_t count = 0;
    for (size_t s = 0; s < finder->sources.count; s++)
        if (!search(finder, &finder->sources.items[s], board, filter, &count))
            return false;
    if (!VECTOR_RESERVE(appeared, count + 1) || !VECTOR_RESERVE(vanished, finder->reported + 1))
        return false;
    for (size_t s = 0; s < finder->sources.count; s++)
        kept_hits_report(finder->sources.items[s].memory, appeared, vanished);
    finder->reported = count;
    return true;
}
