/* katachi.h: matching. */
#include "runtime/api/results.h"
#include "runtime/engine/analyst.h"

struct KatachiMatcher {
    Analyst *analyst;
    Matches lists[KATACHI_VANISHED + 1];
    bool is_behind; /* memory ran out before the current list took in some changes */
    BoardSize size, previous_size;
    KatachiMatch shown;
    Vertex at;
    PointsText points;
};

KatachiMatcher *katachi_matcher_new(KatachiDatabase *database, KatachiError *error)
{
    Error cause = NO_MEMORY;
    KatachiMatcher *matcher = calloc(1, sizeof *matcher);
    if (matcher && (matcher->analyst = analyst_new((Library *)database, NULL, 0, &cause)))
        return matcher;
    free(matcher);
    export_error(error, &cause);
    return NULL;
}

void katachi_matcher_free(KatachiMatcher *matcher)
{
    if (!matcher)
        return;
    analyst_free(matcher->analyst);
    for (size_t list = 0; list < COUNT_OF(matcher->lists); list++)
        VECTOR_FREE(&matcher->lists[list]);
    free(matcher);
}

bool katachi_matcher_update(KatachiMatcher *matcher, KatachiBoard *board, KatachiError *error)
{
    Matches *current = &matcher->lists[KATACHI_CURRENT];
    Matches *appeared = &matcher->lists[KATACHI_APPEARED];
    Matches *vanished = &matcher->lists[KATACHI_VANISHED];
    if (!finder_changes(matcher->analyst->finder, (Board *)board, NULL, appeared, vanished))
        return export_error(error, &NO_MEMORY);
    matches_sort(appeared);
    matches_sort(vanished);
    matcher->is_behind = matcher->is_behind || !matches_apply(current, appeared, vanished);
    if (matcher->is_behind) {
        if (!finder_find(matcher->analyst->finder, (Board *)board, NULL, current))
            return export_error(error, &NO_MEMORY);
        matches_sort(current);
        matcher->is_behind = false;
    }
    matcher->previous_size = matcher->size;
    matcher->size = ((Board *)board)->size;
    return true;
}

size_t katachi_matcher_count(const KatachiMatcher *matcher, KatachiList list)
{
    return (size_t)list < COUNT_OF(matcher->lists) ? matcher->lists[list].count : 0;
}

const KatachiMatch *katachi_matcher_get(KatachiMatcher *matcher, KatachiList list, size_t index)
{
    if (index >= katachi_matcher_count(matcher, list))
        return NULL;
    const Match *match = &matcher->lists[list].items[index];
    BoardSize size = list == KATACHI_VANISHED ? matcher->previous_size : matcher->size;
    PointSet points = match_points(match, size, 0);
    matcher->at = vertex(size, match->at);
    matcher->shown = (KatachiMatch){
        .pattern = match_name(match),
        .title = pattern_title(match->table, match->pattern),
        .reason = table_text(match->table, match->pattern->reason),
        .kind = pattern_kind_name((PatternKind)match->pattern->kind),
        .at = match->at ? matcher->at.text : NULL,
        .points = points_text(&matcher->points, size, &points),
        .color = (KatachiColor)match->placement.color,
        .value = match->pattern->value,
    };
    return &matcher->shown;
}
