#include "runtime/playout/playout.h"

#include <string.h>

#include "runtime/playout/tactics.h"

static const int NEAR_STEPS[NEAR_POINTS] = {-STRIDE,     -1,          1,          STRIDE,
                                            -STRIDE - 1, -STRIDE + 1, STRIDE - 1, STRIDE + 1,
                                            -2 * STRIDE, -2,          2,          2 * STRIDE};

/* The kinds of reply are the near points, a few urgent moves further off, and the rest. */
enum { ELSEWHERE = REPLY_KINDS - 1 };

static inline uint32_t movers_half(const QuickBoard *board, uint64_t sums)
{
    return (uint32_t)(sums >> (board->to_move == WHITE ? 32 : 0));
}

/* The point on which the running sum of all weights passes `ticket`. */
static inline Point draw_anywhere(const QuickBoard *board, uint32_t ticket)
{
    /* Counting to the end costs less than the mispredicted branch that would stop early. */
    int row = 1, column = 1;
    uint32_t sum = 0, before = 0;
    for (int y = 1; y < board->size.height; y++) {
        uint32_t weight = movers_half(board, board->row_weights[y]);
        sum += weight;
        row += sum <= ticket;
        before += weight & -(uint32_t)(sum <= ticket);
    }
    for (int x = 1; x < board->size.width; x++) {
        before += quick_weight(board, row * STRIDE + x);
        column += before <= ticket;
    }
    return row * STRIDE + column;
}

/* The running sums of the extra weights around the last move. Gives the last of them. */
static inline uint32_t weigh_near(const QuickBoard *board, uint32_t sums[NEAR_POINTS])
{
    uint32_t sum = 0;
    if (board->last_move <= PASS)
        return 0;
#pragma GCC unroll 12
    for (int i = 0; i < NEAR_POINTS; i++)
        sums[i] = sum +=
            board->table->near_factors[i] * quick_weight(board, board->last_move + NEAR_STEPS[i]);
    return sum;
}

static inline Point draw_ordinary(const QuickBoard *board, Random *random)
{
    uint32_t sums[NEAR_POINTS];
    uint32_t near = weigh_near(board, sums);
    uint32_t total = near + movers_half(board, board->total_weight);
    if (total == 0)
        return PASS;
    uint32_t ticket = (uint32_t)random_below(random, (int)total);
    if (ticket >= near)
        return draw_anywhere(board, ticket - near);
    int index = 0;
    for (int i = 0; i < NEAR_POINTS; i++)
        index += sums[i] <= ticket;
    return board->last_move + NEAR_STEPS[index];
}

static inline Point draw_urgent(const QuickBoard *board, Random *random)
{
    UrgentMoves urgent;
    find_urgent_moves(board, &urgent);
    if (urgent.count == 0)
        return NO_POINT;
    float ticket = (float)random_fraction(random) * urgent_total_odds(&urgent);
    for (int i = 0; i < urgent.count; i++) {
        ticket -= urgent.odds[i];
        if (ticket < 0)
            return urgent.points[i];
    }
    return NO_POINT;
}

static inline bool is_acceptable(const QuickBoard *board, Point point)
{
    return point != board->ko && !is_wasteful(board, point);
}

/* Draws again without `refused`, and without each further move that is refused. */
static Point draw_another(QuickBoard *board, Point refused, Random *random)
{
    Point hidden[MAX_BOARD_AREA];
    int count = 0;
    Point point = refused;
    do {
        quick_board_set_weights(board, hidden[count++] = point, 0);
        point = draw_ordinary(board, random);
    } while (point != PASS && !is_acceptable(board, point));
    while (count-- > 0)
        quick_board_set_weights(board, hidden[count],
                                board->table->weights[board->points[hidden[count]].shape]);
    return point;
}

Point playout_choose(QuickBoard *board, Random *random)
{
    Point point = draw_urgent(board, random);
    if (!point || !quick_weight(board, point))
        point = draw_ordinary(board, random);
    return point == PASS || is_acceptable(board, point) ? point
                                                        : draw_another(board, point, random);
}

