#include "cli/views/diagnosis.h"

#include "cli/output.h"
#include "cli/views/board.h"

enum { MARGIN = 1 };

static const char *thing_name(Color color)
{
    static const char *const names[] = {"empty", "a black stone", "a white stone", "off the board"};
    return names[color];
}

/* "a black stone or empty". */
static Buffer wanted_text(const WrongCell *wrong, Color own)
{
    static const Color order[] = {BLACK, WHITE, EMPTY, OFF_BOARD};
    Buffer text = {0};
    if (wrong->accepts == ACCEPT_ON_BOARD)
        buffer_add_text(&text, "on the board");
    for (size_t i = 0; wrong->accepts != ACCEPT_ON_BOARD && i < COUNT_OF(order); i++)
        if (wrong->accepts & accept_bit(order[i], own))
            buffer_printf(&text, "%s%s", text.size ? " or " : "", thing_name(order[i]));
    return text;
}

static void print_wrong_cells(const Diagnosis *diagnosis, BoardSize size)
{
    int hanging = 0;
    for (int i = 0; i < diagnosis->wrong_count; i++) {
        const WrongCell *wrong = &diagnosis->wrong[i];
        hanging += wrong->point == NO_POINT;
        Buffer wanted = wanted_text(wrong, diagnosis->nearest.placement.color);
        if (wrong->point)
            printf("  ! %s is %s, but should be %s.\n", vertex(size, wrong->point).text,
                   thing_name(wrong->found), buffer_text(&wanted));
        buffer_free(&wanted);
    }
    if (hanging)
        printf("  %d of its cells would be off the board; only cells with ~ may be.\n", hanging);
    if (!diagnosis->edges_fit)
        puts("  The edge that it draws is not the board's edge here.");
}

static void print_placement(const Diagnosis *diagnosis, const Board *board, const PointSet *shown)
{
    const Match *match = &diagnosis->nearest;
    Picture picture = diagram_picture(match->table, match->diagram);
    BoardView view;
    board_view_begin(&view, board);
    PointSet covered = {0};
    for (int i = 0; i < picture.width * picture.height; i++) {
        Point point =
            placement_point(match->placement, board->size, i % picture.width, i / picture.width);
        if (point)
            set_add(&covered, point);
        if (point && picture.cells[i].label && picture.cells[i].label < LABEL_NUMBER)
            board_view_label(&view, point,
                             (char[]){label_name(picture.cells[i].label).text[0], '\0'});
    }
    for (int i = 0; i < diagnosis->wrong_count; i++) {
        board_view_label(&view, diagnosis->wrong[i].point, "!");
        view.heat[diagnosis->wrong[i].point] = -1;
    }
    board_view_crop(&view, &covered, MARGIN);
    if (shown)
        set_unite(&view.shown, shown);
    board_view_print(&view, stdout);
}

void print_line_of_play(const Board *board, const TracedLine *line, const PointSet *around)
{
    BoardView view;
    board_view_begin(&view, board);
    view.last_move = NO_POINT;
    PointSet points = *around;
    Buffer notes = {0};
    for (int i = 0; i < line->count; i++) {
        Move move = line->moves[i];
        if (move.point != PASS)
            set_add(&points, move.point);
        if (!board_view_number(&view, move, i + 1))
            buffer_printf(&notes, "%s%d %s%s", notes.size ? ", " : "  ", i + 1,
                          move.point == PASS ? "" : "at ",
                          move.point == PASS ? "tenuki" : vertex(board->size, move.point).text);
    }
    board_view_crop(&view, &points, MARGIN);
    board_view_print(&view, stdout);
    if (notes.size)
        puts(buffer_text(&notes));
    buffer_free(&notes);
}

static bool has_a_value_to_show(const TraceStep *step)
{
    return step->code->type == TYPE_TRUTH || step->code->type == TYPE_NUMBER;
}

static void print_step(const TraceStep *step, BoardSize size)
{
    printf("  %*s", 2 * step->depth, "");
    print_text(stdout, step->text);
    if (step->value.known && step->code->type == TYPE_NUMBER)
        printf(" is %d", step->value.number);
    else
        printf(" is %s", !step->value.known ? "unknown" : step->value.number ? "true" : "false");
    if (step->legality != MOVE_LEGAL && step->line.count)
        printf(": at %s, %s", vertex(size, step->line.moves[step->line.count - 1].point).text,
               legality_text(step->legality));
    putchar('\n');
}

/* The longest line of play that the deciding part of the condition, or a part of that, read out. */
static const TraceStep *step_with_line(const ConditionTrace *trace)
{
    const TraceStep *deciding = trace_deciding_step(trace);
    const TraceStep *longest = NULL;
    for (const TraceStep *step = deciding;
         step && step < VECTOR_END(trace) && (step == deciding || step->depth > deciding->depth);
         step++)
        if (step->legality == MOVE_LEGAL && step->line.count > (longest ? longest->line.count : 1))
            longest = step;
    return longest;
}

/* The stones, already on the board, that a failed ladder runs into: the runner's own, beside or
 * diagonal to his last move, and outside the pattern. */
