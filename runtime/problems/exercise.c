#include "runtime/problems/exercise.h"

#include "runtime/record/formats/sgf.h"
#include "runtime/record/replay.h"

enum { SHAPE_RADIUS = 2 };

void exercise_free(Exercise *exercise)
{
    board_free(exercise->board);
    free(exercise->game);
    *exercise = (Exercise){0};
}

void exercises_free(Exercises *exercises)
{
    for (size_t i = 0; i < exercises->count; i++)
        exercise_free(&exercises->items[i]);
    VECTOR_FREE(exercises);
}

bool exercises_hold(const Exercises *exercises, uint64_t shape)
{
    for (size_t i = 0; i < exercises->count; i++)
        if (exercises->items[i].shape == shape)
            return true;
    return false;
}

static int easiest_first(const void *left, const void *right)
{
    const Exercise *a = left, *b = right;
    int order = COMPARE(a->difficulty, b->difficulty);
    return order ? order : COMPARE(a->shape, b->shape);
}

void exercises_sort(Exercises *exercises)
{
    VECTOR_SORT(exercises, easiest_first);
}

uint64_t shape_around(const Board *board, Move move)
{
    uint64_t least = UINT64_MAX;
    for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
        uint64_t code = 0;
        for (int dy = -SHAPE_RADIUS; dy <= SHAPE_RADIUS; dy++) {
            for (int dx = -SHAPE_RADIUS; dx <= SHAPE_RADIUS; dx++) {
                Offset step = orient((Offset){dx, dy}, orientation);
                int x = point_x(move.point) + step.x, y = point_y(move.point) + step.y;
                Color color =
                    size_holds(board->size, x, y) ? board_at(board, point_at(x, y)) : OFF_BOARD;
                code =
                    code << 2 | (is_stone(color) && move.color == WHITE ? opponent(color) : color);
            }
        }
        least = MIN(least, code);
    }
    return least;
}

void exercise_describe(const Exercise *exercise, Buffer *text)
{
    static const char *const TASKS[] = {
        [GOAL_CAPTURE] = "capture", [GOAL_SAVE] = "save", [GOAL_CONNECT] = "connect",
        [GOAL_CUT] = "separate",    [GOAL_KILL] = "kill", [GOAL_LIVE] = "save"};
    GoalKind kind = exercise->aim.kind;
    buffer_printf(text, "%s to play and %s %sthe marked %s.",
                  color_name(exercise->board->state.to_move), TASKS[kind],
                  exercise->aim.either ? "some of " : "",
                  kind == GOAL_KILL || kind == GOAL_LIVE ? "group"
                  : set_count(&exercise->stones) == 1    ? "stone"
                                                         : "stones");
}

/* Problem apps look for RIGHT, or for a comment that begins with "Correct", at a line's end. */
static void add_attempt(Record *record, const Exercise *exercise, const Attempt *attempt)
{
    RecordNode *node = record->root;
    for (int i = 0; i < attempt->line.length; i++) {
        node = record_add_node(record, node,
                               variation_move(&attempt->line, exercise->board->state.to_move, i));
        if (i == 0)
            record_add(record, node, attempt->is_right ? "TE" : "BM", "1");
    }
    record_comment(record, node, "%s%s", attempt->is_right ? "Correct. RIGHT" : "Wrong.",
                   attempt->was_played ? "\nThis first move was played in the game." : "");
    const Match *match = &exercise->match;
    if (attempt == exercise->attempts && match->pattern)
        record_comment(record, node, "%s%s%s", pattern_title(match->table, match->pattern),
                       match->pattern->reason ? ": " : "",
                       table_text(match->table, match->pattern->reason));
}

void exercise_write(const Exercise *exercise, size_t number, Buffer *sgf)
{
    const Board *board = exercise->board;
    Record *record = record_new(board->size, "the problem");
    if (!record) {
        sgf->failed = true;
        return;
    }
    RecordNode *root = record->root;
    Offset low, high;
    set_bounds(&exercise->view, &low, &high);
    Buffer task = {0};
    exercise_describe(exercise, &task);
    record_set(record, root, "GN", "Problem %zu", number);
    record_set(record, root, "SO", "%s, move %d", exercise->game, exercise->number);
    record_set_position(record, root, board);
    record_set(record, root, "PL", "%s", color_letter(board->state.to_move));
    record_set(record, root, "VW", "%s:%s", sgf_point(point_at(low.x, low.y)).text,
               sgf_point(point_at(high.x, high.y)).text);
    record_add_points(record, root, "TR", &exercise->stones);
    record_state_aim(record, &exercise->aim);
    record_comment(record, root, "%s", buffer_text(&task));
    for (int i = 0; i < exercise->attempt_count; i++)
        add_attempt(record, exercise, &exercise->attempts[i]);
    sgf_write(record, sgf);
    sgf->failed |= record->failed || task.failed;
    buffer_free(&task);
    record_free(record);
}
