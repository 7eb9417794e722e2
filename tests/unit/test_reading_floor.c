/* A floor on the quality of reading: on a small budget of nodes, the reader's guesses must agree
 * with what a search of every move proves, and be right far more often than with no network. */
#include "runtime/board/blocks.h"
#include "tests/support/reading.h"
#include "tests/support/test.h"

typedef struct {
    Reader *prover, *standard, *bare;
    int asked, right, right_bare, firmly_wrong;
} Exam;

static Exam exam_new(uint64_t nodes)
{
    Exam exam = {standard_reader(), standard_reader(), .bare = reader_new(8)};
    REQUIRE(exam.prover && exam.standard && exam.bare);
    *reader_steering(exam.prover) = (Steering){.every_move = true, .budget.nodes = 16000};
    *reader_steering(exam.standard) = *reader_steering(exam.bare) =
        (Steering){.budget.nodes = nodes};
    return exam;
}

/* The result must be right, and so must the move if there is one to find. */
static bool is_right(const Exam *exam, Board *board, const Goal *goal, const Answer *answer,
                     Result truth)
{
    if (answer->guess != truth || truth != RESULT_WORKS)
        return answer->guess == truth;
    reader_steering(exam->prover)->first = answer->move;
    Answer after = reader_read(exam->prover, board, goal, goal_side(goal, board));
    reader_steering(exam->prover)->first = NO_POINT;
    return after.guess == RESULT_WORKS;
}

/* Only questions that take some reading count. */
static void ask(Exam *exam, Board *board, Goal goal)
{
    Color side = goal_side(&goal, board);
    Answer truth = reader_read(exam->prover, board, &goal, side);
    if (!truth.result || truth.nodes < (uint64_t)20 * NODES_A_VISIT)
        return;
    Answer answer = reader_read(exam->standard, board, &goal, side);
    Answer bare = reader_read(exam->bare, board, &goal, side);
    bool right = is_right(exam, board, &goal, &answer, truth.result);
    exam->asked++;
    exam->right += right;
    exam->firmly_wrong += !right && answer.result;
    exam->right_bare += is_right(exam, board, &goal, &bare, truth.result);
}

static void exam_finish(Exam *exam, int percent)
{
    print_message("%d of %d right, %d firmly wrong; %d with no network\n", exam->right, exam->asked,
                  exam->firmly_wrong, exam->right_bare);
    assert_true(exam->asked >= 30);
    assert_true(100 * exam->right >= percent * exam->asked);
    assert_true(20 * exam->firmly_wrong <= exam->asked);
    assert_true(exam->right_bare < exam->right);
    reader_free(exam->prover);
    reader_free(exam->standard);
    reader_free(exam->bare);
}

TEST(life_and_death_in_sealed_spaces)
{
    Exam exam = exam_new((uint64_t)40 * NODES_A_VISIT);
    Random random = {21};
    for (int round = 0; round < 70; round++) {
        Drawn drawn = draw_board(". O . O . O O\n"
                                 "O O O O O O O\n"
                                 "Xa X X X X X O\n"
                                 ". . . . . X O\n"
                                 ". . . . . . O\n");
        for (int i = 0; i < 5; i++)
            board_play(drawn.board, i % 2 ? BLACK : WHITE,
                       point_at(random_below(&random, 6), 3 + random_below(&random, 2)));
        board_play(drawn.board, BLACK, PASS);
        ask(&exam, drawn.board, (Goal){round % 2 ? GOAL_KILL : GOAL_LIVE, .a = drawn.marks['a']});
        board_free(drawn.board);
    }
    exam_finish(&exam, 85);
}

TEST(captures_on_small_boards)
{
    Exam exam = exam_new((uint64_t)20 * NODES_A_VISIT);
    Random random = {22};
    for (int round = 0; round < 45; round++) {
        Board *board = random_board((BoardSize){6, 6}, 24 + round % 5, &random);
        FOR_EACH_POINT (point, board->size)
            if (block_at(board, point) == point && block_size(board, point) > 1 &&
                block_liberties(board, point) <= 3)
                ask(&exam, board, (Goal){round % 2 ? GOAL_CAPTURE : GOAL_SAVE, .a = point});
        board_free(board);
    }
    exam_finish(&exam, 80);
}

RUN_TESTS(cmocka_unit_test(life_and_death_in_sealed_spaces),
          cmocka_unit_test(captures_on_small_boards))
