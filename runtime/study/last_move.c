#include "runtime/study/last_move.h"

#include "runtime/study/naming.h"

/* Set by hand. */
enum { MOST_THREATS = 3, REACH = 4 };

static bool is_threat(const Match *match)
{
    static const char *const tags[] = {"capture", "kill", "cut"};
    bool harms = false;
    for (size_t i = 0; i < COUNT_OF(tags); i++)
        harms |= pattern_has_tag(match->table, match->pattern, tags[i]);
    /* Without reading, nothing says that the move would work, or be needed. */
    return harms && match->pattern->kind == KIND_PLAY && match->pattern->layer > LAYER_BOARD;
}

LastMoveNews last_move_news(const Board *board)
{
    Move move = board_last_move(board, 0);
    LastMoveNews news = {.size = board->size};
    if (!move.color || move.point == PASS || board_at(board, move.point) != move.color)
        return news;
    news.move = move;
    PointSet all = set_of_board(board->size);
    set_add(&news.reach, move.point);
    for (int step = 0; step < REACH; step++) {
        news.reach = set_dilate(&news.reach, &all);
        if (step != REACH / 2 - 1)
            continue;
        PointSet pressed = news.reach;
        set_intersect(&pressed, &board->points[opponent(move.color)]);
        pressed = set_flood(&pressed, &board->points[opponent(move.color)]);
        set_unite(&news.reach, &pressed);
    }
    return news;
}

bool is_news(const void *context, const Match *match)
{
    const LastMoveNews *news = context;
    if (match->placement.color != news->move.color)
        return false;
    if (match->pattern->kind != KIND_FACT)
        return set_has(&news->reach, match->at) && is_threat(match);
    PointSet points = match_points(match, news->size, 0);
    return set_has(&points, news->move.point);
}

/* A fact counts as the same by its pattern and points, and a threat by its move. */
static bool was_there(const Matches *before, const Match *match, BoardSize size)
{
    for (const Match *old = before->items; old < VECTOR_END(before); old++)
        if ((match->at || old->pattern == match->pattern) && matches_coincide(old, match, size))
            return true;
    return false;
}

static bool add_threat(Matches *threats, const Match *match)
{
    for (Match *known = threats->items; known < VECTOR_END(threats); known++) {
        if (known->at != match->at)
            continue;
        if (match_compare_as_names(match, known) < 0)
            *known = *match;
        return true;
    }
    return VECTOR_PUSH(threats, *match);
}

static bool add_fact(Matches *made, const Match *match)
{
    for (const Match *known = made->items; known < VECTOR_END(made); known++)
        if (known->pattern == match->pattern)
            return true;
    return VECTOR_PUSH(made, *match);
}

typedef struct {
    const LastMoveNews *news;
    const Matches *matches;
} NewsInHand;

/* Whether a match of the position before could make one of the present news old. */
static bool is_rival_of_news(const void *context, const Match *old)
{
    const NewsInHand *asked = context;
    if (!is_news(asked->news, old))
        return false;
    for (const Match *match = asked->matches->items; match < VECTOR_END(asked->matches); match++)
        if (match->at == old->at && is_news(asked->news, match))
            return true;
    return false;
}

bool last_move_study(LastMove *last, Finder *finder, const Board *board, const Matches *matches)
{
    *last = (LastMove){0};
    LastMoveNews news = last_move_news(board);
    Move move = news.move;
    if (!move.color)
        return true;
    Board *earlier = board_clone(board);
    if (!earlier)
        return false;
    Matches before = {0};
    NewsInHand asked = {&news, matches};
    bool known = board_undo(earlier);
    bool ok = !known ||
              (name_move(finder, earlier, move, &last->names) &&
               finder_find(finder, earlier,
                           &(MatchFilter){.keep = is_rival_of_news, .context = &asked}, &before));
    for (const Match *match = matches->items; ok && known && match < VECTOR_END(matches); match++)
        if (is_news(&news, match) && !was_there(&before, match, board->size))
            ok = match->pattern->kind == KIND_FACT ? add_fact(&last->made, match)
                                                   : add_threat(&last->threats, match);
    VECTOR_SORT(&last->threats, match_compare_by_value);
    last->threats.count = MIN(last->threats.count, (size_t)MOST_THREATS);
    VECTOR_FREE(&before);
    board_free(earlier);
    return ok;
}

void last_move_free(LastMove *last)
{
    VECTOR_FREE(&last->names);
    VECTOR_FREE(&last->made);
    VECTOR_FREE(&last->threats);
}
