#include "runtime/engine/proposals/small_board.h"

bool small_board_finder_open(SmallBoardFinder *finder, Library *library, Error *error)
{
    if (!library_patterns(library, SMALL_BOARD_SEGMENT, SCOPE_NAMED, &finder->sets, error))
        return false;
    for (size_t i = 0; i < finder->sets.count; i++)
        if (!(finder->matchers[i] = matcher_new(&finder->sets.items[i]->automaton)))
            return FAIL_MEMORY(error);
    return true;
}

void small_board_finder_free(SmallBoardFinder *finder)
{
    for (size_t i = 0; i < COUNT_OF(finder->matchers); i++)
        matcher_free(finder->matchers[i]);
    VECTOR_FREE(&finder->hits);
    firing_free(&finder->firing);
    VECTOR_FREE(&finder->matches);
}

static bool is_listed(const Matches *matches, size_t first, const Pattern *pattern)
{
    for (size_t i = first; i < matches->count; i++)
        if (matches->items[i].pattern == pattern)
            return true;
    return false;
}

static bool find_at(SmallBoardFinder *finder, size_t source, Board *board, Point move)
{
    const PatternSet *set = finder->sets.items[source];
    Hits *hits = &finder->hits;
    size_t first = finder->matches.count;
    hits->count = 0;
    bool ok = matcher_scan_point(finder->matchers[source], board, move, board->state.to_move, hits);
    firing_begin(&finder->firing, &set->table, &set->automaton, hits,
                 (ConditionContext){board, NULL, NULL});
    for (size_t i = 0; ok && i < hits->count; i++) {
        Match match = firing_match(&finder->firing, hits->items[i]);
        if (!is_listed(&finder->matches, first, match.pattern) &&
            firing_fires(&finder->firing, &match))
            ok = VECTOR_PUSH(&finder->matches, match);
    }
    return ok && !finder->firing.out_of_memory;
}

bool small_board_find(SmallBoardFinder *finder, Board *board, const PointSet *moves)
{
    finder->matches.count = 0;
    for (size_t source = 0; source < finder->sets.count; source++)
        FOR_EACH_IN_SET (move, moves)
            if (!find_at(finder, source, board, move))
                return false;
    return true;
}
