#include "runtime/study/listing.h"

#include <math.h>
#include <string.h>

#include "runtime/study/last_move.h"
#include "runtime/study/naming.h"

/* What reading adds to the model's weight of a move, for a tesuji of value 100. In a problem
 * something is known to work, which the model, learned from games, does not expect. */
static const float TESUJI_IN_A_GAME = 0.5F, TESUJI_IN_A_PROBLEM = 6;
/* A bad move that is less likely than this needs no warning. */
static const float TEMPTING = 0.02F;

enum { PROBLEM_MARGIN = 2, NEAR_THE_EDGE = 4 };

/* Stones of both colours are on the board, and more of them than moves can account for. */
static bool is_set_up(const Board *board)
{
    int black = set_count(&board->points[BLACK]);
    int white = set_count(&board->points[WHITE]);
    int captured = board->state.captures[BLACK] + board->state.captures[WHITE];
    return black && white && black + white + captured > board->state.move_number;
}

static bool in_span(int at, int low, int high, int length)
{
    return (at >= low - PROBLEM_MARGIN || low <= NEAR_THE_EDGE) &&
           (at <= high + PROBLEM_MARGIN || high >= length - 1 - NEAR_THE_EDGE);
}

/* The whole board, or for a problem the rectangle around its stones. */
static PointSet playing_area(const Board *board)
{
    if (!is_set_up(board))
        return set_of_board(board->size);
    PointSet stones = board->points[BLACK];
    set_unite(&stones, &board->points[WHITE]);
    Offset low;
    Offset high;
    set_bounds(&stones, &low, &high);
    PointSet area = {0};
    FOR_EACH_POINT (point, board->size)
        if (in_span(point_x(point), low.x, high.x, board->size.width) &&
            in_span(point_y(point), low.y, high.y, board->size.height))
            set_add(&area, point);
    return area;
}

typedef struct {
    Point point;
    float weight;
    int value;
} WeighedMove;

static int weightiest_first(const void *left, const void *right)
{
    const WeighedMove *a = left;
    const WeighedMove *b = right;
    int order = COMPARE(b->weight, a->weight);
    order = order ? order : COMPARE(b->value, a->value);
    return order ? order : COMPARE(a->point, b->point);
}

/* Gives whether the colour has a move at all. `tesuji` gets the highest value of one at a point. */
static bool gather_names(ListedMove *moves, int *tesuji, const Matches *matches, Color color)
{
    bool any = false;
    for (const Match *match = matches->items; match < VECTOR_END(matches); match++) {
        if (match->placement.color != color || !match->at || match->pattern->kind == KIND_FACT)
            continue;
        any = true;
        ListedMove *move = &moves[match->at];
        if (!move->name || match_compare_as_names(match, move->name) < 0)
            move->name = match;
        if (match->pattern->kind == KIND_AVOID &&
            (!move->warning || match_compare_by_value(match, move->warning) < 0))
            move->warning = match;
        if (is_tesuji(match))
            tesuji[match->at] = MAX(tesuji[match->at], match->pattern->value);
    }
    return any;
}

static void order_moves(Listing *listing, Color color, const Ranking *ranking, const int *tesuji,
                        const Board *board)
{
    PointSet area = playing_area(board);
    bool is_problem = set_count(&area) < board->size.width * board->size.height;
    float reading = (is_problem ? TESUJI_IN_A_PROBLEM : TESUJI_IN_A_GAME) / 100;
    float total = 0;
    for (int i = 0; i < ranking->count; i++)
        total += set_has(&area, ranking->points[i]) ? ranking->probabilities[i] : 0;
    WeighedMove weighed[MAX_BOARD_AREA];
    int count = 0;
    for (int i = 0; i < ranking->count; i++) {
        Point point = ranking->points[i];
        ListedMove *move = &listing->moves[color][point];
        if (!set_has(&area, point))
            continue;
        move->likelihood = total > 0 ? ranking->probabilities[i] / total : 0;
        if (move->name && move->name->pattern->kind == KIND_PLAY)
            weighed[count++] =
                (WeighedMove){point, ranking->weights[i] + reading * (float)tesuji[point],
                              move->name->pattern->value};
    }
    qsort(weighed, (size_t)count, sizeof *weighed, weightiest_first);
    for (int i = 0; i < count; i++) {
        listing->order[color][i] = weighed[i].point;
        listing->moves[color][weighed[i].point].rank = i + 1;
    }
    listing->count[color] = count;
    FOR_EACH_POINT (point, board->size)
        if (listing->moves[color][point].likelihood < TEMPTING)
            listing->moves[color][point].warning = NULL;
}

