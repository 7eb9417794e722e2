/* A ladder across the board beside the plain one, and what the cache saves on asking again. */
#include "runtime/base/clock.h"
#include "runtime/reader/quick.h"
#include "runtime/tactics/ladder.h"
#include "tests/support/boards.h"
#include "tests/support/reading.h"

#include <stdio.h>

typedef struct {
    Reader *reader;
    Board *board;
    Goal goal;
} Question;

static bool ask_ladder(Question *question)
{
    return ladder_captures(question->board, question->goal.a, NULL);
}

static bool ask_plain_ladder(Question *question)
{
    return plain_ladder_captures(question->board, question->goal.a);
}

static bool ask_reader(Question *question)
{
    return reader_read(question->reader, question->board, &question->goal, BLACK).result ==
           RESULT_WORKS;
}

static bool ask_cache(Question *question)
{
    return quick_read(question->reader, question->board, &question->goal, BLACK).result ==
           RESULT_WORKS;
}

static bool report(const char *title, bool (*ask)(Question *), Question *question, int rounds)
{
    bool right = true;
    double start = cpu_seconds();
    for (int round = 0; round < rounds; round++)
        right &= ask(question);
    printf("%-32s %10.2f us%s\n", title, 1e6 * (cpu_seconds() - start) / rounds,
           right ? "" : "  WRONG");
    return right;
}

int main(void)
{
    Drawn drawn = draw_board(LONG_LADDER);
    Question question = {reader_new(0), drawn.board, {.kind = GOAL_CAPTURE, .a = drawn.marks['a']}};
    Point line[LONGEST_LINE];
    printf("A ladder of %d moves\n",
           ladder_line(drawn.board, question.goal.a, BLACK, line, LONGEST_LINE));
    bool right = question.reader && report("ladder_captures", ask_ladder, &question, 20000) &&
                 report("the plain ladder", ask_plain_ladder, &question, 50) &&
                 report("as a goal, with its dependence", ask_reader, &question, 5000) &&
                 report("from the cache", ask_cache, &question, 200000);
    reader_free(question.reader);
    board_free(drawn.board);
    return !right;
}
