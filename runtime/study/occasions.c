#include "runtime/study/occasions.h"

typedef struct {
    const Occasions *occasions;
    BoardSize size;
    Point played;
} OccasionWatch;

static uint64_t occasion_key(const Match *match, BoardSize size)
{
    uint64_t pattern = (uint64_t)(match->pattern - match->table->patterns) << 8 | match->source;
    uint64_t key = (pattern << 12 | (uint64_t)match->at) << 2 | match->placement.color;
    if (match->at)
        return key;
    PointSet points = match_points(match, size, 0);
    return hash_bytes(&points, sizeof points, key);
}

/* An occasion that is known needs its condition asked again only when its move is played. */
static bool is_news(const void *context, const Match *match)
{
    const OccasionWatch *watch = context;
    return (match->at && match->at == watch->played) ||
           !map_find(&watch->occasions->known, occasion_key(match, watch->size));
}

bool occasions_watch(Occasions *occasions, Finder *finder, Board *board, Move next)
{
    OccasionWatch watch = {occasions, board->size, next.point};
    MatchFilter filter = {.color = next.color, .keep = is_news, .context = &watch};
    if (!finder_find(finder, board, &filter, &occasions->found))
        return false;
    matches_sort(&occasions->found);
    int now = board->state.move_number;
    for (size_t i = 0; i < occasions->found.count; i++) {
        const Match *match = &occasions->found.items[i];
        size_t fresh = occasions->list.count;
        const uint32_t *index =
            map_put(&occasions->known, occasion_key(match, board->size), (uint32_t)fresh);
        if (!index ||
            (*index == fresh && !VECTOR_PUSH(&occasions->list, (Occasion){*match, now, NOT_TAKEN})))
            return false;
        Occasion *occasion = &occasions->list.items[*index];
        if (match->at && match->at == next.point && occasion->taken == NOT_TAKEN)
            occasion->taken = now;
    }
    return true;
}

void occasions_free(Occasions *occasions)
{
    VECTOR_FREE(&occasions->list);
    VECTOR_FREE(&occasions->found);
    map_free(&occasions->known);
}