/* Lists the replies to the last move, with the weights that playout_choose gives them. */
static inline void weigh_replies(const QuickBoard *board, Point points[REPLY_KINDS],
                                 float weights[REPLY_KINDS])
{
    uint32_t ordinary = movers_half(board, board->total_weight);
    weights[ELSEWHERE] = (float)ordinary;
#pragma GCC unroll 12
    for (int i = 0; i < NEAR_POINTS; i++) {
        points[i] = board->last_move + NEAR_STEPS[i];
        uint32_t weight = board->table->near_factors[i] * quick_weight(board, points[i]);
        weights[i] = (float)(int32_t)weight;
        ordinary += weight;
    }
    UrgentMoves urgent;
    find_urgent_moves(board, &urgent);
    for (int i = 0, count = NEAR_POINTS; i < urgent.count; i++) {
        int kind = 0;
        while (kind < count && points[kind] != urgent.points[i])
            kind++;
        if (kind == ELSEWHERE || !quick_weight(board, urgent.points[i]))
            continue;
        count += kind == count;
        points[kind] = urgent.points[i];
        weights[kind] += urgent.odds[i] * (float)ordinary;
    }
}

/* Never gives a kind that weighs nothing, unless it is ELSEWHERE. */
static inline int draw_kind(ReplyChoice *choice, Random *random)
{
    float sums[REPLY_KINDS], sum = 0;
#pragma GCC unroll 16
    for (int i = 0; i < REPLY_KINDS; i++)
        sums[i] = sum += choice->weights[i];
    choice->total = sum;
    float ticket = (float)random_fraction(random) * sum;
    int kind = 0;
    for (int i = 0; i < REPLY_KINDS; i++)
        kind += sums[i] <= ticket;
    return MIN(kind, ELSEWHERE);
}

/* As playout_choose, with the learned factors. It notes the choice, to learn from. */
static Point choose_reply(QuickBoard *board, Replies *replies, Random *random)
{
    int total = (int)movers_half(board, board->total_weight);
    if (board->last_move <= PASS || total == 0)
        return playout_choose(board, random);
    Point points[REPLY_KINDS] = {NO_POINT};
    ReplyChoice choice = {.answered = (uint16_t)board->last_move, .color = (uint8_t)board->to_move};
    weigh_replies(board, points, choice.weights);
    const float *factors = replies->factors[board->to_move - BLACK][board->last_move];
    for (int i = 0; i < REPLY_KINDS; i++)
        choice.weights[i] *= factors[i];
    int kind;
    while ((kind = draw_kind(&choice, random)) != ELSEWHERE && !is_acceptable(board, points[kind]))
        choice.weights[kind] = 0;
    if (kind == ELSEWHERE) {
        points[kind] = draw_anywhere(board, (uint32_t)random_below(random, total));
        if (!is_acceptable(board, points[kind]))
            return draw_another(board, points[kind], random);
    }
    choice.kind = (uint8_t)kind;
    replies->choices[replies->choice_count++] = choice;
    return points[kind];
}

static void count_area(const QuickBoard *board, Playout *playout)
{
    int lead = 0;
    for (int y = 0; y < board->size.height; y++) {
        for (Point point = point_at(0, y); point < point_at(board->size.width, y); point++) {
            uint32_t shape = board->points[point].shape;
            int beside = ((shape_cells(shape, BLACK) & SHAPE_SIDES) != 0) -
                         ((shape_cells(shape, WHITE) & SHAPE_SIDES) != 0);
            Color color = board->colors[point];
            int owner = (color == BLACK) - (color == WHITE) + (beside & -(color == EMPTY));
            playout->owners[point] = (int8_t)owner;
            lead += owner;
        }
    }
    playout->area_lead = lead;
}

void playout_run(QuickBoard *board, Replies *replies, Random *random, Playout *playout)
{
    memset(playout, 0, offsetof(Playout, moves));
    int left = PLAYOUT_MOVES_A_POINT * board->size.width * board->size.height;
    for (int passes = 0; passes < 2 && left > 0; left--) {
        Point point =
            replies ? choose_reply(board, replies, random) : playout_choose(board, random);
        /* A pass forced by a ko is not a wish to end the game. */
        passes = point == PASS && !board->ko ? passes + 1 : 0;
        uint8_t *first = &playout->first_player[point];
        *first = *first ? *first : (uint8_t)board->to_move;
        playout->moves[playout->length++] = (uint16_t)point;
        quick_board_play(board, point);
    }
    count_area(board, playout);
    if (replies)
        replies_learn(replies, board->size, playout->owners);
}