bool listing_make(Listing *listing, Ranker *ranker, Board *board, const Matches *matches)
{
    memset(listing, 0, sizeof *listing);
    for (Color color = BLACK; color <= WHITE; color++) {
        int tesuji[GRID_POINTS] = {0};
        if (!gather_names(listing->moves[color], tesuji, matches, color))
            continue;
        const Ranking *ranking = ranker_rank(ranker, board, color);
        if (!ranking)
            return false;
        order_moves(listing, color, ranking, tesuji, board);
    }
    return true;
}

int listing_warnings(const Listing *listing, Color color, int top,
                     const Match *warnings[MOST_WARNINGS])
{
    const ListedMove *moves = listing->moves[color];
    PointSet taken = {0};
    int count = 0;
    for (; count < MOST_WARNINGS; count++) {
        Point best = NO_POINT;
        for (Point point = 0; point < GRID_POINTS; point++)
            if (moves[point].warning && !set_has(&taken, point) &&
                (!moves[point].rank || moves[point].rank > top) &&
                (!best || moves[point].likelihood > moves[best].likelihood))
                best = point;
        if (!best)
            break;
        set_add(&taken, best);
        warnings[count] = moves[best].warning;
    }
    return count;
}

typedef struct {
    Color color;
    PointSet moves;
    const LastMoveNews *news;
} Wanted;

static bool is_wanted(const void *context, const Match *match)
{
    const Wanted *wanted = context;
    return (match->placement.color == wanted->color && match->pattern->kind != KIND_FACT &&
            set_has(&wanted->moves, match->at)) ||
           is_news(wanted->news, match);
}

/* The weight that a move needs to be among the `top`, going by the moves asked about so far. */
static float weight_needed(const Listing *listing, const Ranking *ranking, Color color, int top)
{
    float least = listing->count[color] < top ? -INFINITY : INFINITY;
    for (int i = 0; i < MIN(top, listing->count[color]); i++)
        least = MIN(least, ranking->weights[ranking_find(ranking, listing->order[color][i])]);
    return least - TESUJI_IN_A_GAME;
}

bool listing_make_short(Listing *listing, const ShortListing *request, Matches *matches)
{
    Board *board = request->board;
    Color color = request->color;
    LastMoveNews news = last_move_news(board);
    Wanted wanted = {color, .news = &news};
    MatchFilter filter = {request->only_color, .keep = is_wanted, .context = &wanted};
    const Ranking *ranking = ranker_rank(request->ranker, board, color);
    int order[MAX_BOARD_AREA];
    int count = ranking ? ranking_best(ranking, MAX_BOARD_AREA, order) : 0;
    /* In a problem a tesuji may come first from far behind. */
    int asked = is_set_up(board) ? count : MIN(request->top, count);
    while (ranking && asked < count && ranking->probabilities[order[asked]] >= TEMPTING)
        asked++;
    for (int before = -1; ranking && asked > before;) {
        for (int i = 0; i < asked; i++)
            set_add(&wanted.moves, ranking->points[order[i]]);
        if (!finder_find(request->finder, board, &filter, matches))
            return false;
        matches_collapse(matches, board->size);
        VECTOR_SORT(matches, match_compare_by_value);
        int tesuji[GRID_POINTS] = {0};
        memset(listing, 0, sizeof *listing);
        gather_names(listing->moves[color], tesuji, matches, color);
        order_moves(listing, color, ranking, tesuji, board);
        float needed = weight_needed(listing, ranking, color, request->top);
        for (before = asked;
             asked < MIN(2 * before, count) && ranking->weights[order[asked]] >= needed;)
            asked++;
    }
    return ranking != NULL;
}
