/* How often `solve` finds a right first move in the problems and books of $DATA, with no goal
 * given. Settings were chosen on the even problems of each folder, counting from 0, so it takes the
 * odd ones. TIME sets the time for each (5), EVERY=n takes every nth of them, and MISSES lists the
 * wrong answers. The easy problems are then solved again, as by --try with each wrong first move of
 * their own variations. */
#include <glob.h>
#include <stdio.h>
#include <string.h>

#include "runtime/base/clock.h"
#include "runtime/solve/problem.h"
#include "runtime/solve/solve.h"
#include "tests/support/reading.h"

typedef struct {
    int count, right, read_out, read_out_right;
    int wrong_moves, refuted, said_to_work;
    double seconds;
} ProblemScore;

static double setting(const char *name, double fallback)
{
    const char *text = getenv(name);
    return text ? strtod(text, NULL) : fallback;
}

static const Answer *answer_for(const Solution *solution, Point move)
{
    for (int i = 0; i < solution->alternative_count; i++)
        if (solution->alternatives[i].move == move)
            return &solution->alternatives[i];
    return &solution->answer;
}

static bool try_wrong_moves(Reader *reader, const Position *position, ProblemScore *score,
                            Error *error)
{
    Steering *steering = reader_steering(reader);
    PointSet wrong = {0};
    for (const RecordNode *node = position->replay.node->child; node; node = node->sibling)
        if (node->move.color == BLACK && node->move.point != PASS &&
            set_count(&wrong) < MOST_ALTERNATIVES &&
            !solves_problem(position->replay.node, node->move.point))
            set_add(&wrong, node->move.point);
    Solution solution;
    steering->tried = wrong;
    bool ok = solve(reader, position->board, NULL, BLACK, &solution, error);
    steering->tried = (PointSet){0};
    FOR_EACH_IN_SET (move, &wrong) {
        const Answer *trial = answer_for(&solution, move);
        score->wrong_moves++;
        score->refuted += trial->move == move &&
                          (trial->guess < solution.answer.guess || trial->guess == RESULT_FAILS);
        score->said_to_work += trial->move == move && trial->result == RESULT_WORKS;
    }
    solution_free(&solution);
    return ok;
}

static bool try_problem(Reader *reader, const char *path, bool variations, ProblemScore *score,
                        Error *error)
{
    Position position;
    Solution solution;
    if (!problem_from_record(&position, record_load(path, NULL, error), NULL, error))
        return false;
    double start = cpu_seconds();
    bool ok = solve(reader, position.board, NULL, BLACK, &solution, error);
    score->seconds += cpu_seconds() - start;
    if (ok) {
        bool right = solves_problem(position.replay.node, solution.answer.move);
        score->count++;
        score->right += right;
        score->read_out += solution.answer.result != RESULT_UNKNOWN;
        score->read_out_right += right && solution.answer.result != RESULT_UNKNOWN;
        if (!right && getenv("MISSES"))
            printf("%s %s %s (%s)\n", path, vertex(position.board->size, solution.answer.move).text,
                   result_word(solution.answer.guess), result_word(solution.answer.result));
        ok = !variations || try_wrong_moves(reader, &position, score, error);
        solution_free(&solution);
    }
    position_free(&position);
    return ok;
}

static bool try_folder(Reader *reader, const char *data, const char *folder, bool variations,
                       Error *error)
{
    char pattern[4096];
    snprintf(pattern, sizeof pattern, "%s/%s/*.sgf", data, folder);
    glob_t files = {0};
    bool ok = glob(pattern, 0, NULL, &files) == 0 || FAIL(error, "no problem is like %s", pattern);
    ProblemScore score = {0};
    for (size_t i = 1; ok && i < files.gl_pathc; i += 2 * (size_t)MAX(setting("EVERY", 1), 1))
        ok = try_problem(reader, files.gl_pathv[i], variations, &score, error);
    globfree(&files);
    if (ok)
        printf("%-24s %3d/%d right, %d/%d of those read out; %.2f CPU s each\n", folder,
               score.right, score.count, score.read_out_right, score.read_out,
               score.seconds / score.count);
    if (ok && variations)
        printf("  of their %d wrong first moves, %d are refuted and %d are said to work\n",
               score.wrong_moves, score.refuted, score.said_to_work);
    fflush(stdout);
    return ok;
}

int main(int count, char **named)
{
    static const char *const FOLDERS[] = {"problems/easy",           "problems/intermediate",
                                          "problems/hard",           "books/life-elementary",
                                          "books/life-intermediate", "books/life-advanced",
                                          "books/tesuji-basic",      "books/tesuji-dictionary"};
    const char *data = getenv("DATA");
    if (!data || !*data) {
        puts("skipped: needs the real data in ../shared");
        return 0;
    }
    Error error = {"the standard database cannot be opened"};
    Reader *reader = standard_reader();
    bool ok = reader != NULL;
    if (ok)
        reader_steering(reader)->budget.seconds = setting("TIME", 5);
    for (size_t i = 0; ok && i < COUNT_OF(FOLDERS); i++)
        if (count < 2 || strstr(FOLDERS[i], named[1]))
            ok = try_folder(reader, data, FOLDERS[i], i == 0, &error);
    if (!ok)
        fprintf(stderr, "%s\n", error.message);
    reader_free(reader);
    return !ok;
}
