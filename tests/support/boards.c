#include "tests/support/boards.h"

#include <ctype.h>

#include "runtime/board/blocks.h"

Drawn draw_board(const char *picture)
{
    Drawn drawn = {0};
    Color colors[GRID_POINTS] = {EMPTY};
    BoardSize size = {0};
    int x = 0;
    for (const char *at = picture; *at; at++) {
        if (isspace((unsigned char)*at)) {
            x = *at == '\n' ? 0 : x;
            continue;
        }
        size.height += x == 0;
        Point point = point_at(x++, size.height - 1);
        size.width = MAX(size.width, x);
        colors[point] = *at == 'X' ? BLACK : *at == 'O' ? WHITE : EMPTY;
        if (colors[point] && (islower((unsigned char)at[1]) || at[1] == '*'))
            at++;
        drawn.marks[*at & 127] = point;
    }
    drawn.board = board_new(size);
    if (!drawn.board)
        abort();
    FOR_EACH_POINT (point, size)
        board_set(drawn.board, point, colors[point]);
    return drawn;
}

Point random_move(const Board *board, Color color, Random *random)
{
    Point open[MAX_BOARD_AREA];
    int count = 0;
    FOR_EACH_IN_SET (point, &board->points[EMPTY])
        open[count++] = point;
    while (count) {
        int index = random_below(random, count);
        Point point = open[index];
        if (!point_is_eye(board, color, point) && board_check(board, color, point) == MOVE_LEGAL)
            return point;
        open[index] = open[--count];
    }
    return PASS;
}

Board *random_board(BoardSize size, int moves, Random *random)
{
    Board *board = board_new(size);
    if (!board)
        return NULL;
    while (moves--)
        board_force(board, board->state.to_move, random_move(board, board->state.to_move, random));
    board_force(board, board->state.to_move, PASS);
    return board;
}
