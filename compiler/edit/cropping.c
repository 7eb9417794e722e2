#include "compiler/edit/cropping.h"

#include "runtime/study/examples.h"

/* An edge or a last move is shown if it lies within NEARBY lines of the rest. */
enum { LEAST_MARGIN = 1, NEARBY = 2 };

static PointSet widened(const PointSet *points, int margin, BoardSize size)
{
    Offset low;
    Offset high;
    set_bounds(points, &low, &high);
    PointSet area = {0};
    FOR_EACH_POINT (point, size)
        if (point_x(point) >= low.x - margin && point_x(point) <= high.x + margin &&
            point_y(point) >= low.y - margin && point_y(point) <= high.y + margin)
            set_add(&area, point);
    return area;
}

static PointSet area_around(const PointSet *heart, int margin, const Board *board)
{
    BoardSize size = board->size;
    PointSet area = widened(heart, margin, size);
    PointSet nearby = widened(&area, NEARBY, size);
    Point last = board_last_move(board, 0).point;
    if (last > PASS && set_has(&nearby, last)) {
        PointSet around = square_around(size, last, board->state.ko ? 2 : 1);
        set_unite(&area, &around);
    }
    Offset low;
    Offset high;
    set_bounds(&area, &low, &high);
    set_add(&area, point_at(low.x <= NEARBY ? 0 : low.x, low.y <= NEARBY ? 0 : low.y));
    set_add(&area, point_at(high.x + NEARBY + 1 >= size.width ? size.width - 1 : high.x,
                            high.y + NEARBY + 1 >= size.height ? size.height - 1 : high.y));
    return area;
}

static bool diagnoses_agree(const Diagnosis *a, const Diagnosis *b)
{
    bool same = a->verdict == b->verdict && a->trace.count == b->trace.count;
    for (size_t i = 0; same && i < a->trace.count; i++)
        same = a->trace.items[i].value.known == b->trace.items[i].value.known &&
               a->trace.items[i].value.number == b->trace.items[i].value.number;
    return same;
}

typedef struct {
    const Board *board;
    const Diagnosis *diagnosis;
    bool is_counterexample;
    const Predicates *predicates;
} Cropping;

/* Whether the cutting, run as an example, agrees with the board. */
static bool try_cutting(const Cropping *cropping, const Cutting *cutting, ExampleOutcome *outcome)
{
    const Match *match = &cropping->diagnosis->nearest;
    Buffer text = {0};
    cut_position(cropping->board, cutting, &text);
    ExampleResult result;
    bool ran = example_try(match->table, match->pattern, buffer_text(&text),
                           cropping->is_counterexample, cropping->predicates, &result, NULL);
    buffer_free(&text);
    if (!ran)
        return false;
    bool agrees = diagnoses_agree(cropping->diagnosis, &result.diagnosis);
    *outcome = result.outcome;
    example_result_free(&result);
    return agrees;
}

Cutting crop_example(const Board *board, const Diagnosis *diagnosis, bool is_counterexample,
                     const Predicates *predicates)
{
    const Match *match = &diagnosis->nearest;
    Cropping cropping = {board, diagnosis, is_counterexample, predicates};
    Cutting whole = {.color = match->placement.color, .move = match->at};
    PointSet heart = match_points(match, board->size, 0);
    ExampleOutcome wanted = EXAMPLE_PASSED;
    try_cutting(&cropping, &whole, &wanted);
    for (int margin = LEAST_MARGIN; !set_is_empty(&heart) && margin < MAX_BOARD_SIZE; margin *= 2) {
        Cutting cropped = whole;
        cropped.shown = area_around(&heart, margin, board);
        ExampleOutcome outcome = EXAMPLE_PASSED;
        if (try_cutting(&cropping, &cropped, &outcome) &&
            (outcome == wanted || outcome == EXAMPLE_PASSED))
            return cropped;
    }
    return whole;
}