static PointSet ladder_breakers(const TraceStep *step, const Board *board, const PointSet *pattern)
{
    PointSet breakers = {0};
    const Instruction *code = step->code;
    if (code->opcode != OP_WORD || (code->value != WORD_LADDER && code->value != WORD_LADDERED) ||
        !step->value.known || step->value.number)
        return breakers;
    Move last = step->line.moves[step->line.count - 1];
    FOR_EACH_IN_SET (stone, &board->points[last.color])
        if (last.point != PASS && abs(point_x(stone) - point_x(last.point)) <= 1 &&
            abs(point_y(stone) - point_y(last.point)) <= 1 && !set_has(pattern, stone))
            set_add(&breakers, stone);
    return breakers;
}

static void print_explained_line(const Diagnosis *diagnosis, const TraceStep *step,
                                 const Board *board)
{
    PointSet points = match_points(&diagnosis->nearest, board->size, 0);
    PointSet breakers = ladder_breakers(step, board, &points);
    set_unite(&points, &breakers);
    fputs(diagnosis->verdict == VERDICT_CONDITION_FALSE ? "\nThe refuting line, for "
                                                        : "\nThe line that was read, for ",
          stdout);
    print_text(stdout, step->text);
    puts(":");
    print_line_of_play(board, &step->line, &points);
    FOR_EACH_IN_SET (stone, &breakers)
        printf("  %s breaks the ladder.\n", vertex(board->size, stone).text);
}

void print_diagnosis(const Diagnosis *diagnosis, const Board *board, const PointSet *shown)
{
    const Match *match = &diagnosis->nearest;
    print_placement(diagnosis, board, shown);
    if (diagnosis->verdict == VERDICT_WRONG_SHAPE) {
        puts("\nThe shape does not fit. In the orientation that comes nearest:");
        print_wrong_cells(diagnosis, board->size);
        return;
    }
    printf("\nThe shape fits%s\n",
           !match->pattern->condition                        ? ", and there is no condition."
           : diagnosis->verdict == VERDICT_CONDITION_FALSE   ? ", but the condition is false:"
           : diagnosis->verdict == VERDICT_CONDITION_UNKNOWN ? ", but the condition is not settled:"
                                                             : ", and the condition holds:");
    for (size_t i = 0; i < diagnosis->trace.count; i++)
        if (has_a_value_to_show(&diagnosis->trace.items[i]))
            print_step(&diagnosis->trace.items[i], board->size);
    const TraceStep *explained = step_with_line(&diagnosis->trace);
    if (explained)
        print_explained_line(diagnosis, explained, board);
    if (diagnosis->verdict == VERDICT_OVERRIDDEN) {
        fputs("But it is overridden here by ", stdout);
        print_text(stdout, diagnosis->overrider);
        puts(".");
    }
    if (diagnosis->verdict == VERDICT_DISABLED)
        puts("But the pattern is disabled.");
}

static json_t *json_step(const TraceStep *step)
{
    json_t *value = !step->value.known                ? json_null()
                    : step->code->type == TYPE_NUMBER ? json_integer(step->value.number)
                                                      : json_boolean(step->value.number);
    return json_pack("{s:o, s:i, s:o}", "text", json_text(step->text), "depth", step->depth,
                     "value", value);
}

void json_add_diagnosis(json_t *object, const Diagnosis *diagnosis, BoardSize size)
{
    const Match *match = &diagnosis->nearest;
    json_t *wrong = json_array();
    json_t *condition = json_array();
    json_t *moves = json_array();
    for (int i = 0; i < diagnosis->wrong_count; i++) {
        const WrongCell *cell = &diagnosis->wrong[i];
        Buffer wanted = wanted_text(cell, match->placement.color);
        json_array_append_new(
            wrong, json_pack("{s:o, s:s, s:s}", "point", json_point(size, cell->point), "found",
                             thing_name(cell->found), "wanted", buffer_text(&wanted)));
        buffer_free(&wanted);
    }
    for (size_t i = 0; i < diagnosis->trace.count; i++)
        if (has_a_value_to_show(&diagnosis->trace.items[i]))
            json_array_append_new(condition, json_step(&diagnosis->trace.items[i]));
    const TraceStep *explained = step_with_line(&diagnosis->trace);
    const TracedLine *line = explained ? &explained->line : NULL;
    for (int i = 0; line && i < line->count; i++)
        json_array_append_new(moves,
                              json_pack("{s:o, s:o}", "color", json_color(line->moves[i].color),
                                        "move", json_point(size, line->moves[i].point)));
    PointSet points = match_points(match, size, 0);
    json_object_update_new(
        object, json_pack("{s:o, s:s, s:o, s:o, s:o, s:b, s:o, s:o, s:o, s:o, s:o}", "pattern",
                          json_text(match_name(match)), "verdict", verdict_name(diagnosis->verdict),
                          "color", json_color(match->placement.color), "at",
                          json_point(size, match->at), "points", json_points(size, &points),
                          "edges_fit", diagnosis->edges_fit, "wrong", wrong, "condition", condition,
                          "line", moves, "line_for", json_text(explained ? explained->text : NULL),
                          "overridden_by", json_text(diagnosis->overrider)));
}

json_t *json_example(const ExampleResult *result, const Example *example, const char *path)
{
    const PatternTable *table = result->diagnosis.nearest.table;
    json_t *object = json_pack(
        "{s:o, s:i, s:o, s:b, s:b, s:s}", "file", json_text(path), "source_line", example->line,
        "title", json_text(table_text(table, example->title)), "counterexample",
        example->is_counterexample != 0, "passed", result->outcome == EXAMPLE_PASSED, "outcome",
        example_outcome_name(result->outcome));
    json_add_diagnosis(object, &result->diagnosis, result->position.board->size);
    return object;
}
