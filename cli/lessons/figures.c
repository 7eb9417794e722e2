#include "cli/lessons/figures.h"

#include "cli/views/board.h"

enum { MARGIN = 2 };

static void draw_view(Drawing *drawing, const BoardView *view, const Variation *line, Color first)
{
    drawing_of_board(drawing, view->size, view->colors, &view->markup, &view->shown);
    for (int i = 0; line && i < line->length; i++)
        drawing_add_move(drawing, variation_move(line, first, i), i + 1);
}

void drawing_of_question(Drawing *drawing, const Lesson *lesson)
{
    BoardView view;
    board_view_begin(&view, lesson->board);
    view.markup.marks[view.last_move] = MARK_CIRCLE;
    board_view_label(&view, lesson->mistake.played.point, "*");
    draw_view(drawing, &view, NULL, EMPTY);
}

static void draw_line(Drawing *drawing, const Lesson *lesson, const Variation *line, bool marked)
{
    const Board *board = lesson->board;
    PointSet stones = marked ? lesson->mistake.stones : (PointSet){0};
    set_subtract(&stones, &board->points[EMPTY]);
    PointSet shown = stones;
    for (int i = 0; i < line->length; i++)
        if (line->points[i] != PASS)
            set_add(&shown, line->points[i]);
    BoardView view;
    board_view_begin(&view, board);
    board_view_mark(&view, &stones, MARK_TRIANGLE);
    board_view_crop(&view, &shown, set_count(&shown) > 2 ? MARGIN : 2 * MARGIN);
    draw_view(drawing, &view, line, lesson->mistake.played.color);
}

void drawing_of_better(Drawing *drawing, const Lesson *lesson)
{
    draw_line(drawing, lesson, &lesson->mistake.line, lesson->mistake.goal.a);
}

void drawing_of_played(Drawing *drawing, const Lesson *lesson)
{
    Variation line = variation_after(lesson->mistake.played.point, &lesson->mistake.sequel);
    draw_line(drawing, lesson, &line, true);
}

void drawing_of_exercise(Drawing *drawing, const Exercise *exercise, const Attempt *attempt)
{
    BoardView view;
    board_view_begin(&view, exercise->board);
    board_view_mark(&view, &exercise->stones, MARK_TRIANGLE);
    view.shown = exercise->view;
    draw_view(drawing, &view, attempt ? &attempt->line : NULL, exercise->board->state.to_move);
    drawing->coordinates = false;
}
