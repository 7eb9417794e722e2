#include "runtime/rank/scored_moves.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* A move less likely than this is not put to the network. */
#define LEAST_SHORTLISTED 0.002F
#define LEAST_FAVOURITE 0.025F

/* Exact up to 16, then in steps of three. */
static int distance_grade(int dx, int dy)
{
    int distance = ring_distance(dx, dy);
    return distance <= 16 ? distance : MIN(16 + (distance - 14) / 3, DISTANCES - 1);
}

static const uint8_t ROUGH[DISTANCES] = {0, 0, 0, 1, 2, 2, 3, 3, 4, 4, 4, 5,
                                         5, 5, 5, 6, 6, 6, 6, 7, 7, 7, 7, 7};

int rough_distance(Point a, Point b)
{
    if (!a || !b)
        return ROUGH_DISTANCES - 1;
    return ROUGH[distance_grade(point_x(a) - point_x(b), point_y(a) - point_y(b))];
}

static void prepare(ScoredMoves *scored, BoardSize size)
{
    scored->prepared = size;
    for (int dy = 0; dy < MAX_BOARD_SIZE; dy++)
        for (int dx = -MAX_BOARD_SIZE; dx < MAX_BOARD_SIZE; dx++)
            scored->distances[dy][MAX_BOARD_SIZE + dx] = (uint8_t)distance_grade(dx, dy);
    FOR_EACH_POINT (point, size) {
        int x = MIN(MIN(point_x(point), size.width - 1 - point_x(point)), LINES - 1);
        int y = MIN(MIN(point_y(point), size.height - 1 - point_y(point)), LINES - 1);
        scored->places[point] =
            feature_cell(board_is_small(size) * LINES + MIN(x, y), LINES, MAX(x, y));
        scored->lines[point] = (uint8_t)MIN(MIN(x, y), LOW_LINES - 1);
    }
}

/* By how full the board is, since a diagram has no move number. */
static int find_phase(const Board *board)
{
    static const int STONES_ON_19[PHASES - 1] = {4, 12, 24, 44, 70, 100, 135, 170, 205};
    int area = board->size.width * board->size.height;
    int stones = area - set_count(&board->points[EMPTY]);
    int phase = 0;
    while (phase < PHASES - 1 && stones * 19 * 19 >= STONES_ON_19[phase] * area)
        phase++;
    return phase;
}

/* How loudly the last move asks for an answer. */
static int find_last_move_kind(const Board *board, Color color)
{
    enum { APART, CONTACT, SQUEEZE, ATARI, CAPTURE, OWN_MOVE };
    Move last = board_last_move(board, 0);
    if (last.point <= PASS || last.color == color)
        return OWN_MOVE;
    if (board->turns.items[board->turns.count - 1].before.captures[last.color] !=
        board->state.captures[last.color])
        return CAPTURE;
    int kind = APART;
    FOR_EACH_NEIGHBOUR (next, last.point) {
        int liberties = block_liberties(board, next);
        if (board_at(board, next) == color)
            kind = MAX(kind, liberties == 1 ? ATARI : liberties == 2 ? SQUEEZE : CONTACT);
    }
    return kind;
}

enum { MOVES_MEASURED = FAMILY_FOURTH_LAST - FAMILY_LAST_MOVE + 1 };

/* The points of one row, and for each recent move their distances from it by x, or NULL. */
typedef struct {
    int y;
    uint32_t empty, touching;
    const uint8_t *distances[MOVES_MEASURED];
} ScoredRow;

