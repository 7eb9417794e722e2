#include "runtime/engine/players/gobble.h"

#include <math.h>

#include "runtime/base/clock.h"
#include "runtime/board/blocks.h"
#include "runtime/engine/players/plain_game.h"

/* The constants below were set by hand; no tuning run stands behind them. */

/* In points, for each point of the board. At this heat the order is all but random. */
static const float FIRST_TEMPERATURE = 0.5F;

typedef struct {
    float key;
    Point point;
} KeyedMove;

typedef struct {
    double sums[GRID_POINTS];
    int games[GRID_POINTS];
    KeyedMove order[MAX_BOARD_AREA];
} GobbleSide;

typedef struct {
    Board *board;
    int area;
    GobbleSide sides[3];
} Annealing;

/* A point that was never played has the value of losing the board. */
static float value_of(const Annealing *annealing, Color color, Point point)
{
    const GobbleSide *side = &annealing->sides[color];
    return (float)(side->games[point] ? side->sums[point] / side->games[point] : -annealing->area);
}

static int compare_places(const void *left, const void *right)
{
    const KeyedMove *a = left, *b = right;
    return a->key != b->key ? COMPARE(b->key, a->key) : COMPARE(a->point, b->point);
}

/* A move overtakes one that is better by d with a chance that goes as exp(-d / temperature). One
 * that has not been played yet comes first. */
static void reorder(Annealing *annealing, Color color, float temperature, Random *random)
{
    GobbleSide *side = &annealing->sides[color];
    KeyedMove *place = side->order;
    FOR_EACH_POINT (point, annealing->board->size) {
        float value =
            side->games[point] ? value_of(annealing, color, point) : (float)annealing->area;
        *place++ =
            (KeyedMove){value - temperature * logf((float)(1 - random_fraction(random))), point};
    }
    qsort(side->order, (size_t)annealing->area, sizeof(KeyedMove), compare_places);
}

static Point first_playable(const Annealing *annealing, Color color)
{
    const Board *board = annealing->board;
    for (int i = 0; i < annealing->area; i++) {
        Point point = annealing->sides[color].order[i].point;
        if (board_at(board, point) == EMPTY && !point_is_eye(board, color, point) &&
            board_check(board, color, point) == MOVE_LEGAL)
            return point;
    }
    return PASS;
}

/* Takes the game back, and credits its score to whoever played first on each point. */
static void credit(Annealing *annealing, int first)
{
    Board *board = annealing->board;
    int lead = plain_lead(board, BLACK);
    uint8_t players[GRID_POINTS] = {0};
    while (board->state.move_number > first) {
        Move move = board_last_move(board, 0);
        players[move.point] = (uint8_t)move.color;
        board_undo(board);
    }
    FOR_EACH_POINT (point, board->size) {
        GobbleSide *side = &annealing->sides[players[point]];
        side->sums[point] += players[point] == BLACK ? lead : -lead;
        side->games[point]++;
    }
}

static bool play_game(Annealing *annealing, float temperature, Random *random)
{
    Board *board = annealing->board;
    int first = board->state.move_number;
    reorder(annealing, BLACK, temperature, random);
    reorder(annealing, WHITE, temperature, random);
    bool fine = true;
    while (fine && !plain_game_is_over(board, first)) {
        Color color = board->state.to_move;
        fine = board_force(board, color, first_playable(annealing, color));
    }
    credit(annealing, first);
    return fine;
}

int gobble_rate_moves(Board *board, int games, double deadline, Random *random,
                      float values[GRID_POINTS])
{
    Annealing annealing = {board, .area = board->size.width * board->size.height};
    KoRule rule = board->rules.ko;
    board->rules.ko = KO_SIMPLE;
    double start = wall_seconds();
    int played = 0;
    bool fine = true;
    for (double now; fine && played < games && (now = wall_seconds()) < deadline; played++) {
        float left = (float)(1 - MAX((double)played / games, (now - start) / (deadline - start)));
        fine =
            play_game(&annealing, FIRST_TEMPERATURE * (float)annealing.area * left * left, random);
    }
    board->rules.ko = rule;
    FOR_EACH_POINT (point, board->size)
        values[point] = value_of(&annealing, board->state.to_move, point);
    return fine ? played : -1;
}
