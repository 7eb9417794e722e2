/* Solves empty boards. With WIDTH HEIGHT NODES, only that one, within so many positions. */
#include <stdio.h>

#include "runtime/base/clock.h"
#include "runtime/exact/whole_board.h"

enum { MOST_NODES = 100000000 };

static bool measure(BoardSize size, uint64_t nodes)
{
    Board *board = board_new(size);
    WholeBoardResult result;
    double start = cpu_seconds();
    bool ok = board && whole_board_solve(board, BLACK, &(WholeBoardPlan){.budget.nodes = nodes},
                                         &result, NULL);
    if (ok)
        printf("%dx%d  score %+d to %+d  move %-4s  depth %3d  %11llu positions  %6.2f s\n",
               size.width, size.height, result.least, result.most, vertex(size, result.move).text,
               result.depth, (unsigned long long)result.nodes, cpu_seconds() - start);
    board_free(board);
    return ok;
}

int main(int count, char **words)
{
    static const BoardSize SIZES[] = {{2, 2}, {3, 2}, {4, 2}, {5, 2},
                                      {3, 3}, {4, 3}, {5, 3}, {4, 4}};
    if (count == 4)
        return !measure(
            (BoardSize){(int)strtol(words[1], NULL, 10), (int)strtol(words[2], NULL, 10)},
            strtoull(words[3], NULL, 10));
    for (size_t i = 0; i < COUNT_OF(SIZES); i++)
        if (!measure(SIZES[i], MOST_NODES))
            return 1;
    return 0;
}
