/* Moves that extend and reduce, and the endgame. A point is worth the difference in influence
 * between taking it and losing it. */
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/engine/proposals/generators.h"

/* The constants below were set by hand; no tuning run stands behind them. */

enum { MOST_PROPOSED = 12 };
/* Influence flatters a stone in the open, where little of it becomes territory. */
static const float LINE_WORTH[] = {0, 0.6F, 0.75F, 1, 0.9F, 0.6F};
/* A move is sente if its follow-up is this many times the move itself. */
static const float SENTE_RATIO = 1.1F, LEAST_GAIN = 0.4F;
/* The endgame has begun when less than this share of the board is in nobody's framework. */
static const double ENDGAME_OPENNESS = 0.2;

typedef struct {
    Influence influence;
    uint8_t colors[GRID_POINTS];
} TerritoryMap;

typedef struct {
    Point point;
    float gains[3]; /* for BLACK and for WHITE, playing there */
} BigPoint;

static float balance_for(TerritoryMap *sketch, Color color)
{
    influence_follow(&sketch->influence, sketch->colors);
    return (float)(color == BLACK ? 1 : -1) * (float)influence_balance(&sketch->influence);
}

/* What a stone adds to `before`, the colour's balance without it. */
static float gain_of(TerritoryMap *sketch, Color color, Point point, float before)
{
    sketch->colors[point] = (uint8_t)color;
    float gain = balance_for(sketch, color) + 1 - before;
    sketch->colors[point] = EMPTY;
    return gain;
}

/* The most that a second stone beside the first would add. */
static float follow_up(TerritoryMap *sketch, Color color, Point point)
{
    sketch->colors[point] = (uint8_t)color;
    float before = balance_for(sketch, color), best = 0;
    for (int i = 0; i < 8; i++) {
        Point next = point + (i < 4 ? NEIGHBOUR_STEPS[i] : DIAGONAL_STEPS[i - 4]);
        float gain = sketch->colors[next] == EMPTY ? gain_of(sketch, color, next, before) : 0;
        best = MAX(best, gain);
    }
    sketch->colors[point] = EMPTY;
    return best;
}

static float mean_gain(const BigPoint *big)
{
    return (big->gains[BLACK] + big->gains[WHITE]) / 2;
}

static int larger_first(const void *one, const void *other)
{
    int order = COMPARE(mean_gain(other), mean_gain(one));
    return order ? order
                 : COMPARE(((const BigPoint *)one)->point, ((const BigPoint *)other)->point);
}

static int find_big_points(const GeneratorInput *input, TerritoryMap *sketch, BigPoint *points)
{
    PointSet open = input->playable;
    set_subtract(&open, &input->judgement->territory[BLACK]);
    set_subtract(&open, &input->judgement->territory[WHITE]);
    float black = balance_for(sketch, BLACK);
    int count = 0;
    FOR_EACH_IN_SET (point, &open) {
        if (wall_seconds() > input->deadline)
            break;
        float worth = LINE_WORTH[MIN(point_line(input->board->size, point), 5)];
        points[count++] = (BigPoint){point,
                                     {0, worth * gain_of(sketch, BLACK, point, black),
                                      worth * gain_of(sketch, WHITE, point, -black)}};
    }
    qsort(points, (size_t)count, sizeof *points, larger_first);
    return MIN(count, MOST_PROPOSED);
}

static void propose_boundary(GeneratorInput *input, TerritoryMap *sketch, const BigPoint *big)
{
    static const char *const NAMES[2][2] = {{"gote", "reverse sente"}, {"sente", "double sente"}};
    Color color = input->board->state.to_move;
    float gain = mean_gain(big);
    bool sente = follow_up(sketch, color, big->point) > 2 * SENTE_RATIO * gain;
    bool reverse = follow_up(sketch, opponent(color), big->point) > 2 * SENTE_RATIO * gain;
    propose(input,
            (Proposal){big->point, SOURCE_ENDGAME, gain * (float)(1 + sente + reverse),
                       .uncertainty = 1},
            "is about %.0f point%s in %s", 2 * gain, 2 * gain < 1.5F ? "" : "s",
            NAMES[sente][reverse]);
}

void propose_big_points(GeneratorInput *input)
{
    const Judgement *judgement = input->judgement;
    const Board *board = input->board;
    Color color = board->state.to_move;
    TerritoryMap sketch = {.influence = judgement->influence};
    memcpy(sketch.colors, judgement->influence.colors, sizeof sketch.colors);
    PointSet nobodys = board->points[EMPTY];
    set_subtract(&nobodys, &judgement->framework[BLACK]);
    set_subtract(&nobodys, &judgement->framework[WHITE]);
    int area = board->size.width * board->size.height;
    bool endgame = set_count(&nobodys) < ENDGAME_OPENNESS * area &&
                   2 * set_count(&board->points[EMPTY]) < area + area / 4;
    BigPoint points[MAX_BOARD_AREA];
    int count = find_big_points(input, &sketch, points);
    for (const BigPoint *big = points; big < points + count && mean_gain(big) >= LEAST_GAIN;
         big++) {
        int lean = (color == BLACK ? 1 : -1) * influence_at(&judgement->influence, big->point);
        if (endgame)
            propose_boundary(input, &sketch, big);
        else
            propose(input,
                    (Proposal){big->point, SOURCE_TERRITORY, mean_gain(big),
                               .uncertainty = 1 - (float)abs(lean) / 200},
                    "%s",
                    lean < 0 ? "reduces the opponent's framework" : "extends into open space");
    }
}
