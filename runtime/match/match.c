#include "runtime/match/match.h"

#include <string.h>

PointSet match_points(const Match *match, BoardSize size, uint8_t label)
{
    Picture picture = diagram_picture(match->table, match->diagram);
    return picture_points(&picture, match->placement, size, label);
}

static int compare_matches(const void *left, const void *right)
{
    const Match *a = left;
    const Match *b = right;
    if (a->source != b->source)
        return COMPARE(a->source, b->source);
    if (a->pattern != b->pattern)
        return COMPARE(a->pattern, b->pattern);
    const int orders[] = {
        COMPARE(a->placement.color, b->placement.color),
        COMPARE(a->at, b->at),
        COMPARE(a->diagram, b->diagram),
        COMPARE(a->placement.origin.y, b->placement.origin.y),
        COMPARE(a->placement.origin.x, b->placement.origin.x),
        COMPARE(a->placement.orientation, b->placement.orientation),
    };
    for (size_t i = 0; i < COUNT_OF(orders); i++)
        if (orders[i])
            return orders[i];
    return 0;
}

void matches_sort(Matches *matches)
{
    VECTOR_SORT(matches, compare_matches);
}

int match_compare_by_value(const void *left, const void *right)
{
    int order =
        COMPARE(((const Match *)right)->pattern->value, ((const Match *)left)->pattern->value);
    return order ? order : compare_matches(left, right);
}

int match_follow_up(const Match *match, BoardSize size, Move *moves, int most)
{
    int count = 0;
    for (; count < most && (size_t)count < list_count(match->table, match->pattern->follow_up);
         count++) {
        SequenceMove move = sequence_move(match->table, match->pattern->follow_up, (size_t)count);
        PointSet points = match_points(match, size, move.label);
        Color color =
            move.side == SIDE_OWN ? match->placement.color : opponent(match->placement.color);
        moves[count] = (Move){color, move.label ? set_next(&points, NO_POINT) : PASS};
        if (moves[count].point == NO_POINT)
            break;
    }
    return count;
}

bool matches_coincide(const Match *a, const Match *b, BoardSize size)
{
    if (a->placement.color != b->placement.color || a->at != b->at)
        return false;
    if (a->at != NO_POINT)
        return true;
    PointSet first = match_points(a, size, 0);
    PointSet second = match_points(b, size, 0);
    return memcmp(&first, &second, sizeof first) == 0;
}

/* Whether the sorted matches before `end` already hold this one's pattern, colour and move. */
static bool is_repeat(const Match *first, const Match *end, const Match *match, BoardSize size)
{
    for (; end > first && end[-1].pattern == match->pattern && end[-1].at == match->at; end--)
        if (matches_coincide(end - 1, match, size))
            return true;
    return false;
}

void matches_collapse(Matches *matches, BoardSize size)
{
    matches_sort(matches);
    size_t kept = MIN(matches->count, (size_t)1);
    for (size_t i = 1; i < matches->count; i++)
        if (!is_repeat(matches->items, matches->items + kept, &matches->items[i], size))
            matches->items[kept++] = matches->items[i];
    matches->count = kept;
}

bool matches_apply(Matches *matches, const Matches *appeared, const Matches *vanished)
{
    if (!VECTOR_RESERVE(matches, appeared->count + 1))
        return false;
    Match *items = matches->items;
    size_t kept = 0;
    for (size_t i = 0, gone = 0; i < matches->count; i++) {
        if (gone < vanished->count && compare_matches(&items[i], &vanished->items[gone]) == 0)
            gone++;
        else
            items[kept++] = items[i];
    }
    matches->count = kept + appeared->count;
    for (size_t fresh = appeared->count; fresh;) {
        Match *last = &items[kept + fresh - 1];
        bool is_old = kept && compare_matches(&items[kept - 1], &appeared->items[fresh - 1]) > 0;
        *last = is_old ? items[--kept] : appeared->items[--fresh];
    }
    return true;
}