static void list_row(ScoredMoves *restrict scored, ScoredRow row,
                     const FeatureWeights *restrict weights)
{
    const ScoringInput input = scored->input;
    int line_row = board_is_small(input.board->size) * PHASES + scored->phase;
    int count = scored->count;
    for (uint32_t bits = row.empty; bits; bits &= bits - 1) {
        int x = __builtin_ctz(bits) - 1;
        Point point = point_at(x, row.y);
        Features *features = &scored->features[count];
        *features = (Features){0};
        float weight = input.own->weights[point];
        if (row.touching >> (x + 1) & 1) {
            if (!features_add_tactics(features, input.board, input.color, point))
                continue;
#pragma GCC unroll 8
            for (int family = FAMILY_LIBERTIES; family < FAMILY_LADDER; family++)
                weight += weights->cells[family][features->cells[family]];
        }
        uint8_t cells[FAMILY_LIBERTIES] = {
            [FAMILY_PLACE] = scored->places[point],
            [FAMILY_LINE] = feature_cell(line_row, LOW_LINES, scored->lines[point]),
            [FAMILY_OPPONENTS_SHAPE] =
                feature_cell(0, SHAPE_GRADES, shape_grade(input.other->weights[point]))};
        /* An older move matters less where a later one is near too. */
        int nearest = ROUGH_DISTANCES - 1;
#pragma GCC unroll 4
        for (int back = 0; back < MOVES_MEASURED; back++) {
            if (!row.distances[back])
                continue;
            int distance = row.distances[back][x];
            cells[FAMILY_LAST_MOVE + back] =
                feature_cell(back ? nearest : scored->last_move_kind, DISTANCES, distance);
            nearest = MIN(nearest, ROUGH[distance]);
        }
#pragma GCC unroll 8
        for (int family = 0; family < FAMILY_LIBERTIES; family++)
            weight += weights->cells[family][features->cells[family] = cells[family]];
        scored->weights[count] = weight;
        scored->points[count++] = point;
    }
    scored->count = count;
}

static void list_moves(ScoredMoves *scored, const FeatureWeights *weights)
{
    const Board *board = scored->input.board;
    PointSet empty = board->points[EMPTY];
    if (scored->input.color == board->state.to_move)
        set_remove(&empty, board->state.ko);
    PointSet stones = board->points[BLACK];
    set_unite(&stones, &board->points[WHITE]);
    PointSet touching = set_dilate(&stones, &empty);
    scored->count = 0;
    for (int y = 0; y < board->size.height; y++) {
        ScoredRow row = {.y = y, .empty = empty.rows[y + 1], .touching = touching.rows[y + 1]};
        for (int back = 0; back < MOVES_MEASURED; back++) {
            Point move = scored->recent[back];
            if (move)
                row.distances[back] =
                    &scored->distances[abs(y - point_y(move))][MAX_BOARD_SIZE - point_x(move)];
        }
        list_row(scored, row, weights);
    }
}

static void make_shortlist(ScoredMoves *scored)
{
    const float *probabilities = scored->probabilities;
    int16_t likely[MOVE_ROOM] = {0};
    int likely_count = 0;
    for (int i = 0; i < scored->count; i++) {
        likely[likely_count] = (int16_t)i;
        likely_count += probabilities[i] >= LEAST_SHORTLISTED;
    }
    int *list = scored->shortlist;
    int count = 0;
    for (int i = 0; i < likely_count; i++) {
        int place = count;
        for (; place && probabilities[list[place - 1]] < probabilities[likely[i]]; place--)
            list[place] = list[place - 1];
        list[place] = likely[i];
        count += count < SHORTLIST;
    }
    scored->shortlisted = count;
}

void score_moves(ScoredMoves *scored, const ScoringInput *input, const FeatureWeights *weights)
{
    Board *board = input->board;
    scored->input = *input;
    if (scored->prepared.width != board->size.width ||
        scored->prepared.height != board->size.height)
        prepare(scored, board->size);
    scored->phase = find_phase(board);
    scored->last_move_kind = find_last_move_kind(board, input->color);
    for (size_t back = 0; back < RECENT_MOVES; back++) {
        Point move = board_last_move(board, back).point;
        scored->recent[back] = move == PASS ? NO_POINT : move;
    }
    list_moves(scored, weights);
    scored->log_total = softmax(scored->weights, scored->count, scored->probabilities);
    make_shortlist(scored);
    scored->favourite_count = 0;
    for (int i = 0; i < scored->shortlisted; i++) {
        int index = scored->shortlist[i];
        Features *features = &scored->features[index];
        if (scored->probabilities[index] >= LEAST_FAVOURITE)
            scored->favourites[scored->favourite_count++] = scored->points[index];
        features_add_ladders(features, board, input->color, scored->points[index]);
        scored->weights[index] += weights->cells[FAMILY_LADDER][features->cells[FAMILY_LADDER]];
    }
}
